//! A mail that a person wrote.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::mime::Part;
use super::own_text::{self, OwnLine};
use super::{Row, excerpt, html, plain};

const RECIPIENT_HEADERS: [&str; 5] = ["To", "Cc", "Delivered-To", "X-Original-To", "Envelope-To"];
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
    let recipients = RECIPIENT_HEADERS.iter().flat_map(|name| mail.headers(name)).collect::<Vec<_>>().join(",");
    let mut tokens = Vec::new();
    for token in recipients.to_lowercase().split([' ', ',', ';', ':', '<', '>', '(', ')', '"']).filter_map(token_of) {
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
