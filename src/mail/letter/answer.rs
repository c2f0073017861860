//! The answer to a reply: what became of each line.

use super::choice::DecisionLinks;
use super::{Context, Letter};
use crate::engine::{Stage, text};
use crate::present::{Block, Words};
use crate::say;
use crate::service::outbox::SeatNews;
use crate::service::{Closest, LineOutcome, Motion, ReplyReport, Verdict};

const ECHOED_CHARS: usize = 28;
const ECHOED_REQUEST_WIDTH: usize = 600;

fn asks_nothing(report: &ReplyReport) -> bool {
    report.outcomes.is_empty() && !report.asks_for_more()
}

pub(super) fn has_failed(report: &ReplyReport) -> bool {
    asks_nothing(report) || !(report.outcomes.is_empty() || report.has_played() || report.went_well())
}

pub(super) fn has_done_more_than_move(report: &ReplyReport) -> bool {
    report.outcomes.iter().any(|outcome| outcome.verdict == Verdict::Done)
}

pub(super) fn write(letter: &mut Letter, report: &ReplyReport, news: &SeatNews, ctx: Context) {
    let words = letter.words;

    if report.is_misaddressed {
        letter.say(words.get("reply-misaddressed"));
    } else if asks_nothing(report) {
        let is_playing = news.view.position().ledger.stage == Stage::Playing;
        letter.say(words.get(if is_playing { "reply-nothing-found" } else { "reply-not-understood" }));
    }
    let outcomes: Vec<String> = report.outcomes.iter().map(|outcome| sentence(outcome, words)).collect();
    letter.show((!outcomes.is_empty()).then_some(Block::List(outcomes)));
    if has_done_more_than_move(report) {
        letter.show(news.view.ballots.iter().filter(|ballot| ballot.in_favour.contains(&news.view.seat)).map(
            |ballot| {
                let names = news.view.position().audience(words).names_of(ballot.yet_to_agree.clone());
                Block::Text(say!(words, "reply-yet-to-agree", vote = motion_title(ballot.motion, words), names = names))
            },
        ));
    }
    if let Some(held) = news.held() {
        letter.show([Block::Key(say!(
            words,
            "reply-say-yes",
            request = text::cut_to_width(&held.request.typed(), ECHOED_REQUEST_WIDTH)
        ))]);
        letter.show(
            held.sender.as_ref().map(|sender| Block::Text(say!(words, "reply-sender-remembered", address = sender))),
        );
    }
    if news.held().is_some() && report.closest.is_none() {
        letter.button(words.get("reply-confirm"), ctx.reply_if_mail_only(&words.get("reply-yes")));
    }
    if let Some(closest) = &report.closest {
        offer_closest(letter, closest, news, ctx);
    }
    if report.wrote_in_quote {
        letter.say(words.get("reply-wrote-in-quote"));
    }
    if !report.skipped.is_empty() && report.closest.is_none() {
        letter.quote(words.get("reply-skipped"), report.skipped.join(" / "));
    }
    if report.is_last {
        letter.say(words.get("reply-last-answer"));
    }
}

fn sentence(LineOutcome { line, verdict }: &LineOutcome, words: Words) -> String {
    match verdict {
        Verdict::Played => say!(words, "reply-played", line = line),
        Verdict::PlayedBefore => say!(words, "reply-played-before", line = line),
        // One line is enough to know one's own words by.
        Verdict::Done if line.chars().count() > ECHOED_CHARS && !line.to_lowercase().starts_with("order") => {
            say!(words, "reply-done", line = format!("{line:.ECHOED_CHARS$}…"))
        }
        Verdict::Done => say!(words, "reply-done", line = line),
        Verdict::Refused(reason) => say!(words, "reply-refused", line = line, reason = reason),
        Verdict::Late => say!(words, "reply-late", line = line),
        Verdict::Dropped => say!(words, "reply-dropped", line = line),
        Verdict::Settled => say!(words, "reply-settled", line = line),
        Verdict::Unseen => say!(words, "reply-unseen", line = line),
        Verdict::NotReached => say!(words, "reply-not-reached", line = line),
    }
}

/// Links to the moves nearest to a line that was not played, while their decision is open.
fn offer_closest(letter: &mut Letter, Closest { decision, moves }: &Closest, news: &SeatNews, ctx: Context) {
    if news.may_move() && news.view.position().decision().as_ref() == Some(decision) {
        letter.body.push(DecisionLinks { news, decision, ctx }.shortcuts(moves.clone(), true));
    }
}

pub(super) fn motion_title(motion: Motion, words: Words) -> String {
    words.get(match motion {
        Motion::Pause => "mail-pause",
        Motion::Abandon => "mail-abandon",
        Motion::Replace { .. } => "mail-replace",
    })
}
