//! How long a game is likely to take.

use crate::games::chuzhak::{Card, Compartment, Square};
use crate::present::Pace;

/// Fitted to `turnpost simulate --daily` on the built-in boards. A fuller table has more aliens waiting to lay, unless
/// plans lay their eggs for them.
pub fn pace(compartment: &Compartment, seats: u8) -> Pace {
    let seats = f64::from(seats);
    let moves = seats * typical_turns(compartment);
    Pace { days: moves * 0.43, days_without_plans: moves * (seats + 6.0) / 18.6 }
}

/// The distance to go over the reach of an average card, and one more to line up. On a straight course a card's steps
/// to the side are wasted.
fn typical_turns(compartment: &Compartment) -> f64 {
    let (layout, deck) = (compartment.layout(), compartment.deck());
    let mean = |of: fn(Card) -> usize| deck.iter().copied().map(of).sum::<usize>() as f64 / deck.len() as f64;
    let (mean_steps, mean_reach) = (mean(|card| card.offsets().count()), mean(straight_reach));
    let turns = |start: Square, escape: Square| {
        let longer_side = start.column().abs_diff(escape.column()).max(start.row().abs_diff(escape.row()));
        (start.distance(escape) as f64 / mean_steps).max(longer_side as f64 / mean_reach)
    };
    let courses = layout.starts().flat_map(|start| layout.escapes().map(move |escape| turns(start, escape)));
    courses.reduce(f64::min).unwrap_or_default() + 1.0
}

fn straight_reach(card: Card) -> usize {
    card.offsets().last().map_or(1, |(right, up)| right.unsigned_abs().max(up.unsigned_abs()).into())
}
