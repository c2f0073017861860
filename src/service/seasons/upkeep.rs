//! What the operator, and a change to a player's account, do to seasons.

use super::roster;
use super::tx::SeasonTx;
use crate::engine::{Seat, TableId};
use crate::person::Address;
use crate::present::Language;
use crate::refusal;
use crate::service::table::{TableTx, season_index};
use crate::service::tx::Tx;
use crate::service::{Membership, Result, SeasonId, Status, account};
use crate::store::accounts::{self, AccountRow};
use crate::store::entrants::EntrantRow;
use crate::store::seasons::{self, Pending};
use crate::store::{AccountId, Generation, sittings, tables};

/// Works one table's part of the index out again from its log, read afresh.
pub fn rebuild_index(tx: &mut Tx, id: &TableId) -> Result<()> {
    tables::lock(tx.conn, id)?;
    let (loaded, _) = tx.service.tables.load_afresh(tx.conn, id)?;
    let mut table = TableTx::open(tx, loaded)?;
    season_index::rebuild(&mut table)?;
    table.save().map(drop)
}

/// Locks each season that concerns a locked account, and gives them. While this waits for one, that one's organiser may
/// carry the player into its next, so it looks until there is no new one.
pub fn lock_seasons(tx: &mut Tx, account: &AccountRow) -> Result<Vec<SeasonId>> {
    let mut locked = Vec::new();
    loop {
        let mut found = seasons::concerning(tx.conn, account)?;
        found.retain(|id| !locked.contains(id));
        if found.is_empty() {
            return Ok(locked);
        }
        for id in found {
            seasons::lock(tx.conn, &id)?;
            locked.push(id);
        }
    }
}

fn change_each(tx: &mut Tx, account: &AccountRow, work: &mut dyn FnMut(&mut SeasonTx) -> Result<()>) -> Result<()> {
    for id in &lock_seasons(tx, account)? {
        let mut season = SeasonTx::lock(tx, id)?;
        work(&mut season)?;
        season.save()?;
    }
    Ok(())
}

pub fn rename_player(tx: &mut Tx, account: &AccountRow, name: &str) -> Result<()> {
    change_each(tx, account, &mut |season| match season.of_account(account.id) {
        Some(own) => season.put(EntrantRow { name: name.to_owned(), ..own }),
        None => Ok(()),
    })
}

/// Takes a player who is blocked or erased off every roster. Their lines in the standings stay.
pub fn drop_player(tx: &mut Tx, account: &AccountRow) -> Result<()> {
    change_each(tx, account, &mut |season| {
        if let Some(own) = season.of_account(account.id) {
            let membership = match season.row.stage {
                Status::Playing if own.membership.is_listed() => Membership::Dropped,
                Status::Finished => own.membership,
                _ => Membership::Removed,
            };
            season.put(EntrantRow { membership, ..own })?;
        }
        if season.row.organiser_id == Some(account.id) {
            // Each table's players can then end its pause themselves.
            season.row.paused_until = None;
            if season.row.stage == Status::Lobby {
                roster::cancel(season)?;
            }
        }
        Ok(())
    })
}

/// Has the entrant in a seat go by another account, as when the operator mends their address.
pub fn move_entrant(tx: &mut Tx, table: &TableId, seat: Seat, account: AccountId) -> Result<()> {
    let Some(sitting) = sittings::at_table(tx.conn, table)?.into_iter().rfind(|sitting| sitting.seat == seat) else {
        return Ok(());
    };
    let mut season = SeasonTx::lock(tx, &sitting.season_id)?;
    let own = season.entrant(sitting.entrant_id)?;
    if own.membership == Membership::Dropped {
        return Err(refusal!("season-seat-is-dropped").into());
    }
    match season.of_account(account) {
        Some(other) if other.id == own.id => {}
        Some(_) => return Err(refusal!("season-already-entered").into()),
        None => season.put(EntrantRow { account_id: Some(account), generation: Generation::fresh(), ..own })?,
    }
    season.save()
}

/// Hands a season, and the hosting of its tables, to this address.
pub fn set_organiser(tx: &mut SeasonTx, address: &Address) -> Result<()> {
    tx.require_settled()?;
    account::require_unblocked(tx.conn, address)?;
    let name = address.suggested_name();
    let organiser = accounts::find_or_create(tx.conn, address, &name, Language::default().code(), tx.now)?.id;
    tx.row.organiser_id = Some(organiser);
    tx.begin_sweep(Pending::Updating);
    Ok(())
}
