//! Bots against bots, with no database. Each game depends only on the seed and its own number.

mod daily;
mod estimate;

use std::num::NonZeroU32;

pub use daily::{Costs, DailySummary, Survival};
pub use estimate::{Estimate, Tally};
use rand::SeedableRng;
use serde::Serialize;
use serde_json::Value;

use super::{AnyTable, Edition};
use crate::engine::{
    Actor, BotKind, BotRng, EventKind, Hash, Outcome, Refusal, Seat, Secret, Stage, TableId, Time, Viewer,
};
use crate::refusal;

/// Far beyond any game of bots. It is here so that a fault in a game cannot hang the run.
const MAX_MOVES: u32 = 100_000;
const NO_TIME: Time = Time::from_millis(0);

pub struct Simulation {
    edition: &'static Edition,
    options: Value,
    bots: Vec<BotKind>,
    seed: u64,
}

/// What `turnpost simulate --json` prints. Each `_ci` is a 95% confidence interval.
#[derive(Debug, PartialEq, Serialize)]
pub struct Summary {
    pub game: &'static str,
    pub options: Value,
    pub games: u32,
    pub seed: u64,
    pub seats: Vec<SeatSummary>,
    /// By all seats together.
    pub mean_moves: f64,
    pub mean_moves_ci: Option<[f64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailySummary>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct SeatSummary {
    pub seat: Seat,
    pub bot: String,
    pub survived: f64,
    pub survived_ci: Option<[f64; 2]>,
    pub won: f64,
    pub won_ci: Option<[f64; 2]>,
    pub mean_score: f64,
    pub mean_score_ci: Option<[f64; 2]>,
}

/// Hooks for showing progress and timing the bots.
pub trait Observer {
    fn thinking(&mut self, _bot: BotKind, think: &mut dyn FnMut()) {
        think();
    }

    fn game_over(&mut self) {}
}

impl Observer for () {}

#[derive(Clone, Default)]
struct SeatTally {
    survived: Tally,
    won: Tally,
    score: Tally,
}

impl Simulation {
    pub fn new(edition: &'static Edition, options: Value, bots: Vec<BotKind>, seed: u64) -> Result<Self, Refusal> {
        let simulation = Simulation { edition, options, bots, seed };
        // One deal shows whether the game takes that many seats.
        simulation.deal(0, Actor::Bot).map(|_| simulation)
    }

    pub fn run(&self, games: NonZeroU32, observer: &mut impl Observer) -> Result<Summary, Refusal> {
        let (mut seats, mut moves) = (vec![SeatTally::default(); self.bots.len()], Tally::default());
        for game in 0..games.get() {
            let (outcome, length) = self.play(game, observer)?;
            moves.add(length.into());
            for ((index, tally), score) in seats.iter_mut().enumerate().zip(outcome.scores) {
                tally.survived.add(outcome.survivors.contains(&Seat::at(index)).into());
                tally.won.add(outcome.winners.contains(&Seat::at(index)).into());
                tally.score.add(score.into());
            }
            observer.game_over();
        }
        let Estimate { value: mean_moves, interval: mean_moves_ci } = moves.mean();
        let seats = seats.iter().enumerate().map(|(index, tally)| tally.summary(Seat::at(index), self.bots[index]));
        let (game, options, games, seed) = (self.edition.id, self.options.clone(), games.get(), self.seed);
        Ok(Summary { game, options, games, seed, seats: seats.collect(), mean_moves, mean_moves_ci, daily: None })
    }

    fn stuck(&self, game: u32) -> Refusal {
        refusal!("audit-simulation-stuck", game = game + 1, seed = self.seed.to_string())
    }

    fn derive_seed(&self, purpose: &str, game: u32) -> [u8; 32] {
        Hash::of(&[purpose.as_bytes(), &self.seed.to_be_bytes(), &game.to_be_bytes()]).0
    }

    fn deal(&self, game: u32, players: Actor) -> Result<Box<dyn AnyTable>, Refusal> {
        let (id, secret) = (TableId::from_random([0; 15]), Secret::new(self.derive_seed("secret", game)));
        let mut table = self.edition.open(id, secret, self.options.clone(), None, NO_TIME)?;
        let (range, count) = (&table.ledger().seat_range, self.bots.len());
        let seats = u8::try_from(count).ok().filter(|seats| range.contains(seats));
        let seats = seats.ok_or_else(|| {
            refusal!("wrong-player-count", least = *range.start(), most = *range.end(), count = count)
        })?;
        for seat in Seat::all(seats) {
            table.append_event(NO_TIME, players, Some(seat), EventKind::Joined { shout: String::new() })?;
        }
        table.append_event(NO_TIME, Actor::Table, None, EventKind::Started { seats })?;
        Ok(table)
    }

    /// The result, and the number of moves.
    fn play(&self, game: u32, observer: &mut impl Observer) -> Result<(Outcome, u32), Refusal> {
        let (mut table, mut rng) = (self.deal(game, Actor::Bot)?, BotRng::from_seed(self.derive_seed("bots", game)));
        let stuck = || self.stuck(game);
        for moves in 0..MAX_MOVES {
            if let Stage::Finished(outcome) = &table.ledger().stage {
                return Ok((outcome.clone(), moves));
            }
            let seat = *table.ledger().waiting_for().first().ok_or_else(stuck)?;
            let (bot, mut text) = (self.bots[seat.index()], None);
            observer.thinking(bot, &mut || text = table.observation(Viewer::Seat(seat)).bot_move(bot, &mut rng));
            let (decision, text) = table.ledger().decision(seat).zip(text).ok_or_else(stuck)?;
            table.submit(NO_TIME, Actor::Bot, seat, &decision, &text).map_err(|_| stuck())?;
        }
        Err(stuck())
    }
}

impl SeatTally {
    fn summary(&self, seat: Seat, bot: BotKind) -> SeatSummary {
        let Estimate { value: survived, interval: survived_ci } = self.survived.share();
        let Estimate { value: won, interval: won_ci } = self.won.share();
        let Estimate { value: mean_score, interval: mean_score_ci } = self.score.mean();
        SeatSummary { seat, bot: bot.to_string(), survived, survived_ci, won, won_ci, mean_score, mean_score_ci }
    }
}
