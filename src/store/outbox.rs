//! The queue of mail to send, and the record of what became of it.

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool};

use super::prepared::update;
use super::schema::{outbox, seats, tables};
use super::types::word_column;
use super::{AccountId, Conn, MailId, Payer, Result, SeasonId, SeatId};
use crate::engine::{Span, Time};
use crate::person::Address;

word_column! {
    /// Whether any mail has gone since the server refused this one.
    RefusalState {
        NoneSent = "none_sent",
        OthersSent = "others_sent",
    }
}

/// Queued while `due_at` is set. After that it was sent if `sent_at` is set, and failed if not.
#[derive(Clone, Debug, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = outbox, treat_none_as_null = true, treat_none_as_default_value = false)]
pub struct OutboxRow {
    pub id: MailId,
    /// What to write about, as the service's JSON.
    pub job: String,
    pub seat_id: Option<SeatId>,
    pub created_at: Time,
    pub due_at: Option<Time>,
    pub attempts: i32,
    /// Of the last attempt, as is the error.
    pub address: Option<Address>,
    pub error: Option<String>,
    pub sent_at: Option<Time>,
    /// It failed because its address takes no mail.
    pub bounced: bool,
    /// The mail in whose message it went at its last attempt, as part of a digest or an answer.
    pub leader_id: Option<MailId>,
    /// The lowest goes first.
    pub priority: i32,
    /// When it should go, by its reader's choice. Failed attempts do not move this.
    pub wanted_at: Time,
    /// Set on a leader that was sent or is being sent, for the daily limit.
    pub counted_at: Option<Time>,
    pub refusal: Option<RefusalState>,
    pub payer: Payer,
    /// It counts against its payer's hourly allowance.
    pub is_extra: bool,
    /// When it last led a message, whatever came of that.
    pub tried_at: Option<Time>,
}

/// What is known of a mail before it is queued.
pub struct NewMail {
    pub job: String,
    pub priority: i32,
    pub seat_id: Option<SeatId>,
    pub payer: Payer,
    pub is_extra: bool,
    pub due_at: Time,
}

impl OutboxRow {
    /// This row, with the outcome of the message that it went in.
    pub fn with_leader(self, leader: &OutboxRow) -> OutboxRow {
        let OutboxRow { due_at, address, error, sent_at, bounced, refusal, .. } = leader.clone();
        OutboxRow { due_at, address, error, sent_at, bounced, refusal, leader_id: Some(leader.id), ..self }
    }
}

pub fn queue(conn: &mut Conn, new: NewMail, now: Time) -> Result<MailId> {
    let NewMail { job, priority, seat_id, payer, is_extra, due_at } = new;
    let mail = OutboxRow {
        id: MailId::fresh(now),
        job,
        seat_id,
        created_at: now,
        due_at: Some(due_at),
        attempts: 0,
        address: None,
        error: None,
        sent_at: None,
        bounced: false,
        leader_id: None,
        priority,
        wanted_at: due_at,
        counted_at: None,
        refusal: None,
        payer,
        is_extra,
        tried_at: None,
    };
    execute!(conn, diesel::insert_into(outbox::table).values(&mail))?;
    Ok(mail.id)
}

pub fn find(conn: &mut Conn, id: MailId) -> Result<Option<OutboxRow>> {
    Ok(on!(conn, |c| outbox::table.find(id).first(c)).optional()?)
}

/// Urgent mail comes first. Then the payers take turns, and each one's mail goes by priority. A leader comes before the
/// rest of its batch.
pub fn next_due(
    conn: &mut Conn,
    now: Time,
    max_priority: i32,
    with_refused: bool,
    most: i64,
) -> Result<Vec<OutboxRow>> {
    let last_turn =
        sql::<BigInt>("coalesce((SELECT max(tried_at) FROM outbox AS own WHERE own.payer = outbox.payer), 0)");
    let is_free = outbox::refusal.is_null().or(outbox::refusal.eq(RefusalState::OthersSent));
    let query = outbox::table
        .filter(outbox::due_at.le(now))
        .filter(outbox::priority.le(max_priority))
        .filter(is_free.or(with_refused.into_sql::<Bool>()))
        .order((
            outbox::leader_id.is_not_null(),
            outbox::priority.gt(0),
            last_turn,
            outbox::priority,
            outbox::due_at,
            outbox::id,
        ));
    Ok(on!(conn, |c| query.limit(most).load(c))?)
}

