//! The menu's items as forms.

use super::notebook::Suspects;
use super::{ask, names};
use crate::engine::{Choices, Observation, Seat};
use crate::games::antidote::{
    Addressee, Antidote, Card, Deal, Kind, LaidCard, MenuItem, Promise, Purpose, Reach, Redacted, Side, Task, View,
};
use crate::present::{Audience, Face, Form, Input, Pick, Words};
use crate::say;

pub fn form(observation: &Observation<Antidote>, item: &MenuItem, audience: &Audience) -> Form {
    let (view, known) = (&observation.view, &Suspects::of(observation));
    let (words, seat) = (audience.words, view.seat.unwrap_or(Seat::FIRST));
    let card_label = || words.get("antidote-field-card");
    let hand = |cards| faces(card_label(), cards, |card: &Card| known.face(*card, words));
    let inputs = match item {
        MenuItem::CallDiscard(card) | MenuItem::Discard(card) | MenuItem::Accept(card) => vec![hand(card)],
        MenuItem::CallPass(side, card) => vec![sides(side, view, seat, audience), hand(card)],
        MenuItem::Pass(card) => {
            vec![faces(card_label(), card, |(_, card)| known.face(*card, words))]
        }
        MenuItem::Offer { card, to, wanting } => {
            vec![promises(card, known, words), addressees(to, audience), wants(wanting, known, words)]
        }
        MenuItem::Counter { card, wanting } => vec![promises(card, known, words), wants(wanting, known, words)],
        MenuItem::Deal(deal) => vec![deals(deal, view, known, audience)],
        MenuItem::Syringe(target) => vec![targets(target, view, known, audience)],
        MenuItem::Swap(card, slot) => vec![hand(card), own_slots(slot, known, words)],
        MenuItem::Trial(reach) => vec![reaches(reach, view, seat, audience)],
        MenuItem::Take(slot) | MenuItem::Drink(slot) => {
            let face =
                |&(slot, card): &LaidCard| known.mark(names::slot_face(slot, Some(card), words), card.shown(), words);
            vec![faces(words.get("antidote-field-position"), slot, face)]
        }
        MenuItem::Unseal | MenuItem::Decline | MenuItem::Withdraw | MenuItem::Keep | MenuItem::Romance => Vec::new(),
    };
    let note = matches!(item, MenuItem::Offer { .. } | MenuItem::Counter { .. });
    Form { note: note.then(|| words.get("antidote-field-note")), ..Form::new(wording(item, view), inputs, words) }
}

/// Title, help and button.
fn wording(item: &MenuItem, view: &View) -> [&'static str; 3] {
    let is_turn = view.task == Some(Task::Act);
    match item {
        MenuItem::CallDiscard(_) => ["antidote-call-discard", "antidote-call-discard-help", "antidote-call-discard-go"],
        MenuItem::Discard(_) => ["antidote-discard", "antidote-discard-help", "antidote-seal-go"],
        MenuItem::CallPass(..) => ["antidote-call-pass", "antidote-call-pass-help", "antidote-call-pass-go"],
        MenuItem::Pass(_) => ["antidote-pass", "antidote-pass-help", "antidote-seal-go"],
        MenuItem::Unseal => ["antidote-unseal", "antidote-unseal-help", "antidote-unseal-go"],
        MenuItem::Offer { .. } if is_turn => ["antidote-offer", "antidote-offer-help", "antidote-offer-go"],
        MenuItem::Offer { .. } => ["antidote-offer-again", "antidote-offer-again-help", "antidote-offer-go"],
        MenuItem::Accept(_) => ["antidote-accept", "antidote-accept-help", "antidote-accept-go"],
        MenuItem::Counter { .. } => ["antidote-counter", "antidote-counter-help", "antidote-counter-go"],
        MenuItem::Decline => ["antidote-decline", "antidote-decline-help", "antidote-decline-go"],
        MenuItem::Deal(_) => ["antidote-deal", "antidote-deal-help", "antidote-deal-go"],
        MenuItem::Withdraw => ["antidote-withdraw", "antidote-withdraw-help", "antidote-withdraw-go"],
        MenuItem::Syringe(_) => ["antidote-syringe", "antidote-syringe-help", "antidote-syringe-go"],
        MenuItem::Swap(..) => ["antidote-swap", "antidote-swap-help", "antidote-swap-go"],
        MenuItem::Keep => ["antidote-keep", "antidote-keep-help", "antidote-keep-go"],
        MenuItem::Trial(_) => ["antidote-trial", "antidote-trial-help", "antidote-trial-go"],
        MenuItem::Take(_) => ["antidote-take", "antidote-take-help", "antidote-seal-go"],
        MenuItem::Romance => ["antidote-romance", "antidote-romance-help", "antidote-romance-go"],
        MenuItem::Drink(_) => ["antidote-drink", "antidote-drink-help", "antidote-seal-go"],
    }
}

