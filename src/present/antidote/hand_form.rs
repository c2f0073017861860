//! What can be done with a card of the hand, as buttons under it.

use super::names;
use crate::engine::{Choices, Game, Menu, Seat};
use crate::games::antidote::{Antidote, Card, Deal, MenuItem, Side, Task, View};
use crate::present::hand_form::{Button, CARD, LISTED, Press};
use crate::present::{Audience, HandForm, Pick};
use crate::say;

/// None where there is only one kind of move, whose own form serves.
pub fn form(view: &View, audience: &Audience) -> Option<HandForm> {
    let items: Vec<_> = Menu::offered(Antidote::menu_items(view)).collect();
    if items.len() < 2 {
        return None;
    }
    let words = audience.words;
    let play = |id, line: String| Button { label: words.get(id), press: Press::Play(line) };
    let mut form = HandForm::default();
    for (verb, item) in items {
        let open = |id| Button { label: words.get(id), press: Press::Open(verb.id) };
        let button = match item {
            MenuItem::CallDiscard(_) => play("antidote-button-discard", format!("discard {CARD}")),
            MenuItem::CallPass(..) => {
                form.hint = Some(neighbours(view, audience)?);
                form.buttons.push(play("antidote-button-pass-left", format!("pass left {CARD}")));
                play("antidote-button-pass-right", format!("pass right {CARD}"))
            }
            MenuItem::Offer { .. } if view.task == Some(Task::Act) => open("antidote-button-offer"),
            MenuItem::Offer { .. } => open("antidote-button-offer-again"),
            MenuItem::Syringe(_) => open("antidote-button-syringe"),
            MenuItem::Romance => open("antidote-button-romance"),
            MenuItem::Accept(_) => play("antidote-accept", format!("accept {CARD}")),
            MenuItem::Counter { .. } => open("antidote-button-counter"),
            MenuItem::Decline => play("antidote-decline", verb.word.to_owned()),
            MenuItem::Deal(deals) => {
                form.card = view.offer()?.card.shown().as_ref().map(Card::to_string);
                form.list = Some((words.get("antidote-field-partner"), partners(&deals, view, audience)));
                play("antidote-button-deal", format!("deal {LISTED} {CARD}"))
            }
            MenuItem::Withdraw => play("antidote-withdraw", verb.word.to_owned()),
            MenuItem::Swap(_, slots) => {
                let picks = Pick::each(&slots, |&(slot, card)| {
                    say!(words, "antidote-pick-slot", position = slot.to_string(), card = names::lying(card, words))
                });
                form.list = Some((words.get("antidote-field-position"), picks));
                play("antidote-swap-go", format!("swap {CARD} {LISTED}"))
            }
            MenuItem::Keep => play("antidote-keep-go", verb.word.to_owned()),
            MenuItem::Discard(_)
            | MenuItem::Pass(_)
            | MenuItem::Unseal
            | MenuItem::Trial(_)
            | MenuItem::Take(_)
            | MenuItem::Drink(_) => return None,
        };
        form.buttons.push(button);
    }
    Some(form)
}

fn neighbours(view: &View, audience: &Audience) -> Option<String> {
    let seat = view.seat?;
    let [left, right] = [Side::Left, Side::Right].map(|side| super::ask::neighbour(view, seat, side, audience));
    Some(say!(audience.words, "antidote-neighbours", left = left, right = right))
}

/// Each seat that can be dealt with, what it gives, and what it must be given.
fn partners(deals: &Choices<Deal>, view: &View, audience: &Audience) -> Vec<Pick> {
    let words = audience.words;
    let partner = |seat: Seat| {
        let kinds = view.offer()?.enforced(seat).filter(|_| deals.values.iter().any(|deal| deal.with == seat))?;
        let name = audience.name(seat);
        let got = names::guaranteed(kinds.got, words);
        let label = match kinds.gave {
            Some(kind) => {
                say!(words, "antidote-pick-partner-for", name = name, got = got, kind = names::kind(kind, words))
            }
            None => say!(words, "antidote-pick-partner", name = name, got = got),
        };
        Some(Pick { value: seat.to_string(), label })
    };
    view.others().filter_map(partner).collect()
}
