//! How a letter about a seat begins: why it was sent, and what to do.

use super::answer::{has_failed, motion_title};
use super::enquiries;
use crate::engine::{EventKind, Holder, Seat, Stage, text};
use crate::present::{Words, story, when};
use crate::say;
use crate::service::outbox::SeatNews;
use crate::service::{MailReason, Motion, ReplyReport, Verdict};

const CHANGES_TOLD: usize = 12;

pub(super) struct Opening {
    pub headline: String,
    pub sentences: Vec<String>,
    pub button: String,
    /// Whether the letter goes on to show the position.
    pub in_full: bool,
}

impl Opening {
    fn full(headline: String, sentences: impl Into<Vec<String>>, words: Words) -> Opening {
        Opening { headline, sentences: sentences.into(), button: words.get("mail-seat-button"), in_full: true }
    }

    fn brief(headline: String, sentences: impl Into<Vec<String>>, words: Words) -> Opening {
        Opening { in_full: false, ..Opening::full(headline, sentences, words) }
    }

    fn with_button(self, button: String) -> Opening {
        Opening { button, ..self }
    }

    pub fn of(news: &SeatNews, words: Words) -> Opening {
        let position = news.view.position();
        let told = |event: &u32| position.ledger.entry(*event).map(|entry| position.describe(entry, words));
        match &news.reason {
            MailReason::Turn { .. } | MailReason::Repeat { .. } => question(news, None, words),
            MailReason::Joined {} => joined(news, words),
            MailReason::SeasonOpened {} if news.is_awaited() => question(news, None, words),
            MailReason::Started {} | MailReason::SeasonOpened {} => started(news, words),
            MailReason::Reminder { last, .. } => {
                let opening = question(news, None, words);
                let headline = match last {
                    false => say!(words, "mail-reminder", headline = opening.headline),
                    true => say!(words, "mail-last-reminder", headline = opening.headline),
                };
                Opening { headline, ..opening }
            }
            MailReason::Nudge { by, .. } => {
                nudge(news, say!(words, "mail-nudge-text", name = position.audience(words).name(*by)), words)
            }
            MailReason::OrganiserNudge { .. } => nudge(news, words.get("mail-organiser-nudge-text"), words),
            MailReason::Changed {} => changed(news, words),
            MailReason::NoteHidden { event } => {
                Opening::brief(words.get("mail-note-hidden"), Vec::from_iter(told(event)), words)
            }
            MailReason::LinkFromOperator {} if is_new_substitute(news) => {
                Opening::full(words.get("mail-seat-is-yours"), [words.get("mail-operator-link-text")], words)
            }
            MailReason::LinkFromOperator {} => {
                Opening::brief(words.get("mail-new-link"), [words.get("mail-operator-link-text")], words)
            }
            MailReason::Resumed { .. } => question(news, Some(words.get("mail-resumed-text")), words),
            MailReason::TimedOut { event } => {
                let sentences =
                    [Some(words.get("mail-timed-out-text")), told(event), Some(words.get("mail-timed-out-warning"))];
                Opening::brief(words.get("mail-timed-out"), Vec::from_iter(sentences.into_iter().flatten()), words)
            }
            MailReason::Opportunity {} => question(news, absences(news, words), words),
            MailReason::BotTookOver {} => Opening::brief(words.get("mail-bot"), [words.get("mail-bot-text")], words)
                .with_button(words.get("mail-bot-button")),
            MailReason::Motion { motion } => ballot(news, *motion, words),
            MailReason::Whispers {} => whispers(news, words),
            MailReason::Lobby {} => lobby(news, words),
            MailReason::SubstituteDeclined {} => {
                Opening::brief(words.get("mail-no-substitute"), [words.get("mail-no-substitute-text")], words)
            }
            MailReason::NewLink {} => new_link(news, words),
            MailReason::Over {} => ending(news, words),
            MailReason::Answer(report) => answer(news, report, words),
            MailReason::Unreachable {} => unreachable(news, words),
            MailReason::Undelivered { .. } => {
                let text = say!(words, "mail-undelivered-text", invitee = news.invitee.clone().unwrap_or_default());
                Opening::brief(words.get("mail-undelivered"), [text], words)
            }
        }
    }
}

/// Every letter about a seat opens with what others have done to its table, so that it is never cut to fit.
pub(super) fn changes(news: &SeatNews, words: Words) -> Vec<String> {
    let latest = news.changes().rev().take(CHANGES_TOLD);
    let mut told: Vec<String> = latest.map(|entry| news.view.position().describe(entry, words)).collect();
    told.reverse();
    told
}

fn changed(news: &SeatNews, words: Words) -> Opening {
    let headline = match news.changes().next_back().map(|entry| &entry.what) {
        Some(EventKind::Paused {}) => "mail-table-paused",
        Some(EventKind::Resumed {}) => "mail-table-resumed",
        Some(EventKind::Abandoned {}) => "mail-abandoned",
        _ => "mail-seat-changed",
    };
    Opening::brief(words.get(headline), [], words)
}

