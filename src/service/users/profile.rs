//! A player's name, language and time zone.

use super::mail_settings::save_mail_change;
use crate::person::tidy_name;
use crate::present::{Language, Zone};
use crate::refusal;
use crate::service::Result;
use crate::service::seasons::upkeep::rename_player;
use crate::service::table::change_each_seat;
use crate::service::tx::Tx;
use crate::store::accounts::{self, AccountRow};
use crate::store::{former_players, locks, seats};

pub fn set_profile(tx: &mut Tx, before: AccountRow, name: &str, zone: &str) -> Result<()> {
    let name = tidy_name(name)?;
    let zone = Zone::named(zone.trim()).ok_or_else(|| refusal!("unknown-zone"))?;
    if name != before.name {
        rename_player(tx, &before, &name)?;
        locks::tables_of_account(tx.conn, &before, &[])?;
        seats::rename(tx.conn, before.id, &name)?;
        former_players::rename(tx.conn, before.id, &name)?;
    }
    save_mail_change(tx, before.clone(), AccountRow { name, zone: zone.name().to_owned(), ..before })
}

pub fn choose_language(tx: &mut Tx, mut row: AccountRow, language: Language) -> Result<()> {
    row.chosen_language = Some(language.code().to_owned());
    accounts::save(tx.conn, &row)?;
    change_each_seat(tx, row.id, &mut |table, seat| {
        table.seat_row(seat).language = None;
        Ok(())
    })
}
