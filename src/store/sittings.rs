//! Who sat where in a season, and beside that an index of what the table's log gives them.

use diesel::prelude::*;

use super::schema::{entrants, sittings, tables};
use super::{AccountId, Conn, EntrantId, Result, SeasonId};
use crate::engine::{Seat, TableId};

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

/// The points of each finished game.
pub fn points(conn: &mut Conn, season: &SeasonId) -> Result<Vec<(EntrantId, i32)>> {
    let scored = sittings::table.filter(sittings::season_id.eq(season)).filter(sittings::points.is_not_null());
    Ok(on!(conn, |c| scored.select((sittings::entrant_id, sittings::points.assume_not_null())).load(c))?)
}

/// Those who sat at these tables, in order of seat.
pub fn at_tables(conn: &mut Conn, ids: &[&TableId]) -> Result<Vec<SittingRow>> {
    let mut rows: Vec<SittingRow> = on!(conn, |c| sittings::table.filter(sittings::table_id.eq_any(ids)).load(c))?;
    rows.sort_by_key(|row| (row.seat, row.since));
    Ok(rows)
}

/// Who has a seat that the bot keeps at a table in play.
pub fn absent(conn: &mut Conn, season: &SeasonId) -> Result<Vec<EntrantId>> {
    let given_up =
        sittings::table.inner_join(tables::table).filter(sittings::season_id.eq(season).and(sittings::given_up));
    let running = given_up.filter(tables::stage.eq(super::tables::Status::Playing));
    Ok(on!(conn, |c| running.select(sittings::entrant_id).distinct().load(c))?)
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
    let columns = (sittings::table_id, entrants::account_id, entrants::id, sittings::place.assume_not_null());
    Ok(on!(conn, |c| rated.order((tables::waiting_since, tables::id, sittings::seat)).select(columns).load(c))?)
}
