//! The changes that only the operator makes: blocking, retrying mail, and purging.

use crate::engine::TableId;
use crate::person::Address;
use crate::service::table::talk::cancel_whispers_by;
use crate::service::table::{change_each_seat, deadlines, notify};
use crate::service::tx::Tx;
use crate::service::users::mail_settings;
use crate::service::{Error, MailId, Result};
use crate::store::suppressions::{self, Suppression};
use crate::store::{accounts, admin, outbox, seats, tables};

/// An address that is unblocked gets a turn mail from every table that waits for it.
pub fn set_blocked(tx: &mut Tx, address: &Address, blocked: bool) -> Result<()> {
    let account = accounts::lock_by_address(tx.conn, address)?;
    suppressions::set(tx.conn, address, Suppression::Blocked, blocked)?;
    match account {
        Some(account) if blocked => change_each_seat(tx, account.id, &mut cancel_whispers_by),
        Some(account) => change_each_seat(tx, account.id, &mut notify::requeue_turn_mail),
        None => Ok(()),
    }
}

/// The mails must all have been for this `address`.
pub fn retry_mail(tx: &mut Tx, address: Option<&Address>, ids: &[MailId]) -> Result<()> {
    let account = address.map_or(Ok(None), |address| accounts::lock_by_address(tx.conn, address))?;
    for id in ids {
        admin::requeue(tx.conn, *id, tx.now)?;
    }
    if let Some(address) = address {
        admin::clear_bounces(tx.conn, address)?;
    }
    let Some(account) = account else { return Ok(()) };
    change_each_seat(tx, account.id, &mut |table, seat| match notify::queued_turn_mail(table, seat)? {
        Some(mail) if ids.contains(&mail.id) => deadlines::extend_for_mail(table, seat, table.now - mail.wanted_at),
        _ => Ok(()),
    })?;
    // This comes last, since the turn mail that it queues takes the place of any that was just queued again.
    mail_settings::resume(tx, account)
}

pub fn purge_table(tx: &mut Tx, id: &TableId) -> Result<()> {
    tables::lock(tx.conn, id)?.ok_or(Error::NotFound)?;
    for (seat, _) in seats::at_table(tx.conn, id)? {
        outbox::delete_for_seat(tx.conn, seat.id)?;
    }
    Ok(tables::purge(tx.conn, id, tx.now)?)
}
