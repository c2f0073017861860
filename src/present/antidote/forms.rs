//! The menu's verbs as forms. Each choice is notation, which is read back to label it.

use super::{ask, names};
use crate::engine::{Field, Seat, Verb};
use crate::games::antidote::{Card, Kind, Position, Purpose, Reach, Side, Task, Veiled, View};
use crate::present::{Audience, Face, Form, Group, Input, Pick};
use crate::say;

pub fn form(view: &View, verb: &Verb, audience: &Audience) -> Form {
    let words = audience.words;
    let dresser = Dresser { view, audience, seat: view.seat.unwrap_or(Seat::FIRST), verb: verb.word };
    let [title, help, submit] = wording(verb.word, view.task).map(|id| words.get(id));
    Form {
        title,
        help,
        inputs: verb.fields.iter().map(|field| dresser.input(field)).collect(),
        note: verb.takes_note.then(|| words.get("antidote-field-note")),
        submit,
    }
}

/// Title, help and button.
fn wording(word: &str, task: Option<Task>) -> [&'static str; 3] {
    let is_turn = task == Some(Task::Act);
    match word {
        "discard" if is_turn => ["antidote-call-discard", "antidote-call-discard-help", "antidote-call-discard-go"],
        "discard" => ["antidote-discard", "antidote-discard-help", "antidote-seal-go"],
        "pass" if is_turn => ["antidote-call-pass", "antidote-call-pass-help", "antidote-call-pass-go"],
        "pass" => ["antidote-pass", "antidote-pass-help", "antidote-seal-go"],
        "unseal" => ["antidote-unseal", "antidote-unseal-help", "antidote-unseal-go"],
        "offer" if is_turn => ["antidote-offer", "antidote-offer-help", "antidote-offer-go"],
        "offer" => ["antidote-offer-again", "antidote-offer-again-help", "antidote-offer-go"],
        "accept" => ["antidote-accept", "antidote-accept-help", "antidote-accept-go"],
        "counter" => ["antidote-counter", "antidote-counter-help", "antidote-counter-go"],
        "decline" => ["antidote-decline", "antidote-decline-help", "antidote-decline-go"],
        "deal" => ["antidote-deal", "antidote-deal-help", "antidote-deal-go"],
        "withdraw" => ["antidote-withdraw", "antidote-withdraw-help", "antidote-withdraw-go"],
        "syringe" => ["antidote-syringe", "antidote-syringe-help", "antidote-syringe-go"],
        "swap" => ["antidote-swap", "antidote-swap-help", "antidote-swap-go"],
        "keep" => ["antidote-keep", "antidote-keep-help", "antidote-keep-go"],
        "trial" => ["antidote-trial", "antidote-trial-help", "antidote-trial-go"],
        "take" => ["antidote-take", "antidote-take-help", "antidote-seal-go"],
        "drink" => ["antidote-drink", "antidote-drink-help", "antidote-seal-go"],
        _ => ["antidote-romance", "antidote-romance-help", "antidote-romance-go"],
    }
}

/// Every choice of a field, labelled from its words. One that cannot be read stands as it is.
pub fn picks(field: &Field, label: impl Fn(&[&str]) -> Option<String>) -> Vec<Pick> {
    let pick = |value: &String| {
        let label = label(&value.split_whitespace().collect::<Vec<_>>()).unwrap_or_else(|| value.clone());
        Pick { value: value.clone(), label }
    };
    field.choices.iter().map(|choice| pick(&choice.text)).collect()
}

/// A longer name would push what follows it out of a phone's list, and there may be sixty such lines.
const LISTED_NAME_BYTES: usize = 36;

struct Dresser<'a> {
    view: &'a View,
    audience: &'a Audience<'a>,
    seat: Seat,
    verb: &'static str,
}

