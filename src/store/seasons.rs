//! Seasons, outside their tables' logs.

use diesel::dsl::{exists, not};
use diesel::prelude::*;

use super::accounts::AccountRow;
use super::schema::{entrants, invitations, seasons, tables};
use super::tables::Status;
use super::types::word_column;
use super::{AccountId, Conn, Generation, Result, SeasonId};
use crate::engine::{Secret, Span, TableId, Time};
use crate::season::Format;

word_column! {
    /// What is still to be done at a season's tables.
    Pending {
        /// Who sits where has yet to be drawn.
        Seating = "seating",
        Opening = "opening",
        /// Each is to take on the season's pause, or its end, and its organiser.
        Updating = "updating",
        Closing = "closing",
    }
}

#[derive(Clone, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = seasons, treat_none_as_null = true, treat_none_as_default_value = false)]
pub struct SeasonRow {
    pub id: SeasonId,
    pub name: String,
    pub game: String,
    /// As event 1 of each table has them.
    pub options: String,
    pub deadline_millis: Option<i64>,
    pub seats: i32,
    pub games_each: i32,
    pub organiser_id: Option<AccountId>,
    /// Abandoned only where it was cancelled before its start.
    pub stage: Status,
    pub paused_until: Option<Time>,
    pub join_generation: Generation,
    pub next_id: Option<SeasonId>,
    pub created_at: Time,
    pub pending: Option<Pending>,
    /// The last table, in order of id, that has been updated or closed.
    pub swept_to: Option<TableId>,
    pub format: Format,
    /// The seating and every table's secret follow from it. A season that is older than such secrets has none.
    pub secret: Option<Vec<u8>>,
    /// An organiser who plays has closed it, so bots finish its tables.
    pub closed: bool,
}

impl SeasonRow {
    pub fn secret(&self) -> Option<Secret> {
        Some(Secret::new(self.secret.as_deref()?.try_into().ok()?))
    }
}

/// What a season's page needs of each of its tables.
#[derive(Clone, Queryable)]
pub struct SeasonTableRow {
    pub id: TableId,
    pub stage: Status,
    pub waiting_since: Option<Time>,
}

pub fn insert(conn: &mut Conn, row: &SeasonRow) -> Result<()> {
    execute!(conn, diesel::insert_into(seasons::table).values(row))
}

pub fn find(conn: &mut Conn, id: &SeasonId) -> Result<Option<SeasonRow>> {
    Ok(on!(conn, |c| seasons::table.find(id).get_result(c)).optional()?)
}

/// As `find`, and no other transaction can change the season or its roster until this one ends.
pub fn lock(conn: &mut Conn, id: &SeasonId) -> Result<Option<SeasonRow>> {
    match conn {
        Conn::Sqlite(..) => find(conn, id),
        Conn::Postgres(c) => Ok(seasons::table.find(id).for_no_key_update().first(&mut **c).optional()?),
    }
}

/// Writes back a row that was read with `lock`.
pub fn save(conn: &mut Conn, row: &SeasonRow) -> Result<()> {
    execute!(conn, diesel::update(seasons::table.find(&row.id)).set(row))
}

/// Those that an account organises or is on the roster of, newest first.
pub fn of_account(conn: &mut Conn, account: AccountId) -> Result<Vec<SeasonRow>> {
    let entered = entrants::table.filter(entrants::account_id.eq(account)).select(entrants::season_id);
    let query = seasons::table.filter(seasons::id.eq_any(entered).or(seasons::organiser_id.eq(account)));
    Ok(on!(conn, |c| query.order((seasons::created_at.desc(), seasons::id)).load(c))?)
}

/// In order of id, which is the order of locking.
pub fn tables_of(conn: &mut Conn, id: &SeasonId) -> Result<Vec<SeasonTableRow>> {
    let query =
        tables::table.filter(tables::season_id.eq(id)).select((tables::id, tables::stage, tables::waiting_since));
    let mut rows: Vec<SeasonTableRow> = on!(conn, |c| query.load(c))?;
    rows.sort_by(|one, other| one.id.cmp(&other.id));
    Ok(rows)
}

/// The next few in order of id.
pub fn tables_after(conn: &mut Conn, id: &SeasonId, last: Option<&TableId>, most: i64) -> Result<Vec<TableId>> {
    let own = tables::table.filter(tables::season_id.eq(id)).filter(tables::id.gt(last.map_or("", TableId::as_str)));
    Ok(on!(conn, |c| own.order(tables::id).limit(most).select(tables::id).load(c))?)
}

pub fn has_running_table(conn: &mut Conn, id: &SeasonId) -> Result<bool> {
    let running = tables::table.filter(tables::season_id.eq(id)).filter(tables::stage.eq(Status::Playing));
    Ok(on!(conn, |c| diesel::select(exists(running)).get_result(c))?)
}

pub fn with_pending(conn: &mut Conn) -> Result<Vec<SeasonId>> {
    Ok(on!(conn, |c| seasons::table.filter(seasons::pending.is_not_null()).select(seasons::id).load(c))?)
}

/// Those that an account organises, has entered or is invited to, in the order of locking: the oldest first.
pub fn concerning(conn: &mut Conn, account: &AccountRow) -> Result<Vec<SeasonId>> {
    let entered = entrants::table.filter(entrants::account_id.eq(account.id)).select(entrants::season_id);
    let invited = invitations::table.filter(invitations::address.eq(&account.address)).select(invitations::season_id);
    let is_own = seasons::id.eq_any(entered).or(seasons::organiser_id.eq(account.id));
    let query = seasons::table.filter(is_own.or(seasons::id.nullable().eq_any(invited)));
    Ok(on!(conn, |c| query.order((seasons::created_at, seasons::id)).select(seasons::id).load(c))?)
}

/// The tables of every season.
pub fn all_tables(conn: &mut Conn) -> Result<Vec<TableId>> {
    Ok(on!(conn, |c| tables::table.filter(tables::season_id.is_not_null()).select(tables::id).load(c))?)
}

/// Those in play whose last table has ended.
pub fn played_out(conn: &mut Conn) -> Result<Vec<SeasonId>> {
    let own = tables::table.filter(tables::season_id.eq(seasons::id.nullable()));
    let running = own.filter(tables::stage.eq(Status::Playing)).select(tables::id);
    let query = seasons::table.filter(seasons::stage.eq(Status::Playing)).filter(not(exists(running)));
    Ok(on!(conn, |c| query.filter(seasons::pending.is_null()).select(seasons::id).load(c))?)
}

pub fn with_pause_run_out(conn: &mut Conn, now: Time) -> Result<Vec<SeasonId>> {
    let running = seasons::table.filter(seasons::stage.eq(Status::Playing));
    Ok(on!(conn, |c| running.filter(seasons::paused_until.le(now)).select(seasons::id).load(c))?)
}

/// Moves the end of each pause that still ran at `time`.
pub fn shift_pauses(conn: &mut Conn, time: Time, by: Span) -> Result<()> {
    let paused = seasons::table.filter(seasons::paused_until.gt(time));
    execute!(conn, diesel::update(paused).set(seasons::paused_until.eq(seasons::paused_until + by.millis())))
}