/// Counts an attempt, and keeps other nodes off the mail until `until`. False if one has it already.
pub fn claim(conn: &mut Conn, mail: &OutboxRow, leader_id: Option<MailId>, now: Time, until: Time) -> Result<bool> {
    let (attempts, counted_at) = (mail.attempts + 1, leader_id.is_none().then_some(now));
    // With no `refusal`, nothing makes it due again while it is being sent.
    let claimed = OutboxRow {
        due_at: Some(until),
        attempts,
        leader_id,
        counted_at,
        tried_at: counted_at,
        refusal: None,
        ..mail.clone()
    };
    let unclaimed = outbox::id.eq(mail.id).and(outbox::due_at.eq(mail.due_at));
    Ok(on!(conn, |c| update(outbox::table, unclaimed, &claimed).execute(c))? == 1)
}

pub fn renew_claim(conn: &mut Conn, id: MailId, until: Time) -> Result<()> {
    let queued = outbox::table.find(id).filter(outbox::due_at.is_not_null());
    execute!(conn, diesel::update(queued).set(outbox::due_at.eq(until)))
}

/// Does nothing if another node has touched the mail since it was read.
pub fn reschedule(conn: &mut Conn, mail: &OutboxRow, due_at: Time) -> Result<()> {
    let untouched = outbox::table.find(mail.id).filter(outbox::due_at.eq(mail.due_at));
    execute!(conn, diesel::update(untouched).set(outbox::due_at.eq(due_at)))
}

/// As `reschedule`, where the reader has chosen that time.
pub fn hold(conn: &mut Conn, mail: &OutboxRow, until: Time) -> Result<()> {
    let untouched = outbox::table.find(mail.id).filter(outbox::due_at.eq(mail.due_at));
    execute!(conn, diesel::update(untouched).set((outbox::due_at.eq(until), outbox::wanted_at.eq(until))))
}

/// Makes all the untried mail about a season's tables due. The caller must hold their locks.
pub fn release_season(conn: &mut Conn, season: &SeasonId, now: Time) -> Result<()> {
    let own = seats::table.inner_join(tables::table).filter(tables::season_id.eq(season)).select(seats::id.nullable());
    let waiting = outbox::table.filter(outbox::seat_id.eq_any(own)).filter(outbox::attempts.eq(0));
    let due_now = (outbox::due_at.eq(now), outbox::wanted_at.eq(now));
    execute!(conn, diesel::update(waiting.filter(outbox::due_at.gt(now))).set(due_now))
}

/// After the clock has gone back: nothing is dated later than `now`. Mail that should wait is held anew.
pub fn bring_back_to(conn: &mut Conn, now: Time) -> Result<()> {
    use outbox::{counted_at, created_at, due_at, table, tried_at, wanted_at};

    execute!(conn, diesel::update(table.filter(due_at.gt(now))).set(due_at.eq(now)))?;
    execute!(conn, diesel::update(table.filter(wanted_at.gt(now))).set(wanted_at.eq(now)))?;
    execute!(conn, diesel::update(table.filter(created_at.gt(now))).set(created_at.eq(now)))?;
    execute!(conn, diesel::update(table.filter(tried_at.gt(now))).set(tried_at.eq(now)))?;
    execute!(conn, diesel::update(table.filter(counted_at.gt(now))).set(counted_at.eq(now)))
}

/// After downtime, which is given back to deadlines and so must not also make their mail late.
pub fn discount_wait(conn: &mut Conn, lost: Span, now: Time) -> Result<()> {
    use outbox::wanted_at;

    let waiting = || outbox::table.filter(outbox::due_at.is_not_null()).filter(wanted_at.lt(now));
    execute!(conn, diesel::update(waiting().filter(wanted_at.gt(now - lost))).set(wanted_at.eq(now)))?;
    execute!(conn, diesel::update(waiting()).set(wanted_at.eq(wanted_at + lost.millis())))
}

