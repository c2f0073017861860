//! The outcome of a check in words, for the command line and the site alike.

use crate::catalog::Edition;
use crate::engine::audit::{Verified, VerifyError, Warning};
use crate::engine::{Actor, Entry, EventKind, Ledger, Receipt, Seat, Stage, Viewer, text};
use crate::person::MAX_NAME_CHARS;
use crate::present::{Audience, Words, story};
use crate::say;

const WARNINGS_SHOWN: usize = 20;

#[derive(Default)]
pub struct Report {
    pub headline: String,
    pub facts: Vec<String>,
    pub proved: Vec<String>,
    pub not_proved: Vec<String>,
    /// Each starts with the word "Warning".
    pub warnings: Vec<String>,
    pub shouts: Vec<String>,
    /// Each seat's count of moves by actor.
    pub moves: Vec<String>,
    /// They are what a season's organiser and the operator did.
    pub acts: Vec<String>,
}

impl Report {
    /// The shouts of the `hidden` events are left out.
    pub fn new(edition: &Edition, verified: &Verified, hidden: &[u32], words: Words) -> Report {
        let (ledger, game) = (&verified.ledger, edition.title(words));
        let table = ledger.header.table.as_str();
        let headline = match ledger.stage {
            Stage::Finished(_) => say!(words, "audit-sound-finished", game = game, table = table),
            Stage::Abandoned => say!(words, "audit-sound-abandoned", game = game, table = table),
            Stage::Lobby | Stage::Playing => say!(words, "audit-sound-running", game = game, table = table),
        };
        let facts = vec![
            say!(words, "audit-commitment", hash = ledger.header.commitment.to_string()),
            say!(words, "audit-last-receipt", receipt = ledger.receipt().to_string()),
        ];
        let proved = vec![say!(words, "audit-proved-chain", count = ledger.entries.len())];
        let (shouts, moves) = (shouts(ledger, hidden, words), move_counts(ledger, words));
        let warnings = shortened(verified.warnings.iter().map(|found| warning(found, words)), words);
        let mut report =
            Report { headline, facts, proved, not_proved: Vec::new(), warnings, shouts, moves, acts: Vec::new() };
        if verified.opened.is_some() {
            report.add_replay(verified, words);
        } else {
            report.not_proved.push(words.get("audit-unproved-running"));
        }
        report.add_receipts(verified, words);
        report.not_proved.extend(["audit-unproved-looking", "audit-unproved-who"].map(|id| words.get(id)));
        report
    }

    /// The lists that have anything in them, each with its heading.
    pub fn sections(&self, words: Words) -> Vec<(String, &[String])> {
        let all = [
            ("audit-proved", &self.proved),
            ("audit-unproved", &self.not_proved),
            ("audit-shouts", &self.shouts),
            ("audit-moves", &self.moves),
            ("season-acts", &self.acts),
        ];
        all.into_iter().filter(|(_, lines)| !lines.is_empty()).map(|(id, lines)| (words.get(id), &lines[..])).collect()
    }

    fn add_replay(&mut self, Verified { ledger, receipts, names, .. }: &Verified, words: Words) {
        self.proved.push(words.get("audit-proved-secret"));
        if ledger.draws == 0 {
            return self.proved.push(words.get("audit-proved-no-deal"));
        }
        let moves = ledger.entries.iter().filter(|entry| entry.mover().is_some()).count();
        self.proved.push(say!(words, "audit-proved-dice", count = ledger.draws));
        self.proved.extend((moves > 0).then(|| say!(words, "audit-proved-moves", count = moves)));
        if let Stage::Finished(outcome) = &ledger.stage {
            // Each comes with its seat, since the names are no part of the proof.
            let names: Vec<String> =
                names.iter().map(|name| format!("{:.MAX_NAME_CHARS$}", text::one_line(name))).collect();
            let audience = Audience { words, viewer: Viewer::Public, names: &names };
            let winners = words.list(outcome.winners.iter().map(|seat| audience.seat_label(*seat)));
            let ending = match outcome.winners.len() {
                0 => words.get("story-nobody-wins"),
                count => say!(words, "story-winners", names = winners, count = count),
            };
            self.proved.push(say!(words, "audit-proved-result", ending = ending));
        }
        self.add_shouts(ledger, receipts, words);
    }

