//! Who sits where, and what each seat keeps outside the log.

use diesel::prelude::*;

use super::accounts::AccountRow;
use super::prepared::update;
use super::schema::{accounts, events, seats, tables};
use super::set::Set;
use super::tables::Status;
use super::votes::Votes;
use super::{AccountId, Conn, Generation, MailId, Result, SeatId};
use crate::engine::{BotKind, Clock, DecisionId, Seat, TableId, Time};

#[derive(Clone, Debug, PartialEq, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = seats, treat_none_as_null = true, treat_none_as_default_value = false)]
pub struct SeatRow {
    pub id: SeatId,
    #[diesel(skip_update)]
    pub table_id: TableId,
    pub number: Seat,
    /// Empty once its player has been erased.
    pub name: String,
    pub account_id: Option<AccountId>,
    pub generation: Generation,
    /// Nobody holds a link to it: it is a bot's own, or its player has left for good.
    pub vacated: bool,
    /// Which bot plays it, when one does.
    pub bot: BotKind,
    /// Chosen on the seat's page, for this seat alone.
    pub language: Option<String>,
    pub awaited: bool,
    /// The last decision that a turn mail was queued for.
    pub mailed_decision: Option<DecisionId>,
    /// The last event, and the last line of talk, that a mail has told of.
    pub mailed_event: i32,
    pub mailed_talk: i32,
    /// Why its last mail failed for good.
    pub mail_error: Option<String>,
    /// The event that put the question which `clock` is timing.
    pub clock_event: i32,
    pub clock: Clock,
    pub nudged_at: Option<Time>,
    pub votes: Votes,
    /// Standing orders, as the game's own JSON.
    pub orders: Option<String>,
    pub notes: String,
    /// The orders as the player's last plan left them.
    pub last_plan: Option<String>,
    /// The `Opportunity` that its player has been told of, or 0.
    pub opportunity: i32,
    /// Its player wants no mail about this table.
    pub muted: bool,
    /// The seats that its player has muted, where either of the two has no account to keep that.
    pub ignored: Set<SeatId>,
    /// The question that was open when its player made a plan. No order answers it.
    pub decides_in_person: Option<DecisionId>,
    /// The one answer whose held move a yes may still play.
    pub held_answer: Option<MailId>,
}

impl SeatRow {
    pub fn new(table_id: TableId, number: Seat, name: String, now: Time) -> SeatRow {
        SeatRow {
            id: SeatId::fresh(now),
            table_id,
            number,
            name,
            account_id: None,
            generation: Generation::fresh(),
            vacated: false,
            bot: BotKind::default(),
            language: None,
            awaited: false,
            mailed_decision: None,
            mailed_event: 0,
            mailed_talk: 0,
            mail_error: None,
            clock_event: 0,
            clock: Clock::Stopped,
            nudged_at: None,
            votes: Votes::default(),
            orders: None,
            notes: String::new(),
            last_plan: None,
            opportunity: 0,
            muted: false,
            ignored: Set::default(),
            decides_in_person: None,
            held_answer: None,
        }
    }
}

pub fn insert(conn: &mut Conn, row: &SeatRow) -> Result<()> {
    execute!(conn, diesel::insert_into(seats::table).values(row))
}

/// The caller must hold the table's lock.
pub fn save(conn: &mut Conn, row: &SeatRow) -> Result<()> {
    execute!(conn, update(seats::table, seats::id.eq(row.id), row))
}

/// As `save`. A move changes only the seat's turn, and writing just that spares both of its indexes.
pub fn save_changes(conn: &mut Conn, stored: &SeatRow, row: &SeatRow) -> Result<()> {
    let SeatRow { awaited, clock_event, clock, .. } = *row;
    let mailed_decision = row.mailed_decision.clone();
    if *row != (SeatRow { awaited, mailed_decision, clock_event, clock, ..stored.clone() }) {
        return save(conn, row);
    }
    let turn = (
        seats::awaited.eq(awaited),
        seats::mailed_decision.eq(&row.mailed_decision),
        seats::clock_event.eq(clock_event),
        seats::clock.eq(clock),
    );
    execute!(conn, update(seats::table, seats::id.eq(row.id), turn))
}

pub fn delete(conn: &mut Conn, id: SeatId) -> Result<()> {
    execute!(conn, diesel::delete(seats::table.find(id)))
}

pub fn find(conn: &mut Conn, id: SeatId) -> Result<Option<SeatRow>> {
    Ok(on!(conn, |c| seats::table.find(id).get_result(c)).optional()?)
}

/// As `find`, under its table's lock. The log is not read, so it may be damaged.
pub fn lock(conn: &mut Conn, id: SeatId) -> Result<Option<SeatRow>> {
    let Some(key) = key(conn, id)? else { return Ok(None) };
    super::tables::lock(conn, &key.table_id)?;
    find(conn, id)
}

/// What a seat's link is checked against.
#[derive(Queryable)]
pub struct SeatKey {
    pub id: SeatId,
    pub table_id: TableId,
    pub generation: Generation,
}

