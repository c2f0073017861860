//! The plan that a player is offered with a move. It uses only what their notebook shows.

use std::cmp::Reverse;

use super::{Accept, Dealing, Listed, UNTIL_MY_TURN, clause};
use crate::engine::Observation;
use crate::games::antidote::{Antidote, Card, CardHistory, Formula, Kind, Role, View, this_round};

/// With this many players each has so few turns that spending one on a discard costs lives.
const FULL_TABLE: u8 = 6;

pub struct Plan {
    /// They are given up after those that are ruled out.
    pub cards: Vec<Card>,
    pub accept: Accept,
    pub deal: Dealing,
    /// The best cure in hand, once the antidote is certain.
    pub drink: Option<Card>,
}

impl Plan {
    /// None for a player who does not drink from their own hand. Ruled-out cards are what would poison them.
    pub fn suggested(observation: &Observation<Antidote>, kept: &[Card]) -> Option<Plan> {
        let view = &observation.view;
        if view.role().is_some_and(|role| role.drinks_from().is_some() || role == Role::Claudius) {
            return None;
        }
        let suspects = CardHistory::of(this_round(&observation.notices)).suspects(view);
        let is_spare = |card: &&Card| card.formula().is_some_and(|of| !suspects.contains(&of)) && !kept.contains(card);
        // Each turn, the present one included, can take one card.
        let wanted = view.turns_until_own()?.saturating_sub(view.hand.iter().filter(is_spare).count());
        let cards = least_missed(view, &suspects).into_iter().filter(|card| !kept.contains(card)).take(wanted);
        let (kind, drink) = match suspects[..] {
            [antidote] => (Kind::Formula(antidote), best_of(view, antidote)),
            _ => (Kind::X, None),
        };
        // It does not go by the cards in hand, or others could tell those from how soon the next move came.
        let deal = if view.players() >= FULL_TABLE { Dealing::Deal } else { Dealing::DealOrDiscard };
        Some(Plan { cards: cards.collect(), accept: Accept::Promising(vec![kind]), deal, drink })
    }

    /// The line of a player who takes every suggestion.
    pub fn line(&self) -> String {
        let give: Vec<Listed> =
            [Listed::Spare].into_iter().chain(self.cards.iter().copied().map(Listed::Card)).collect();
        let finish = self.drink.map(|drink| format!(", finish {drink}")).unwrap_or_default();
        format!("order {UNTIL_MY_TURN}: {}, {}, {}{finish}", clause("give", &give), self.accept, self.deal)
    }
}

fn best_of(view: &View, formula: Formula) -> Option<Card> {
    view.hand.iter().copied().filter(|card| card.is_number_of(formula)).max()
}

/// The cards that are not ruled out and could be done without, the least useful first. The best hope of a cure
/// is never among them, and nor is a syringe.
fn least_missed(view: &View, suspects: &[Formula]) -> Vec<Card> {
    let mut hopes: Vec<Card> = suspects.iter().filter_map(|formula| best_of(view, *formula)).collect();
    // People discard what they have ruled out, so a formula that others have laid down often is the least likely.
    let lying = view.others().flat_map(|seat| view.lying(seat)).filter_map(|(_, card)| card.shown()?.formula());
    let lying: Vec<Formula> = lying.collect();
    let promise =
        |card: &Card| (Reverse(lying.iter().filter(|laid| Some(**laid) == card.formula()).count()), card.value());
    hopes.sort_by_key(promise);
    let is_surplus = |card: &Card| match *card {
        Card::Number(formula, _) => suspects.contains(&formula) && !hopes.contains(card),
        Card::Placebo | Card::Trial => true,
        Card::X(_) | Card::Syringe => false,
    };
    let mut cards: Vec<Card> = view.hand.iter().copied().filter(is_surplus).collect();
    cards.sort_by_key(|card| (card.formula().is_some(), promise(card)));
    hopes.pop();
    cards.extend(hopes);
    cards
}
