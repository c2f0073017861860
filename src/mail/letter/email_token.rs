//! Letters whose link proves an address.

use super::{Letter, Section};
use crate::engine::Span;
use crate::present::{Words, when};
use crate::say;

pub(super) fn sign_in(url: &str, good_for: Span, code: &str, code_good_for: Span, words: Words) -> Letter {
    let title = words.get("mail-sign-in");
    let mut letter = Letter::new(title.clone(), title, words);
    letter.say(say!(words, "mail-sign-in-text", time = when::span(good_for, words)));
    letter.button(words.get("mail-sign-in-button"), url.to_owned());
    let (first, second) = code.split_at(code.len() / 2);
    letter.say(say!(words, "mail-sign-in-code", time = when::span(code_good_for, words)));
    letter.body.push(Section::Code(format!("{first} {second}")));
    letter.footnote(words.get("mail-link-not-you"));
    letter
}

pub(super) fn new_address(url: &str, good_for: Span, words: Words) -> Letter {
    let title = words.get("mail-new-address");
    let mut letter = Letter::new(title.clone(), title, words);
    letter.say(say!(words, "mail-new-address-text", time = when::span(good_for, words)));
    letter.button(words.get("mail-new-address-button"), url.to_owned());
    letter.footnote(words.get("mail-link-not-you"));
    letter
}
