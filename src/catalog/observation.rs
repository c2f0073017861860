//! What one viewer knows of a table of any game, and all that can be made from that alone.

use serde_json::Value;

use crate::engine::{BotKind, BotRng, Line, Menu, Observation, Refusal, Seat, Verb};
use crate::present::{Ask, Audience, Block, Form, HandForm, Pace, PlanForm, Presenter, Preview, Scene, Words};
use crate::refusal;

/// A seat's standing orders as they are stored: the game's own JSON, or None for no orders.
pub type Orders = Option<String>;

/// Before the deal there is nothing to see, and everything here but `preview` and `pace` is empty.
pub trait AnyObservation: Send + Sync {
    fn preview(&self, words: Words) -> Vec<Block>;
    fn pace(&self, seats: u8) -> Pace;

    fn view(&self) -> Value;
    /// Those after the event with this number, each with its own.
    fn notices_after(&self, number: u32) -> Vec<(u32, Value)>;
    fn menu(&self) -> Menu;
    fn ask(&self, audience: &Audience) -> Option<Ask>;
    fn scene(&self, audience: &Audience) -> Scene;
    fn final_scene(&self, audience: &Audience) -> Scene;
    /// It tells of the events after number `since`. `ordered` are the numbers of those that the viewer's orders made.
    fn recap(&self, since: u32, ordered: &[u32], audience: &Audience) -> Vec<String>;
    fn hand_form(&self, audience: &Audience) -> Option<HandForm>;
    fn forms(&self, audience: &Audience) -> Vec<(Verb, Form)>;
    /// `text` must be a legal move.
    fn explain(&self, text: &str, audience: &Audience) -> Option<Preview>;
    fn shortcuts(&self) -> Vec<String>;
    fn typed_answers(&self, words: Words) -> String;
    /// The game's own event with this number in the log.
    fn describe(&self, number: u32, audience: &Audience) -> Option<String>;
    fn is_filler(&self, number: u32) -> bool;
    /// The number in the log of the game's own event with this index, or 0.
    fn number_of(&self, index: usize) -> u32;
    /// The events with which a turn is complete.
    fn turn_ends(&self) -> Vec<u32>;
    /// What a player wrote with the same event.
    fn note(&self, number: u32) -> Option<&str>;
    fn hide_note(&mut self, number: u32);
    /// The seat that the same event is about.
    fn subject(&self, number: u32) -> Option<Seat>;
    fn picture(&self, audience: &Audience) -> Vec<Block>;

    fn bot_move(&self, bot: BotKind, rng: &mut BotRng) -> Option<String>;
    /// As `bot_move`, for the model of a person.
    fn persons_move(&self, bot: BotKind, rng: &mut BotRng) -> Option<String>;
    fn stand_in_move(&self, orders: &Orders, rng: &mut BotRng) -> Option<String>;
    fn timeout_move(&self, orders: &Orders, rng: &mut BotRng) -> Option<String>;

    fn follow_orders(&self, orders: &mut Orders, rng: &mut BotRng) -> Option<String>;
    /// `with` is a move that is made right after.
    fn set_order(&self, orders: &mut Orders, line: &Line, with: Option<&str>) -> Result<(), Refusal>;
    fn usual_plan(&self) -> Option<String>;
    fn order_lines(&self, orders: &Orders) -> Vec<String>;
    fn orders_in_words(&self, orders: &Orders, words: Words) -> Vec<String>;
    fn order_forms(&self, orders: &Orders, audience: &Audience) -> Vec<(Verb, Form)>;
    fn plan_form(&self, orders: &Orders, last_plan: &Orders, words: Words) -> Option<PlanForm>;
    /// What came of the viewer's move with this number in the log, which an order made.
    fn order_result(&self, number: u32, audience: &Audience) -> Option<String>;
}

