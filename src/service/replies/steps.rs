//! Carrying out the lines of one reply.

use super::{Addressee, Outcome, Report, Request, Scope, Verdict};
use crate::engine::{Actor, DecisionId, Line, QUOTES, Seat, Submitted, Viewer, text};
use crate::present::{Language, Words};
use crate::refusal;

use crate::service::sitting::Sitting;
use crate::service::{Account, Error, Result};

const MOST_STEPS: usize = 20;
const MOST_SKIPPED: usize = 4;
/// In words.
const LONGEST_START: usize = 10;
const EXCERPT_CHARS: usize = 120;

/// A line that asks for something. `typed` is all of it.
pub enum Step {
    Move {
        typed: String,
        /// Taken as more of the move where the two make a legal one, as `syringe 2` and `at 3` do.
        next_line: Option<String>,
    },
    Order {
        typed: String,
    },
    Say {
        typed: String,
        text: String,
    },
    /// With no listener where none could be read.
    Whisper {
        typed: String,
        listener: Option<Seat>,
        text: String,
    },
    Help,
    Status,
}

impl Step {
    pub(super) fn typed(&self) -> &str {
        match self {
            Step::Move { typed, .. }
            | Step::Order { typed }
            | Step::Say { typed, .. }
            | Step::Whisper { typed, .. } => typed,
            Step::Help => "help",
            Step::Status => "status",
        }
    }
}

/// What the reply's next move may do.
enum Turn {
    Answer(DecisionId),
    Refuse(Verdict),
}

