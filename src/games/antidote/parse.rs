//! From a typed line to a move. It forgives spelling, and never guesses between two readings.

use super::reader::Reader;
use super::{Addressee, Card, Kind, Move, Reach, Terms};
use crate::engine::{Line, Refusal};
use crate::refusal;

pub(super) const VERBS: &[&str] = &[
    "discard", "pass", "unseal", "offer", "accept", "counter", "decline", "deal", "withdraw", "syringe", "swap",
    "keep", "trial", "take", "romance", "drink",
];

pub(super) fn parse(line: &Line) -> Result<Move, Refusal> {
    let mut reader = Reader::new(&line.words);
    let verb = reader.word().unwrap_or_default();
    let note = line.note.clone();
    let (mv, example) = match verb {
        "discard" => (card(&mut reader)?.map(Move::Discard), "discard R3"),
        "pass" => (pass(&mut reader)?, "pass left R3"),
        "unseal" => (Some(Move::Unseal), verb),
        "offer" => (Clauses::read(&mut reader)?.offer(note), "offer R3 to 2 promising number wanting x"),
        "accept" => (card(&mut reader)?.map(Move::Accept), "accept B1"),
        "counter" => (Clauses::read(&mut reader)?.counter(note), "counter B1 promising number wanting x"),
        "decline" => (Some(Move::Decline), verb),
        "deal" => (deal(&mut reader)?, "deal 2"),
        "withdraw" => (Some(Move::Withdraw), verb),
        "syringe" => (syringe(&mut reader), "syringe 2 at 3"),
        "swap" => (swap(&mut reader)?, "swap R3 at 2"),
        "keep" => (Some(Move::Keep), verb),
        "trial" => (reach(&mut reader).map(Move::Trial), "trial left"),
        "take" => (reader.position().map(Move::Take), "take 2"),
        "romance" => (Some(Move::Romance), verb),
        "drink" => (reader.position().map(Move::Drink), "drink 2"),
        _ => return Err(refusal!("antidote-unknown-verb", word = verb, verbs = VERBS.join(", "))),
    };
    let mv = mv.filter(|_| reader.peek().is_none()).ok_or_else(|| refusal!("antidote-usage", example = example))?;
    if line.note.is_some() && !matches!(mv, Move::Offer { .. } | Move::Counter { .. }) {
        return Err(refusal!("antidote-takes-no-note"));
    }
    Ok(mv)
}

/// None at the end of the line; anything else there must be a card.
pub(super) fn card(reader: &mut Reader) -> Result<Option<Card>, Refusal> {
    let Some(word) = reader.peek() else { return Ok(None) };
    reader.card().map(Some).ok_or_else(|| refusal!("antidote-not-a-card", word = word))
}

fn pass(reader: &mut Reader) -> Result<Option<Move>, Refusal> {
    let side = reader.side();
    Ok(card(reader)?.map(|card| Move::Pass { side: side.or_else(|| reader.side()), card }))
}

fn deal(reader: &mut Reader) -> Result<Option<Move>, Refusal> {
    reader.skip(&["with"]);
    let Some(with) = reader.seat() else { return Ok(None) };
    Ok(Some(Move::Deal { with, card: card(reader)? }))
}

fn syringe(reader: &mut Reader) -> Option<Move> {
    let target = reader.seat()?;
    let position = if reader.skip(&["at"]) { Some(reader.position()?) } else { None };
    Some(Move::Syringe { target, position })
}

fn swap(reader: &mut Reader) -> Result<Option<Move>, Refusal> {
    let card = card(reader)?.filter(|_| reader.skip(&["at"]));
    Ok(card.zip(reader.position()).map(|(card, position)| Move::Swap { card, position }))
}

fn reach(reader: &mut Reader) -> Option<Reach> {
    let word = reader.word()?;
    Reach::ALL.into_iter().find(|reach| reach.to_string() == word)
}

/// The parts of an offer or a counter, which may come in any order.
#[derive(Default)]
struct Clauses {
    card: Option<Card>,
    to: Option<Addressee>,
    promising: Option<Kind>,
    wanting: Option<Kind>,
}

impl Clauses {
    /// Stops at a word that fits no clause still open, which leaves the line unfinished.
    fn read(reader: &mut Reader) -> Result<Clauses, Refusal> {
        let mut clauses = Clauses::default();
        while reader.peek().is_some() {
            if clauses.to.is_none() && reader.skip(&["to"]) {
                clauses.to = Some(addressee(reader)?);
            } else if clauses.promising.is_none() && reader.skip(&["promising"]) {
                clauses.promising = Some(kind(reader)?);
            } else if clauses.wanting.is_none() && reader.skip(&["wanting"]) {
                clauses.wanting = Some(kind(reader)?);
            } else if clauses.card.is_none() {
                clauses.card = card(reader)?;
            } else {
                break;
            }
        }
        Ok(clauses)
    }

    fn terms(&self, note: Option<String>) -> Terms {
        Terms { promising: self.promising, wanting: self.wanting, note }
    }

    fn offer(self, note: Option<String>) -> Option<Move> {
        Some(Move::Offer { card: self.card?, to: self.to?, terms: self.terms(note) })
    }

    fn counter(self, note: Option<String>) -> Option<Move> {
        self.to.is_none().then_some(Move::Counter { card: self.card?, terms: self.terms(note) })
    }
}

fn addressee(reader: &mut Reader) -> Result<Addressee, Refusal> {
    if reader.skip(&["all", "everyone", "everybody", "anyone"]) {
        return Ok(Addressee::All);
    }
    reader.seat().map(Addressee::Seat).ok_or_else(|| refusal!("antidote-not-an-addressee"))
}

fn kind(reader: &mut Reader) -> Result<Kind, Refusal> {
    // `wanting R 3` names a card, and must not be read as wanting any Rubiximab.
    let kind = reader.kind().filter(|_| !reader.skip(&["1", "2", "3", "4", "5", "6", "7", "x"]));
    kind.ok_or_else(|| refusal!("antidote-not-a-kind"))
}
