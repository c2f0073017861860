//! From an empty table to the deal.

mod create;
mod host;
mod invitations;
mod setup;

pub use create::NewSeat;
pub(super) use create::Order;
pub use host::{Guest, HostView};
pub(super) use invitations::Invitee;
pub use invitations::{InvitationState, InvitationView};
pub use setup::{Joiner, Nonce, Setup};

use super::loaded::Sitter;
use super::sitting::Sitting;
use super::{Account, Result};
use crate::engine::{Actor, BotKind, Happening, Seat, text};
use crate::person::tidy_name;
use crate::refusal;
use crate::store::seats::SeatRow;

const MAX_JOINS: usize = 100;
/// Names and not words, so they are the same in every language.
const BOT_NAMES: [&str; 7] =
    ["Bot Pigeon", "Bot Quill", "Bot Parcel", "Bot Stamp", "Bot Inkwell", "Bot Satchel", "Bot Postmark"];

impl Sitting<'_> {
    pub fn seat_player(&mut self, account: Option<Account>, joiner: &Joiner) -> Result<Seat> {
        if account.as_ref().is_some_and(|account| self.seat_of(account.id).is_some()) {
            return Err(refusal!("already-seated").into());
        }
        let seat = self.add_seat(Actor::Player, tidy_name(&joiner.name)?, text::one_line(&joiner.shout))?;
        self.seat_row(seat).account_id = account.as_ref().map(|account| account.id);
        self.sitters[seat.index()].account = account;
        Ok(seat)
    }

    pub fn seat_bot(&mut self, bot: BotKind) -> Result<()> {
        let names = self.names();
        let name = BOT_NAMES.iter().find(|name| !names.iter().any(|taken| taken == *name)).unwrap_or(&BOT_NAMES[0]);
        let seat = self.add_seat(Actor::Bot, (*name).to_owned(), String::new())?;
        (self.seat_row(seat).bot, self.seat_row(seat).vacated) = (bot, true);
        Ok(())
    }

    fn add_seat(&mut self, by: Actor, name: String, shout: String) -> Result<Seat> {
        self.at_most(MAX_JOINS, |entry| matches!(entry.what, Happening::Joined { .. }))?;
        let seat = Seat::at(self.sitters.len());
        self.note(by, Some(seat), Happening::Joined { shout })?;
        let row = SeatRow::new(self.row.id.clone(), seat, name, self.now);
        self.sitters.push(Sitter { row, account: None });
        Ok(seat)
    }

    pub fn unseat(&mut self, seat: Seat) -> Result<()> {
        self.note(Actor::Table, Some(seat), Happening::Left {})?;
        let leaver = self.sitters.remove(seat.index());
        leaver.account.map_or(Ok(()), |account| self.close_invitation(&account.address, super::Answer::Removed))
    }

    pub fn start(&mut self) -> Result<()> {
        let seats = self.ledger().seat_count();
        self.note(Actor::Table, None, Happening::Started { seats })
    }
}