pub fn count_since(conn: &mut Conn, time: Time) -> Result<i64> {
    Ok(on!(conn, |c| outbox::table.filter(outbox::counted_at.gt(time)).count().get_result(c))?)
}

/// How many of the messages since `time` were charged to this payer.
pub fn count_for(conn: &mut Conn, payer: &Payer, time: Time) -> Result<i64> {
    let tried = outbox::table.filter(outbox::payer.eq(payer)).filter(outbox::tried_at.gt(time));
    Ok(on!(conn, |c| tried.filter(outbox::counted_at.is_not_null()).count().get_result(c))?)
}

pub fn count_extras(conn: &mut Conn, payer: &Payer, since: Time) -> Result<i64> {
    let extras = outbox::table.filter(outbox::is_extra).filter(outbox::payer.eq(payer));
    Ok(on!(conn, |c| extras.filter(outbox::created_at.gt(since)).count().get_result(c))?)
}

/// Those that were given up come first.
pub fn refused_since_last_sent(conn: &mut Conn, most: i64) -> Result<Vec<OutboxRow>> {
    let refused = outbox::table.filter(outbox::refusal.eq(RefusalState::NoneSent));
    Ok(on!(conn, |c| refused.order((outbox::due_at.is_not_null(), outbox::id.desc())).limit(most).load(c))?)
}

/// The seats of all the mail that `retry_refused` would change.
pub fn seats_of_refused(conn: &mut Conn) -> Result<Vec<Option<SeatId>>> {
    let refused = outbox::table.filter(outbox::refusal.eq(RefusalState::NoneSent));
    Ok(on!(conn, |c| refused.select(outbox::seat_id).distinct().load(c))?)
}

/// Records that a mail has gone since each refusal, and makes the refused mail that was kept due.
pub fn retry_refused(conn: &mut Conn, now: Time) -> Result<()> {
    let refused = || outbox::table.filter(outbox::refusal.eq(RefusalState::NoneSent));
    execute!(conn, diesel::update(refused().filter(outbox::due_at.gt(now))).set(outbox::due_at.eq(now)))?;
    execute!(conn, diesel::update(refused()).set(outbox::refusal.eq(RefusalState::OthersSent)))
}

/// Whether mail to some other address is waiting to be tried again, after the same error as this one.
pub fn waits_elsewhere_for(conn: &mut Conn, mail: &OutboxRow) -> Result<bool> {
    let waiting = outbox::table.filter(outbox::due_at.is_not_null()).filter(outbox::error.eq(&mail.error));
    let elsewhere = waiting.filter(outbox::address.ne(&mail.address));
    Ok(on!(conn, |c| diesel::select(diesel::dsl::exists(elsewhere)).get_result(c))?)
}

/// The other rows that went in this one's message.
pub fn batch_of(conn: &mut Conn, leader: &OutboxRow) -> Result<Vec<OutboxRow>> {
    let same_address = outbox::table.filter(outbox::address.eq(&leader.address));
    Ok(on!(conn, |c| same_address.filter(outbox::leader_id.eq(leader.id)).load(c))?)
}

/// The mail for a job that has been tried at this address.
pub fn tried(conn: &mut Conn, address: &Address, job: &str) -> Result<Option<OutboxRow>> {
    Ok(on!(conn, |c| outbox::table.filter(outbox::address.eq(address)).filter(outbox::job.eq(job)).first(c))
        .optional()?)
}

pub fn was_sent(conn: &mut Conn, address: &Address, job: &str) -> Result<bool> {
    let tried = outbox::table.filter(outbox::address.eq(address)).filter(outbox::job.eq(job));
    Ok(on!(conn, |c| diesel::select(diesel::dsl::exists(tried.filter(outbox::sent_at.is_not_null()))).get_result(c))?)
}

