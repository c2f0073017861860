//! Pausing a table, which stops all its clocks.

use super::deadlines;
use super::loaded::LoadedTable;
use super::tx::TableTx;
use crate::engine::{Actor, EventKind, Time};
use crate::service::Result;
use crate::store::{Conn, seasons};

pub fn begin(tx: &mut TableTx) -> Result<()> {
    tx.row.paused_at = Some(tx.now);
    tx.append(Actor::Table, None, EventKind::Paused {})
}

/// Does nothing where the table is not paused.
pub fn end(tx: &mut TableTx) -> Result<()> {
    tx.row.paused_by_season = false;
    let Some(since) = tx.paused_since() else { return Ok(()) };
    let stopped_for = tx.now - since;
    tx.append(Actor::Table, None, EventKind::Resumed {})?;
    for seat in tx.humans() {
        deadlines::shift(tx, seat, stopped_for);
    }
    Ok(())
}

/// Begins or ends the season's pause here, unless that is done. It takes the place of a pause of the players' own, which
/// would run out sooner.
pub fn follow_season(tx: &mut TableTx, is_paused: bool) -> Result<()> {
    if is_paused == (tx.row.paused_by_season && tx.ledger().paused) {
        return Ok(());
    }
    end(tx)?;
    tx.row.paused_by_season = is_paused;
    if is_paused { begin(tx) } else { Ok(()) }
}

pub fn is_the_seasons(conn: &mut Conn, table: &LoadedTable, now: Time) -> Result<bool> {
    let Some(id) = table.row.season_id.as_ref().filter(|_| table.ledger().paused) else { return Ok(false) };
    Ok(seasons::find(conn, id)?.is_some_and(|season| season.paused_until > Some(now)))
}
