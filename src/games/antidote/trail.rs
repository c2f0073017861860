//! Notices as movements of cards: what the notebook, the bot and the picture of a game all read.

use super::veil::circle_of;
use super::{Card, Formula, Holder, Kind, Notice, Position, Veiled, seated};
use crate::engine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Deck,
    Hand(Holder),
    Workstation(Seat, Position),
}

impl Place {
    pub fn hand(seat: Seat) -> Place {
        Place::Hand(Holder::Seat(seat))
    }

    pub fn holder(self) -> Option<Holder> {
        match self {
            Place::Deck => None,
            Place::Hand(holder) => Some(holder),
            Place::Workstation(seat, _) => Some(Holder::Seat(seat)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Deal,
    Discard,
    Pass,
    Trade,
    Syringe,
    Swap,
    Trial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    /// The turn of the round, from 1. The deal is 0.
    pub turn: u32,
    pub way: Way,
    pub card: Veiled<Card>,
    /// What enforced terms prove of the card.
    pub kind: Option<Kind>,
    pub from: Place,
    pub to: Place,
}

/// Every movement of a card in one round, oldest first.
#[derive(Clone, Debug)]
pub struct Trail {
    pub transfers: Vec<Transfer>,
    turn: u32,
}

/// The notices of each round, from its deal on.
pub fn rounds(notices: &[Notice]) -> impl DoubleEndedIterator<Item = &[Notice]> {
    notices.chunk_by(|_, next| !matches!(next, Notice::Dealt { .. }))
}

pub fn this_round(notices: &[Notice]) -> &[Notice] {
    rounds(notices).next_back().unwrap_or_default()
}

impl Trail {
    pub fn of(round: &[Notice]) -> Trail {
        let mut trail = Trail { transfers: Vec::with_capacity(2 * round.len()), turn: 0 };
        round.iter().for_each(|notice| trail.follow(notice));
        trail
    }

    /// How a seat first saw a formula's X, if it has. A seat sees an X only by holding it.
    pub fn sighting(&self, seat: Seat, formula: Formula) -> Option<&Transfer> {
        let x = Veiled::Shown(Card::X(formula));
        self.transfers.iter().find(|transfer| transfer.card == x && transfer.to == Place::hand(seat))
    }

    fn add(&mut self, way: Way, card: Veiled<Card>, kind: Option<Kind>, from: Place, to: Place) {
        self.transfers.push(Transfer { turn: self.turn, way, card, kind, from, to });
    }

    fn follow(&mut self, notice: &Notice) {
        let is_an_action = matches!(
            notice,
            Notice::Called { .. }
                | Notice::Traded { .. }
                | Notice::Aimed { .. }
                | Notice::Extracted { .. }
                | Notice::Courted { .. }
        );
        self.turn += u32::from(is_an_action);
        let syringe = Veiled::Shown(Card::Syringe);
        match *notice {
            Notice::Dealt { ref hands, ref dummy, .. } => {
                let hands = seated(hands).map(|(seat, hand)| (Holder::Seat(seat), hand));
                for (holder, hand) in hands.chain([(Holder::Dummy, dummy)]) {
                    hand.iter().for_each(|card| self.add(Way::Deal, *card, None, Place::Deck, Place::Hand(holder)));
                }
            }
            Notice::Discarded { position, ref cards } => {
                for (seat, card) in seated(cards) {
                    self.add(Way::Discard, *card, None, Place::hand(seat), Place::Workstation(seat, position));
                }
            }
            Notice::Passed { side, ref cards, dummy } => {
                let hand = |seat| Place::Hand(Holder::at(seat, cards.len()));
                let circle = circle_of(cards, dummy);
                for (giver, card) in Seat::all(circle).zip(cards.iter().chain(&dummy)) {
                    self.add(Way::Pass, *card, None, hand(giver), hand(side.neighbour(giver, circle)));
                }
            }
            Notice::Traded { seat, with, gave, got, kinds } => {
                self.add(Way::Trade, gave, kinds.gave, Place::hand(seat), Place::hand(with));
                self.add(Way::Trade, got, kinds.got, Place::hand(with), Place::hand(seat));
            }
            Notice::Stole { seat, from, card } => self.exchange(Way::Syringe, seat, syringe, Place::Hand(from), card),
            Notice::Extracted { seat, from, position, card } => {
                self.exchange(Way::Syringe, seat, syringe, Place::Workstation(from, position), card);
            }
            Notice::Swapped { seat, position, laid, taken } => {
                self.exchange(Way::Swap, seat, laid, Place::Workstation(seat, position), taken);
            }
            Notice::Took { ref takes } => {
                for (seat, take) in seated(takes) {
                    let from = Place::Workstation(take.from, take.position);
                    self.add(Way::Trial, take.card, None, from, Place::hand(seat));
                }
            }
            _ => {}
        }
    }

    fn exchange(&mut self, way: Way, seat: Seat, left: Veiled<Card>, place: Place, taken: Veiled<Card>) {
        self.add(way, taken, None, place, Place::hand(seat));
        self.add(way, left, None, Place::hand(seat), place);
    }
}
