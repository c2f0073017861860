//! Joining by the link that a host shares, or from the list of open tables.

use super::seats::seat_player;
use super::setup::Joiner;
use crate::catalog::Position;
use crate::engine::{TableId, Viewer};
use crate::service::error::ignore_unreadable;
use crate::service::table::{LoadedTable, TableTx, seating};
use crate::service::{Account, Answer, Error, Result, SeatToken, Service};
use crate::store::tables;

const OPEN_TABLES_SHOWN: i64 = 30;

/// The lobby behind a join link, and the visitor's seat if they have one there.
pub fn join_view(
    service: &Service,
    id: &TableId,
    code: &str,
    visitor: Option<&Account>,
) -> Result<(Position, Option<SeatToken>)> {
    let loaded = service.read(|conn| service.tables.load(conn, id))?;
    require_code(service, &loaded, code)?;
    Ok((loaded.position(Viewer::Public), visitor.and_then(|account| loaded.token_of(&service.links, account))))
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
pub fn open_tables(service: &Service) -> Result<Vec<(Position, String)>> {
    service.read(|conn| {
        let mut open = Vec::new();
        for id in tables::listed(conn, OPEN_TABLES_SHOWN)? {
            let Some(loaded) = ignore_unreadable(service.tables.load(conn, &id))? else { continue };
            if !loaded.ledger().is_full() {
                open.push((loaded.position(Viewer::Public), service.links.join_path(&loaded.row)));
            }
        }
        Ok(open)
    })
}
