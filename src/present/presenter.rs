//! The trait through which a game is shown to players.

use super::{Audience, Block, Board, Face, Form, HandForm, PlanForm, Review, Reviewed, Words};
use crate::engine::{EndedGame, Menu, Observation, Strategy, Verb};

/// Works from a viewer's [`Observation`] alone, so it cannot show a hidden card.
pub trait Presenter: Strategy {
    /// The options of a short game, which the form for a new table offers beside the usual one.
    const BRISK: &'static [(&'static str, &'static str)] = &[];

    /// The verbs that more of the same turn may follow in one reply, in the order of their steps. Others come last.
    const EARLY_STEPS: &'static [&'static [&'static str]];

    /// The game's name, and a sentence on what it is.
    fn label(words: Words) -> Label;

    /// The rules page: enough for someone who has never seen the box.
    fn rules(words: Words) -> Vec<Block>;

    /// A few lines for someone making their first move.
    fn primer(words: Words) -> Vec<Block>;

    /// The ways that a reply may say each word of the notation, as lines of `word: one way, another`.
    fn typed_words(words: Words) -> String;

    /// As `typed_words`, for those that have their meaning only at the viewer's present question.
    fn typed_answers(_view: &Self::View, _words: Words) -> String {
        String::new()
    }

    fn option_label(key: &str, words: Words) -> Label;

    /// What a table with these options will be like, shown before it starts.
    fn preview(options: &Self::Options, words: Words) -> Vec<Block>;

    fn pace(options: &Self::Options, seats: u8) -> Pace;

    /// What the viewer is asked, if anything.
    fn ask(observation: &Observation<Self>, audience: &Audience) -> Option<Ask>;

    /// The position, or at the end the result and how it came about.
    fn scene(observation: &Observation<Self>, audience: &Audience) -> Scene;

    /// The same with every card open, from the open observation of a table that has ended or been abandoned.
    fn final_scene(observation: &Observation<Self>, audience: &Audience) -> Scene;

    /// What the viewer most needs to know of the notices from `since` on, in a few short sentences. `ordered` are
    /// the places among them of the moves that the viewer's orders made.
    fn recap(observation: &Observation<Self>, since: usize, ordered: &[usize], audience: &Audience) -> Vec<String>;

    /// One event as plain sentences, in the present tense.
    fn describe(notice: &Self::Notice, audience: &Audience) -> String;

    /// Whether an event tells nothing that a later one or the position does not. The history still has it.
    fn is_filler(notice: &Self::Notice) -> bool;

    /// Whether a turn, or the deal, is complete with this event. The history steps by these.
    fn ends_turn(notice: &Self::Notice, next: Option<&Self::Notice>) -> bool;

    /// What a player wrote with the move.
    fn note(_notice: &Self::Notice) -> Option<&str> {
        None
    }

    /// Takes the note of the notice at `index` out of it, and out of the view.
    fn hide_note(_observation: &mut Observation<Self>, _index: usize) {}

    fn form(observation: &Observation<Self>, item: &Self::MenuItem, audience: &Audience) -> Form;

    fn forms(observation: &Observation<Self>, audience: &Audience) -> Vec<(Verb, Form)> {
        let items = Menu::offered(Self::menu_items(&observation.view));
        items.map(|(verb, item)| (verb, Self::form(observation, &item, audience))).collect()
    }

    /// One form for all the viewer's moves, in place of one for each verb.
    fn hand_form(_view: &Self::View, _audience: &Audience) -> Option<HandForm> {
        None
    }

    /// What a legal move of the viewer's will do.
    fn explain(observation: &Observation<Self>, mv: &Self::Move, audience: &Audience) -> Option<Preview>;

    /// The few moves that a mail gives a button each, because no card or square stands for them.
    fn shortcuts(_view: &Self::View) -> Vec<Self::Move> {
        Vec::new()
    }

    /// Each standing order in force, as a sentence.
    fn orders(view: &Self::View, orders: &Self::Orders, words: Words) -> Vec<String>;

    fn order_form(observation: &Observation<Self>, item: &Self::OrderItem, audience: &Audience) -> Form;

    fn order_forms(observation: &Observation<Self>, orders: &Self::Orders, audience: &Audience) -> Vec<(Verb, Form)> {
        let items = Menu::offered(Self::order_items(&observation.view, orders));
        items.map(|(verb, item)| (verb, Self::order_form(observation, &item, audience))).collect()
    }

    /// None where the viewer has no use for a plan. `last_plan` may be from another table.
    fn plan_form(
        observation: &Observation<Self>,
        orders: &Self::Orders,
        last_plan: &Self::Orders,
        words: Words,
    ) -> Option<PlanForm>;

    /// What came of the move that an order made for the viewer, which is the notice at `index`.
    fn order_result(observation: &Observation<Self>, index: usize, audience: &Audience) -> Option<String> {
        Some(Self::describe(observation.notices.get(index)?, audience))
    }

    /// The whole game at a glance, from the open observation of a table that has ended.
    fn picture(observation: &Observation<Self>, audience: &Audience) -> Vec<Block>;

    /// The few moments that decided one player's game.
    fn review(game: &EndedGame<Self>, player: &Reviewed) -> Vec<Review>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub title: String,
    pub help: String,
}

/// How long a game tends to be among people who read their mail once a day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// Where everyone makes plans.
    pub days: f64,
    pub days_without_plans: f64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ask {
    /// A few words that head the page and the mail's subject: "Discard a card". Nothing hidden.
    pub headline: String,
    pub text: String,
    /// How one reply can also answer the question that will follow.
    pub next_step: Option<String>,
}

/// A move before it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub sentence: String,
    /// With the move drawn on it.
    pub board: Option<Board>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    /// What a player needs in order to choose. It shares a phone's first screen with the choice, and a
    /// hint among it moves below the choice where there is no room.
    pub lead: Vec<Block>,
    pub hand: Vec<Face>,
    /// The lead at length, such as Antidote's notebook. A routine mail leaves it out.
    pub detail: Vec<Block>,
    /// The rest of the table.
    pub rest: Vec<Block>,
}

impl Scene {
    pub fn hand_blocks(&self, words: Words) -> Vec<Block> {
        if self.hand.is_empty() {
            return Vec::new();
        }
        vec![Block::Subheading(words.get("your-hand")), Block::Cards(self.hand.clone())]
    }

    pub fn lead_and_hand(&self, words: Words) -> Vec<Block> {
        [self.lead.clone(), self.hand_blocks(words)].concat()
    }
}
