//! Coming onto a season's roster, by invitation or by its join link, and leaving it.

use super::acts::Target;
use super::season::next_of;
use super::tx::SeasonTx;
use crate::person::{Contact, tidy_name};
use crate::refusal;
use crate::season::{ActKind, MAX_PLAYERS};
use crate::service::inviting::{self, Invitee, Skipped};
use crate::service::lobby::Joiner;
use crate::service::lobby::seats::tidy_shout;
use crate::service::mail_queue::queue_all;
use crate::service::{Account, EntrantId, Membership, Outcome, Result, SeasonNews, Status, account};
use crate::store::entrants::EntrantRow;
use crate::store::invitations::{Answer, InvitationRow, Place};
use crate::store::{InvitationId, accounts};

pub fn invite_list(tx: &mut SeasonTx, pasted: &str) -> Result<Outcome> {
    tx.require(Status::Lobby)?;
    inviting::invite_list(pasted, &mut |contact| invite(tx, contact, None))
}

/// An organiser who invites themselves is simply put on the roster.
pub fn invite(tx: &mut SeasonTx, contact: Contact, replaces: Option<EntrantId>) -> Result<Option<Skipped>> {
    if let Some(known) = accounts::by_address(tx.conn, &contact.address)? {
        let own = tx.of_account(known.id);
        if own.as_ref().is_some_and(|own| own.membership.is_listed()) {
            return Ok(Some(Skipped::Seated));
        }
        if tx.row.organiser_id == Some(known.id) && replaces.is_none() {
            let known = Account::from(known);
            let name = account::usual_name(tx.conn, &known)?;
            let own = own.unwrap_or_else(|| tx.new_entrant(name, Some(known.id)));
            tx.put(EntrantRow { membership: Membership::Joined, ..own })?;
            return Ok(None);
        }
    }
    let place = Place::Season { id: tx.row.id.clone(), replaces };
    inviting::invite(&mut tx.lend(), Invitee { contact, address_shown: true, place })
}

pub fn withdraw_invitation(tx: &mut SeasonTx, id: InvitationId) -> Result<()> {
    let invitation = inviting::one_of(tx.invitations()?, id)?;
    if invitation.answer == Answer::Pending { inviting::withdraw(&mut tx.lend(), invitation) } else { Ok(()) }
}

fn require_room(tx: &SeasonTx) -> Result<()> {
    if tx.players().count() < MAX_PLAYERS { Ok(()) } else { Err(refusal!("season-is-full", most = MAX_PLAYERS).into()) }
}

/// The new line takes over the invitation's id and generation, so that the link in the mail becomes its own.
pub fn accept(tx: &mut SeasonTx, invitation: InvitationRow, player: &Account, joiner: &Joiner) -> Result<EntrantRow> {
    require_room(tx)?;
    match tx.of_account(player.id) {
        Some(other) if other.membership.is_listed() => return Err(refusal!("season-already-entered").into()),
        // They left or were removed before the start, and the new line takes the place of that one.
        Some(earlier) => tx.strike_out(earlier.id)?,
        None => {}
    }
    let mut entrant = tx.new_entrant(tidy_name(&joiner.name)?, Some(player.id));
    entrant.id = EntrantId(invitation.id.0);
    entrant.generation = invitation.generation.unwrap_or(entrant.generation);
    entrant.replaces = invitation.replaces();
    put_with_shout(tx, entrant.clone(), &joiner.shout)?;
    inviting::set_answer(tx.conn, invitation, Answer::Accepted)?;
    Ok(entrant)
}

/// The latest invitation to this player that they have not accepted.
fn last_invitation(tx: &mut SeasonTx, player: &Account) -> Result<Option<InvitationRow>> {
    let latest = tx.invitations()?.into_iter().rfind(|invitation| invitation.address == player.address);
    Ok(latest.filter(|invitation| invitation.answer != Answer::Accepted))
}

/// Joining by the link also accepts an invitation that is open.
pub fn join(tx: &mut SeasonTx, player: &Account, joiner: &Joiner) -> Result<EntrantRow> {
    tx.require(Status::Lobby)?;
    let name = tidy_name(&joiner.name)?;
    if let Some(invitation) = last_invitation(tx, player)?.filter(|invitation| invitation.answer != Answer::Removed) {
        return accept(tx, invitation, player, joiner);
    }
    require_room(tx)?;
    let entrant = match tx.of_account(player.id) {
        Some(earlier) => EntrantRow { name, membership: Membership::Joined, ..earlier },
        None => tx.new_entrant(name, Some(player.id)),
    };
    put_with_shout(tx, entrant.clone(), &joiner.shout)?;
    Ok(entrant)
}

/// A shout counts only before the start, and only a player's first. They are mailed it, to check later.
pub fn put_with_shout(tx: &mut SeasonTx, entrant: EntrantRow, typed: &str) -> Result<()> {
    let shout = tidy_shout(typed)?;
    if shout.is_empty() || !entrant.shout.is_empty() || tx.row.stage != Status::Lobby || tx.row.secret.is_none() {
        return tx.put(entrant);
    }
    let told = tx.news_for(entrant.account_id, SeasonNews::Shouted);
    tx.put(EntrantRow { shout, ..entrant })?;
    queue_all(&mut tx.lend(), told)
}

/// Takes a player off the roster before the start. `membership` says whose choice it was.
pub fn take_off(tx: &mut SeasonTx, entrant: EntrantRow, membership: Membership) -> Result<()> {
    tx.require(Status::Lobby)?;
    tx.put(EntrantRow { membership, ..entrant })
}

/// Sets whether a player is left out of the season that follows this one.
pub fn set_leaving(tx: &mut SeasonTx, entrant: EntrantRow, leaving: bool) -> Result<()> {
    if next_of(tx.conn, &tx.row)?.is_some() {
        return Err(refusal!("season-next-has-started").into());
    }
    let membership = if leaving { Membership::Leaving } else { Membership::Joined };
    if entrant.membership.plays() { tx.put(EntrantRow { membership, ..entrant }) } else { Ok(()) }
}

/// A second press finds the season cancelled, and does nothing.
pub fn cancel(tx: &mut SeasonTx) -> Result<()> {
    if tx.row.stage != Status::Abandoned {
        tx.require(Status::Lobby)?;
        tx.row.stage = Status::Abandoned;
        tx.record(ActKind::Cancel, Target::default())?;
    }
    Ok(())
}
