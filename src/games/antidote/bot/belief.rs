//! What a seat can work out from the cards' movements: how likely each formula is to be the
//! antidote, and where the X cards that it has not seen are likely to be.

use std::collections::BTreeMap;

use super::Style;
use crate::engine::Seat;
use crate::games::antidote::{Card, CardHistory, Cause, Formula, Holder, Kind, Place, Redacted, Slot, Transfer, View};

/// With a hand of this size or less, a player must give up suspects too.
const SHORT_HAND: f32 = 3.0;

/// The expected number of X cards in one place.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct XCount {
    /// X cards that this seat has not seen.
    pub unseen: f32,
    /// X cards that it has.
    pub seen: f32,
}

impl XCount {
    fn times(self, share: f32) -> XCount {
        XCount { unseen: self.unseen * share, seen: self.seen * share }
    }

    /// One card known to be an X, drawn from this place.
    fn one(self) -> XCount {
        let unseen = (self.unseen + 0.01) / (self.unseen + self.seen + 0.02);
        XCount { unseen, seen: 1.0 - unseen }
    }
}

pub(super) struct Belief {
    seat: Seat,
    style: Style,
    /// Each number that has been discarded, by whom.
    discards: Vec<(Place, Formula)>,
    /// Each X that is known to have been in a hand.
    held: Vec<(Place, Formula)>,
    /// By formula; 0 for one that is ruled out.
    weights: [f32; Formula::ALL.len()],
    hands: Vec<XCount>,
    hand_sizes: Vec<f32>,
    slots: BTreeMap<(Seat, Slot), XCount>,
    /// The share of face-down cards that are no placebo.
    genuine: f32,
    highest_number: u8,
}

