//! Typed text as words that can be looked up.

use unicode_normalization::UnicodeNormalization;

use crate::engine::{Line, text};

/// Each is a word by itself, so that no card can hide behind one.
const SIGNS: [char; 7] = ['/', '>', '<', '=', '+', '&', '|'];

/// A Russian keyboard has no twin for these letters of a square, so people type the one that sounds the same.
const SOUND_ALIKE: [(char, char); 7] =
    [('б', 'b'), ('ц', 'c'), ('д', 'd'), ('ф', 'f'), ('г', 'g'), ('и', 'i'), ('л', 'l')];

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",:，：、".contains(c)
}

/// The words in lower case. Look-alike letters stay, because `в` and `с` are Russian words and also begin cards.
pub(super) fn split(typed: &str) -> Vec<String> {
    let mut folded = String::new();
    for c in text::one_line(typed).nfkc().flat_map(char::to_lowercase).filter(|c| !text::is_joiner(*c)) {
        match c {
            '’' | 'ʼ' => folded.push('\''),
            'ё' => folded.push('е'),
            _ if SIGNS.contains(&c) => folded.extend([' ', c, ' ']),
            _ if c.is_ascii_alphanumeric() && folded.ends_with(is_hangul) => folded.extend([' ', c]),
            _ => folded.push(c),
        }
    }
    let words = folded.split(is_separator).map(|word| {
        let word = word.trim_start_matches(['*', '_', '`', '‘', '#', '@']);
        // An apostrophe before a single letter begins an ending, and is no quotation mark.
        let word = word.strip_prefix('\'').filter(|quoted| quoted.len() > 1).unwrap_or(word);
        word.trim_end_matches(['.', '。', '!', '?', ';', ')', '*', '_', '~', '^', '`', '\''])
    });
    words.filter(|word| !matches!(*word, "" | "-" | "–" | "—")).map(str::to_owned).collect()
}

fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// The word as a game reads it, if that is in Latin letters.
pub(super) fn latin(word: &str) -> Option<String> {
    let by_sound = |c: char| SOUND_ALIKE.iter().find(|(cyrillic, _)| *cyrillic == c).map_or(c, |(_, latin)| *latin);
    let spelt: String = word.chars().map(by_sound).collect();
    let word = if is_code(&spelt) && !spelt.ends_with('x') { &spelt } else { word };
    Some(Line::words_of(word).concat()).filter(|word| word.is_ascii() && !word.is_empty())
}

pub(super) fn is_number(word: &str) -> bool {
    (1..=2).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A letter, and then a number or an X.
pub(super) fn is_code(word: &str) -> bool {
    let rank = word.strip_prefix(|c: char| c.is_ascii_alphabetic());
    rank.is_some_and(|rank| is_number(rank) || rank == "x" && !matches!(word, "xx" | "ex"))
}

/// The code that a word begins with, as in `n3이었어요` or `n3-n1`, and the rest of the word.
pub(super) fn split_code(word: &str) -> Option<(&str, &str)> {
    let (code, rest) = word.split_at(word.find(|c: char| !c.is_ascii_alphanumeric())?);
    is_code(code).then(|| (code, rest.strip_prefix('-').unwrap_or(rest)))
}
