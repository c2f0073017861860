//! Sorts the lines of a reply into commands, which begin with a word of their own, and the rest, which may hold a move.

use super::OwnLine;
use crate::catalog::interpret::TextLine;
use crate::engine::{Line, QUOTES};
use crate::present::Phrasebook;
use crate::present::phrasebook::Sense;

const MAX_MOVE_WORDS: usize = 4;
const AFTER_VERB: [char; 6] = [' ', ',', ':', '：', '?', '？'];
/// A note of the greatest length, wrapped at the narrowest column.
const MAX_NOTE_LINES: usize = 5;
/// Below one of these stands a signature, whose lines may start with anything.
const SIGN_OFFS: [&str; 14] = [
    "best",
    "best regards",
    "best wishes",
    "cheers",
    "kind regards",
    "regards",
    "sincerely",
    "thank you",
    "thanks",
    "yours",
    "с уважением",
    "спасибо",
    "감사합니다",
    "고맙습니다",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandWord {
    Help,
    Status,
    Say,
    Whisper,
    Order,
}

impl CommandWord {
    fn of(line: &OwnLine) -> Option<CommandWord> {
        Some(match Line::words_of(split_first_word(&line.text).0).concat().as_str() {
            "help" => CommandWord::Help,
            "status" => CommandWord::Status,
            "say" => CommandWord::Say,
            "whisper" => CommandWord::Whisper,
            "order" => CommandWord::Order,
            _ => return None,
        })
    }

    fn is_talk(self) -> bool {
        matches!(self, CommandWord::Say | CommandWord::Whisper)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    pub word: CommandWord,
    /// The whole line as it was typed, with its first word.
    pub text: String,
}

impl CommandLine {
    /// What was typed after the first word.
    pub fn rest(&self) -> &str {
        let rest = split_first_word(&self.text).1;
        rest.strip_prefix(AFTER_VERB).unwrap_or(rest).trim_start()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SortedLines {
    pub commands: Vec<CommandLine>,
    pub text: Vec<TextLine>,
}

pub fn sort_lines(lines: &[OwnLine], phrasebook: &Phrasebook) -> SortedLines {
    let mut sorted = SortedLines::default();
    let mut rest = lines;
    let mut talking: Option<CommandWord> = None;
    let mut has_asked = false;
    let mut has_signed_off = false;
    let mut follows_command = false;
    while let Some(line) = rest.first() {
        talking = talking.filter(|_| line.adjoins);
        // What may be more of a remark is never played, and more of a whisper is never said aloud.
        let may_be_talk = talking.is_some() && line.after_full_line;
        let is_under_whisper = talking == Some(CommandWord::Whisper);
        let word = CommandWord::of(line).filter(|word| {
            !(line.overflow || has_signed_off || may_be_talk || is_under_whisper && *word == CommandWord::Say)
        });

        let taken = match word {
            Some(word) if word.is_talk() => wrapped(rest, |next| may_be_move(next, phrasebook)),
            Some(CommandWord::Order) => wrapped(rest, |next| is_whole_move(next, phrasebook)),
            Some(_) => 1,
            None => with_note(rest, phrasebook),
        };
        let text = rest[..taken].iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ");
        rest = &rest[taken..];

        if let Some(word) = word {
            talking = Some(word).filter(|word| word.is_talk());
            sorted.commands.push(CommandLine { word, text: text.clone() });
        } else {
            has_signed_off |= has_asked && is_sign_off(&text);
        }
        // "Help, I meant N3" asks for help, and also bears on the move.
        let says_more = matches!(word, Some(CommandWord::Help | CommandWord::Status)) && may_be_move(line, phrasebook);
        if word.is_none() || says_more {
            let may_be_talk = may_be_talk || is_under_whisper && !begins_with_verb(line, phrasebook);
            sorted.text.push(TextLine {
                text,
                adjoins: line.adjoins && !follows_command,
                may_be_talk,
                in_signature: false,
            });
        }
        has_asked |= word.is_some() || is_like_a_move(line, phrasebook);
        follows_command = word.is_some();
    }
    sorted
}

fn split_first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c| AFTER_VERB.contains(&c) || QUOTES.contains(&c)).unwrap_or(text.len()))
}

fn begins_with_verb(line: &OwnLine, phrasebook: &Phrasebook) -> bool {
    phrasebook.verbs.contains(&Line::words_of(split_first_word(&line.text).0).concat().as_str())
}

fn is_whole_move(line: &OwnLine, phrasebook: &Phrasebook) -> bool {
    let words = phrasebook.read(&line.text, &[]);
    words.iter().any(|word| phrasebook.is_verb(word)) && words.iter().any(|word| matches!(word.sense, Sense::Code(_)))
}

/// Whether it says little else than a move, legal or not.
fn is_like_a_move(line: &OwnLine, phrasebook: &Phrasebook) -> bool {
    let words = phrasebook.read(&line.text, &[]);
    let count = |fits: fn(&Sense) -> bool| words.iter().filter(|word| fits(&word.sense)).count();
    let others = count(|sense| matches!(sense, Sense::Unknown(_) | Sense::Topic | Sense::Doubt(_)));
    let of_move = count(|sense| matches!(sense, Sense::Game(_) | Sense::Code(_)));
    of_move > 0 && others <= if is_whole_move(line, phrasebook) { 2 } else { 0 }
}

/// It may be a move with its verb mistyped, and a sealed card must not become part of something that others read.
fn may_be_move(line: &OwnLine, phrasebook: &Phrasebook) -> bool {
    let words = phrasebook.read(&line.text, &[]);
    let has_code = words.iter().any(|word| matches!(word.sense, Sense::Code(_) | Sense::Number(_)));
    has_code && words.len() <= MAX_MOVE_WORDS || begins_with_verb(line, phrasebook) || is_like_a_move(line, phrasebook)
}

/// Counts the first line, and those that a client wrapped it onto.
fn wrapped(lines: &[OwnLine], stands_alone: impl Fn(&OwnLine) -> bool) -> usize {
    let goes_on = |line: &&OwnLine| line.after_full_line && CommandWord::of(line).is_none() && !stands_alone(line);
    1 + lines[1..].iter().take_while(goes_on).count()
}

/// One, unless a move opens a note and a following line closes it, with nothing between that may be meant by itself.
fn with_note(lines: &[OwnLine], phrasebook: &Phrasebook) -> usize {
    let is_unbalanced = |line: &OwnLine| line.text.matches(QUOTES).count() % 2 == 1;
    if !is_unbalanced(&lines[0]) || !begins_with_verb(&lines[0], phrasebook) {
        return 1;
    }
    let names_card = |line: &OwnLine| {
        may_be_move(line, phrasebook) && (is_like_a_move(line, phrasebook) || !begins_with_verb(line, phrasebook))
    };
    let may_be_note = |line: &OwnLine| CommandWord::of(line).is_none() && (is_unbalanced(line) || !names_card(line));
    let mut following = lines.iter().enumerate().take(MAX_NOTE_LINES).skip(1).take_while(|(_, line)| may_be_note(line));
    match following.find(|(_, line)| is_unbalanced(line)) {
        Some((index, line)) if line.text.trim_end_matches(['.', '!']).ends_with(QUOTES) => index + 1,
        _ => 1,
    }
}

/// "Thanks, Ada" is one, and "Thanks, Bo, for waiting" is not.
fn is_sign_off(text: &str) -> bool {
    let text = text.to_lowercase();
    let (phrase, name) = text.split_once([',', '.', '!']).unwrap_or((&text, ""));
    SIGN_OFFS.contains(&phrase) && name.split_whitespace().count() <= 2 || text.starts_with("sent from ")
}