impl Dresser<'_> {
    fn input(&self, field: &Field) -> Input {
        let words = self.audience.words;
        let select = |id, label: fn(&Self, &[&str]) -> Option<String>| Input::Select {
            label: words.get(id),
            picks: picks(field, |parts| label(self, parts)),
        };
        match (field.id, self.view.task) {
            ("card", _) if matches!(self.verb, "offer" | "counter") => select("antidote-field-promise", Self::card),
            ("card", _) => self.cards("antidote-field-card", field, Self::hand_face),
            ("position", Some(Task::Pick(_))) => self.cards("antidote-field-position", field, Self::slot_face),
            ("position", _) => select("antidote-field-position", Self::own_slot),
            ("side", _) => select("antidote-field-side", Self::side),
            ("to", _) => select("antidote-field-to", Self::addressee),
            ("wanting", _) => select("antidote-field-wanting", Self::want),
            ("target", _) => select("antidote-field-target", Self::target),
            ("deal", _) => select("antidote-field-deal", Self::deal),
            _ => Input::Radios {
                label: words.get("antidote-field-reach"),
                groups: vec![Group { face: None, picks: picks(field, |parts| self.reach(parts)) }],
            },
        }
    }

    fn cards(&self, label: &str, field: &Field, face: fn(&Self, &str) -> Option<Face>) -> Input {
        let card = |value: &String| {
            let face = value.split(' ').next_back().and_then(|last| face(self, last));
            (value.clone(), face.unwrap_or_else(|| Face { code: value.clone(), ..Face::default() }))
        };
        let cards = field.choices.iter().map(|choice| card(&choice.text)).collect();
        Input::Cards { label: self.audience.words.get(label), cards }
    }

    fn hand_face(&self, code: &str) -> Option<Face> {
        Some(names::face(Card::from_code(code)?, self.audience.words))
    }

    fn slot_face(&self, number: &str) -> Option<Face> {
        let Some(Task::Pick(purpose)) = self.view.task else { return None };
        let position = Position::new(number.parse().ok()?)?;
        let slot = self.view.lying_at(self.view.source(self.seat, purpose), position);
        Some(names::slot_face(position, slot, self.audience.words))
    }

    fn card(&self, parts: &[&str]) -> Option<String> {
        let words = self.audience.words;
        let card = Card::from_code(parts.first()?)?;
        let Some(kind) = parts.get(2) else { return Some(names::label(card, words)) };
        let kind = names::kind(Kind::from_code(kind)?, words);
        Some(say!(words, "antidote-pick-promise", card = names::mention(card, words), kind = kind))
    }

    fn lying_at(&self, owner: Seat, position: &str) -> Option<String> {
        let words = self.audience.words;
        Some(match self.view.lying_at(owner, Position::new(position.parse().ok()?)?)? {
            Veiled::Shown(card) => names::label(card, words),
            Veiled::Hidden => names::lying(Veiled::Hidden, words),
        })
    }

    fn own_slot(&self, parts: &[&str]) -> Option<String> {
        let position = *parts.last()?;
        let card = self.lying_at(self.seat, position)?;
        Some(say!(self.audience.words, "antidote-pick-slot", position = position, card = card))
    }

    fn side(&self, parts: &[&str]) -> Option<String> {
        let side = Side::BOTH.into_iter().find(|side| parts == [side.to_string()])?;
        let to = ask::neighbour(self.view, self.seat, side, self.audience);
        Some(say!(self.audience.words, "antidote-pick-side", side = side.to_string(), to = to))
    }

    fn addressee(&self, parts: &[&str]) -> Option<String> {
        Some(match parts.last()?.parse() {
            Ok(seat) => self.audience.seat_label(seat),
            Err(_) => self.audience.words.get("antidote-pick-all"),
        })
    }

    fn want(&self, parts: &[&str]) -> Option<String> {
        let words = self.audience.words;
        match parts.last() {
            None => Some(words.get("antidote-pick-any")),
            Some(code) => Some(names::kind(Kind::from_code(code)?, words)),
        }
    }

    fn target(&self, parts: &[&str]) -> Option<String> {
        let (words, target) = (self.audience.words, parts.first()?.parse().ok()?);
        let name = names::holder(self.view.holder(target), self.audience);
        let Some(&position) = parts.get(2) else { return Some(say!(words, "antidote-pick-hand", name = name)) };
        let (name, card) = (names::shortened(&name, LISTED_NAME_BYTES), self.lying_at(target, position)?);
        Some(say!(words, "antidote-pick-workstation", name = name, position = position, card = card))
    }

    fn deal(&self, parts: &[&str]) -> Option<String> {
        let (words, with) = (self.audience.words, parts.first()?.parse().ok()?);
        let card = names::label(Card::from_code(parts.get(1)?)?, words);
        let got = self.view.offer()?.bargain(with)?.got;
        let got = got.map_or_else(|| words.get("antidote-a-face-down-card"), |kind| names::kind(kind, words));
        let name = names::shortened(&self.audience.name(with), LISTED_NAME_BYTES);
        Some(say!(words, "antidote-pick-deal", name = name, card = card, got = got))
    }

    fn reach(&self, parts: &[&str]) -> Option<String> {
        let reach = Reach::ALL.into_iter().find(|reach| parts == [reach.to_string()])?;
        let owner = self.audience.name(self.view.source(self.seat, Purpose::Take(reach)));
        Some(say!(self.audience.words, "antidote-pick-reach", reach = reach.to_string(), owner = owner))
    }
}
