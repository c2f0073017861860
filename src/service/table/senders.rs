//! Whose replies are taken as the player's own. A friend in Cc who replies to all has the reply address too.

use super::tx::TableTx;
use crate::engine::Seat;
use crate::service::{MailReason, Result};
use crate::store::{MailId, known_senders, outbox};

pub fn is_known(tx: &mut TableTx, seat: Seat, sender: Option<&str>) -> Result<bool> {
    let Some(sender) = sender else { return Ok(false) };
    let Some(owner) = tx.occupant(seat).owner().cloned() else { return Ok(false) };
    if owner.address.as_str().to_lowercase() == sender {
        return Ok(true);
    }
    Ok(known_senders::of_account(tx.conn, owner.id)?.iter().any(|known| known == sender))
}

/// Why a mail went to this seat, while that mail is kept.
pub fn reason_for(tx: &mut TableTx, seat: Seat, mail: MailId) -> Result<Option<MailReason>> {
    let id = tx.occupant(seat).row.id;
    Ok(outbox::find(tx.conn, mail)?.filter(|mail| mail.seat_id == Some(id)).as_ref().and_then(MailReason::of))
}

/// Remembers the sender whose reply that answer held back, now that the player has confirmed it.
pub fn trust(tx: &mut TableTx, seat: Seat, answer: MailId) -> Result<()> {
    let Some(MailReason::Answer(report)) = reason_for(tx, seat, answer)? else { return Ok(()) };
    let sender = report.held.and_then(|held| held.sender);
    let owner = tx.occupant(seat).owner().map(|owner| owner.id);
    if let Some((owner, sender)) = owner.zip(sender) {
        known_senders::add(tx.conn, owner, &sender, tx.now)?;
    }
    Ok(())
}

/// A link is replaced because it got out, so whoever may have been trusted by mistake is forgotten.
pub fn forget(tx: &mut TableTx, seat: Seat) -> Result<()> {
    let owner = tx.occupant(seat).owner().map(|owner| owner.id);
    owner.map_or(Ok(()), |owner| Ok(known_senders::delete_all(tx.conn, owner)?))
}
