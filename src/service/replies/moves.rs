//! Playing the moves of one reply. A command in exact notation is played as it stands, and no
//! loosely written line can keep it from that.

use super::Addressee;
use super::reading::{Hold, Reading};
use super::verdict::{excerpt, verdict_on};
use crate::engine::{Actor, DecisionId, Line, QUOTES, Seat, Viewer};
use crate::present::{Phrasebook, Words};
use crate::service::actions::SeatAction;
use crate::service::reply_token::Scope;
use crate::service::table::TableTx;
use crate::service::{Caller, Closest, LineOutcome, ReplyReport, Result, Verdict};

/// In words.
const LONGEST_START: usize = 10;

/// A line that may be a move.
pub struct MoveLine {
    pub typed: String,
    /// Taken as more of the move where the two make a legal one, as `syringe 2` and `at 3` do.
    pub next_line: Option<String>,
    /// It stands by itself and begins with a verb of the notation. Any other line is loose.
    pub is_command: bool,
    /// Does not apply to a command in exact notation.
    pub hold: Option<Hold>,
}

impl MoveLine {
    fn with_next_line(&self) -> Option<String> {
        // A quoted line may be a signature, and a note is for ever.
        self.next_line.as_ref().filter(|line| !line.contains(QUOTES)).map(|line| format!("{} {line}", self.typed))
    }

    fn is_in_body(&self) -> bool {
        !matches!(self.hold, Some(Hold::Signature | Hold::Subject))
    }
}

/// What the reply's next move may do.
enum NextMove {
    Answer(DecisionId),
    Refuse(Verdict),
}

/// A line to play, and whether it takes in the line under it.
type Found = (String, bool);

pub(super) struct Moves<'a> {
    seat: Seat,
    phrasebook: &'a Phrasebook,
    /// Those not yet taken.
    lines: &'a [&'a MoveLine],
    next_move: NextMove,
    /// A loose line was meant as a move and failed, so later ones may depend on it.
    has_missed: bool,
    /// The first line of prose that is nearly a move. It is told of only if the reply has no other.
    near_miss: Option<(&'a MoveLine, LineOutcome, Closest)>,
}

