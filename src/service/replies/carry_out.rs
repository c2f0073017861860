//! Does what a reply clearly asks for, and reports on each line.

use super::seat_requests;
use super::verdict::{excerpt, verdict_on};
use crate::engine::{DecisionId, Refusal, Seat};
use crate::present::phrasebook::first_name;
use crate::refusal;
use crate::service::actions::SeatAction;
use crate::service::table::TableTx;
use crate::service::{Caller, Command, CommandKind, LineOutcome, ReplyReport, Request, Result, Verdict};

/// `decision` is the one that the answered mail asked for.
pub fn request(
    tx: &mut TableTx,
    seat: Seat,
    decision: Option<&DecisionId>,
    request: &Request,
    report: &mut ReplyReport,
) -> Result<()> {
    let (orders, talk): (Vec<&Command>, Vec<&Command>) =
        request.commands.iter().partition(|command| command.is_order());
    let lines: Vec<&str> = orders.iter().map(|order| order.typed.as_str()).collect();
    let makes_plan = lines.iter().any(|line| (tx.edition.is_plan)(line));
    let first_verdict = play(tx, seat, decision, &request.moves, makes_plan.then(|| lines.join("\n")), report)?;
    for order in orders {
        let line = order.typed.clone();
        let verdict = match first_verdict {
            Some(Verdict::Played) if makes_plan => Verdict::Done,
            None if makes_plan => perform(tx, seat, SeatAction::Plan(line))?,
            None | Some(Verdict::Played) => perform(tx, seat, SeatAction::Order(line))?,
            Some(_) => Verdict::NotReached,
        };
        report.outcomes.push(outcome(order, verdict));
    }

    for command in talk {
        let verdict = match actions(tx, seat, command) {
            Ok(actions) => {
                let mut verdict = Verdict::Done;
                for action in actions {
                    verdict = perform(tx, seat, action)?;
                }
                verdict
            }
            Err(cause) => verdict_on(tx, seat, cause.into())?,
        };
        report.outcomes.push(outcome(command, verdict));
    }
    Ok(())
}

fn outcome(command: &Command, verdict: Verdict) -> LineOutcome {
    LineOutcome { line: excerpt(&command.typed), verdict }
}

pub fn not_reached(order: &Command) -> LineOutcome {
    outcome(order, Verdict::NotReached)
}

/// The reply's token stands for the seat's link, and it signs nobody in.
fn perform(tx: &mut TableTx, seat: Seat, action: SeatAction) -> Result<Verdict> {
    action
        .perform_in(tx, seat, &Caller::ANONYMOUS)
        .map_or_else(|error| verdict_on(tx, seat, error), |_| Ok(Verdict::Done))
}

/// Gives the verdict on the first step, which the plan goes with. A step that was played stays played whatever
/// follows, since undoing it would let a player peek at the dice.
fn play(
    tx: &mut TableTx,
    seat: Seat,
    decision: Option<&DecisionId>,
    moves: &[String],
    mut plan: Option<String>,
    report: &mut ReplyReport,
) -> Result<Option<Verdict>> {
    let first = report.outcomes.len();
    let mut next = decision.cloned().ok_or(Verdict::Late);
    for text in moves {
        let verdict = match next {
            Ok(decision) => {
                let action = SeatAction::Move { decision, text: text.clone(), plan: plan.take() };
                match action.perform_in(tx, seat, &Caller::ANONYMOUS) {
                    Ok(outcome) if outcome.changed => Verdict::Played,
                    Ok(_) => Verdict::PlayedBefore,
                    Err(error) => verdict_on(tx, seat, error)?,
                }
            }
            Err(verdict) => verdict,
        };
        next = match verdict {
            Verdict::Played => tx.ledger().decision(seat).filter(|_| tx.table.follows_on(seat)).ok_or(Verdict::Unseen),
            Verdict::Late | Verdict::PlayedBefore => Err(Verdict::Late),
            _ => Err(Verdict::NotReached),
        };
        report.outcomes.push(LineOutcome { line: excerpt(text), verdict });
    }
    Ok(report.outcomes.get(first).map(|outcome| outcome.verdict.clone()))
}

fn actions(tx: &TableTx, seat: Seat, command: &Command) -> std::result::Result<Vec<SeatAction>, Refusal> {
    let (listener, text) = match &command.kind {
        CommandKind::Seat(request) => return seat_requests::actions(tx, seat, request),
        CommandKind::Say { text } => return Ok(vec![SeatAction::Say(text.clone())]),
        CommandKind::Whisper { listener: Some(listener), text } => (*listener, text.as_str()),
        CommandKind::Whisper { listener: None, text } => named_listener(tx, text)?,
        CommandKind::Order | CommandKind::Plan => return Err(refusal!("not-possible-now")),
    };
    // The writer is taken to mean whoever holds that seat now.
    Ok(vec![SeatAction::Whisper { listener, seen: tx.ledger().entries.len(), text: text.to_owned() }])
}

fn named_listener<'t>(tx: &TableTx, text: &'t str) -> std::result::Result<(Seat, &'t str), Refusal> {
    let names = tx.names();
    match tx.edition.phrasebook().split_name(text, &names).as_ref().map(|(seats, rest)| (&seats[..], *rest)) {
        Some(([listener], rest)) => Ok((*listener, rest)),
        Some(([one, ..], _)) => Err(refusal!("reply-unclear-name", name = first_name(&names[one.index()]))),
        _ => Err(refusal!("reply-whisper-usage")),
    }
}
