//! What falls due at a table: reminders, timeouts, bots' moves, and the end of a lobby or a pause.

use super::{LONGEST_PAUSE, reminder_times};
use crate::engine::{Actor, Happening, Holder, Seat, Span, TableId, Time};
use crate::service::bots::Thought;
use crate::service::loaded::Loaded;
use crate::service::post::Occasion;
use crate::service::sitting::Sitting;
use crate::service::{Error, Result, SeatToken, Service};
use crate::store::tables;

const TABLES_A_STEP: i64 = 50;
const TIMEOUTS_BEFORE_BOT: u32 = 3;
/// A table that cannot be tended is left this long, so that it holds up no other.
const AFTER_FAILURE: Span = Span::minutes(1);
const BETWEEN_NUDGES: Span = Span::days(1);

impl Service {
    /// Sees to the tables that are due, and says how many there were. Everything is checked again
    /// under the table's lock, so a timer fires once however many nodes notice it.
    pub fn tend_tables(&self) -> Result<usize> {
        let due = self.db.read(|conn| tables::due(conn, self.now(), TABLES_A_STEP))?;
        for id in &due {
            let tended = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| self.tend(id)));
            match tended.unwrap_or_else(|_| Err(Error::Internal("tending a table panicked".to_owned()))) {
                Ok(()) | Err(Error::NotFound) => {}
                Err(error) => {
                    tracing::error!(%error, "a table could not be tended");
                    self.db.write(|conn| tables::postpone(conn, id, self.now() + AFTER_FAILURE))?;
                }
            }
        }
        Ok(due.len())
    }

    fn tend(&self, id: &TableId) -> Result<()> {
        let kept = self.write(|conn| {
            let ((), loaded) = self.amend_within(conn, id, |sitting| sitting.keep_time())?;
            if loaded.purge_time().is_some_and(|time| time <= self.now()) {
                tables::purge(conn, id, self.now())?;
                return Ok(None);
            }
            Ok(Some(loaded))
        })?;
        let Some(mut loaded) = kept else { return Ok(()) };
        let overdue = loaded.seats().filter(|seat| loaded.is_overdue(*seat, self.now()));
        let thoughts: Vec<Thought> = overdue.filter_map(|seat| self.think(&loaded, seat)).collect();
        if !thoughts.is_empty() {
            ((), loaded) =
                self.amend(id, |sitting| thoughts.iter().try_for_each(|thought| sitting.time_out(thought)))?;
        }
        self.run_bots(&mut loaded)
    }

    /// Reminds those who are awaited, on the host's behalf.
    pub fn nudge(&self, token: &SeatToken) -> Result<()> {
        self.amend_as(token, |sitting, nudger| {
            for seat in sitting.seats_to_nudge(nudger, sitting.now) {
                sitting.seat_row(seat).nudged_at = Some(sitting.now);
                if let Some(decision) = sitting.ledger().decision(seat) {
                    sitting.tell(seat, &Occasion::Nudge { decision, by: nudger }, sitting.now)?;
                }
            }
            Ok(())
        })
        .map(drop)
    }
}

impl Loaded {
    fn is_overdue(&self, seat: Seat, now: Time) -> bool {
        self.running_deadline(seat).is_some_and(|deadline| deadline <= now)
    }

    /// The host may nudge; where a table has none, anyone may.
    pub fn seats_to_nudge(&self, nudger: Seat, now: Time) -> Vec<Seat> {
        let host = self.row.host_id.and_then(|host| self.seat_of(host)).filter(|host| !self.held_by_bot(*host));
        let can_be_nudged = |seat: &Seat| {
            let sitter = self.sitter(*seat);
            let at_home = sitter.owner().is_some_and(|owner| owner.away_until(now).is_none());
            sitter.row.awaited && at_home && sitter.row.nudged_at.is_none_or(|last| now - last >= BETWEEN_NUDGES)
        };
        let allowed = host.is_none_or(|host| host == nudger) && !self.ledger().paused;
        self.seats().filter(|seat| allowed && *seat != nudger).filter(can_be_nudged).collect()
    }
}

impl Sitting<'_> {
    fn keep_time(&mut self) -> Result<()> {
        if self.lobby_expiry().is_some_and(|time| time <= self.now) {
            self.note(Actor::Table, None, Happening::Abandoned {})?;
        }
        if self.paused_since().is_some_and(|since| since + LONGEST_PAUSE <= self.now) {
            self.resume()?;
        }
        for seat in self.seats() {
            if !self.is_overdue(seat, self.now) {
                self.remind(seat)?;
            } else if self.turn_mail_is_stuck(seat)? || self.reply_may_be_stuck(seat)? {
                self.make_up_for_mail(seat)?;
            }
        }
        Ok(())
    }

    fn remind(&mut self, seat: Seat) -> Result<()> {
        let clock = self.running_deadline(seat).zip(self.ledger().header.deadline());
        let (Some((deadline, allowed)), Some(decision)) = (clock, self.ledger().decision(seat)) else { return Ok(()) };
        let passed = reminder_times(deadline, allowed).iter().filter(|time| **time <= self.now).count() as i32;
        if passed > self.sitter(seat).row.reminders {
            self.seat_row(seat).reminders = passed;
            // While the turn mail itself is stuck, reminders would only pile up behind it.
            if !self.turn_mail_is_stuck(seat)? {
                self.tell(seat, &Occasion::Reminder { decision, last: passed > 1 }, self.now)?;
            }
        }
        Ok(())
    }

    fn time_out(&mut self, thought: &Thought) -> Result<()> {
        let (seat, event) = (thought.seat, self.ledger().receipt().number + 1);
        if !self.is_overdue(seat, self.now) || !self.act_on(Actor::Timeout, thought)? {
            return Ok(());
        }
        let missed = self.ledger().seat(seat).map_or(0, |state| state.timeouts_in_a_row);
        if missed >= TIMEOUTS_BEFORE_BOT && !self.ledger().stage.is_over() {
            self.hand_over(Actor::Timeout, seat, Holder::Bot)?;
            self.tell(seat, &Occasion::BotTookOver {}, self.now)
        } else {
            self.tell(seat, &Occasion::TimedOut { event }, self.now)
        }
    }
}
