//! Joining by the link that a host shares, or from the list of open tables.

use super::seats::seat_player;
use super::setup::Joiner;
use crate::catalog::Position;
use crate::engine::TableId;
use crate::refusal;
use crate::service::error::ignore_unreadable;
use crate::service::table::{LoadedTable, TableTx, seating};
use crate::service::{Account, Answer, Error, Result, SeatToken, Service};
use crate::store::tables;

const OPEN_TABLES_SHOWN: i64 = 30;

/// What a join link leads a visitor to.
pub enum JoinView {
    /// They have a seat there already, whichever join link they came by.
    Seated(SeatToken),
    Lobby(Box<Position>),
}

pub fn join_view(service: &Service, id: &TableId, code: &str, visitor: Option<&Account>) -> Result<JoinView> {
    let loaded = service.read(|conn| service.tables.load(conn, id))?;
    if let Some(token) = visitor.and_then(|account| loaded.token_of(&service.links, account)) {
        return Ok(JoinView::Seated(token));
    }
    if visitor.is_some_and(|visitor| loaded.row.removed.contains(visitor.id)) {
        return Err(refusal!("join-was-removed").into());
    }
    require_code(service, &loaded, code)?;
    Ok(JoinView::Lobby(Box::new(loaded.public_position(visitor))))
}

/// Gives the link to the player's seat, which they may have had already.
pub fn join(tx: &mut TableTx, player: &Account, joiner: &Joiner) -> Result<SeatToken> {
    if let Some(token) = tx.token_of(&tx.service.links, player) {
        return Ok(token);
    }
    let seat = seat_player(tx, Some(player.clone()), joiner)?;
    seating::close_invitation(tx, &player.address, Answer::Accepted)?;
    Ok(tx.service.links.seat(&tx.occupant(seat).row))
}

pub fn require_code(service: &Service, loaded: &LoadedTable, code: &str) -> Result<()> {
    if service.signer.matches(code, &service.links.join_code(&loaded.row)) { Ok(()) } else { Err(Error::BadLink) }
}

/// The lobbies whose hosts made them public and that have room, each with its join path.
pub fn open_tables(service: &Service, visitor: Option<&Account>) -> Result<Vec<(Position, String)>> {
    service.read(|conn| {
        let mut open = Vec::new();
        for id in tables::listed(conn, OPEN_TABLES_SHOWN)? {
            let Some(loaded) = ignore_unreadable(service.tables.load(conn, &id))? else { continue };
            let is_shut_out = visitor.is_some_and(|visitor| loaded.row.removed.contains(visitor.id));
            if !loaded.ledger().is_full() && !is_shut_out {
                open.push((loaded.public_position(visitor), service.links.join_path(&loaded.row)));
            }
        }
        Ok(open)
    })
}
