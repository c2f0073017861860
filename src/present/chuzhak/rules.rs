//! The rules page.

use super::drawing;
use crate::games::chuzhak::{
    Card, Compartment, Heading, MAX_CARDS, MAX_SIDE, MAX_STARTING_TOKENS, MAX_STEPS, Move, STANDARD_FILE, Square, Tile,
};
use crate::present::rules_page::Page;
use crate::present::{Block, Tone, Words};
use crate::say;

pub fn page(words: Words) -> Vec<Block> {
    Page::build(words, &[overview, compartment, cards, setup, turn, ending, by_mail, own_compartment])
}

fn overview(page: &mut Page) {
    page.text(&["chuzhak-rules-story", "chuzhak-rules-credit", "chuzhak-rules-components"]);
}

fn compartment(page: &mut Page) {
    let board = drawing::empty_board(&Compartment::standard(), page.words.get("chuzhak-rules-standard"), page.words);
    page.heading("chuzhak-rules-compartment").rulings(&["chuzhak-rules-compartment-is-ours"]);
    page.block(Block::Board(board)).list(&[
        "chuzhak-rules-hatch",
        "chuzhak-rules-finish",
        "chuzhak-rules-vaccine",
        "chuzhak-rules-first-aid",
        "chuzhak-rules-alien",
        "chuzhak-rules-floor",
    ]);
    page.text(&["chuzhak-rules-coordinates"]);
}

fn cards(page: &mut Page) {
    let deck = drawing::tallied_faces(Compartment::standard().deck(), page.words);
    page.heading("chuzhak-rules-cards").rulings(&["chuzhak-rules-shapes"]).block(Block::Cards(deck));
    page.add(Block::Hint, &["chuzhak-legend-cards"]).text(&["chuzhak-rules-rotation"]);
    for board in [Heading::North, Heading::East].into_iter().filter_map(example) {
        page.block(board);
    }
}

/// `UUR` played from c2, on a bare corner of a board.
fn example(heading: Heading) -> Option<Block> {
    let (from, card) = (Square::parse("c2")?, Card::parse("UUR")?);
    let path = Compartment::standard().layout().path(from, card, heading)?;
    Some(Block::Board(drawing::sized(6, 4, Move::Play(card, heading).to_string(), |square| match square {
        _ if square == from => drawing::cell('@', Tone::Dark),
        _ if path.last() == Some(&square) => drawing::cell('X', Tone::Orange),
        _ if path.contains(&square) => drawing::cell('#', Tone::Orange),
        _ => drawing::cell(Tile::Floor.symbol(), Tone::Plain),
    })))
}

fn setup(page: &mut Page) {
    page.heading("chuzhak-rules-setup").text(&["chuzhak-rules-deal"]).rulings(&["chuzhak-rules-tokens"]);
    page.text(&["chuzhak-rules-start"]).rulings(&["chuzhak-rules-start-ruling"]);
}

fn turn(page: &mut Page) {
    page.heading("chuzhak-rules-turn").subheading("chuzhak-rules-infection").text(&["chuzhak-rules-infection-roll"]);
    page.subheading("chuzhak-rules-movement").text(&["chuzhak-rules-play"]).rulings(&["chuzhak-rules-pawns"]);
    page.text(&["chuzhak-rules-through-eggs"]).rulings(&["chuzhak-rules-through-eggs-ruling"]);
    page.text(&["chuzhak-rules-escape"]).rulings(&["chuzhak-rules-escape-ruling", "chuzhak-rules-squares-act"]);
    page.text(&["chuzhak-rules-redraw", "chuzhak-rules-draw"]).rulings(&["chuzhak-rules-discards"]);
    page.subheading("chuzhak-rules-reproduction").text(&["chuzhak-rules-egg"]).rulings(&["chuzhak-rules-egg-ruling"]);
}

fn ending(page: &mut Page) {
    page.heading("chuzhak-rules-transformation").text(&["chuzhak-rules-transform"]).rulings(&["chuzhak-rules-aliens"]);
    page.heading("chuzhak-rules-end").text(&["chuzhak-rules-winners"]);
}

fn by_mail(page: &mut Page) {
    page.heading("chuzhak-rules-typing").text(&["chuzhak-rules-notation"]);
    page.code(&["start b3", "move UUR east", "move to e1", "redraw UU URR", "egg f7"]);
    page.text(&["chuzhak-rules-move-to", "chuzhak-rules-order"]);
}

fn own_compartment(page: &mut Page) {
    let (words, side, cards, steps, tokens) = (page.words, MAX_SIDE, MAX_CARDS, MAX_STEPS, MAX_STARTING_TOKENS);
    let limits = say!(words, "chuzhak-rules-file-limits", side = side, cards = cards, steps = steps, tokens = tokens);
    page.heading("chuzhak-rules-own").text(&["chuzhak-rules-file"]).code(&[STANDARD_FILE.trim_end()]);
    page.text(&["chuzhak-rules-file-forms"]).block(Block::Text(limits));
}
