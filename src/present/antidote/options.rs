//! Table options in words, and how long they make a game.

use crate::games::antidote::{MOST_TURNS, Variant};
use crate::present::{Block, Label, Pace, Words};
use crate::say;

pub fn label(key: &str, words: Words) -> Label {
    let (title, help) = match key {
        "placebo" => ("antidote-option-placebo", "antidote-option-placebo-help"),
        "romance" => ("antidote-option-romance", "antidote-option-romance-help"),
        "rounds" => ("antidote-option-rounds", "antidote-option-rounds-help"),
        _ => ("antidote-option-turns", "antidote-option-turns-help"),
    };
    Label { title: words.get(title), help: words.get(help) }
}

pub fn preview(options: &Variant, words: Words) -> Vec<Block> {
    let players = if options.has_expansion() { "antidote-preview-three-up" } else { "antidote-preview-two-up" };
    let lines = [
        Some(words.get(players)),
        options.placebo.then(|| words.get("antidote-preview-placebo")),
        options.romance.then(|| words.get("antidote-preview-romance")),
        options.is_match().then(|| words.get("antidote-preview-match")),
        (options.turns < MOST_TURNS).then(|| say!(words, "antidote-preview-turns", turns = options.turns)),
    ];
    vec![Block::List(lines.into_iter().flatten().collect())]
}

/// From `turnpost simulate --daily` with strong bots, for 2 to 7 players: the usual game, and one of 12 turns.
const DAYS: [[f64; 2]; 6] = [[11.4, 9.0], [12.3, 8.7], [9.9, 8.3], [11.2, 9.0], [19.4, 11.0], [21.6, 11.8]];
const DAYS_WITHOUT_PLANS: [[f64; 2]; 6] =
    [[15.8, 13.9], [36.7, 25.7], [38.1, 27.3], [39.9, 28.1], [44.7, 28.5], [51.6, 30.0]];

pub fn pace(options: &Variant, seats: u8) -> Pace {
    let days = |measured: [[f64; 2]; 6], with_placebo: f64| {
        let [usual, brisk] = measured[usize::from(seats.clamp(2, 7) - 2)];
        // The discards that follow the limit take about as long as twelve turns.
        let round = usual.min(brisk * f64::from(options.turns + 12) / 24.0);
        round * f64::from(options.rounds) * if options.placebo { with_placebo } else { 1.0 }
    };
    // No plan answers a clinical trial.
    Pace { days: days(DAYS, 1.5), days_without_plans: days(DAYS_WITHOUT_PLANS, 1.1) }
}
