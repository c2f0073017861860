//! Where an egg does the most harm to the others and the least to oneself.

use rand::seq::SliceRandom;

use super::field::{Chart, Field};
use crate::engine::BotRng;
use crate::games::chuzhak::{Landing, Position, Square, View};

/// How much more the bot minds an egg in its own way than it enjoys one in a rival's.
const SELF_REGARD: f32 = 4.0;
/// What it is worth to cover a supply square beside someone's way.
const SUPPLY_WORTH: f32 = 0.5;

pub fn worst_for_rivals(view: &View, field: &Field, own_path: &[Square], rng: &mut BotRng) -> Option<Square> {
    let position = &view.position;
    let traffic = traffic(view, field);
    let harm = |square: Square| {
        let supplies = matches!(position.landing(square), Landing::Vaccine | Landing::FirstAid);
        let beside = if supplies { square.neighbours().map(|next| traffic[next]).sum() } else { 0.0 };
        let own = if own_path.contains(&square) { SELF_REGARD } else { 0.0 };
        traffic[square] + SUPPLY_WORTH * beside - own
    };
    let mut nests: Vec<(Square, f32)> = position.nests().map(|square| (square, harm(square))).collect();
    nests.shuffle(rng);
    nests.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(square, _)| square)
}

/// How much of the rivals' best walks passes each square, less the viewer's own.
/// A rival counts for more the less first aid they have.
fn traffic(view: &View, field: &Field) -> Chart<f32> {
    let position = &view.position;
    let mut traffic = Chart::filled(0.0);
    for (seat, player) in position.seats() {
        let weight =
            if view.seat == Some(seat) { -SELF_REGARD } else { 1.0 + 1.0 / f32::from(1 + player.tokens.first_aid) };
        if let Some(square) = player.square {
            traffic[square] += weight;
        }
    }
    for &square in field.by_distance.iter().rev() {
        if traffic[square] != 0.0 {
            let onward = onward(square, field, position);
            let share = traffic[square] / onward.len() as f32;
            onward.into_iter().for_each(|next| traffic[next] += share);
        }
    }
    traffic
}

/// The neighbours by which a best walk goes on.
fn onward(square: Square, field: &Field, position: &Position) -> Vec<Square> {
    let is_best = |next: &Square| field.walks[*next].through(*next, position).cost == field.walks[square].cost;
    square.neighbours().filter(is_best).collect()
}
