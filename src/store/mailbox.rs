//! Where mail goes when there is no SMTP server.

use diesel::prelude::*;

use super::schema::{mailbox, outbox, seats};
use super::{Conn, MailId, Payer, Result, SeasonId};
use crate::engine::{TableId, Time};
use crate::person::Address;

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = mailbox)]
pub struct MailboxRow {
    pub id: MailId,
    pub address: Address,
    pub subject: String,
    pub text: String,
    pub html: String,
    pub sent_at: Time,
}

/// The same mail delivered twice is kept once.
pub fn insert(conn: &mut Conn, mail: &MailboxRow) -> Result<()> {
    execute!(conn, diesel::insert_into(mailbox::table).values(mail).on_conflict_do_nothing())
}

/// Newest first.
pub fn page(conn: &mut Conn, skip: i64, most: i64) -> Result<Vec<MailboxRow>> {
    let query = mailbox::table.order((mailbox::sent_at.desc(), mailbox::id.desc())).limit(most).offset(skip);
    Ok(on!(conn, |c| query.load(c))?)
}

pub fn find(conn: &mut Conn, id: MailId) -> Result<Option<MailboxRow>> {
    Ok(on!(conn, |c| mailbox::table.find(id).first(c)).optional()?)
}

pub fn delete_for_address(conn: &mut Conn, address: &Address) -> Result<()> {
    execute!(conn, diesel::delete(mailbox::table.filter(mailbox::address.eq(address))))
}

pub fn prune(conn: &mut Conn, time: Time) -> Result<()> {
    execute!(conn, diesel::delete(mailbox::table.filter(mailbox::sent_at.lt(time))))
}

pub fn delete(conn: &mut Conn, ids: &[MailId]) -> Result<()> {
    execute!(conn, diesel::delete(mailbox::table.filter(mailbox::id.eq_any(ids))))
}

/// What some mail has to do with a person.
pub enum About<'a> {
    Table(&'a TableId),
    Season(&'a SeasonId),
    CausedBy(&'a Payer),
}

/// Deletes the mail about something that has this name in it.
pub fn delete_mentions(conn: &mut Conn, about: About, name: &str) -> Result<()> {
    // Where mail has really been sent, this spares a search of the outbox.
    if name.is_empty() || page(conn, 0, 1)?.is_empty() {
        return Ok(());
    }
    let sent = outbox::table.select(outbox::id);
    let ids: Vec<MailId> = match about {
        About::Table(id) => {
            let there = seats::table.filter(seats::table_id.eq(id)).select(seats::id.nullable());
            on!(conn, |c| sent.filter(outbox::seat_id.eq_any(there)).load(c))?
        }
        About::Season(id) => on!(conn, |c| sent.filter(outbox::job.like(format!("%{id}%"))).load(c))?,
        About::CausedBy(payer) => on!(conn, |c| sent.filter(outbox::payer.eq(payer)).load(c))?,
    };
    let mut named = Vec::new();
    for id in ids {
        let mentions = |mail: &MailboxRow| mail.text.contains(name) || mail.html.contains(name);
        named.extend(find(conn, id)?.filter(mentions).map(|mail| mail.id));
    }
    delete(conn, &named)
}
