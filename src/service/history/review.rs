//! The review of one seat's game, once its table has ended.

use super::view::{Access, load};
use crate::catalog::Position;
use crate::engine::{Actor, Seat, Viewer};
use crate::present::{Moment, Review, Reviewed, Words};
use crate::service::table::LoadedTable;
use crate::service::{Error, Result, Service};
use crate::{refusal, say};

pub struct SeatReview {
    pub position: Position,
    pub seat: Seat,
    pub parts: Vec<Review>,
}

impl SeatReview {
    /// The event that the moment is just before.
    pub fn event_of(&self, moment: &Moment) -> u32 {
        self.position.observation.number_of(moment.index)
    }

    /// Who chose for the seat at this moment, unless its present player did in person.
    pub fn chooser(&self, moment: &Moment, words: Words) -> Option<String> {
        let position = &self.position;
        let entry = position.ledger.entry(self.event_of(moment)).filter(|entry| entry.mover() == Some(self.seat))?;
        let then = position.audience_at(entry.number, words);
        match entry.by {
            Actor::Timeout => Some(words.get("review-by-timeout")),
            Actor::StandingOrder => Some(words.get("review-by-order")),
            _ if position.ledger.is_by_stand_in(entry) => Some(words.get("review-by-bot")),
            _ if then.viewer != position.viewer => Some(say!(words, "review-by-former", name = then.name(self.seat))),
            _ => None,
        }
    }
}

/// With no `seat`, that of the link, or else the first.
pub fn review(service: &Service, access: &Access, seat: Option<Seat>, words: Words) -> Result<SeatReview> {
    let (loaded, own) = service.read(|conn| load(service, conn, access))?;
    let seat = seat.or(own).unwrap_or(Seat::FIRST);
    loaded.ledger().seat(seat).ok_or(Error::NotFound)?;
    if !loaded.ledger().stage.is_over() {
        return Err(refusal!("review-later").into());
    }
    let position = loaded.position(Viewer::Seat(seat), access.reader(own));
    let parts = review_of(&loaded, &position, seat, own, words);
    Ok(SeatReview { position, seat, parts })
}

/// The table must have ended. `own` is the reader's seat.
pub(in crate::service) fn review_of(
    table: &LoadedTable,
    position: &Position,
    seat: Seat,
    own: Option<Seat>,
    words: Words,
) -> Vec<Review> {
    let names_at = |index| position.names_at(position.observation.number_of(index));
    let name = position.audience(words).name(seat);
    table.table.review(&Reviewed { seat, is_own: own == Some(seat), name, words, names_at: &names_at })
}
