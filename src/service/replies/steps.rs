//! Carrying out the lines of one reply.

use super::Addressee;
use super::moves::{MoveLine, Moves};
use super::verdict::{excerpt, verdict_on};
use crate::engine::{Refusal, Seat};
use crate::present::{Phrasebook, first_name};
use crate::refusal;
use crate::service::actions::SeatAction;
use crate::service::reply_token::Scope;
use crate::service::table::TableTx;
use crate::service::{AccountRequest, Caller, LineOutcome, ReplyReport, Result, Verdict};

const MOST_STEPS: usize = 20;
const MOST_SKIPPED: usize = 4;

/// A player's mail, as far as it could be read.
pub struct ParsedReply {
    pub message_id: String,
    pub steps: Vec<Step>,
    /// Their lines that begin with no command.
    pub skipped: Vec<String>,
    pub wrote_in_quote: bool,
    pub account_request: Option<AccountRequest>,
}

/// A line that asks for something. `typed` is all of it.
pub enum Step {
    Move(MoveLine),
    Order {
        typed: String,
    },
    Say {
        typed: String,
        text: String,
    },
    /// With no listener where no number was given. The text may then begin with a name.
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
            Step::Move(MoveLine { typed, .. })
            | Step::Order { typed }
            | Step::Say { typed, .. }
            | Step::Whisper { typed, .. } => typed,
            Step::Help => "help",
            Step::Status => "status",
        }
    }
}

pub fn run(tx: &mut TableTx, seat: Seat, addressee: &Addressee, reply: &ParsedReply) -> Result<ReplyReport> {
    let (steps, excess) = within_limit(&reply.steps);
    let mut report = ReplyReport {
        message_id: reply.message_id.chars().take(1000).collect(),
        skipped: excess.iter().map(|step| step.typed().to_owned()).chain(reply.skipped.iter().cloned()).collect(),
        wrote_in_quote: reply.wrote_in_quote,
        account_request: reply.account_request,
        is_misaddressed: addressee.scope == Scope::Digest,
        ..ReplyReport::default()
    };
    let steps = if report.is_misaddressed { &[] } else { &steps[..] };
    let lines: Vec<&MoveLine> =
        steps.iter().filter_map(|step| if let Step::Move(line) = step { Some(line) } else { None }).collect();
    let mut moves = Moves::new(seat, addressee, &lines);
    let before = tx.occupant(seat).row.clone();
    let mut planned = plan_first(tx, seat, steps).into_iter();
    let has_plan = planned.len() > 0;
    let mut order_lines = Vec::new();
    for step in steps {
        let done = match step {
            Step::Help => {
                report.wants_help = true;
                continue;
            }
            Step::Status => {
                report.wants_status = true;
                continue;
            }
            Step::Move(_) => {
                moves.take_next(tx, &mut report)?;
                continue;
            }
            Step::Order { typed } => {
                order_lines.push(excerpt(typed));
                planned.next().unwrap_or_else(|| perform(tx, seat, SeatAction::Order(typed.clone())))
            }
            Step::Say { text, .. } => perform(tx, seat, SeatAction::Say(text.clone())),
            Step::Whisper { listener, text, .. } => whisper(tx, seat, &addressee.phrasebook, *listener, text),
        };
        let verdict = done.map_or_else(|error| verdict_on(tx, seat, error), |()| Ok(Verdict::Done))?;
        report.outcomes.push(LineOutcome { line: excerpt(step.typed()), verdict });
    }
    moves.finish(&mut report);
    if has_plan && has_lost_its_move(&report, steps) {
        // The plan would otherwise make that move in its own way.
        tx.seat_row(seat).orders = before.orders;
        tx.seat_row(seat).last_plan = before.last_plan;
        let done = report.outcomes.iter_mut().filter(|outcome| outcome.verdict == Verdict::Done);
        done.filter(|outcome| order_lines.contains(&outcome.line))
            .for_each(|order| order.verdict = Verdict::NotReached);
    }
    report.skipped = report.skipped.iter().take(MOST_SKIPPED).map(|line| excerpt(line)).collect();
    Ok(report)
}

/// The reply's token stands for the seat's link, and it signs nobody in.
fn perform(tx: &mut TableTx, seat: Seat, action: SeatAction) -> Result<()> {
    action.perform_in(tx, seat, &Caller::ANONYMOUS).map(drop)
}

fn whisper(tx: &mut TableTx, seat: Seat, phrasebook: &Phrasebook, listener: Option<Seat>, text: &str) -> Result<()> {
    let (listener, text) = match listener {
        Some(listener) => (listener, text),
        None => named_listener(tx, phrasebook, text)?,
    };
    // The writer is taken to mean whoever holds that seat now.
    let seen = tx.ledger().entries.len();
    perform(tx, seat, SeatAction::Whisper { listener, seen, text: text.to_owned() })
}

/// Where a reply makes a plan, gives its orders before its move, as the form does: the move may
/// end the round or bring the player's own turn. Says what became of each.
fn plan_first(tx: &mut TableTx, seat: Seat, steps: &[&Step]) -> Vec<Result<()>> {
    let orders = steps.iter().filter(|step| matches!(step, Step::Order { .. })).map(|step| step.typed());
    let has_plan = orders.clone().any(tx.edition.is_plan);
    orders.filter(|_| has_plan).map(|typed| perform(tx, seat, SeatAction::Plan(typed.to_owned()))).collect()
}

/// Whether the reply tried a move, and none was played now.
fn has_lost_its_move(report: &ReplyReport, steps: &[&Step]) -> bool {
    let others = steps.iter().filter(|step| !matches!(step, Step::Move(_) | Step::Help | Step::Status)).count();
    report.outcomes.len() > others && report.outcomes.iter().all(|outcome| outcome.verdict != Verdict::Played)
}

/// The steps to take, and the commands beyond them. Loose lines count apart, so that prose crowds out no command.
fn within_limit(steps: &[Step]) -> (Vec<&Step>, Vec<&Step>) {
    let is_loose = |step: &Step| matches!(step, Step::Move(line) if !line.is_command);
    let mut counts = [0, 0];
    let (taken, mut excess): (Vec<&Step>, Vec<&Step>) = steps.iter().partition(|step| {
        let count = &mut counts[usize::from(is_loose(step))];
        *count += 1;
        *count <= MOST_STEPS
    });
    excess.retain(|step| !is_loose(step));
    (taken, excess)
}

fn named_listener<'t>(
    tx: &TableTx,
    phrasebook: &Phrasebook,
    text: &'t str,
) -> std::result::Result<(Seat, &'t str), Refusal> {
    let names = tx.names();
    match phrasebook.split_name(text, &names).as_ref().map(|(seats, rest)| (&seats[..], *rest)) {
        Some(([listener], rest)) => Ok((*listener, rest)),
        Some(([one, ..], _)) => Err(refusal!("reply-unclear-name", name = first_name(&names[one.index()]))),
        _ => Err(refusal!("reply-whisper-usage")),
    }
}
