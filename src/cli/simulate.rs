//! `turnpost simulate`.

use std::collections::BTreeMap;
use std::io::{IsTerminal, Write};
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use clap::Args;

use crate::catalog::Edition;
use crate::catalog::simulation::{Costs, DailySummary, Observer, SeatSummary, Simulation, Summary};
use crate::cli::{Failure, Outcome, options, print};
use crate::engine::BotKind;
use crate::present::Words;
use crate::service::lobby::Setup;

#[derive(Args)]
pub struct Simulate {
    /// The game's id, as in /rules/GAME
    game: String,
    /// The bot at each seat: strong or random
    #[arg(long, value_name = "BOT,BOT,…", value_delimiter = ',', required = true)]
    seats: Vec<BotKind>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1000")]
    games: NonZeroU32,
    /// The same seed plays the same games [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// One of the game's options, as for new-table
    #[arg(long = "option", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// Also play as people who read their mail once a day, with and without plans, and report days, visits and mails
    #[arg(long)]
    daily: bool,
    /// Also say, on standard error, how long each bot takes over a move
    #[arg(long)]
    timing: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

struct Progress {
    played: u64,
    games: u64,
    thinking: BTreeMap<String, Thinking>,
}

#[derive(Default)]
struct Thinking {
    moves: u64,
    in_all: Duration,
    longest: Duration,
}

impl Observer for Progress {
    fn thinking(&mut self, bot: BotKind, think: &mut dyn FnMut()) {
        let started = Instant::now();
        think();
        let taken = started.elapsed();
        let so_far = self.thinking.entry(bot.to_string()).or_default();
        so_far.moves += 1;
        so_far.in_all += taken;
        so_far.longest = so_far.longest.max(taken);
    }

    fn game_over(&mut self) {
        self.played += 1;
        show_status(&format!("{}/{} games", self.played, self.games));
    }
}

/// Writes over the last status. It shows nothing unless standard error is a terminal.
fn show_status(status: &str) {
    let mut terminal = std::io::stderr();
    if terminal.is_terminal() {
        write!(terminal, "\r{status:30}\r").ok();
    }
}

impl Simulate {
    pub fn run(self) -> Outcome {
        let edition = Edition::find(&self.game).map_err(Failure::refused)?;
        let setup = Setup::new(edition.id, &options::read(edition, &self.options)?).map_err(Failure::refused)?;
        let options = setup.preview().map_err(Failure::refused)?.ledger.header.options;
        // Short, so that it is easy to type and exact in any reader of JSON.
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let simulation = Simulation::new(edition, options, self.seats, seed).map_err(Failure::refused)?;
        let games = u64::from(self.games.get()) * if self.daily { 2 } else { 1 };
        let mut progress = Progress { played: 0, games, thinking: BTreeMap::new() };
        let summary = simulation.run(self.games, &mut progress).and_then(|summary| {
            let daily = self.daily.then(|| simulation.run_daily(self.games, &mut progress)).transpose()?;
            Ok(Summary { daily, ..summary })
        });
        show_status("");
        let summary = summary.map_err(|why| Failure::new(Words::english().refusal(&why)))?;
        for (bot, Thinking { moves, in_all, longest }) in progress.thinking.iter().filter(|_| self.timing) {
            let (mean, longest) = (in_all.as_secs_f64() * 1e3 / *moves as f64, longest.as_secs_f64() * 1e3);
            eprintln!("{bot}: {moves} moves, {mean:.3} ms on average, {longest:.1} ms at most");
        }
        print(if self.json { serde_json::to_string(&summary)? + "\n" } else { table(&summary) })
    }
}

fn table(summary: &Summary) -> String {
    let Summary { game, games, seed, seats, mean_moves, mean_moves_ci, daily, .. } = summary;
    let row =
        |[seat, bot, survived, won, score]: [&str; 5]| format!("{seat:<5} {bot:<7} {survived:<24} {won:<24} {score}\n");
    let seat_row = |seat: &SeatSummary| {
        let score =
            estimate(seat.mean_score, seat.mean_score_ci, |score| format!("{score:.2}").replace("-0.00", "0.00"));
        let (survived, won) = (share(seat.survived, seat.survived_ci), share(seat.won, seat.won_ci));
        row([&seat.seat.to_string(), &seat.bot, &survived, &won, &score])
    };
    format!(
        "Game: {game}. Games: {games}. Seed: {seed}. In brackets: 95% confidence intervals.\n\n{}{}\nMoves in a game: {}\n{}",
        row(["Seat", "Bot", "Survived", "Won", "Mean score"]),
        seats.iter().map(seat_row).collect::<String>(),
        mean(*mean_moves, *mean_moves_ci),
        daily.as_ref().map(daily_table).unwrap_or_default(),
    )
}

fn daily_table(DailySummary { without_plans, with_plans, mixed }: &DailySummary) -> String {
    let row = |[plans, days, visits, mails, survived]: [&str; 5]| {
        format!("{plans:<8} {days:<20} {visits:<23} {mails:<23} {survived}\n")
    };
    let costs_row = |plans, costs: &Costs| {
        let (days, visits) = (mean(costs.days, costs.days_ci), mean(costs.visits, costs.visits_ci));
        row([plans, &days, &visits, &mean(costs.mails, costs.mails_ci), &share(costs.survived, costs.survived_ci)])
    };
    format!(
        "\nPlayed by people who read their mail once a day:\n\n{}{}{}\nWhere every other seat makes plans, {} of those survive, and {} of the rest.\n",
        row(["Plans", "Days", "Visits", "Mails", "Survived"]),
        costs_row("without", without_plans),
        costs_row("with", with_plans),
        share(mixed.with_plans, mixed.with_plans_ci),
        share(mixed.without_plans, mixed.without_plans_ci),
    )
}

fn mean(value: f64, interval: Option<[f64; 2]>) -> String {
    estimate(value, interval, |mean| format!("{mean:.1}"))
}

fn share(value: f64, interval: Option<[f64; 2]>) -> String {
    estimate(value, interval, |share| format!("{:.1}%", share * 100.0))
}

fn estimate(value: f64, interval: Option<[f64; 2]>, show: impl Fn(f64) -> String) -> String {
    match interval {
        Some([low, high]) => format!("{} ({} to {})", show(value), show(low), show(high)),
        None => show(value),
    }
}
