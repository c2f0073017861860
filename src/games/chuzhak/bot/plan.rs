//! Looks a few cards ahead for the run most likely to end in an escape.

use super::field::Field;
use super::odds::{Odds, Stock};
use crate::games::chuzhak::{Card, Heading, Landing, Move, Position, Square, Tokens, View};

/// How many cards of the hand a plan plays.
const DEPTH: usize = 3;
/// How many of the plans of one length are played on.
const BEAM: usize = 24;
/// What is expected of the cards not yet drawn: steps a turn, and turns lost in lining up the last one.
const STEPS_A_TURN: f32 = 2.6;
const TURNS_TO_LINE_UP: f32 = 1.5;
/// The risk to first aid, in rolls, from eggs yet to be laid: for each turn of the way.
const NEW_EGG_ROLLS: f32 = 0.35;
/// What a turn's delay leaves of a plan's worth, so that a safe player does not dawdle.
const HASTE: f32 = 0.995;

/// Some cards played in thought.
#[derive(Clone, Copy)]
struct Plan {
    /// Each card's place in the hand, and its heading.
    plays: [Option<(usize, Heading)>; DEPTH],
    origin: Square,
    square: Square,
    vaccines: Stock,
    first_aid: Stock,
    escaped: bool,
    worth: f32,
}

pub struct Planner<'a> {
    view: &'a View,
    position: &'a Position,
    field: &'a Field,
    odds: Odds,
}

impl<'a> Planner<'a> {
    pub fn new(view: &'a View, field: &'a Field) -> Planner<'a> {
        Planner { view, position: &view.position, field, odds: Odds::new() }
    }

    pub fn best_start(&self) -> Option<Square> {
        let tokens = self.position.mover()?.tokens;
        let starts: Vec<Plan> = self.position.free_starts().map(|square| self.standing(square, tokens)).collect();
        let fallback = starts.first().copied();
        self.best(starts, true).or(fallback).map(|plan| plan.origin)
    }

    pub fn best_move(&self) -> Option<Move> {
        let standing = self.own_standing()?;
        let best = self.best(vec![standing], false).filter(|plan| plan.worth >= standing.worth * HASTE);
        match best.and_then(|plan| plan.plays[0]) {
            Some((place, heading)) => Some(Move::Play(self.view.hand[place], heading)),
            None => self.redraw(),
        }
    }

    /// The squares that the viewer means to enter with the cards in hand.
    pub fn intended_path(&self) -> Vec<Square> {
        let Some(plan) = self.own_standing().and_then(|standing| self.best(vec![standing], true)) else {
            return Vec::new();
        };
        plan.plays.into_iter().flatten().fold(Vec::new(), |mut path, (place, heading)| {
            let from = path.last().copied().unwrap_or(plan.origin);
            path.extend(self.position.layout().path(from, self.view.hand[place], heading).unwrap_or_default());
            path
        })
    }

    /// Gives up a pair of one shape if there is one, and else the two longest cards, which fit least often.
    fn redraw(&self) -> Option<Move> {
        let pairs = self.view.pairs();
        pairs.iter().rfind(|[one, other]| one == other).or(pairs.last()).copied().map(Move::Redraw)
    }

    fn own_standing(&self) -> Option<Plan> {
        let player = self.position.players.get(self.view.seat?.index())?;
        Some(self.standing(player.square?, player.tokens))
    }

    fn standing(&self, square: Square, tokens: Tokens) -> Plan {
        let (vaccines, first_aid) = (Stock::of(tokens.vaccines), Stock::of(tokens.first_aid));
        let plan =
            Plan { plays: [None; DEPTH], origin: square, square, vaccines, first_aid, escaped: false, worth: 0.0 };
        self.judged(plan, 0)
    }

    /// The best plan of at least one card.
    fn best(&self, mut plans: Vec<Plan>, roll_comes_first: bool) -> Option<Plan> {
        let mut best: Option<Plan> = None;
        for depth in 0..DEPTH {
            let mut longer = Vec::new();
            for mut plan in plans.into_iter().filter(|plan| !plan.escaped).take(BEAM) {
                if depth > 0 || roll_comes_first {
                    plan.vaccines.risk(0.5);
                }
                self.extend(&plan, depth, &mut longer);
            }
            longer.sort_by(|one, other| other.worth.total_cmp(&one.worth));
            best = longer.first().copied().filter(|new| best.is_none_or(|old| new.worth > old.worth)).or(best);
            plans = longer;
        }
        best
    }

    fn extend(&self, plan: &Plan, depth: usize, longer: &mut Vec<Plan>) {
        let mut tried: Option<Card> = None;
        for (place, &card) in self.view.hand.iter().enumerate() {
            if tried != Some(card) && plan.plays.iter().flatten().all(|(used, _)| *used != place) {
                tried = Some(card);
                longer.extend(Heading::ALL.into_iter().filter_map(|heading| self.play(*plan, depth, place, heading)));
            }
        }
    }

    fn play(&self, mut plan: Plan, depth: usize, place: usize, heading: Heading) -> Option<Plan> {
        let path = self.position.layout().path(plan.square, self.view.hand[place], heading)?;
        plan.square = *path.last()?;
        // Pawns will have moved on by the next turn.
        if depth == 0 && self.position.pawn_on(plan.square).is_some() {
            return None;
        }
        plan.plays[depth] = Some((place, heading));
        if path.iter().any(|square| self.position.has_egg(*square)) {
            plan.first_aid.risk(1.0);
        } else if depth > 0 {
            plan.first_aid.risk(NEW_EGG_ROLLS / 2.0);
        }
        match self.position.landing(plan.square) {
            Landing::Nothing => {}
            Landing::Vaccine => plan.vaccines.gain(),
            Landing::FirstAid => plan.first_aid.gain(),
            Landing::Fight => plan.first_aid.risk(0.5),
            Landing::Escape => plan.escaped = true,
        }
        Some(self.judged(plan, depth + 1))
    }

    /// Sets the plan's worth: roughly, the chance of escaping by it.
    fn judged(&self, plan: Plan, turns_taken: usize) -> Plan {
        let walk = self.field.walks[plan.square];
        let (turns, chance) = if plan.escaped {
            (0.0, plan.vaccines.alive() * plan.first_aid.alive())
        } else {
            let turns = f32::from(walk.steps()) / STEPS_A_TURN + TURNS_TO_LINE_UP;
            // The first egg on the way is a sure cost; a later one may be crossed in the same move.
            let mut first_aid = plan.first_aid;
            if walk.eggs > 0 {
                first_aid.risk(1.0);
            }
            let egg_rolls = f32::from(walk.eggs.saturating_sub(1)) + turns * NEW_EGG_ROLLS;
            (turns, self.odds.lasting(&plan.vaccines, turns) * self.odds.lasting(&first_aid, egg_rolls))
        };
        Plan { worth: chance * HASTE.powf(turns + turns_taken as f32), ..plan }
    }
}
