//! A player's own moves.

use super::orders::change_plan;
use super::tx::TableTx;
use crate::engine::{Actor, DecisionId, Seat, Submitted};
use crate::service::{Error, Result, SeatToken, Service};

/// Past this, a move that is not awaited, such as taking a card back once more, is refused.
const MAX_MOVES_A_QUESTION: usize = 40;

/// `plan` is a line of orders for what follows the move.
pub fn in_person(
    tx: &mut TableTx,
    seat: Seat,
    decision: &DecisionId,
    text: &str,
    plan: Option<&str>,
) -> Result<Submitted> {
    // A second press finds the decision over, and must change nothing.
    if tx.ledger().decision(seat).as_ref() == Some(decision) {
        if let Some(prompt) = tx.ledger().prompt(seat).filter(|prompt| !prompt.question.awaited) {
            tx.require_fewer(MAX_MOVES_A_QUESTION, |entry| {
                entry.number >= prompt.since && entry.mover() == Some(seat)
            })?;
        }
        // The plan comes first, since the move may end the round or bring the player's own turn.
        if let Some(plan) = plan {
            change_plan(tx, seat, plan)?;
        }
    }
    tx.submit(Actor::Player, seat, decision, text)
}

/// A move as it would be written down, without making it.
pub fn try_move(service: &Service, token: &SeatToken, decision: &DecisionId, text: &str) -> Result<String> {
    let (loaded, seat) = service.read(|conn| service.tables.load_seat(conn, &service.links, token))?;
    if loaded.ledger().decision(seat).as_ref() != Some(decision) {
        return Err(Error::Stale);
    }
    Ok(loaded.table.try_move(seat, text)?)
}
