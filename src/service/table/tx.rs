//! A table that is locked for a change, within one transaction.

use std::ops::{Deref, DerefMut};

use super::loaded::LoadedTable;
use crate::engine::{Actor, DecisionId, Entry, EventKind, Seat, Submitted, Time};
use crate::present::story;
use crate::refusal;
use crate::service::cause::Cause;
use crate::service::tx::Tx;
use crate::service::{Result, Service};
use crate::store::event_agents::{self, EventAgentRow};
use crate::store::invitations::{self, InvitationRow};
use crate::store::seats::{self, SeatRow};
use crate::store::tables::{self, Origin, TableRow};
use crate::store::{Conn, events};

/// A `Tx` with one table. `write` has the ways to open one, and to save it.
pub struct TableTx<'a> {
    pub service: &'a Service,
    pub conn: &'a mut Conn,
    pub now: Time,
    pub cause: Cause,
    /// It is the seat whose link the present action came by.
    pub acting_seat: Option<Seat>,
    loaded: LoadedTable,
    /// The rows as they were read, so that only changed ones are written.
    stored_row: TableRow,
    stored_seats: Vec<SeatRow>,
}

impl Deref for TableTx<'_> {
    type Target = LoadedTable;

    fn deref(&self) -> &LoadedTable {
        &self.loaded
    }
}

impl DerefMut for TableTx<'_> {
    fn deref_mut(&mut self) -> &mut LoadedTable {
        &mut self.loaded
    }
}

impl<'a> TableTx<'a> {
    pub(super) fn new(tx: &'a mut Tx, loaded: LoadedTable) -> TableTx<'a> {
        TableTx {
            service: tx.service,
            conn: tx.conn,
            // The wait for the table's lock may have been long.
            now: tx.service.now(),
            cause: tx.cause,
            acting_seat: None,
            stored_row: loaded.row.clone(),
            stored_seats: loaded.occupants.iter().map(|occupant| occupant.row.clone()).collect(),
            loaded,
        }
    }

    /// Lends the transaction to work that needs no table.
    pub fn lend(&mut self) -> Tx<'_> {
        Tx { service: self.service, conn: self.conn, now: self.now, cause: self.cause }
    }

    /// The one way in for a move, whoever makes it and however it arrived.
    pub fn submit(&mut self, by: Actor, seat: Seat, decision: &DecisionId, text: &str) -> Result<Submitted> {
        Ok(self.loaded.table.submit(self.now, by, seat, decision, text)?)
    }

    /// Appends an event that is not a move, and all that follows from it.
    pub fn append(&mut self, by: Actor, seat: Option<Seat>, what: EventKind<()>) -> Result<()> {
        let has_doer = story::has_doer(&what);
        let number = self.ledger().receipt().number + 1;
        self.loaded.table.append_event(self.now, by, seat, what)?;
        if has_doer { self.sign(number) } else { Ok(()) }
    }

    /// Records that the transaction's agent caused this event, or hid its words.
    pub fn sign(&mut self, event: u32) -> Result<()> {
        let agent = self.cause.agent;
        let row = EventAgentRow {
            table_id: self.row.id.clone(),
            event: event.cast_signed(),
            role: agent.role(),
            account_id: agent.account(),
            seat: self.acting_seat,
        };
        Ok(event_agents::set(self.conn, &row)?)
    }

    /// Whether the table's pause, if it had one when it was read, was its season's.
    pub fn was_paused_by_season(&self) -> bool {
        self.stored_row.paused_by_season
    }

    /// Bounds whatever could be done and undone without end, since the log keeps it all.
    pub fn require_fewer(&self, limit: usize, counts: impl Fn(&Entry) -> bool) -> Result<()> {
        let done = self.ledger().entries.iter().filter(|entry| counts(entry)).count();
        if done < limit { Ok(()) } else { Err(refusal!("done-too-often").into()) }
    }

    /// A table played with no address is purged in time, unless someone with one comes to it.
    pub fn keep_for_good(&mut self) {
        if self.row.origin == Origin::Guest {
            self.row.origin = Origin::Hosted;
        }
    }

    /// Splits the borrow, for a query that also reads the table.
    pub fn parts(&mut self) -> (&mut Conn, &LoadedTable) {
        (self.conn, &self.loaded)
    }

    pub fn invitations(&mut self) -> Result<Vec<InvitationRow>> {
        Ok(invitations::at_table(self.conn, &self.loaded.row.id)?)
    }

    pub(super) fn store(mut self) -> Result<LoadedTable> {
        let LoadedTable { row, table, occupants, .. } = &mut self.loaded;
        row.sync_with(table.ledger());
        events::append(self.conn, &row.id, &table.take_unsaved())?;
        if *row != self.stored_row {
            tables::save_changes(self.conn, &self.stored_row, row)?;
        }
        for gone in self.stored_seats.iter().filter(|stored| occupants.iter().all(|other| other.row.id != stored.id)) {
            seats::delete(self.conn, gone.id)?;
        }
        for occupant in occupants {
            match self.stored_seats.iter().find(|stored| stored.id == occupant.row.id) {
                None => seats::insert(self.conn, &occupant.row)?,
                Some(stored) if *stored != occupant.row => seats::save_changes(self.conn, stored, &occupant.row)?,
                Some(_) => {}
            }
        }
        Ok(self.loaded)
    }
}
