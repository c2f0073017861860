//! What a seat can work out from the cards' movements: how likely each formula is to be the
//! antidote, and where the X cards that it has not seen are likely to be.

use std::collections::BTreeMap;

use crate::engine::Seat;
use crate::games::antidote::{Card, Formula, Holder, Kind, Place, Position, Trail, Transfer, Veiled, View, Way};

/// People tend to discard numbers that they have ruled out, so each such discard counts against.
const DISCARD_DOUBT: f32 = 0.9;
/// And they tend to take from a workstation what they believe in.
const RESCUE_FAITH: f32 = 1.15;

/// The expected number of face-down-looking cards in one place.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mix {
    /// X cards that this seat has not seen.
    pub fresh: f32,
    /// X cards that it has.
    pub stale: f32,
}

impl Mix {
    fn times(self, share: f32) -> Mix {
        Mix { fresh: self.fresh * share, stale: self.stale * share }
    }

    /// One card known to be an X, drawn from this mix.
    fn one(self) -> Mix {
        let fresh = (self.fresh + 0.01) / (self.fresh + self.stale + 0.02);
        Mix { fresh, stale: 1.0 - fresh }
    }
}

pub(super) struct Belief {
    seat: Seat,
    /// By formula; 0 for one that is ruled out.
    weights: [f32; Formula::ALL.len()],
    hands: Vec<Mix>,
    hand_sizes: Vec<f32>,
    slots: BTreeMap<(Seat, Position), Mix>,
    /// The share of face-down cards that are no placebo.
    genuine: f32,
}

impl Belief {
    pub fn new(view: &View, seat: Seat, trail: &Trail) -> Belief {
        let deck = view.deck();
        let hands = usize::from(deck.hands);
        let dealt_x = (deck.formulas.len() - 1) as f32;
        let mut belief = Belief {
            seat,
            weights: Formula::ALL.map(|formula| f32::from(deck.formulas.contains(&formula))),
            hands: vec![Mix { fresh: dealt_x / (hands - 1) as f32, stale: 0.0 }; hands],
            hand_sizes: vec![0.0; hands],
            slots: BTreeMap::new(),
            genuine: dealt_x / (dealt_x + deck.placebos as f32),
        };
        belief.hands[seat.index()] = Mix::default();
        trail.transfers.iter().for_each(|transfer| belief.follow(transfer));
        belief
    }

    pub fn chance(&self, formula: Formula) -> f32 {
        self.weights[formula.index()] / self.weights.iter().sum::<f32>().max(f32::MIN_POSITIVE)
    }

    pub fn suspects(&self) -> impl Iterator<Item = Formula> {
        Formula::ALL.into_iter().filter(|formula| self.weights[formula.index()] > 0.0)
    }

    pub fn is_certain(&self) -> bool {
        self.suspects().count() <= 1
    }

    /// The chance that a card drawn blind from this hand is an X not yet seen.
    pub fn fresh_in_hand(&self, seat: Seat) -> f32 {
        self.hands[seat.index()].fresh / self.hand_sizes[seat.index()].max(1.0)
    }

    /// The chance that an X from this hand is one not yet seen.
    pub fn fresh_if_x(&self, seat: Seat) -> f32 {
        if self.is_certain() { 0.0 } else { self.hands[seat.index()].one().fresh }
    }

    pub fn fresh_at(&self, owner: Seat, position: Position) -> f32 {
        self.slots.get(&(owner, position)).map_or(0.0, |mix| mix.fresh.min(1.0))
    }

    fn follow(&mut self, transfer: &Transfer) {
        self.read_intent(transfer);
        let moved = self.contents(transfer);
        match transfer.from {
            Place::Deck => {}
            Place::Hand(holder) => self.change_hand(holder, moved.times(-1.0), -1.0),
            Place::Workstation(owner, position) => drop(self.slots.remove(&(owner, position))),
        }
        let seen =
            transfer.card.shown().and_then(|card| if let Card::X(formula) = card { Some(formula) } else { None });
        let arrived = if seen.is_some() { Mix { fresh: 0.0, stale: 1.0 } } else { moved };
        match transfer.to {
            Place::Deck => {}
            Place::Hand(holder) => self.change_hand(holder, arrived, 1.0),
            Place::Workstation(owner, position) => drop(self.slots.insert((owner, position), arrived)),
        }
        if let Some(formula) = seen {
            self.weights[formula.index()] = 0.0;
            self.rebalance();
        }
    }

    /// What the card that moves is expected to be.
    fn contents(&self, transfer: &Transfer) -> Mix {
        match (transfer.card, transfer.from) {
            (Veiled::Shown(Card::X(formula)), _) => {
                let fresh = f32::from(self.weights[formula.index()] > 0.0);
                Mix { fresh, stale: 1.0 - fresh }
            }
            (Veiled::Shown(_), _) | (_, Place::Deck) => Mix::default(),
            (Veiled::Hidden, Place::Workstation(owner, position)) => {
                self.slots.get(&(owner, position)).copied().unwrap_or_default()
            }
            (Veiled::Hidden, Place::Hand(holder)) => {
                let (hand, size) = (self.hands[holder.seat().index()], self.hand_sizes[holder.seat().index()]);
                match (transfer.kind, transfer.to) {
                    (_, Place::Workstation(..)) => hand.one().times(self.genuine),
                    (Some(Kind::X), _) => hand.one(),
                    (Some(_), _) => Mix::default(),
                    (None, _) => hand.times(1.0 / size.max(1.0)),
                }
            }
        }
    }

    fn change_hand(&mut self, holder: Holder, by: Mix, cards: f32) {
        let index = holder.seat().index();
        let hand = &mut self.hands[index];
        *hand = Mix { fresh: (hand.fresh + by.fresh).max(0.0), stale: (hand.stale + by.stale).max(0.0) };
        self.hand_sizes[index] += cards;
    }

    /// Every suspect but one has its X somewhere out of sight.
    fn rebalance(&mut self) {
        let unseen = self.suspects().count().saturating_sub(1) as f32;
        let lying: f32 = self.slots.values().map(|mix| mix.fresh).sum();
        let held: f32 = self.hands.iter().map(|mix| mix.fresh).sum();
        let hand_share = (unseen - lying).max(0.0) / held.max(0.01);
        let slot_share = (unseen / lying.max(0.01)).min(1.0);
        self.hands.iter_mut().for_each(|mix| mix.fresh *= hand_share);
        self.slots.values_mut().for_each(|mix| mix.fresh *= slot_share);
    }

    fn read_intent(&mut self, transfer: &Transfer) {
        let Veiled::Shown(Card::Number(formula, _)) = transfer.card else { return };
        let own = Place::hand(self.seat);
        self.weights[formula.index()] *= match (transfer.way, transfer.from) {
            (Way::Discard, from) if from != own => DISCARD_DOUBT,
            (_, Place::Workstation(..)) if transfer.to != own => RESCUE_FAITH,
            _ => 1.0,
        };
    }
}
