//! A table read from the database and folded, with the people at it.

use super::{Error, Result, SeatToken, Service};
use crate::catalog::{AnyTable, Edition, Position};
use crate::engine::{Damage, Ledger, Seat, TableId, Viewer};
use crate::store::accounts::Account;
use crate::store::seats::{self, SeatKey, SeatRow};
use crate::store::tables::{self, TableRow};
use crate::store::{AccountId, Conn, SeatId};

pub(super) struct Loaded {
    pub row: TableRow,
    pub edition: &'static Edition,
    pub table: Box<dyn AnyTable>,
    /// By seat.
    pub sitters: Vec<Sitter>,
}

pub(super) struct Sitter {
    pub row: SeatRow,
    pub account: Option<Account>,
}

impl Sitter {
    /// The account that may use this seat and is mailed about it.
    pub fn owner(&self) -> Option<&Account> {
        self.account.as_ref().filter(|_| !self.row.vacated)
    }
}

impl Loaded {
    pub fn ledger(&self) -> &Ledger {
        self.table.ledger()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.ledger().seat_count())
    }

    /// `seat` must be one of this table's.
    pub fn sitter(&self, seat: Seat) -> &Sitter {
        &self.sitters[seat.index()]
    }

    pub fn seat_row(&mut self, seat: Seat) -> &mut SeatRow {
        &mut self.sitters[seat.index()].row
    }

    pub fn seat_with_id(&self, id: SeatId) -> Option<Seat> {
        self.sitters.iter().position(|sitter| sitter.row.id == id).map(Seat::at)
    }

    pub fn seat_of(&self, account: AccountId) -> Option<Seat> {
        self.sitters.iter().position(|sitter| sitter.row.account_id == Some(account)).map(Seat::at)
    }

    pub fn held_by_bot(&self, seat: Seat) -> bool {
        self.ledger().seat(seat).is_some_and(|state| state.held_by_bot)
    }

    /// The seats that people are playing now.
    pub fn humans(&self) -> Vec<Seat> {
        self.seats().filter(|seat| !self.held_by_bot(*seat)).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.sitters.iter().map(|sitter| sitter.row.name.clone()).collect()
    }

    pub fn position(&self, viewer: Viewer) -> Position {
        Position::new(self.edition, &*self.table, viewer, self.names())
    }
}

impl Service {
    pub(super) fn load(&self, conn: &mut Conn, id: &TableId) -> Result<Loaded> {
        let row = tables::find(conn, id)?.ok_or(Error::NotFound)?;
        self.load_around(conn, row)
    }

    pub(super) fn load_around(&self, conn: &mut Conn, row: TableRow) -> Result<Loaded> {
        let (edition, table) = self.recent_logs.fold(conn, &row)?;
        let sitters = seats::at_table(conn, &row.id)?.into_iter().map(|(row, account)| Sitter { row, account });
        let sitters: Vec<Sitter> = sitters.collect();
        let (ledger, last) = (table.ledger(), table.ledger().receipt().number);
        let cut_short = last < row.last_event.cast_unsigned();
        if cut_short || sitters.len() != ledger.seats.len() || row.stage != (&ledger.stage).into() {
            return Err(Error::Damaged { table: row.id, damage: Damage::at(last + 1, "it is missing") });
        }
        Ok(Loaded { row, edition, table, sitters })
    }

    /// The seat that a token opens.
    pub(super) fn admit(&self, conn: &mut Conn, token: &SeatToken) -> Result<SeatKey> {
        let seat = seats::key(conn, token.claimed_seat().ok_or(Error::BadLink)?)?;
        seat.filter(|seat| self.links.opens(token, seat.id, seat.generation)).ok_or(Error::BadLink)
    }
}
