//! Playing the same game again with the same people. The first to ask hosts it, with the same options and bots.

use super::new_table::NewTableAction;
use crate::engine::{Seat, Stage};
use crate::person::Contact;
use crate::service::inviting::Invitee;
use crate::service::lobby::seats::seat_bot;
use crate::service::lobby::{Joiner, Setup, host};
use crate::service::rules::Outcome;
use crate::service::table::{Reader, TableTx};
use crate::service::{Account, Answer, Caller, Error, Nonce, Result, Submission};
use crate::store::invitations::{self, Place};
use crate::{paths, refusal};

/// It leads to wherever this player goes next.
pub(super) fn rematch(old: &mut TableTx, seat: Seat, starts_itself: bool, caller: &Caller) -> Result<Outcome> {
    if !old.ledger().stage.is_over() {
        return Err(refusal!("not-possible-now").into());
    }
    if let Some(season) = &old.row.season_id {
        return Ok(Outcome::UNCHANGED.leading_to(paths::season(season)));
    }
    let header = &old.ledger().header;
    let mut setup =
        Setup::stored(&header.game, header.options.clone(), header.deadline(), old.name_for(Reader::Seat(seat)))?;
    setup.starts_itself = starts_itself;
    let Some(player) = old.occupant(seat).owner().cloned() else { return against_bots(old, seat, setup, caller) };
    match existing(old, &player)? {
        Some(path) => Ok(Outcome::UNCHANGED.leading_to(path)),
        None => host(old, seat, setup, with_nonce(caller, Caller::signed_in(player), Nonce::fresh())),
    }
}

/// The new table is asked for by the same client, as if by a form of its own.
fn with_nonce(asker: &Caller, maker: Caller, nonce: Nonce) -> Caller {
    match &asker.form {
        Some(form) => maker.with_form(Submission { nonce: Some(nonce), ..form.clone() }),
        None => maker,
    }
}

/// A seat with no account can invite nobody, so it can only play the bots again.
fn against_bots(old: &mut TableTx, seat: Seat, setup: Setup, caller: &Caller) -> Result<Outcome> {
    if old.has_company(seat) {
        return Err(refusal!("rematch-needs-address").into());
    }
    let service = old.service;
    let own = &old.occupant(seat).row;
    // It is the same for every press, so that a second one leads to the table that the first made.
    let nonce = Nonce(service.signer.derive("rematch", &[service.links.seat(own).to_string().as_bytes()]));
    let bots = old.seats().filter(|other| *other != seat).map(|other| old.occupant(other).row.bot).collect();
    let action = NewTableAction::AgainstBots { setup, name: own.name.clone(), bots };
    let table = action.perform_in(&mut old.lend(), &with_nonce(caller, Caller::ANONYMOUS, nonce))?;
    let path = service.links.seat(&table.occupant(Seat::FIRST).row).path();
    Ok(Outcome { started: Some(table.row.id), ..Outcome::DONE.leading_to(path) })
}

fn host(old: &mut TableTx, seat: Seat, setup: Setup, host: Caller) -> Result<Outcome> {
    let joiner = Joiner::named(old.occupant(seat).row.name.clone());
    let others = old.occupants.iter().filter(|occupant| occupant.row.number != seat);
    let others: Vec<_> = others.map(|occupant| (occupant.row.clone(), occupant.owner().cloned())).collect();

    let mut tx = old.lend();
    let id = NewTableAction::Hosted { setup, joiner }.perform_in(&mut tx, &host)?.row.id;
    let mut new = TableTx::lock(&mut tx, &id)?;
    for (row, owner) in others {
        match owner {
            Some(owner) => {
                let contact = Contact { name: row.name, address: owner.address };
                let place = Place::Table { id: id.clone(), substitute_for: None };
                host::invite(&mut new, Invitee { contact, address_shown: false, place })?;
            }
            None => seat_bot(&mut new, row.bot)?,
        }
    }
    host::start_if_ready(&mut new)?;
    new.save()?;
    old.row.rematch = Some(id.clone());
    Ok(Outcome::DONE.leading_to(paths::host(id)))
}

/// Gives None where there is no rematch yet, or it came to nothing.
fn existing(old: &mut TableTx, player: &Account) -> Result<Option<String>> {
    let Some(table) = old.row.rematch.clone() else { return Ok(None) };
    let links = &old.service.links;
    let loaded = match old.service.tables.load(old.conn, &table) {
        Ok(loaded) if loaded.ledger().stage != Stage::Abandoned => loaded,
        Ok(_) | Err(Error::NotFound) => return Ok(None),
        Err(error) => return Err(error),
    };
    let mut invited = invitations::at_table(old.conn, &table)?.into_iter();
    let invitation = invited.find(|invitation| {
        matches!(invitation.answer, Answer::Pending | Answer::Declined) && invitation.address == player.address
    });
    Ok(Some(match (loaded.token_of(links, player), invitation) {
        (Some(_), _) if loaded.row.host_id == Some(player.id) => paths::host(table),
        (Some(token), _) => token.path(),
        (None, Some(invitation)) => links.invitation_path(&invitation),
        (None, None) => paths::table(table),
    }))
}