pub(super) struct ErasedObservation<G: Presenter> {
    pub options: G::Options,
    pub observation: Option<Observation<G>>,
    /// Each notice's event number.
    pub numbers: Vec<u32>,
    /// From the ledger, because the game's state still has a question after its table is abandoned.
    pub asked: bool,
}

impl<G: Presenter> ErasedObservation<G> {
    fn asked(&self) -> Option<&Observation<G>> {
        self.observation.as_ref().filter(|_| self.asked)
    }

    fn notice(&self, number: u32) -> Option<&G::Notice> {
        self.observation.as_ref()?.notices.get(self.numbers.binary_search(&number).ok()?)
    }

    fn read(stored: &Orders) -> G::Orders {
        stored.as_deref().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
    }

    fn in_force(&self, stored: &Orders) -> G::Orders {
        let observation = self.observation.as_ref();
        observation.map(|observation| G::orders_in_force(observation, Self::read(stored))).unwrap_or_default()
    }

    fn store(orders: &G::Orders) -> Orders {
        (*orders != G::Orders::default()).then(|| serde_json::json!(orders).to_string())
    }
}

impl<G: Presenter> AnyObservation for ErasedObservation<G> {
    fn preview(&self, words: Words) -> Vec<Block> {
        G::preview(&self.options, words)
    }

    fn pace(&self, seats: u8) -> Pace {
        G::pace(&self.options, seats)
    }

    fn view(&self) -> Value {
        serde_json::json!(self.observation.as_ref().map(|observation| &observation.view))
    }

    fn notices_after(&self, number: u32) -> Vec<(u32, Value)> {
        let notices = self.numbers.iter().zip(self.observation.iter().flat_map(|observation| &observation.notices));
        notices.filter(|(own, _)| **own > number).map(|(own, notice)| (*own, serde_json::json!(notice))).collect()
    }

    fn menu(&self) -> Menu {
        self.asked().map(|observation| G::menu(&observation.view)).unwrap_or_default()
    }

    fn ask(&self, audience: &Audience) -> Option<Ask> {
        G::ask(self.asked()?, audience)
    }

    fn scene(&self, audience: &Audience) -> Scene {
        self.observation.as_ref().map(|observation| G::scene(observation, audience)).unwrap_or_default()
    }

    fn final_scene(&self, audience: &Audience) -> Scene {
        self.observation.as_ref().map(|observation| G::final_scene(observation, audience)).unwrap_or_default()
    }

    fn recap(&self, since: u32, ordered: &[u32], audience: &Audience) -> Vec<String> {
        let Some(observation) = &self.observation else { return Vec::new() };
        let since = self.numbers.partition_point(|number| *number <= since);
        let ordered: Vec<usize> = ordered.iter().filter_map(|number| self.numbers.binary_search(number).ok()).collect();
        G::recap(observation, since, &ordered, audience)
    }

    fn hand_form(&self, audience: &Audience) -> Option<HandForm> {
        G::hand_form(&self.asked()?.view, audience)
    }

    fn forms(&self, audience: &Audience) -> Vec<(Verb, Form)> {
        self.asked().map(|observation| G::forms(observation, audience)).unwrap_or_default()
    }

    fn explain(&self, text: &str, audience: &Audience) -> Option<Preview> {
        G::explain(self.asked()?, &G::parse(&Line::parse(text).ok()?).ok()?, audience)
    }

    fn shortcuts(&self) -> Vec<String> {
        self.asked().iter().flat_map(|observation| G::shortcuts(&observation.view)).map(|mv| mv.to_string()).collect()
    }

    fn typed_answers(&self, words: Words) -> String {
        self.asked().map(|observation| G::typed_answers(&observation.view, words)).unwrap_or_default()
    }

    fn is_filler(&self, number: u32) -> bool {
        self.notice(number).is_some_and(G::is_filler)
    }

    fn number_of(&self, index: usize) -> u32 {
        self.numbers.get(index).copied().unwrap_or_default()
    }

