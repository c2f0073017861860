//! A season's roster.

use diesel::prelude::*;

use super::schema::entrants;
use super::types::word_column;
use super::{AccountId, Conn, EntrantId, Generation, Result, SeasonId};

word_column! {
    Membership {
        Joined = "joined",
        /// Plays this season, and is not carried into the next.
        Leaving = "leaving",
        /// Took themselves off the roster before the start.
        Left = "left",
        /// Was taken off the roster before the start.
        Removed = "removed",
        /// Had seats, and has lost them for good.
        Dropped = "dropped",
    }
}

impl Membership {
    pub fn plays(self) -> bool {
        matches!(self, Membership::Joined | Membership::Leaving)
    }

    /// Whether they have a line in the standings.
    pub fn is_listed(self) -> bool {
        self.plays() || self == Membership::Dropped
    }
}

#[derive(Clone, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = entrants, treat_none_as_null = true, treat_none_as_default_value = false)]
pub struct EntrantRow {
    pub id: EntrantId,
    pub season_id: SeasonId,
    /// Empty once its player has been erased.
    pub name: String,
    pub membership: Membership,
    /// Outlives the account, so that others' ratings do not change with it.
    pub account_id: Option<AccountId>,
    /// The player whose running games they took over.
    pub replaces: Option<EntrantId>,
    /// The order of the roster.
    pub number: i32,
    /// The generation of their own link.
    pub generation: Generation,
    /// It goes into the season's dice.
    pub shout: String,
    /// They have asked the organiser to replace them.
    pub asks_out: bool,
    /// They were replaced through no fault of their own, so the games that they lost by it are not rated.
    pub excused: bool,
    /// They were carried over from a season that they did not really play.
    pub was_absent: bool,
}

pub fn insert(conn: &mut Conn, row: &EntrantRow) -> Result<()> {
    execute!(conn, diesel::insert_into(entrants::table).values(row))
}

/// The caller must hold the season's lock.
pub fn save(conn: &mut Conn, row: &EntrantRow) -> Result<()> {
    execute!(conn, diesel::update(entrants::table.find(row.id)).set(row))
}

/// The caller must hold the season's lock, and the entrant must never have had a seat.
pub fn delete(conn: &mut Conn, id: EntrantId) -> Result<()> {
    execute!(conn, diesel::delete(entrants::table.find(id)))
}

pub fn find(conn: &mut Conn, id: EntrantId) -> Result<Option<EntrantRow>> {
    Ok(on!(conn, |c| entrants::table.find(id).get_result(c)).optional()?)
}

pub fn of_season(conn: &mut Conn, season: &SeasonId) -> Result<Vec<EntrantRow>> {
    Ok(on!(conn, |c| entrants::table.filter(entrants::season_id.eq(season)).order(entrants::number).load(c))?)
}

pub fn of_account(conn: &mut Conn, account: AccountId) -> Result<Vec<EntrantRow>> {
    Ok(on!(conn, |c| entrants::table.filter(entrants::account_id.eq(account)).load(c))?)
}

/// Does nothing to a line that has an account, since that is renamed under its season's lock.
pub fn erase_guests_name(conn: &mut Conn, id: EntrantId) -> Result<()> {
    let guest = entrants::table.find(id).filter(entrants::account_id.is_null());
    execute!(conn, diesel::update(guest).set(entrants::name.eq("")))
}
