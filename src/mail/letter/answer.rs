//! The answer to a reply: what became of each line.

use super::{Context, Letter, moves};
use crate::engine::text;
use crate::present::{Block, Words};
use crate::service::outbox::SeatNews;
use crate::service::{AccountRequest, LineOutcome, ReplyReport, Verdict};
use crate::{paths, say};

const ECHOED_CHARS: usize = 28;
const ECHOED_REQUEST_WIDTH: usize = 600;

fn asks_nothing(report: &ReplyReport) -> bool {
    report.outcomes.is_empty() && !report.wants_help && !report.wants_status
}

pub(super) fn has_failed(report: &ReplyReport) -> bool {
    asks_nothing(report) || !(report.outcomes.is_empty() || report.has_played() || report.went_well())
}

pub(super) fn has_done_more_than_move(report: &ReplyReport) -> bool {
    report.outcomes.iter().any(|outcome| outcome.verdict == Verdict::Done)
}

/// A request about the account, if the reply holds nothing else. Its answer is short.
pub(super) fn only_request(report: &ReplyReport) -> Option<AccountRequest> {
    report.account_request.filter(|_| asks_nothing(report))
}

pub(super) fn write(letter: &mut Letter, report: &ReplyReport, news: &SeatNews, ctx: Context) {
    let words = letter.words;
    if let Some(request) = report.account_request {
        link_for(letter, request, ctx);
    }
    if report.is_misaddressed && report.account_request.is_none() {
        letter.say(words.get("reply-misaddressed"));
    } else if asks_nothing(report) && report.account_request.is_none() {
        letter.say(words.get("reply-nothing-found"));
    }
    let outcomes: Vec<String> = report.outcomes.iter().map(|outcome| sentence(outcome, words)).collect();
    letter.show((!outcomes.is_empty()).then_some(Block::List(outcomes)));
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
    if let Some(closest) = &report.closest {
        moves::closest(letter, closest, news, ctx);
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

fn link_for(letter: &mut Letter, request: AccountRequest, ctx: Context) {
    let words = letter.words;
    match request {
        AccountRequest::Vacation { days } => {
            let path = paths::with_query(paths::ACCOUNT, days.map(|days| ("days", days.to_string())));
            letter.button(words.get("vacation-start"), ctx.links.url(&path));
            letter.say(words.get("reply-vacation"));
        }
        AccountRequest::Unsubscribe => {
            let url = ctx.unsubscribe_url.map_or_else(|| ctx.links.url(paths::MAIL_SETTINGS), str::to_owned);
            letter.button(words.get("mail-unsubscribe-link"), url);
            letter.say(words.get("reply-unsubscribe"));
        }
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
