//! The mail that follows from a change to a table, whoever made it. An action's rules name any that is its own.

use super::deadlines;
use super::loaded::LoadedTable;
use super::tx::TableTx;
use crate::engine::{Actor, DecisionId, Entry, EventKind, Holder, Seat, Span, Stage};
use crate::present::story;
use crate::service::cause::Agent;
use crate::service::mail_queue::{MailJob, Notice, Notification, queue_all};
use crate::service::{MailReason, Result, inviting};
use crate::store::outbox::{self, OutboxRow};
use crate::store::tables::Status;

/// How long a player who has just moved has to move again before they are mailed.
const GRACE: Span = Span::minutes(5);
/// The bots' first moves may turn the news of a start into a turn mail.
const WAIT_FOR_BOTS: Span = Span::seconds(3);
/// A player gets one mail for all their tables, so a season's first mail waits until the last table releases it.
const WAIT_FOR_SEASON: Span = Span::days(1);

/// Gives None where the seat has nobody to send it to, or has muted such mail.
pub fn to_seat(table: &LoadedTable, seat: Seat, reason: MailReason) -> Option<Notification> {
    let occupant = table.occupants.get(seat.index())?;
    let is_muted = occupant.row.muted && reason.policy().may_mute;
    let reader = occupant.owner().filter(|_| !is_muted)?;
    Some(Notification::to_seat(occupant.row.id, Some(reader.id), reason))
}

pub fn to_seats(table: &LoadedTable, seats: impl IntoIterator<Item = Seat>, reason: &MailReason) -> Vec<Notification> {
    seats.into_iter().filter_map(|seat| to_seat(table, seat, reason.clone())).collect()
}

/// Tells the host of a lobby that someone has come, gone or declined.
pub fn to_host(table: &LoadedTable) -> Option<Notification> {
    let host = table.host_seat().filter(|_| table.ledger().stage == Stage::Lobby)?;
    to_seat(table, host, MailReason::Lobby {})
}

/// Queues a mail that no action lists, such as a reminder.
pub fn tell(tx: &mut TableTx, seat: Seat, reason: MailReason) -> Result<()> {
    let notification = to_seat(tx, seat, reason);
    queue_all(&mut tx.lend(), notification)
}

pub(super) fn after_change(tx: &mut TableTx) -> Result<()> {
    if tx.row.closed_at.is_some() {
        // The season's own mail tells of its closing, and of the standings.
        return Ok(());
    }
    let mut told: Vec<_> = tx.new_entries().iter().flat_map(|entry| of_event(tx, entry)).collect();
    told.extend(tx.new_entries().iter().flat_map(|entry| of_change(tx, entry)));
    for seat in tx.seats() {
        told.extend(of_turn(tx, seat));
        told.extend(of_opportunity(tx, seat));
    }
    let has_just_ended = tx.ledger().stage.is_over() && Status::from(&tx.ledger().stage) != tx.row.stage;
    if has_just_ended {
        told.extend(to_seats(tx, tx.seats(), &MailReason::Over {}));
        tell_invitees_of_end(tx)?;
    }
    let opens_season = tx.row.season_id.is_some() && tx.events_read == 0;
    let delay = if opens_season { WAIT_FOR_SEASON } else { Span::ZERO };
    queue_all(&mut tx.lend(), told.into_iter().map(|mail| mail.after(delay)))
}

fn of_event(tx: &TableTx, entry: &Entry) -> Vec<Notification> {
    let is_in_season = tx.row.season_id.is_some();
    match entry.what {
        // A player is mailed their shout as the log has it, with a receipt.
        EventKind::Joined { .. } if entry.by == Actor::Player && tx.ledger().stage == Stage::Lobby => {
            let mut told = to_seats(tx, entry.seat, &MailReason::Joined {});
            if entry.seat != tx.host_seat() {
                told.extend(to_host(tx));
            }
            told
        }
        EventKind::Left {} if !matches!(tx.cause.agent, Agent::Host(_)) => Vec::from_iter(to_host(tx)),
        EventKind::Started { .. } if is_in_season => to_seats(tx, tx.seats(), &MailReason::SeasonOpened {}),
        EventKind::Started { .. } => {
            let delay = if tx.bots_to_move(tx.now).next().is_some() { WAIT_FOR_BOTS } else { Span::ZERO };
            to_seats(tx, tx.seats(), &MailReason::Started {}).into_iter().map(|mail| mail.after(delay)).collect()
        }
        // The operator only mends a player's address, so no season opens for them.
        EventKind::Handed { to: Holder::Substitute } if is_in_season && tx.cause.agent != Agent::Operator => {
            to_seats(tx, entry.seat, &MailReason::SeasonOpened {})
        }
        EventKind::Resumed {} => {
            let on_the_clock = tx.seats().filter(|seat| deadlines::running(tx, *seat).is_some());
            let resumed = |seat| to_seat(tx, seat, MailReason::Resumed { decision: tx.ledger().decision(seat)? });
            on_the_clock.filter_map(resumed).collect()
        }
        _ => Vec::new(),
    }
}

