//! A player's name, language and time zone.

use crate::person::tidy_name;
use crate::present::{Language, Zone};
use crate::refusal;
use crate::service::{Account, Error, Result, Service};
use crate::store::{Generation, accounts};

/// As typed, not yet checked.
pub struct Profile {
    pub name: String,
    pub zone: String,
}

impl Service {
    pub(in crate::service) fn amend_account(
        &self,
        player: &Account,
        change: impl FnOnce(&mut Account) + Send,
    ) -> Result<()> {
        self.write(|conn| {
            let mut account = accounts::lock(conn, player.id)?.ok_or(Error::NotOwner)?;
            change(&mut account);
            Ok(accounts::save(conn, &account)?)
        })
    }

    /// The name is offered at new tables. Those already joined keep the one given there.
    pub fn set_profile(&self, player: &Account, profile: &Profile) -> Result<()> {
        let name = tidy_name(&profile.name)?;
        let zone = Zone::named(profile.zone.trim()).ok_or_else(|| refusal!("unknown-zone"))?;
        self.amend_account(player, |account| (account.name, account.zone) = (name, zone.name().to_owned()))
    }

    /// Also undoes any choice made for one of their seats.
    pub fn choose_language(&self, player: &Account, language: Language) -> Result<()> {
        self.amend_account(player, |account| account.chosen_language = Some(language.code().to_owned()))?;
        self.write(|conn| {
            self.amend_each_seat(conn, player.id, |sitting, seat| {
                sitting.seat_row(seat).language = None;
                Ok(())
            })
        })
    }

    pub fn replace_feed(&self, player: &Account) -> Result<()> {
        self.amend_account(player, |account| account.generation = Generation::fresh())
    }
}
