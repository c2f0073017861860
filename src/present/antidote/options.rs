//! Table options in words, and how long they make a game.

use crate::games::antidote::{Deck, MOST_TURNS, Settings};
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

pub fn preview(options: &Settings, words: Words) -> Vec<Block> {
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

/// Every discard calls each player once, and about as many turns go on something else.
pub fn pace(options: &Settings, seats: u8) -> Pace {
    let discards = Deck::new(options, seats).hand_size() as u32 - 1;
    let turns = (2 * discards).min(discards + options.turns);
    Pace { visits: turns * options.rounds, waits: 2 * turns * options.rounds }
}
