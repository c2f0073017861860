//! Mail that failed for good: showing it to those concerned, and reports of it that come back later.

use super::retry::{SendOutcome, row_after};
use crate::engine::{Span, Time};
use crate::person::Address;
use crate::service::error::ignore_unreadable;
use crate::service::mail_queue::MailJob;
use crate::service::reply_token::{self, Scope};
use crate::service::table::{change_each_seat, change_table, notify};
use crate::service::tx::Tx;
use crate::service::{MailReason, Result, Service};
use crate::store::accounts::{self, AccountRow};
use crate::store::invitations::{self, Place};
use crate::store::outbox::{self, OutboxRow};
use crate::store::seats::{self, SeatRow};
use crate::store::{Conn, InvitationId, SeatId, inbox, locks};

/// Our provider's limit is on a day's mail, so sooner would be no use.
const AFTER_SENDING_LIMIT: Span = Span::hours(2);

/// What a report returned of the mail that it is about.
pub struct Returned<'a> {
    pub message_id: &'a str,
    pub reply_token: &'a str,
    pub recipient: &'a str,
}

/// Takes another server's word on a mail. With no `outcome`, it is still trying. False unless the mail is ours.
pub fn record_bounce(service: &Service, returned: &Returned, outcome: Option<SendOutcome>) -> Result<bool> {
    service.write(|tx| {
        let named = service.links.mail_id(returned.message_id);
        let row = match named {
            Some(id) => outbox::find(tx.conn, id)?,
            None => by_reply_token(service, tx.conn, returned)?,
        };
        if named.is_none() && row.is_none() {
            return Ok(false);
        }
        let Some(row) = row.filter(|row| row.sent_at.is_some()) else { return Ok(true) };
        let Some(outcome) = outcome else { return Ok(true) };
        let mut after = row_after(&row, &outcome, tx.now);
        after.due_at = after.due_at.map(|_| tx.now + AFTER_SENDING_LIMIT);
        // Its reader can write such a report too, so it stops a clock only once mail to someone else has met the same.
        let is_our_trouble = outbox::waits_elsewhere_for(tx.conn, &after)?;
        let batch = outbox::batch_of(tx.conn, &row)?;
        lock_for(tx.conn, &after, &Vec::from_iter(batch.iter().chain([&row]).filter_map(|mail| mail.seat_id)))?;
        // A Message-ID that is not ours names no row, so only this tells a report that has come before.
        let fingerprint =
            service.signer.derive("bounce", &[returned.message_id.as_bytes(), returned.reply_token.as_bytes()]);
        if named.is_none() && !inbox::record(tx.conn, fingerprint, tx.now)? {
            return Ok(true);
        }
        if after.due_at.is_none() {
            record_failure(tx, &after)?;
        }
        for mut mail in batch.into_iter().map(|member| member.with_leader(&after)).chain([after.clone()]) {
            if mail.due_at.is_some() && !is_our_trouble {
                mail.job = without_clock(&mail);
            }
            outbox::save(tx.conn, &mail)?;
        }
        Ok(true)
    })
}

fn without_clock(mail: &OutboxRow) -> String {
    match MailReason::of(mail) {
        Some(MailReason::Turn { decision }) => MailJob::Seat(MailReason::Repeat { decision }).to_json(),
        _ => mail.job.clone(),
    }
}

/// The latest mail to that seat and address, and of those one for the token's own decision.
fn by_reply_token(service: &Service, conn: &mut Conn, returned: &Returned) -> Result<Option<OutboxRow>> {
    let Some((seat, scope)) = reply_token::verify(conn, &service.signer, returned.reply_token)? else {
        return Ok(None);
    };
    let mut sent = outbox::sent_for(conn, seat.id, Time::from_millis(0))?;
    // The player may have changed their address since.
    let is_recipient = |address: &Address| address.as_str().to_lowercase() == returned.recipient;
    sent.retain(|row| row.leader_id.is_none() && row.address.as_ref().is_some_and(is_recipient));
    let asks = |row: &OutboxRow| MailReason::of(row).and_then(|reason| reason.decision().cloned()).map(Scope::Decision);
    Ok(sent.into_iter().max_by_key(|row| (asks(row).as_ref() == Some(&scope), row.sent_at)))
}

/// Takes every lock that recording a mail's outcome needs, in the order that all writers keep: the account that a bounce
/// pauses, and then the tables, which guard their seats' mail.
pub fn lock_for(conn: &mut Conn, mail: &OutboxRow, seats: &[SeatId]) -> Result<()> {
    let bounced = mail.address.as_ref().filter(|_| mail.bounced);
    if let Some(account) = bounced.map_or(Ok(None), |address| accounts::lock_by_address(conn, address))? {
        return Ok(locks::tables_of_account(conn, &account, seats)?);
    }
    let invitation = match MailJob::of(mail) {
        Ok(MailJob::Invitation { id }) => invitations::find(conn, id)?,
        _ => None,
    };
    let table = invitation.and_then(|invitation| match invitation.place {
        Place::Table { id, .. } => Some(id),
        Place::Season { .. } => None,
    });
    Ok(locks::table_and_seats(conn, table, seats)?)
}

pub fn record_failure(tx: &mut Tx, mail: &OutboxRow) -> Result<()> {
    let Some(address) = &mail.address else { return Ok(()) };
    let Some(cause) = &mail.error else { return Ok(()) };
    tracing::warn!(mail = mail.id.0, bounced = mail.bounced, "a mail failed for good");
    if mail.bounced {
        pause_address(tx, address, cause)?;
    }
    if let MailJob::Invitation { id } = MailJob::of(mail)? {
        tell_inviter(tx, id)?;
        invitations::set_mail_error(tx.conn, id, Some(cause))?;
    }
    show_on_seat(tx.conn, mail)
}

/// An inviter at a table is mailed through their seat. An organiser sees the failure on their page.
fn tell_inviter(tx: &mut Tx, id: InvitationId) -> Result<()> {
    let Some(invitation) = invitations::find(tx.conn, id)? else { return Ok(()) };
    let Place::Table { id: table, .. } = &invitation.place else { return Ok(()) };
    let told = change_table(tx, table, &mut |table| match invitation.inviter_id.and_then(|id| table.seat_of(id)) {
        Some(seat) => notify::tell(table, seat, MailReason::Undelivered { invitation: id }),
        None => Ok(()),
    });
    ignore_unreadable(told).map(drop)
}

pub fn show_on_seat(conn: &mut Conn, mail: &OutboxRow) -> Result<()> {
    if let Some(row) = mail.seat_id.map_or(Ok(None), |id| seats::lock(conn, id))? {
        seats::save(conn, &SeatRow { mail_error: mail.error.clone(), ..row })?;
    }
    Ok(())
}

/// Stops all mail to an account, and tells the hosts of its tables.
fn pause_address(tx: &mut Tx, address: &Address, cause: &str) -> Result<()> {
    let Some(account) = accounts::lock_by_address(tx.conn, address)?.filter(|account| account.bounce.is_none()) else {
        return Ok(());
    };
    accounts::save(tx.conn, &AccountRow { bounce: Some(cause.to_owned()), ..account })?;
    change_each_seat(tx, account.id, &mut |table, seat| match table.host_seat().filter(|host| *host != seat) {
        Some(host) => notify::tell(table, host, MailReason::Unreachable {}),
        None => Ok(()),
    })
}