pub fn key(conn: &mut Conn, id: SeatId) -> Result<Option<SeatKey>> {
    let query = seats::table.find(id).select((seats::id, seats::table_id, seats::generation));
    Ok(on!(conn, |c| query.get_result(c)).optional()?)
}

/// In order of seat, each with its player's account.
pub fn at_table(conn: &mut Conn, table: &TableId) -> Result<Vec<(SeatRow, Option<AccountRow>)>> {
    let query = seats::table.left_join(accounts::table).filter(seats::table_id.eq(table));
    let mut rows: Vec<(SeatRow, Option<AccountRow>)> = on!(conn, |c| query.load(c))?;
    // Cheaper here than by the sorter that SQLite would set up.
    rows.sort_by_key(|(row, _)| row.number);
    Ok(rows)
}

/// Newest first, each with its table's stage.
pub fn of_account(conn: &mut Conn, account: AccountId) -> Result<Vec<(SeatRow, Status)>> {
    let query = seats::table.inner_join(tables::table).filter(seats::account_id.eq(account)).order(seats::id.desc());
    Ok(on!(conn, |c| query.select((seats::all_columns, tables::stage)).load(c))?)
}

/// A seat in a list of its player's tables.
#[derive(Queryable)]
pub struct HeldSeat {
    pub id: SeatId,
    pub stage: Status,
    /// Its player is awaited, or could move the game on.
    pub can_move_on: bool,
    pub clock: Clock,
    /// No other person has a seat there.
    pub solo: bool,
}

/// The seats that an account has not left, newest first.
pub fn held_by(conn: &mut Conn, account: AccountId) -> Result<Vec<HeldSeat>> {
    let held =
        seats::table.inner_join(tables::table).filter(seats::account_id.eq(account).and(seats::vacated.eq(false)));
    let columns = (seats::id, tables::stage, seats::awaited.or(seats::opportunity.gt(0)), seats::clock, tables::solo);
    Ok(on!(conn, |c| held.order(seats::id.desc()).select(columns).load(c))?)
}

/// Up to `most` of an account's seats.
pub fn some_of_account(conn: &mut Conn, account: AccountId, most: i64) -> Result<Vec<(TableId, SeatId)>> {
    let query = seats::table.filter(seats::account_id.eq(account)).limit(most).select((seats::table_id, seats::id));
    Ok(on!(conn, |c| query.load(c))?)
}

/// The caller must hold the lock of each of the account's tables.
pub fn rename(conn: &mut Conn, account: AccountId, name: &str) -> Result<()> {
    execute!(conn, diesel::update(seats::table.filter(seats::account_id.eq(account))).set(seats::name.eq(name)))
}

/// The seats that are awaited at any of these tables.
pub fn awaited(conn: &mut Conn, ids: &[&TableId]) -> Result<Vec<(TableId, Seat)>> {
    let query = seats::table.filter(seats::table_id.eq_any(ids)).filter(seats::awaited);
    Ok(on!(conn, |c| query.select((seats::table_id, seats::number)).load(c))?)
}

/// Each seat that an account kept to the end of its game: its id and number, the game, and the last event's public part.
pub fn finished(conn: &mut Conn, account: AccountId) -> Result<Vec<(SeatId, Seat, String, String)>> {
    let is_last = events::table_id.eq(seats::table_id).and(events::number.eq(tables::last_event));
    let ended = seats::table.inner_join(tables::table).inner_join(events::table.on(is_last));
    let kept = seats::account_id.eq(account).and(seats::vacated.eq(false)).and(tables::stage.eq(Status::Finished));
    Ok(on!(conn, |c| ended.filter(kept).select((seats::id, seats::number, tables::game, events::public)).load(c))?)
}

/// From the account's newest seat at this game that has one.
pub fn last_plan(conn: &mut Conn, account: AccountId, game: &str) -> Result<Option<String>> {
    let held = seats::table.inner_join(tables::table).filter(seats::account_id.eq(account).and(tables::game.eq(game)));
    let query = held.filter(seats::last_plan.is_not_null()).order(seats::id.desc()).select(seats::last_plan);
    Ok(on!(conn, |c| query.first::<Option<String>>(c)).optional()?.flatten())
}

/// The name that the account's player took at their newest table outside a season.
pub fn newest_name(conn: &mut Conn, account: AccountId) -> Result<Option<String>> {
    let held =
        seats::table.inner_join(tables::table).filter(seats::account_id.eq(account).and(tables::season_id.is_null()));
    Ok(on!(conn, |c| held.order(seats::id.desc()).select(seats::name).first(c)).optional()?)
}

/// Whether the account has seen a table of this game through to its end.
pub fn has_finished(conn: &mut Conn, account: AccountId, game: &str) -> Result<bool> {
    let held = seats::table.inner_join(tables::table).filter(seats::account_id.eq(account).and(tables::game.eq(game)));
    let finished = held.filter(tables::stage.eq(Status::Finished).and(seats::vacated.eq(false)));
    Ok(on!(conn, |c| diesel::select(diesel::dsl::exists(finished)).get_result(c))?)
}
