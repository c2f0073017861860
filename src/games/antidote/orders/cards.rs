//! The cards that a player has approved for their orders to give up, and how many calls they are sure to cover.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Listed, Orders};
use crate::engine::Observation;
use crate::games::antidote::{Antidote, Card, CardHistory, Kind, Notice, Place, this_round};

/// The least number of approved cards that the hand can hold. It is counted when the orders are given, and from then on
/// only what everyone can see lowers it. So the cards that come and go never decide whether an order fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stock {
    cards: usize,
    /// How many cards had left the hand in this round, when `cards` was true.
    parted: usize,
    /// How many events had upset the player's reckoning by then.
    upsets: usize,
}

impl Stock {
    /// Takes one off for each card that has left the hand since, whichever it was.
    fn updated(self, observation: &Observation<Antidote>) -> Stock {
        let now = Stock::of(0, observation);
        if now.upsets != self.upsets {
            return now;
        }
        Stock { cards: self.cards.saturating_sub(now.parted.saturating_sub(self.parted)), ..now }
    }

    fn of(cards: usize, observation: &Observation<Antidote>) -> Stock {
        let round = this_round(&observation.notices);
        let own = observation.view.seat;
        let hand = own.map(Place::hand);
        let is_upset = |notice: &&Notice| match **notice {
            Notice::Stole { from, .. } => Some(Place::Hand(from)) == hand,
            // A romance card may change which cards are worth keeping.
            Notice::Drew { seat, .. } | Notice::Unsealed { seat } => Some(seat) == own,
            _ => false,
        };
        let parted = CardHistory::of(round).transfers.iter().filter(|transfer| Some(transfer.from) == hand).count();
        Stock { cards, parted, upsets: round.iter().filter(is_upset).count() }
    }
}

impl Orders {
    /// The cards in hand that are ruled out or named, in the order in which they go.
    pub(in crate::games::antidote) fn approved(&self, observation: &Observation<Antidote>) -> Vec<Card> {
        let view = &observation.view;
        let suspects = CardHistory::of(this_round(&observation.notices)).suspects(view);
        let is_spare =
            |card: &mut Card| card.formula().is_some_and(|of| !suspects.contains(&of)) && !self.keep.contains(card);
        let mut hand: Vec<Card> = view.hand.iter().copied().filter(|card| Some(*card) != self.drink()).collect();
        // The highest number goes first, since it is the worst poison.
        hand.sort_by_key(|card| Reverse((Kind::Number.covers(*card), card.value(), *card)));
        let mut approved = Vec::new();
        for listed in &self.give {
            match listed {
                Listed::Spare => approved.extend(hand.extract_if(.., is_spare)),
                Listed::Card(named) => approved.extend(hand.extract_if(.., |card| card == named).take(1)),
            }
        }
        approved
    }

    /// Fixes how many calls the list covers. `sealed` is a card that is still in hand, and about to leave it.
    pub(super) fn take_stock(&mut self, observation: &Observation<Antidote>, sealed: Option<Card>) {
        let approved = self.approved(observation);
        let free = approved.len() - usize::from(sealed.is_some_and(|card| approved.contains(&card)));
        self.stock = Some(Stock::of(free + usize::from(sealed.is_some()), observation));
        self.cover_at_most(free);
    }

    pub(super) fn update_stock(&mut self, observation: &Observation<Antidote>) {
        match self.stock.map(|stock| stock.updated(observation)) {
            Some(stock) => {
                self.stock = Some(stock);
                self.cover_at_most(stock.cards);
            }
            None => self.take_stock(observation, observation.view.sealed_card()),
        }
    }

    fn cover_at_most(&mut self, calls: usize) {
        self.times = self.times.min(calls.try_into().unwrap_or(u8::MAX));
        if self.give.is_empty() {
            self.stock = None;
        }
    }

    /// Whether an approved card is sure to be in hand.
    pub(super) fn has_stock(&self) -> bool {
        self.stock.is_some_and(|stock| stock.cards > 0)
    }

    /// Notes that a call has been answered with this card.
    pub(super) fn count_down(&mut self, given: Card) {
        self.times = self.times.saturating_sub(1);
        if self.times == 0 {
            self.revoke_give();
        } else if let Some(place) = self.give.iter().position(|listed| *listed == Listed::Card(given)) {
            self.give.remove(place);
        }
    }

    pub(super) fn revoke_give(&mut self) {
        self.give.clear();
        self.times = 0;
        self.stock = None;
    }
}
