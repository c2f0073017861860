//! Whether a mail that is due goes now, later or never, and which others go in the same message. Its policy says what
//! may be done with it.

use super::schedule;
use crate::engine::{Span, Time};
use crate::service::error::ignore_unreadable;
use crate::service::mail_queue::{Consent, MailJob};
use crate::service::table::Tables;
use crate::service::{Account, Delivery, MailReason, Result, account};
use crate::store::outbox::{self, OutboxRow};
use crate::store::seasons::{self, Pending};
use crate::store::seats::{self, SeatRow};
use crate::store::{Conn, tables};

/// Any more go in a second digest, so that no mail grows past what clients show.
pub const TABLES_A_DIGEST: usize = 6;
const WAIT_FOR_ANSWER: Span = Span::seconds(30);
/// The last table to open releases the mail sooner.
const WAIT_FOR_OTHER_TABLES: Span = Span::minutes(1);

pub enum Triage {
    Needless,
    Hold { until: Time, by_choice: bool },
    Send { batch: Vec<OutboxRow>, as_digest: bool },
}

const ALONE: Triage = Triage::Send { batch: Vec::new(), as_digest: false };

pub fn triage(conn: &mut Conn, tables: &Tables, mail: &OutboxRow, now: Time) -> Result<Triage> {
    // A job that cannot be read fails when it is composed, where the failure is recorded.
    let Ok(job) = MailJob::of(mail) else { return Ok(ALONE) };
    match &job {
        MailJob::EmailToken { .. }
        | MailJob::Invitation { .. }
        | MailJob::InvitationEnded { .. }
        | MailJob::Response(_) => Ok(ALONE),
        MailJob::Notice { account, .. } => {
            let reader = account::find(conn, *account)?.filter(|reader| consents(reader, job.policy().consent));
            let Some(reader) = reader else { return Ok(Triage::Needless) };
            let until = if job.policy().may_hold { schedule::wanted_at(&reader, mail.created_at, now) } else { now };
            Ok(if until > now { Triage::Hold { until, by_choice: true } } else { ALONE })
        }
        MailJob::Erased => Ok(Triage::Needless),
        MailJob::Seat(reason) => for_seat(conn, tables, mail, reason, now),
    }
}

fn for_seat(conn: &mut Conn, tables: &Tables, mail: &OutboxRow, reason: &MailReason, now: Time) -> Result<Triage> {
    let policy = reason.policy();
    let seat = mail.seat_id.map_or(Ok(None), |id| seats::find(conn, id))?;
    let Some(seat) = seat.filter(|seat| !is_overtaken(seat, reason)) else { return Ok(Triage::Needless) };
    let owner = seat.account_id.map_or(Ok(None), |id| account::find(conn, id))?;
    let Some(owner) = owner.filter(|owner| consents(owner, policy.consent)) else { return Ok(Triage::Needless) };

    let queued = outbox::queued_for(conn, seat.id)?;
    if let MailReason::Answer(report) = reason {
        let batch = free_to_join(queued, mail, |other| other.policy().fits_in_answer && !report.asks_again());
        return Ok(Triage::Send { batch, as_digest: false });
    }
    let is_answer = |other: &OutboxRow| matches!(MailReason::of(other), Some(MailReason::Answer(_)));
    if policy.fits_in_answer && queued.iter().any(is_answer) {
        return Ok(Triage::Hold { until: now + WAIT_FOR_ANSWER, by_choice: false });
    }
    if !policy.may_hold {
        return Ok(ALONE);
    }
    if repeats_turn_mail(conn, tables, mail, &seat)? {
        return Ok(Triage::Needless);
    }
    if let Some(until) = held_until(conn, tables, mail, &seat, &owner, now)? {
        return Ok(Triage::Hold { until, by_choice: true });
    }

    let opening = if has_opening(&queued, mail) { opening_seats(conn, &owner, &seat, mail)? } else { Vec::new() };
    if !opening.is_empty() && is_season_opening(conn, &seat)? {
        return Ok(Triage::Hold { until: now + WAIT_FOR_OTHER_TABLES, by_choice: true });
    }
    let batch = if opening.len() > 1 {
        rest_of_digest(conn, tables, opening, usize::MAX, mail)?
    } else if *reason == (MailReason::SeasonOpened {}) && seat.awaited {
        // The turn mail of a player's only table says all that its opening would.
        return Ok(Triage::Needless);
    } else if owner.mail.delivery == Delivery::Digest {
        let held = seats_of(conn, &owner)?;
        rest_of_digest(conn, tables, held, TABLES_A_DIGEST, mail)?
    } else {
        return Ok(ALONE);
    };
    Ok(Triage::Send { batch, as_digest: true })
}

fn consents(reader: &Account, consent: Consent) -> bool {
    match consent {
        Consent::Requested => true,
        Consent::Invited | Consent::Answering => reader.bounce.is_none(),
        Consent::Subscribed => reader.takes_mail(),
    }
}

/// Until when the reader's digest or quiet hours keep this mail back, if they do.
fn held_until(
    conn: &mut Conn,
    tables: &Tables,
    mail: &OutboxRow,
    seat: &SeatRow,
    owner: &Account,
    now: Time,
) -> Result<Option<Time>> {
    let wanted_at = schedule::wanted_at(owner, mail.created_at, now);
    if wanted_at <= now {
        return Ok(None);
    }
    let allowed = time_allowed(conn, tables, seat)?;
    let until = allowed.map_or(wanted_at, |allowed| wanted_at.min(latest(mail, seat, allowed)));
    Ok((until > now).then_some(until))
}

