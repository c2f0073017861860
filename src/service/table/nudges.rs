//! Reminders that one person sends to another who is awaited.

use super::loaded::LoadedTable;
use crate::engine::{DecisionId, Seat, Span, Time};

const BETWEEN_NUDGES: Span = Span::days(1);

pub fn is_due(last: Option<Time>, now: Time) -> bool {
    last.is_none_or(|last| now - last >= BETWEEN_NUDGES)
}

/// The decision that this seat could be nudged about now.
pub fn due(table: &LoadedTable, seat: Seat, now: Time) -> Option<DecisionId> {
    let occupant = table.occupant(seat);
    let is_at_home = occupant.owner().is_some_and(|owner| owner.away_until(now).is_none());
    let is_due = is_due(occupant.row.nudged_at, now);
    let may_be_nudged = occupant.row.awaited && is_at_home && is_due && !occupant.row.muted && !table.ledger().paused;
    if may_be_nudged { table.ledger().decision(seat) } else { None }
}

/// The host may nudge. Where a table has none, anyone may.
pub fn may_nudge(table: &LoadedTable, nudger: Seat) -> bool {
    table.host_seat().filter(|host| !table.held_by_bot(*host)).is_none_or(|host| host == nudger)
}

/// Each other seat that a nudge would reach, with its decision.
pub fn reached(table: &LoadedTable, nudger: Seat, now: Time) -> Vec<(Seat, DecisionId)> {
    let others = table.seats().filter(|seat| *seat != nudger);
    others.filter_map(|seat| Some((seat, due(table, seat, now)?))).collect()
}
