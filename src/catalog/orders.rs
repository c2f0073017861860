//! Which standing order fires next. The service and the simulation both go by this.

use super::{AnyTable, Orders};
use crate::engine::{Actor, BotRng, DecisionId, Seat, Viewer};

/// Orders that answer each other cannot run for ever.
pub const MOST_ORDERED_MOVES: usize = 1000;

pub struct OrderedMove {
    pub seat: Seat,
    pub by: Actor,
    pub decision: DecisionId,
    pub text: String,
    /// The seat's orders once this move is made.
    pub orders_after: Orders,
}

/// Awaited seats go first, so that a proposer's order chooses among all the answers that orders give.
/// `orders_of` gives the orders that may answer a seat's present question.
pub fn next_ordered_move<'a>(
    table: &dyn AnyTable,
    orders_of: impl Fn(Seat) -> &'a Orders,
    mut rng_for: impl FnMut(Seat) -> BotRng,
) -> Option<OrderedMove> {
    let ledger = table.ledger();
    let unawaited = Seat::all(ledger.seat_count()).filter(|seat| ledger.opportunity(*seat).is_some());
    ledger.waiting_for().into_iter().chain(unawaited).filter(|seat| orders_of(*seat).is_some()).find_map(|seat| {
        let mut orders_after = orders_of(seat).clone();
        let text = table.observation(Viewer::Seat(seat)).follow_orders(&mut orders_after, &mut rng_for(seat))?;
        // The log lets nobody but the bot move for a seat that it keeps.
        let by = if ledger.seat(seat)?.held_by_bot { Actor::Bot } else { Actor::StandingOrder };
        Some(OrderedMove { seat, by, decision: ledger.decision(seat)?, text, orders_after })
    })
}
