//! A player's name, language and time zone.

use super::mail_settings::save_mail_change;
use crate::person::tidy_name;
use crate::present::{Language, Zone};
use crate::refusal;
use crate::service::seasons::upkeep::rename_player;
use crate::service::table::change_each_seat;
use crate::service::tx::Tx;
use crate::service::{Account, Result, Service, account};
use crate::store::accounts::{self, AccountRow};
use crate::store::{former_players, invitations, locks, seats};

pub fn set_profile(tx: &mut Tx, before: AccountRow, name: &str, zone: &str) -> Result<()> {
    let name = tidy_name(name)?;
    let zone = Zone::named(zone.trim()).ok_or_else(|| refusal!("unknown-zone"))?;
    if name != account::usual_name(tx.conn, &before.clone().into())? {
        rename_everywhere(tx, &before, &name)?;
    }
    save_mail_change(tx, before.clone(), AccountRow { name, zone: zone.name().to_owned(), ..before })
}

pub fn rename(tx: &mut Tx, account: AccountRow, typed: &str) -> Result<()> {
    let name = tidy_name(typed)?;
    rename_everywhere(tx, &account, &name)?;
    Ok(accounts::save(tx.conn, &AccountRow { name, ..account })?)
}

fn rename_everywhere(tx: &mut Tx, account: &AccountRow, name: &str) -> Result<()> {
    rename_player(tx, account, name)?;
    locks::tables_of_account(tx.conn, account, &[])?;
    seats::rename(tx.conn, account.id, name)?;
    invitations::rename(tx.conn, &account.address, name)?;
    Ok(former_players::rename(tx.conn, account.id, name)?)
}

/// The name that a form is filled in with.
pub fn usual_name(service: &Service, player: &Account) -> Result<String> {
    service.read(|conn| account::usual_name(conn, player))
}

pub fn choose_language(tx: &mut Tx, mut row: AccountRow, language: Language) -> Result<()> {
    row.chosen_language = Some(language.code().to_owned());
    accounts::save(tx.conn, &row)?;
    change_each_seat(tx, row.id, &mut |table, seat| {
        table.seat_row(seat).language = None;
        Ok(())
    })
}