/// Everyone else hears of a pause, its end, and a seat that changes hands. The end of a game, and a season's pause, have
/// mail of their own.
fn of_change(tx: &TableTx, entry: &Entry) -> Vec<Notification> {
    let is_news = match entry.what {
        EventKind::Paused {} | EventKind::Resumed {} => !tx.row.paused_by_season && !tx.was_paused_by_season(),
        EventKind::Handed { .. } => story::is_change(entry),
        _ => false,
    };
    let others = tx.seats().filter(|seat| is_news && Some(*seat) != entry.seat && Some(*seat) != tx.acting_seat);
    to_seats(tx, others, &MailReason::Changed {})
}

/// For a player who is about to lose their seat, and so cannot be mailed through it.
pub fn to_leaver(table: &LoadedTable, seat: Seat, notice: Notice) -> Option<Notification> {
    Some(Notification::to_account(table.occupant(seat).owner()?.id, notice))
}

fn tell_invitees_of_end(tx: &mut TableTx) -> Result<()> {
    let was_cancelled = tx.ledger().was_cancelled();
    for invitation in tx.invitations()? {
        // An invitation to the lobby of a game that was played lapsed at its start.
        if was_cancelled || invitation.substitute_for().is_some() {
            inviting::tell_of_end(&mut tx.lend(), &invitation)?;
        }
    }
    Ok(())
}

/// The one mail for a decision that newly waits on a player.
fn of_turn(tx: &mut TableTx, seat: Seat) -> Option<Notification> {
    let row = &tx.occupant(seat).row;
    let is_unmailed = |decision: &DecisionId| row.awaited && row.mailed_decision.as_ref() != Some(decision);
    let decision = tx.ledger().decision(seat).filter(is_unmailed)?;
    tx.seat_row(seat).mailed_decision = Some(decision.clone());
    Some(to_seat(tx, seat, MailReason::Turn { decision })?.after(grace(tx, seat)))
}

/// A mail for each time that a player who is not awaited gets a better way to move the game on.
fn of_opportunity(tx: &mut TableTx, seat: Seat) -> Option<Notification> {
    let opportunity = tx.opportunity(seat, tx.now).map_or(0, |opportunity| opportunity as i32);
    let before = std::mem::replace(&mut tx.seat_row(seat).opportunity, opportunity);
    if opportunity <= before {
        return None;
    }
    Some(to_seat(tx, seat, MailReason::Opportunity {})?.after(grace(tx, seat)))
}

fn grace(tx: &TableTx, seat: Seat) -> Span {
    let latest = tx.ledger().entries.iter().rfind(|entry| entry.by == Actor::Player && entry.mover().is_some());
    let has_just_moved = latest.is_some_and(|entry| entry.seat == Some(seat) && tx.now - entry.at < GRACE);
    if !has_just_moved {
        return Span::ZERO;
    }
    tx.ledger().header.deadline().map_or(GRACE, |allowed| allowed.divided_by(4).min(GRACE))
}

pub fn cancel_mail(tx: &mut TableTx, seat: Seat, is_unwanted: fn(&MailReason) -> bool) -> Result<()> {
    let id = tx.occupant(seat).row.id;
    for mail in outbox::queued_for(tx.conn, id)? {
        if MailReason::of(&mail).is_some_and(|reason| is_unwanted(&reason)) {
            outbox::cancel(tx.conn, mail.id)?;
        }
    }
    Ok(())
}

/// Stops all mail about a seat but what its player asks for, or starts it again.
pub fn set_muted(tx: &mut TableTx, seat: Seat, muted: bool) -> Result<()> {
    if tx.occupant(seat).row.muted == muted {
        return Ok(());
    }
    tx.seat_row(seat).muted = muted;
    cancel_mail(tx, seat, |reason| reason.policy().may_mute)?;
    // An open question is mailed once the seat is no longer muted, unless some mail has shown it.
    let mailed = tx.occupant(seat).row.mailed_event.cast_unsigned();
    if tx.ledger().prompt(seat).is_none_or(|prompt| prompt.opened.max(prompt.since) <= mailed) {
        return Ok(());
    }
    tx.seat_row(seat).opportunity = 0;
    repeat_turn_mail(tx, seat)
}

/// For a player whom mail can reach again. A turn mail that has yet to go needs no repeat.
pub fn repeat_turn_mail(tx: &mut TableTx, seat: Seat) -> Result<()> {
    tx.seat_row(seat).mail_error = None;
    let row = &tx.occupant(seat).row;
    let asked =
        tx.ledger().decision(seat).filter(|decision| row.awaited && row.mailed_decision.as_ref() == Some(decision));
    match asked {
        Some(decision) if queued_turn_mail(tx, seat)?.is_none() => tell(tx, seat, MailReason::Repeat { decision }),
        _ => Ok(()),
    }
}

/// The mail for this seat's present decision, if it has yet to go.
pub fn queued_turn_mail(tx: &mut TableTx, seat: Seat) -> Result<Option<OutboxRow>> {
    let Some(decision) = tx.ledger().decision(seat) else { return Ok(None) };
    let job = MailJob::Seat(MailReason::Turn { decision }).to_json();
    let id = tx.occupant(seat).row.id;
    Ok(outbox::queued_for(tx.conn, id)?.into_iter().find(|mail| mail.job == job))
}
