//! People with an address.

use diesel::prelude::*;

use super::schema::{accounts, entrants};
use super::suppressions::{self, Suppression};
use super::types::word_column;
use super::{AccountId, Conn, Generation, Result, SeasonId, Set};
use crate::engine::Time;
use crate::person::Address;

word_column! {
    /// When a player wants mail about their tables.
    Delivery {
        Instant = "instant",
        Digest = "digest",
        Never = "none",
    }
}

#[derive(Clone, Debug, PartialEq, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = accounts, treat_none_as_null = true, treat_none_as_default_value = false)]
pub struct AccountRow {
    pub id: AccountId,
    pub address: Address,
    pub name: String,
    /// Of the feed's link.
    pub generation: Generation,
    pub chosen_language: Option<String>,
    /// What their first browser asked for, for mail until they choose. It is empty until then.
    pub browser_language: String,
    /// An IANA time zone.
    pub zone: String,
    pub delivery: Delivery,
    pub digest_hour: i32,
    pub quiet_from: Option<i32>,
    pub quiet_until: Option<i32>,
    /// Why mail to this address is paused, while it is.
    pub bounce: Option<String>,
    pub vacation_until: Option<Time>,
    pub vacation_year: i32,
    /// Taken in `vacation_year`.
    pub vacation_days: i32,
    pub created_at: Time,
    /// Whether a reply that went well, and reveals nothing, is answered.
    pub confirmations: bool,
    /// Whether anyone may see their player's page.
    pub public_page: bool,
    /// The last one other than `Never`, to go back to.
    pub last_delivery: Delivery,
    /// It repeats the suppression of their address.
    pub blocked: bool,
    /// They are shown neither the names nor the words of these people.
    pub muted: Set<AccountId>,
}

pub fn find(conn: &mut Conn, id: AccountId) -> Result<Option<AccountRow>> {
    Ok(on!(conn, |c| accounts::table.find(id).get_result(c)).optional()?)
}

/// As `find`, and no other transaction can change the account until this one ends.
pub fn lock(conn: &mut Conn, id: AccountId) -> Result<Option<AccountRow>> {
    match conn {
        Conn::Sqlite(..) => find(conn, id),
        Conn::Postgres(c) => Ok(accounts::table.find(id).for_no_key_update().first(&mut **c).optional()?),
    }
}

/// Keeps an account from being deleted until this transaction ends, as a foreign key would. False if it is gone.
pub fn keep(conn: &mut Conn, id: AccountId) -> Result<bool> {
    let query = accounts::table.find(id).select(accounts::id);
    let found: Option<AccountId> = match conn {
        Conn::Sqlite(c) => query.first(c).optional()?,
        Conn::Postgres(c) => query.for_key_share().first(&mut **c).optional()?,
    };
    Ok(found.is_some())
}

/// Waits for whoever is giving this account a place just now, and lets nobody else begin.
pub fn lock_for_deletion(conn: &mut Conn, id: AccountId) -> Result<()> {
    if let Conn::Postgres(c) = conn {
        accounts::table.find(id).select(accounts::id).for_update().load::<AccountId>(&mut **c)?;
    }
    Ok(())
}

pub fn by_address(conn: &mut Conn, address: &Address) -> Result<Option<AccountRow>> {
    Ok(on!(conn, |c| accounts::table.filter(accounts::address.eq(address)).first(c)).optional()?)
}

/// Those in a season whose player's page is public.
pub fn public_in(conn: &mut Conn, season: &SeasonId) -> Result<Vec<AccountId>> {
    let entered = entrants::table.inner_join(accounts::table).filter(entrants::season_id.eq(season));
    Ok(on!(conn, |c| entered.filter(accounts::public_page).select(accounts::id).load(c))?)
}

pub fn blocked(conn: &mut Conn) -> Result<Vec<AccountId>> {
    Ok(on!(conn, |c| accounts::table.filter(accounts::blocked).select(accounts::id).load(c))?)
}

/// As `by_address` and `lock` together.
pub fn lock_by_address(conn: &mut Conn, address: &Address) -> Result<Option<AccountRow>> {
    let Some(found) = by_address(conn, address)? else { return Ok(None) };
    lock(conn, found.id)
}

/// The account at this address, made now if there is none.
pub fn find_or_create(conn: &mut Conn, address: &Address, name: &str, language: &str, now: Time) -> Result<AccountRow> {
    // An insert would wait for whoever has locked the account, and the caller may hold a table that they need.
    if let Some(account) = by_address(conn, address)? {
        return Ok(account);
    }
    let new = AccountRow {
        id: AccountId::fresh(now),
        address: address.clone(),
        name: name.to_owned(),
        generation: Generation::fresh(),
        chosen_language: None,
        browser_language: language.to_owned(),
        zone: "UTC".to_owned(),
        delivery: Delivery::Instant,
        digest_hour: 8,
        quiet_from: None,
        quiet_until: None,
        bounce: None,
        vacation_until: None,
        vacation_year: 0,
        vacation_days: 0,
        created_at: now,
        confirmations: true,
        public_page: false,
        last_delivery: Delivery::Instant,
        blocked: suppressions::on_address(conn, address)?.contains(&Suppression::Blocked),
        muted: Set::default(),
    };
    execute!(conn, diesel::insert_into(accounts::table).values(&new).on_conflict(accounts::address).do_nothing())?;
    Ok(on!(conn, |c| accounts::table.filter(accounts::address.eq(address)).first(c))?)
}

/// Writes back an account that was read with `lock`.
pub fn save(conn: &mut Conn, account: &AccountRow) -> Result<()> {
    execute!(conn, diesel::update(accounts::table.find(account.id)).set(account))
}

/// Takes their sessions, their talk and the record of the seats that they handed on with it.
pub fn delete(conn: &mut Conn, id: AccountId) -> Result<()> {
    execute!(conn, diesel::delete(accounts::table.find(id)))
}
