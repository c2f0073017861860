//! Letters whose link proves an address.

use super::{Context, Letter, Section};
use crate::engine::Span;
use crate::present::{Block, when};
use crate::say;

pub(super) fn sign_in(path: &str, good_for: Span, code: &str, code_good_for: Span, ctx: Context) -> Letter {
    let words = ctx.words;
    let title = words.get("mail-sign-in");
    let mut letter = Letter::new(title.clone(), title, words);
    if let Some(page) = ctx.page(path) {
        letter.say(say!(words, "mail-sign-in-text", time = when::span(good_for, words)));
        letter.button(words.get("mail-sign-in-button"), Some(page));
    }
    let (first, second) = code.split_at(code.len() / 2);
    let time = when::span(code_good_for, words);
    letter.say(match ctx.is_mail_only() {
        true => say!(words, "mail-sign-in-code-alone", time = time),
        false => say!(words, "mail-sign-in-code", time = time),
    });
    letter.body.push(Section::Code(format!("{first} {second}")));
    letter.footnote(words.get("mail-link-not-you"));
    letter
}

pub(super) fn new_address(path: &str, good_for: Span, ctx: Context) -> Letter {
    let words = ctx.words;
    let title = words.get("mail-new-address");
    let mut letter = Letter::new(title.clone(), title, words);
    letter.say(say!(words, "mail-new-address-text", time = when::span(good_for, words)));
    letter.button(words.get("mail-new-address-button"), ctx.page(path));
    if ctx.is_mail_only() {
        letter.show([Block::Text(words.get("mail-new-address-path")), Block::Code(path.to_owned())]);
    }
    letter.footnote(words.get("mail-link-not-you"));
    letter
}
