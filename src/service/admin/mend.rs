//! The operator's help with one seat.

use crate::engine::{Actor, Holder, Seat, Stage, TableId};
use crate::person::Address;
use crate::present::Language;
use crate::refusal;
use crate::service::lobby::guests::claim_seat;
use crate::service::lobby::seats::require_stranger;
use crate::service::seasons::upkeep::move_entrant;
use crate::service::table::{TableTx, deadlines, notify, seating};
use crate::service::{Account, LinkEnd, Result, SeatToken, account};
use crate::store::{Conn, Generation, accounts, seasons, tables};

/// The log has no event for a link.
pub fn renew_link(tx: &mut TableTx, seat: Seat) -> Result<SeatToken> {
    if tx.require_seat(seat)?.row.vacated {
        return Err(refusal!("seat-is-a-bots", seat = seat).into());
    }
    new_link(tx, seat, LinkEnd::Replaced)
}

fn new_link(tx: &mut TableTx, seat: Seat, reason: LinkEnd) -> Result<SeatToken> {
    seating::renew_link(tx, seat, Generation::fresh(), reason)?;
    Ok(tx.service.links.seat(&tx.occupant(seat).row))
}

/// Moving a seat changes its season's roster too, and a season is locked before its tables.
pub fn lock_season_of(conn: &mut Conn, table: &TableId) -> Result<()> {
    if let Some(season) = tables::season_of(conn, table)? {
        seasons::lock(conn, &season)?;
    }
    Ok(())
}

pub fn move_seat(tx: &mut TableTx, seat: Seat, address: &Address) -> Result<SeatToken> {
    let occupant = tx.require_seat(seat)?;
    let name = if occupant.row.vacated { address.suggested_name() } else { occupant.row.name.clone() };
    let language = occupant.owner().map_or(Language::default(), |owner| owner.mail_language);
    account::require_unblocked(tx.conn, address)?;
    let player: Account = accounts::find_or_create(tx.conn, address, &name, language.code(), tx.now)?.into();
    let table = tx.row.id.clone();
    move_entrant(&mut tx.lend(), &table, seat, player.id)?;
    if tx.occupant(seat).owner().is_some_and(|owner| owner.id == player.id) {
        return new_link(tx, seat, LinkEnd::Replaced);
    }
    hand_to(tx, seat, player)?;
    new_link(tx, seat, LinkEnd::HandedOver)
}

fn hand_to(tx: &mut TableTx, seat: Seat, player: Account) -> Result<()> {
    tx.require_not_over()?;
    if tx.occupant(seat).row.account_id != Some(player.id) {
        require_stranger(tx, &player.address, seat)?;
    }
    if tx.ledger().stage == Stage::Playing {
        seating::hand_over(tx, Actor::Player, seat, Holder::Substitute)?;
    } else if tx.held_by_bot(seat) {
        return Err(refusal!("seat-is-a-bots", seat = seat).into());
    }
    if tx.host_seat() == Some(seat) && tx.row.season_id.is_none() {
        tx.row.host_id = Some(player.id);
    }
    tx.keep_for_good();
    let row = &tx.occupant(seat).row;
    if row.account_id.is_none() && !row.vacated {
        claim_seat(tx, seat, &player)?;
    }
    let name = player.name.clone();
    seating::change_account(tx, seat, player)?;
    let row = tx.seat_row(seat);
    if row.vacated {
        row.vacated = false;
        row.name = name;
    }
    row.muted = false;
    // The next mail tells the game from its start.
    row.mailed_event = 0;
    deadlines::restart(tx, seat);
    notify::repeat_turn_mail(tx, seat)
}

pub fn give_to_bot(tx: &mut TableTx, seat: Seat) -> Result<()> {
    tx.require_seat(seat)?;
    tx.require_not_over()?;
    if tx.ledger().stage == Stage::Lobby {
        return Err(refusal!("table-has-not-started").into());
    }
    seating::unseat(tx, seat)
}
