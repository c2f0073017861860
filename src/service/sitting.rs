//! The one write path. Every change to a table happens in a [`Sitting`]: one transaction that locks
//! the table, folds it, decides, appends, and queues the mail and the worker's next look.

use std::ops::{Deref, DerefMut};

use super::loaded::Loaded;
use super::operator::MoveTally;
use super::post::Occasion;
use super::{Error, Result, SeatToken, Service};
use crate::engine::{Actor, DecisionId, Happening, Seat, Stage, Submitted, TableId, Time};
use crate::store::seats::{self, SeatRow};
use crate::store::tables::{self, Status, TableRow};
use crate::store::{Conn, events};

pub(super) struct Sitting<'a> {
    pub service: &'a Service,
    pub conn: &'a mut Conn,
    pub now: Time,
    loaded: Loaded,
    /// The rows as they were read, so that only changed ones are written.
    stored_row: TableRow,
    stored_seats: Vec<SeatRow>,
}

impl Deref for Sitting<'_> {
    type Target = Loaded;

    fn deref(&self) -> &Loaded {
        &self.loaded
    }
}

impl DerefMut for Sitting<'_> {
    fn deref_mut(&mut self) -> &mut Loaded {
        &mut self.loaded
    }
}

impl Service {
    /// Changes a table. Also gives it back as it then stands.
    pub(super) fn amend<T: Send>(
        &self,
        id: &TableId,
        work: impl FnOnce(&mut Sitting) -> Result<T> + Send,
    ) -> Result<(T, Loaded)> {
        self.write(|conn| self.amend_within(conn, id, work))
    }

    /// As `amend`, as part of a larger transaction.
    pub(super) fn amend_within<T>(
        &self,
        conn: &mut Conn,
        id: &TableId,
        work: impl FnOnce(&mut Sitting) -> Result<T>,
    ) -> Result<(T, Loaded)> {
        let row = tables::lock(conn, id)?.ok_or(Error::NotFound)?;
        let loaded = self.load_around(conn, row)?;
        Sitting::hold(self, conn, loaded, work)
    }

    /// Changes a table on behalf of whoever holds a seat's link.
    pub(super) fn amend_as<T: Send>(
        &self,
        token: &SeatToken,
        work: impl FnOnce(&mut Sitting, Seat) -> Result<T> + Send,
    ) -> Result<(T, Loaded)> {
        self.write(|conn| {
            let admitted = self.admit(conn, token)?;
            self.amend_within(conn, &admitted.table_id, |sitting| {
                // The link may have been replaced while this waited for the lock.
                let seat = sitting.seat_with_id(admitted.id);
                let seat = seat.filter(|seat| sitting.sitter(*seat).row.generation == admitted.generation);
                work(sitting, seat.ok_or(Error::BadLink)?)
            })
        })
    }

    /// A transaction that may queue mail.
    pub(super) fn write<T: Send>(&self, work: impl FnOnce(&mut Conn) -> Result<T> + Send) -> Result<T> {
        let (value, movers) = self.db.write(|conn| MoveTally::noted_in(|| work(conn)))?;
        self.moves.add(&movers);
        self.mail_queued.raise();
        Ok(value)
    }
}

impl<'a> Sitting<'a> {
    /// `loaded` must have been read under its table's lock, or be a table that was just made.
    pub fn hold<T>(
        service: &'a Service,
        conn: &'a mut Conn,
        loaded: Loaded,
        work: impl FnOnce(&mut Sitting) -> Result<T>,
    ) -> Result<(T, Loaded)> {
        let stored_seats = loaded.sitters.iter().map(|sitter| sitter.row.clone()).collect();
        let mut sitting =
            Sitting { service, conn, now: service.now(), stored_row: loaded.row.clone(), stored_seats, loaded };
        sitting.make_up_for_outage()?;
        let value = work(&mut sitting)?;
        Ok((value, sitting.close()?))
    }

    /// The one way in for a move, whoever makes it and however it arrived.
    pub fn submit(&mut self, by: Actor, seat: Seat, decision: &DecisionId, text: &str) -> Result<Submitted> {
        let submitted = self.loaded.table.submit(self.now, by, seat, decision, text)?;
        if submitted == Submitted::Stored {
            MoveTally::note(by);
        }
        Ok(submitted)
    }

    pub fn note(&mut self, by: Actor, seat: Option<Seat>, what: Happening<()>) -> Result<()> {
        self.loaded.table.note(self.now, by, seat, what)?;
        self.loaded.table.settle(self.now);
        Ok(())
    }

    fn close(mut self) -> Result<Loaded> {
        self.obey_orders()?;
        for seat in self.seats() {
            self.seat_row(seat).number = seat;
            self.seat_row(seat).awaited = self.ledger().awaits(seat) && !self.held_by_bot(seat);
            self.wind_clock(seat);
            self.call_to_table(seat)?;
        }
        if Status::from(&self.ledger().stage) != self.row.stage && self.ledger().stage.is_over() {
            self.tell_everyone(&Occasion::Over {})?;
        }
        self.loaded.row.follow(self.loaded.table.ledger());
        self.row.listed &= self.ledger().stage == Stage::Lobby;
        self.row.due_at = self.next_due();
        self.save()?;
        Ok(self.loaded)
    }

    fn save(&mut self) -> Result<()> {
        let Loaded { row, table, sitters, .. } = &mut self.loaded;
        events::append(self.conn, &row.id, &table.take_unsaved())?;
        if *row != self.stored_row {
            tables::save_changes(self.conn, &self.stored_row, row)?;
        }
        for gone in self.stored_seats.iter().filter(|stored| sitters.iter().all(|sitter| sitter.row.id != stored.id)) {
            seats::delete(self.conn, gone.id)?;
        }
        for sitter in sitters {
            match self.stored_seats.iter().find(|stored| stored.id == sitter.row.id) {
                None => seats::insert(self.conn, &sitter.row)?,
                Some(stored) if *stored != sitter.row => seats::save_changes(self.conn, stored, &sitter.row)?,
                Some(_) => {}
            }
        }
        Ok(())
    }
}
