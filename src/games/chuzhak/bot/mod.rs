//! The strong bot. It sees one seat's view and nothing else.

mod eggs;
mod field;
mod odds;
mod plan;

use self::field::Field;
use self::plan::Planner;
use super::{Move, Step, View};
use crate::engine::BotRng;

/// The move of a seat that is asked for one.
pub fn choose(view: &View, rng: &mut BotRng) -> Move {
    let field = Field::new(&view.position);
    let planner = Planner::new(view, &field);
    match view.position.step {
        Step::Start => planner.best_start().map(Move::Start),
        Step::Move => planner.best_move(),
        _ => eggs::worst_for_rivals(view, &field, &planner.intended_path(), rng).map(Move::Egg),
    }
    .expect("a seat that is asked has a move")
}
