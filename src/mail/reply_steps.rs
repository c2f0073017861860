//! Turns the lines of a reply into what it asks for.

use super::inbound::{self, CommandLine, CommandWord, Reply};
use crate::catalog::interpret::TextLine;
use crate::engine::Line;
use crate::present::Phrasebook;
use crate::present::phrasebook::Sense;
use crate::service::replies::ParsedReply;
use crate::service::{AccountRequest, Command, CommandKind};

pub fn parse(reply: Reply, phrasebook: &Phrasebook) -> ParsedReply {
    let sorted = inbound::sort_lines(&reply.lines, phrasebook);
    let subject = reply.subject.rsplit(':').next().unwrap_or_default().trim();
    let mut parsed = ParsedReply {
        message_id: reply.message_id,
        sender: reply.from,
        signature: TextLine::all(&reply.signature.join("\n")),
        subject: TextLine::all(subject),
        wrote_in_quote: reply.wrote_in_quote,
        ..ParsedReply::default()
    };
    for line in sorted.commands {
        take_command(line, &mut parsed);
    }
    for mut line in sorted.text {
        // A plan may follow its move on the same line.
        if let Some((before, plan)) = split_plan(&line.text, phrasebook).filter(|_| !line.may_be_talk) {
            parsed.commands.push(Command { typed: plan.to_owned(), kind: CommandKind::Plan });
            line.text = before.to_owned();
        }
        if line.may_be_talk || !take_request(&line.text, phrasebook, &mut parsed) {
            parsed.text.push(line);
        }
    }
    if reply.lines.is_empty() {
        take_request(subject, phrasebook, &mut parsed);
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

/// Whether the whole line asks for something other than a move, in any language.
fn take_request(line: &str, phrasebook: &Phrasebook, parsed: &mut ParsedReply) -> bool {
    let mut asked = Vec::new();
    let mut days = None;
    for word in phrasebook.read(line, &[]) {
        match word.sense {
            Sense::Request(request) if request == "days" => {}
            Sense::Request(request) => asked.push(request),
            Sense::Number(number) | Sense::Unknown(number) if number.parse::<u32>().is_ok() => days = Some(number),
            Sense::Filler | Sense::Greeting | Sense::Apology | Sense::Link | Sense::And => {}
            _ => return false,
        }
    }
    match (asked.concat().as_str(), days) {
        _ if line.contains(['?', '？']) => return false,
        ("help", None) => parsed.wants_help = true,
        ("status", None) => parsed.wants_status = true,
        ("plan", None) => parsed.commands.push(Command { typed: line.to_owned(), kind: CommandKind::Plan }),
        ("unsubscribe", None) => parsed.account_request = Some(AccountRequest::Unsubscribe),
        ("vacation", days) => {
            parsed.account_request = Some(AccountRequest::Vacation { days: days.and_then(|days| days.parse().ok()) });
        }
        _ => return false,
    }
    true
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
