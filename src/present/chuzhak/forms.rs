//! The forms for a turn, and for the standing order.

use super::drawing;
use crate::engine::Verb;
use crate::games::chuzhak::{Heading, Landing, Position, Route, Toll, View};
use crate::present::{Cell, Form, Group, Input, Pick, Words};
use crate::say;

pub fn form(view: &View, verb: &Verb, words: Words) -> Form {
    let (title, help, submit, input) = match verb.word {
        "start" => {
            let input = squares(&view.position, verb, words.get("chuzhak-start-board"));
            ("chuzhak-start-title", "chuzhak-start-help", "chuzhak-start-submit", input)
        }
        "move" => ("chuzhak-move-title", "chuzhak-move-help", "chuzhak-move-submit", routes(view, words)),
        "redraw" => {
            let picks = picks(verb, |pair| words.list(pair.split(' ').map(str::to_owned)));
            let input = Input::Select { label: words.get("chuzhak-redraw-label"), picks };
            ("chuzhak-redraw-title", "chuzhak-redraw-help", "chuzhak-redraw-submit", input)
        }
        _ => {
            let input = squares(&view.position, verb, words.get("chuzhak-egg-board"));
            ("chuzhak-egg-title", "chuzhak-egg-help", "chuzhak-egg-submit", input)
        }
    };
    Form { title: words.get(title), help: words.get(help), inputs: vec![input], note: None, submit: words.get(submit) }
}

pub fn order(verb: &Verb, words: Words) -> Form {
    let (label, submit) = match verb.id {
        "eggs-on" => ("chuzhak-order-on", "chuzhak-order-on-submit"),
        _ => ("chuzhak-order-off", "chuzhak-order-off-submit"),
    };
    Form {
        title: words.get("chuzhak-order-title"),
        help: words.get("chuzhak-order-help"),
        inputs: vec![Input::Select {
            label: words.get("chuzhak-order-label"),
            picks: picks(verb, |_| words.get(label)),
        }],
        note: None,
        submit: words.get(submit),
    }
}

fn choices(verb: &Verb) -> impl Iterator<Item = &str> {
    verb.fields.iter().flat_map(|field| &field.choices).map(|choice| choice.text.as_str())
}

fn picks(verb: &Verb, label: impl Fn(&str) -> String) -> Vec<Pick> {
    choices(verb).map(|value| Pick { value: value.to_owned(), label: label(value) }).collect()
}

fn squares(position: &Position, verb: &Verb, caption: String) -> Input {
    let offered: std::collections::BTreeSet<&str> = choices(verb).collect();
    Input::Board(drawing::board(position.layout(), caption, |square| Cell {
        choice: Some(square.to_string()).filter(|name| offered.contains(name.as_str())),
        ..drawing::live(position, square)
    }))
}

fn routes(view: &View, words: Words) -> Input {
    let first_aid = view.position.mover().map_or(0, |player| player.tokens.first_aid);
    let pick = |route: &Route| Pick { value: route.choice(), label: route_label(route, first_aid, words) };
    let group = |routes: &[Route]| Group {
        face: Some(drawing::face(routes[0].card)),
        picks: routes.iter().map(pick).collect(),
    };
    let groups = view.routes().chunk_by(|one, other| one.card == other.card).map(group).collect();
    Input::Radios { label: words.get("chuzhak-move-label"), groups }
}

/// Where a route ends, and what it costs and gives to someone with so much first aid.
fn route_label(route: &Route, first_aid: u8, words: Words) -> String {
    let toll = match route.eggs {
        Toll::Spared => None,
        Toll::Paid => Some("chuzhak-pick-egg"),
        Toll::Transformed => Some("chuzhak-pick-transform"),
    };
    let landing = match route.landing {
        Landing::Nothing => None,
        Landing::Vaccine => Some("chuzhak-pick-vaccine"),
        Landing::FirstAid => Some("chuzhak-pick-first-aid"),
        Landing::Fight if first_aid > u8::from(route.eggs == Toll::Paid) => Some("chuzhak-pick-fight"),
        Landing::Fight => Some("chuzhak-pick-last-fight"),
        Landing::Escape => Some("chuzhak-pick-escape"),
    };
    let square = route.to.to_string();
    let way = match route.heading {
        Heading::North => say!(words, "chuzhak-pick-north", square = square),
        Heading::East => say!(words, "chuzhak-pick-east", square = square),
        Heading::South => say!(words, "chuzhak-pick-south", square = square),
        Heading::West => say!(words, "chuzhak-pick-west", square = square),
    };
    [way]
        .into_iter()
        .chain([toll, landing].into_iter().flatten().map(|id| words.get(id)))
        .collect::<Vec<_>>()
        .join(" · ")
}