impl Belief {
    pub fn new(view: &View, seat: Seat, history: &CardHistory, style: Style) -> Belief {
        let deck = view.deck();
        let hands = usize::from(deck.hands);
        let dealt_x = (deck.formulas.len() - 1) as f32;
        let mut belief = Belief {
            seat,
            style,
            discards: Vec::new(),
            held: Vec::new(),
            weights: Formula::ALL.map(|formula| f32::from(deck.formulas.contains(&formula))),
            hands: vec![XCount { unseen: dealt_x / (hands - 1) as f32, seen: 0.0 }; hands],
            hand_sizes: vec![0.0; hands],
            slots: BTreeMap::new(),
            genuine: dealt_x / (dealt_x + deck.placebos as f32),
            highest_number: deck.highest_number(),
        };
        belief.hands[seat.index()] = XCount::default();
        history.transfers.iter().for_each(|transfer| belief.follow(transfer));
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
    pub fn unseen_in_hand(&self, seat: Seat) -> f32 {
        self.hands[seat.index()].unseen / self.hand_sizes[seat.index()].max(1.0)
    }

    /// The chance that an X from this hand is one not yet seen.
    pub fn unseen_if_x(&self, seat: Seat) -> f32 {
        if self.is_certain() { 0.0 } else { self.hands[seat.index()].one().unseen }
    }

    pub fn unseen_at(&self, owner: Seat, position: Slot) -> f32 {
        self.slots.get(&(owner, position)).map_or(0.0, |count| count.unseen.min(1.0))
    }

    pub fn has_held_x(&self, seat: Seat, formula: Formula) -> bool {
        self.held.contains(&(Place::hand(seat), formula))
    }

    pub fn has_been_discarded(&self, formula: Formula) -> bool {
        self.discards.iter().any(|(_, discarded)| *discarded == formula)
    }

    fn follow(&mut self, transfer: &Transfer) {
        self.read_intent(transfer);
        let moved = self.contents(transfer);
        match transfer.from {
            Place::Deck => {}
            Place::Hand(holder) => self.change_hand(holder, moved.times(-1.0), -1.0),
            Place::Workstation(owner, position) => drop(self.slots.remove(&(owner, position))),
        }
        let seen = if let Redacted::Shown(Card::X(formula)) = transfer.card { Some(formula) } else { None };
        let arrived = if seen.is_some() { XCount { unseen: 0.0, seen: 1.0 } } else { moved };
        match transfer.to {
            Place::Deck => {}
            Place::Hand(holder) => self.change_hand(holder, arrived, 1.0),
            Place::Workstation(owner, position) => drop(self.slots.insert((owner, position), arrived)),
        }
        if let Some(formula) = seen {
            self.held.extend([(transfer.from, formula), (transfer.to, formula)]);
            self.weights[formula.index()] = 0.0;
            self.rebalance();
        }
    }

    /// What the card that moves is expected to be.
    fn contents(&self, transfer: &Transfer) -> XCount {
        match (transfer.card, transfer.from) {
            (Redacted::Shown(Card::X(formula)), _) => {
                let unseen = f32::from(self.weights[formula.index()] > 0.0);
                XCount { unseen, seen: 1.0 - unseen }
            }
            (Redacted::Shown(_), _) | (_, Place::Deck) => XCount::default(),
            (Redacted::Hidden, Place::Workstation(owner, position)) => {
                self.slots.get(&(owner, position)).copied().unwrap_or_default()
            }
            (Redacted::Hidden, Place::Hand(holder)) => {
                let (hand, size) = (self.hands[holder.seat().index()], self.hand_sizes[holder.seat().index()]);
                match (transfer.kind, transfer.to) {
                    (_, Place::Workstation(..)) => hand.one().times(self.genuine),
                    (Some(Kind::X), _) => hand.one(),
                    (Some(_), _) => XCount::default(),
                    (None, _) => hand.times(1.0 / size.max(1.0)),
                }
            }
        }
    }

    fn change_hand(&mut self, holder: Holder, by: XCount, cards: f32) {
        let index = holder.seat().index();
        let hand = &mut self.hands[index];
        *hand = XCount { unseen: (hand.unseen + by.unseen).max(0.0), seen: (hand.seen + by.seen).max(0.0) };
        self.hand_sizes[index] += cards;
    }

    /// Every suspect but one has its X somewhere out of sight.
    fn rebalance(&mut self) {
        let unseen = self.suspects().count().saturating_sub(1) as f32;
        let lying: f32 = self.slots.values().map(|count| count.unseen).sum();
        let held: f32 = self.hands.iter().map(|count| count.unseen).sum();
        let hand_share = (unseen - lying).max(0.0) / held.max(0.01);
        let slot_share = (unseen / lying.max(0.01)).min(1.0);
        self.hands.iter_mut().for_each(|count| count.unseen *= hand_share);
        self.slots.values_mut().for_each(|count| count.unseen *= slot_share);
    }

    fn weight_of_discard(&self, number: u8) -> f32 {
        let height = f32::from(number - 1) / f32::from(self.highest_number - 1);
        self.style.discarded_low + height * (self.style.discarded_high - self.style.discarded_low)
    }

    fn read_intent(&mut self, transfer: &Transfer) {
        let Redacted::Shown(Card::Number(formula, number)) = transfer.card else { return };
        let own = Place::hand(self.seat);
        let had_choice =
            transfer.from.holder().is_some_and(|holder| self.hand_sizes[holder.seat().index()] > SHORT_HAND);
        let is_first = !self.discards.contains(&(transfer.from, formula));
        self.weights[formula.index()] *= match (transfer.cause, transfer.from) {
            (_, from) if from == own => 1.0,
            (Cause::Discard, _) if is_first && had_choice => self.weight_of_discard(number),
            (Cause::Discard, _) => self.style.discarded_again,
            (Cause::Pass | Cause::Trade, Place::Hand(Holder::Seat(_)))
                if had_choice && transfer.kind != Some(Kind::Formula(formula)) =>
            {
                self.style.handed
            }
            (_, Place::Workstation(..)) if transfer.to != own => self.style.taken,
            _ => 1.0,
        };
        if transfer.cause == Cause::Discard {
            self.discards.push((transfer.from, formula));
        }
    }
}
