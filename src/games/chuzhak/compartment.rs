//! A board, a deck and the starting tokens, checked to be playable.

use std::sync::{Arc, LazyLock};

use serde::Serialize;

use super::draft::{Draft, LEAST_SEATS, Located, MAX_CARDS, MAX_STARTING_TOKENS, MOST_SEATS};
use super::square::{Square, SquareSet};
use super::{Card, HAND_SIZE, Layout, MAX_SIDE, Tile, file};
use crate::engine::Refusal;
use crate::refusal;

pub const STANDARD_FILE: &str = include_str!("standard.txt");
pub const EGGS: u8 = 96;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tokens {
    pub vaccines: u8,
    pub first_aid: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Compartment {
    layout: Layout,
    /// Sorted.
    deck: Vec<Card>,
    tokens: Tokens,
    most_seats: u8,
    /// The squares from which some run of the deck's cards escapes.
    way_out: SquareSet,
}

impl Compartment {
    pub fn standard() -> Arc<Compartment> {
        static STANDARD: LazyLock<Arc<Compartment>> =
            LazyLock::new(|| Arc::new(Compartment::parse(STANDARD_FILE).expect("the standard file is playable")));
        Arc::clone(&STANDARD)
    }

    /// Reads a compartment file.
    pub fn parse(text: &str) -> Result<Compartment, Refusal> {
        file::read(text).and_then(Draft::check).map_err(|refusal| file::quote_line(refusal, text))
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn deck(&self) -> &[Card] {
        &self.deck
    }

    /// What each player starts with.
    pub fn tokens(&self) -> Tokens {
        self.tokens
    }

    pub fn has_way_out(&self, square: Square) -> bool {
        self.way_out.contains(square)
    }

    /// As many as there are hands of cards, and start squares with a way out.
    pub fn most_seats(&self) -> u8 {
        self.most_seats
    }
}

impl Draft {
    pub fn check(self) -> Result<Compartment, Refusal> {
        check_size(&self.rows)?;
        let deck = self.deck.map_or_else(|| Ok(Compartment::standard().deck.clone()), checked_deck)?;
        let tokens = Tokens {
            vaccines: self.vaccines.map_or_else(|| Ok(Compartment::standard().tokens.vaccines), checked_tokens)?,
            first_aid: self.first_aid.map_or_else(|| Ok(Compartment::standard().tokens.first_aid), checked_tokens)?,
        };
        let (lines, rows): (Vec<_>, _) = self.rows.into_iter().map(|row| (row.line, row.value)).unzip();
        let layout = Layout::new(rows);
        let way_out = layout.squares_with_a_way_out(&deck);
        let seats = usable_starts(&layout, &way_out, &lines)?.min(deck.len() / HAND_SIZE).min(MOST_SEATS.into());
        Ok(Compartment { layout, deck, tokens, most_seats: seats as u8, way_out })
    }
}

fn check_size(rows: &[Located<Vec<Tile>>]) -> Result<(), Refusal> {
    let first = rows.first().ok_or_else(|| refusal!("chuzhak-file-no-grid"))?;
    if let Some(row) = rows.iter().find(|row| row.value.len() > MAX_SIDE).or(rows.get(MAX_SIDE)) {
        return Err(refusal!("chuzhak-file-grid-too-big", line = row.line, limit = MAX_SIDE));
    }
    // The odd row out is the likelier mistake, even where it comes first.
    let alike = |row: &&Located<Vec<Tile>>| rows.iter().filter(|other| other.value.len() == row.value.len()).count();
    let width = rows.iter().rev().max_by_key(alike).unwrap_or(first).value.len();
    match rows.iter().find(|row| row.value.len() != width) {
        Some(row) => Err(refusal!("chuzhak-file-row-length", line = row.line, found = row.value.len(), width = width)),
        None => Ok(()),
    }
}

fn checked_deck(Located { line, value: mut deck }: Located<Vec<Card>>) -> Result<Vec<Card>, Refusal> {
    let least = HAND_SIZE * usize::from(LEAST_SEATS);
    if deck.len() < least {
        return Err(refusal!("chuzhak-file-too-few-cards", line = line, found = deck.len(), least = least));
    }
    if deck.len() > MAX_CARDS {
        return Err(refusal!("chuzhak-file-too-many-cards", line = line, limit = MAX_CARDS));
    }
    deck.sort();
    Ok(deck)
}

fn checked_tokens(Located { line, value }: Located<u8>) -> Result<u8, Refusal> {
    if value > MAX_STARTING_TOKENS {
        return Err(refusal!("chuzhak-file-bad-tokens", line = line, limit = MAX_STARTING_TOKENS));
    }
    Ok(value)
}

/// Counts the start squares with a way out. `lines` has one entry for each row, and there is a row.
fn usable_starts(layout: &Layout, way_out: &SquareSet, lines: &[usize]) -> Result<usize, Refusal> {
    let (first, last) = (lines[0], lines[lines.len() - 1]);
    let line_with = |tile| {
        let square = layout.squares().find(|square| layout.tile(*square) == Some(tile))?;
        Some(lines[lines.len() - 1 - square.row()])
    };
    let hatch = line_with(Tile::Hatch).ok_or_else(|| refusal!("chuzhak-file-no-hatch", first = first, last = last))?;
    let finish =
        line_with(Tile::Finish).ok_or_else(|| refusal!("chuzhak-file-no-finish", first = first, last = last))?;
    let least = usize::from(LEAST_SEATS);
    if layout.starts().count() < least {
        return Err(refusal!("chuzhak-file-too-few-starts", line = hatch, least = least));
    }
    match layout.starts().filter(|square| way_out.contains(*square)).count() {
        usable if usable < least => Err(refusal!("chuzhak-file-no-way-out", line = finish, least = least)),
        usable => Ok(usable),
    }
}
