//! Tells titles and comments, which are skipped, from mistyped rows and settings, which
//! must be refused.

use super::SEPARATOR;
use crate::engine::Refusal;
use crate::games::chuzhak::{Card, Tile};
use crate::refusal;

const COUNTS_IN_WORDS: [&str; 12] =
    ["NONE", "ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN"];

fn is_symbol(c: char) -> bool {
    Tile::from_symbol(c).is_some()
}

fn is_gap(c: char) -> bool {
    c == ' ' || c == SEPARATOR
}

/// A `#` among nothing but squares may be meant as a wall, and `#REF!` is a spreadsheet's lost cell.
pub fn without_comment(folded: &str, line: usize) -> Result<&str, Refusal> {
    let Some(start) = [folded.find('#'), folded.find("//")].into_iter().flatten().min() else { return Ok(folded) };
    let only_squares = folded.chars().all(|c| is_symbol(c) || is_gap(c) || c.is_ascii_digit() || c == '#');
    let is_wall = only_squares && folded.matches(is_symbol).count() > 1;
    let is_error = |cell: &str| cell.starts_with('#') && !cell.contains(' ') && cell.contains(['!', '?', '/']);
    if is_wall || (folded.contains(SEPARATOR) && folded[start..].split(SEPARATOR).next().is_some_and(is_error)) {
        return Err(refusal!("chuzhak-file-hash-in-row", line = line));
    }
    Ok(&folded[..start])
}

/// Words, or a ruled line.
pub fn is_prose(content: &str) -> bool {
    let marks = || content.chars().filter(|c| !is_gap(*c));
    let is_word = |run: &str| run.chars().count() > 1 && !run.chars().all(is_symbol);
    let has_word = content.split(|c: char| !c.is_alphabetic()).any(is_word);
    let few_symbols = content.matches(is_symbol).count() * 3 <= marks().count() * 2;
    marks().all(|c| matches!(c, '=' | '*' | '~' | '-')) || (has_word && few_symbols && !holds_squares(content))
}

/// Whether there are squares beside the words. One or two may be the word "a".
fn holds_squares(content: &str) -> bool {
    let is_squares = |run: &&str| !run.is_empty() && run.chars().all(is_symbol);
    let runs = || content.split(is_gap).filter(is_squares);
    let has_a_cell = content.contains(SEPARATOR) && content.split(SEPARATOR).any(|cell| is_squares(&cell.trim()));
    has_a_cell || runs().filter(|run| *run != "A").map(str::len).sum::<usize>() > 1 || runs().count() > 2
}

pub fn resembles_a_setting(content: &str, words: &[&str]) -> bool {
    let is_count = |word: &str| word.trim().parse::<u8>().is_ok() || COUNTS_IN_WORDS.contains(&word.trim());
    let gives_a_count = content
        .trim_matches(is_gap)
        .rsplit_once([':', '=', SEPARATOR])
        .is_some_and(|(key, value)| !key.contains(|c: char| c.is_ascii_digit()) && is_count(value));
    let names_tokens = words.iter().any(|word| word.starts_with("VAC") || word.ends_with("AID") || *word == "TOKENS");
    let names_a_card = words.iter().any(|word| word.len() > 1 && word.starts_with('U') && Card::is_spelt(word));
    gives_a_count || (names_tokens && words.iter().any(|word| is_count(word))) || names_a_card
}

/// As `XX.VX` and `OOVOO` do: about as wide as the grid, with no gap between words, and with floor or first aid inside it,
/// or one letter that stands for floor.
pub fn resembles_a_row(title: &str, width: usize) -> bool {
    let runs: Vec<&str> = title.split(is_gap).filter(|run| !run.is_empty() && run.parse::<u8>().is_err()).collect();
    let [run] = runs[..] else { return false };
    let strangers: Vec<char> = run.chars().filter(|c| !is_symbol(*c)).collect();
    let has_own_floor = strangers.len() > 2 && strangers.iter().all(|c| c.is_alphabetic() && *c == strangers[0]);
    run.chars().count().abs_diff(width) <= 1 && (has_own_floor || run.trim_end_matches('.').contains(['.', '+']))
}