fn faces<T: PartialEq>(label: String, choices: &Choices<T>, face: impl Fn(&T) -> Face) -> Input {
    Input::Cards { label, cards: choices.values.iter().map(|value| (choices.text(value), face(value))).collect() }
}

fn sides(choices: &Choices<Side>, view: &View, seat: Seat, audience: &Audience) -> Input {
    Input::select(audience.words.get("antidote-field-side"), choices, |&side| {
        let to = ask::neighbour(view, seat, side, audience);
        say!(audience.words, "antidote-pick-side", side = side.to_string(), to = to)
    })
}

fn promises(choices: &Choices<Promise>, known: &Suspects, words: Words) -> Input {
    Input::select(words.get("antidote-field-promise"), choices, |&(card, kind)| {
        let Some(kind) = kind else { return known.label(card, words) };
        say!(words, "antidote-pick-promise", card = known.mention(card, words), kind = names::kind(kind, words))
    })
}

fn addressees(choices: &Choices<Addressee>, audience: &Audience) -> Input {
    Input::select(audience.words.get("antidote-field-to"), choices, |to| match to {
        Addressee::Seat(seat) => audience.seat_label(*seat),
        Addressee::All => audience.words.get("antidote-pick-all"),
    })
}

fn wants(choices: &Choices<Option<Kind>>, known: &Suspects, words: Words) -> Input {
    Input::select(words.get("antidote-field-wanting"), choices, |kind| match *kind {
        None => words.get("antidote-pick-any"),
        Some(kind @ Kind::Formula(of)) => known.mark_text(names::kind(kind, words), Some(of), words),
        Some(kind) => names::kind(kind, words),
    })
}

fn deals(choices: &Choices<Deal>, view: &View, known: &Suspects, audience: &Audience) -> Input {
    let (words, offered) = (audience.words, view.offer().and_then(|offer| offer.card.shown()));
    let got = |deal: &Deal| names::guaranteed(deal.get, words);
    // With one partner, whose terms the offered card does not meet, the whole question is which card to give.
    let is_like =
        |first: &&Deal| choices.values.iter().all(|deal| deal.with == first.with && Some(deal.give) != offered);
    if let Some(first) = choices.values.first().filter(is_like) {
        let label = say!(words, "antidote-field-deal-card", name = audience.name(first.with), got = got(first));
        return faces(label, choices, |deal| known.face(deal.give, words));
    }
    Input::select(words.get("antidote-field-deal"), choices, |deal| {
        let name = audience.name(deal.with);
        say!(words, "antidote-pick-deal", name = name, card = known.label(deal.give, words), got = got(deal))
    })
}

fn targets(choices: &Choices<(Seat, Option<LaidCard>)>, view: &View, known: &Suspects, audience: &Audience) -> Input {
    let words = audience.words;
    Input::select(words.get("antidote-field-target"), choices, |&(target, laid)| {
        let name = names::holder(view.holder(target), audience);
        let Some((slot, card)) = laid else { return say!(words, "antidote-pick-hand", name = name) };
        let card = laid_label(card, known, words);
        say!(words, "antidote-pick-workstation", name = name, position = slot.to_string(), card = card)
    })
}

fn own_slots(choices: &Choices<LaidCard>, known: &Suspects, words: Words) -> Input {
    Input::select(words.get("antidote-field-position"), choices, |&(slot, card)| {
        say!(words, "antidote-pick-slot", position = slot.to_string(), card = laid_label(card, known, words))
    })
}

fn laid_label(card: Redacted<Card>, known: &Suspects, words: Words) -> String {
    card.shown().map_or_else(|| names::lying(card, words), |card| known.label(card, words))
}

fn reaches(choices: &Choices<Reach>, view: &View, seat: Seat, audience: &Audience) -> Input {
    let picks = Pick::each(choices, |&reach| {
        let owner = audience.name(view.source(seat, Purpose::Take(reach)));
        say!(audience.words, "antidote-pick-reach", reach = reach.to_string(), owner = owner)
    });
    Input::Radios { label: audience.words.get("antidote-field-reach"), picks }
}