impl<'a> Moves<'a> {
    pub fn new(seat: Seat, addressee: &'a Addressee, lines: &'a [&'a MoveLine]) -> Self {
        let next_move = match &addressee.scope {
            Scope::Decision(decision) => NextMove::Answer(decision.clone()),
            Scope::Seat | Scope::Digest => NextMove::Refuse(Verdict::Late),
        };
        Moves { seat, phrasebook: &addressee.phrasebook, lines, next_move, has_missed: false, near_miss: None }
    }

    pub fn take_next(&mut self, tx: &mut TableTx, report: &mut ReplyReport) -> Result<()> {
        let Some(&line) = self.lines.first() else { return Ok(()) };
        let exact = self.exact(tx, line);
        let is_attempt = line.is_command && is_on_offer(tx, self.seat, &line.typed);
        let is_overruled = !is_attempt && self.lines.iter().any(|other| self.exact(tx, other).is_some());
        let may_be_loose = exact.is_none() && line.hold.is_none() && !self.has_missed && !is_overruled;
        let loose = may_be_loose.then(|| self.loose(tx, line, report.has_played())).flatten();
        if (line.is_command || loose.is_some()) && self.has_rivals(tx, loose.is_some()) {
            self.next_move = NextMove::Refuse(Verdict::Ambiguous);
        }
        self.lines = &self.lines[1..];
        let is_open = self.open_decision(tx).is_some();
        let phrase = self.phrasebook.read(&line.typed, &tx.names());
        let is_meant = line.hold.is_none() && phrase.is_like_a_move() && !phrase.spellings().is_empty();
        let mut outcome = match exact.or(loose) {
            Some((text, takes_next_line)) => {
                if takes_next_line {
                    self.pass_over(line.next_line.as_ref(), report);
                }
                play_line(tx, self.seat, &text, &mut self.next_move)?
            }
            None if is_overruled && !line.is_command => return Ok(()),
            None if line.is_command || is_meant && !is_open => {
                let mut outcome = play_line(tx, self.seat, &line.typed, &mut self.next_move)?;
                if is_open && matches!(outcome.verdict, Verdict::Refused(_)) {
                    outcome = self.refuse(tx, line, report);
                }
                outcome
            }
            None if is_meant => {
                self.has_missed = true;
                self.refuse(tx, line, report)
            }
            None => {
                self.note_near_miss(tx, line, is_open);
                return Ok(());
            }
        };
        if outcome.verdict != Verdict::Played && !line.is_command {
            outcome.line = excerpt(&line.typed);
        }
        report.skipped.retain(|skipped| *skipped != line.typed);
        report.outcomes.push(outcome);
        Ok(())
    }

    pub fn finish(self, report: &mut ReplyReport) {
        let has_no_other = !report.has_played() && report.closest.is_none() && report.account_request.is_none();
        if let Some((line, outcome, closest)) = self.near_miss.filter(|_| has_no_other) {
            report.skipped.retain(|skipped| *skipped != line.typed);
            report.outcomes.insert(0, outcome);
            report.closest = Some(closest);
        }
    }

    fn open_decision(&self, tx: &TableTx) -> Option<&DecisionId> {
        match &self.next_move {
            NextMove::Answer(decision) if tx.ledger().decision(self.seat).as_ref() == Some(decision) => Some(decision),
            _ => None,
        }
    }

    fn exact(&self, tx: &TableTx, line: &MoveLine) -> Option<Found> {
        let texts = line.with_next_line().map(|whole| (whole, true)).into_iter().chain([(line.typed.clone(), false)]);
        texts.filter(|_| line.is_command).find(|(text, _)| tx.table.try_move(self.seat, text).is_ok())
    }

    /// A line with no verb answers only the question that the mail asked.
    fn loose(&self, tx: &TableTx, line: &MoveLine, needs_verb: bool) -> Option<Found> {
        let read = |text: &str| {
            let reading = Reading::new(tx, self.seat, self.phrasebook, text);
            reading.the_move().filter(|_| reading.phrase.has_verb || !needs_verb)
        };
        let alone = read(&line.typed);
        // A name under a move is a signature, and must not become its addressee.
        let says_more = |next: &String| self.phrasebook.read(next, &[]).mentions_a_move() || alone.is_some();
        let whole = line.with_next_line().filter(|_| line.next_line.as_ref().is_some_and(says_more));
        let whole = whole.and_then(|whole| read(&whole)).filter(|whole| Some(whole) != alone.as_ref());
        whole.map(|whole| (whole, true)).or(alone.map(|alone| (alone, false)))
    }

    /// For a line that was part of the move above it.
    fn pass_over(&mut self, taken: Option<&String>, report: &mut ReplyReport) {
        report.skipped.retain(|skipped| Some(skipped) != taken);
        if self.lines.first().is_some_and(|next| !next.is_command && Some(&next.typed) == taken) {
            self.lines = &self.lines[1..];
        }
    }

    fn explain(&self, tx: &TableTx, line: &MoveLine) -> (LineOutcome, Option<Closest>) {
        let reading = Reading::new(tx, self.seat, self.phrasebook, &line.typed);
        let cause = Words::new(tx.occupant(self.seat).mail_language()).refusal(&reading.cause(line.hold));
        let verdict = match self.has_missed && line.hold.is_none() && reading.the_move().is_some() {
            true => Verdict::NotReached,
            false => Verdict::Refused(cause),
        };
        let moves = Some(reading.closest()).filter(|moves| !moves.is_empty());
        let closest = tx.ledger().decision(self.seat).zip(moves).map(|(decision, moves)| Closest { decision, moves });
        (LineOutcome { line: excerpt(&line.typed), verdict }, closest)
    }

    fn refuse(&self, tx: &TableTx, line: &MoveLine, report: &mut ReplyReport) -> LineOutcome {
        let (outcome, closest) = self.explain(tx, line);
        let is_open = |earlier: &Closest| tx.ledger().decision(self.seat).as_ref() == Some(&earlier.decision);
        report.closest = report.closest.take().filter(is_open).or(closest);
        outcome
    }

    fn note_near_miss(&mut self, tx: &TableTx, line: &'a MoveLine, is_open: bool) {
        if !is_open || self.near_miss.is_some() {
            return;
        }
        let reading = Reading::new(tx, self.seat, self.phrasebook, &line.typed);
        // "Your move" and "back in 2 days" are no attempts at a move.
        let is_near = reading.phrase.unknown == 0 || reading.phrase.has_code && reading.names_a_move();
        if is_near && line.is_in_body() || reading.the_move().is_some() {
            let (outcome, closest) = self.explain(tx, line);
            self.near_miss = closest.map(|closest| (line, outcome, closest));
        }
    }

    /// Whether two lines are different answers to the one decision, rather than steps of one turn.
    fn has_rivals(&self, tx: &TableTx, loosely: bool) -> bool {
        let (seat, Some(decision)) = (self.seat, self.open_decision(tx)) else { return false };
        let answer = |line: &&MoveLine| {
            let loose = || Reading::new(tx, seat, self.phrasebook, &line.typed).the_move();
            let start = line.is_command.then(|| move_that_starts(tx, seat, &line.typed)).flatten();
            (loosely && line.is_in_body()).then(loose).flatten().or(start)
        };
        let legal: Vec<String> = self.lines.iter().filter_map(answer).collect();
        if legal.iter().all(|other| *other == legal[0]) {
            return false;
        }
        // Tried on a copy. Where the first rolls a die, the verdict must not tell how it fell.
        let mut copy = tx.table.copy();
        let played = copy.submit(tx.now, Actor::Player, seat, decision, &legal[0]).is_ok();
        played && (copy.ledger().draws != tx.ledger().draws || !copy.follows_on(seat))
    }
}

/// A step that was played stays played whatever follows: undoing it would let a player peek at the dice.
fn play_line(tx: &mut TableTx, seat: Seat, typed: &str, next_move: &mut NextMove) -> Result<LineOutcome> {
    let decision = match next_move {
        NextMove::Answer(decision) => decision.clone(),
        NextMove::Refuse(verdict) => return Ok(LineOutcome { line: excerpt(typed), verdict: verdict.clone() }),
    };
    let written = tx.table.try_move(seat, typed);
    let was_on_offer = is_on_offer(tx, seat, typed);
    let action = SeatAction::Move { decision: decision.clone(), text: typed.to_owned(), plan: None };
    let verdict = match action.perform_in(tx, seat, &Caller::ANONYMOUS) {
        Ok(outcome) if outcome.changed => Verdict::Played,
        Ok(_) => Verdict::PlayedBefore,
        Err(error) => verdict_on(tx, seat, error)?,
    };
    *next_move = match (&verdict, tx.ledger().decision(seat)) {
        (Verdict::Played, Some(next)) if tx.table.follows_on(seat) => NextMove::Answer(next),
        (Verdict::Played, _) => NextMove::Refuse(Verdict::Unseen),
        (Verdict::Refused(_), _) if was_on_offer => NextMove::Refuse(Verdict::NotReached),
        // "Keep well!" begins like a move, but not like one for this decision.
        (Verdict::Refused(_), _) => NextMove::Answer(decision),
        _ => NextMove::Refuse(Verdict::Late),
    };
    let line = written.ok().filter(|_| verdict == Verdict::Played).unwrap_or_else(|| excerpt(typed));
    Ok(LineOutcome { line, verdict })
}

fn is_on_offer(tx: &TableTx, seat: Seat, typed: &str) -> bool {
    let (words, menu) = (Line::words_of(typed), tx.table.observation(Viewer::Seat(seat)).menu());
    menu.verbs.iter().any(|verb| words.first().is_some_and(|word| word == verb.word))
}

/// The legal move that a line is, or begins with, as `discard R1 instead` does.
fn move_that_starts(tx: &TableTx, seat: Seat, typed: &str) -> Option<String> {
    let words = Line::words_of(typed);
    let starts = (2..words.len().min(LONGEST_START)).rev().map(|count| words[..count].join(" "));
    [typed.to_owned()].into_iter().chain(starts).find_map(|line| tx.table.try_move(seat, &line).ok())
}
