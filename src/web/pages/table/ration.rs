//! What players write hardly compresses, so a page's budget rations it. The rest is a link away.

use crate::present::{Block, Scene};

/// In bytes of text, for the position, the news and the talk together.
const ROOM: usize = 5000;
const LEAST_SPARE: usize = 600;
const MOST_SPARE: usize = 3750;
/// A card on the table costs about as much as this much text.
const CARD_BYTES: usize = 20;

/// In bytes.
pub struct Ration {
    pub news: usize,
    pub talk: usize,
}

impl Ration {
    pub fn beside(scene: &Scene) -> Ration {
        let position: usize = [&scene.lead, &scene.rest, &scene.aside].into_iter().flatten().map(weight).sum();
        let spare = ROOM.saturating_sub(position).clamp(LEAST_SPARE, MOST_SPARE);
        Ration { news: spare * 3 / 5, talk: spare * 2 / 5 }
    }
}

fn weight(block: &Block) -> usize {
    match block {
        Block::Text(text) | Block::Subheading(text) => text.len(),
        Block::List(items) => items.iter().map(String::len).sum(),
        Block::Rows(rows) => rows.iter().map(|row| row.cards.len() * CARD_BYTES).sum(),
        _ => 0,
    }
}

/// How many of the last texts fit in so many bytes.
pub fn latest<'a>(texts: impl DoubleEndedIterator<Item = &'a String>, bytes: usize) -> usize {
    let totals = texts.rev().scan(0, |total, text| {
        *total += text.len();
        Some(*total)
    });
    totals.take_while(|total| *total <= bytes).count()
}
