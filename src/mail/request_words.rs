//! The lines of a mail that ask for something other than a move, in any of our languages.

use std::sync::LazyLock;

use crate::catalog::interpret::PLAIN_WORDS;
use crate::present::phrasebook::{Sense, Vocabulary};
use crate::service::{Enquiry, Motion, OwnerRequest, SeatRequest};

/// A line that is longer is prose.
const MAX_LINE_BYTES: usize = 4000;
const MOST_WORDS_BEFORE_VALUE: usize = 4;
const MOST_WORDS_IN_A_NAME: usize = 4;

static REQUESTS: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::of(|words| words.get("typed-requests")));

/// What a line is read against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// Only here do `start` and `cancel` mean the table. In a game they may belong to a move.
    Lobby,
    Game,
    /// The mail is about no seat.
    NoSeat,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Asked {
    Help,
    Status,
    Plan,
    Tables,
    Enquiry(Enquiry),
    Seat(SeatRequest),
    Owner(OwnerRequest),
}

/// Gives None unless the whole line is one request.
pub fn read(line: &str, setting: Setting) -> Option<Asked> {
    if line.len() > MAX_LINE_BYTES {
        return None;
    }
    let asked = whole_line(line, setting).or_else(|| with_value(line, setting))?;
    // To ask what the rules are is harmless, and to ask whether to pause is not to vote.
    let is_harmless = matches!(asked, Asked::Help | Asked::Tables | Asked::Enquiry(_));
    (is_harmless || !line.contains(['?', '？'])).then_some(asked)
}

/// The one keyword of a text that has nothing else but courtesies, and a number if it has one.
fn keyword(text: &str) -> Option<(String, Option<u32>)> {
    let mut keywords = Vec::new();
    let mut number = None;
    for word in PLAIN_WORDS.read_with(text, &[], &REQUESTS) {
        match word.sense {
            Sense::Request(request) if request == "days" => {}
            Sense::Number(digits) | Sense::Unknown(digits) if digits.parse::<u32>().is_ok() => {
                number = digits.parse().ok()
            }
            // A keyword that was typed with look-alike letters is in no list, and comes in Latin ones.
            Sense::Request(word) | Sense::Game(word) | Sense::Unknown(word) => keywords.push(word),
            Sense::Filler | Sense::Greeting | Sense::Apology | Sense::Link | Sense::And => {}
            _ => return None,
        }
    }
    keywords.dedup();
    let [keyword] = <[String; 1]>::try_from(keywords).ok()?;
    Some((keyword, number))
}

fn whole_line(line: &str, setting: Setting) -> Option<Asked> {
    let (keyword, number) = keyword(line)?;
    let vote = |motion| Asked::Seat(SeatRequest::Vote { motion, in_favour: true });
    Some(match (keyword.as_str(), number) {
        ("vacation", Some(0)) | ("end-vacation", None) => Asked::Owner(OwnerRequest::EndVacation),
        ("vacation", days) => {
            Asked::Owner(OwnerRequest::Vacation { days: days.map(|days| days.try_into().unwrap_or(u16::MAX)) })
        }
        (_, Some(_)) => return None,
        ("help", _) => Asked::Help,
        ("status", _) => Asked::Status,
        ("plan", _) => Asked::Plan,
        ("tables", _) => Asked::Tables,
        ("rules", _) => Asked::Enquiry(Enquiry::Rules),
        ("history", _) => Asked::Enquiry(Enquiry::History),
        ("export", _) => Asked::Enquiry(Enquiry::Export),
        ("review", _) => Asked::Enquiry(Enquiry::Review),
        ("notes", _) => Asked::Enquiry(Enquiry::Notes),
        ("standings", _) => Asked::Enquiry(Enquiry::Standings),
        ("pause", _) => vote(Motion::Pause),
        ("abandon", _) => vote(Motion::Abandon),
        ("resume", _) => Asked::Seat(SeatRequest::Resume),
        ("nudge", _) => Asked::Seat(SeatRequest::Nudge),
        ("back", _) => Asked::Seat(SeatRequest::TakeBack),
        ("mute", _) => Asked::Seat(SeatRequest::SetMuted(true)),
        ("unmute", _) => Asked::Seat(SeatRequest::SetMuted(false)),
        ("resign", _) => Asked::Owner(OwnerRequest::Resign),
        ("rematch", _) => Asked::Owner(OwnerRequest::Rematch),
        ("keep-seat", _) => Asked::Owner(OwnerRequest::KeepSeat),
        ("new-link", _) => Asked::Owner(OwnerRequest::ReplaceLink),
        ("unsubscribe", _) => Asked::Owner(OwnerRequest::SetSubscribed(false)),
        ("subscribe", _) => Asked::Owner(OwnerRequest::SetSubscribed(true)),
        ("bot", _) if setting == Setting::Lobby => Asked::Owner(OwnerRequest::AddBot),
        ("start", _) if setting == Setting::Lobby => Asked::Owner(OwnerRequest::Start),
        ("cancel", _) if setting == Setting::Lobby => Asked::Owner(OwnerRequest::Cancel),
        _ => return None,
    })
}

/// A keyword, and then a value that is taken as it was typed.
fn with_value(line: &str, setting: Setting) -> Option<Asked> {
    let gaps = line.match_indices([' ', ':', '：']).map(|(place, _)| place).take(MOST_WORDS_BEFORE_VALUE);
    // A courtesy belongs to the value, since it may be a name such as Will.
    let ends_in_keyword = |start: &str| {
        let last = PLAIN_WORDS.read_with(start, &[], &REQUESTS).pop();
        last.is_some_and(|word| matches!(word.sense, Sense::Game(_) | Sense::Unknown(_)))
    };
    let starts = gaps.filter(|place| ends_in_keyword(&line[..*place]));
    let (keyword, rest) = starts.filter_map(|place| Some((keyword(&line[..place])?.0, &line[place..]))).last()?;
    let value = rest.trim_start_matches([' ', ':', '：']).trim_end().to_owned();
    let short = value.trim_end_matches(['.', '!']).trim_matches(['"', '“', '”', '«', '»']).to_owned();
    let words = short.split_whitespace().count();
    let ignore = |ignored| Asked::Seat(SeatRequest::SetIgnored { player: short.clone(), ignored });
    Some(match keyword.as_str() {
        "invite" if value.contains('@') => Asked::Owner(OwnerRequest::Invite(value)),
        "notes" if words > 0 => Asked::Seat(SeatRequest::AddToNotes(value)),
        _ if !(1..=MOST_WORDS_IN_A_NAME).contains(&words) => return None,
        "name" => Asked::Owner(OwnerRequest::Name(short)),
        "zone" => Asked::Owner(OwnerRequest::Zone(short.replace(' ', "_"))),
        "language" if setting == Setting::NoSeat => Asked::Owner(OwnerRequest::Language(short)),
        "language" => Asked::Seat(SeatRequest::Language(short)),
        "mute" => ignore(true),
        "unmute" => ignore(false),
        _ => return None,
    })
}
