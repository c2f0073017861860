//! The rules page.

use super::drawing;
use crate::games::chuzhak::{
    Card, Compartment, Heading, MAX_CARDS, MAX_SIDE, MAX_STARTING_TOKENS, MAX_STEPS, Move, STANDARD_FILE, Square, Tile,
};
use crate::present::{Block, Tone, Words};
use crate::say;

pub fn page(words: Words) -> Vec<Block> {
    let sections = [overview, compartment, cards, setup, turn, ending, by_mail, own_compartment];
    sections.into_iter().flat_map(|section: fn(Words) -> Vec<Block>| section(words)).collect()
}

fn list<const N: usize>(words: Words, ids: [&str; N]) -> Block {
    Block::List(ids.map(|id| words.get(id)).into())
}

fn overview(words: Words) -> Vec<Block> {
    vec![
        Block::Text(words.get("chuzhak-rules-story")),
        Block::Text(words.get("chuzhak-rules-credit")),
        Block::Text(words.get("chuzhak-rules-components")),
    ]
}

fn compartment(words: Words) -> Vec<Block> {
    vec![
        Block::Heading(words.get("chuzhak-rules-compartment")),
        Block::Ruling(words.get("chuzhak-rules-compartment-is-ours")),
        Block::Board(drawing::empty_board(Compartment::standard().layout(), words.get("chuzhak-rules-standard"))),
        list(
            words,
            [
                "chuzhak-rules-hatch",
                "chuzhak-rules-finish",
                "chuzhak-rules-vaccine",
                "chuzhak-rules-first-aid",
                "chuzhak-rules-alien",
                "chuzhak-rules-floor",
            ],
        ),
        Block::Text(words.get("chuzhak-rules-coordinates")),
    ]
}

fn cards(words: Words) -> Vec<Block> {
    let mut blocks = vec![
        Block::Heading(words.get("chuzhak-rules-cards")),
        Block::Ruling(words.get("chuzhak-rules-shapes")),
        Block::Cards(drawing::tallied_faces(Compartment::standard().deck(), words)),
        Block::Hint(words.get("chuzhak-legend-cards")),
        Block::Text(words.get("chuzhak-rules-rotation")),
    ];
    blocks.extend([Heading::North, Heading::East].into_iter().filter_map(example));
    blocks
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

fn setup(words: Words) -> Vec<Block> {
    vec![
        Block::Heading(words.get("chuzhak-rules-setup")),
        Block::Text(words.get("chuzhak-rules-deal")),
        Block::Ruling(words.get("chuzhak-rules-tokens")),
        Block::Text(words.get("chuzhak-rules-start")),
        Block::Ruling(words.get("chuzhak-rules-start-ruling")),
    ]
}

fn turn(words: Words) -> Vec<Block> {
    vec![
        Block::Heading(words.get("chuzhak-rules-turn")),
        Block::Subheading(words.get("chuzhak-rules-infection")),
        Block::Text(words.get("chuzhak-rules-infection-roll")),
        Block::Subheading(words.get("chuzhak-rules-movement")),
        Block::Text(words.get("chuzhak-rules-play")),
        Block::Ruling(words.get("chuzhak-rules-pawns")),
        Block::Text(words.get("chuzhak-rules-through-eggs")),
        Block::Ruling(words.get("chuzhak-rules-through-eggs-ruling")),
        Block::Text(words.get("chuzhak-rules-escape")),
        Block::Ruling(words.get("chuzhak-rules-escape-ruling")),
        Block::Ruling(words.get("chuzhak-rules-squares-act")),
        Block::Text(words.get("chuzhak-rules-redraw")),
        Block::Text(words.get("chuzhak-rules-draw")),
        Block::Ruling(words.get("chuzhak-rules-discards")),
        Block::Subheading(words.get("chuzhak-rules-reproduction")),
        Block::Text(words.get("chuzhak-rules-egg")),
        Block::Ruling(words.get("chuzhak-rules-egg-ruling")),
    ]
}

fn ending(words: Words) -> Vec<Block> {
    vec![
        Block::Heading(words.get("chuzhak-rules-transformation")),
        Block::Text(words.get("chuzhak-rules-transform")),
        Block::Ruling(words.get("chuzhak-rules-aliens")),
        Block::Heading(words.get("chuzhak-rules-end")),
        Block::Text(words.get("chuzhak-rules-winners")),
    ]
}

fn by_mail(words: Words) -> Vec<Block> {
    vec![
        Block::Heading(words.get("chuzhak-rules-typing")),
        Block::Text(words.get("chuzhak-rules-notation")),
        Block::Code("start b3\nmove UUR east\nmove to e1\nredraw UU URR\negg f7".to_owned()),
        Block::Text(words.get("chuzhak-rules-move-to")),
        Block::Text(words.get("chuzhak-rules-order")),
    ]
}

fn own_compartment(words: Words) -> Vec<Block> {
    let (side, cards, steps, tokens) = (MAX_SIDE, MAX_CARDS, MAX_STEPS, MAX_STARTING_TOKENS);
    vec![
        Block::Heading(words.get("chuzhak-rules-own")),
        Block::Text(words.get("chuzhak-rules-file")),
        Block::Code(STANDARD_FILE.trim_end().to_owned()),
        Block::Text(words.get("chuzhak-rules-file-forms")),
        Block::Text(say!(
            words,
            "chuzhak-rules-file-limits",
            side = side,
            cards = cards,
            steps = steps,
            tokens = tokens
        )),
    ]
}
