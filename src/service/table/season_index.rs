//! The index of a season's table: what its log gives each player. The write path keeps it.

use super::tx::TableTx;
use crate::engine::{Entry, EventKind, Promptness};
use crate::season::{Scoring, Sitting};
use crate::service::{Error, Result};
use crate::store::seasons;
use crate::store::sittings::{self, SittingRow};

pub(super) fn update(tx: &mut TableTx) -> Result<()> {
    if tx.row.season_id.is_none() {
        return Ok(());
    }
    let waits = tx.humans().into_iter().filter_map(|seat| tx.ledger().awaited_since(seat));
    tx.row.waiting_since = Some(waits.min().unwrap_or(tx.ledger().last_time()));
    // An ordinary move changes none of the rest, unless it ends a run of missed deadlines.
    let has_missed = |seat| tx.ledger().seat(seat).is_some_and(|state| state.promptness.timeouts > 0);
    let counts = |entry: &Entry| {
        matches!(entry.what, EventKind::Handed { .. } | EventKind::Ended { .. } | EventKind::Abandoned {})
            || entry.mover().is_some_and(has_missed)
    };
    if tx.new_entries().iter().any(counts) { rebuild(tx) } else { Ok(()) }
}

pub fn sitting(row: &SittingRow) -> Sitting {
    Sitting { seat: row.seat, since: row.since.cast_unsigned() }
}

pub fn rebuild(tx: &mut TableTx) -> Result<()> {
    let (conn, table) = tx.parts();
    let Some(season) = &table.row.season_id else { return Ok(()) };
    let season = seasons::find(conn, season)?.ok_or(Error::NotFound)?;
    let rows = sittings::at_table(conn, &table.row.id)?;
    let all: Vec<Sitting> = rows.iter().map(sitting).collect();
    let closed_at = table.row.closed_at.map(i32::cast_unsigned);
    let scoring = Scoring {
        table: &*table.table,
        sittings: &all,
        format: season.format,
        full_size: season.seats as u8,
        closed_at,
    };
    let scores = scoring.scores();
    for (index, stored) in rows.into_iter().enumerate() {
        let score = scores.as_ref().map(|scores| scores[index]);
        let is_last = all.get(index + 1).is_none_or(|next| next.seat != stored.seat);
        let state = table.ledger().seat(stored.seat).filter(|_| is_last).cloned().unwrap_or_default();
        let promptness = if score.is_some() { state.promptness } else { Promptness::default() };
        let row = SittingRow {
            given_up: scoring.is_given_up(&all[index]),
            place: score.map(|score| score.place),
            points: score.map(|score| score.points.0),
            score: score.map_or(0, |score| score.in_game),
            answers: promptness.answers.cast_signed(),
            waited_millis: promptness.waited.millis(),
            timeouts: promptness.timeouts.cast_signed(),
            missed: state.timeouts_in_a_row.cast_signed(),
            has_moved: state.last_own_move > all[index].since,
            ..stored.clone()
        };
        if row != stored {
            sittings::save(conn, &row)?;
        }
    }
    Ok(())
}
