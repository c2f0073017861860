//! The forms for a turn and for the standing order, and a move before it is played.

use super::drawing::{self, Way};
use crate::engine::{Choices, listed};
use crate::games::chuzhak::{Card, Landing, MenuItem, Move, OrderItem, Route, Square, Toll, View};
use crate::present::{Board, Cell, Form, Input, Path, Pick, Preview, Words};
use crate::say;

pub fn form(view: &View, item: &MenuItem, words: Words) -> Form {
    let ids = match item {
        MenuItem::Start(_) => ["chuzhak-start-title", "chuzhak-start-help", "chuzhak-start-submit"],
        MenuItem::Move(_) => ["chuzhak-move-title", "chuzhak-move-help", "chuzhak-move-submit"],
        MenuItem::Redraw(_) => ["chuzhak-redraw-title", "chuzhak-redraw-help", "chuzhak-redraw-submit"],
        MenuItem::Egg(_) => ["chuzhak-egg-title", "chuzhak-egg-help", "chuzhak-egg-submit"],
    };
    let both = |pair: &[Card; 2]| words.list(pair.map(|card| card.to_string()));
    let input = match item {
        MenuItem::Start(square) => squares(square, view, "chuzhak-start-board", words),
        MenuItem::Move(route) => routes(route, view, words),
        MenuItem::Redraw(pair) => Input::select(words.get("chuzhak-redraw-label"), pair, both),
        MenuItem::Egg(square) => squares(square, view, "chuzhak-egg-board", words),
    };
    Form::new(ids, vec![input], words)
}

pub fn order(OrderItem::Eggs(on): &OrderItem, words: Words) -> Form {
    let (label, submit) = match on.values == [true] {
        true => ("chuzhak-order-on", "chuzhak-order-on-submit"),
        false => ("chuzhak-order-off", "chuzhak-order-off-submit"),
    };
    let input = Input::select(words.get("chuzhak-order-label"), on, |_| words.get(label));
    Form::new(["chuzhak-order-title", "chuzhak-order-help", submit], vec![input], words)
}

fn squares(choices: &Choices<Square>, view: &View, caption: &str, words: Words) -> Input {
    let board = drawing::live_board(&view.public, view.seat, words, |square, cell| Cell {
        choice: choices.values.contains(&square).then(|| choices.text(&square)),
        ..cell
    });
    Input::Board(Board { caption: words.get(caption), ..board })
}

fn routes(choices: &Choices<Route>, view: &View, words: Words) -> Input {
    let board = drawing::live_board(&view.public, view.seat, words, |square, cell| Cell {
        choice: choices.values.iter().any(|route| route.to == square).then(|| square.to_string()),
        ..cell
    });
    let mut routes: Vec<&Route> = choices.values.iter().collect();
    // Tapping a square chooses the first way to it, which should cross no egg if another does not.
    routes.sort_by_key(|route| (route.to, route.eggs != Toll::Spared));
    let path = |route: &Route| Path {
        pick: Pick { value: choices.text(route), label: way(route, words) },
        via: route.via.iter().map(Square::to_string).collect(),
        to: route.to.to_string(),
        effects: effects(route, view, words),
    };
    let board = Board { caption: words.get("chuzhak-move-board"), ..board };
    Input::Paths { label: words.get("chuzhak-move-label"), board, paths: routes.into_iter().map(path).collect() }
}

pub fn preview(view: &View, mv: Move, words: Words) -> Option<Preview> {
    let sentence = match mv {
        Move::Start(square) => say!(words, "chuzhak-do-start", square = square.to_string()),
        Move::Egg(square) => say!(words, "chuzhak-do-egg", square = square.to_string()),
        Move::Redraw(cards) => say!(words, "chuzhak-do-redraw", cards = words.list(cards.map(|card| card.to_string()))),
        Move::Play(..) | Move::To(_) => {
            let route = view.route_of(mv)?;
            match (way(&route, words), effects(&route, view, words)) {
                (way, effects) if effects.is_empty() => say!(words, "chuzhak-do-move", way = way),
                (way, effects) => say!(words, "chuzhak-do-move-with", way = way, effects = effects),
            }
        }
    };
    let board = Way::of(view, mv).map(|way| drawing::board_with_ways(view, Some(way), None, words));
    Some(Preview { sentence, board })
}

/// "UUR east, by c3, d3 to d2".
fn way(route: &Route, words: Words) -> String {
    let (card, heading, to) = (route.card.to_string(), route.heading.name(), route.to.to_string());
    say!(
        words,
        "chuzhak-way",
        card = card,
        heading = heading,
        steps = route.via.len(),
        via = listed(&route.via),
        to = to
    )
}

/// What a route costs and gives to the player whose turn it is.
fn effects(route: &Route, view: &View, words: Words) -> String {
    let first_aid = view.public.mover().map_or(0, |player| player.tokens.first_aid);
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
    [toll, landing].into_iter().flatten().map(|id| words.get(id)).collect::<Vec<_>>().join("; ")
}
