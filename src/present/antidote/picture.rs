//! A whole game at a glance: who could rule out what when, and where the winning cards went.

use super::names;
use crate::engine::{Observation, Seat};
use crate::games::antidote::{
    Antidote, Card, CardHistory, Cause, Holder, Notice, Place, Redacted, Transfer, View, rounds,
};
use crate::present::{Audience, Block, Grid, Row, Words};
use crate::say;

pub fn picture(observation: &Observation<Antidote>, audience: &Audience) -> Vec<Block> {
    let (words, view) = (audience.words, &observation.view);
    let mut blocks = Vec::new();
    for (round, number) in rounds(&observation.notices).zip(1_u32..) {
        let history = CardHistory::of(round);
        if view.options.is_match() {
            blocks.push(Block::Heading(say!(words, "antidote-round-heading", round = number)));
        }
        blocks.push(Block::Subheading(words.get("antidote-picture-clues")));
        blocks.push(Block::Hint(words.get("antidote-picture-clues-hint")));
        blocks.push(Block::Rows(Seat::all(view.players()).map(|seat| clues(seat, &history, view, audience)).collect()));
        blocks.extend(cards_to_follow(round, view).into_iter().flat_map(|card| journey(card, &history, audience)));
    }
    blocks
}

fn when(transfer: &Transfer, words: Words) -> String {
    say!(words, "antidote-picture-when", turn = transfer.turn)
}

fn clues(seat: Seat, history: &CardHistory, view: &View, audience: &Audience) -> Row {
    let (words, formulas) = (audience.words, view.deck().formulas);
    let mut seen: Vec<_> = formulas.iter().filter_map(|of| Some((*of, history.sighting(seat, *of)?))).collect();
    seen.sort_by_key(|(_, sighting)| sighting.turn);
    let face = |(of, sighting): &(_, &Transfer)| names::tagged(names::face(Card::X(*of), words), when(sighting, words));
    Row {
        label: say!(words, "antidote-picture-left", name = audience.name(seat), count = formulas.len() - seen.len()),
        cards: seen.iter().map(face).collect(),
        empty: words.get("antidote-picture-no-clues"),
    }
}

/// What the winners drank. Where nobody won, the best card that they could have.
fn cards_to_follow(round: &[Notice], view: &View) -> Vec<Card> {
    let mut cards = Vec::new();
    if let Some(Notice::Opened(showdown)) = round.last() {
        let results = showdown.results();
        cards.extend(showdown.winners().into_iter().filter_map(|seat| results[seat.index()].drank));
        cards.sort();
        cards.dedup();
    }
    if let (true, Some(Notice::Dealt { antidote: Redacted::Shown(antidote), .. })) = (cards.is_empty(), round.first()) {
        cards.push(Card::Number(*antidote, view.deck().highest_number()));
    }
    cards
}

fn journey(card: Card, history: &CardHistory, audience: &Audience) -> [Block; 2] {
    let words = audience.words;
    let steps = history.transfers.iter().filter(|transfer| transfer.card == Redacted::Shown(card));
    let row = |step: &Transfer| vec![when(step, words), words.get(how(step.cause)), place(step.to, audience)];
    let head = ["antidote-column-when", "antidote-column-how", "antidote-column-where"].map(|id| words.get(id));
    [
        Block::Subheading(say!(words, "antidote-picture-journey", card = names::label(card, words))),
        Block::Grid(Grid { head: head.to_vec(), rows: steps.map(row).collect() }),
    ]
}

fn how(cause: Cause) -> &'static str {
    match cause {
        Cause::Deal => "antidote-way-deal",
        Cause::Discard => "antidote-way-discard",
        Cause::Pass => "antidote-way-pass",
        Cause::Trade => "antidote-way-trade",
        Cause::Syringe => "antidote-way-syringe",
        Cause::Swap => "antidote-way-swap",
        Cause::Trial => "antidote-way-trial",
    }
}

pub fn place(place: Place, audience: &Audience) -> String {
    let name = place.holder().map(|holder| names::holder(holder, audience)).unwrap_or_default();
    match place {
        Place::Hand(Holder::Dummy) => audience.words.get("antidote-place-dummy"),
        Place::Workstation(..) => say!(audience.words, "antidote-place-workstation", name = name),
        Place::Hand(_) | Place::Deck => say!(audience.words, "antidote-place-hand", name = name),
    }
}
