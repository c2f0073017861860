//! A person with an address, as the use cases and the edges see them.

use std::fmt;
use std::str::FromStr;

use chrono::Datelike;

use super::error::{Error, Result};
use crate::engine::{Refusal, Time};
use crate::person::Address;
use crate::present::{Language, Zone};
use crate::refusal;
use crate::store::accounts::{self, AccountRow, Delivery};
use crate::store::suppressions::{self, Suppression};
use crate::store::{AccountId, Conn, Generation, SeasonId, Set, entrants, seats};

pub const VACATION_DAYS_A_YEAR: i32 = 45;

#[derive(Clone)]
pub struct Account {
    pub id: AccountId,
    pub address: Address,
    pub name: String,
    /// An IANA time zone.
    pub zone: String,
    pub chosen_language: Option<Language>,
    /// Their choice, or else what their first browser asked for.
    pub mail_language: Language,
    pub mail: MailPreferences,
    /// Whether a reply that went well, and reveals nothing, is answered.
    pub wants_confirmations: bool,
    /// Why mail to this address is paused, while it is.
    pub bounce: Option<String>,
    pub created_at: Time,
    pub is_blocked: bool,
    pub(super) muted: Set<AccountId>,
    pub(super) vacation_until: Option<Time>,
    pub(super) feed_generation: Generation,
    /// A year, and the days taken in it.
    vacation_taken: (i32, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MailPreferences {
    pub delivery: Delivery,
    pub digest_hour: Hour,
    /// From the first hour until the second.
    pub quiet: Option<(Hour, Hour)>,
}

impl From<AccountRow> for Account {
    fn from(row: AccountRow) -> Account {
        let chosen_language = row.chosen_language.as_deref().and_then(Language::from_tag);
        let quiet = row.quiet_from.map(Hour).zip(row.quiet_until.map(Hour));
        Account {
            id: row.id,
            address: row.address,
            name: row.name,
            zone: row.zone,
            chosen_language,
            mail_language: chosen_language.or_else(|| Language::from_tag(&row.browser_language)).unwrap_or_default(),
            mail: MailPreferences { delivery: row.delivery, digest_hour: Hour(row.digest_hour), quiet },
            wants_confirmations: row.confirmations,
            bounce: row.bounce,
            created_at: row.created_at,
            is_blocked: row.blocked,
            muted: row.muted,
            vacation_until: row.vacation_until,
            feed_generation: row.generation,
            vacation_taken: (row.vacation_year, row.vacation_days),
        }
    }
}

impl Account {
    pub fn time_zone(&self) -> Zone {
        Zone::named(&self.zone).unwrap_or(Zone::UTC)
    }

    pub fn count_muted(&self) -> usize {
        self.muted.members().len()
    }

    pub fn takes_mail(&self) -> bool {
        self.bounce.is_none() && self.mail.delivery != Delivery::Never
    }

    pub fn away_until(&self, now: Time) -> Option<Time> {
        self.vacation_until.filter(|until| *until > now)
    }

    pub fn vacation_days_left(&self, now: Time) -> i32 {
        let (year, days) = self.vacation_taken;
        VACATION_DAYS_A_YEAR - if year == now.utc().year() { days } else { 0 }
    }
}

/// A full hour in the player's own time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hour(pub(super) i32);

impl Hour {
    pub fn all() -> impl Iterator<Item = Hour> {
        (0..24).map(Hour)
    }
}

impl fmt::Display for Hour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:00", self.0)
    }
}

impl FromStr for Hour {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Hour, Refusal> {
        Hour::all().find(|hour| hour.to_string() == text).ok_or_else(|| refusal!("delivery-bad-choice"))
    }
}

pub fn find(conn: &mut Conn, id: AccountId) -> Result<Option<Account>> {
    Ok(accounts::find(conn, id)?.map(Account::from))
}

/// The row of a signed-in player, who may have deleted it meanwhile.
pub fn lock(conn: &mut Conn, player: &Account) -> Result<AccountRow> {
    accounts::lock(conn, player.id)?.ok_or(Error::NotOwner)
}

/// The account at an address that the operator has given. Its language is unknown until its player signs in.
pub fn find_or_create(conn: &mut Conn, address: &Address, name: &str, now: Time) -> Result<Account> {
    Ok(accounts::find_or_create(conn, address, name, "", now)?.into())
}

/// The name that a player goes by. An account that still has the word from its address goes by the last name typed.
pub fn usual_name(conn: &mut Conn, player: &Account) -> Result<String> {
    if player.name != player.address.suggested_name() {
        return Ok(player.name.clone());
    }
    Ok(seats::newest_name(conn, player.id)?.unwrap_or_else(|| player.name.clone()))
}

/// The name that someone has on a season's roster, or else their usual one. It is empty once they are gone.
pub fn name_in_season(conn: &mut Conn, id: AccountId, season: Option<&SeasonId>) -> Result<String> {
    let mut entered = entrants::of_account(conn, id)?.into_iter();
    match entered.find(|entrant| Some(&entrant.season_id) == season && entrant.membership.is_listed()) {
        Some(entrant) => Ok(entrant.name),
        None => find(conn, id)?.map_or(Ok(String::new()), |player| usual_name(conn, &player)),
    }
}

pub fn is_blocked(conn: &mut Conn, address: &Address) -> Result<bool> {
    Ok(suppressions::on_address(conn, address)?.contains(&Suppression::Blocked))
}

pub fn require_unblocked(conn: &mut Conn, address: &Address) -> Result<()> {
    if is_blocked(conn, address)? { Err(refusal!("address-blocked").into()) } else { Ok(()) }
}
