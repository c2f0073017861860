//! What the viewer has just learned.

use super::{describe, ending, names, notebook, order_results};
use crate::engine::Seat;
use crate::games::antidote::{CardHistory, Holder, Notice, Place, Redacted};
use crate::present::Audience;
use crate::say;

/// More would push the choice off a phone's first screen.
const MOST_POINTS: usize = 3;

struct Point {
    index: usize,
    text: String,
    /// It changes what the viewer knows or can count on, and so outranks later ones.
    matters: bool,
}

/// What the viewer's orders did comes first, and is not told again as if they had done it.
pub fn recap(notices: &[Notice], since: usize, ordered: &[usize], audience: &Audience) -> Vec<String> {
    let Some(seat) = audience.viewer.seat() else { return Vec::new() };
    // The end of a round makes all before it moot.
    let round_end = notices.iter().rposition(|notice| matches!(notice, Notice::Opened(_))).unwrap_or(0);
    let ordered = &ordered[ordered.partition_point(|index| *index < round_end)..];
    let mut sentences = order_results::summary(notices, ordered, audience);

    let summarised: Vec<usize> = ordered.iter().filter_map(|index| order_results::outcome(notices, *index)).collect();
    let is_summarised = |at: &usize| summarised.contains(at) && order_results::swapped(&notices[*at], seat).is_some();
    let untold = (since.max(round_end)..notices.len()).filter(|at| !is_summarised(at));
    let points = untold.filter_map(|at| point(notices, at, seat, audience));
    let (mut points, routine): (Vec<_>, Vec<_>) = points.partition(|point| point.matters);
    points.drain(..points.len().saturating_sub(MOST_POINTS));
    let has_room = points.len() < MOST_POINTS;
    points.extend(routine.into_iter().next_back().filter(|_| has_room));
    points.sort_by_key(|point| point.index);
    sentences.extend(points.into_iter().map(|point| point.text));
    sentences
}

/// Whether this seat had put a card forward for the offer that stood after these notices.
fn had_put_forward(earlier: &[Notice], own: Seat) -> bool {
    let mut answers = earlier.iter().rev().take_while(|notice| !matches!(notice, Notice::Offered { .. }));
    answers
        .any(|notice| matches!(notice, Notice::Accepted { seat, .. } | Notice::Countered { seat, .. } if *seat == own))
}

fn point(notices: &[Notice], index: usize, own: Seat, audience: &Audience) -> Option<Point> {
    let (words, notice) = (audience.words, &notices[index]);
    let transfers = CardHistory::of(std::slice::from_ref(notice)).transfers;
    let got = transfers.iter().find(|transfer| transfer.to == Place::hand(own));
    let whole = || describe::describe(notice, audience);
    let (text, matters) = match notice {
        Notice::Opened(showdown) => (ending::own_summary(showdown, own, audience), true),
        Notice::Drew { seat, role: Redacted::Shown(role) } if *seat == own => {
            (format!("{} {}", whole(), names::role(*role, words).1), true)
        }
        Notice::Stole { from: Holder::Seat(from), .. } if *from == own => (whole(), true),
        Notice::Extracted { from, .. } if *from == own => (whole(), false),
        Notice::Traded { seat, with, .. } if got.is_none() && had_put_forward(&notices[..index], own) => {
            (say!(words, "antidote-recap-lost-deal", name = audience.name(*seat), other = audience.name(*with)), true)
        }
        Notice::Withdrew { seat } if had_put_forward(&notices[..index], own) => {
            (say!(words, "antidote-recap-withdrawn", name = audience.name(*seat)), true)
        }
        Notice::Traded { seat, .. } | Notice::Stole { seat, .. } | Notice::Extracted { seat, .. } => {
            (got.map(|_| whole())?, *seat == own)
        }
        Notice::Swapped { .. } => (got.map(|_| whole())?, true),
        Notice::Passed { .. } => (describe::handed_on(got?, audience)?, false),
        Notice::Took { takes } => (describe::took(own, takes.get(own.index())?, audience), false),
        Notice::Discarded { cards, .. } => {
            let seen = cards.iter().filter_map(|card| card.shown()).map(|card| names::mention(card, words));
            let hidden = cards.iter().filter(|card| **card == Redacted::Hidden).count();
            let hidden = (hidden > 0).then(|| say!(words, "antidote-recap-face-down", count = hidden));
            (say!(words, "antidote-recap-discards", cards = words.list(seen.chain(hidden))), false)
        }
        _ => return None,
    };
    let lesson = got.and_then(|got| notebook::newly_ruled_out(&notices[..index], own, got.card));
    Some(Point { index, text: notebook::with_lesson(text, lesson, words), matters: matters || lesson.is_some() })
}
