//! Decides what of a reply is done at once, and what is held until its player confirms it.

use super::verdict::{excerpt, refused, verdict_on};
use super::{Addressee, ParsedReply, carry_out};
use crate::catalog::interpret::{self, Doubtful, Question, Reading, Stakes, TextLine};
use crate::engine::{DecisionId, Refusal, Seat};
use crate::present::Words;
use crate::present::phrasebook::Sense;
use crate::refusal;
use crate::service::actions::SeatAction;
use crate::service::reply_token::Scope;
use crate::service::table::{TableTx, orders, senders, votes};
use crate::service::{
    Caller, Closest, Command, CommandKind, Error, Held, LineOutcome, MailId, MailReason, Motion, ReplyReport, Request,
    Result, SeatRequest, Verdict,
};

const MOST_COMMANDS: usize = 20;
const MOST_SKIPPED: usize = 4;
const MOST_MESSAGE_ID_CHARS: usize = 1000;
/// No address is longer (RFC 5321).
const MOST_SENDER_BYTES: usize = 254;

pub fn take(tx: &mut TableTx, seat: Seat, addressee: &Addressee, reply: &ParsedReply) -> Result<ReplyReport> {
    let scope = &addressee.scope;
    let mut report = ReplyReport {
        message_id: reply.message_id.chars().take(MOST_MESSAGE_ID_CHARS).collect(),
        wrote_in_quote: reply.wrote_in_quote,

        is_misaddressed: *scope == Scope::Digest,
        ..ReplyReport::default()
    };
    if report.is_misaddressed {
        return Ok(report);
    }
    report.wants_help = reply.wants_help;
    report.wants_status = reply.wants_status;
    report.enquiries = reply.enquiries.clone();

    let asked = Asked::by(tx, seat, scope)?;
    let held_sender = asked.held.as_ref().and_then(|(_, held)| held.sender.as_ref());
    // The answer that held a reply went to the player alone, so a reply to it from the same address is theirs.
    let is_own = held_sender.is_some_and(|held| Some(held) == reply.sender.as_ref())
        || senders::is_known(tx, seat, reply.sender.as_deref())?;
    let is_open = asked.decision.is_some() && asked.decision == tx.ledger().decision(seat);

    let mut judged = Judged::default();
    match asked.held.as_ref().and_then(|(answer, held)| Some((*answer, held, yes_or_no(tx, seat, reply)?))) {
        Some((answer, held, _)) if tx.occupant(seat).row.held_answer != Some(answer) => {
            report.outcomes.push(outcome_of(held, Verdict::Settled));
        }
        Some((_, held, false)) if !is_open && !held.request.moves.is_empty() => {
            report.outcomes.push(outcome_of(held, Verdict::Settled));
        }
        Some((answer, held, true)) => {
            if is_own {
                SeatAction::TrustSender(answer).perform_in(tx, seat, &Caller::ANONYMOUS)?;
            }
            tx.seat_row(seat).held_answer = None;
            judged.clear = held.request.clone();
            judged.clear.commands.extend(reply.commands.iter().take(MOST_COMMANDS).cloned());
            spell_out_plan(tx, seat, is_open, &mut judged, &mut report)?;
        }
        Some((_, held, false)) => {
            tx.seat_row(seat).held_answer = None;
            report.outcomes.push(outcome_of(held, Verdict::Dropped));
        }
        None if addressee.asks_about_rematch()
            && reply.consent(Stakes::Low) == Some(false)
            && !reply.concerns_seat() =>
        {
            report.outcomes.push(LineOutcome { line: "no".to_owned(), verdict: Verdict::Done });
        }
        None if let Some(motion) = asked.motion => {
            judged = beside_vote(tx, seat, reply, &mut report);
            vote(tx, seat, motion, reply, &mut judged, &mut report);
            spell_out_plan(tx, seat, false, &mut judged, &mut report)?;
        }
        None => {
            report.skipped = skipped(tx, reply);
            judged = judge(tx, seat, is_open, reply, &mut report);
            spell_out_plan(tx, seat, is_open, &mut judged, &mut report)?;
        }
    }

    let Judged { mut clear, mut doubtful } = judged;
    let mut sender = None;
    if !is_own {
        sender = reply.sender.clone().filter(|sender| sender.len() <= MOST_SENDER_BYTES);
        if !is_open {
            report.outcomes.extend(clear.moves.drain(..).take(1).map(late));
        }
        hold_for_sender(tx, seat, std::mem::take(&mut clear), &mut doubtful, &mut report);
    }
    carry_out::request(tx, seat, asked.decision.as_ref(), &clear, &mut report)?;
    report.held = (doubtful != Request::default()).then(|| Box::new(Held { request: doubtful, sender }));
    let present = tx.ledger().decision(seat);
    report.open_decision = present.filter(|present| asked.decision.as_ref() == Some(present) || report.held.is_some());
    Ok(report)
}

