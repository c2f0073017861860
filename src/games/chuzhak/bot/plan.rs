//! Looks a few cards ahead for the run most likely to end in an escape.

use super::distances::DistanceMap;
use super::odds::{SurvivalTable, TokenOdds};
use crate::games::chuzhak::{Card, Heading, Landing, Move, PublicState, Square, Tokens, View};

/// How many cards of the hand a plan plays.
const DEPTH: usize = 3;
/// How many of the plans of one length are played on.
const BEAM: usize = 24;
/// What is expected of the cards not yet drawn: steps a turn, and turns lost in lining up the last one.
const STEPS_A_TURN: f32 = 2.6;
const TURNS_TO_LINE_UP: f32 = 1.5;
/// The risk to first aid, in rolls, from eggs yet to be laid: for each turn of the way.
const NEW_EGG_ROLLS: f32 = 0.35;
/// Multiplies a plan's worth for each turn that it takes, so that a safe player still prefers the shorter way.
const TURN_DISCOUNT: f32 = 0.995;

/// A sequence of cards to play, and where it leads.
#[derive(Clone, Copy)]
struct Plan {
    /// Each card's place in the hand, and its heading.
    plays: [Option<(usize, Heading)>; DEPTH],
    origin: Square,
    square: Square,
    vaccines: TokenOdds,
    first_aid: TokenOdds,
    escaped: bool,
    worth: f32,
}

pub struct Planner<'a> {
    view: &'a View,
    public: &'a PublicState,
    map: &'a DistanceMap,
    survival: SurvivalTable,
}

impl<'a> Planner<'a> {
    pub fn new(view: &'a View, map: &'a DistanceMap) -> Planner<'a> {
        Planner { view, public: &view.public, map, survival: SurvivalTable::new() }
    }

    pub fn best_start(&self) -> Option<Square> {
        let tokens = self.public.mover()?.tokens;
        let starts: Vec<Plan> = self.public.hopeful_starts().map(|square| self.empty_plan(square, tokens)).collect();
        let fallback = starts.first().copied();
        self.best(starts, 0, true).or(fallback).map(|plan| plan.origin)
    }

    pub fn best_move(&self) -> Option<Move> {
        let stay = self.own_empty_plan()?;
        let best = self.best(vec![stay], 0, false).filter(|plan| plan.worth >= stay.worth * TURN_DISCOUNT);
        match best.and_then(|plan| plan.plays[0]) {
            Some((place, heading)) => Some(Move::Play(self.view.hand[place], heading)),
            None => self.redraw(),
        }
    }

    /// That of the best plan which begins with this move. A redraw is rated as `best_move` rates it.
    pub fn worth_of(&self, mv: Move) -> Option<f32> {
        let stay = self.own_empty_plan()?;
        let Move::Play(card, heading) = mv else { return Some(stay.worth * TURN_DISCOUNT) };
        let first = self.play(stay, 0, self.view.hand.iter().position(|held| *held == card)?, heading)?;
        Some(self.best(vec![first], 1, false).map_or(first.worth, |longer| longer.worth.max(first.worth)))
    }

    /// The squares that the viewer means to enter with the cards in hand.
    pub fn intended_path(&self) -> Vec<Square> {
        let Some(plan) = self.own_empty_plan().and_then(|stay| self.best(vec![stay], 0, true)) else {
            return Vec::new();
        };
        plan.plays.into_iter().flatten().fold(Vec::new(), |mut path, (place, heading)| {
            let from = path.last().copied().unwrap_or(plan.origin);
            path.extend(self.public.layout().path(from, self.view.hand[place], heading).unwrap_or_default());
            path
        })
    }

    /// Gives up a pair of one shape if there is one, and else the two longest cards, which fit least often.
    fn redraw(&self) -> Option<Move> {
        let pairs = self.view.pairs();
        pairs.iter().rfind(|[one, other]| one == other).or(pairs.last()).copied().map(Move::Redraw)
    }

    fn own_empty_plan(&self) -> Option<Plan> {
        let player = self.public.players.get(self.view.seat?.index())?;
        Some(self.empty_plan(player.square?, player.tokens))
    }

    fn empty_plan(&self, square: Square, tokens: Tokens) -> Plan {
        let (vaccines, first_aid) = (TokenOdds::of(tokens.vaccines), TokenOdds::of(tokens.first_aid));
        let plan =
            Plan { plays: [None; DEPTH], origin: square, square, vaccines, first_aid, escaped: false, worth: 0.0 };
        self.scored(plan, 0)
    }

    /// The best plan with at least one card more than the `played` of these.
    fn best(&self, mut plans: Vec<Plan>, played: usize, roll_comes_first: bool) -> Option<Plan> {
        let mut best: Option<Plan> = None;
        for depth in played..DEPTH {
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
        let path = self.public.layout().path(plan.square, self.view.hand[place], heading)?;
        plan.square = *path.last()?;
        // Pawns will have moved on by the next turn.
        if depth == 0 && self.public.pawn_on(plan.square).is_some() {
            return None;
        }
        plan.plays[depth] = Some((place, heading));
        if path.iter().any(|square| self.public.has_egg(*square)) {
            plan.first_aid.risk(1.0);
        } else if depth > 0 {
            plan.first_aid.risk(NEW_EGG_ROLLS / 2.0);
        }
        match self.public.landing(plan.square) {
            Landing::Nothing => {}
            Landing::Vaccine => plan.vaccines.gain(),
            Landing::FirstAid => plan.first_aid.gain(),
            Landing::Fight => plan.first_aid.risk(0.5),
            Landing::Escape => plan.escaped = true,
        }
        Some(self.scored(plan, depth + 1))
    }

    /// Sets the plan's worth: roughly, the chance of escaping by it.
    fn scored(&self, plan: Plan, turns_taken: usize) -> Plan {
        let walk = self.map.walks[plan.square];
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
            (turns, self.survival.lasting(&plan.vaccines, turns) * self.survival.lasting(&first_aid, egg_rolls))
        };
        Plan { worth: chance * TURN_DISCOUNT.powf(turns + turns_taken as f32), ..plan }
    }
}
