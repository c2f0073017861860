//! An outgoing mail, built with lettre.

use email_encoding::headers::rfc2047;
use email_encoding::headers::writer::EmailWriter;
use lettre::Address;

use super::{Dkim, Sender, TransportError, address};
use crate::engine::{Time, text};
use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Body, Mailbox, MultiPart, SinglePart};

/// It repeats the Message-ID, which some relays replace, so that a bounce still names its mail.
pub const ID_HEADER: &str = "X-Turnpost-ID";
/// The longest word that fits a line of 78 columns after `Subject: `.
const MAX_WORD_BYTES: usize = 68;
/// Leaves room for a header's name in SMTP's line of 998 bytes.
const MAX_BRACKETED_BYTES: usize = 900;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub to_name: String,
    pub to_address: String,
    pub subject: String,
    pub text: String,
    pub html: String,
    pub attachments: Vec<Attachment>,
    /// Without angle brackets, like the two ids below.
    pub message_id: String,
    pub date: Time,
    /// The id that all of a table's mails refer to, so that they form one thread.
    pub thread: Option<String>,
    /// The Message-ID of the player's mail that this answers. Untrusted: left out if malformed.
    pub answers: Option<String>,
    pub reply_to: Option<String>,
    /// It takes a POST that unsubscribes at once (RFC 8058), or is a `mailto:` link.
    pub unsubscribe_url: Option<String>,
    pub language: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub name: String,
    pub media_type: &'static str,
    pub content: String,
}

impl Attachment {
    /// Base64 keeps the file's line ends as they are.
    fn part(&self) -> Result<SinglePart, TransportError> {
        let media_type = ContentType::parse(self.media_type).map_err(|_| malformed("attachment's type"))?;
        let body = Body::new_with_encoding(self.content.clone().into_bytes(), ContentTransferEncoding::Base64);
        Ok(lettre::message::Attachment::new(self.name.clone())
            .body(body.map_err(|_| malformed("attachment"))?, media_type))
    }
}

impl Message {
    /// The message as it is sent, before SMTP's doubling of dots.
    pub fn to_bytes(&self, from: &Sender, dkim: Option<&Dkim>) -> Result<Vec<u8>, TransportError> {
        let mut raw = String::from_utf8_lossy(&self.build(from)?.formatted()).into_owned();
        if let Some(dkim) = dkim {
            raw.insert_str(0, &dkim.signature(&raw, self.date)?);
        }
        Ok(raw.into_bytes())
    }

    pub(super) fn recipient(&self) -> Result<Address, TransportError> {
        address::parse(&self.to_address).ok_or_else(|| malformed("recipient's address"))
    }

    fn build(&self, from: &Sender) -> Result<lettre::Message, TransportError> {
        let auto_submitted = if self.answers.is_some() { "auto-replied" } else { "auto-generated" };
        let message_id = bracketed(&self.message_id).ok_or_else(|| malformed("Message-ID"))?;
        let mut builder = lettre::Message::builder()
            .from(mailbox(&from.name, from.address.clone()))
            .to(mailbox(&self.to_name, self.recipient()?))
            .raw_header(subject(&self.subject)?)
            .date(self.date.utc().into())
            .raw_header(header(ID_HEADER, &message_id))
            .message_id(Some(message_id))
            .raw_header(header("Auto-Submitted", auto_submitted))
            // Exchange ignores Auto-Submitted. Bounces are not on this list: we want them.
            .raw_header(header("X-Auto-Response-Suppress", "OOF, AutoReply, RN, NRN"))
            .raw_header(header("Content-Language", self.language));
        if let Some(reply_to) = &self.reply_to {
            let address = address::parse(reply_to).ok_or_else(|| malformed("reply address"))?;
            builder = builder.reply_to(mailbox(&from.name, address));
        }
        let references = self.references();
        if let Some(parent) = references.last() {
            builder = builder.in_reply_to(parent.clone()).references(references.join(" "));
        }
        if let Some(url) = &self.unsubscribe_url {
            let link = url::Url::parse(url).ok().and_then(|url| bracketed(url.as_str()));
            let link = link.ok_or_else(|| malformed("unsubscribe link"))?;
            builder = builder.raw_header(header("List-Unsubscribe", &link));
            // RFC 8058 allows one click only over HTTPS.
            if link.starts_with("<https:") {
                builder = builder.raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click"));
            }
        }
        let mut parts = MultiPart::alternative_plain_html(with_crlf(&self.text), with_crlf(&self.html));
        if !self.attachments.is_empty() {
            parts = MultiPart::mixed().multipart(parts);
            for attachment in &self.attachments {
                parts = parts.singlepart(attachment.part()?);
            }
        }
        builder.multipart(parts).map_err(|error| TransportError::Message(format!("the mail cannot be built: {error}")))
    }

    fn references(&self) -> Vec<String> {
        let answered = self.answers.as_deref().filter(|id| id.contains('@'));
        let ids = [self.thread.as_deref(), answered].into_iter().flatten();
        ids.filter(|id| *id != self.message_id).filter_map(bracketed).collect()
    }
}

fn header(name: &'static str, value: &str) -> HeaderValue {
    HeaderValue::new(HeaderName::new_from_ascii_str(name), value.to_owned())
}

fn mailbox(name: &str, address: Address) -> Mailbox {
    Mailbox::new(Some(text::one_line(name)).filter(|name| !name.is_empty()), address)
}

/// lettre leaves every ASCII word as it is. Then a name like `=?utf-8?q?Eve?=` would be decoded by
/// the reader, and a long word could overrun the line, so such a subject is encoded whole.
fn subject(subject: &str) -> Result<HeaderValue, TransportError> {
    let line = text::one_line(subject);
    if !line.contains("=?") && line.split(' ').all(|word| word.len() <= MAX_WORD_BYTES) {
        return Ok(header("Subject", &line));
    }
    let mut encoded = String::new();
    rfc2047::encode(&line, &mut EmailWriter::new(&mut encoded, "Subject: ".len(), 0, false))
        .map_err(|_| malformed("subject"))?;
    Ok(HeaderValue::dangerous_new_pre_encoded(HeaderName::new_from_ascii_str("Subject"), line, encoded))
}

/// A Message-ID or a link in angle brackets, unless it could break out of them. lettre checks neither.
fn bracketed(inner: &str) -> Option<String> {
    let safe = inner.bytes().all(|byte| byte.is_ascii_graphic() && !b"<>".contains(&byte));
    (safe && (1..=MAX_BRACKETED_BYTES).contains(&inner.len())).then(|| format!("<{inner}>"))
}

/// Servers disagree on whether a lone CR or LF ends a line, which allows SMTP smuggling.
fn with_crlf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\0', "").replace('\n', "\r\n")
}

fn malformed(what: &str) -> TransportError {
    TransportError::Message(format!("the {what} is malformed"))
}
