//! Who sat where in a season, and beside that an index of what the table's log gives them.

use diesel::prelude::*;

use super::schema::{accounts, entrants, seats, sittings, tables};
use super::tables::Status;
use super::{AccountId, Conn, EntrantId, Result, SeasonId};
use crate::engine::{Clock, Seat, TableId, Time};

#[derive(Clone, PartialEq, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = sittings, primary_key(table_id, seat, since), treat_none_as_null = true, treat_none_as_default_value = false)]
pub struct SittingRow {
    pub table_id: TableId,
    pub seat: Seat,
    /// The event that handed them the seat, or 0.
    pub since: i32,
    pub season_id: SeasonId,
    pub entrant_id: EntrantId,
    /// The rest is the index. Set while the bot or a later player holds the seat.
    pub given_up: bool,
    pub place: Option<i32>,
    pub points: Option<i32>,
    pub answers: i32,
    pub waited_millis: i64,
    pub timeouts: i32,
    /// It is the game's own score, which breaks ties.
    pub score: i32,
    /// It counts the deadlines missed since their last move.
    pub missed: i32,
    /// It is up to date only once the table has ended.
    pub has_moved: bool,
}

impl SittingRow {
    pub fn new(table_id: TableId, seat: Seat, since: u32, season_id: SeasonId, entrant_id: EntrantId) -> SittingRow {
        SittingRow {
            table_id,
            seat,
            since: since.cast_signed(),
            season_id,
            entrant_id,
            given_up: false,
            place: None,
            points: None,
            answers: 0,
            waited_millis: 0,
            timeouts: 0,
            score: 0,
            missed: 0,
            has_moved: false,
        }
    }
}

pub fn insert(conn: &mut Conn, row: &SittingRow) -> Result<()> {
    execute!(conn, diesel::insert_into(sittings::table).values(row))
}

/// The caller must hold the table's lock.
pub fn save(conn: &mut Conn, row: &SittingRow) -> Result<()> {
    execute!(conn, diesel::update(sittings::table.find((&row.table_id, row.seat, row.since))).set(row))
}

pub fn at_table(conn: &mut Conn, table: &TableId) -> Result<Vec<SittingRow>> {
    let query = sittings::table.filter(sittings::table_id.eq(table)).order((sittings::seat, sittings::since));
    Ok(on!(conn, |c| query.load(c))?)
}

pub fn of_entrant(conn: &mut Conn, entrant: EntrantId) -> Result<Vec<SittingRow>> {
    let mut rows: Vec<SittingRow> = on!(conn, |c| sittings::table.filter(sittings::entrant_id.eq(entrant)).load(c))?;
    rows.sort_by(|one, other| one.table_id.cmp(&other.table_id));
    Ok(rows)
}

#[derive(Queryable)]
pub struct ScoreRow {
    pub table_id: TableId,
    pub entrant_id: EntrantId,
    pub place: i32,
    pub points: i32,
    pub score: i32,
}

/// The results of the finished games, with those of one table together.
pub fn scores(conn: &mut Conn, season: &SeasonId) -> Result<Vec<ScoreRow>> {
    let scored = sittings::table.filter(sittings::season_id.eq(season)).filter(sittings::points.is_not_null());
    let result = (sittings::place.assume_not_null(), sittings::points.assume_not_null());
    let columns = (sittings::table_id, sittings::entrant_id, result.0, result.1, sittings::score);
    let mut rows: Vec<ScoreRow> = on!(conn, |c| scored.select(columns).load(c))?;
    rows.sort_by(|one, other| one.table_id.cmp(&other.table_id));
    Ok(rows)
}

pub fn of_season(conn: &mut Conn, season: &SeasonId) -> Result<Vec<SittingRow>> {
    Ok(on!(conn, |c| sittings::table.filter(sittings::season_id.eq(season)).load(c))?)
}

/// Those who sat at these tables, in order of seat.
pub fn at_tables(conn: &mut Conn, ids: &[&TableId]) -> Result<Vec<SittingRow>> {
    let mut rows: Vec<SittingRow> = on!(conn, |c| sittings::table.filter(sittings::table_id.eq_any(ids)).load(c))?;
    rows.sort_by_key(|row| (row.seat, row.since));
    Ok(rows)
}

/// Whether any table at which an entrant has sat is still in play.
pub fn is_playing(conn: &mut Conn, entrant: EntrantId) -> Result<bool> {
    let own = sittings::table.inner_join(tables::table).filter(sittings::entrant_id.eq(entrant));
    Ok(on!(conn, |c| diesel::select(diesel::dsl::exists(own.filter(tables::stage.eq(Status::Playing)))).get_result(c))?)
}

/// A sitting at a table in play, with how its seat stands.
#[derive(Queryable)]
pub struct RunningSeat {
    pub entrant_id: EntrantId,
    pub given_up: bool,
    pub missed: i32,
    pub vacated: bool,
    pub awaited: bool,
    pub muted: bool,
    pub clock: Clock,
    pub nudged_at: Option<Time>,
    pub account_id: Option<AccountId>,
    pub vacation_until: Option<Time>,
    pub paused_at: Option<Time>,
    pub waiting_since: Option<Time>,
}

pub fn running(conn: &mut Conn, season: &SeasonId) -> Result<Vec<RunningSeat>> {
    let is_its_seat = seats::table_id.eq(sittings::table_id).and(seats::number.eq(sittings::seat));
    let joined = sittings::table.inner_join(tables::table).inner_join(seats::table.on(is_its_seat));
    let joined = joined.left_join(accounts::table.on(seats::account_id.eq(accounts::id.nullable())));
    let running = joined.filter(sittings::season_id.eq(season)).filter(tables::stage.eq(Status::Playing));
    let columns = (
        sittings::entrant_id,
        sittings::given_up,
        sittings::missed,
        seats::vacated,
        seats::awaited,
        seats::muted,
        seats::clock,
        seats::nudged_at,
        seats::account_id,
        accounts::vacation_until.nullable(),
        tables::paused_at,
        tables::waiting_since,
    );
    Ok(on!(conn, |c| running.select(columns).load(c))?)
}

#[derive(Queryable)]
pub struct PlaceRow {
    pub table_id: TableId,
    pub account_id: Option<AccountId>,
    pub entrant_id: EntrantId,
    pub place: i32,
}

/// The places of those who began a finished table of this game, in the order in which the tables ended.
pub fn places(conn: &mut Conn, game: &str) -> Result<Vec<PlaceRow>> {
    let joined = sittings::table.inner_join(tables::table).inner_join(entrants::table);
    let rated = joined.filter(tables::game.eq(game).and(sittings::since.eq(0)).and(sittings::place.is_not_null()));
    let rated = rated.filter(diesel::dsl::not(entrants::excused.and(sittings::given_up)));
    let columns = (sittings::table_id, entrants::account_id, entrants::id, sittings::place.assume_not_null());
    Ok(on!(conn, |c| rated.order((tables::waiting_since, tables::id, sittings::seat)).select(columns).load(c))?)
}