fn answer(news: &SeatNews, report: &ReplyReport, words: Words) -> Opening {
    let now = match news.view.position() {
        position if position.ledger.stage.is_over() => ending(news, words),
        _ if news.can_move_on() => question(news, None, words),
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
    let headline = match report.outcomes.first() {
        _ if news.held().is_some() => words.get("reply-title-held"),
        Some(outcome) if outcome.verdict == Verdict::Dropped => words.get("reply-title-dropped"),
        None if let Some(enquiry) = report.enquiries.first() => enquiries::title(*enquiry, words),
        _ if has_failed(report) => words.get("reply-title-failed"),
        _ => return now,
    };
    Opening { headline, ..now }
}

fn nudge(news: &SeatNews, sentence: String, words: Words) -> Opening {
    let opening = question(news, Some(sentence), words);
    Opening { headline: say!(words, "mail-reminder", headline = opening.headline), ..opening }
}

/// If the game has started meanwhile, this mail takes the place of the one that says so.
fn joined(news: &SeatNews, words: Words) -> Opening {
    let ledger = &news.view.position().ledger;
    let shout = match ledger.shouts.get(news.view.seat.index()).filter(|shout| !shout.is_empty()) {
        Some(shout) => say!(words, "mail-joined-shout", shout = text::spelled_out(shout)),
        None => words.get("mail-joined-no-shout"),
    };
    let opening = Opening::brief(words.get("mail-joined"), [shout, words.get("mail-joined-keep")], words);
    Opening { in_full: ledger.stage != Stage::Lobby, ..opening }
}

fn started(news: &SeatNews, words: Words) -> Opening {
    Opening::full(words.get("mail-started"), [say!(words, "mail-started-text", seat = news.view.seat)], words)
}

/// Puts the game's own question to the player.
fn question(news: &SeatNews, reason: Option<String>, words: Words) -> Opening {
    let ask = news.view.position().ask(words).map(|ask| (ask.headline, ask.text));
    let (headline, text) = ask.unwrap_or_else(|| (words.get("mail-turn"), String::new()));
    let sentences: Vec<String> = reason.into_iter().chain([text]).filter(|text| !text.is_empty()).collect();
    Opening::full(headline, sentences, words).with_button(words.get("mail-turn-button"))
}

/// Those who are awaited and on vacation.
fn absences(news: &SeatNews, words: Words) -> Option<String> {
    let (view, position) = (&news.view, news.view.position());
    let away = position.ledger.waiting_for().into_iter().filter_map(|seat| {
        let time = when::moment(view.table.statuses[seat.index()].away_until?, &view.zone, words);
        Some(say!(words, "mail-away", name = position.audience(words).name(seat), time = time))
    });
    away.reduce(|some, next| format!("{some} {next}"))
}

fn ballot(news: &SeatNews, motion: Motion, words: Words) -> Opening {
    let audience = news.view.position().audience(words);
    let ballot = news.view.ballots.iter().find(|ballot| ballot.motion == motion);
    let in_favour = ballot.map(|ballot| ballot.in_favour.clone()).unwrap_or_default();
    let text = match motion {
        Motion::Pause => words.get("mail-pause-text"),
        Motion::Abandon => words.get("mail-abandon-text"),
        Motion::Replace { seat, .. } => say!(words, "mail-replace-text", name = audience.name(seat)),
    };
    let backers = (!in_favour.is_empty()).then(|| say!(words, "mail-in-favour", names = audience.names_of(in_favour)));
    Opening::brief(motion_title(motion, words), Vec::from_iter([text].into_iter().chain(backers)), words)
        .with_button(words.get("mail-vote-button"))
}

fn whispers(news: &SeatNews, words: Words) -> Opening {
    let count = news.new_talk().filter(|said| said.listener.is_some()).count();
    Opening::brief(
        if count == 0 { words.get("talk-title") } else { say!(words, "mail-whispers", count = count) },
        [],
        words,
    )
}

fn lobby(news: &SeatNews, words: Words) -> Opening {
    let ledger = &news.view.position().ledger;
    let (seated, least) = (ledger.seat_count(), *ledger.seat_range.start());
    let standing = match seated >= least {
        true => say!(words, "mail-lobby-ready", seated = seated),
        false => say!(words, "mail-lobby-short", missing = least - seated),
    };
    Opening::brief(words.get("mail-lobby"), [words.get("mail-lobby-text"), standing], words)
}

fn unreachable(news: &SeatNews, words: Words) -> Opening {
    let statuses = news.view.table.statuses.iter().enumerate().filter(|(_, status)| status.unreachable);
    let names = news.view.position().audience(words).names_of(statuses.map(|(index, _)| Seat::at(index)));
    Opening::brief(words.get("mail-unreachable"), [say!(words, "mail-unreachable-text", names = names)], words)
}

fn new_link(news: &SeatNews, words: Words) -> Opening {
    if is_new_substitute(news) {
        Opening::full(words.get("mail-seat-is-yours"), [words.get("mail-seat-is-yours-text")], words)
    } else {
        Opening::brief(words.get("mail-new-link"), [words.get("mail-new-link-text")], words)
    }
}

fn ending(news: &SeatNews, words: Words) -> Opening {
    let position = news.view.position();

    match position.ledger.stage {
        Stage::Abandoned if !position.ledger.was_cancelled() => {
            Opening::full(words.get("mail-abandoned"), [words.get("mail-abandoned-text")], words)
        }
        Stage::Abandoned => Opening::brief(words.get("mail-cancelled"), [words.get("mail-cancelled-text")], words),
        _ => Opening::full(words.get("mail-over"), [story::ending(&position.ledger, &position.audience(words))], words)
            .with_button(words.get("mail-over-button")),
    }
}

/// Whether this player has taken the seat over, and has not moved since.
pub(super) fn is_new_substitute(news: &SeatNews) -> bool {
    let (ledger, seat) = (&news.view.position().ledger, news.view.seat);
    let since_own_move = ledger.entries.iter().skip(ledger.seat(seat).map_or(0, |state| state.last_own_move as usize));
    since_own_move
        .filter(|entry| entry.seat == Some(seat))
        .any(|entry| entry.what == EventKind::Handed { to: Holder::Substitute })
}
