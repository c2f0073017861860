//! The operator's help with one seat.

use crate::engine::{Actor, Holder, Seat, Stage, TableId};
use crate::person::Contact;
use crate::refusal;
use crate::service::lobby::guests::claim_seat;
use crate::service::lobby::seats::require_stranger;
use crate::service::seasons::SeasonTx;
use crate::service::seasons::upkeep::{entrant_at, move_entrant};
use crate::service::table::{TableTx, deadlines, notify, seating};
use crate::service::{Account, LinkEnd, Result, SeatToken, account};
use crate::store::invitations::{self, Answer, InvitationRow};
use crate::store::settings::{self, Setting};
use crate::store::{Conn, Generation, accounts, locks, seasons, sittings, tables};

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

/// Moving a seat in a season moves its player's others too. This locks the season and then all those tables, and gives
/// the other seats.
pub fn lock_other_seats(conn: &mut Conn, table: &TableId, seat: Seat) -> Result<Vec<(TableId, Seat)>> {
    let Some(season) = tables::season_of(conn, table)? else { return Ok(Vec::new()) };
    seasons::lock(conn, &season)?;
    let own = entrant_at(conn, table, seat)?.map_or(Ok(Vec::new()), |entrant| sittings::of_entrant(conn, entrant))?;
    locks::tables(conn, &Vec::from_iter(own.iter().map(|sitting| sitting.table_id.clone())))?;
    Ok(own
        .into_iter()
        .filter(|sitting| sitting.table_id != *table)
        .map(|sitting| (sitting.table_id, sitting.seat))
        .collect())
}

pub fn move_seat(tx: &mut TableTx, seat: Seat, to: &Contact) -> Result<SeatToken> {
    tx.require_seat(seat)?;
    account::require_unblocked(tx.conn, &to.address)?;
    if settings::get(tx.conn, Setting::ReplyAddress)?.as_deref() == Some(to.address.as_str()) {
        return Err(refusal!("admin-clubs-address").into());
    }
    let mut name = name_after_move(tx, seat, to)?;
    let language = tx.occupant(seat).owner().map_or("", |owner| owner.mail_language.code());
    let player: Account = accounts::find_or_create(tx.conn, &to.address, &name, language, tx.now)?.into();
    let table = tx.row.id.clone();
    if let Some((season, entrant)) = tx.row.season_id.clone().zip(entrant_at(tx.conn, &table, seat)?) {
        let mut lent = tx.lend();
        name = move_entrant(&mut SeasonTx::lock(&mut lent, &season)?, entrant, player.id, name)?;
    }
    if tx.occupant(seat).owner().is_some_and(|owner| owner.id == player.id) {
        return new_link(tx, seat, LinkEnd::Replaced);
    }
    let stays_vacated = tx.occupant(seat).row.vacated && tx.ledger().stage.is_over();
    hand_to(tx, seat, player)?;
    tx.seat_row(seat).name = name;
    let link = new_link(tx, seat, LinkEnd::HandedOver);
    tx.seat_row(seat).vacated = stays_vacated;
    link
}

/// The seat keeps a name that the operator gave it. Whoever accepted an invitation chose their own, and may be a stranger
/// at a mistyped address, so that one goes with them.
fn name_after_move(tx: &mut TableTx, seat: Seat, to: &Contact) -> Result<String> {
    if !to.name.is_empty() {
        return Ok(to.name.clone());
    }
    let (conn, table) = tx.parts();
    let occupant = table.occupant(seat);
    let invited = match &table.row.season_id {
        Some(season) => invitations::to_season(conn, season)?,
        None => invitations::at_table(conn, &table.row.id)?,
    };
    let is_theirs =
        |invitation: &InvitationRow| occupant.owner().is_some_and(|owner| owner.address == invitation.address);
    let accepted =
        invited.into_iter().rfind(|invitation| is_theirs(invitation) && invitation.answer == Answer::Accepted);
    if accepted.is_none() && !occupant.row.vacated {
        return Ok(occupant.row.name.clone());
    }
    let known_as =
        accounts::by_address(conn, &to.address)?.map(|known| account::usual_name(conn, &known.into())).transpose()?;
    let called = accepted
        .filter(|invitation| invitation.address_shown && !invitation.name.is_empty())
        .map(|invitation| invitation.name);
    Ok(known_as.or(called).unwrap_or_else(|| to.address.suggested_name()))
}

fn hand_to(tx: &mut TableTx, seat: Seat, player: Account) -> Result<()> {
    // A season's finished games go with the line in its standings.
    if tx.row.season_id.is_none() {
        tx.require_not_over()?;
    }
    if tx.row.closed_at.is_some() && !tx.ledger().stage.is_over() {
        return Err(refusal!("season-is-finishing").into());
    }
    if tx.occupant(seat).row.account_id != Some(player.id) {
        require_stranger(tx, &player.address, seat)?;
    }
    if tx.ledger().stage == Stage::Playing {
        seating::hand_over(tx, Actor::Player, seat, Holder::Substitute)?;
    } else if tx.ledger().stage == Stage::Lobby && tx.held_by_bot(seat) {
        return Err(refusal!("seat-is-a-bots", seat = seat).into());
    }
    if tx.host_seat() == Some(seat) && tx.row.season_id.is_none() {
        tx.row.host_id = Some(player.id);
    }
    tx.keep_for_good();
    tx.row.removed.set(player.id, false);
    let row = &tx.occupant(seat).row;
    if row.account_id.is_none() && !row.vacated {
        claim_seat(tx, seat, &player)?;
    }
    seating::change_account(tx, seat, player)?;
    let row = tx.seat_row(seat);
    row.vacated = false;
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