/// What the mail that is being answered asked for.
#[derive(Default)]
struct Asked {
    decision: Option<DecisionId>,
    /// It is set where that mail was an answer which asked for a yes.
    held: Option<(MailId, Held)>,
    /// It is set where that mail asked for a vote.
    motion: Option<Motion>,
}

impl Asked {
    fn by(tx: &mut TableTx, seat: Seat, scope: &Scope) -> Result<Asked> {
        Ok(match scope {
            Scope::Decision(decision) => Asked { decision: Some(decision.clone()), ..Asked::default() },
            Scope::Mail(mail) => match senders::reason_for(tx, seat, *mail)? {
                Some(MailReason::Answer(report)) => {
                    Asked { decision: report.open_decision, held: report.held.map(|held| (*mail, *held)), motion: None }
                }
                Some(MailReason::Motion { motion }) => Asked { motion: Some(motion), ..Asked::default() },
                _ => Asked::default(),
            },
            Scope::Seat | Scope::Digest => Asked::default(),
        })
    }
}

#[derive(Default)]
struct Judged {
    clear: Request,
    /// It is what a yes would do.
    doubtful: Request,
}

fn outcome_of(held: &Held, verdict: Verdict) -> LineOutcome {
    LineOutcome { line: excerpt(&held.request.typed()), verdict }
}

/// Puts the suggested order in the place of `plan`, so that the answer names its cards. Only the mail for the open
/// question has shown that order, so in a reply to any other it waits for a yes.
fn spell_out_plan(
    tx: &mut TableTx,
    seat: Seat,
    is_open: bool,
    judged: &mut Judged,
    report: &mut ReplyReport,
) -> Result<()> {
    let is_plan = |command: &mut Command| command.kind == CommandKind::Plan;
    let is_doubtful = judged.doubtful.commands.extract_if(.., is_plan).count() > 0;
    let is_clear = judged.clear.commands.extract_if(.., is_plan).count() > 0;
    if !is_clear && !is_doubtful {
        return Ok(());
    }
    let order = match orders::suggested_plan(tx, seat) {
        Ok(typed) => Command { typed, kind: CommandKind::Order },
        Err(error) => {
            report.outcomes.push(LineOutcome { line: "plan".to_owned(), verdict: verdict_on(tx, seat, error)? });
            return Ok(());
        }
    };
    let was_shown = is_open && (tx.ledger().awaits(seat) || tx.opportunity(seat, tx.now).is_some());
    if is_doubtful {
        judged.doubtful.commands.insert(0, order);
    } else if was_shown || !judged.clear.moves.is_empty() {
        judged.clear.commands.insert(0, order);
    } else {
        report.outcomes.push(refused(tx, seat, "plan", &refusal!("reply-plan-not-shown")));
        judged.doubtful.commands.insert(0, order);
    }
    Ok(())
}

