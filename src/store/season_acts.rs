//! What a season's organiser and the operator have done to it.

use diesel::prelude::*;

use super::schema::season_acts;
use super::{AccountId, ActId, Conn, EntrantId, Result, SeasonId};
use crate::engine::{TableId, Time};
use crate::present::Role;
use crate::season::{ActKind, Grounds};

#[derive(Queryable, Insertable)]
#[diesel(table_name = season_acts, treat_none_as_default_value = false)]
pub struct ActRow {
    pub id: ActId,
    pub season_id: SeasonId,
    pub done_at: Time,
    pub kind: ActKind,
    pub role: Role,
    /// It is the organiser who acted, or whom the operator named. It may outlive their account.
    pub account_id: Option<AccountId>,
    /// It is the player to whom it was done.
    pub entrant_id: Option<EntrantId>,
    pub table_id: Option<TableId>,
    pub grounds: Option<Grounds>,
}

pub fn insert(conn: &mut Conn, row: &ActRow) -> Result<()> {
    execute!(conn, diesel::insert_into(season_acts::table).values(row))
}

/// The newest comes first.
pub fn of_season(conn: &mut Conn, season: &SeasonId) -> Result<Vec<ActRow>> {
    let own = season_acts::table.filter(season_acts::season_id.eq(season));
    Ok(on!(conn, |c| own.order(season_acts::id.desc()).load(c))?)
}
