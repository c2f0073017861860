//! Those who held a seat before its present player. They know its cards, and its older events are told under their names.

use diesel::prelude::*;

use super::schema::former_players;
use super::{AccountId, Conn, FormerPlayerId, Result};
use crate::engine::{Seat, TableId};

#[derive(Queryable, Insertable)]
#[diesel(table_name = former_players, treat_none_as_default_value = false)]
pub struct FormerPlayerRow {
    pub id: FormerPlayerId,
    pub table_id: TableId,
    pub seat: Seat,
    /// The event that handed the seat on.
    pub until_event: i32,
    pub name: String,
    pub account_id: Option<AccountId>,
}

pub fn insert(conn: &mut Conn, row: &FormerPlayerRow) -> Result<()> {
    execute!(conn, diesel::insert_into(former_players::table).values(row))
}

pub fn at_table(conn: &mut Conn, table: &TableId) -> Result<Vec<FormerPlayerRow>> {
    Ok(on!(conn, |c| former_players::table.filter(former_players::table_id.eq(table)).load(c))?)
}

pub fn rename(conn: &mut Conn, account: AccountId, name: &str) -> Result<()> {
    let own = former_players::table.filter(former_players::account_id.eq(account));
    execute!(conn, diesel::update(own).set(former_players::name.eq(name)))
}

pub fn of_account(conn: &mut Conn, account: AccountId) -> Result<Vec<FormerPlayerRow>> {
    Ok(on!(conn, |c| former_players::table.filter(former_players::account_id.eq(account)).load(c))?)
}
