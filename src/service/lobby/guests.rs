//! Giving an address to a seat that has none.

use super::seats::require_stranger;
use crate::engine::Seat;
use crate::refusal;
use crate::service::table::{TableTx, notify};
use crate::service::{Account, Result};
use crate::store::tables::Origin;

/// The seat's link stays as it is. A second press finds the seat theirs, and does nothing.
pub fn attach_account(tx: &mut TableTx, seat: Seat, player: &Account) -> Result<()> {
    match tx.occupant(seat).row.account_id {
        Some(owner) if owner == player.id => return Ok(()),
        Some(_) => return Err(refusal!("seat-has-address").into()),
        None => require_stranger(tx, &player.address, seat)?,
    }
    if tx.row.origin == Origin::Guest {
        tx.keep_for_good();
        tx.row.host_id = Some(player.id);
        tx.seat_row(seat).name = player.name.clone();
    }
    tx.seat_row(seat).account_id = Some(player.id);
    tx.occupants[seat.index()].account = Some(player.clone());
    notify::requeue_turn_mail(tx, seat)
}
