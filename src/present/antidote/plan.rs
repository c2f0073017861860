//! The plan's form. Each choice starts as the order in force, or else as in the last plan, or else as suggested.

use super::{names, orders};
use crate::engine::Observation;
use crate::games::antidote::{Accept, Antidote, Card, Dealing, Listed, Orders, Plan, UNTIL_MY_TURN};
use crate::present::{Pick, PlanForm, PlanPart, Words};
use crate::say;

pub fn form(observation: &Observation<Antidote>, now: &Orders, last: &Orders, words: Words) -> Option<PlanForm> {
    let view = &observation.view;
    let suggested = Plan::suggested(observation, &now.keep)?;
    let is_own_turn = view.seat? == view.turn;
    let habit = Some(now).filter(|now| now.is_plan()).or(Some(last).filter(|last| last.is_plan()));
    let cards: Vec<Card> = match now.times {
        0 => suggested.cards.clone(),
        _ => now.give.iter().copied().filter_map(Listed::card).collect(),
    };
    let cards = cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ");
    let deal = deals(now, now.deal.or(if last.is_plan() { last.deal } else { Some(suggested.deal) }), words);
    let parts = [
        // The limit comes first, so that a line that is cut short still has it.
        Some(PlanPart::Fixed(format!("{UNTIL_MY_TURN}: give {}", Listed::Spare))),
        Some(PlanPart::Text { label: words.get("antidote-plan-give"), value: cards }),
        Some(answers(now, habit, suggested.accept, words)),
        // Only a player on their own turn has an offer, but the choice is remembered through the others.
        Some(if is_own_turn { deal } else { PlanPart::Fixed(deal.value().to_owned()) }),
        now.drink().or(suggested.drink).map(|drink| finish(drink, now.finish.is_some(), words)),
    ];
    Some(PlanForm {
        label: words.get("antidote-plan"),
        is_ticked: habit.is_some(),
        parts: parts.into_iter().flatten().collect(),
        stop: "order revoke plan",
        help: words.get("antidote-plan-help"),
    })
}

fn pick(clause: impl ToString, label: String) -> Pick {
    Pick { value: format!(", {}", clause.to_string()), label }
}

/// The choice to be asked, which undoes the order in force if there is one.
fn revoking(in_force: Option<&str>, label: String) -> Pick {
    Pick { value: in_force.map(|kind| format!(", revoke {kind}")).unwrap_or_default(), label }
}

/// With the chosen one first, and each once.
fn select(label: String, chosen: Pick, others: impl IntoIterator<Item = Pick>) -> PlanPart {
    let others: Vec<Pick> = others.into_iter().filter(|other| *other != chosen).collect();
    PlanPart::Select { label, picks: [vec![chosen], others].concat() }
}

fn answers(now: &Orders, habit: Option<&Orders>, suggested: Accept, words: Words) -> PlanPart {
    let accepting = |accept: &Accept| pick(accept, orders::offers(accept, words));
    let (suggested, any) = (accepting(&suggested), accepting(&Accept::Any));
    let decline = pick("decline", words.get("antidote-plan-decline"));
    let ask = revoking(
        now.accept.as_ref().map(|_| "accept").or(now.decline.then_some("decline")),
        words.get("antidote-plan-ask-offers"),
    );
    let chosen = match (&now.accept, habit) {
        (Some(accept), _) => accepting(accept),
        _ if now.decline || habit.is_some_and(|habit| habit.decline) => decline.clone(),
        (_, Some(Orders { accept: None, .. })) => ask.clone(),
        (_, Some(Orders { accept: Some(Accept::Any), .. })) => any.clone(),
        // What is worth asking for follows the notebook.
        _ => suggested.clone(),
    };
    select(words.get("antidote-order-accept"), chosen, [suggested, any, decline, ask])
}

fn deals(now: &Orders, chosen: Option<Dealing>, words: Words) -> PlanPart {
    let pick = |deal: Option<Dealing>| match deal {
        Some(deal) => pick(deal, orders::fallback(deal, words)),
        None => revoking(now.deal.map(|_| "deal"), words.get("antidote-plan-ask-deal")),
    };
    select(
        words.get("antidote-order-deal"),
        pick(chosen),
        [Some(Dealing::DealOrDiscard), Some(Dealing::Deal), None].map(pick),
    )
}

/// It gives up every later turn, so it is never chosen for the player.
fn finish(drink: Card, is_in_force: bool, words: Words) -> PlanPart {
    let card = names::mention(drink, words);
    let finish = pick(format!("finish {drink}"), say!(words, "antidote-plan-finish", card = card));
    let (label, play_on) = (words.get("antidote-order-finish"), words.get("antidote-plan-play-on"));
    match is_in_force {
        true => select(label, finish, [revoking(Some("finish"), play_on)]),
        false => select(label, revoking(None, play_on), [finish]),
    }
}
