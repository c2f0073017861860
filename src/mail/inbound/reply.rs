//! A mail that a person wrote.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::mime::Part;
use super::own_text::{self, OwnLine};
use super::{Row, excerpt, html, plain};
use crate::person::Address;

const RECIPIENT_HEADERS: [&str; 5] = ["To", "Cc", "Delivered-To", "X-Original-To", "Envelope-To"];
/// More than a table can invite, so that its own limit is the one reported.
const MAX_RECIPIENTS: usize = 40;
/// Mail programs attach these by themselves.
const INCIDENTAL_TYPES: [&str; 6] = ["image/", "signature", "pgp-keys", "vcard", "ms-tnef", "calendar"];
const MAX_TOKENS: usize = 8;
const MAX_TOKEN_BYTES: usize = 64;
/// Of a body's text. Whatever follows is not read, like the rest of an unclosed quotation.
const MAX_TEXT_BYTES: usize = 1024 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// Without angle brackets. A mail that has none gets a hash of its content.
    pub message_id: String,
    /// The address it claims to come from, in lower case. Proves nothing.
    pub from: Option<String>,
    pub from_name: String,
    /// The name and the address of each person in To and Cc.
    pub recipients: Vec<(String, String)>,
    /// Whether it was sent to the reply address, with a token or without.
    pub is_to_us: bool,
    /// The files that it brings, apart from pictures, signatures and the like.
    pub attachments: Vec<Vec<u8>>,
    /// Each `TOKEN` of a recipient `play+TOKEN@example.org`, in lower case, once.
    pub tokens: Vec<String>,
    /// The Message-ID of the mail that it directly answers.
    pub parent: Option<String>,
    pub subject: String,
    /// The sender's own words: no quotation, attribution, signature or attachment.
    pub lines: Vec<OwnLine>,
    /// The first lines of the signature, where some people type by mistake.
    pub signature: Vec<String>,
    /// Something seems to be typed inside the quotation of our mail, where nothing is read.
    pub wrote_in_quote: bool,
}

impl Reply {
    pub(super) fn read(mail: &Part, reply_address: Option<&str>) -> Reply {
        let own = own_text::read(&body(mail).unwrap_or_default());
        Reply {
            message_id: mail.message_id().unwrap_or_else(|| content_hash(mail)),
            from: mail.sender(),
            from_name: mail.sender_name(),
            recipients: mail.recipients().take(MAX_RECIPIENTS).collect(),
            is_to_us: reply_address.is_some_and(|ours| is_sent_to(mail, ours)),
            attachments: attachments(mail),
            tokens: tokens(mail, reply_address),
            parent: mail.parent_id(),
            subject: excerpt(mail.head.subject().unwrap_or_default()),
            lines: own.lines,
            signature: own.signature,
            wrote_in_quote: own.wrote_in_quote,
        }
    }
}

/// Of alternatives the last is read, which is the HTML: it marks quotations better than the plain
/// text made from it, and is not wrapped. Other parts are read in order, as a photo splits a text in two.
fn body(part: &Part) -> Option<Vec<Row>> {
    let has = |name, value: &str| part.parameter(name).is_some_and(|found| found.eq_ignore_ascii_case(value));
    let has_text = |rows: &Vec<Row>| rows.iter().any(|row| !row.text.is_empty());
    match part.media_type().as_str() {
        _ if part.is_attachment() => None,
        "text/html" => Some(html::rows(&bounded(part.text()?))),
        "text/plain" if has("format", "flowed") => {
            Some(plain::flowed_rows(&bounded(part.text()?), has("delsp", "yes")))
        }
        "text/plain" => Some(plain::rows(&bounded(part.text()?))),
        "multipart/alternative" => part.children().iter().rev().filter_map(body).find(has_text),
        "multipart/digest" => None,
        _ => part.children().iter().filter_map(body).reduce(joined),
    }
}

fn joined(mut rows: Vec<Row>, later: Vec<Row>) -> Vec<Row> {
    rows.push(Row::default());
    rows.extend(later);
    rows
}

/// Cut at the end of a line or before a tag, so that no half of a move is left.
fn bounded(mut text: String) -> String {
    if text.len() > MAX_TEXT_BYTES {
        text.truncate(text.floor_char_boundary(MAX_TEXT_BYTES));
        text.truncate(text.rfind(['\n', '<']).unwrap_or(0));
    }
    text
}

fn attachments(part: &Part) -> Vec<Vec<u8>> {
    let is_incidental = INCIDENTAL_TYPES.iter().any(|kind| part.media_type().contains(kind));
    match part.is_attachment() {
        true => Vec::from_iter((!is_incidental).then(|| part.bytes()).flatten()),
        false => part.children().iter().flat_map(attachments).collect(),
    }
}

/// In lower case. Every address that the mail was sent or delivered to is among them.
fn recipient_words(mail: &Part) -> Vec<String> {
    let headers = RECIPIENT_HEADERS.iter().flat_map(|name| mail.headers(name)).collect::<Vec<_>>().join(",");
    headers.to_lowercase().split([' ', ',', ';', ':', '<', '>', '(', ')', '"']).map(str::to_owned).collect()
}

fn is_sent_to(mail: &Part, reply_address: &str) -> bool {
    let Ok(ours) = reply_address.parse::<Address>() else { return false };
    recipient_words(mail).iter().any(|word| word.parse().is_ok_and(|address| ours.shares_mailbox_with(&address)))
}

fn tokens(mail: &Part, reply_address: Option<&str>) -> Vec<String> {
    let reply_address = reply_address.map(str::to_lowercase);
    let token_of = |address: &str| {
        let (local, found_domain) = address.rsplit_once('@')?;
        let (found_mailbox, token) = local.rsplit_once('+')?;
        let is_at = |domain| {
            domain == found_domain
                || url::Host::parse(domain).is_ok_and(|host| Ok(host) == url::Host::parse(found_domain))
        };
        let ours = reply_address.as_ref().and_then(|address| address.rsplit_once('@'));
        let is_ours = ours.is_none_or(|(mailbox, domain)| mailbox == found_mailbox && is_at(domain));
        (is_ours && (1..=MAX_TOKEN_BYTES).contains(&token.len())).then(|| token.to_owned())
    };

    let mut tokens = Vec::new();
    for token in recipient_words(mail).iter().filter_map(|word| token_of(word)) {
        if tokens.len() < MAX_TOKENS && !tokens.contains(&token) {
            tokens.push(token);
        }
    }
    tokens
}

/// Leaves out what servers add or change on the way, so that a second delivery hashes the same.
fn content_hash(mail: &Part) -> String {
    let mut hash = Sha256::new();
    for name in ["From", "To", "Cc", "Date", "Subject", "In-Reply-To"] {
        hash.update(mail.header(name).unwrap_or_default() + "\n");
    }
    hash.update(mail.body.trim_ascii_end().iter().copied().filter(|byte| *byte != b'\r').collect::<Vec<_>>());
    format!("sha256-{}", HEXLOWER.encode(&hash.finalize()))
}
