//! The orders that a seat can give now, as verbs and typed choices.

use super::{Accept, Dealing, Listed, Orders};
use crate::engine::{Choice, Choices, ToVerb, Verb};
use crate::games::antidote::{Card, View};

/// A form's choice of how many times: enough for every discard of a round.
const TIMES_OFFERED: u8 = 10;

pub enum OrderItem {
    Give { cards: CardList, times: Choices<u8> },
    Keep(CardList),
    Accept(Choices<Accept>),
    Decline,
    Deal(Choices<Dealing>),
    Finish(Choices<Card>),
    Revoke(Choices<OrderKind>),
    Clear,
}

/// A form's first, second and third card. None leaves a place empty.
pub type CardList = [Choices<Option<Listed>>; 3];

#[derive(Clone, Copy, PartialEq)]
pub enum OrderKind {
    Give,
    Keep,
    Accept,
    Decline,
    Deal,
    Finish,
}

impl ToVerb for OrderItem {
    fn to_verb(&self) -> Verb {
        let listing = |word, cards: &CardList| cards.iter().fold(Verb::new(word), Verb::field);
        match self {
            Self::Give { cards, times } => listing("order give", cards).field(times).called("order-give"),
            Self::Keep(cards) => listing("order keep", cards).called("order-keep").making_no_move(),
            Self::Accept(accept) => Verb::new("order").field(accept).called("order-accept"),
            Self::Decline => Verb::new("order decline").called("order-decline"),
            Self::Deal(deal) => Verb::new("order").field(deal).called("order-deal"),
            Self::Finish(drink) => Verb::new("order finish").field(drink).called("order-finish"),
            Self::Revoke(kind) => Verb::new("order revoke").field(kind).called("order-revoke").making_no_move(),
            Self::Clear => Verb::new("order clear").called("order-clear").making_no_move(),
        }
    }
}

impl Orders {
    pub(in crate::games::antidote) fn menu_items(&self, view: &View) -> Vec<OrderItem> {
        if view.seat.is_none() {
            return Vec::new();
        }
        let list = |spare: Option<Listed>| {
            [false, true, true].map(|is_optional| {
                let cards = spare.into_iter().chain(view.hand.iter().copied().map(Listed::Card)).map(Some);
                let cards = is_optional.then_some(None).into_iter().chain(cards);
                Choices::new(cards, |card| card.map_or(Choice::plain(""), Choice::plain))
            })
        };
        let times = Choices::new(1..=TIMES_OFFERED, |times| Choice::plain(format!("for {times}")));
        let accepts = view.kinds().map(|kind| Accept::Promising(vec![kind])).chain([Accept::Any]);
        let items = [
            Some(OrderItem::Give { cards: list(Some(Listed::Spare)), times }),
            Some(OrderItem::Keep(list(None))),
            Some(OrderItem::Accept(Choices::plain(accepts))),
            (!self.decline).then_some(OrderItem::Decline),
            Some(OrderItem::Deal(Choices::plain([Dealing::Deal, Dealing::DealOrDiscard]))),
            Some(OrderItem::Finish(Choices::plain(view.hand.iter().copied().filter(|card| card.formula().is_some())))),
            Some(OrderItem::Revoke(self.revocable())),
            (*self != Orders::default()).then_some(OrderItem::Clear),
        ];
        items.into_iter().flatten().collect()
    }

    fn revocable(&self) -> Choices<OrderKind> {
        let set = [
            (!self.give.is_empty()).then_some(OrderKind::Give),
            (!self.keep.is_empty()).then_some(OrderKind::Keep),
            self.accept.is_some().then_some(OrderKind::Accept),
            self.decline.then_some(OrderKind::Decline),
            self.deal.map(|_| OrderKind::Deal),
            self.finish.map(|_| OrderKind::Finish),
        ];
        Choices::new(set.into_iter().flatten(), |kind| {
            Choice::plain(match kind {
                OrderKind::Give => "give",
                OrderKind::Keep => "keep",
                OrderKind::Accept => "accept",
                OrderKind::Decline => "decline",
                OrderKind::Deal => "deal",
                OrderKind::Finish => "finish",
            })
        })
    }
}
