//! The bot, the timeout move and the one standing order.

use serde::{Deserialize, Serialize};

use super::{Chuzhak, Event, Move, State, Step, View, bot};
use crate::engine::{Actor, BotRng, Choice, Choices, Line, Observation, Refusal, Strategy, ToVerb, Verb};
use crate::refusal;

const EGGS_ON: &str = "order eggs on";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Orders {
    /// "Place my eggs for me."
    pub eggs: bool,
}

pub enum OrderItem {
    /// Offers only the setting that is not in force.
    Eggs(Choices<bool>),
}

impl ToVerb for OrderItem {
    fn to_verb(&self) -> Verb {
        let Self::Eggs(on) = self;
        let verb = Verb::new("order").field(on);
        if on.values == [true] { verb.called("eggs-on") } else { verb.called("eggs-off").making_no_move() }
    }
}

impl Strategy for Chuzhak {
    type Orders = Orders;
    type OrderItem = OrderItem;

    fn strong(observation: &Observation<Self>, rng: &mut BotRng) -> Move {
        bot::choose(&observation.view, rng)
    }

    /// The bot plays only for its own escape, which is what the player would want.
    fn timeout_move(observation: &Observation<Self>, _orders: &Orders, rng: &mut BotRng) -> Move {
        bot::choose(&observation.view, rng)
    }

    fn ever_makes(by: Actor, event: &Event) -> bool {
        by != Actor::StandingOrder || matches!(event, Event::Laid { .. })
    }

    fn follow_orders(observation: &Observation<Self>, orders: &mut Orders, rng: &mut BotRng) -> Option<Move> {
        let applies = orders.eggs && observation.view.own_step() == Some(Step::Egg);
        applies.then(|| bot::choose(&observation.view, rng))
    }

    fn set_order(
        _observation: &Observation<Self>,
        orders: &mut Orders,
        line: &Line,
        _with: Option<&Move>,
    ) -> Result<(), Refusal> {
        orders.eggs = match line.slices()[..] {
            ["order", "eggs" | "egg"]
            | ["order", "eggs" | "egg", "on"]
            | ["order", "place", "my", "eggs"]
            | ["order", "place", "my", "eggs", "for", "me"] => true,
            ["order", "eggs" | "egg", "off"] | ["order", "clear"] => false,
            _ => return Err(refusal!("chuzhak-not-an-order")),
        };
        Ok(())
    }

    fn order_items(view: &View, orders: &Orders) -> Vec<OrderItem> {
        let public = &view.public;
        let player = view.seat.and_then(|seat| public.players.get(seat.index()));
        let may_lay = view.own_step().is_some() || player.is_some_and(|player| player.state != State::Escaped);
        let setting = (may_lay && public.step != Step::Over).then_some(!orders.eggs);
        vec![OrderItem::Eggs(Choices::new(setting, |on| Choice::plain(if *on { "eggs on" } else { "eggs off" })))]
    }

    fn order_lines(orders: &Orders) -> Vec<String> {
        orders.eggs.then(|| EGGS_ON.to_owned()).into_iter().collect()
    }

    /// A human's egg comes with their own move, so only an alien is called just for one.
    fn usual_plan(observation: &Observation<Self>) -> Option<String> {
        let player = observation.view.public.players.get(observation.view.seat?.index())?;
        (player.state == State::Alien).then(|| EGGS_ON.to_owned())
    }
}
