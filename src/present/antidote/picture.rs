//! A whole game at a glance: who could rule out what when, and where the winning cards went.

use super::names;
use crate::engine::{Seat, Sight};
use crate::games::antidote::{Antidote, Card, Notice, Place, Trail, Transfer, Veiled, View, Way, rounds};
use crate::present::{Audience, Block, Grid, Row, Words};
use crate::say;

pub fn picture(sight: &Sight<Antidote>, audience: &Audience) -> Vec<Block> {
    let (words, view) = (audience.words, &sight.view);
    let mut blocks = Vec::new();
    for (round, number) in rounds(&sight.notices).zip(1_u32..) {
        let trail = Trail::of(round);
        if view.options.is_match() {
            blocks.push(Block::Heading(say!(words, "antidote-round-heading", round = number)));
        }
        blocks.push(Block::Subheading(words.get("antidote-picture-clues")));
        blocks.push(Block::Hint(words.get("antidote-picture-clues-hint")));
        blocks.push(Block::Rows(Seat::all(view.players()).map(|seat| clues(seat, &trail, view, audience)).collect()));
        blocks.extend(cards_to_follow(round, view).into_iter().flat_map(|card| journey(card, &trail, audience)));
    }
    blocks
}

fn when(transfer: &Transfer, words: Words) -> String {
    say!(words, "antidote-picture-when", turn = transfer.turn)
}

fn clues(seat: Seat, trail: &Trail, view: &View, audience: &Audience) -> Row {
    let (words, formulas) = (audience.words, view.deck().formulas);
    let mut seen: Vec<_> = formulas.iter().filter_map(|of| Some((*of, trail.sighting(seat, *of)?))).collect();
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
        let fates = showdown.fates();
        cards.extend(showdown.winners().into_iter().filter_map(|seat| fates[seat.index()].drank));
        cards.sort();
        cards.dedup();
    }
    if let (true, Some(Notice::Dealt { antidote: Veiled::Shown(antidote), .. })) = (cards.is_empty(), round.first()) {
        cards.push(Card::Number(*antidote, view.deck().highest_number()));
    }
    cards
}

fn journey(card: Card, trail: &Trail, audience: &Audience) -> [Block; 2] {
    let words = audience.words;
    let steps = trail.transfers.iter().filter(|transfer| transfer.card == Veiled::Shown(card));
    let row = |step: &Transfer| vec![when(step, words), words.get(how(step.way)), place(step.to, audience)];
    let head = ["antidote-column-when", "antidote-column-how", "antidote-column-where"].map(|id| words.get(id));
    [
        Block::Subheading(say!(words, "antidote-picture-journey", card = names::label(card, words))),
        Block::Grid(Grid { head: head.to_vec(), rows: steps.map(row).collect() }),
    ]
}

fn how(way: Way) -> &'static str {
    match way {
        Way::Deal => "antidote-way-deal",
        Way::Discard => "antidote-way-discard",
        Way::Pass => "antidote-way-pass",
        Way::Trade => "antidote-way-trade",
        Way::Syringe => "antidote-way-syringe",
        Way::Swap => "antidote-way-swap",
        Way::Trial => "antidote-way-trial",
    }
}

fn place(place: Place, audience: &Audience) -> String {
    let name = place.holder().map(|holder| names::holder(holder, audience)).unwrap_or_default();
    match place {
        Place::Workstation(..) => say!(audience.words, "antidote-place-workstation", name = name),
        Place::Hand(_) | Place::Deck => say!(audience.words, "antidote-place-hand", name = name),
    }
}
