//! Standing orders: changing them, and making the moves that they call for.

use super::loaded::LoadedTable;
use super::tx::TableTx;
use crate::catalog::{MOST_ORDERED_MOVES, Orders, next_ordered_move};
use crate::engine::{Line, Seat, Viewer};
use crate::service::Result;
use crate::store::{Conn, seats};

/// Any game's JSON for no orders. A seat that remembers this does not fall back on its account's other tables.
const NO_PLAN: &str = "{}";

pub fn change_orders(tx: &mut TableTx, seat: Seat, text: &str) -> Result<()> {
    tx.require_not_over()?;
    let observation = tx.table.observation(Viewer::Seat(seat));
    Ok(observation.set_order(&mut tx.seat_row(seat).orders, &Line::parse(text)?)?)
}

/// As `change_orders`, and the player's next forms are filled in the same way.
pub fn change_plan(tx: &mut TableTx, seat: Seat, text: &str) -> Result<()> {
    change_orders(tx, seat, text)?;
    let row = tx.seat_row(seat);
    row.last_plan = Some(row.orders.clone().unwrap_or_else(|| NO_PLAN.to_owned()));
    Ok(())
}

/// The last plan made at this seat, or else at its player's newest table of the same game.
pub fn last_plan(conn: &mut Conn, table: &LoadedTable, seat: Seat) -> Result<Orders> {
    let occupant = table.occupant(seat);
    match (&occupant.row.last_plan, occupant.owner()) {
        (None, Some(owner)) => Ok(seats::last_plan(conn, owner.id, &table.row.game)?),
        (own, _) => Ok(own.clone()),
    }
}

pub fn run(tx: &mut TableTx) {
    let env = &tx.service.env;
    for _ in 0..MOST_ORDERED_MOVES {
        let last = tx.ledger().receipt().number;
        let next = next_ordered_move(&*tx.table, |seat| &tx.occupant(seat).row.orders, |seat| env.bot_rng(last, seat));
        let Some(next) = next else { return };
        if tx.submit(next.by, next.seat, &next.decision, &next.text).is_err() {
            // The player is asked instead. Another seat's move must not fail for it.
            tracing::error!(game = tx.edition.id, "a standing order gave an illegal move");
            return;
        }
        tx.seat_row(next.seat).orders = next.orders_after;
    }
}
