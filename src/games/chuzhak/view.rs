//! What one viewer sees, and the moves that it offers them.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Card, Event, Move, PublicState, Route, Square, Step};
use crate::engine::{Choice, Choices, Seat, ToVerb, Verb};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub seat: Option<Seat>,
    pub public: PublicState,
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
        (self.seat? == self.public.asked()?).then_some(self.public.step)
    }

    pub fn routes(&self) -> Vec<Route> {
        self.public.routes(&self.hand)
    }

    /// Where a legal move of the viewer's takes their pawn.
    pub fn route_of(&self, mv: Move) -> Option<Route> {
        if let Ok(Event::Moved(route)) = self.public.decide(self.seat?, &self.hand, mv) { Some(route) } else { None }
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

    pub(super) fn menu_items(&self) -> Vec<MenuItem> {
        let play = |route: &Route| Choice::plain(format!("{} {}", route.card, route.heading.name()));
        match self.own_step() {
            Some(Step::Start) => vec![MenuItem::Start(Choices::plain(self.public.hopeful_starts()))],
            Some(Step::Move) => vec![
                MenuItem::Move(Choices::new(self.routes(), play)),
                MenuItem::Redraw(Choices::new(self.pairs(), |[one, other]| Choice::plain(format!("{one} {other}")))),
            ],
            Some(Step::Egg) => vec![MenuItem::Egg(Choices::plain(self.public.egg_targets()))],
            _ => Vec::new(),
        }
    }
}

pub enum MenuItem {
    Start(Choices<Square>),
    Move(Choices<Route>),
    Redraw(Choices<[Card; 2]>),
    Egg(Choices<Square>),
}

impl ToVerb for MenuItem {
    fn to_verb(&self) -> Verb {
        match self {
            Self::Start(square) => Verb::new("start").field(square),
            Self::Move(route) => Verb::new("move").field(route),
            Self::Redraw(cards) => Verb::new("redraw").field(cards),
            Self::Egg(square) => Verb::new("egg").field(square),
        }
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let public = &self.public;
        let mut view = json!({
            "turn": (!matches!(public.step, Step::Deal | Step::Over)).then_some(public.turn),
            "step": public.step,
            "hand": self.hand,
            "eggs": public.eggs,
            "players": public.players,
            "infection": public.infection,
            "fight": public.fight,
            "escaped": public.escaped,
            "aliens": public.aliens,
            "supply": public.supply,
            "eggs_left": public.eggs_left(),
            "deck_size": public.deck_size,
            "discards": public.discards,
            "grid": public.layout().lines(),
        });
        if let Some(hidden) = &self.hidden {
            view["hands"] = json!(hidden.hands);
            view["deck"] = json!(hidden.deck);
        }
        view.serialize(serializer)
    }
}
