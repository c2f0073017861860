//! Cuts a line at its punctuation, smiles and sentence endings.

use crate::engine::QUOTES;
use crate::present::Phrasebook;

const BULLETS: [char; 9] = ['-', '*', '•', '·', '–', '—', '◦', '▪', '→'];
/// These ask, muse or deny without a word.
const DOUBTFUL_MARKS: &str = "?？‽⁉⁇⁈❓❔…🤔🤷❌🚫⛔👎🙅";
/// Smiles that are made of letters.
const SMILES: [&str; 9] = [":D", ":-D", ";D", ":P", ":-P", ":p", ";P", "xD", "<3"];

/// What follows a piece of text, from the tightest tie to the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Joint {
    Colon,
    Comma,
    /// The line ends, with no mark.
    Line,
    Stop,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub text: String,
    pub joint: Joint,
    /// It ends in a question mark or an ellipsis.
    pub is_doubtful: bool,
}

/// There is always at least one.
pub fn pieces(line: &str, phrasebook: &Phrasebook) -> Vec<Piece> {
    let words = without_bullet(line).split(' ').map(|word| match word {
        "-" | "--" | "–" | "—" => ",",
        _ if SMILES.contains(&word) => ".",
        _ => word,
    });
    let line = words.collect::<Vec<_>>().join(" ").replace("..", "…");

    let mut pieces: Vec<Piece> = Vec::new();
    let mut text = String::new();
    for c in line.chars() {
        let ends_sentence = c == ' ' && phrasebook.ends_sentence(&text);
        let Some(joint) = joint_of(c).or(ends_sentence.then_some(Joint::Stop)) else {
            text.push(c);
            continue;
        };
        let is_doubtful = DOUBTFUL_MARKS.contains(c);
        match pieces.last_mut().filter(|_| text.trim().is_empty()) {
            Some(last) => {
                last.joint = last.joint.max(joint);
                last.is_doubtful |= is_doubtful;
            }
            None => pieces.push(Piece { text: text.trim().to_owned(), joint, is_doubtful }),
        }
        text.clear();
    }
    if pieces.is_empty() || !text.trim().is_empty() {
        let joint = if phrasebook.ends_sentence(&text) { Joint::Stop } else { Joint::Line };
        pieces.push(Piece { text: text.trim().to_owned(), joint, is_doubtful: false });
    }
    pieces
}

fn joint_of(c: char) -> Option<Joint> {
    let is_emoji = matches!(c, '\u{2190}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..) && c != '→';
    // Korean laughs and sighs in letters that make no syllable.
    let is_lone_letter = ('ㄱ'..='ㅣ').contains(&c) && !matches!(c, 'ㅇ' | 'ㄴ');
    match c {
        ':' | '：' => Some(Joint::Colon),
        ',' | '，' | '、' | '—' => Some(Joint::Comma),
        '.' | '。' | '!' | '！' | ';' | '(' | ')' | '[' | ']' | '~' | '^' => Some(Joint::Stop),
        _ if is_emoji || is_lone_letter || DOUBTFUL_MARKS.contains(c) || QUOTES.contains(&c) => Some(Joint::Stop),
        _ => None,
    }
}

fn without_bullet(typed: &str) -> &str {
    let after_number = typed.strip_prefix(|c: char| c.is_ascii_digit());
    let numbered = after_number.and_then(|rest| rest.strip_prefix(". ").or_else(|| rest.strip_prefix(") ")));
    numbered.unwrap_or_else(|| typed.trim_start_matches(BULLETS))
}

/// What stands before the first quotation mark, between that and the last, and after.
pub fn split_note(line: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = line.split_once(QUOTES)?;
    let (note, after) = rest.rsplit_once(QUOTES)?;
    Some((before, note, after))
}
