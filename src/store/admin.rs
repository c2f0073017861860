//! What the operator asks of the database as a whole.

use diesel::dsl::min;
use diesel::prelude::*;

use super::outbox::RefusalState;
use super::schema::{accounts, inbox, outbox, suppressions};
use super::suppressions::Suppression;
use super::{AccountId, Conn, MailId, Result};
use crate::engine::Time;
use crate::person::Address;

/// The outbox at one moment.
pub struct Backlog {
    /// Including mail that is held for later, such as digests.
    pub queued: i64,
    /// Mail that should have gone by now: it is due, or an attempt has failed.
    pub waiting: i64,
    /// Since when the oldest of those has waited.
    pub waiting_since: Option<Time>,
}

pub fn backlog(conn: &mut Conn, now: Time) -> Result<Backlog> {
    let queued = outbox::table.filter(outbox::due_at.is_not_null());
    let due = outbox::table.filter(outbox::due_at.le(now)).filter(outbox::error.is_null());
    let retried = queued.filter(outbox::error.is_not_null());
    let counts: [i64; 2] = [on!(conn, |c| due.count().get_result(c))?, on!(conn, |c| retried.count().get_result(c))?];
    let oldest: [Option<Time>; 2] = [
        on!(conn, |c| due.select(min(outbox::due_at)).get_result(c))?,
        on!(conn, |c| retried.select(min(outbox::created_at)).get_result(c))?,
    ];
    Ok(Backlog {
        queued: on!(conn, |c| queued.count().get_result(c))?,
        waiting: counts.into_iter().sum(),
        waiting_since: oldest.into_iter().flatten().min(),
    })
}

/// Puts a failed mail back in the queue, as if it had never been tried.
pub fn requeue(conn: &mut Conn, id: MailId, now: Time) -> Result<()> {
    let failed = outbox::table.find(id).filter(outbox::due_at.is_null()).filter(outbox::sent_at.is_null());
    let untried = (outbox::attempts.eq(0), outbox::refusal.eq(None::<RefusalState>));
    execute!(conn, diesel::update(failed).set((outbox::due_at.eq(now), untried)))
}

/// An address with no account is paused by the record of its bounces.
pub fn clear_bounces(conn: &mut Conn, address: &Address) -> Result<()> {
    let bounced = outbox::table.filter(outbox::address.eq(address)).filter(outbox::bounced);
    execute!(conn, diesel::update(bounced).set(outbox::bounced.eq(false)))
}

pub fn blocked(conn: &mut Conn) -> Result<Vec<Address>> {
    let query = suppressions::table
        .filter(suppressions::kind.eq(Suppression::Blocked))
        .order(suppressions::address)
        .select(suppressions::address);
    Ok(on!(conn, |c| query.load(c))?)
}

/// When a mail last went, and when a reply was last taken.
pub fn last_traffic(conn: &mut Conn) -> Result<(Option<Time>, Option<Time>)> {
    let sent =
        outbox::table.filter(outbox::sent_at.is_not_null()).order(outbox::sent_at.desc()).select(outbox::sent_at);
    let taken = inbox::table.order(inbox::received_at.desc()).select(inbox::received_at);
    Ok((on!(conn, |c| sent.first(c)).optional()?.flatten(), on!(conn, |c| taken.first(c)).optional()?))
}

/// Each account's id, name and address.
pub fn people(conn: &mut Conn) -> Result<Vec<(AccountId, String, Address)>> {
    let all = accounts::table.order(accounts::address).select((accounts::id, accounts::name, accounts::address));
    Ok(on!(conn, |c| all.load(c))?)
}
