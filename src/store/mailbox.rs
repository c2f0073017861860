//! Where mail goes when there is no SMTP server.

use diesel::prelude::*;

use super::schema::mailbox;
use super::{Conn, MailId, Result};
use crate::engine::Time;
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

/// Deletes the mail that has these words in it. Sign-in links name nobody else, so they stay whatever the words are.
pub fn delete_mentions(conn: &mut Conn, words: &str) -> Result<()> {
    let pattern = format!("%{}%", words.replace('!', "!!").replace('%', "!%").replace('_', "!_"));
    let mentions = mailbox::text.like(&pattern).escape('!').or(mailbox::html.like(&pattern).escape('!'));
    execute!(conn, diesel::delete(mailbox::table.filter(mentions).filter(mailbox::text.not_like("%/sign-in/%"))))
}
