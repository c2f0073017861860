//! The rules page, for someone who has never seen the box.

use super::names;
use crate::games::antidote::{Card, Deck, Formula, MOST_TURNS, Redacted, Role, Slot, Variant};
use crate::present::rules_page::Page;
use crate::present::{Block, Row, Words};
use crate::say;

pub fn page(words: Words) -> Vec<Block> {
    let sections =
        [idea, cards, deal, discard, pass, trade, syringe, end, two_players, matches, placebo, romance, mail];
    Page::build(words, &sections)
}

const B1: Card = Card::Number(Formula::B, 1);
const C2: Card = Card::Number(Formula::C, 2);
const R3: Card = Card::Number(Formula::R, 3);
const NX: Card = Card::X(Formula::N);

fn idea(page: &mut Page) {
    page.text(&["antidote-rules-story", "antidote-rules-idea"]);
    page.add(Block::Hint, &["antidote-rules-credit", "antidote-rules-marks"]);
}

fn cards(page: &mut Page) {
    let formulas = Formula::ALL.map(|formula| names::formula_face(formula, page.words)).to_vec();
    page.heading("antidote-rules-cards").text(&["antidote-rules-formulas"]).block(Block::Cards(formulas));
    let ranks = names::faces(&[R3, Card::X(Formula::R), Card::Syringe], page.words);
    page.text(&["antidote-rules-ranks"]).block(Block::Cards(ranks));
}

fn deal(page: &mut Page) {
    let row = |players: u8| {
        let deck = Deck::new(&Variant::default(), players);
        let numbers = format!("1–{}", deck.highest_number());
        vec![players.to_string(), numbers, deck.syringes.to_string(), deck.hand_size().to_string()]
    };
    let head =
        ["antidote-column-players", "antidote-column-numbers", "antidote-column-syringes", "antidote-column-hand"];
    page.heading("antidote-rules-deal");
    page.list(&["antidote-rules-deal-box", "antidote-rules-deal-x", "antidote-rules-deal-numbers"]);
    page.grid(&head, (2..=7).map(row).collect()).text(&["antidote-rules-seats"]);
    page.heading("antidote-rules-turn").text(&["antidote-rules-turn-text"]);
}

fn discard(page: &mut Page) {
    let words = page.words;
    let row = |label, x| {
        let cards = [Redacted::Shown(B1), x, Redacted::Shown(C2)].into_iter().enumerate();
        let cards = cards.map(|(at, card)| names::slot_face(Slot::at(at), Some(card), words)).collect();
        Row { label: words.get(label), cards, empty: String::new() }
    };
    let rows =
        vec![row("antidote-rules-as-owner", Redacted::Shown(NX)), row("antidote-rules-as-others", Redacted::Hidden)];
    page.subheading("antidote-rules-discard").text(&["antidote-rules-discard-text"]).code(&["discard R3"]);
    page.block(Block::Rows(rows));
}

fn pass(page: &mut Page) {
    page.subheading("antidote-rules-pass").text(&["antidote-rules-pass-text"]);
    page.code(&["pass left R3", "pass right R3"]).rulings(&["antidote-rules-unseal"]);
}

fn trade(page: &mut Page) {
    let steps = [
        ("offer R3 to 2", "antidote-rules-step-offer"),
        ("offer R3 to all", "antidote-rules-step-offer-all"),
        ("accept B1", "antidote-rules-step-accept"),
        ("counter B1", "antidote-rules-step-counter"),
        ("decline", "antidote-rules-step-decline"),
        ("deal 2", "antidote-rules-step-deal"),
        ("deal 2 N2", "antidote-rules-step-deal-other"),
        ("withdraw", "antidote-rules-step-withdraw"),
    ];
    let rows = steps.map(|(typed, id)| vec![typed.to_owned(), page.words.get(id)]).to_vec();
    page.subheading("antidote-rules-trade").text(&["antidote-rules-trade-text"]).rulings(&["antidote-rules-steps"]);
    page.grid(&["antidote-column-move", "antidote-column-meaning"], rows).rulings(&["antidote-rules-terms"]);
    page.code(&["offer NX to all promising x wanting x", "counter B1 promising B wanting syringe"]);
    page.rulings(&["antidote-rules-counters", "antidote-rules-closing", "antidote-rules-trade-seen"]);
}

fn syringe(page: &mut Page) {
    page.subheading("antidote-rules-syringe").text(&["antidote-rules-syringe-hand"]).code(&["syringe 2"]);
    page.rulings(&["antidote-rules-syringe-any"]);
    page.text(&["antidote-rules-syringe-workstation"]).code(&["syringe 2 at 3"]);
}

fn end(page: &mut Page) {
    let words = page.words;
    let results =
        [(R3, "antidote-rules-fate-cured"), (C2, "antidote-rules-fate-wrong"), (NX, "antidote-rules-fate-none")];
    let examples = results.map(|(card, id)| names::tagged(names::face(card, words), words.get(id))).to_vec();
    page.heading("antidote-rules-end").text(&["antidote-rules-end-text"]);
    page.list(&["antidote-rules-end-cured", "antidote-rules-end-wrong", "antidote-rules-end-none"]);
    page.text(&["antidote-rules-end-example"]).block(Block::Cards(examples)).rulings(&["antidote-rules-winners"]);
    page.block(Block::Ruling(say!(words, "antidote-rules-limit", turns = MOST_TURNS)));
}

fn two_players(page: &mut Page) {
    page.heading("antidote-rules-two").text(&["antidote-rules-two-text"]).rulings(&["antidote-rules-dummy"]);
}

fn matches(page: &mut Page) {
    page.heading("antidote-rules-match").rulings(&["antidote-rules-match-text"]);
}

fn placebo(page: &mut Page) {
    let row = |players: u8| {
        let deck = Deck::new(&Variant { placebo: true, ..Variant::default() }, players);
        [players.into(), deck.placebos, deck.trials, deck.more_syringes].map(|count| count.to_string()).to_vec()
    };
    let head =
        ["antidote-column-players", "antidote-column-placebos", "antidote-column-trials", "antidote-column-more"];
    page.heading("antidote-option-placebo").rulings(&["antidote-rules-rebuilt"]).text(&["antidote-rules-placebo-deal"]);
    page.block(Block::Cards(names::faces(&[Card::Placebo, Card::Trial], page.words)));
    page.grid(&head, (3..=7).map(row).collect());
    page.subheading("antidote-rules-placebo").text(&["antidote-rules-placebo-text"]).code(&["swap R3 at 2", "keep"]);
    page.subheading("antidote-rules-trial").text(&["antidote-rules-trial-text", "antidote-rules-trial-take"]);
    page.code(&["trial left", "trial right", "trial own", "take 2"]);
    page.subheading("antidote-rules-badge").text(&["antidote-rules-badge-text"]);
}

fn romance(page: &mut Page) {
    let roles = Role::ALL.map(|role| names::role_in_full(role, page.words)).to_vec();
    page.heading("antidote-option-romance").rulings(&["antidote-rules-rebuilt"]);
    page.text(&["antidote-rules-romance-text", "antidote-rules-romance-words"]).block(Block::List(roles));
    page.text(&["antidote-rules-romance-drink"]).code(&["romance", "drink 2"]);
}

fn mail(page: &mut Page) {
    page.heading("antidote-rules-orders").text(&["antidote-rules-orders-text"]);
    page.code(&["order give B1 C2 NX for 3", "order keep R3", "order decline", "order revoke keep", "order clear"]);
}
