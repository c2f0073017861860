//! What falls due at a table: reminders, timeouts, bots' moves, and the end of a lobby or a pause.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::bots::{PlannedMove, try_run_bots};
use super::loaded::LoadedTable;
use super::notify::{queued_turn_mail, tell};
use super::seating::hand_over;
use super::tx::TableTx;
use super::votes::announce_silence;
use super::write::with_table;
use super::{deadlines, expiry, pause};
use crate::engine::{Actor, EventKind, Holder, Reminded, Seat, Span, TIMEOUTS_BEFORE_BOT, TableId, Time};
use crate::service::mail_queue::is_own_backlog;
use crate::service::{Error, MailReason, Result, Service};
use crate::store::settings::{self, Setting};
use crate::store::{tables, waiting_replies};

const TABLES_A_STEP: i64 = 50;
/// A table whose timers fail is left this long, so that it holds up no other.
const AFTER_FAILURE: Span = Span::minutes(1);

/// Says how many tables were due. Everything is checked again under the table's lock, so a timer
/// fires once however many nodes notice it.
pub fn run_timers(service: &Service) -> Result<usize> {
    let due = service.db.read(|conn| match tables::due(conn, false, service.now(), TABLES_A_STEP)? {
        // Tables of bots wait for people's, and go one at a time, so that a deadline never waits behind them.
        attended if attended.is_empty() => tables::due(conn, true, service.now(), 1),
        attended => Ok(attended),
    })?;
    for id in &due {
        let outcome = catch_unwind(AssertUnwindSafe(|| run_for_table(service, id)));
        match outcome.unwrap_or_else(|_| Err(Error::Internal("a panic".to_owned()))) {
            Ok(()) | Err(Error::NotFound) => {}
            Err(error) => {
                tracing::error!(%error, "a table's timers failed");
                service.db.write(|conn| tables::postpone(conn, id, service.now() + AFTER_FAILURE))?;
            }
        }
    }
    Ok(due.len())
}

fn run_for_table(service: &Service, id: &TableId) -> Result<()> {
    let kept = service.write(|tx| {
        let mut table = TableTx::lock(tx, id)?;
        expire_and_remind(&mut table)?;
        let loaded = table.save()?;
        if expiry::of_guest_game(&loaded).is_some_and(|time| time <= tx.now) {
            tables::purge(tx.conn, id, tx.now)?;
            return Ok(None);
        }
        Ok(Some(loaded))
    })?;
    let Some(mut loaded) = kept else { return Ok(()) };
    let overdue = loaded.seats().filter(|seat| is_overdue(&loaded, *seat, service.now()));
    let plans: Vec<_> = overdue.filter_map(|seat| PlannedMove::new(&loaded, seat, &*service.env)).collect();
    if !plans.is_empty() {
        loaded = with_table(service, id, |tx| plans.iter().try_for_each(|plan| time_out(tx, plan)))?.1;
    }
    try_run_bots(service, &mut loaded)
}

fn is_overdue(table: &LoadedTable, seat: Seat, now: Time) -> bool {
    deadlines::running(table, seat).is_some_and(|deadline| deadline <= now)
}

fn expire_and_remind(tx: &mut TableTx) -> Result<()> {
    if expiry::of_lobby(tx).is_some_and(|time| time <= tx.now) {
        tx.append(Actor::Table, None, EventKind::Abandoned {})?;
    }
    if expiry::of_pause(tx).is_some_and(|time| time <= tx.now) {
        pause::end(tx)?;
    }
    for seat in tx.seats() {
        announce_silence(tx, seat)?;
        if deadlines::is_suspended(tx, seat) {
            if !waits_for_mail(tx, seat)? {
                deadlines::restart(tx, seat);
            }
        } else if !is_overdue(tx, seat, tx.now) {
            remind(tx, seat)?;
        } else if waits_for_mail(tx, seat)? {
            deadlines::suspend(tx, seat)?;
        }
    }
    Ok(())
}

/// Whether this seat's turn mail has yet to go, or its player may have moved by a reply that we have yet to take.
/// No mail is held past half time by its reader's choice, so one that is still queued at a deadline is late.
fn waits_for_mail(tx: &mut TableTx, seat: Seat) -> Result<bool> {
    let Some(owner) = tx.occupant(seat).owner().cloned() else { return Ok(false) };
    let id = tx.occupant(seat).row.id;
    if let Some(mail) = queued_turn_mail(tx, seat)?.filter(|_| owner.takes_mail())
        && !is_own_backlog(tx.service, tx.conn, &mail.payer)?
    {
        return Ok(true);
    }
    Ok(settings::get(tx.conn, Setting::ImapOutage)?.is_some() || waiting_replies::exists(tx.conn, id, tx.now)?)
}

fn remind(tx: &mut TableTx, seat: Seat) -> Result<()> {
    let Some((clock, allowed)) = deadlines::ticking(tx, seat) else { return Ok(()) };
    let Some((reminder, reminded)) = clock.reminder(tx.now, allowed) else { return Ok(()) };
    let Some(decision) = tx.ledger().decision(seat) else { return Ok(()) };
    tx.seat_row(seat).clock = reminded;
    // While the turn mail itself is queued, reminders would only pile up behind it.
    if queued_turn_mail(tx, seat)?.is_none() {
        tell(tx, seat, MailReason::Reminder { decision, last: reminder == Reminded::Finally })?;
    }
    Ok(())
}

fn time_out(tx: &mut TableTx, plan: &PlannedMove) -> Result<()> {
    let seat = plan.seat;
    let event = tx.ledger().receipt().number + 1;
    if !is_overdue(tx, seat, tx.now) || waits_for_mail(tx, seat)? || !plan.submit(tx, Actor::Timeout)? {
        return Ok(());
    }
    let missed = tx.ledger().seat(seat).map_or(0, |state| state.timeouts_in_a_row);
    if missed >= TIMEOUTS_BEFORE_BOT && !tx.ledger().stage.is_over() {
        hand_over(tx, Actor::Timeout, seat, Holder::Bot)?;
        tell(tx, seat, MailReason::BotTookOver {})
    } else {
        tell(tx, seat, MailReason::TimedOut { event })
    }
}
