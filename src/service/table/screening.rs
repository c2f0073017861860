//! A table as one reader is shown it, without the names and words that are kept from them.

use super::doers::EventDoer;
use super::loaded::LoadedTable;
use crate::catalog::{EarlierNames, Position};
use crate::engine::{Entry, EventKind, Seat, Viewer};
use crate::present::{Doer, story};
use crate::service::screen::Screen;
use crate::service::{Account, AccountId, SeatId};
use crate::store::former_players::FormerPlayerRow;

/// Whose mutes apply. Nobody else may learn what those are.
#[derive(Clone, Copy)]
pub enum Reader<'a> {
    Seat(Seat),
    /// Someone came by the table's own link, and may be signed in.
    Visitor(Option<&'a Account>),
}

impl Reader<'_> {
    pub const ANYONE: Reader<'static> = Reader::Visitor(None);
}

/// The people at one table whom one reader is not shown.
struct Covered<'a> {
    table: &'a LoadedTable,
    people: Screen,
    seats: &'a [SeatId],
}

impl Covered<'_> {
    fn has_seat(&self, seat: Seat) -> bool {
        let row = &self.table.occupant(seat).row;
        self.people.covers(row.account_id) || self.seats.contains(&row.id)
    }

    fn has_author_of(&self, entry: &Entry) -> bool {
        let Some(seat) = self.table.author_seat(entry) else { return false };
        match self.table.former_at(seat, entry.number) {
            Some(former) => self.people.covers(former.account_id),
            None => self.has_seat(seat),
        }
    }

    fn names(&self) -> Vec<String> {
        let name = |seat| if self.has_seat(seat) { String::new() } else { self.table.occupant(seat).row.name.clone() };
        self.table.seats().map(name).collect()
    }

    /// The events whose words are not shown. A leaver's shout is never shown, since nobody can tell whose it was.
    fn events(&self) -> Vec<u32> {
        let is_any_covered = !self.table.former.is_empty() || self.table.seats().any(|seat| self.has_seat(seat));
        let is_covered = |entry: &&Entry| {
            let is_shout = matches!(&entry.what, EventKind::Joined { shout } if !shout.is_empty());
            is_shout && self.table.author_seat(entry).is_none() || is_any_covered && self.has_author_of(entry)
        };
        let covered = self.table.ledger().entries.iter().filter(is_covered).map(|entry| entry.number);
        covered.chain(self.table.row.hidden.members().iter().copied()).collect()
    }

    fn doer(&self, doer: &EventDoer, position: &Position) -> Doer {
        let name = match (&doer.name, doer.seat.or_else(|| self.table.seat_held_by(doer.account?))) {
            (Some(name), _) => self.people.name(doer.account, name),
            (None, Some(seat)) => position.names_at(doer.event).get(seat.index()).cloned().unwrap_or_default(),
            (None, None) => String::new(),
        };
        Doer { role: doer.role, name }
    }
}

impl LoadedTable {
    fn covered(&self, reader: Reader) -> Covered<'_> {
        let (account, seat) = match reader {
            Reader::Seat(seat) => (self.occupant(seat).owner(), Some(seat)),
            Reader::Visitor(account) => (account, account.and_then(|account| self.seat_of(account.id))),
        };
        let seats = seat.map_or(&[][..], |seat| self.occupant(seat).row.ignored.members());
        Covered { table: self, people: Screen::new(&self.blocked, account), seats }
    }

    /// Where whoever joined or moved in this event sits now.
    pub fn author_seat(&self, entry: &Entry) -> Option<Seat> {
        match entry.what {
            EventKind::Joined { .. } => story::seat_now(entry, self.ledger()),
            _ => entry.mover(),
        }
    }

    /// Whoever held the seat at this event, if they have handed it on since.
    pub fn former_at(&self, seat: Seat, event: u32) -> Option<&FormerPlayerRow> {
        let later =
            self.former.iter().filter(|former| former.seat == seat && former.until_event.cast_unsigned() > event);
        later.min_by_key(|former| former.until_event)
    }

    /// The seat that an account holds or has held.
    fn seat_held_by(&self, account: AccountId) -> Option<Seat> {
        self.seat_of(account)
            .or_else(|| Some(self.former.iter().find(|former| former.account_id == Some(account))?.seat))
    }

    pub fn names_for(&self, reader: Reader) -> Vec<String> {
        self.covered(reader).names()
    }

    /// The table's name is its host's words. A season's tables have the season's.
    pub fn name_for(&self, reader: Reader) -> String {
        let author = self.row.host_id.filter(|_| self.row.season_id.is_none());
        self.covered(reader).people.name(author, &self.row.name)
    }

    pub fn events_covered_for(&self, reader: Reader) -> Vec<u32> {
        self.covered(reader).events()
    }

    pub fn position(&self, viewer: Viewer, reader: Reader) -> Position {
        let covered = self.covered(reader);
        let is_over = self.ledger().stage.is_over();
        let mut position = Position::new(self.edition, &*self.table, viewer, covered.names());
        position.orders = viewer.seat().filter(|_| !is_over).and_then(|seat| self.occupant(seat).row.orders.clone());
        position.open = is_over.then(|| self.table.observation(Viewer::Open));
        position.name = self.name_for(reader);
        position.earlier_names = EarlierNames::all(self.ledger(), &position.names, |event| {
            let former = self.former.iter().find(|former| former.until_event == event.cast_signed())?;
            Some(covered.people.name(former.account_id, &former.name))
        });
        position.doers = self.doers.iter().map(|doer| (doer.event, covered.doer(doer, &position))).collect();
        position.hidden = self.row.hidden.members().to_vec();
        position.hide_notes(covered.events());
        position
    }

    pub fn own_position(&self, seat: Seat) -> Position {
        self.position(Viewer::Seat(seat), Reader::Seat(seat))
    }

    pub fn public_position(&self, visitor: Option<&Account>) -> Position {
        self.position(Viewer::Public, Reader::Visitor(visitor))
    }
}
