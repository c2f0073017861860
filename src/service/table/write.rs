//! The one write path: lock the table, fold it, make the change, run standing orders, set clocks, queue mail, and save.

use super::loaded::{LoadedTable, authenticate};
use super::tx::TableTx;
use super::{deadlines, expiry, notify, orders, season_index};
use crate::engine::{Seat, Stage, TableId};
use crate::service::error::ignore_unreadable;
use crate::service::tx::Tx;
use crate::service::{Error, Result, SeatToken, Service};
use crate::store::tables::Status;
use crate::store::{AccountId, seats};

impl<'a> TableTx<'a> {
    pub fn lock(tx: &'a mut Tx, id: &TableId) -> Result<TableTx<'a>> {
        let loaded = tx.service.tables.load_locked(tx.conn, id)?;
        TableTx::open(tx, loaded)
    }

    /// `loaded` must have been read under its table's lock, or be a table that was just made.
    pub fn open(tx: &'a mut Tx, loaded: LoadedTable) -> Result<TableTx<'a>> {
        let mut table = TableTx::new(tx, loaded);
        deadlines::extend_for_downtime(&mut table)?;
        Ok(table)
    }

    /// Does all that follows from any change, and stores it. Gives the table back as it then stands.
    pub fn save(mut self) -> Result<LoadedTable> {
        // Orders run before any mail is queued, so that a seat with an order is never mailed.
        orders::run(&mut self);
        for seat in self.seats() {
            self.seat_row(seat).number = seat;
            self.seat_row(seat).awaited = self.ledger().awaits(seat) && !self.held_by_bot(seat);
            deadlines::update(&mut self, seat);
        }
        notify::after_change(&mut self)?;
        season_index::update(&mut self)?;
        self.row.listed &= self.ledger().stage == Stage::Lobby;
        self.row.solo = self.occupants.iter().filter(|occupant| !occupant.row.vacated).count() <= 1;
        self.row.paused_at = self.paused_since();
        self.row.due_at = expiry::next_due(&self, self.now);
        self.store()
    }
}

/// Changes a table within the caller's transaction.
pub fn change_table(tx: &mut Tx, id: &TableId, work: &mut dyn FnMut(&mut TableTx) -> Result<()>) -> Result<()> {
    let mut table = TableTx::lock(tx, id)?;
    work(&mut table)?;
    table.save().map(drop)
}

/// Changes each table that an account sits at and that is not over, in order of id.
pub fn change_each_seat(
    tx: &mut Tx,
    account: AccountId,
    work: &mut dyn FnMut(&mut TableTx, Seat) -> Result<()>,
) -> Result<()> {
    let mut held = seats::of_account(tx.conn, account)?;
    held.retain(|(seat, stage)| !seat.vacated && matches!(stage, Status::Lobby | Status::Playing));
    held.sort_by(|(one, _), (other, _)| one.table_id.cmp(&other.table_id));
    for (row, _) in held {
        ignore_unreadable(change_table(tx, &row.table_id, &mut |table| match table.seat_of(account) {
            Some(seat) => work(table, seat),
            None => Ok(()),
        }))?;
    }
    Ok(())
}

/// Changes a table in a transaction of its own.
pub fn with_table<T: Send>(
    service: &Service,
    id: &TableId,
    work: impl FnOnce(&mut TableTx) -> Result<T> + Send,
) -> Result<(T, LoadedTable)> {
    let changed = service.write(|tx| {
        let mut table = TableTx::lock(tx, id)?;
        let value = work(&mut table)?;
        Ok((value, table.save()?))
    });
    changed.inspect(|(_, loaded)| service.tables.count_moves(loaded))
}

/// As `change_table`, for the table and seat that a link opens.
pub fn change_seat<T>(
    tx: &mut Tx,
    token: &SeatToken,
    work: impl FnOnce(&mut TableTx, Seat) -> Result<T>,
) -> Result<(T, LoadedTable)> {
    let key = authenticate(tx.conn, &tx.service.links, token)?;
    let mut table = TableTx::lock(tx, &key.table_id)?;
    // The link may have been replaced while this waited for the lock.
    let seat = table.seat_with_id(key.id).filter(|seat| table.occupant(*seat).row.generation == key.generation);
    let value = work(&mut table, seat.ok_or(Error::BadLink)?)?;
    Ok((value, table.save()?))
}
