//! A seat's legal moves as verbs and choices.

use std::iter::once;

use super::{Addressee, Call, Card, Kind, Offer, Position, Purpose, Reach, Side, Task, Veiled, View};
use crate::engine::{Choice, Menu, Seat, Verb};

pub(super) fn menu(view: &View) -> Menu {
    let mut menu = Menu::default();
    if let Some((seat, task)) = view.seat.zip(view.task) {
        verbs(view, seat, task).into_iter().for_each(|verb| menu.offer(verb));
    }
    menu
}

fn verbs(view: &View, seat: Seat, task: Task) -> Vec<Verb> {
    match task {
        Task::Act => actions(view),
        Task::Seal(Call::Discard) => vec![discard(view)],
        Task::Seal(Call::Pass(side)) => {
            let cards = view.hand.iter().map(|card| Choice::plain(format!("{side} {card}")));
            vec![Verb::new("pass").field("card", cards)]
        }
        Task::Pick(purpose) => {
            let word = if purpose == Purpose::Drink { "drink" } else { "take" };
            vec![Verb::new(word).field("position", positions("", view.pickable(seat, purpose)))]
        }
        Task::Wait => vec![Verb::new("unseal")],
        Task::Answer => vec![
            Verb::new("accept").field("card", cards(view, view.offer().and_then(|offer| offer.terms.wanting))),
            Verb::new("counter").field("card", promises(view)).field("wanting", wants(view)).with_note(),
            Verb::new("decline"),
        ],
        Task::Listen | Task::Settle => view.offer().map_or(Vec::new(), |offer| settlements(view, offer)),
        Task::Swap => vec![
            Verb::new("swap").field("card", cards(view, None)).field("position", positions("at ", view.takeable(seat))),
            Verb::new("keep"),
        ],
        Task::Direct => vec![Verb::new("trial").field("reach", Reach::ALL.map(Choice::plain))],
    }
}

fn actions(view: &View) -> Vec<Verb> {
    let mut verbs = vec![discard(view)];
    if view.must_discard() {
        return verbs;
    }
    verbs.push(Verb::new("pass").field("side", Side::BOTH.map(Choice::plain)).field("card", cards(view, None)));
    if view.may_propose() {
        verbs.push(offer(view, view.others().map(Addressee::Seat).chain([Addressee::All])));
    }
    if view.hand.contains(&Card::Syringe) {
        let targets = view.other_hands().flat_map(|seat| {
            once(Choice::plain(seat)).chain(positions(&format!("{seat} at "), view.extractable(seat)))
        });
        verbs.push(Verb::new("syringe").field("target", targets));
    }
    if view.may_court() {
        verbs.push(Verb::new("romance"));
    }
    verbs
}

fn settlements(view: &View, standing: &Offer<Veiled<Card>>) -> Vec<Verb> {
    // The offered card leads, so that it is what a form preselects.
    let hand = || standing.card.shown().into_iter().chain(view.hand.iter().copied());
    let bargains = view.others().filter_map(|seat| Some((seat, standing.bargain(seat)?)));
    let deals = bargains.flat_map(|(seat, bargain)| {
        hand().filter(move |card| card.meets(bargain.gave)).map(move |card| Choice::plain(format!("{seat} {card}")))
    });
    vec![
        Verb::new("deal").field("deal", deals),
        offer(view, view.others().filter(|seat| standing.may_renew_to(*seat)).map(Addressee::Seat)),
        Verb::new("withdraw"),
    ]
}

fn discard(view: &View) -> Verb {
    Verb::new("discard").field("card", cards(view, None))
}

fn offer(view: &View, addressees: impl Iterator<Item = Addressee>) -> Verb {
    let to = addressees.map(|to| Choice::plain(format!("to {to}")));
    Verb::new("offer").field("card", promises(view)).field("to", to).field("wanting", wants(view)).with_note()
}

fn cards(view: &View, kind: Option<Kind>) -> impl Iterator<Item = Choice> {
    view.hand.iter().filter(move |card| card.meets(kind)).map(Choice::plain)
}

/// A promise depends on the card, so the two share a field.
fn promises(view: &View) -> impl Iterator<Item = Choice> {
    view.hand.iter().flat_map(|card| {
        let promised = card.kinds().into_iter().map(move |kind| Choice::with_terms(format!("{card} promising {kind}")));
        once(Choice::plain(card)).chain(promised)
    })
}

fn wants(view: &View) -> impl Iterator<Item = Choice> {
    once(Choice::plain("")).chain(view.kinds().map(|kind| Choice::with_terms(format!("wanting {kind}"))))
}

fn positions(before: &str, slots: impl Iterator<Item = (Position, Veiled<Card>)>) -> Vec<Choice> {
    slots.map(|(position, _)| Choice::plain(format!("{before}{position}"))).collect()
}
