//! Who moves when no player does: bots, the move at a deadline, and standing orders.
//! Each gets only its seat's [`Observation`].

use std::fmt;
use std::str::FromStr;

use serde::de::DeserializeOwned;

use super::{Actor, Game, Line, Observation, Refusal, ToVerb};
use serde::{Deserialize, Serialize};

/// A bot's own randomness, which has nothing to do with the table's dice.
pub type BotRng = rand::rngs::Xoshiro256PlusPlus;

/// Every function that returns a move is called only for a seat that is awaited or has an opportunity,
/// and the move is legal. Orders that are passed in are those in force.
pub trait Strategy: Game {
    /// A player's private instructions. Stored as JSON outside the log.
    type Orders: Default + Clone + PartialEq + Serialize + DeserializeOwned;
    type OrderItem: ToVerb;

    fn strong(observation: &Observation<Self>, rng: &mut BotRng) -> Self::Move;

    /// The strong bot's move for a player whose seat it keeps, where no order fires.
    fn stand_in(observation: &Observation<Self>, _orders: &Self::Orders, rng: &mut BotRng) -> Self::Move {
        Self::strong(observation, rng)
    }

    /// The move that the model of a game's pace takes a person to make.
    fn as_person(observation: &Observation<Self>, rng: &mut BotRng) -> Self::Move {
        Self::strong(observation, rng)
    }

    /// The one move made for a player whose time ran out. It prefers passive moves, such as declining a trade.
    fn timeout_move(observation: &Observation<Self>, orders: &Self::Orders, rng: &mut BotRng) -> Self::Move;

    /// Whether a bot, a timeout or an order ever makes a move of this kind. `verify` warns of one that does not.
    fn ever_makes(by: Actor, event: &Self::Event) -> bool;

    /// Leaves out the orders that have ended since they were stored.
    fn orders_in_force(_observation: &Observation<Self>, stored: Self::Orders) -> Self::Orders {
        stored
    }

    /// Carries out an order that covers the present question, and counts it down. Whether one
    /// does must not depend on a hidden card, or others could infer the card from how soon the move came.
    fn follow_orders(
        observation: &Observation<Self>,
        orders: &mut Self::Orders,
        rng: &mut BotRng,
    ) -> Option<Self::Move>;

    /// Sets or revokes orders, from a line whose first word is `order`. `with` is a move that is made right after.
    fn set_order(
        observation: &Observation<Self>,
        orders: &mut Self::Orders,
        line: &Line,
        with: Option<&Self::Move>,
    ) -> Result<(), Refusal>;

    /// The lines that `set_order` would take now.
    fn order_items(view: &Self::View, orders: &Self::Orders) -> Vec<Self::OrderItem>;

    /// The lines that would set these orders.
    fn order_lines(orders: &Self::Orders) -> Vec<String>;

    /// Whether a line makes a plan, which belongs with the move that it is sent with.
    fn is_plan(_line: &Line) -> bool {
        false
    }

    /// The line that a player who makes plans sends with a move. The simulation's players send it.
    fn usual_plan(observation: &Observation<Self>) -> Option<String>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BotKind {
    #[default]
    Strong,
    Random,
}

impl BotKind {
    pub fn choose<G: Strategy>(self, observation: &Observation<G>, rng: &mut BotRng) -> Option<String> {
        match self {
            BotKind::Strong => Some(G::strong(observation, rng).to_string()),
            BotKind::Random => G::menu(&observation.view).random_move(rng),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("a bot is `strong` or `random`")]
pub struct NotABot;

impl FromStr for BotKind {
    type Err = NotABot;

    fn from_str(text: &str) -> Result<Self, NotABot> {
        match text.trim().to_lowercase().as_str() {
            "strong" => Ok(BotKind::Strong),
            "random" => Ok(BotKind::Random),
            _ => Err(NotABot),
        }
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            BotKind::Strong => "strong",
            BotKind::Random => "random",
        })
    }
}
