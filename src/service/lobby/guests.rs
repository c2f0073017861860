//! Giving an address to a seat that has none.

use super::seats::require_stranger;
use crate::engine::Seat;
use crate::refusal;
use crate::service::table::{TableTx, notify};
use crate::service::{Account, Result, account};
use crate::store::tables::Origin;
use crate::store::talk;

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
        tx.seat_row(seat).name = account::usual_name(tx.conn, player)?;
    }
    claim_seat(tx, seat, player)?;
    tx.occupants[seat.index()].account = Some(player.clone());
    notify::repeat_turn_mail(tx, seat)
}

/// What the guest has said is the account's too, so it is in their download and goes when they delete it.
pub fn claim_seat(tx: &mut TableTx, seat: Seat, player: &Account) -> Result<()> {
    tx.seat_row(seat).account_id = Some(player.id);
    let (conn, table) = tx.parts();
    Ok(talk::claim(conn, &table.row.id, table.occupant(seat).row.id, player.id)?)
}
