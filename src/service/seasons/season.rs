//! A season's terms and where it stands.

use crate::catalog::Edition;
use crate::engine::{Refusal, Span, Time};
use crate::season::Seating;
use crate::service::lobby::Setup;
use crate::service::{Error, Result, SeasonId, Status};
use crate::store::seasons::{Pending, SeasonRow};

/// What anyone with a season's link may know of it.
pub struct Season {
    pub id: SeasonId,
    pub name: String,
    pub edition: &'static Edition,
    pub setup: Setup,
    pub seats: u8,
    pub games_each: usize,
    pub status: Status,
    pub paused_until: Option<Time>,
    pub next: Option<SeasonId>,
    pub(super) pending: Option<Pending>,
}

impl Season {
    pub(in crate::service) fn of(row: &SeasonRow, now: Time) -> Result<Season> {
        let options = serde_json::from_str(&row.options).map_err(|error| Error::Internal(error.to_string()))?;
        let setup = Setup::stored(&row.game, options, row.deadline_millis.map(Span::from_millis), row.name.clone())?;
        Ok(Season {
            id: row.id.clone(),
            name: row.name.clone(),
            edition: setup.edition,
            setup,
            seats: row.seats as u8,
            games_each: row.games_each as usize,
            status: row.stage,
            paused_until: row.paused_until.filter(|until| *until > now && row.stage == Status::Playing),
            next: row.next_id.clone(),
            pending: row.pending,
        })
    }

    pub fn seating(&self, players: usize) -> Result<Seating, Refusal> {
        Seating::new(players, self.seats, self.games_each, &self.setup.seats()?)
    }
}
