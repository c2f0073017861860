//! The notation of moves.

use std::fmt;

use super::{Card, Heading, Square};
use crate::engine::{Line, Refusal};
use crate::refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Start(Square),
    Play(Card, Heading),
    /// Whichever card and heading end there.
    To(Square),
    /// Sorted.
    Redraw([Card; 2]),
    Egg(Square),
}

impl Move {
    pub fn redraw(one: Card, other: Card) -> Move {
        Move::Redraw([one.min(other), one.max(other)])
    }

    pub fn parse(line: &Line) -> Result<Move, Refusal> {
        if line.note.is_some() {
            return Err(refusal!("chuzhak-takes-no-note"));
        }
        match line.slices()[..] {
            ["start", at] | ["start", "at" | "on", at] => Ok(Move::Start(square(at)?)),
            ["start", ..] => Err(refusal!("chuzhak-how-to-start")),
            ["move", "to", end] => Ok(Move::To(square(end)?)),
            ["move", name, towards] => Ok(Move::Play(card(name)?, heading(towards)?)),
            ["move", end] => Square::parse(end).map(Move::To).ok_or_else(|| refusal!("chuzhak-how-to-move")),
            ["move", ..] => Err(refusal!("chuzhak-how-to-move")),
            ["redraw", one, other] | ["redraw", one, "and", other] => Ok(Move::redraw(card(one)?, card(other)?)),
            ["redraw", ..] => Err(refusal!("chuzhak-how-to-redraw")),
            ["egg", at] | ["egg", "at" | "on", at] => Ok(Move::Egg(square(at)?)),
            ["egg", ..] => Err(refusal!("chuzhak-how-to-egg")),
            _ => Err(refusal!("chuzhak-not-a-move")),
        }
    }
}

fn square(word: &str) -> Result<Square, Refusal> {
    Square::parse(word).ok_or_else(|| refusal!("chuzhak-not-a-square", word = word))
}

fn card(word: &str) -> Result<Card, Refusal> {
    Card::parse(&word.to_ascii_uppercase()).ok_or_else(|| refusal!("chuzhak-not-a-card", word = word))
}

fn heading(word: &str) -> Result<Heading, Refusal> {
    Heading::parse(word).ok_or_else(|| refusal!("chuzhak-not-a-heading", word = word))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Start(square) => write!(f, "start {square}"),
            Move::Play(card, heading) => write!(f, "move {card} {}", heading.name()),
            Move::To(square) => write!(f, "move to {square}"),
            Move::Redraw([one, other]) => write!(f, "redraw {one} {other}"),
            Move::Egg(square) => write!(f, "egg {square}"),
        }
    }
}