    /// A shout binds the server only if somebody saw the secret's hash before it was made.
    fn add_shouts(&mut self, ledger: &Ledger, receipts: &[Receipt], words: Words) {
        let shouter = |entry: &Entry| match &entry.what {
            EventKind::Joined { shout } if !shout.is_empty() => Some((entry.number, story::seat_now(entry, ledger)?)),
            _ => None,
        };
        let Some((event, seat)) = ledger.entries.iter().rev().find_map(shouter) else {
            return self.not_proved.push(words.get("audit-unproved-no-shout"));
        };
        if receipts.iter().all(|receipt| receipt.number >= event) {
            self.not_proved.push(say!(words, "audit-unproved-secret-first", event = event));
        }
        self.not_proved.push(say!(words, "audit-unproved-last-shout", seat = seat));
    }

    fn add_receipts(&mut self, Verified { ledger, receipts, .. }: &Verified, words: Words) {
        let Some(latest) = receipts.last().map(|receipt| receipt.number) else {
            return self.not_proved.push(words.get("audit-unproved-no-receipt"));
        };
        self.proved.push(say!(words, "audit-proved-receipts", count = receipts.len(), event = latest));
        if latest < ledger.receipt().number || !ledger.stage.is_over() {
            self.not_proved.push(say!(words, "audit-unproved-after-receipt", event = latest));
        }
    }
}

pub(super) fn warning(found: &Warning, words: Words) -> String {
    say!(words, "audit-warning", event = found.event, reason = words.refusal(&found.why))
}

pub(super) fn shortened(mut warnings: impl Iterator<Item = String>, words: Words) -> Vec<String> {
    let mut shown: Vec<String> = warnings.by_ref().take(WARNINGS_SHOWN).collect();
    let more = warnings.count();
    shown.extend((more > 0).then(|| say!(words, "audit-warnings-more", count = more)));
    shown
}

/// Those that went into the dice, by seat.
fn shouts(ledger: &Ledger, hidden: &[u32], words: Words) -> Vec<String> {
    let line = |entry: &Entry| {
        let EventKind::Joined { shout } = &entry.what else { return None };
        let seat = story::seat_now(entry, ledger)?;
        Some(match shout.is_empty() {
            true => say!(words, "audit-no-shout", seat = seat),
            false if hidden.contains(&entry.number) => say!(words, "audit-hidden-shout", seat = seat),
            false => say!(words, "audit-shout", seat = seat, shout = text::spelled_out(shout)),
        })
    };
    ledger.entries.iter().filter_map(line).collect()
}

fn move_counts(ledger: &Ledger, words: Words) -> Vec<String> {
    let line = |seat: Seat| {
        let count = |by| ledger.entries.iter().filter(|entry| entry.mover() == Some(seat) && entry.by == by).count();
        let [player, order, timeout, bot] =
            [Actor::Player, Actor::StandingOrder, Actor::Timeout, Actor::Bot].map(count);
        say!(words, "audit-seat-moves", seat = seat, player = player, order = order, timeout = timeout, bot = bot)
    };
    Seat::all(ledger.seat_count()).filter(|_| ledger.draws > 0).map(line).collect()
}

/// Names the first bad event, and says why it is.
pub fn explain(error: &VerifyError, words: Words) -> Vec<String> {
    let reason = words.refusal(&error.why);
    let headline = match error.event {
        Some(event) => say!(words, "audit-fails-at", event = event, reason = reason),
        None => say!(words, "audit-fails", reason = reason),
    };
    [headline]
        .into_iter()
        .chain(error.detail.iter().chain(error.place.as_deref()).map(|detail| text::one_line(&words.refusal(detail))))
        .collect()
}
