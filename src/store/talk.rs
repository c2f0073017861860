//! Table talk and whispers. Outside the log, so that they can be erased.

use diesel::prelude::*;

use super::schema::{accounts, talk};
use super::{AccountId, Conn, Result, SeatId};
use crate::engine::{TableId, Time};

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = talk, treat_none_as_default_value = false)]
pub struct RemarkRow {
    pub table_id: TableId,
    /// Counts others' whispers too, so it is never shown.
    pub number: i32,
    pub speaker_id: SeatId,
    /// Set for a whisper.
    pub listener_id: Option<SeatId>,
    pub account_id: Option<AccountId>,
    pub text: String,
    pub said_at: Time,
}

pub fn last_number(conn: &mut Conn, table: &TableId) -> Result<i32> {
    let query = talk::table.filter(talk::table_id.eq(table)).order(talk::number.desc()).select(talk::number);
    Ok(on!(conn, |c| query.first(c)).optional()?.unwrap_or(0))
}

pub fn insert(conn: &mut Conn, remark: &RemarkRow) -> Result<()> {
    execute!(conn, diesel::insert_into(talk::table).values(remark))
}

/// Whose remarks a listener has muted.
#[derive(Default)]
pub struct Muted<'a> {
    pub seats: &'a [SeatId],
    pub accounts: &'a [AccountId],
}

/// The last `most` remarks that this seat made or could hear, but for those of the blocked and the `muted`, oldest first.
/// The newest `skip` are left out.
pub fn heard_by(
    conn: &mut Conn,
    table: &TableId,
    seat: SeatId,
    muted: Muted,
    (skip, most): (i64, i64),
) -> Result<Vec<RemarkRow>> {
    let heard = talk::listener_id.is_null().or(talk::listener_id.eq(seat)).or(talk::speaker_id.eq(seat));
    let blocked = accounts::table.filter(accounts::blocked).select(accounts::id.nullable());
    let said = talk::table
        .filter(talk::table_id.eq(table))
        .filter(talk::account_id.is_null().or(talk::account_id.ne_all(blocked)));
    let query = said.filter(heard).order(talk::number.desc()).limit(most).offset(skip);
    // Diesel prepares a query with a list anew each time.
    let mut remarks: Vec<RemarkRow> = if muted.seats.is_empty() && muted.accounts.is_empty() {
        on!(conn, |c| query.load(c))?
    } else {
        let is_unmuted = talk::account_id.is_null().or(talk::account_id.assume_not_null().ne_all(muted.accounts));
        on!(conn, |c| query.filter(talk::speaker_id.ne_all(muted.seats)).filter(is_unmuted).load(c))?
    };
    remarks.reverse();
    Ok(remarks)
}

/// How often `speaker` has whispered to `listener` since last hearing from them.
pub fn unanswered(conn: &mut Conn, table: &TableId, speaker: SeatId, listener: SeatId) -> Result<i64> {
    let by = |seat: SeatId| talk::table.filter(talk::table_id.eq(table)).filter(talk::speaker_id.eq(seat));
    let answers = by(listener).filter(talk::listener_id.is_null().or(talk::listener_id.eq(speaker)));
    let last: Option<i32> = on!(conn, |c| answers.select(diesel::dsl::max(talk::number)).get_result(c))?;
    let whispers = by(speaker).filter(talk::listener_id.eq(listener)).filter(talk::number.gt(last.unwrap_or(0)));
    Ok(on!(conn, |c| whispers.count().get_result(c))?)
}

pub fn by_account(conn: &mut Conn, account: AccountId) -> Result<Vec<RemarkRow>> {
    Ok(on!(conn, |c| talk::table.filter(talk::account_id.eq(account)).order(talk::said_at).load(c))?)
}

pub fn delete_by(conn: &mut Conn, table: &TableId, account: AccountId) -> Result<()> {
    execute!(conn, diesel::delete(talk::table.filter(talk::table_id.eq(table)).filter(talk::account_id.eq(account))))
}

/// Gives an account what was said from a seat before it had one.
pub fn claim(conn: &mut Conn, table: &TableId, seat: SeatId, account: AccountId) -> Result<()> {
    let said = talk::table.filter(talk::table_id.eq(table)).filter(talk::speaker_id.eq(seat));
    execute!(conn, diesel::update(said.filter(talk::account_id.is_null())).set(talk::account_id.eq(account)))
}
