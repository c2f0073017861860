//! The tables that a season has yet to open.

use diesel::prelude::*;

use super::schema::planned_tables;
use super::set::Set;
use super::{Conn, EntrantId, Result, SeasonId};
use crate::engine::TableId;

#[derive(Queryable, Insertable)]
#[diesel(table_name = planned_tables, treat_none_as_default_value = false)]
pub struct PlannedTable {
    pub season_id: SeasonId,
    pub table_id: TableId,
    /// They are in order of seat.
    pub entrants: Set<EntrantId>,
    pub secret: Vec<u8>,
}

pub fn insert(conn: &mut Conn, tables: &[PlannedTable]) -> Result<()> {
    execute!(conn, diesel::insert_into(planned_tables::table).values(tables))
}

/// Removes the first few, and gives them. The caller must hold the season's lock.
pub fn take(conn: &mut Conn, season: &SeasonId, most: i64) -> Result<Vec<PlannedTable>> {
    let planned = || planned_tables::table.filter(planned_tables::season_id.eq(season));
    let taken: Vec<PlannedTable> = on!(conn, |c| planned().order(planned_tables::table_id).limit(most).load(c))?;
    if let Some(last) = taken.last() {
        execute!(conn, diesel::delete(planned().filter(planned_tables::table_id.le(&last.table_id))))?;
    }
    Ok(taken)
}
