//! The bot, the stand-in and the one standing order.

use serde::{Deserialize, Serialize};

use super::{Chuzhak, Move, State, Step, View, bot};
use crate::engine::{BotRng, Choice, Line, Menu, Obeyed, Refusal, Sight, Strategy, Verb};
use crate::refusal;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Orders {
    /// "Place my eggs for me."
    pub eggs: bool,
}

impl Strategy for Chuzhak {
    type Orders = Orders;

    fn strong(sight: &Sight<Self>, rng: &mut BotRng) -> Move {
        bot::choose(&sight.view, rng)
    }

    /// The bot plays only for its own escape, which is what the player would want.
    fn stand_in(sight: &Sight<Self>, _orders: &Orders, rng: &mut BotRng) -> Move {
        bot::choose(&sight.view, rng)
    }

    fn obey(sight: &Sight<Self>, orders: &mut Orders, rng: &mut BotRng) -> Option<Obeyed<Move>> {
        let applies = orders.eggs && sight.view.own_step() == Some(Step::Egg);
        applies.then(|| Obeyed { mv: bot::choose(&sight.view, rng), improvised: false })
    }

    fn instruct(_view: &View, orders: &mut Orders, line: &Line) -> Result<(), Refusal> {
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

    fn order_menu(view: &View, orders: &Orders) -> Menu {
        let position = &view.position;
        let player = view.seat.and_then(|seat| position.players.get(seat.index()));
        let may_lay = view.own_step().is_some() || player.is_some_and(|player| player.state != State::Escaped);
        let mut menu = Menu::default();
        if may_lay && position.step != Step::Over {
            let (id, text) = if orders.eggs { ("eggs-off", "eggs off") } else { ("eggs-on", "eggs on") };
            menu.offer(Verb::new("order").called(id).field("order", [Choice::plain(text)]));
        }
        menu
    }
}
