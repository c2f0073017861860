//! Changing orders by a typed line. One line may hold several clauses, and they are taken or refused together.

use super::{Accept, Dealing, Finish, Listed, Orders, losses};
use crate::engine::{Line, Observation, Refusal, listed};
use crate::games::antidote::reader::Reader;
use crate::games::antidote::{Antidote, Card, Move, View, parse};
use crate::refusal;

const MOST_CARDS: usize = 20;
const MOST_TIMES: u8 = 20;
/// The words that end a list.
const KEYWORDS: [&str; 10] = ["for", "give", "keep", "accept", "decline", "deal", "finish", "until", "revoke", "clear"];

fn usage() -> Refusal {
    refusal!("antidote-order-usage")
}

impl Orders {
    pub(in crate::games::antidote) fn amended(
        &self,
        observation: &Observation<Antidote>,
        line: &Line,
        with: Option<&Move>,
    ) -> Result<Orders, Refusal> {
        let view = &observation.view;
        let mut reader = Reader::new(&line.words);
        if !reader.skip(&["order"]) || reader.peek().is_none() || line.note.is_some() {
            return Err(usage());
        }
        let mut orders = self.clone();
        let mut times = None;
        while let Some(word) = reader.word() {
            match word {
                "give" => times = Some(orders.read_give(view, &mut reader)?),
                "until" => orders.until = Some(read_until(view, &mut reader)?),
                _ => orders.read_clause(word, observation, &mut reader)?,
            }
            reader.skip(&["and"]);
        }
        // In a plan, a list with no count lasts for every turn that is left.
        if let Some(until) = orders.until.filter(|_| times == Some(None) && !orders.give.is_empty()) {
            orders.times = until.saturating_sub(view.turns_taken) as u8;
        }
        orders.take_stock(observation, with.and_then(Move::sealed_card).or(view.sealed_card()));
        Ok(orders.dated(view))
    }

    /// Gives the count, if the line has one.
    fn read_give(&mut self, view: &View, reader: &mut Reader) -> Result<Option<u8>, Refusal> {
        self.give = list(reader, |reader| match reader.skip(&["spare", "spares"]) {
            true => Ok(Listed::Spare),
            false => card(view, reader).map(Listed::Card),
        })?;
        let times = reader.skip(&["for"]).then(|| times(reader)).transpose()?;
        self.times = times.unwrap_or(self.give.len() as u8);
        self.keep.retain(|card| !self.give.contains(&Listed::Card(*card)));
        if self.give.is_empty() { Err(usage()) } else { Ok(times) }
    }

    fn read_clause(
        &mut self,
        word: &str,
        observation: &Observation<Antidote>,
        reader: &mut Reader,
    ) -> Result<(), Refusal> {
        let view = &observation.view;
        match word {
            "keep" => {
                self.keep = at_least_one(list(reader, |reader| card(view, reader))?)?;
                self.give.retain(|listed| listed.card().is_none_or(|card| !self.keep.contains(&card)));
            }
            "accept" => (self.accept, self.decline) = (Some(read_accept(view, reader)?), false),
            "decline" => {
                reader.skip(&["all"]);
                reader.skip(&["offers"]);
                (self.accept, self.decline) = (None, true);
            }
            "deal" if !reader.skip(&["or"]) => self.deal = Some(Dealing::Deal),
            "deal" if reader.skip(&["discard"]) => self.deal = Some(Dealing::DealOrDiscard),
            "finish" => {
                let drink = drink(view, reader)?;
                self.finish = Some(Finish { drink, losses: losses(observation, drink) });
            }
            "revoke" => self.revoke(reader.word().unwrap_or_default())?,
            "clear" => *self = Orders::default(),
            _ => return Err(usage()),
        }
        Ok(())
    }

    fn revoke(&mut self, kind: &str) -> Result<(), Refusal> {
        match kind {
            "give" => self.revoke_give(),
            "keep" => self.keep.clear(),
            "decline" => self.decline = false,
            "accept" => self.accept = None,
            "deal" => self.deal = None,
            "finish" => self.finish = None,
            "plan" => self.revoke_plan(),
            _ => return Err(usage()),
        }
        Ok(())
    }
}

fn list<T>(reader: &mut Reader, item: impl Fn(&mut Reader) -> Result<T, Refusal>) -> Result<Vec<T>, Refusal> {
    let mut items = Vec::new();
    while reader.peek().is_some_and(|word| !KEYWORDS.contains(&word)) {
        if items.len() == MOST_CARDS {
            return Err(refusal!("antidote-order-too-long", limit = MOST_CARDS));
        }
        items.push(item(reader)?);
        reader.skip(&["then", "and", "or"]);
    }
    Ok(items)
}

fn at_least_one<T>(items: Vec<T>) -> Result<Vec<T>, Refusal> {
    if items.is_empty() { Err(usage()) } else { Ok(items) }
}

/// It need not be in hand yet.
fn card(view: &View, reader: &mut Reader) -> Result<Card, Refusal> {
    let card = parse::card(reader)?.ok_or_else(usage)?;
    let is_in_play = view.deck().cards().contains(&card);
    if is_in_play { Ok(card) } else { Err(refusal!("antidote-not-in-play", name = card.to_string())) }
}

/// A card with a formula, of which the deck has only one.
fn drink(view: &View, reader: &mut Reader) -> Result<Card, Refusal> {
    let card = card(view, reader)?;
    card.formula().ok_or_else(|| refusal!("antidote-order-not-a-drink"))?;
    let missing = || refusal!("antidote-not-in-hand", card = card.to_string(), hand = listed(&view.hand));
    if view.hand.contains(&card) { Ok(card) } else { Err(missing()) }
}

fn times(reader: &mut Reader) -> Result<u8, Refusal> {
    let times = reader.number_after(&[]).filter(|times| *times <= MOST_TIMES);
    times.ok_or_else(|| refusal!("antidote-order-bad-times", limit = MOST_TIMES))
}

fn read_accept(view: &View, reader: &mut Reader) -> Result<Accept, Refusal> {
    // `any x` is a kind.
    if reader.clone().kind().is_none() && reader.skip(&["any", "all", "anything"]) {
        reader.skip(&["offer", "offers"]);
        return Ok(Accept::Any);
    }
    let kinds = list(reader, |reader| match reader.kind() {
        Some(kind) if view.kinds().any(|known| known == kind) => Ok(kind),
        Some(kind) => Err(refusal!("antidote-not-in-play", name = kind.to_string())),
        None => Err(refusal!("antidote-order-bad-kind")),
    })?;
    at_least_one(kinds).map(Accept::Promising)
}

fn read_until(view: &View, reader: &mut Reader) -> Result<u32, Refusal> {
    reader.skip(&["my"]);
    reader.skip(&["next"]);
    let turns = view.turns_until_own().filter(|_| reader.skip(&["turn"])).ok_or_else(usage)?;
    Ok(view.turns_taken + turns as u32)
}
