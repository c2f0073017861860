//! Standing orders in words, and their forms.

use super::{forms, names};
use crate::engine::{Field, Verb};
use crate::games::antidote::{Card, Orders};
use crate::present::{Form, Input, Words};
use crate::say;

pub fn sentences(orders: &Orders, words: Words) -> Vec<String> {
    let mentions = |cards: &[Card]| cards.iter().map(|card| names::mention(*card, words)).collect::<Vec<_>>();
    let mut sentences = Vec::new();
    if orders.times > 0 && orders.give.is_empty() {
        sentences.push(say!(words, "antidote-orders-give-any", times = orders.times));
    } else if orders.times > 0 {
        let cards = mentions(&orders.give).join(", ");
        sentences.push(say!(words, "antidote-orders-give", times = orders.times, cards = cards));
    }
    if !orders.keep.is_empty() {
        sentences.push(say!(words, "antidote-orders-keep", cards = words.list(mentions(&orders.keep))));
    }
    if let Some(round) = orders.round.filter(|_| !sentences.is_empty()) {
        sentences.push(say!(words, "antidote-orders-round", round = round));
    }
    if orders.decline {
        sentences.push(words.get("antidote-orders-decline"));
    }
    sentences
}

pub fn form(verb: &Verb, words: Words) -> Form {
    let ids = match verb.id {
        "order-give" => ["antidote-order-give", "antidote-order-give-help", "antidote-order-go"],
        "order-keep" => ["antidote-order-keep", "antidote-order-keep-help", "antidote-order-go"],
        "order-decline" => ["antidote-order-decline", "antidote-order-decline-help", "antidote-order-go"],
        "order-revoke" => ["antidote-order-revoke", "antidote-order-revoke-help", "antidote-order-revoke-go"],
        _ => ["antidote-order-clear", "antidote-order-clear-help", "antidote-order-clear-go"],
    };
    let [title, help, submit] = ids.map(|id| words.get(id));
    Form { title, help, inputs: verb.fields.iter().map(|field| input(field, words)).collect(), note: None, submit }
}

fn input(field: &Field, words: Words) -> Input {
    let label = match field.id {
        "first" => "antidote-field-first",
        "second" => "antidote-field-second",
        "third" => "antidote-field-third",
        "times" => "antidote-field-times",
        _ => "antidote-field-order",
    };
    let picks = forms::picks(field, |parts| match *parts {
        [] => Some(words.get("antidote-pick-none")),
        ["for", times] => Some(times.to_owned()),
        ["give"] => Some(words.get("antidote-order-give")),
        ["keep"] => Some(words.get("antidote-order-keep")),
        ["decline"] => Some(words.get("antidote-order-decline")),
        [code, ..] => Some(names::label(Card::from_code(code)?, words)),
    });
    Input::Select { label: words.get(label), picks }
}
