//! Turns the lines of a reply into what it asks for.

use super::inbound::{self, CommandLine, CommandWord, Reply, UNSUBSCRIBE_SUBJECT};
use super::request_words::{self, Asked, Setting};
use crate::catalog::interpret::TextLine;
use crate::engine::Line;
use crate::present::Phrasebook;
use crate::present::phrasebook::Sense;
use crate::service::replies::ParsedReply;
use crate::service::{Command, CommandKind, OwnerRequest, SeatRequest};

pub fn parse(reply: &Reply, phrasebook: &Phrasebook, setting: Setting) -> ParsedReply {
    let sorted = inbound::sort_lines(&reply.lines, phrasebook);
    let subject = reply.subject.rsplit(':').next().unwrap_or_default().trim();
    let mut parsed = ParsedReply {
        message_id: reply.message_id.clone(),
        sender: reply.from.clone(),
        sender_name: reply.from_name.clone(),
        signature: TextLine::all(&reply.signature.join("\n")),
        subject: TextLine::all(subject),
        wrote_in_quote: reply.wrote_in_quote,
        ..ParsedReply::default()
    };
    for line in sorted.commands {
        take_command(line, &mut parsed);
    }
    let names_move = |line: &TextLine| {
        let words = phrasebook.read(&line.text, &[]);
        let has_move = words.iter().any(|word| matches!(word.sense, Sense::Code(_)) || phrasebook.is_verb(word));
        has_move && request_words::read(&line.text, setting).is_none()
    };
    parsed.may_have_move = sorted.text.iter().any(names_move);
    for mut line in sorted.text {
        // A plan may follow its move on the same line.
        if let Some((before, plan)) = split_plan(&line.text, phrasebook).filter(|_| !line.may_be_talk) {
            parsed.commands.push(Command { typed: plan.to_owned(), kind: CommandKind::Plan });
            line.text = before.to_owned();
        }
        if line.may_be_talk || !take_request(&line.text, setting, &mut parsed) {
            parsed.text.push(line);
        }
    }
    if reply.lines.is_empty() || reply.subject == UNSUBSCRIBE_SUBJECT {
        take_request(subject, setting, &mut parsed);
        parsed.requests.dedup();
    }
    parsed
}

fn take_command(line: CommandLine, parsed: &mut ParsedReply) {
    parsed.wants_help |= line.word == CommandWord::Help;
    parsed.wants_status |= line.word == CommandWord::Status;
    let kind = match line.word {
        CommandWord::Help | CommandWord::Status => return,
        CommandWord::Order => CommandKind::Order,
        CommandWord::Say => CommandKind::Say { text: line.rest().to_owned() },
        CommandWord::Whisper => whisper(line.rest()),
    };
    parsed.commands.push(Command { typed: line.text, kind });
}

/// Whether the line is a request, and cannot bear on a move besides.
pub fn take_request(line: &str, setting: Setting, parsed: &mut ParsedReply) -> bool {
    let Some(asked) = request_words::read(line, setting) else { return false };
    // Under a move, "back" and "notes: I meant N3" may be taking it back.
    let may_bear_on_move = parsed.may_have_move
        && matches!(
            asked,
            Asked::Seat(SeatRequest::TakeBack | SeatRequest::AddToNotes(_)) | Asked::Owner(OwnerRequest::Name(_))
        );
    let command = |kind| Command { typed: line.to_owned(), kind };
    match asked {
        Asked::Seat(SeatRequest::TakeBack) if may_bear_on_move => {}
        Asked::Help => parsed.wants_help = true,
        Asked::Status => parsed.wants_status = true,
        Asked::Tables => parsed.wants_tables = true,
        Asked::Plan => parsed.commands.push(command(CommandKind::Plan)),
        Asked::Enquiry(enquiry) if parsed.enquiries.contains(&enquiry) => {}
        Asked::Enquiry(enquiry) => parsed.enquiries.push(enquiry),
        Asked::Seat(request) => parsed.commands.push(command(CommandKind::Seat(request))),
        Asked::Owner(request) => parsed.requests.push(request),
    }
    !may_bear_on_move
}

/// `discard N1, plan` or `discard N1 and plan`.
fn split_plan<'l>(line: &'l str, phrasebook: &Phrasebook) -> Option<(&'l str, &'l str)> {
    let senses = |text: &str| phrasebook.read(text, &[]).into_iter().map(|word| word.sense).collect::<Vec<_>>();
    let (before, last) = line.trim_end_matches(['.', '!']).rsplit_once(' ')?;
    let joined = before.rsplit_once(' ').filter(|(_, joint)| senses(joint) == [Sense::And]).map(|(before, _)| before);
    let before = joined.or(before.strip_suffix([',', ';', '.', '/']))?;
    (senses(last) == [Sense::Request("plan".to_owned())]).then_some((before, last))
}

/// `2 hello`, `to 2: hello`, `to seat 2, hello` or `to Eve hello`.
fn whisper(mut rest: &str) -> CommandKind {
    while let Some((word, after)) = rest.split_once([' ', ':', '：', ',']) {
        let word = Line::words_of(word).concat();
        match word.parse() {
            Ok(listener) => return CommandKind::Whisper { listener: Some(listener), text: after.to_owned() },
            Err(_) if word == "to" || word == "seat" => rest = after,
            Err(_) => break,
        }
    }
    CommandKind::Whisper { listener: None, text: rest.to_owned() }
}
