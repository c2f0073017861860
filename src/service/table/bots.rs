//! Bots, and moves made at a deadline. They are chosen outside the lock, from the seat's view, and submitted like any other.

use super::loaded::LoadedTable;
use super::tx::TableTx;
use super::write::with_table;
use crate::engine::{Actor, BotKind, DecisionId, Seat, Submitted, Viewer};
use crate::service::{Environment, Error, Result, Service};

/// How long one caller keeps the bots going. The worker takes up whatever is left.
const MAX_ROUNDS: usize = 50;

/// A move chosen for a seat, which may be stale by the time it is submitted.
pub struct PlannedMove {
    pub seat: Seat,
    decision: DecisionId,
    text: String,
}

impl PlannedMove {
    /// A bot's move, or for a player's seat the one made at a timeout.
    pub fn new(loaded: &LoadedTable, seat: Seat, env: &dyn Environment) -> Option<PlannedMove> {
        let observation = loaded.table.observation(Viewer::Seat(seat));
        let row = &loaded.occupant(seat).row;
        let rng = &mut env.bot_rng(loaded.ledger().receipt().number, seat);
        let text = match row.bot {
            _ if !loaded.held_by_bot(seat) => observation.timeout_move(&row.orders, rng),
            BotKind::Strong => observation.stand_in_move(&row.orders, rng),
            BotKind::Random => observation.bot_move(row.bot, rng),
        };
        let text = text.filter(|text| loaded.table.try_move(seat, text).is_ok()).or_else(|| {
            tracing::error!(game = loaded.edition.id, "a bot found no legal move, so it plays at random");
            observation.bot_move(BotKind::Random, rng)
        })?;
        Some(PlannedMove { seat, decision: loaded.ledger().decision(seat)?, text })
    }

    /// False where someone else got there first.
    pub fn submit(&self, tx: &mut TableTx, by: Actor) -> Result<bool> {
        match tx.submit(by, self.seat, &self.decision, &self.text) {
            Err(Error::Stale) => Ok(false),
            submitted => Ok(submitted? == Submitted::Stored),
        }
    }
}

/// What came before is already stored, so a failure here is only logged: the worker tries again.
pub fn run_bots(service: &Service, mut loaded: LoadedTable) -> LoadedTable {
    if let Err(error) = try_run_bots(service, &mut loaded) {
        tracing::warn!(%error, "the bots could not move");
    }
    loaded
}

pub fn try_run_bots(service: &Service, loaded: &mut LoadedTable) -> Result<()> {
    for _ in 0..MAX_ROUNDS {
        let bots = loaded.bots_to_move(service.now());
        let plans: Vec<_> = bots.filter_map(|seat| PlannedMove::new(loaded, seat, &*service.env)).collect();
        if plans.is_empty() {
            break;
        }
        let ((), after) = with_table(service, &loaded.row.id, |tx| {
            for plan in &plans {
                // The player may have taken the seat back meanwhile.
                if tx.held_by_bot(plan.seat) {
                    plan.submit(tx, Actor::Bot)?;
                }
            }
            Ok(())
        })?;
        *loaded = after;
    }
    Ok(())
}
