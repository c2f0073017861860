//! Applies the changes of `Clock` to a table's seats, and records in the log why a deadline was moved.

use super::loaded::LoadedTable;
use super::tx::TableTx;
use crate::engine::{Actor, Clock, Delay, EventKind, Seat, Span, Time};
use crate::service::Result;

/// How long a deadline waits for a reply that could not be taken. It is longer than a mail server leaves between two
/// deliveries.
pub const REPLY_AWAITED_FOR: Span = Span::hours(3);

/// A seat's clock and the time that it allows, while its player is awaited and the table is not paused.
pub fn ticking(table: &LoadedTable, seat: Seat) -> Option<(Clock, Span)> {
    let ledger = table.ledger();
    let allowed = ledger.header.deadline()?;
    let is_ticking = ledger.awaits(seat) && !table.held_by_bot(seat) && !ledger.paused;
    is_ticking.then(|| (table.occupant(seat).row.clock, allowed))
}

/// The deadline of a player who is awaited, unless the table is paused or their clock is suspended.
pub fn running(table: &LoadedTable, seat: Seat) -> Option<Time> {
    ticking(table, seat)?.0.deadline()
}

pub fn is_suspended(table: &LoadedTable, seat: Seat) -> bool {
    matches!(ticking(table, seat), Some((Clock::Suspended, _)))
}

/// The end of the player's vacation, or else `now`.
fn back_at(table: &LoadedTable, seat: Seat, now: Time) -> Time {
    table.occupant(seat).owner().and_then(|owner| owner.away_until(now)).unwrap_or(now)
}

/// The clock with its whole time from now, or from its player's return.
pub fn started_over(table: &LoadedTable, seat: Seat, now: Time) -> Clock {
    let Some(allowed) = table.ledger().header.deadline() else { return Clock::Stopped };
    let away_for = back_at(table, seat, now) - now;
    // While paused, the clock starts where the pause did, since resuming adds the whole pause.
    Clock::starting(table.paused_since().unwrap_or(now) + away_for, allowed)
}

pub fn restart(tx: &mut TableTx, seat: Seat) {
    tx.seat_row(seat).clock = started_over(tx, seat, tx.now);
}

/// Starts a seat's clock when it has been asked something new, and stops it when it has no question.
pub fn update(tx: &mut TableTx, seat: Seat) {
    let Some(prompt) = tx.ledger().prompt(seat) else {
        tx.seat_row(seat).clock = Clock::Stopped;
        return;
    };
    let is_new = prompt.since.cast_signed() != tx.occupant(seat).row.clock_event;
    if is_new || matches!(ticking(tx, seat), Some((Clock::Stopped, _))) {
        tx.seat_row(seat).clock_event = prompt.since.cast_signed();
        return restart(tx, seat);
    }
    let is_reopened = prompt.question.awaited && prompt.opened > prompt.since;
    let was_just_taken_back = is_reopened && prompt.opened as usize > tx.events_read;
    if let Some(allowed) = tx.ledger().header.deadline().filter(|_| was_just_taken_back) {
        tx.seat_row(seat).clock = tx.occupant(seat).row.clock.after_take_back(tx.now, allowed);
    }
}

pub fn shift(tx: &mut TableTx, seat: Seat, by: Span) {
    if let Some(allowed) = tx.ledger().header.deadline() {
        tx.seat_row(seat).clock = tx.occupant(seat).row.clock.shifted(by, tx.now, allowed);
    }
}

/// This runs first in every change, so that nothing falls due on time that the server lost.
pub fn extend_for_downtime(tx: &mut TableTx) -> Result<()> {
    let lost = Span::from_millis(std::mem::take(&mut tx.row.downtime_millis));
    if lost == Span::ZERO {
        return Ok(());
    }
    let last_event = tx.ledger().receipt().number;
    tx.row.downtimes.add(last_event, lost);

    let had_deadline = tx.seats().any(|seat| running(tx, seat).is_some());
    for seat in tx.seats() {
        if let Some((clock, allowed)) = ticking(tx, seat) {
            tx.seat_row(seat).clock = clock.after_downtime(lost, back_at(tx, seat, tx.now), tx.now, allowed);
        }
    }
    if lost > Span::ZERO && had_deadline {
        // The event is dated when the gap began. If the clock is wrong, its date would hold for every later event.
        let began = tx.now - lost;
        tx.table.append_event(began, Actor::Table, None, EventKind::Extended { reason: Delay::Downtime })?;
    }
    Ok(())
}

/// Stops a clock whose time has run out while our mail is held up. This one event stands for the
/// whole delay, so the clock later starts over with no other.
pub fn suspend(tx: &mut TableTx, seat: Seat) -> Result<()> {
    tx.seat_row(seat).clock = Clock::Suspended;
    tx.append(Actor::Table, Some(seat), EventKind::Extended { reason: Delay::Mail })
}

/// Whether a turn mail that goes now, after this delay, gives the seat its whole time again.
pub fn starts_over_with_mail(table: &LoadedTable, seat: Seat, delay: Span) -> bool {
    ticking(table, seat).is_some_and(|(clock, _)| clock.starts_over_with_mail(delay))
}

/// Gives back the time by which a turn mail was late.
pub fn extend_for_mail(tx: &mut TableTx, seat: Seat, delay: Span) -> Result<()> {
    if starts_over_with_mail(tx, seat, delay) {
        if !is_suspended(tx, seat) {
            suspend(tx, seat)?;
        }
        restart(tx, seat);
    } else if let Some(allowed) = tx.ledger().header.deadline() {
        tx.seat_row(seat).clock = tx.occupant(seat).row.clock.after_slow_mail(delay, tx.now, allowed);
    }
    Ok(())
}
