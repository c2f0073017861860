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

/// Fitted to the games between strong bots that `docs/antidote.md` reports: a round takes nearly
/// four turns for each discard, and a turn calls on everyone about once, in two waits or more.
pub fn pace(options: &Settings, seats: u8) -> Pace {
    let discards = Deck::new(options, seats).hand_size() as u32 - 1;
    let turns = (discards * (26 + u32::from(seats)) / 8).min(discards + options.turns - 1) * options.rounds;
    Pace { visits: turns * 11 / 10, waits: turns * (30 + u32::from(seats)) / 15 }
}
