//! Header values. lettre passes text that looks like an encoded word through as it is, so a
//! player's name could decode to something else, and it encodes long links; hence these few lines.

use data_encoding::BASE64;
use lettre::Address;

use crate::engine::text;

/// With the longest header name before it, an encoded word of this many bytes fits 76 columns.
const ENCODED_WORD_BYTES: usize = 39;
const FOLD_AT: usize = 68;
/// Leaves room for a header's name in SMTP's line of 998 bytes.
const MAX_BRACKETED_BYTES: usize = 900;

/// Free text, such as a subject.
pub(super) fn unstructured(typed: &str) -> String {
    let line = text::one_line(typed);
    if is_plain(&line) && line.split(' ').all(|word| word.len() <= FOLD_AT) { folded(&line) } else { encoded(&line) }
}

pub(super) fn mailbox(name: &str, address: &Address) -> String {
    let name = text::one_line(name);
    if name.is_empty() {
        address.to_string()
    } else if is_plain(&name) && name.len() <= FOLD_AT && !name.contains(['"', '\\']) {
        format!("\"{name}\" <{address}>")
    } else {
        format!("{}\r\n <{address}>", encoded(&name))
    }
}

/// A Message-ID or a link in angle brackets, unless it could break out of them.
pub(super) fn bracketed(inner: &str) -> Option<String> {
    let safe = inner.bytes().all(|byte| byte.is_ascii_graphic() && !b"<>".contains(&byte));
    (safe && (1..=MAX_BRACKETED_BYTES).contains(&inner.len())).then(|| format!("<{inner}>"))
}

fn is_plain(line: &str) -> bool {
    line.is_ascii() && !line.contains("=?")
}

fn folded(line: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in line.split(' ') {
        match lines.last_mut() {
            Some(last) if last.len() + word.len() < FOLD_AT => last.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\r\n ")
}

/// RFC 2047 words, each of whole characters.
fn encoded(mut line: &str) -> String {
    let mut words = Vec::new();
    while !line.is_empty() {
        let (word, rest) = line.split_at(line.floor_char_boundary(ENCODED_WORD_BYTES));
        words.push(format!("=?utf-8?b?{}?=", BASE64.encode(word.as_bytes())));
        line = rest;
    }
    words.join("\r\n ")
}
