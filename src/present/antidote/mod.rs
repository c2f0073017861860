//! Antidote's presenter.

mod ask;
mod describe;
mod ending;
mod explain;
mod forms;
mod hand_form;
mod names;
mod notebook;
mod notes;
mod options;
mod order_results;
mod orders;
mod picture;
mod plan;
mod recap;
mod review;
mod rules;
mod scene;

use super::{
    Ask, Audience, Block, Form, HandForm, Label, Pace, PlanForm, Presenter, Preview, Review, Reviewed, Scene, Words,
};
use crate::engine::{EndedGame, Observation};
use crate::games::antidote::{Antidote, MenuItem, Move, Notice, OrderItem, Orders, Task, Variant, View};

impl Presenter for Antidote {
    const BRISK: &'static [(&'static str, &'static str)] = &[("turns", "12")];
    const EARLY_STEPS: &'static [&'static [&'static str]] = &[&["unseal", "withdraw"]];

    fn label(words: Words) -> Label {
        Label { title: words.get("antidote-title"), help: words.get("antidote-blurb") }
    }

    fn rules(words: Words) -> Vec<Block> {
        rules::page(words)
    }

    fn primer(words: Words) -> Vec<Block> {
        let points = ["antidote-primer-goal", "antidote-primer-clues", "antidote-primer-turns"];
        vec![Block::List(points.map(|id| words.get(id)).to_vec())]
    }

    fn typed_words(words: Words) -> String {
        words.get("antidote-typed-words")
    }

    fn typed_answers(view: &View, words: Words) -> String {
        match view.task {
            Some(Task::Act) => words.get("antidote-typed-on-turn"),
            Some(Task::Answer) => words.get("antidote-typed-answers"),
            _ => String::new(),
        }
    }

    fn option_label(key: &str, words: Words) -> Label {
        options::label(key, words)
    }

    fn preview(options: &Variant, words: Words) -> Vec<Block> {
        options::preview(options, words)
    }

    fn pace(options: &Variant, seats: u8) -> Pace {
        options::pace(options, seats)
    }

    fn ask(observation: &Observation<Self>, audience: &Audience) -> Option<Ask> {
        ask::ask(&observation.view, audience)
    }

    fn scene(observation: &Observation<Self>, audience: &Audience) -> Scene {
        scene::scene(observation, audience)
    }

    fn final_scene(observation: &Observation<Self>, audience: &Audience) -> Scene {
        scene::final_scene(&observation.view, audience)
    }

    fn note(notice: &Notice) -> Option<&str> {
        notes::of(notice)
    }

    fn hide_note(observation: &mut Observation<Self>, index: usize) {
        notes::hide(observation, index);
    }

    fn recap(observation: &Observation<Self>, since: usize, ordered: &[usize], audience: &Audience) -> Vec<String> {
        recap::recap(&observation.notices, since, ordered, audience)
    }

    fn is_filler(notice: &Notice) -> bool {
        describe::is_filler(notice)
    }

    fn ends_turn(notice: &Notice, _next: Option<&Notice>) -> bool {
        use crate::games::antidote::GenericEvent::*;
        let moves_cards = matches!(notice, Discarded { .. } | Passed { .. } | Traded { .. } | Took { .. });
        moves_cards || matches!(notice, Dealt { .. } | Stole { .. } | Extracted { .. } | Drew { .. } | Opened(_))
    }

    fn describe(notice: &Notice, audience: &Audience) -> String {
        describe::describe(notice, audience)
    }

    fn form(observation: &Observation<Self>, item: &MenuItem, audience: &Audience) -> Form {
        forms::form(observation, item, audience)
    }

    fn hand_form(view: &View, audience: &Audience) -> Option<HandForm> {
        hand_form::form(view, audience)
    }

    fn explain(observation: &Observation<Self>, mv: &Move, audience: &Audience) -> Option<Preview> {
        Some(Preview { sentence: explain::sentence(&observation.view, mv, audience)?, board: None })
    }

    fn shortcuts(view: &View) -> Vec<Move> {
        explain::shortcuts(view)
    }

    fn orders(view: &View, orders: &Orders, words: Words) -> Vec<String> {
        orders::sentences(view, orders, words)
    }

    fn order_form(observation: &Observation<Self>, item: &OrderItem, audience: &Audience) -> Form {
        orders::form(item, &notebook::Suspects::of(observation), audience.words)
    }

    fn plan_form(
        observation: &Observation<Self>,
        orders: &Orders,
        last_plan: &Orders,
        words: Words,
    ) -> Option<PlanForm> {
        plan::form(observation, orders, last_plan, words)
    }

    fn order_result(observation: &Observation<Self>, index: usize, audience: &Audience) -> Option<String> {
        order_results::sentences(&observation.notices, index, audience)
    }

    fn picture(observation: &Observation<Self>, audience: &Audience) -> Vec<Block> {
        picture::picture(observation, audience)
    }

    fn review(game: &EndedGame<Self>, player: &Reviewed) -> Vec<Review> {
        review::review(game, player)
    }
}
