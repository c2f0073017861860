//! What the operator, and a change to a player's account, do to seasons.

use super::acts::Target;
use super::conduct::end_pause;
use super::roster;
use super::tx::SeasonTx;
use crate::engine::{Seat, TableId};
use crate::person::Address;
use crate::refusal;
use crate::season::ActKind;
use crate::service::cause::Agent;
use crate::service::mail_queue::queue_all;
use crate::service::table::{TableTx, season_index};
use crate::service::tx::Tx;
use crate::service::{EntrantId, Membership, Result, SeasonId, SeasonNews, Status, account};
use crate::store::accounts::AccountRow;
use crate::store::entrants::EntrantRow;
use crate::store::seasons::{self, Pending};
use crate::store::{AccountId, Conn, Generation, sittings, tables};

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
            if own.membership.plays() && membership == Membership::Dropped && season.cause.agent == Agent::Operator {
                season.record(ActKind::Replace, Target { entrant: Some(own.id), ..Target::default() })?;
            }
            season.put(EntrantRow { membership, ..own })?;
        }
        if season.row.organiser_id == Some(account.id) {
            // Nobody would be left to end it.
            end_pause(season)?;
            if season.row.stage == Status::Lobby {
                roster::cancel(season)?;
            }
        }
        Ok(())
    })
}

/// The player whose seat this is, if its table is a season's.
pub fn entrant_at(conn: &mut Conn, table: &TableId, seat: Seat) -> Result<Option<EntrantId>> {
    Ok(sittings::at_table(conn, table)?
        .into_iter()
        .rfind(|sitting| sitting.seat == seat)
        .map(|sitting| sitting.entrant_id))
}

/// Has an entrant go by another account and name, as when the operator mends their address. Gives the name as the roster
/// has it.
pub fn move_entrant(tx: &mut SeasonTx, entrant: EntrantId, account: AccountId, name: String) -> Result<String> {
    let own = tx.entrant(entrant)?;
    if own.membership == Membership::Dropped {
        return Err(refusal!("season-seat-is-dropped").into());
    }
    match tx.of_account(account) {
        Some(other) if other.id == own.id => return Ok(own.name),
        Some(_) => return Err(refusal!("season-already-entered").into()),
        None => tx.put(EntrantRow { account_id: Some(account), name, generation: Generation::fresh(), ..own })?,
    }
    tx.record(ActKind::MovePlayer, Target { entrant: Some(entrant), ..Target::default() })?;
    Ok(tx.entrant(entrant)?.name)
}

/// Hands a season, and the hosting of its tables, to this address. False if it has it already.
pub fn set_organiser(tx: &mut SeasonTx, address: &Address) -> Result<bool> {
    tx.require_settled()?;
    account::require_unblocked(tx.conn, address)?;
    let organiser = account::find_or_create(tx.conn, address, &address.suggested_name(), tx.now)?.id;
    if tx.row.organiser_id.replace(organiser) == Some(organiser) {
        return Ok(false);
    }
    tx.begin_sweep(Pending::Updating);
    tx.record(ActKind::ChangeOrganiser, Target { organiser: Some(organiser), ..Target::default() })?;
    // The rules can name no reader whose account this has just made.
    let told = tx.news_for(Some(organiser), SeasonNews::NewOrganiser);
    queue_all(&mut tx.lend(), told)?;
    Ok(true)
}
