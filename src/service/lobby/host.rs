//! What a host sees and does before the start.

use super::seats::deal;
use super::setup::table_name;
use crate::catalog::Position;
use crate::engine::{Actor, EventKind, Seat, Stage, TableId};
use crate::service::inviting::{self, Guest, Invitee, Skipped};
use crate::service::screen::Screen;
use crate::service::table::{LoadedTable, TableTx, seating};
use crate::service::{Account, LinkEnd, Outcome, Result, SeatToken, Service};
use crate::store::invitations::{self, Answer, Place};
use crate::store::{Generation, InvitationId, SeatId};

pub struct HostView {
    pub position: Position,
    /// A form names a seat by its id, since seat numbers shift when someone leaves.
    pub seat_ids: Vec<SeatId>,
    pub guests: Vec<Guest>,
    pub join_url: String,
    pub listed: bool,
    /// None once the host has given their seat away.
    pub own_seat: Option<SeatToken>,
}

pub fn host_view(service: &Service, id: &TableId, host: &Account) -> Result<HostView> {
    service.read(|conn| {
        let loaded = service.tables.load(conn, id)?;
        loaded.require_host(host)?;
        let invited = invitations::at_table(conn, id)?;
        let screen = Screen::load(conn, Some(host))?;
        Ok(HostView {
            position: loaded.public_position(Some(host)),
            seat_ids: loaded.occupants.iter().map(|occupant| occupant.row.id).collect(),
            guests: inviting::guests(conn, invited, &screen)?,
            join_url: service.links.url(&service.links.join_path(&loaded.row)),
            listed: loaded.row.listed,
            own_seat: loaded.token_of(&service.links, host),
        })
    })
}

pub fn invite_list(tx: &mut TableTx, pasted: &str) -> Result<Outcome> {
    tx.require_lobby()?;
    let place = Place::Table { id: tx.row.id.clone(), substitute_for: None };
    inviting::invite_list(pasted, &mut |contact| {
        invite(tx, Invitee { contact, address_shown: true, place: place.clone() })
    })
}

pub fn invite(tx: &mut TableTx, invitee: Invitee) -> Result<Option<Skipped>> {
    let mut seated = tx.occupants.iter().flat_map(|occupant| &occupant.account);
    match seated.find(|account| account.address == invitee.contact.address) {
        Some(account) if Some(account.id) == tx.cause.agent.account() => Ok(Some(Skipped::Inviter)),
        Some(_) => Ok(Some(Skipped::Seated)),
        None => inviting::invite(&mut tx.lend(), invitee),
    }
}

pub fn resend_invitation(tx: &mut TableTx, id: InvitationId) -> Result<()> {
    tx.require_lobby()?;
    let invitation = inviting::one_of(tx.invitations()?, id)?;
    inviting::resend(&mut tx.lend(), invitation)
}

pub fn withdraw_invitation(tx: &mut TableTx, id: InvitationId) -> Result<()> {
    tx.require_lobby()?;
    let invitation = inviting::one_of(tx.invitations()?, id)?;
    if invitation.answer == Answer::Pending { inviting::withdraw(&mut tx.lend(), invitation) } else { Ok(()) }
}

/// Gives None for the host's own seat, and for one that has gone already.
pub fn removable_seat(table: &LoadedTable, id: SeatId) -> Option<Seat> {
    table.seat_with_id(id).filter(|seat| *seat != Seat::FIRST)
}

/// Removing a person also ends the join link, and only an invitation lets them back in.
pub fn remove_seat(tx: &mut TableTx, id: SeatId) -> Result<()> {
    tx.require_lobby()?;
    let Some(seat) = removable_seat(tx, id) else { return Ok(()) };
    if !tx.held_by_bot(seat) {
        tx.row.join_generation = Generation::fresh();
        if let Some(account) = tx.occupant(seat).row.account_id {
            tx.row.removed.set(account, true);
        }
    }
    seating::remove_seat(tx, seat, LinkEnd::Removed)
}

pub fn set_listed(tx: &mut TableTx, listed: bool) -> Result<()> {
    tx.require_lobby()?;
    tx.row.listed = listed;
    Ok(())
}

pub fn rename(tx: &mut TableTx, typed: &str) -> Result<()> {
    tx.require_lobby()?;
    tx.row.name = table_name(typed)?;
    Ok(())
}

/// Deals. A second press finds the table started, and does nothing.
pub fn start(tx: &mut TableTx) -> Result<()> {
    if tx.ledger().stage == Stage::Playing { Ok(()) } else { deal(tx) }
}

/// Starts a table that starts itself, if it has enough players and waits for nobody who could still be seated.
pub fn start_if_ready(tx: &mut TableTx) -> Result<()> {
    if !tx.row.starts_itself || tx.ledger().stage != Stage::Lobby {
        return Ok(());
    }
    let awaits_answers = tx.invitations()?.iter().any(|invitation| invitation.answer == Answer::Pending);
    let (seated, range) = (tx.ledger().seat_count(), &tx.ledger().seat_range);
    let needed = if awaits_answers { range.end() } else { range.start() };
    if seated >= *needed { deal(tx) } else { Ok(()) }
}

pub fn cancel(tx: &mut TableTx) -> Result<()> {
    if tx.ledger().stage == Stage::Abandoned {
        return Ok(());
    }
    tx.require_lobby()?;
    tx.append(Actor::Table, None, EventKind::Abandoned {})
}
