//! The index of a season's table: what its log gives each player. The write path keeps it.

use super::tx::TableTx;
use crate::engine::{Entry, EventKind};
use crate::season::{self, Sitting};
use crate::service::{Error, Result};
use crate::store::seasons;
use crate::store::sittings::{self, SittingRow};

pub(super) fn update(tx: &mut TableTx) -> Result<()> {
    if tx.row.season_id.is_none() {
        return Ok(());
    }
    let waits = tx.humans().into_iter().filter_map(|seat| tx.ledger().awaited_since(seat));
    tx.row.waiting_since = Some(waits.min().unwrap_or(tx.ledger().last_time()));
    // Only a handover or the end changes the rest.
    let counts = |entry: &Entry| matches!(entry.what, EventKind::Handed { .. } | EventKind::Ended { .. });
    if tx.new_entries().iter().any(counts) { rebuild(tx) } else { Ok(()) }
}

pub fn sitting(row: &SittingRow) -> Sitting {
    Sitting { seat: row.seat, since: row.since.cast_unsigned() }
}

pub fn rebuild(tx: &mut TableTx) -> Result<()> {
    let Some(season) = tx.row.season_id.clone() else { return Ok(()) };
    let id = tx.row.id.clone();
    let full_size = seasons::find(tx.conn, &season)?.ok_or(Error::NotFound)?.seats as u8;
    let rows = sittings::at_table(tx.conn, &id)?;
    let all: Vec<Sitting> = rows.iter().map(sitting).collect();
    let scores = season::scores(&*tx.table, full_size, &all);
    for (index, row) in rows.into_iter().enumerate() {
        let score = scores.as_ref().map(|scores| scores[index]);
        let is_last = all.get(index + 1).is_none_or(|next| next.seat != row.seat);
        let state = tx.ledger().seat(row.seat).filter(|_| is_last && score.is_some());
        let promptness = state.map(|state| state.promptness).unwrap_or_default();
        let row = SittingRow {
            given_up: all[index].is_given_up(&*tx.table, &all),
            place: score.map(|score| score.place),
            points: score.map(|score| score.points.0),
            answers: promptness.answers.cast_signed(),
            waited_millis: promptness.waited.millis(),
            timeouts: promptness.timeouts.cast_signed(),
            ..row
        };
        sittings::save(tx.conn, &row)?;
    }
    Ok(())
}
