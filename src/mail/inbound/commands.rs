//! Picks the lines of a reply that ask for something. Whether they make sense is the game's to say.

use super::FreshLine;
use crate::engine::{Line, QUOTES};

const COMMON_VERBS: [&str; 5] = ["help", "status", "say", "whisper", "order"];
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    /// One of the verbs, as it is spelled in the list.
    pub verb: String,
    /// The whole line as it was typed, with its verb.
    pub text: String,
}

impl Command {
    /// What was typed after the verb.
    pub fn rest(&self) -> &str {
        let rest = split_first_word(&self.text).1;
        rest.strip_prefix(AFTER_VERB).unwrap_or(rest).trim_start()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Commands {
    pub commands: Vec<Command>,
    /// Every other line: greetings, prose, a mistyped verb.
    pub skipped: Vec<String>,
}

/// The lines that start with one of `game_verbs`, or with `help`, `status`, `say`, `whisper` or `order`.
pub fn commands(lines: &[FreshLine], game_verbs: &[&str]) -> Commands {
    let mut picked = Commands::default();
    let (mut rest, mut signed_off) = (lines, false);
    while let Some(line) = rest.first() {
        let word = Line::words_of(split_first_word(&line.text).0);
        let verb = game_verbs.iter().chain(&COMMON_VERBS).find(|verb| word == [**verb]);
        let mut taken = 1;
        match verb.filter(|_| !line.overflow && !signed_off) {
            Some(verb) => {
                taken = lines_of_command(rest);
                let text = rest[..taken].iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ");
                picked.commands.push(Command { verb: (*verb).to_owned(), text });
            }
            None => {
                signed_off |= !picked.commands.is_empty() && is_sign_off(&line.text);
                picked.skipped.push(line.text.clone());
            }
        }
        rest = &rest[taken..];
    }
    picked
}

fn split_first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c| AFTER_VERB.contains(&c) || QUOTES.contains(&c)).unwrap_or(text.len()))
}

/// One, unless a note is opened and a following line closes it. Nothing else is joined: the next
/// line may be a sealed card, which must not become part of something that others read.
fn lines_of_command(lines: &[FreshLine]) -> usize {
    let is_unbalanced = |line: &FreshLine| line.text.matches(QUOTES).count() % 2 == 1;
    let ends_with_quote = |line: &FreshLine| line.text.trim_end_matches(['.', '!']).ends_with(QUOTES);
    let closing = lines.iter().enumerate().take(MAX_NOTE_LINES).skip(1).find(|(_, line)| is_unbalanced(line));
    match closing {
        Some((index, line)) if is_unbalanced(&lines[0]) && ends_with_quote(line) => index + 1,
        _ => 1,
    }
}

fn is_sign_off(text: &str) -> bool {
    let text = text.to_lowercase();
    SIGN_OFFS.contains(&text.split([',', '.', '!']).next().unwrap_or_default()) || text.starts_with("sent from ")
}
