//! The answer to a reply: what became of each line, and then the table as it now stands.

use super::Letter;
use super::occasion::{self, Opening};
use crate::present::{Block, Words};
use crate::say;
use crate::service::post::SeatNews;
use crate::service::replies::{Outcome, Report, Verdict};

pub(super) fn opening(news: &SeatNews, report: &Report, words: Words) -> Opening {
    let now = match news.view.position() {
        position if position.ledger.stage.is_over() => occasion::ending(news, words),
        _ if news.is_awaited() => occasion::call(news, None, words),
        position => {
            let optional = position.ask(words).filter(|_| news.may_move()).map(|ask| ask.text);
            let headline = match (report.has_played(), report.went_well()) {
                (true, _) => words.get("reply-title-played"),
                (false, true) => words.get("reply-title-done"),
                (false, false) => words.get("reply-title-status"),
            };
            Opening::full(headline, Vec::from_iter(optional), words)
        }
    };
    if has_failed(report) { Opening { headline: words.get("reply-title-failed"), ..now } } else { now }
}

fn asks_nothing(report: &Report) -> bool {
    report.outcomes.is_empty() && !report.wants_help && !report.wants_status
}

fn has_failed(report: &Report) -> bool {
    asks_nothing(report) || !(report.outcomes.is_empty() || report.has_played() || report.went_well())
}

pub(super) fn tell(letter: &mut Letter, report: &Report) {
    let words = letter.words;
    if report.is_misaddressed {
        letter.say(words.get("reply-misaddressed"));
    } else if asks_nothing(report) {
        letter.say(words.get("reply-nothing-found"));
    }
    let outcomes: Vec<String> = report.outcomes.iter().map(|outcome| sentence(outcome, words)).collect();
    letter.show((!outcomes.is_empty()).then_some(Block::List(outcomes)));
    if report.wrote_in_quote {
        letter.say(words.get("reply-wrote-in-quote"));
    }
    if !report.skipped.is_empty() {
        letter.quote(words.get("reply-skipped"), report.skipped.join(" / "));
    }
    if report.is_last {
        letter.say(words.get("reply-last-answer"));
    }
}

fn sentence(Outcome { line, verdict }: &Outcome, words: Words) -> String {
    match verdict {
        Verdict::Played => say!(words, "reply-played", line = line),
        Verdict::PlayedBefore => say!(words, "reply-played-before", line = line),
        Verdict::Done => say!(words, "reply-done", line = line),
        Verdict::Refused(reason) => say!(words, "reply-refused", line = line, reason = reason),
        Verdict::Late => say!(words, "reply-late", line = line),
        Verdict::Ambiguous => say!(words, "reply-ambiguous", line = line),
        Verdict::Unseen => say!(words, "reply-unseen", line = line),
        Verdict::NotReached => say!(words, "reply-not-reached", line = line),
    }
}
