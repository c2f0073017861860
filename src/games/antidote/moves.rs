//! A move, and the one way that the log spells it.

use std::fmt;

use super::{Addressee, Call, Card, Reach, Side, Slot, Terms};
use crate::engine::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Discard(Card),
    /// Only the caller must name the side.
    Pass {
        side: Option<Side>,
        card: Card,
    },
    Unseal,
    Offer {
        card: Card,
        to: Addressee,
        terms: Terms,
    },
    Accept(Card),
    Counter {
        card: Card,
        terms: Terms,
    },
    Decline,
    /// With no card, the offered one is given.
    Deal {
        with: Seat,
        card: Option<Card>,
    },
    Withdraw,
    /// With no position, it draws from the hand.
    Syringe {
        target: Seat,
        position: Option<Slot>,
    },
    Swap {
        card: Card,
        position: Slot,
    },
    Keep,
    Trial(Reach),
    Take(Slot),
    Romance,
    Drink(Slot),
}

impl Move {
    /// The answer to a call.
    pub fn sealing(call: Call, card: Card) -> Move {
        match call {
            Call::Discard => Move::Discard(card),
            Call::Pass(side) => Move::Pass { side: Some(side), card },
        }
    }

    pub fn sealed_card(&self) -> Option<Card> {
        if let Move::Discard(card) | Move::Pass { card, .. } = self { Some(*card) } else { None }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Discard(card) => write!(f, "discard {card}"),
            Move::Pass { side: Some(side), card } => write!(f, "pass {side} {card}"),
            Move::Pass { side: None, card } => write!(f, "pass {card}"),
            Move::Unseal => f.write_str("unseal"),
            Move::Offer { card, to, terms } => write!(f, "offer {card} to {to}{terms}"),
            Move::Accept(card) => write!(f, "accept {card}"),
            Move::Counter { card, terms } => write!(f, "counter {card}{terms}"),
            Move::Decline => f.write_str("decline"),
            Move::Deal { with, card: Some(card) } => write!(f, "deal {with} {card}"),
            Move::Deal { with, card: None } => write!(f, "deal {with}"),
            Move::Withdraw => f.write_str("withdraw"),
            Move::Syringe { target, position: Some(position) } => write!(f, "syringe {target} at {position}"),
            Move::Syringe { target, position: None } => write!(f, "syringe {target}"),
            Move::Swap { card, position } => write!(f, "swap {card} at {position}"),
            Move::Keep => f.write_str("keep"),
            Move::Trial(reach) => write!(f, "trial {reach}"),
            Move::Take(position) => write!(f, "take {position}"),
            Move::Romance => f.write_str("romance"),
            Move::Drink(position) => write!(f, "drink {position}"),
        }
    }
}