/// What else a reply to a vote asks for. That mail showed no decision, so a move waits for a yes of its own.
fn beside_vote(tx: &TableTx, seat: Seat, reply: &ParsedReply, report: &mut ReplyReport) -> Judged {
    if !reply.may_have_move {
        let commands = ParsedReply { commands: reply.commands.clone(), ..ParsedReply::default() };
        return judge(tx, seat, false, &commands, report);
    }
    let may_move = tx.ledger().decision(seat).is_some();
    let mut judged = judge(tx, seat, may_move, reply, report);
    if let Some(first) = judged.clear.moves.first().filter(|_| may_move) {
        report.outcomes.push(refused(tx, seat, first, &refusal!("reply-move-beside-vote")));
        judged.doubtful.moves = std::mem::take(&mut judged.clear.moves);
        judged.doubtful.commands.extend(judged.clear.commands.extract_if(.., |command| command.is_order()));
    }
    judged
}

/// A reply that is neither a yes nor a no, and asks for nothing else, is asked again.
fn vote(tx: &TableTx, seat: Seat, motion: Motion, reply: &ParsedReply, judged: &mut Judged, report: &mut ReplyReport) {
    let words = Words::new(tx.occupant(seat).mail_language());
    let command = |in_favour: bool| Command {
        typed: words.get(if in_favour { "reply-vote-for" } else { "reply-vote-against" }),
        kind: CommandKind::Seat(SeatRequest::Vote { motion, in_favour }),
    };
    let is_open = votes::ballot_on(tx, seat, motion, tx.now).is_some_and(|ballot| ballot.is_proposed());
    match reply.consent(if motion == Motion::Pause { Stakes::Low } else { Stakes::High }) {
        None if reply.may_have_move && is_open => {
            report.outcomes.push(refused(tx, seat, &command(true).typed, &refusal!("reply-vote-by-itself")));
        }
        None if reply.concerns_seat() => {}
        _ if !is_open => report.outcomes.push(refused(tx, seat, &command(true).typed, &refusal!("reply-vote-is-over"))),
        Some(in_favour) => judged.clear.commands.push(command(in_favour)),
        None => {
            report.outcomes.push(refused(tx, seat, &command(true).typed, &refusal!("reply-neither-yes-nor-no")));
            judged.doubtful.commands.push(command(true));
        }
    }
}

fn yes_or_no(tx: &TableTx, seat: Seat, reply: &ParsedReply) -> Option<bool> {
    interpret::yes_or_no(&reply.with_signature(), &Question::new(tx.edition, &*tx.table, seat, &tx.names()))
}

/// Orders go with the reply's move, since one might otherwise make that move in its own way.
fn judge(tx: &TableTx, seat: Seat, is_open: bool, reply: &ParsedReply, report: &mut ReplyReport) -> Judged {
    let commands = reply.commands.iter().take(MOST_COMMANDS).cloned();
    let (orders, talk): (Vec<Command>, Vec<Command>) = commands.partition(Command::is_order);
    let mut judged = Judged::default();
    match read(tx, seat, reply) {
        Reading::NoMove { reservation: Some(cause) } if !orders.is_empty() => {
            judged.doubtful.commands = orders;
            report.outcomes.push(refused(tx, seat, &judged.doubtful.typed(), &cause));
        }
        Reading::NoMove { .. } => judged.clear.commands = orders,
        Reading::Moves(moves) => judged.clear = Request { moves, commands: orders },
        // Its decision is over, so it can only be told apart as late or as a repeat.
        Reading::Doubtful(doubt) if !is_open => judged.clear = Request { moves: vec![doubt.typed], commands: orders },
        Reading::Doubtful(doubt) => {
            report.outcomes.push(refused(tx, seat, &doubt.typed, &doubt.cause));
            if let Some(first) = doubt.candidates.first() {
                judged.doubtful =
                    Request { moves: [vec![first.clone()], doubt.later_steps].concat(), commands: orders };
            } else {
                report.outcomes.extend(orders.iter().map(carry_out::not_reached));
            }
            report.closest = closest(tx, seat, doubt.candidates);
        }
    }
    // A slip in an order must cost neither the move nor the order, so the move waits for a word on it.
    if let Some((order, cause)) = faulty_order(tx, seat, &judged.clear).filter(|_| is_open) {
        report.outcomes.push(refused(tx, seat, &order, &cause));
        judged.doubtful.moves = std::mem::take(&mut judged.clear).moves;
        report.closest = closest(tx, seat, judged.doubtful.moves[..1].to_vec());
    }
    for command in talk {
        // The page too has this confirmed.
        let abandons =
            command.kind == CommandKind::Seat(SeatRequest::Vote { motion: Motion::Abandon, in_favour: true });
        if abandons && votes::ballot_on(tx, seat, Motion::Abandon, tx.now).is_some() {
            report.outcomes.push(refused(tx, seat, &command.typed, &refusal!("reply-cannot-be-undone")));
            judged.doubtful.commands.push(command);
        } else {
            judged.clear.commands.push(command);
        }
    }
    judged
}

