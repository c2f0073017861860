//! Bots and stand-ins. They think outside the lock, from their seat's sight, and submit like anyone.

use rand::SeedableRng;

use super::loaded::Loaded;
use super::sitting::Sitting;
use super::{Error, Result, Service};
use crate::engine::{Actor, BotKind, BotRng, DecisionId, Ledger, Seat, Submitted, Viewer};

/// How long one caller keeps the bots going. The worker takes up whatever is left.
const MAX_ROUNDS: usize = 50;

/// A move thought of for a seat, which may be stale by the time it is submitted.
pub(super) struct Thought {
    pub seat: Seat,
    pub decision: DecisionId,
    pub text: String,
}

impl Service {
    pub(super) fn bot_rng(&self, ledger: &Ledger, seat: Seat) -> BotRng {
        let place = u64::from(ledger.receipt().number) << 8 | u64::from(seat.number());
        BotRng::seed_from_u64(self.policy.bot_seed.map_or_else(rand::random, |seed| seed.rotate_left(40) ^ place))
    }

    /// What came before is already stored, so a failure here is only logged: the worker tries again.
    pub(super) fn let_bots_answer(&self, mut loaded: Loaded) -> Loaded {
        if let Err(error) = self.run_bots(&mut loaded) {
            tracing::warn!(%error, "the bots could not move");
        }
        loaded
    }

    pub(super) fn run_bots(&self, loaded: &mut Loaded) -> Result<()> {
        for _ in 0..MAX_ROUNDS {
            let bots = loaded.ledger().waiting_for().into_iter().filter(|seat| loaded.held_by_bot(*seat));
            let thoughts: Vec<Thought> = bots.filter_map(|seat| self.think(loaded, seat)).collect();
            if thoughts.is_empty() {
                break;
            }
            ((), *loaded) = self.amend(&loaded.row.id, |sitting| {
                for thought in &thoughts {
                    // The player may have taken the seat back meanwhile.
                    if sitting.held_by_bot(thought.seat) {
                        sitting.act_on(Actor::Bot, thought)?;
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// A bot's move, or for a player's seat the stand-in's.
    pub(super) fn think(&self, loaded: &Loaded, seat: Seat) -> Option<Thought> {
        let (sight, row) = (loaded.table.sight(Viewer::Seat(seat)), &loaded.sitter(seat).row);
        let rng = &mut self.bot_rng(loaded.ledger(), seat);
        let text =
            if loaded.held_by_bot(seat) { sight.bot_move(row.bot, rng) } else { sight.stand_in(&row.orders, rng) };
        let text = text.filter(|text| loaded.table.try_move(seat, text).is_ok()).or_else(|| {
            tracing::error!(game = loaded.edition.id, "a bot found no legal move, so it plays at random");
            sight.bot_move(BotKind::Random, rng)
        })?;
        Some(Thought { seat, decision: loaded.ledger().decision(seat)?, text })
    }
}

impl Sitting<'_> {
    /// False where someone else got there first.
    pub fn act_on(&mut self, by: Actor, thought: &Thought) -> Result<bool> {
        match self.submit(by, thought.seat, &thought.decision, &thought.text) {
            Ok(submitted) => Ok(submitted == Submitted::Stored),
            Err(Error::Stale) => Ok(false),
            Err(error) => Err(error),
        }
    }
}