fn seats_of(conn: &mut Conn, owner: &Account) -> Result<Vec<SeatRow>> {
    Ok(seats::of_account(conn, owner.id)?.into_iter().map(|(seat, _)| seat).collect())
}

/// Whether a seat's queued mail includes a season's opening that could go with `leader`.
fn has_opening(queued: &[OutboxRow], leader: &OutboxRow) -> bool {
    let is_opening = |mail: &OutboxRow| MailReason::of(mail) == Some(MailReason::SeasonOpened {});
    queued.iter().any(|mail| (mail.id == leader.id || is_free(mail, leader)) && is_opening(mail))
}

/// A move at one of a season's first tables may call for mail before its last table is open.
fn is_season_opening(conn: &mut Conn, seat: &SeatRow) -> Result<bool> {
    let Some(id) = tables::season_of(conn, &seat.table_id)? else { return Ok(false) };
    Ok(seasons::find(conn, &id)?.is_some_and(|season| season.pending == Some(Pending::Opening)))
}

/// The player's seats in this seat's season whose opening has yet to go. They share one mail.
fn opening_seats(conn: &mut Conn, owner: &Account, seat: &SeatRow, leader: &OutboxRow) -> Result<Vec<SeatRow>> {
    let season = tables::season_of(conn, &seat.table_id)?;
    let queued = outbox::queued_for_account(conn, owner.id)?;
    let mut opening = Vec::new();
    for other in seats_of(conn, owner)? {
        let own: Vec<_> = queued.iter().filter(|mail| mail.seat_id == Some(other.id)).cloned().collect();
        if has_opening(&own, leader) && tables::season_of(conn, &other.table_id)? == season {
            opening.push(other);
        }
    }
    Ok(opening)
}

/// Whether a mail asks for a decision that the seat's row shows to be over.
fn is_overtaken(seat: &SeatRow, reason: &MailReason) -> bool {
    reason.decision().is_some_and(|asked| !seat.awaited || seat.mailed_decision.as_ref() != Some(asked))
}

/// The table's time for each decision, while it is not over.
fn time_allowed(conn: &mut Conn, tables: &Tables, seat: &SeatRow) -> Result<Option<Span>> {
    let table = ignore_unreadable(tables.load(conn, &seat.table_id))?;
    Ok(table.filter(|table| !table.ledger().stage.is_over()).and_then(|table| table.ledger().header.deadline()))
}

/// No mail is held for more than half of the time that its player had left when it was queued.
fn latest(mail: &OutboxRow, seat: &SeatRow, allowed: Span) -> Time {
    let left = seat.clock.deadline().filter(|_| seat.awaited).map_or(allowed, |deadline| deadline - mail.created_at);
    mail.created_at + left.min(allowed).divided_by(2)
}

/// A turn mail that was held until half time stands in for the reminder that falls then.
fn repeats_turn_mail(conn: &mut Conn, tables: &Tables, mail: &OutboxRow, seat: &SeatRow) -> Result<bool> {
    let Some(MailReason::Reminder { decision, last: false }) = MailReason::of(mail) else { return Ok(false) };
    let Some(allowed) = time_allowed(conn, tables, seat)? else { return Ok(false) };
    let recent = outbox::sent_for(conn, seat.id, mail.created_at - allowed.divided_by(10))?;
    Ok(recent.iter().any(|sent| MailReason::of(sent) == Some(MailReason::Turn { decision: decision.clone() })))
}

/// A row that has been attempted may be in another node's hands. It is free only if it was last
/// claimed with `leader`, whose lease has run out.
fn is_free(mail: &OutboxRow, leader: &OutboxRow) -> bool {
    mail.attempts == 0 || mail.leader_id == Some(leader.id)
}

fn free_to_join(mut queued: Vec<OutboxRow>, leader: &OutboxRow, fits: impl Fn(&MailReason) -> bool) -> Vec<OutboxRow> {
    queued.retain(|mail| {
        mail.id != leader.id && is_free(mail, leader) && MailReason::of(mail).as_ref().is_some_and(&fits)
    });
    queued
}

fn rest_of_digest(
    conn: &mut Conn,
    tables: &Tables,
    mut held: Vec<SeatRow>,
    most: usize,
    leader: &OutboxRow,
) -> Result<Vec<OutboxRow>> {
    held.sort_by_key(|seat| Some(seat.id) != leader.seat_id);
    let mut by_table = Vec::new();
    for seat in held {
        let fits = |reason: &MailReason| reason.policy().may_hold && !is_overtaken(&seat, reason);
        let mut waiting = free_to_join(outbox::queued_for(conn, seat.id)?, leader, fits);
        // An earlier attempt may have arrived, and then a client hides this one with anything new in it.
        waiting.retain(|mail| leader.attempts == 0 || mail.leader_id == Some(leader.id));
        waiting.retain(|mail| !repeats_turn_mail(conn, tables, mail, &seat).unwrap_or(false));
        if !waiting.is_empty() || by_table.is_empty() {
            by_table.push(waiting);
        }
    }
    Ok(by_table.into_iter().take(most).flatten().collect())
}
