//! Carrying out standing orders. Whether one fires depends only on the orders and on what everyone can see.

use rand::seq::IteratorRandom;

use super::{Dealing, Orders};
use crate::engine::{BotRng, Observation};
use crate::games::antidote::{
    Answer, Antidote, Call, Card, Failure, Kind, Move, Notice, Offer, Phase, Redacted, Task, View,
};

impl Orders {
    /// None leaves the question to the player.
    pub(in crate::games::antidote) fn follow(
        &mut self,
        observation: &Observation<Antidote>,
        rng: &mut BotRng,
    ) -> Option<Move> {
        let view = &observation.view;
        match (view.task?, &view.phase) {
            (Task::Answer, Phase::Trading(offer)) => self.answer(observation, offer),
            (Task::Listen | Task::Settle, Phase::Trading(offer)) if self.deal.is_some() => {
                let acceptors = view.others().filter(|seat| matches!(offer.answer(*seat), Some(Answer::Accept { .. })));
                acceptors.choose(rng).map(|with| Move::Deal { with, card: None })
            }
            (Task::Seal(call), _) if self.covers_call(view, call) && !has_unsealed(observation) => {
                let card = self.card_to_give(observation)?;
                self.count_down(card);
                Some(Move::sealing(call, card))
            }
            (Task::Act, Phase::Turn { failed_trade }) if self.calls_discard(view, *failed_trade) => {
                self.card_to_give(observation).map(Move::Discard)
            }
            _ => None,
        }
    }

    fn answer(&self, observation: &Observation<Antidote>, offer: &Offer<Redacted<Card>>) -> Option<Move> {
        // A new offer goes only to a player who has countered, and so is haggling in person.
        if offer.renewals > 0 {
            return None;
        }
        if self.finish.is_some() || self.decline && !self.is_plan() {
            return Some(Move::Decline);
        }
        if !self.decline && self.accept.is_none() {
            return None;
        }
        let terms = &offer.terms;
        if !self.accept.as_ref().is_some_and(|accept| accept.covers(terms.promising)) {
            // The formula may be the cure.
            return (!names_formula(terms.promising)).then_some(Move::Decline);
        }
        // To pay with a spare card of the formula asked for would tell that it has been ruled out.
        if names_formula(terms.wanting) {
            return Some(Move::Decline);
        }
        if !self.has_stock() {
            return None;
        }
        let payment = self.approved(observation).into_iter().find(|card| card.meets(terms.wanting));
        Some(payment.map_or(Move::Decline, Move::Accept))
    }

    fn covers_call(&self, view: &View, call: Call) -> bool {
        let chooses_drink = call == Call::Discard && view.is_last_discard();
        self.finish.is_some() || self.times > 0 && !chooses_drink
    }

    fn calls_discard(&self, view: &View, failed_trade: Option<Failure>) -> bool {
        let falls_back = self.deal == Some(Dealing::DealOrDiscard) && self.has_stock() && !view.is_last_discard();
        match failed_trade {
            None => self.finish.is_some(),
            Some(Failure::Declined) => self.finish.is_some() || falls_back,
            // A player who took an offer back means to choose in person.
            Some(Failure::Withdrawn) => false,
        }
    }

    /// A player who has chosen their drink has given up every other card, those that they keep last.
    fn card_to_give(&self, observation: &Observation<Antidote>) -> Option<Card> {
        let other_than_drink = || {
            let drink = self.drink()?;
            let others = observation.view.hand.iter().copied().filter(|card| *card != drink);
            others.min_by_key(|card| (self.keep.contains(card), card.formula() == drink.formula(), card.value()))
        };
        self.approved(observation).first().copied().or_else(other_than_drink)
    }
}

fn names_formula(kind: Option<Kind>) -> bool {
    matches!(kind, Some(Kind::Formula(_)))
}

/// A player who took a card back means to choose in person. This is also the only way in which a
/// caller is asked for a card.
fn has_unsealed(observation: &Observation<Antidote>) -> bool {
    let mut since_call = observation.notices.iter().rev().take_while(|notice| !matches!(notice, Notice::Called { .. }));
    since_call.any(|notice| matches!(notice, Notice::Unsealed { seat } if Some(*seat) == observation.view.seat))
}
