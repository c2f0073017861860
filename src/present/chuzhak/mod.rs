//! Chuzhak's presenter.

mod drawing;
mod forms;
mod picture;
mod recap;
mod review;
mod rules;
mod scene;
mod story;

use super::{
    Ask, Audience, Block, Form, Label, Pace, PlanForm, PlanPart, Presenter, Preview, Review, Reviewed, Scene, Words,
};
use crate::engine::{EndedGame, Observation, Strategy};
use crate::games::chuzhak::{Chuzhak, Compartment, MenuItem, Move, Notice, Options, OrderItem, Orders, View};
use crate::say;

impl Presenter for Chuzhak {
    const EARLY_STEPS: &'static [&'static [&'static str]] = &[&["start"], &["move", "redraw"]];

    fn label(words: Words) -> Label {
        Label { title: words.get("chuzhak-title"), help: words.get("chuzhak-about") }
    }

    fn rules(words: Words) -> Vec<Block> {
        rules::page(words)
    }

    fn primer(words: Words) -> Vec<Block> {
        let lines = [
            "chuzhak-primer-goal",
            "chuzhak-primer-turn",
            "chuzhak-primer-cards",
            "chuzhak-primer-tokens",
            "chuzhak-primer-aliens",
        ];
        vec![Block::List(lines.map(|id| words.get(id)).into())]
    }

    fn typed_words(words: Words) -> String {
        words.get("chuzhak-typed-words")
    }

    fn option_label(key: &str, words: Words) -> Label {
        let [title, help] = match key {
            "corridor" => ["chuzhak-corridor", "chuzhak-corridor-help"],
            "standard" => ["chuzhak-standard", "chuzhak-standard-help"],
            "shaft" => ["chuzhak-shaft", "chuzhak-shaft-help"],
            _ => ["chuzhak-option-compartment", "chuzhak-option-compartment-help"],
        };
        Label { title: words.get(title), help: words.get(help) }
    }

    fn preview(options: &Options, words: Words) -> Vec<Block> {
        let compartment = &options.compartment;
        let (layout, tokens) = (compartment.layout(), compartment.tokens());
        let caption = say!(words, "chuzhak-preview-board", width = layout.width(), height = layout.height());
        let tokens = say!(words, "chuzhak-preview-tokens", vaccines = tokens.vaccines, first_aid = tokens.first_aid);
        vec![
            Block::Board(drawing::empty_board(layout, caption, words)),
            Block::Text(say!(words, "chuzhak-preview-seats", most = compartment.most_seats())),
            Block::Text(tokens),
            Block::Text(say!(words, "chuzhak-preview-deck", count = compartment.deck().len())),
            Block::Cards(drawing::tallied_faces(compartment.deck(), words)),
        ]
    }

    /// Fitted to `turnpost simulate --daily` with strong bots. A fuller table has more aliens waiting to lay.
    fn pace(options: &Options, seats: u8) -> Pace {
        let (turns, seats) = (f64::from(typical_turns(&options.compartment)), f64::from(seats));
        let days = turns * seats * (seats + 10.0) / 26.0;
        Pace { days, days_without_plans: days }
    }

    fn ask(observation: &Observation<Self>, audience: &Audience) -> Option<Ask> {
        story::ask(observation, audience)
    }

    fn scene(observation: &Observation<Self>, audience: &Audience) -> Scene {
        scene::scene(&observation.view, audience)
    }

    fn final_scene(observation: &Observation<Self>, audience: &Audience) -> Scene {
        scene::final_scene(&observation.view, audience)
    }

    fn recap(observation: &Observation<Self>, since: usize, _ordered: &[usize], audience: &Audience) -> Vec<String> {
        recap::recap(observation, since, audience)
    }

    fn is_filler(notice: &Notice) -> bool {
        story::is_filler(notice)
    }

    fn ends_turn(notice: &Notice, next: Option<&Notice>) -> bool {
        matches!(next, Some(Notice::Entered { .. } | Notice::Infection(_))) && !matches!(notice, Notice::Entered { .. })
    }

    fn describe(notice: &Notice, audience: &Audience) -> String {
        story::describe(notice, audience)
    }

    fn form(observation: &Observation<Self>, item: &MenuItem, audience: &Audience) -> Form {
        forms::form(&observation.view, item, audience.words)
    }

    fn explain(observation: &Observation<Self>, mv: &Move, audience: &Audience) -> Option<Preview> {
        forms::preview(&observation.view, *mv, audience.words)
    }

    fn orders(_view: &View, orders: &Orders, words: Words) -> Vec<String> {
        orders.eggs.then(|| words.get("chuzhak-order-in-force")).into_iter().collect()
    }

    fn order_form(_observation: &Observation<Self>, item: &OrderItem, audience: &Audience) -> Form {
        forms::order(item, audience.words)
    }

    fn plan_form(
        observation: &Observation<Self>,
        orders: &Orders,
        last_plan: &Orders,
        words: Words,
    ) -> Option<PlanForm> {
        Self::usual_plan(observation).map(|_| PlanForm {
            label: words.get("chuzhak-plan"),
            is_ticked: orders.eggs || last_plan.eggs,
            parts: vec![PlanPart::Fixed("eggs on".to_owned())],
            stop: "order eggs off",
            help: words.get("chuzhak-order-help"),
        })
    }

    fn picture(observation: &Observation<Self>, audience: &Audience) -> Vec<Block> {
        picture::picture(observation, audience)
    }

    fn review(game: &EndedGame<Self>, player: &Reviewed) -> Vec<Review> {
        review::review(game, player)
    }
}

/// The distance to go over the length of an average card, and one more to line up.
fn typical_turns(compartment: &Compartment) -> u32 {
    let (layout, deck) = (compartment.layout(), compartment.deck());
    let distances = layout.starts().flat_map(|start| layout.escapes().map(move |escape| start.distance(escape)));
    let steps: usize = deck.iter().map(|card| card.offsets().count()).sum();
    (distances.min().unwrap_or(0) * deck.len() / steps) as u32 + 1
}
