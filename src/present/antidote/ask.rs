//! What the viewer is asked.

use super::names;
use crate::engine::{Opportunity, Seat};
use crate::games::antidote::{Call, Card, Failure, Offer, Phase, Purpose, Reach, Redacted, Side, Task, Terms, View};
use crate::present::{Ask, Audience};
use crate::say;

pub fn ask(view: &View, audience: &Audience) -> Option<Ask> {
    let (words, seat) = (audience.words, view.seat?);
    let caller = audience.name(view.turn);
    let (headline, text) = match view.task? {
        Task::Act => return Some(turn(view, audience)),
        Task::Seal(Call::Discard) => ("antidote-discard", seal(view, seat, Call::Discard, audience)),
        Task::Seal(call) => ("antidote-pass", seal(view, seat, call, audience)),
        Task::Pick(Purpose::Take(Reach::Own)) => ("antidote-ask-take", words.get("antidote-ask-take-own")),
        Task::Pick(purpose @ Purpose::Take(_)) => {
            let owner = audience.name(view.source(seat, purpose));
            ("antidote-ask-take", say!(words, "antidote-ask-take-from", owner = owner))
        }
        Task::Pick(Purpose::Drink) => ("antidote-ask-drink", words.get("antidote-ask-drink-text")),
        Task::Wait => ("antidote-ask-sealed", sealed(view, seat, audience)?),
        Task::Answer => return answer(view, audience),
        Task::Listen | Task::Settle => {
            let offer = view.offer()?;
            let can_deal = view.others().any(|seat| can_deal_with(view, offer, seat));
            let (headline, text) = match (view.task == Some(Task::Listen), can_deal) {
                (true, true) => ("antidote-ask-settle", "antidote-ask-settle-early"),
                (false, true) => ("antidote-ask-settle", "antidote-ask-settle-text"),
                (true, false) if offer.opportunity() == Opportunity::Cancel => {
                    ("antidote-ask-listen", "antidote-ask-listen-text")
                }
                (true, false) => ("antidote-ask-no-deal", "antidote-ask-no-deal-yet"),
                (false, false) => ("antidote-ask-no-deal", "antidote-ask-no-deal-text"),
            };
            (headline, words.get(text))
        }
        Task::Swap => ("antidote-ask-swap", say!(words, "antidote-ask-swap-text", name = caller)),
        Task::Direct => ("antidote-ask-direct", words.get("antidote-ask-direct-text")),
    };
    Some(Ask { headline: words.get(headline), text, next_step: None })
}

fn answer(view: &View, audience: &Audience) -> Option<Ask> {
    let (words, name, terms) = (audience.words, audience.name(view.turn), &view.offer()?.terms);
    let headline = match terms.promising {
        Some(kind) => say!(words, "antidote-ask-answer-kind", name = &name, kind = names::kind(kind, words)),
        None => say!(words, "antidote-ask-answer", name = &name),
    };
    let mut sentences = vec![say!(words, "antidote-ask-answer-text", name = name)];
    // The scene has the note, which may be too long to stand here.
    sentences.extend(names::terms(&Terms { note: None, ..*terms }, words));
    if !view.hand.iter().any(|card| card.meets(terms.wanting)) {
        sentences.push(words.get("antidote-ask-nothing-fits"));
    }
    Some(Ask { headline, text: sentences.join(" "), next_step: None })
}

/// Whether this seat has put a card forward on terms that the viewer's hand can meet.
pub fn can_deal_with(view: &View, offer: &Offer<Redacted<Card>>, seat: Seat) -> bool {
    offer.enforced(seat).is_some_and(|kinds| view.hand.iter().any(|card| card.meets(kinds.gave)))
}

fn turn(view: &View, audience: &Audience) -> Ask {
    let (headline, text) = match view.phase {
        Phase::Turn { failed_trade: Some(Failure::Declined) } => ("antidote-ask-again", "antidote-ask-turn-declined"),
        Phase::Turn { failed_trade: Some(Failure::Withdrawn) } => ("antidote-ask-turn", "antidote-ask-turn-withdrawn"),
        _ if view.must_discard() => ("antidote-ask-turn", "antidote-ask-turn-limit"),
        _ if view.hand_size == 2 => ("antidote-ask-turn", "antidote-ask-turn-last"),
        _ => ("antidote-ask-turn", "antidote-ask-turn-text"),
    };
    Ask { headline: audience.words.get(headline), text: audience.words.get(text), next_step: None }
}

fn seal(view: &View, seat: Seat, call: Call, audience: &Audience) -> String {
    let Call::Pass(side) = call else {
        return match view.hand_size {
            2 => names::about!(audience, view.turn, "antidote-ask-discard-last"),
            _ => names::about!(audience, view.turn, "antidote-ask-discard"),
        };
    };
    let to = neighbour(view, seat, side, audience);
    names::about!(audience, view.turn, "antidote-ask-pass", side = side.to_string(), to = to)
}

/// The name of whoever gets a seat's card in a pass.
pub fn neighbour(view: &View, seat: Seat, side: Side, audience: &Audience) -> String {
    names::holder(view.holder(side.neighbour(seat, view.deck().hands)), audience)
}

fn sealed(view: &View, seat: Seat, audience: &Audience) -> Option<String> {
    let words = audience.words;
    match &view.phase {
        Phase::Sealing { sealed, .. } => {
            Some(say!(words, "antidote-ask-sealed-card", card = names::held(sealed[seat.index()]?, words)))
        }
        Phase::Picking { sealed, .. } => {
            Some(say!(words, "antidote-ask-sealed-position", position = sealed[seat.index()]?.shown()?.number()))
        }
        _ => None,
    }
}
