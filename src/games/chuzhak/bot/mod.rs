//! The strong bot. It sees one seat's view and nothing else.

mod distances;
mod eggs;
mod odds;
mod plan;

use self::distances::DistanceMap;
use self::plan::Planner;
use super::{Move, Step, View};
use crate::engine::BotRng;

/// The move of a seat that is asked for one.
pub fn choose(view: &View, rng: &mut BotRng) -> Move {
    let map = DistanceMap::new(&view.public);
    let planner = Planner::new(view, &map);
    match view.public.step {
        Step::Start => planner.best_start().map(Move::Start),
        Step::Move => planner.best_move(),
        _ => eggs::worst_for_rivals(view, &map, &planner.intended_path(), rng).map(Move::Egg),
    }
    .expect("a seat that is asked has a move")
}

/// A move beside the bot's own, each with the bot's rating. A rating ranks moves, and is too rough to show as a chance.
pub struct Assessment {
    pub rating: f32,
    pub best: Move,
    pub best_rating: f32,
}

impl Assessment {
    pub fn cost(&self) -> f32 {
        self.best_rating - self.rating
    }
}

/// For a legal card or redraw of the viewer's.
pub fn assess(view: &View, mv: Move) -> Option<Assessment> {
    let map = DistanceMap::new(&view.public);
    let planner = Planner::new(view, &map);
    let best = planner.best_move()?;
    Some(Assessment { rating: planner.worth_of(mv)?, best, best_rating: planner.worth_of(best)? })
}
