//! Who holds a seat: replacing its link, leaving it, and taking it back from the bot.

use super::deadlines;
use super::tx::TableTx;
use crate::engine::{Actor, BotKind, EventKind, Holder, Seat, Stage};
use crate::person::Address;
use crate::service::cause::Agent;
use crate::service::{Account, Result, SeatToken, Service, inviting};
use crate::store::ended_links::{self, LinkEnd};
use crate::store::former_players::{self, FormerPlayerRow};
use crate::store::invitations::{Answer, InvitationRow};
use crate::store::{FormerPlayerId, Generation, erased_mail};

/// Why a link that once opened a seat no longer does, where that is known.
pub fn link_end(service: &Service, token: &SeatToken) -> Result<Option<LinkEnd>> {
    let Some(id) = token.unverified_id() else { return Ok(None) };
    let ended = service.db.read(|conn| ended_links::of_seat(conn, id))?;
    Ok(ended.iter().find(|link| service.links.opens(token, id, link.generation)).map(|link| link.reason))
}

fn record_link_end(tx: &mut TableTx, seat: Seat, reason: LinkEnd) -> Result<()> {
    let (conn, table) = tx.parts();
    Ok(ended_links::record(conn, &table.occupant(seat).row, reason)?)
}

/// Ends every link to this seat.
pub fn renew_link(tx: &mut TableTx, seat: Seat, generation: Generation, reason: LinkEnd) -> Result<()> {
    record_link_end(tx, seat, reason)?;
    tx.seat_row(seat).generation = generation;
    cancel_substitute(tx, seat, None)
}

/// Takes a seat back from the bot, if that is keeping it.
pub fn take_back(tx: &mut TableTx, seat: Seat) -> Result<()> {
    if tx.held_by_bot(seat) {
        hand_over(tx, Actor::Player, seat, Holder::Player)?;
        deadlines::restart(tx, seat);
    }
    Ok(())
}

/// Votes lapse when those who may vote have changed.
fn clear_votes(tx: &mut TableTx) {
    for occupant in &mut tx.occupants {
        occupant.row.votes = Default::default();
    }
}

pub fn hand_over(tx: &mut TableTx, by: Actor, seat: Seat, to: Holder) -> Result<()> {
    clear_votes(tx);
    tx.append(by, Some(seat), EventKind::Handed { to })
}

/// Has bots play every seat to the end, as when the table's season is closed. The players keep their links.
pub fn leave_to_bots(tx: &mut TableTx) -> Result<()> {
    if tx.row.closed_at.is_some() {
        return Ok(());
    }
    tx.row.closed_at = Some(tx.ledger().receipt().number.cast_signed());
    tx.humans().into_iter().try_for_each(|seat| hand_over(tx, Actor::Table, seat, Holder::Bot))
}

/// Takes a seat from its player for good. A bot plays on, or before the start the seat is simply freed.
pub fn unseat(tx: &mut TableTx, seat: Seat) -> Result<()> {
    let by = tx.cause.agent.in_log();
    let reason = match tx.cause.agent {
        Agent::Player(_) | Agent::Host(_) => LinkEnd::Left,
        Agent::Organiser(_) => LinkEnd::Dropped,
        Agent::Operator | Agent::Server => LinkEnd::Unseated,
    };
    match tx.ledger().stage {
        Stage::Lobby if tx.host_seat() == Some(seat) => tx.append(Actor::Table, None, EventKind::Abandoned {})?,
        Stage::Lobby => return remove_seat(tx, seat, reason),
        Stage::Playing if !tx.held_by_bot(seat) => hand_over(tx, by, seat, Holder::Bot)?,
        _ => clear_votes(tx),
    }
    reset_seat(tx, seat, reason)?;
    tx.seat_row(seat).vacated = true;
    Ok(())
}

/// This comes straight after the handover, if there is one, and before the seat takes the newcomer's name.
pub fn change_account(tx: &mut TableTx, seat: Seat, newcomer: Account) -> Result<()> {
    if tx.ledger().stage == Stage::Playing {
        let former = FormerPlayerRow {
            id: FormerPlayerId::fresh(tx.now),
            table_id: tx.row.id.clone(),
            seat,
            until_event: tx.ledger().receipt().number.cast_signed(),
            name: tx.occupant(seat).row.name.clone(),
            account_id: tx.occupant(seat).row.account_id,
        };
        former_players::insert(tx.conn, &former)?;
        tx.former.push(former);
    }
    // A mute is of a person, so it does not pass to the newcomer.
    let id = tx.occupant(seat).row.id;
    for occupant in &mut tx.occupants {
        occupant.row.ignored.set(id, false);
    }
    tx.seat_row(seat).account_id = Some(newcomer.id);
    tx.occupants[seat.index()].account = Some(newcomer);
    Ok(())
}

/// Frees a seat in a lobby.
pub fn remove_seat(tx: &mut TableTx, seat: Seat, reason: LinkEnd) -> Result<()> {
    record_link_end(tx, seat, reason)?;
    tx.append(Actor::Table, Some(seat), EventKind::Left {})?;
    let leaver = tx.occupants.remove(seat.index());
    leaver.account.map_or(Ok(()), |account| close_invitation(tx, &account.address, Answer::Removed))
}

/// Settles the invitation of someone who came or went by another way.
pub fn close_invitation(tx: &mut TableTx, address: &Address, answer: Answer) -> Result<()> {
    for invitation in tx.invitations()? {
        if invitation.address == *address && invitation.answer != Answer::Removed {
            // A generation tells that its player came. This one opens no seat, since the mail may have been passed on.
            let generation = invitation.generation.or_else(|| Some(Generation::fresh()));
            inviting::set_answer(tx.conn, InvitationRow { generation, ..invitation }, answer)?;
        }
    }
    Ok(())
}

/// Takes back any invitation to take over this seat, but one to `except`.
pub fn cancel_substitute(tx: &mut TableTx, seat: Seat, except: Option<&Address>) -> Result<()> {
    for invitation in tx.invitations()? {
        if invitation.offers(tx.occupant(seat).row.id) && Some(&invitation.address) != except {
            inviting::withdraw(&mut tx.lend(), invitation)?;
        }
    }
    Ok(())
}

/// Ends the seat's link, and drops all that was its player's own.
pub fn reset_seat(tx: &mut TableTx, seat: Seat, reason: LinkEnd) -> Result<()> {
    record_link_end(tx, seat, reason)?;
    let id = tx.occupant(seat).row.id;
    erased_mail::about_seat(tx.conn, id)?;
    cancel_substitute(tx, seat, None)?;
    let row = tx.seat_row(seat);
    row.generation = Generation::fresh();
    row.bot = BotKind::default();
    row.notes.clear();
    row.muted = false;
    row.ignored = Default::default();
    row.orders = None;
    row.last_plan = None;
    row.language = None;
    row.mail_error = None;
    row.mailed_decision = None;
    row.opportunity = 0;
    Ok(())
}
