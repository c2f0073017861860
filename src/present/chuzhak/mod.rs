//! Chuzhak's presenter.

mod drawing;
mod forms;
mod pace;
mod picture;
mod recap;
mod review;
mod rules;
mod scene;
mod story;

use super::{
    Ask, Audience, Block, Form, Label, Pace, PlanForm, PlanPart, Presenter, Preview, Review, Reviewed, Scene, Words,
};
use crate::engine::{EndedGame, Observation, Strategy, listed};
use crate::games::chuzhak::{Chuzhak, MenuItem, Move, Notice, Options, OrderItem, Orders, View};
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
        let hopeless: Vec<_> = layout.starts().filter(|start| !compartment.has_way_out(*start)).collect();
        let hopeless =
            (!hopeless.is_empty()).then(|| say!(words, "chuzhak-preview-hopeless", squares = listed(&hopeless)));
        let seats = say!(words, "chuzhak-preview-seats", most = compartment.most_seats());
        vec![
            Block::Board(drawing::empty_board(compartment, caption, words)),
            Block::Text([seats].into_iter().chain(hopeless).collect::<Vec<_>>().join(" ")),
            Block::Text(tokens),
            Block::Text(say!(words, "chuzhak-preview-deck", count = compartment.deck().len())),
            Block::Cards(drawing::tallied_faces(compartment.deck(), words)),
        ]
    }

    fn pace(options: &Options, seats: u8) -> Pace {
        pace::pace(&options.compartment, seats)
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