fn excerpt(typed: &str) -> String {
    let line = text::one_line(typed);
    match line.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

impl Sitting<'_> {
    pub(super) fn carry_out(&mut self, seat: Seat, addressee: &Addressee, request: &Request) -> Result<Report> {
        let (steps, excess) = request.steps.split_at(request.steps.len().min(MOST_STEPS));
        let unread = excess.iter().map(Step::typed).chain(request.skipped.iter().map(String::as_str));
        let mut report = Report {
            message_id: request.message_id.chars().take(1000).collect(),
            skipped: unread.take(MOST_SKIPPED).map(excerpt).collect(),
            wrote_in_quote: request.wrote_in_quote,
            ..Report::default()
        };
        let mut turn = match &addressee.scope {
            Scope::Digest => return Ok(Report { is_misaddressed: true, ..report }),
            Scope::Seat => Turn::Refuse(Verdict::Late),
            Scope::Decision(decision) => Turn::Answer(decision.clone()),
        };
        for (place, step) in steps.iter().enumerate() {
            let done = match step {
                Step::Help => {
                    report.wants_help = true;
                    continue;
                }
                Step::Status => {
                    report.wants_status = true;
                    continue;
                }
                Step::Move { typed, next_line } => {
                    if matches!(&turn, Turn::Answer(decision) if self.has_rival_moves(seat, decision, &steps[place..]))
                    {
                        turn = Turn::Refuse(Verdict::Ambiguous);
                    }
                    // A quoted line may be a signature, and a note is for ever.
                    let more = next_line.as_ref().filter(|line| !line.contains(QUOTES));
                    let whole = more
                        .map(|line| format!("{typed} {line}"))
                        .filter(|whole| self.table.try_move(seat, whole).is_ok());
                    report.skipped.retain(|line| whole.is_none() || Some(line) != more);
                    report.outcomes.push(self.play_line(seat, whole.as_ref().unwrap_or(typed), &mut turn)?);
                    continue;
                }
                Step::Order { typed } => self.instruct(seat, typed),
                Step::Say { text, .. } => self.say(seat, None, text),
                Step::Whisper { listener: None, .. } => Err(refusal!("reply-whisper-usage").into()),
                Step::Whisper { listener, text, .. } => self.say(seat, *listener, text),
            };
            let verdict = done.map_or_else(|error| self.verdict_on(seat, error), |()| Ok(Verdict::Done))?;
            report.outcomes.push(Outcome { line: excerpt(step.typed()), verdict });
        }
        Ok(report)
    }

    /// A step that was played stays played whatever follows: undoing it would let a player peek at the dice.
    fn play_line(&mut self, seat: Seat, typed: &str, turn: &mut Turn) -> Result<Outcome> {
        let decision = match turn {
            Turn::Answer(decision) => decision.clone(),
            Turn::Refuse(verdict) => return Ok(Outcome { line: excerpt(typed), verdict: verdict.clone() }),
        };
        let (written, was_on_offer) = (self.table.try_move(seat, typed), self.is_on_offer(seat, typed));
        let verdict = match self.play_in_person(seat, &decision, typed) {
            Ok(Submitted::Stored) => Verdict::Played,
            Ok(Submitted::Repeated) => Verdict::PlayedBefore,
            Err(error) => self.verdict_on(seat, error)?,
        };
        *turn = match (&verdict, self.ledger().decision(seat)) {
            (Verdict::Played, Some(next)) if self.table.follows_on(seat) => Turn::Answer(next),
            (Verdict::Played, _) => Turn::Refuse(Verdict::Unseen),
            (Verdict::Refused(_), _) if was_on_offer => Turn::Refuse(Verdict::NotReached),
            // "Keep well!" begins like a move, but not like one for this decision.
            (Verdict::Refused(_), _) => Turn::Answer(decision),
            _ => Turn::Refuse(Verdict::Late),
        };
        let line = written.ok().filter(|_| verdict == Verdict::Played).unwrap_or_else(|| excerpt(typed));
        Ok(Outcome { line, verdict })
    }

    fn is_on_offer(&self, seat: Seat, typed: &str) -> bool {
        let (words, menu) = (Line::words_of(typed), self.table.sight(Viewer::Seat(seat)).menu());
        menu.verbs.iter().any(|verb| words.first().is_some_and(|word| word == verb.word))
    }

    /// Whether two lines are different answers to the one decision, rather than steps of one turn.
    fn has_rival_moves(&self, seat: Seat, decision: &DecisionId, steps: &[Step]) -> bool {
        let moves = steps.iter().filter(|step| matches!(step, Step::Move { .. }));
        let legal: Vec<String> = moves.filter_map(|step| self.move_that_starts(seat, step.typed())).collect();
        if self.ledger().decision(seat).as_ref() != Some(decision) || legal.iter().all(|other| *other == legal[0]) {
            return false;
        }
        // Tried on a copy. Where the first rolls a die, the verdict must not tell how it fell.
        let mut copy = self.table.copy();
        let played = copy.submit(self.now, Actor::Player, seat, decision, &legal[0]).is_ok();
        played && (copy.ledger().draws != self.ledger().draws || !copy.follows_on(seat))
    }

    /// The legal move that a line is, or begins with, as `discard R1 instead` does.
    fn move_that_starts(&self, seat: Seat, typed: &str) -> Option<String> {
        let words = Line::words_of(typed);
        let starts = (2..words.len().min(LONGEST_START)).rev().map(|count| words[..count].join(" "));
        [typed.to_owned()].into_iter().chain(starts).find_map(|line| self.table.try_move(seat, &line).ok())
    }

    /// Errors that are not the player's doing undo the whole reply, which is then tried again.
    fn verdict_on(&self, seat: Seat, error: Error) -> Result<Verdict> {
        let sitter = self.sitter(seat);
        let chosen = sitter.row.language.as_deref().and_then(Language::from_tag);
        let words = Words::new(chosen.or(sitter.owner().map(Account::mail_language)).unwrap_or_default());
        match error {
            Error::Stale => Ok(Verdict::Late),
            Error::Refused(refusal) => Ok(Verdict::Refused(words.refusal(&refusal))),
            Error::TooMany { .. } => Ok(Verdict::Refused(words.get("reply-too-much-talk"))),
            other => Err(other),
        }
    }
}