    fn turn_ends(&self) -> Vec<u32> {
        let notices = self.observation.as_ref().map_or(&[][..], |observation| &observation.notices);
        let ends = (0..notices.len()).filter(|index| G::ends_turn(&notices[*index], notices.get(index + 1)));
        ends.map(|index| self.number_of(index)).collect()
    }

    fn describe(&self, number: u32, audience: &Audience) -> Option<String> {
        Some(G::describe(self.notice(number)?, audience))
    }

    fn note(&self, number: u32) -> Option<&str> {
        G::note(self.notice(number)?)
    }

    fn hide_note(&mut self, number: u32) {
        if let (Some(observation), Ok(index)) = (&mut self.observation, self.numbers.binary_search(&number)) {
            G::hide_note(observation, index);
        }
    }

    fn subject(&self, number: u32) -> Option<Seat> {
        G::subject(self.notice(number)?)
    }

    fn picture(&self, audience: &Audience) -> Vec<Block> {
        self.observation.as_ref().map(|observation| G::picture(observation, audience)).unwrap_or_default()
    }

    fn bot_move(&self, bot: BotKind, rng: &mut BotRng) -> Option<String> {
        bot.choose(self.asked()?, rng)
    }

    fn persons_move(&self, bot: BotKind, rng: &mut BotRng) -> Option<String> {
        match bot {
            BotKind::Strong => Some(G::as_person(self.asked()?, rng).to_string()),
            BotKind::Random => self.bot_move(bot, rng),
        }
    }

    fn stand_in_move(&self, orders: &Orders, rng: &mut BotRng) -> Option<String> {
        Some(G::stand_in(self.asked()?, &self.in_force(orders), rng).to_string())
    }

    fn timeout_move(&self, orders: &Orders, rng: &mut BotRng) -> Option<String> {
        Some(G::timeout_move(self.asked()?, &self.in_force(orders), rng).to_string())
    }

    fn follow_orders(&self, stored: &mut Orders, rng: &mut BotRng) -> Option<String> {
        let mut orders = self.in_force(stored);
        let mv = G::follow_orders(self.asked()?, &mut orders, rng)?;
        *stored = Self::store(&orders);
        Some(mv.to_string())
    }

    fn set_order(&self, stored: &mut Orders, line: &Line, with: Option<&str>) -> Result<(), Refusal> {
        let observation = self.observation.as_ref().ok_or_else(|| refusal!("table-has-not-started"))?;
        let mut orders = self.in_force(stored);
        let with = with.map(|text| G::parse(&Line::parse(text)?)).transpose()?;
        G::set_order(observation, &mut orders, line, with.as_ref())?;
        *stored = Self::store(&orders);
        Ok(())
    }

    fn usual_plan(&self) -> Option<String> {
        G::usual_plan(self.observation.as_ref()?)
    }

    fn order_lines(&self, orders: &Orders) -> Vec<String> {
        G::order_lines(&self.in_force(orders))
    }

    fn orders_in_words(&self, orders: &Orders, words: Words) -> Vec<String> {
        let observation = self.observation.as_ref();
        observation.map(|observation| G::orders(&observation.view, &self.in_force(orders), words)).unwrap_or_default()
    }

    fn order_forms(&self, orders: &Orders, audience: &Audience) -> Vec<(Verb, Form)> {
        self.observation
            .as_ref()
            .map(|observation| G::order_forms(observation, &self.in_force(orders), audience))
            .unwrap_or_default()
    }

    fn plan_form(&self, orders: &Orders, last_plan: &Orders, words: Words) -> Option<PlanForm> {
        G::plan_form(self.observation.as_ref()?, &self.in_force(orders), &Self::read(last_plan), words)
    }

    fn order_result(&self, number: u32, audience: &Audience) -> Option<String> {
        G::order_result(self.observation.as_ref()?, self.numbers.binary_search(&number).ok()?, audience)
    }
}
