//! Moving an account to another address, once a link sent there has been used.

use crate::person::Address;
use crate::refusal;
use crate::service::{Account, Client, Error, Links, Nonce, Result, Service};
use crate::store::invitations::Invitation;
use crate::store::proofs::Proof;
use crate::store::{Conn, ProofId, accounts, invitations, mailbox, outbox, proofs, tables};

impl Links {
    pub(super) fn move_path(&self, id: ProofId) -> String {
        format!("/address/{}", self.token("address", id.0, &[]))
    }
}

impl Service {
    /// Does the same whether or not the address has an account, so that it cannot be used to ask.
    pub fn request_new_address(
        &self,
        player: &Account,
        typed: &str,
        nonce: &Nonce,
        client: &Client,
    ) -> Result<Address> {
        self.request_proof(typed, Some(player.id), "/", player.mail_language(), nonce, client)
    }

    /// The address that a link would move this visitor to. Looking does not use it up.
    pub fn peek_new_address(&self, token: &str, visitor: Option<&Account>) -> Result<Address> {
        Ok(self.db.read(|conn| self.proof_of_move(conn, token, visitor))?.address)
    }

    pub fn confirm_new_address(&self, token: &str, player: &Account) -> Result<()> {
        self.write(|conn| {
            let before = accounts::lock(conn, player.id)?.ok_or(Error::NotOwner)?;
            let Proof { id, address, .. } = self.proof_of_move(conn, token, Some(player))?;
            // The second of a double click finds the account already there.
            if address == before.address {
                return Ok(());
            }
            self.require_unblocked(conn, &address)?;
            if accounts::by_address(conn, &address)?.is_some() {
                return Err(refusal!("delivery-address-taken").into());
            }
            proofs::forget_other_moves(conn, before.id, id)?;
            leave_address(conn, &before.address, &address)?;
            self.redirect_mail(conn, &before, &Account { address, bounce: None, ..before.clone() })
        })
    }

    /// It takes the asker's own sign-in too. Otherwise a stranger who clicked the link would give
    /// their address, and their future games, to the asker's account.
    fn proof_of_move(&self, conn: &mut Conn, token: &str, visitor: Option<&Account>) -> Result<Proof> {
        let id = self.links.signed_id("address", token).map(ProofId).ok_or(Error::BadLink)?;
        let proof = proofs::find(conn, id, self.now())?.ok_or(Error::BadLink)?;
        let is_asker = visitor.is_some_and(|visitor| proof.account_id == Some(visitor.id));
        if is_asker { Ok(proof) } else { Err(Error::NotOwner) }
    }
}

/// Leaves no trace of the old address, which deleting the account would no longer find.
fn leave_address(conn: &mut Conn, old: &Address, new: &Address) -> Result<()> {
    let mut invited = invitations::to_address(conn, old)?;
    invited.sort_by(|one, other| one.table_id.cmp(&other.table_id));
    for found in invited {
        tables::lock(conn, &found.table_id)?;
        if let Some(invitation) = invitations::find(conn, found.id)? {
            let moved = Invitation { address: new.clone(), address_shown: false, mail_error: None, ..invitation };
            invitations::save(conn, &moved)?;
        }
    }
    proofs::forget(conn, old)?;
    outbox::forget(conn, old)?;
    Ok(mailbox::forget(conn, old)?)
}
