//! When things at a table run out: a lobby, a pause, a guest's game, and the patience for a silent seat.

use super::deadlines;
use super::loaded::LoadedTable;
use crate::engine::{Clock, Delay, Entry, EventKind, Seat, Span, Stage, Time};
use crate::store::tables::Origin;

/// A lobby in which nothing has happened for this long is abandoned.
const LOBBY_LIFE: Span = Span::days(30);
/// A table played with no address is purged this long after its last event.
const GUEST_LIFE: Span = Span::days(30);
const LONG_SILENCE: Span = Span::days(7);
pub const LONGEST_PAUSE: Span = Span::days(30);

fn after_last_event(table: &LoadedTable, span: Span) -> Option<Time> {
    let is_activity = |entry: &&Entry| entry.what != EventKind::Extended { reason: Delay::Downtime };
    Some(table.time_after(table.ledger().entries.iter().rfind(is_activity)?, span))
}

pub fn of_pause(table: &LoadedTable) -> Option<Time> {
    table.paused_since()?;
    let paused = table.ledger().entries.iter().rfind(|entry| entry.what == EventKind::Paused {})?;
    Some(table.time_after(paused, LONGEST_PAUSE))
}

pub fn of_lobby(table: &LoadedTable) -> Option<Time> {
    if table.ledger().stage == Stage::Lobby { after_last_event(table, LOBBY_LIFE) } else { None }
}

pub fn of_guest_game(table: &LoadedTable) -> Option<Time> {
    if table.row.origin == Origin::Guest { after_last_event(table, GUEST_LIFE) } else { None }
}

/// At a table with no deadline, from when the others may vote this seat to the bot.
pub fn long_silence(table: &LoadedTable, seat: Seat) -> Option<Time> {
    let ledger = table.ledger();
    let is_untimed = ledger.header.deadline().is_none() && !table.held_by_bot(seat) && !ledger.paused;
    let prompt = ledger.prompt(seat).filter(|prompt| prompt.question.awaited && is_untimed)?;
    let starts_afresh = |entry: &&Entry| {
        entry.what == EventKind::Resumed {}
            || entry.seat == Some(seat) && matches!(entry.what, EventKind::Handed { .. })
    };
    let seated = ledger.entries.iter().rfind(starts_afresh).map_or(0, |entry| entry.number);
    let after_asking = table.time_after(ledger.entry(prompt.since.max(seated))?, LONG_SILENCE);
    let back_at = table.occupant(seat).owner().and_then(|owner| owner.vacation_until);
    Some(back_at.map_or(after_asking, |back_at| after_asking.max(back_at + LONG_SILENCE)))
}

/// As `long_silence`, until the others have been told.
pub fn unannounced_silence(table: &LoadedTable, seat: Seat) -> Option<Time> {
    long_silence(table, seat).filter(|_| table.occupant(seat).row.clock != Clock::SilenceAnnounced)
}

/// When the worker next has something to do here.
pub fn next_due(table: &LoadedTable, now: Time) -> Option<Time> {
    let bots = table.bots_to_move(now).next().map(|_| now);
    let whole_table = [
        bots,
        table.waits_for_return().filter(|until| *until > now),
        of_pause(table),
        of_lobby(table),
        of_guest_game(table),
    ];
    let clocks = table.seats().map(|seat| {
        let (clock, allowed) = deadlines::ticking(table, seat)?;
        clock.next_due(now, allowed)
    });
    let silences = table.seats().map(|seat| unannounced_silence(table, seat));
    whole_table.into_iter().chain(clocks).chain(silences).flatten().min()
}
