//! The strong bot, the timeout move and standing orders. All work from one seat's observation.

mod belief;
mod choose;
mod evaluate;
mod style;

pub use style::Style;

use evaluate::Evaluator;

use super::{Antidote, Call, Card, Event, Move, OrderItem, Orders, Plan, Task, View};
use crate::engine::{Actor, BotRng, Line, Observation, Refusal, Strategy};

impl Style {
    /// The move of a seat that is asked for one, and has no orders.
    pub fn choose(self, observation: &Observation<Antidote>, rng: &mut BotRng) -> Move {
        Evaluator::new(observation, &Orders::default(), self, rng).best_move()
    }
}

impl Strategy for Antidote {
    type Orders = Orders;
    type OrderItem = OrderItem;

    fn strong(observation: &Observation<Self>, rng: &mut BotRng) -> Move {
        Self::stand_in(observation, &Orders::default(), rng)
    }

    fn stand_in(observation: &Observation<Self>, orders: &Orders, rng: &mut BotRng) -> Move {
        strong_evaluator(observation, orders, rng).best_move()
    }

    fn as_person(observation: &Observation<Self>, rng: &mut BotRng) -> Move {
        Style::CASUAL.choose(observation, rng)
    }

    fn timeout_move(observation: &Observation<Self>, orders: &Orders, rng: &mut BotRng) -> Move {
        match observation.view.task {
            Some(Task::Act) => Move::Discard(card_to_give(observation, orders, Call::Discard, rng)),
            Some(Task::Seal(call)) => Move::sealing(call, card_to_give(observation, orders, call, rng)),
            Some(Task::Answer) => Move::Decline,
            Some(Task::Listen | Task::Settle) => Move::Withdraw,
            Some(Task::Swap) => Move::Keep,
            _ => Self::stand_in(observation, orders, rng),
        }
    }

    fn ever_makes(by: Actor, event: &Event) -> bool {
        match event {
            Event::Called { call: Call::Discard, .. } | Event::Sealed { .. } | Event::Declined { .. } => true,
            Event::Withdrew { .. } | Event::Kept { .. } | Event::Directed { .. } | Event::Picked { .. } => {
                by != Actor::StandingOrder
            }
            Event::Accepted { .. } | Event::Traded { .. } => by != Actor::Timeout,
            Event::Offered { terms, .. } | Event::Countered { terms, .. } => by == Actor::Bot && terms.note.is_none(),
            Event::Unsealed { .. } => false,
            _ => by == Actor::Bot,
        }
    }

    fn orders_in_force(observation: &Observation<Self>, stored: Orders) -> Orders {
        stored.in_force(observation)
    }

    fn follow_orders(observation: &Observation<Self>, orders: &mut Orders, rng: &mut BotRng) -> Option<Move> {
        orders.follow(observation, rng)
    }

    fn set_order(
        observation: &Observation<Self>,
        orders: &mut Orders,
        line: &Line,
        with: Option<&Move>,
    ) -> Result<(), Refusal> {
        *orders = orders.amended(observation, line, with)?;
        Ok(())
    }

    fn order_items(view: &View, orders: &Orders) -> Vec<OrderItem> {
        orders.menu_items(view)
    }

    fn order_lines(orders: &Orders) -> Vec<String> {
        orders.lines()
    }

    fn is_plan(line: &Line) -> bool {
        line.words.iter().any(|word| word == "until")
    }

    fn usual_plan(observation: &Observation<Self>) -> Option<String> {
        Some(Plan::suggested(observation, &[])?.line())
    }
}

fn strong_evaluator<'a>(observation: &'a Observation<Antidote>, orders: &'a Orders, rng: &mut BotRng) -> Evaluator<'a> {
    Evaluator::new(observation, orders, Style::strong(observation.view.players()), rng)
}

/// At a deadline some card must go: one that the player has approved, or else the bot's choice.
fn card_to_give(observation: &Observation<Antidote>, orders: &Orders, call: Call, rng: &mut BotRng) -> Card {
    let approved = orders.approved(observation).first().copied();
    approved.unwrap_or_else(|| strong_evaluator(observation, orders, rng).card_for(call))
}
