//! What a standing order did, what came of it, and what its player learned.

use super::names::{self, held};
use super::notebook;
use crate::engine::{Seat, listed};
use crate::games::antidote::{Call, CardHistory, Notice, Place, Transfer};
use crate::present::Audience;
use crate::say;

/// What all of the moves at these places came to, in a few short sentences.
pub fn summary(notices: &[Notice], ordered: &[usize], audience: &Audience) -> Vec<String> {
    let words = audience.words;
    let Some(seat) = audience.viewer.seat() else { return Vec::new() };
    let mut given = Vec::new();
    let mut received = Vec::new();
    let mut learned = Vec::new();
    let mut declined = 0;
    let mut put_forward = None;
    for &index in ordered {
        let exchange = outcome(notices, index).and_then(|end| Some((end, swapped(&notices[end], seat)?)));
        match (&notices[index], exchange) {
            (Notice::Declined { .. }, _) => declined += 1,
            (_, Some((end, (gave, got)))) => {
                given.push(held(gave.card, words));
                received.push(held(got.card, words));
                learned.extend(notebook::newly_ruled_out(&notices[..end], seat, got.card));
            }
            (Notice::Called { card, .. } | Notice::Sealed { card, .. }, _) => given.push(held(*card, words)),
            (Notice::Accepted { card, .. }, _) => put_forward = Some(held(*card, words)),
            _ => {}
        }
    }

    let mut sentences = Vec::new();
    if !given.is_empty() {
        sentences.push(say!(words, "antidote-summary-gave", cards = words.list(given)));
    }
    if !received.is_empty() {
        sentences.push(say!(words, "antidote-summary-got", cards = words.list(received)));
    }
    if !learned.is_empty() {
        sentences.push(say!(words, "antidote-summary-learned", formulas = listed(learned)));
    }
    if declined > 0 {
        sentences.push(say!(words, "antidote-summary-declined", count = declined));
    }
    sentences.extend(put_forward.map(|card| say!(words, "antidote-summary-offered", card = card)));
    sentences
}

/// The place of the notice that ends the question which the move at `index` answered.
pub fn outcome(notices: &[Notice], index: usize) -> Option<usize> {
    (index..notices.len()).find(|at| ends_question(&notices[*at]))
}

/// The card that this seat gave in a pass or a trade, and the one that it got.
pub fn swapped(notice: &Notice, seat: Seat) -> Option<(Transfer, Transfer)> {
    let transfers = CardHistory::of(std::slice::from_ref(notice)).transfers;
    let gave = transfers.iter().find(|transfer| transfer.from == Place::hand(seat))?;
    let got = transfers.iter().find(|transfer| transfer.to == Place::hand(seat))?;
    Some((*gave, *got))
}

pub fn sentences(notices: &[Notice], index: usize, audience: &Audience) -> Option<String> {
    let (words, seat) = (audience.words, audience.viewer.seat()?);
    let asker = notices[..index].iter().rev().find_map(|notice| match notice {
        Notice::Called { seat, .. } | Notice::Offered { seat, .. } => Some(audience.name(*seat)),
        _ => None,
    });
    let name = asker.unwrap_or_default();
    let end = outcome(notices, index);
    let exchange = end.and_then(|end| exchange(&notices[..=end], seat, audience));
    Some(match (notices.get(index)?, exchange) {
        (Notice::Declined { .. }, _) => say!(words, "antidote-result-declined", name = name),
        (Notice::Called { call: Call::Discard, card, .. }, _) => {
            say!(words, "antidote-result-called", card = held(*card, words))
        }
        (_, Some(exchange)) => exchange,
        (Notice::Sealed { card, .. }, _) if end.is_some() => {
            say!(words, "antidote-result-discarded", name = name, card = held(*card, words))
        }
        (Notice::Sealed { card, .. }, _) => {
            say!(words, "antidote-result-sealed", name = name, card = held(*card, words))
        }
        (Notice::Accepted { .. }, _) if end.is_some() => say!(words, "antidote-result-no-deal", name = name),
        (Notice::Accepted { card, .. }, _) => {
            say!(words, "antidote-result-accepted", name = name, card = held(*card, words))
        }
        _ => return None,
    })
}

fn ends_question(notice: &Notice) -> bool {
    use crate::games::antidote::GenericEvent::{Discarded, Offered, Passed, Traded, Withdrew};
    matches!(notice, Discarded { .. } | Passed { .. } | Traded { .. } | Withdrew { .. } | Offered { .. })
}

/// The pass or trade that ends `notices`, if this seat had a part in it.
fn exchange(notices: &[Notice], seat: Seat, audience: &Audience) -> Option<String> {
    let words = audience.words;
    let (last, earlier) = notices.split_last()?;
    let (gave, got) = swapped(last, seat)?;
    let (to, from) = (names::holder(gave.to.holder()?, audience), names::holder(got.from.holder()?, audience));
    let (given, received) = (held(gave.card, words), held(got.card, words));
    let sentence = match last {
        Notice::Passed { .. } => {
            say!(words, "antidote-result-passed", gave = given, to = to, got = received, from = from)
        }
        _ => say!(words, "antidote-result-traded", gave = given, to = to, got = received),
    };
    Some(notebook::with_lesson(sentence, notebook::newly_ruled_out(earlier, seat, got.card), words))
}
