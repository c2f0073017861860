//! Locking several tables at once. They are always taken in order of id, which rules out a deadlock. SQLite has one writer,
//! and needs none of this.

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::Text;

use super::accounts::AccountRow;
use super::schema::{invitations, seats, tables};
use super::{Conn, Result, SeasonId, SeatId};
use crate::engine::TableId;

pub fn tables(conn: &mut Conn, ids: &[TableId]) -> Result<()> {
    let Conn::Postgres(c) = conn else { return Ok(()) };
    if !ids.is_empty() {
        let in_order = tables::table.filter(tables::id.eq_any(ids)).order(sql::<Text>(r#"id COLLATE "C""#));
        in_order.select(tables::id).for_no_key_update().load::<TableId>(&mut **c)?;
    }
    Ok(())
}

/// A seat's mail is changed only under the lock of its table.
pub fn tables_of_seats(conn: &mut Conn, ids: impl IntoIterator<Item = SeatId>) -> Result<()> {
    let found = of_seats(conn, ids.into_iter().collect())?;
    tables(conn, &found)
}

/// Every table at which an account has a seat or an invitation, or that it hosts, and those of some `other_seats`.
pub fn tables_of_account(conn: &mut Conn, account: &AccountRow, other_seats: &[SeatId]) -> Result<()> {
    let Conn::Postgres(c) = conn else { return Ok(()) };
    let seated = seats::table.filter(seats::account_id.eq(account.id)).select(seats::table_id);
    let invited = invitations::address.eq(&account.address).or(invitations::inviter_id.eq(account.id));
    let invited = invitations::table.filter(invited).filter(invitations::table_id.is_not_null());
    let invited = invited.select(invitations::table_id.assume_not_null());
    let hosted = tables::table.filter(tables::host_id.eq(account.id)).select(tables::id);
    let mut found: Vec<TableId> = seated.union(invited).union(hosted).load(&mut **c)?;
    found.extend(of_seats(conn, other_seats.to_vec())?);
    tables(conn, &found)
}

pub fn tables_of_season(conn: &mut Conn, season: &SeasonId) -> Result<()> {
    let Conn::Postgres(c) = conn else { return Ok(()) };
    let found: Vec<TableId> = tables::table.filter(tables::season_id.eq(season)).select(tables::id).load(&mut **c)?;
    tables(conn, &found)
}

/// As `tables_of_seats`, with one more table.
pub fn table_and_seats(conn: &mut Conn, table: Option<TableId>, ids: &[SeatId]) -> Result<()> {
    let mut found = of_seats(conn, ids.to_vec())?;
    found.extend(table);
    tables(conn, &found)
}

fn of_seats(conn: &mut Conn, ids: Vec<SeatId>) -> Result<Vec<TableId>> {
    match conn {
        Conn::Postgres(c) if !ids.is_empty() => {
            Ok(seats::table.filter(seats::id.eq_any(ids)).select(seats::table_id).load(&mut **c)?)
        }
        _ => Ok(Vec::new()),
    }
}
