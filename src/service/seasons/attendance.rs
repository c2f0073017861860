//! Who keeps a season waiting, and who has stayed away. It is all read from indexes.

use std::collections::{HashMap, HashSet};

use crate::engine::{Clock, Time};
use crate::season::Grounds;
use crate::service::table::nudges;
use crate::service::{EntrantId, Result, SeasonId};
use crate::store::Conn;
use crate::store::entrants::EntrantRow;
use crate::store::sittings::{self, RunningSeat};

/// One slip is no reason to lose a season.
const MISSES_TO_REPLACE: i32 = 2;

/// Each entrant's seats at the tables that are in play.
pub struct Attendance(HashMap<EntrantId, Vec<RunningSeat>>);

impl Attendance {
    pub fn read(conn: &mut Conn, season: &SeasonId) -> Result<Attendance> {
        let mut by_entrant: HashMap<EntrantId, Vec<RunningSeat>> = HashMap::new();
        for seat in sittings::running(conn, season)? {
            by_entrant.entry(seat.entrant_id).or_default().push(seat);
        }
        Ok(Attendance(by_entrant))
    }

    fn seats(&self, entrant: EntrantId) -> impl Iterator<Item = &RunningSeat> {
        self.0.get(&entrant).into_iter().flatten()
    }

    fn awaited(&self, entrant: EntrantId) -> impl Iterator<Item = &RunningSeat> {
        self.seats(entrant).filter(|seat| seat.awaited && !seat.given_up)
    }

    pub fn is_playing(&self, entrant: EntrantId) -> bool {
        self.0.contains_key(&entrant)
    }

    /// How many tables wait for them, and since when the first has.
    pub fn waits(&self, entrant: EntrantId) -> Option<(usize, Time)> {
        Some((self.awaited(entrant).count(), self.awaited(entrant).filter_map(|seat| seat.waiting_since).min()?))
    }

    pub fn may_be_nudged(&self, entrant: EntrantId, now: Time) -> bool {
        let is_at_home =
            |seat: &RunningSeat| seat.account_id.is_some() && seat.vacation_until.is_none_or(|until| until <= now);
        self.awaited(entrant).any(|seat| {
            is_at_home(seat) && !seat.muted && seat.paused_at.is_none() && nudges::is_due(seat.nudged_at, now)
        })
    }

    /// A deadline counts only until its player moves at that table again.
    pub fn grounds(&self, entrant: &EntrantRow) -> Option<Grounds> {
        let missed: i32 = self.seats(entrant.id).filter(|seat| !seat.given_up).map(|seat| seat.missed).sum();
        let is_kept_by_bot = |seat: &RunningSeat| seat.given_up && !seat.vacated;
        if entrant.asks_out {
            Some(Grounds::Asked)
        } else if missed >= MISSES_TO_REPLACE {
            Some(Grounds::MissedDeadlines)
        } else if self.seats(entrant.id).any(is_kept_by_bot)
            || self.awaited(entrant.id).any(|seat| seat.clock == Clock::SilenceAnnounced)
        {
            Some(Grounds::Silent)
        } else {
            None
        }
    }
}

/// Of a season that has ended, those who never moved, or who left most of their games to the bot.
pub fn absentees(conn: &mut Conn, season: &SeasonId) -> Result<HashSet<EntrantId>> {
    let mut all = sittings::of_season(conn, season)?;
    all.sort_by_key(|sitting| sitting.entrant_id);
    let by_entrant = all.chunk_by(|one, other| one.entrant_id == other.entrant_id);
    let absent = by_entrant.filter(|own| {
        let given_up = own.iter().filter(|sitting| sitting.given_up).count();
        given_up * 2 > own.len() || own.iter().all(|sitting| !sitting.has_moved)
    });
    Ok(absent.map(|own| own[0].entrant_id).collect())
}
