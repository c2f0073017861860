//! What one viewer sees, and the moves that it offers them.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Card, Position, Route, Step};
use crate::engine::{Choice, Menu, Seat, Verb};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub seat: Option<Seat>,
    pub position: Position,
    /// Sorted. Empty for a viewer with no seat.
    pub hand: Vec<Card>,
    /// Only with all cards open.
    pub hidden: Option<Hidden>,
}

/// The cards that lie face down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hidden {
    /// By seat, each sorted.
    pub hands: Vec<Vec<Card>>,
    /// The top card first.
    pub deck: Vec<Card>,
}

impl View {
    /// The step that waits for this viewer.
    pub fn own_step(&self) -> Option<Step> {
        (self.seat? == self.position.asked()?).then_some(self.position.step)
    }

    pub fn routes(&self) -> Vec<Route> {
        self.position.routes(&self.hand)
    }

    /// Each pair of cards in the hand once.
    pub fn pairs(&self) -> Vec<[Card; 2]> {
        let with_later = |(place, one): (usize, &Card)| {
            let one = *one;
            self.hand[place + 1..].iter().map(move |other| [one, *other])
        };
        let mut pairs: Vec<_> = self.hand.iter().enumerate().flat_map(with_later).collect();
        pairs.sort();
        pairs.dedup();
        pairs
    }

    pub(super) fn menu(&self) -> Menu {
        let mut menu = Menu::default();
        match self.own_step() {
            Some(Step::Start) => {
                menu.offer(Verb::new("start").field("square", self.position.free_starts().map(Choice::plain)));
            }
            Some(Step::Move) => {
                let plays = self.routes().into_iter().map(|route| Choice::plain(route.choice()));
                menu.offer(Verb::new("move").field("route", plays));
                let pairs = self.pairs().into_iter().map(|[one, other]| Choice::plain(format!("{one} {other}")));
                menu.offer(Verb::new("redraw").field("cards", pairs));
            }
            Some(Step::Egg) => menu.offer(Verb::new("egg").field("square", self.position.nests().map(Choice::plain))),
            _ => {}
        }
        menu
    }
}

impl Route {
    /// The words after `move`.
    pub fn choice(&self) -> String {
        format!("{} {}", self.card, self.heading.name())
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let position = &self.position;
        let mut view = json!({
            "turn": (!matches!(position.step, Step::Deal | Step::Over)).then_some(position.turn),
            "step": position.step,
            "hand": self.hand,
            "eggs": position.eggs,
            "players": position.players,
            "infection": position.infection,
            "fight": position.fight,
            "escaped": position.escaped,
            "aliens": position.aliens,
            "supply": position.supply,
            "eggs_left": position.eggs_left(),
            "deck_size": position.deck_size,
            "discards": position.discards,
            "grid": position.layout().lines(),
        });
        if let Some(hidden) = &self.hidden {
            view["hands"] = json!(hidden.hands);
            view["deck"] = json!(hidden.deck);
        }
        view.serialize(serializer)
    }
}
