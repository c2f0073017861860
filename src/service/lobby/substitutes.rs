//! Asking someone to take a seat over. The player keeps it until they accept.

use super::seats::require_stranger;
use crate::engine::{Seat, Stage};
use crate::person::Address;
use crate::refusal;
use crate::service::inviting::{self, Invitee, Skipped};
use crate::service::table::seating::cancel_substitute;
use crate::service::table::{TableTx, authenticate};
use crate::service::{Account, Result, SeatToken, Service};
use crate::store::invitations::{self, Place};

/// This takes the place of any earlier such invitation.
pub fn ask(tx: &mut TableTx, seat: Seat, typed: &str) -> Result<()> {
    let contact = inviting::typed_contact(typed)?;
    if tx.ledger().stage != Stage::Playing {
        return Err(refusal!("not-possible-now").into());
    }
    if tx.row.season_id.is_some() {
        return Err(refusal!("season-no-substitutes").into());
    }
    let address = contact.address.clone();
    require_stranger(tx, &address, seat)?;
    cancel_substitute(tx, seat, Some(&address))?;
    let place = Place::Table { id: tx.row.id.clone(), substitute_for: Some(tx.occupant(seat).row.id) };
    match inviting::invite(&mut tx.lend(), Invitee { contact, address_shown: true, place })? {
        Some(why @ (Skipped::Declined | Skipped::Blocked)) => Err(why.explain(&address).into()),
        _ => Ok(()),
    }
}

/// Who has been asked to take this seat over and has not answered. Only its owner is told.
pub fn substitute_asked(service: &Service, token: &SeatToken, player: &Account) -> Result<Option<Address>> {
    service.read(|conn| {
        let seat = authenticate(conn, &service.links, token)?;
        let mut invited = invitations::at_table(conn, &seat.table_id)?.into_iter();
        let own = invited.find(|invitation| invitation.offers(seat.id) && invitation.inviter_id == Some(player.id));
        Ok(own.map(|invitation| invitation.address))
    })
}
