//! Who caused an event such as a pause, or who hid the words of a join or a move. The log's format has no room for it.

use diesel::prelude::*;

use super::schema::event_agents;
use super::{AccountId, Conn, Result};
use crate::engine::{Seat, TableId};
use crate::present::Role;

#[derive(Queryable, Insertable)]
#[diesel(table_name = event_agents, treat_none_as_default_value = false)]
pub struct EventAgentRow {
    pub table_id: TableId,
    pub event: i32,
    pub role: Role,
    /// It may outlive its account.
    pub account_id: Option<AccountId>,
    /// It is set where they acted by a seat's link.
    pub seat: Option<Seat>,
}

pub fn set(conn: &mut Conn, row: &EventAgentRow) -> Result<()> {
    execute!(conn, diesel::delete(event_agents::table.find((&row.table_id, row.event))))?;
    execute!(conn, diesel::insert_into(event_agents::table).values(row))
}

pub fn at_table(conn: &mut Conn, table: &TableId) -> Result<Vec<EventAgentRow>> {
    Ok(on!(conn, |c| event_agents::table.filter(event_agents::table_id.eq(table)).load(c))?)
}
