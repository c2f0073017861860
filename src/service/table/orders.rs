//! Standing orders: changing them, and making the moves that they call for.

use super::loaded::LoadedTable;
use super::tx::TableTx;
use crate::catalog::{MOST_ORDERED_MOVES, Orders, next_ordered_move};
use crate::engine::{Line, Seat, Viewer};
use crate::present::Words;
use crate::refusal;
use crate::service::Result;
use crate::store::{Conn, seats};

/// Any game's JSON for no orders. A seat that remembers this does not fall back on its account's other tables.
const NO_PLAN: &str = "{}";

/// Gives one order, which acts at once if it covers the open question. A plan does not.
pub fn change_orders(tx: &mut TableTx, seat: Seat, text: &str) -> Result<()> {
    if (tx.edition.is_plan)(text) {
        return change_plan(tx, seat, text);
    }
    tx.seat_row(seat).orders = amended(tx, seat, text, None)?;
    Ok(())
}

/// Makes or stops a plan. The question that is open stays the player's own to answer.
pub fn change_plan(tx: &mut TableTx, seat: Seat, text: &str) -> Result<()> {
    let orders = amended(tx, seat, text, None)?;
    store_plan(tx, seat, orders);
    let could_move_on = tx.ledger().awaits(seat) || tx.opportunity(seat, tx.now).is_some();
    tx.seat_row(seat).decides_in_person = tx.ledger().decision(seat).filter(|_| could_move_on);
    Ok(())
}

/// The seat's orders as some lines would leave them. `with` is the move that those are sent with.
pub fn amended(table: &LoadedTable, seat: Seat, lines: &str, with: Option<&str>) -> Result<Orders> {
    table.require_not_over()?;
    let observation = table.table.observation(Viewer::Seat(seat));
    let mut orders = table.occupant(seat).row.orders.clone();
    for line in lines.split('\n') {
        observation.set_order(&mut orders, &Line::parse(line)?, with)?;
    }
    Ok(orders)
}

/// The player's next forms are filled in the same way.
pub fn store_plan(tx: &mut TableTx, seat: Seat, orders: Orders) {
    let row = tx.seat_row(seat);
    row.last_plan = Some(orders.clone().unwrap_or_else(|| NO_PLAN.to_owned()));
    row.orders = orders;
}

/// The line that the plan's form would send with nothing changed.
pub fn suggested_plan(tx: &mut TableTx, seat: Seat) -> Result<String> {
    tx.require_not_over()?;
    let (conn, table) = tx.parts();
    let last = last_plan(conn, table, seat)?;
    let observation = table.table.observation(Viewer::Seat(seat));
    let form = observation.plan_form(&table.occupant(seat).row.orders, &last, Words::english());
    Ok(form.ok_or_else(|| refusal!("no-plan-suggested"))?.line())
}

/// The last plan made at this seat, or else at its player's newest table of the same game.
pub fn last_plan(conn: &mut Conn, table: &LoadedTable, seat: Seat) -> Result<Orders> {
    let occupant = table.occupant(seat);
    match (&occupant.row.last_plan, occupant.owner()) {
        (None, Some(owner)) => Ok(seats::last_plan(conn, owner.id, &table.row.game)?),
        (own, _) => Ok(own.clone()),
    }
}

fn orders_for_question(table: &LoadedTable, seat: Seat) -> &Orders {
    let row = &table.occupant(seat).row;
    let is_reserved = row.decides_in_person.is_some() && row.decides_in_person == table.ledger().decision(seat);
    if is_reserved { &None } else { &row.orders }
}

pub fn run(tx: &mut TableTx) {
    let env = &tx.service.env;
    for _ in 0..MOST_ORDERED_MOVES {
        let last = tx.ledger().receipt().number;
        let next = next_ordered_move(&*tx.table, |seat| orders_for_question(tx, seat), |seat| env.bot_rng(last, seat));
        let Some(next) = next else { return };
        if tx.submit(next.by, next.seat, &next.decision, &next.text).is_err() {
            // The player is asked instead. Another seat's move must not fail for it.
            tracing::error!(game = tx.edition.id, "a standing order gave an illegal move");
            return;
        }
        tx.seat_row(next.seat).orders = next.orders_after;
    }
}
