//! Standing orders in words, and their forms.

use super::names;
use super::notebook::Suspects;
use crate::games::antidote::{Accept, CardList, Dealing, Listed, OrderItem, OrderKind, Orders, View};
use crate::present::{Form, Input, Words};
use crate::say;

pub fn sentences(view: &View, orders: &Orders, words: Words) -> Vec<String> {
    let mut sentences = Vec::new();
    if !orders.give.is_empty() && (orders.times > 0 || orders.finish.is_none()) {
        sentences.push(giving(view, orders, words));
    }
    sentences.extend(answering(orders, words));
    sentences.extend(orders.deal.map(|deal| dealing(deal, words)));
    if orders.is_plan() && orders.finish.is_none() {
        sentences.push(words.get("antidote-orders-until"));
    }
    if !orders.keep.is_empty() {
        let kept = words.list(orders.keep.iter().map(|card| names::mention(*card, words)));
        sentences.push(say!(words, "antidote-orders-keep", cards = kept));
    }
    let round = orders.round.filter(|_| !sentences.is_empty());
    sentences.extend(round.map(|round| say!(words, "antidote-orders-round", round = round)));
    sentences
}

fn giving(view: &View, orders: &Orders, words: Words) -> String {
    if orders.times == 0 {
        return words.get("antidote-orders-nothing-to-give");
    }
    let mention =
        |listed: &Listed| listed.card().map_or(words.get("antidote-a-spare"), |card| names::mention(card, words));
    let cards = orders.give.iter().map(mention).collect::<Vec<_>>().join(", ");
    let giving = say!(words, "antidote-orders-give", times = orders.times, cards = cards);
    let reaches_last_discard = usize::from(orders.times) + 2 > view.hand_size && orders.finish.is_none();
    if reaches_last_discard { format!("{giving} {}", words.get("antidote-orders-last-discard")) } else { giving }
}

/// `finish` overrules what the other orders say about offers.
fn answering(orders: &Orders, words: Words) -> Option<String> {
    Some(match orders.drink() {
        Some(drink) => say!(words, "antidote-orders-finish", card = names::mention(drink, words)),
        None if orders.decline && orders.is_plan() => words.get("antidote-orders-decline-most"),
        None if orders.decline => words.get("antidote-orders-decline"),
        None => accepting(orders.accept.as_ref()?, words),
    })
}

fn accepting(accept: &Accept, words: Words) -> String {
    say!(words, "antidote-orders-accept", offers = offers(accept, words))
}

/// "Accept any offer of an X card", with no full stop.
pub fn offers(accept: &Accept, words: Words) -> String {
    let Accept::Promising(kinds) = accept else { return words.get("antidote-accept-any") };
    let kinds = kinds.iter().map(|kind| names::kind(*kind, words));
    let either = kinds.reduce(|some, last| say!(words, "antidote-either", some = some, last = last));
    say!(words, "antidote-accept-kinds", kinds = either.unwrap_or_default())
}

fn dealing(deal: Dealing, words: Words) -> String {
    match deal {
        Dealing::Deal => words.get("antidote-orders-deal"),
        Dealing::DealOrDiscard => words.get("antidote-orders-deal-or-discard"),
    }
}

/// What happens when everyone declines.
pub fn fallback(deal: Dealing, words: Words) -> String {
    match deal {
        Dealing::Deal => words.get("antidote-plan-deal"),
        Dealing::DealOrDiscard => words.get("antidote-plan-deal-or-discard"),
    }
}

pub fn form(item: &OrderItem, suspects: &Suspects, words: Words) -> Form {
    let ids = match item {
        OrderItem::Give { .. } => ["antidote-order-give", "antidote-order-give-help", "antidote-order-go"],
        OrderItem::Keep(_) => ["antidote-order-keep", "antidote-order-keep-help", "antidote-order-go"],
        OrderItem::Accept(_) => ["antidote-order-accept", "antidote-order-accept-help", "antidote-order-go"],
        OrderItem::Decline => ["antidote-order-decline", "antidote-order-decline-help", "antidote-order-go"],
        OrderItem::Deal(_) => ["antidote-order-deal", "antidote-order-deal-help", "antidote-order-go"],
        OrderItem::Finish(_) => ["antidote-order-finish", "antidote-order-finish-help", "antidote-order-go"],
        OrderItem::Revoke(_) => ["antidote-order-revoke", "antidote-order-revoke-help", "antidote-order-revoke-go"],
        OrderItem::Clear => ["antidote-order-clear", "antidote-order-clear-help", "antidote-order-clear-go"],
    };
    let order = || words.get("antidote-field-order");
    let inputs = match item {
        OrderItem::Give { cards, times } => {
            let times = Input::select(words.get("antidote-field-times"), times, u8::to_string);
            card_list(cards, suspects, words).chain([times]).collect()
        }
        OrderItem::Keep(cards) => card_list(cards, suspects, words).collect(),
        OrderItem::Accept(accepts) => vec![Input::select(order(), accepts, |accept| offers(accept, words))],
        OrderItem::Deal(deals) => vec![Input::select(order(), deals, |deal| fallback(*deal, words))],
        OrderItem::Finish(cards) => {
            vec![Input::select(words.get("antidote-field-card"), cards, |card| suspects.label(*card, words))]
        }
        OrderItem::Revoke(kinds) => vec![Input::select(order(), kinds, |kind| words.get(title(*kind)))],
        OrderItem::Decline | OrderItem::Clear => Vec::new(),
    };
    Form::new(ids, inputs, words)
}

fn title(kind: OrderKind) -> &'static str {
    match kind {
        OrderKind::Give => "antidote-order-give",
        OrderKind::Keep => "antidote-order-keep",
        OrderKind::Accept => "antidote-order-accept",
        OrderKind::Decline => "antidote-order-decline",
        OrderKind::Deal => "antidote-order-deal",
        OrderKind::Finish => "antidote-order-finish",
    }
}

fn card_list(cards: &CardList, suspects: &Suspects, words: Words) -> impl Iterator<Item = Input> {
    let pick = move |listed: &Option<Listed>| match listed {
        None => words.get("antidote-pick-none"),
        Some(Listed::Spare) => words.get("antidote-a-spare"),
        Some(Listed::Card(card)) => suspects.label(*card, words),
    };
    let labels = ["antidote-field-first", "antidote-field-second", "antidote-field-third"];
    cards.iter().zip(labels).map(move |(choices, label)| Input::select(words.get(label), choices, pick))
}
