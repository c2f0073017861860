//! A season's terms and where it stands.

use crate::catalog::Edition;
use crate::engine::{Receipt, Refusal, Span, Time};
use crate::season::{self, Format, Seating};
use crate::service::lobby::Setup;
use crate::service::{Error, Result, SeasonId, Status};
use crate::store::seasons::{Pending, SeasonRow};
use crate::store::{Conn, seasons};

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

    /// An organiser who plays has closed it, so bots finish its tables.
    pub is_closed: bool,
    /// It holds the hash of the season's secret, where it has one.
    pub receipt: Option<Receipt>,
    pub(super) format: Format,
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

            is_closed: row.closed,
            receipt: row.secret().map(|secret| season::receipt(secret.commitment())),
            format: row.format,
            pending: row.pending,
        })
    }

    /// Whether its tables are all open, and none is being closed.
    pub fn is_settled(&self) -> bool {
        !self.is_closed && matches!(self.pending, None | Some(Pending::Updating))
    }

    pub fn seating(&self, players: usize) -> Result<Seating, Refusal> {
        Seating::new(players, self.seats, self.games_each, &self.setup.seats()?)
    }
}

/// The season that follows this one. One that was cancelled does not count, so that another can take its place.
pub fn next_of(conn: &mut Conn, season: &SeasonRow) -> Result<Option<SeasonId>> {
    let next = season.next_id.as_ref().map_or(Ok(None), |id| seasons::find(conn, id))?;
    Ok(next.filter(|next| next.stage != Status::Abandoned).map(|next| next.id))
}