pub fn save(conn: &mut Conn, mail: &OutboxRow) -> Result<()> {
    execute!(conn, update(outbox::table, outbox::id.eq(mail.id), mail))
}

/// Drops a mail, unless it has gone out meanwhile.
pub fn cancel(conn: &mut Conn, id: MailId) -> Result<()> {
    execute!(conn, diesel::delete(outbox::table.find(id).filter(outbox::due_at.is_not_null())))
}

/// As `cancel`, for several at once.
pub fn cancel_all(conn: &mut Conn, ids: &[MailId]) -> Result<()> {
    execute!(conn, diesel::delete(outbox::table.filter(outbox::id.eq_any(ids)).filter(outbox::due_at.is_not_null())))
}

pub fn queued_for(conn: &mut Conn, seat: SeatId) -> Result<Vec<OutboxRow>> {
    let query = outbox::table.filter(outbox::seat_id.eq(seat)).filter(outbox::due_at.is_not_null());
    Ok(on!(conn, |c| query.order(outbox::id).load(c))?)
}

pub fn queued_for_account(conn: &mut Conn, account: AccountId) -> Result<Vec<OutboxRow>> {
    let held = seats::table.filter(seats::account_id.eq(account)).filter(seats::vacated.eq(false));
    let query = outbox::table.filter(outbox::seat_id.eq_any(held.select(seats::id.nullable())));
    Ok(on!(conn, |c| query.filter(outbox::due_at.is_not_null()).order(outbox::id).load(c))?)
}

/// The seat's queued mail for this job, if no attempt has read its news yet. The caller must hold the table's lock, so
/// that none can.
pub fn untried(conn: &mut Conn, seat: SeatId, job: &str) -> Result<Option<OutboxRow>> {
    let same = outbox::table.filter(outbox::seat_id.eq(seat)).filter(outbox::job.eq(job));
    let untried = same.filter(outbox::due_at.is_not_null()).filter(outbox::attempts.eq(0));
    Ok(on!(conn, |c| untried.first(c)).optional()?)
}

pub fn sent_for(conn: &mut Conn, seat: SeatId, since: Time) -> Result<Vec<OutboxRow>> {
    let query = outbox::table.filter(outbox::seat_id.eq(seat)).filter(outbox::sent_at.ge(since));
    Ok(on!(conn, |c| query.load(c))?)
}

/// The newest mail to this address that was sent or has failed.
pub fn finished(conn: &mut Conn, address: &Address, most: i64) -> Result<Vec<OutboxRow>> {
    let query = outbox::table.filter(outbox::address.eq(address)).filter(outbox::due_at.is_null());
    Ok(on!(conn, |c| query.order(outbox::id.desc()).limit(most).load(c))?)
}

/// Queued mail that has failed an attempt or was due before `time`, oldest first.
pub fn stuck(conn: &mut Conn, time: Time, most: i64) -> Result<Vec<OutboxRow>> {
    let held_up = outbox::error.is_not_null().nullable().or(outbox::due_at.lt(time));
    let query = outbox::table.filter(outbox::due_at.is_not_null()).filter(held_up);
    Ok(on!(conn, |c| query.order(outbox::id).limit(most).load(c))?)
}

/// Mail queued after `since` that was given up, oldest first.
pub fn given_up(conn: &mut Conn, since: Time) -> Result<Vec<OutboxRow>> {
    let query = outbox::table.filter(outbox::due_at.is_null()).filter(outbox::sent_at.is_null());
    Ok(on!(conn, |c| query.filter(outbox::created_at.gt(since)).order(outbox::id).load(c))?)
}

pub fn oldest(conn: &mut Conn) -> Result<Option<Time>> {
    Ok(on!(conn, |c| outbox::table.order(outbox::id).select(outbox::created_at).first(c)).optional()?)
}

/// Forgets mail that was sent before `time`. Failures stay.
pub fn prune(conn: &mut Conn, time: Time) -> Result<()> {
    execute!(conn, diesel::delete(outbox::table.filter(outbox::sent_at.lt(time))))
}
