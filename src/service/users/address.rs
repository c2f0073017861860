//! Moving an account to another address, once a link sent there has been used.

use super::email_links::{self, Purpose};
use super::erasure::forget_address;
use super::mail_settings::save_mail_change;
use crate::person::Address;
use crate::refusal;
use crate::service::seasons::upkeep::lock_seasons;
use crate::service::tx::Tx;
use crate::service::{Account, AccountId, Error, Nonce, Result, Service, account, inviting};
use crate::store::accounts::{self, AccountRow};
use crate::store::email_tokens::{self, EmailTokenRow};
use crate::store::suppressions::{self, Suppression};
use crate::store::{Conn, invitations, locks, seasons, seats};

/// The address that a link would move this visitor to. Looking does not use it up.
pub fn peek_new_address(service: &Service, token: &str, visitor: Option<&Account>) -> Result<Address> {
    service.read(|conn| {
        let asked =
            service.links.new_address_id(token).map_or(Ok(None), |id| email_tokens::find_even_if_ended(conn, id))?;
        if let Some(asked) = asked
            && accounts::by_address(conn, &asked.address)?.is_some_and(|now| Some(now.id) == asked.account_id)
        {
            return Err(refusal!("delivery-move-done", address = asked.address.as_str()).into());
        }
        Ok(own_token(service, conn, token, visitor.map(|visitor| visitor.id))?.address)
    })
}

pub fn ask_to_move(tx: &mut Tx, player: &Account, typed: &str, form: &Nonce) -> Result<()> {
    let address = inviting::typed_contact(typed)?.address;
    email_links::send(tx, &address, Purpose::Move(player.id), player.mail_language, form)
}

pub fn confirm_move(tx: &mut Tx, before: AccountRow, token: &str) -> Result<()> {
    let EmailTokenRow { id, address, created_at, .. } = own_token(tx.service, tx.conn, token, Some(before.id))?;
    // The second press of a double click finds the account already there.
    if address == before.address {
        return Ok(());
    }
    account::require_unblocked(tx.conn, &address)?;
    match accounts::lock_by_address(tx.conn, &address)? {
        // This account was made by signing in at the new address too early.
        Some(other) if other.created_at > created_at && is_unused(tx.conn, &other)? => {
            accounts::delete(tx.conn, other.id)?
        }
        Some(_) => return Err(refusal!("delivery-address-taken").into()),
        None => {}
    }
    lock_seasons(tx, &before)?;
    locks::tables_of_account(tx.conn, &before, &[])?;
    email_tokens::delete_other_moves(tx.conn, before.id, id)?;
    // No trace of the old address may stay, since deleting the account would no longer find it.
    invitations::move_address(tx.conn, &before.address, &address)?;
    if forget_address(tx.conn, &before.address)? {
        suppressions::set(tx.conn, &address, Suppression::Invitations, true)?;
    }
    save_mail_change(tx, before.clone(), AccountRow { address, bounce: None, ..before })
}

fn is_unused(conn: &mut Conn, account: &AccountRow) -> Result<bool> {
    Ok(seats::some_of_account(conn, account.id, 1)?.is_empty() && seasons::of_account(conn, account.id)?.is_empty())
}

/// It takes the asker's own sign-in too. Otherwise a stranger who clicked the link would give
/// their address, and their future games, to the asker's account.
fn own_token(service: &Service, conn: &mut Conn, token: &str, visitor: Option<AccountId>) -> Result<EmailTokenRow> {
    let id = service.links.new_address_id(token).ok_or(Error::BadLink)?;
    let token = email_tokens::find(conn, id, service.now())?.ok_or(Error::BadLink)?;
    if visitor.is_some() && token.account_id == visitor { Ok(token) } else { Err(Error::NotOwner) }
}