/// A move in the signature or the subject is never played, and is offered if the body has none.
fn read(tx: &TableTx, seat: Seat, reply: &ParsedReply) -> Reading {
    let names = tx.names();
    let question = Question::new(tx.edition, &*tx.table, seat, &names);
    let reading = interpret::interpret(&reply.text, &question);
    let misplaced = |text: &[TextLine], cause: Refusal| {
        let Reading::Moves(mut moves) = interpret::interpret(text, &question) else { return None };
        let later_steps = moves.split_off(1);
        Some(Reading::Doubtful(Doubtful { typed: moves.concat(), cause, candidates: moves, later_steps }))
    };
    let asks_for_more = reply.wants_help || reply.wants_status || !reply.enquiries.is_empty();
    if !matches!(reading, Reading::NoMove { .. }) {
        // A postscript may take the move back.
        return interpret::interpret(&reply.with_signature(), &question);
    }
    if asks_for_more {
        return reading;
    }
    misplaced(&reply.signature, refusal!("reply-in-signature"))
        .or_else(|| misplaced(&reply.subject, refusal!("reply-in-subject")))
        .unwrap_or(reading)
}

/// The first order that would be refused, of a request that has a move.
fn faulty_order(tx: &TableTx, seat: Seat, request: &Request) -> Option<(String, Refusal)> {
    let first_move = request.moves.first()?;
    let mut typed =
        request.commands.iter().filter(|command| command.kind == CommandKind::Order).map(|order| &order.typed);
    typed.find_map(|order| match orders::amended(tx, seat, order, Some(first_move)) {
        Err(Error::Refused(cause)) => Some((order.clone(), cause)),
        _ => None,
    })
}

fn hold_for_sender(tx: &TableTx, seat: Seat, clear: Request, doubtful: &mut Request, report: &mut ReplyReport) {
    if clear == Request::default() {
        return;
    }
    report.outcomes.push(refused(tx, seat, &clear.typed(), &refusal!("reply-other-sender")));
    if let Some(first) = clear.moves.first() {
        report.closest = closest(tx, seat, vec![first.clone()]);
    }
    doubtful.moves.extend(clear.moves);
    doubtful.commands.extend(clear.commands);
}

fn closest(tx: &TableTx, seat: Seat, moves: Vec<String>) -> Option<Closest> {
    Some(Closest { decision: tx.ledger().decision(seat)?, moves }).filter(|closest| !closest.moves.is_empty())
}

fn late(text: String) -> LineOutcome {
    LineOutcome { line: excerpt(&text), verdict: Verdict::Late }
}

/// The first few lines that asked for nothing, so that their writer knows that nobody else has read them.
fn skipped(tx: &TableTx, reply: &ParsedReply) -> Vec<String> {
    let phrasebook = tx.edition.phrasebook();
    let is_chat = |line: &&TextLine| {
        let words = phrasebook.read(&line.text, &[]);
        let names_move = words.iter().any(|word| matches!(word.sense, Sense::Code(_)) || phrasebook.is_verb(word));
        !names_move && words.iter().any(|word| matches!(word.sense, Sense::Unknown(_) | Sense::Topic))
    };
    let beyond_limit = reply.commands.iter().skip(MOST_COMMANDS).map(|command| &command.typed);
    let chat = reply.text.iter().filter(is_chat).map(|line| &line.text);
    beyond_limit.chain(chat).take(MOST_SKIPPED).map(|line| excerpt(line)).collect()
}
