//! One mail to one person, and its bytes.

use lettre::Address;
use lettre::message::MultiPart;

use super::{Dkim, Failure, Sender, address, header};
use crate::engine::Time;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub to_name: String,
    pub to_address: String,
    pub subject: String,
    pub text: String,
    pub html: String,
    /// Without angle brackets, like the two ids below.
    pub message_id: String,
    pub date: Time,
    /// The id that roots the table's thread.
    pub thread: Option<String>,
    /// The Message-ID of the player's mail that this answers. Untrusted: left out if malformed.
    pub answers: Option<String>,
    pub reply_to: Option<String>,
    /// Takes a POST that unsubscribes at once (RFC 8058).
    pub unsubscribe_url: Option<String>,
    pub language: &'static str,
}

impl Message {
    /// The message as it is sent, before SMTP's doubling of dots.
    pub fn to_bytes(&self, from: &Sender, dkim: Option<&Dkim>) -> Result<Vec<u8>, Failure> {
        let headers = self.headers(from)?;
        let mut raw: String = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let parts = MultiPart::alternative_plain_html(body(&self.text), body(&self.html));
        raw.push_str(&String::from_utf8_lossy(&parts.formatted()));
        if let Some(dkim) = dkim {
            raw.insert_str(0, &dkim.signature(&raw, self.date)?);
        }
        Ok(raw.into_bytes())
    }

    pub(super) fn recipient(&self) -> Result<Address, Failure> {
        address::parse(&self.to_address).ok_or_else(|| malformed("recipient's address"))
    }

    fn headers(&self, from: &Sender) -> Result<Vec<(&'static str, String)>, Failure> {
        let automatic = if self.answers.is_some() { "auto-replied" } else { "auto-generated" };
        let mut headers = vec![
            ("From", header::mailbox(&from.name, &from.mailbox)),
            ("To", header::mailbox(&self.to_name, &self.recipient()?)),
            ("Subject", header::unstructured(&self.subject)),
            ("Date", self.date.utc().format("%a, %d %b %Y %H:%M:%S +0000").to_string()),
            ("Message-ID", header::bracketed(&self.message_id).ok_or_else(|| malformed("Message-ID"))?),
            ("Auto-Submitted", automatic.to_owned()),
            // Exchange ignores Auto-Submitted. Bounces are not on this list: we want them.
            ("X-Auto-Response-Suppress", "OOF, AutoReply, RN, NRN".to_owned()),
            ("Content-Language", header::unstructured(self.language)),
            ("MIME-Version", "1.0".to_owned()),
        ];
        if let Some(reply_to) = &self.reply_to {
            let address = address::parse(reply_to).ok_or_else(|| malformed("reply address"))?;
            headers.push(("Reply-To", header::mailbox(&from.name, &address)));
        }
        let ancestors = self.ancestors();
        if let Some(parent) = ancestors.last() {
            headers.push(("In-Reply-To", parent.clone()));
            headers.push(("References", ancestors.join("\r\n ")));
        }
        if let Some(url) = &self.unsubscribe_url {
            headers.push(("List-Unsubscribe", unsubscribe_link(url).ok_or_else(|| malformed("unsubscribe link"))?));
            headers.push(("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".to_owned()));
        }
        Ok(headers)
    }

    fn ancestors(&self) -> Vec<String> {
        let answered = self.answers.as_deref().filter(|id| id.contains('@'));
        let ids = [self.thread.as_deref(), answered].into_iter().flatten();
        ids.filter(|id| *id != self.message_id).filter_map(header::bracketed).collect()
    }
}

fn unsubscribe_link(url: &str) -> Option<String> {
    header::bracketed(url::Url::parse(url).ok()?.as_str())
}

/// Servers disagree on what a lone CR or LF means, which is how one mail is smuggled in another.
fn body(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\0', "").replace('\n', "\r\n")
}

fn malformed(what: &str) -> Failure {
    Failure::Message(format!("the {what} is malformed"))
}
