//! Standing orders: what a player has settled in advance, and how long each holds.

mod cards;
mod follow;
mod menu;
mod parse;
mod plan;

use std::fmt;

use cards::Stock;
pub use menu::{CardList, OrderItem, OrderKind};
pub use plan::Plan;
use serde::{Deserialize, Serialize};

use super::{Antidote, Card, CardHistory, Kind, Notice, Place, Redacted, Transfer, View, this_round};
use crate::engine::Observation;

/// The clause that makes a plan of the orders about cards, offers and deals.
pub const UNTIL_MY_TURN: &str = "until my turn";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Orders {
    /// What to give up when others call, first to last.
    pub give: Vec<Listed>,
    /// How many more of those calls it covers.
    pub times: u8,
    pub decline: bool,
    pub keep: Vec<Card>,
    /// In a match, the round for which the orders were given.
    pub round: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accept: Option<Accept>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<Dealing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finish: Option<Finish>,
    /// For a plan, the round's count of turns at which the player's next turn begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<u32>,
    /// It is None until the cards of `give` have been counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    stock: Option<Stock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    /// Any card that the notebook has ruled out.
    Spare,
    Card(Card),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Accept {
    Any,
    Promising(Vec<Kind>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dealing {
    Deal,
    DealOrDiscard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub drink: Card,
    /// How often the player might have lost the drink, when the order was given.
    losses: usize,
}

impl Listed {
    fn from_code(code: &str) -> Option<Listed> {
        if code == "spare" { Some(Listed::Spare) } else { Card::from_code(code).map(Listed::Card) }
    }

    pub fn card(self) -> Option<Card> {
        if let Listed::Card(card) = self { Some(card) } else { None }
    }
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Listed::Spare => f.write_str("spare"),
            Listed::Card(card) => card.fmt(f),
        }
    }
}

crate::engine::serde_as_text!(Listed, Listed::from_code, "a card, or spare");

impl Accept {
    pub fn covers(&self, promised: Option<Kind>) -> bool {
        let Accept::Promising(kinds) = self else { return true };
        let is_number = matches!(promised, Some(Kind::Formula(_)));
        kinds.iter().any(|kind| Some(*kind) == promised || is_number && *kind == Kind::Number)
    }
}

impl fmt::Display for Accept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Accept::Any => f.write_str("accept any"),
            Accept::Promising(kinds) => f.write_str(&clause("accept", kinds)),
        }
    }
}

impl fmt::Display for Dealing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Dealing::Deal => "deal",
            Dealing::DealOrDiscard => "deal or discard",
        })
    }
}

impl Orders {
    pub fn drink(&self) -> Option<Card> {
        self.finish.map(|finish| finish.drink)
    }

    pub fn is_plan(&self) -> bool {
        self.until.is_some()
    }

    /// Leaves out those that have ended.
    pub(super) fn in_force(&self, observation: &Observation<Antidote>) -> Orders {
        let view = &observation.view;
        let mut orders = self.clone();
        // A fresh deal has a fresh antidote.
        let is_stale = self.round.is_some_and(|round| round != view.round);
        if is_stale || self.until.is_some_and(|until| until <= view.turns_taken) {
            orders.revoke_plan();
        }
        if is_stale {
            return Orders { decline: orders.decline, ..Orders::default() };
        }
        orders.finish.take_if(|finish| finish.losses != losses(observation, finish.drink));
        // The plan ends before its player can make another offer.
        if orders.is_plan() && view.seat != Some(view.turn) {
            orders.deal = None;
        }
        orders.update_stock(observation);
        orders.dated(view)
    }

    fn revoke_plan(&mut self) {
        if self.until.is_some() {
            *self = Orders { keep: self.keep.clone(), finish: self.finish, round: self.round, ..Orders::default() };
        }
    }

    /// Drops what says nothing by itself, and notes the round where one matters.
    fn dated(mut self, view: &View) -> Orders {
        let is_routine = !self.give.is_empty() || self.accept.is_some() || self.deal.is_some();
        self.until.take_if(|_| !is_routine && !self.decline);
        let is_for_round = is_routine || self.until.is_some() || self.finish.is_some() || !self.keep.is_empty();
        Orders { round: (is_for_round && view.options.is_match()).then_some(view.round), ..self }
    }

    /// The orders in notation. Given again in this order, the lines make the same orders.
    pub(super) fn lines(&self) -> Vec<String> {
        let clauses = [
            (self.times > 0).then(|| format!("{} for {}", clause("give", &self.give), self.times)),
            (!self.keep.is_empty()).then(|| clause("keep", &self.keep)),
            self.decline.then(|| "decline".to_owned()),
            self.accept.as_ref().map(Accept::to_string),
            self.deal.map(|deal| deal.to_string()),
            self.drink().map(|drink| clause("finish", &[drink])),
            self.until.map(|_| UNTIL_MY_TURN.to_owned()),
        ];
        clauses.into_iter().flatten().map(|clause| format!("order {clause}")).collect()
    }
}

fn clause(word: &str, items: &[impl fmt::Display]) -> String {
    items.iter().fold(word.to_owned(), |clause, item| format!("{clause} {item}"))
}

/// How often in this round the viewer has parted with a card, or might have. Every draw from their
/// hand counts, or the end of `order finish` would tell others which card was drawn.
fn losses(observation: &Observation<Antidote>, card: Card) -> usize {
    let own = observation.view.seat.map(Place::hand);
    let round = this_round(&observation.notices);
    let is_draw = |notice: &&Notice| matches!(notice, Notice::Stole { from, .. } if Some(Place::Hand(*from)) == own);
    let is_given = |transfer: &&Transfer| Some(transfer.from) == own && transfer.card == Redacted::Shown(card);
    round.iter().filter(is_draw).count() + CardHistory::of(round).transfers.iter().filter(is_given).count()
}
