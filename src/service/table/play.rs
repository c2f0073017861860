//! A player's own moves.

use super::orders;
use super::tx::TableTx;
use crate::engine::{Actor, DecisionId, Seat, Submitted};
use crate::service::{Error, Result, SeatToken, Service};

/// Past this, a move that is not awaited, such as taking a card back once more, is refused.
const MAX_MOVES_A_QUESTION: usize = 40;

/// `plan` holds lines of orders for what follows the move. Neither is stored without the other.
pub fn in_person(
    tx: &mut TableTx,
    seat: Seat,
    decision: &DecisionId,
    text: &str,
    plan: Option<&str>,
) -> Result<Submitted> {
    // A second press finds the decision over, and must change nothing.
    if tx.ledger().decision(seat).as_ref() != Some(decision) {
        return tx.submit(Actor::Player, seat, decision, text);
    }
    if let Some(prompt) = tx.ledger().prompt(seat).filter(|prompt| !prompt.question.awaited) {
        tx.require_fewer(MAX_MOVES_A_QUESTION, |entry| entry.number >= prompt.since && entry.mover() == Some(seat))?;
    }
    // The plan is read first, since the move may end the round or bring the player's own turn.
    let planned = plan.map(|plan| orders::amended(tx, seat, plan, Some(text))).transpose()?;
    let submitted = tx.submit(Actor::Player, seat, decision, text)?;
    if let Some(planned) = planned {
        orders::store_plan(tx, seat, planned);
    }
    Ok(submitted)
}

/// A move as it would be written down, without making it.
pub fn try_move(service: &Service, token: &SeatToken, decision: &DecisionId, text: &str) -> Result<String> {
    let (loaded, seat) = service.read(|conn| service.tables.load_seat(conn, &service.links, token))?;
    if loaded.ledger().decision(seat).as_ref() != Some(decision) {
        return Err(Error::Stale);
    }
    Ok(loaded.table.try_move(seat, text)?)
}
