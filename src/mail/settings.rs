//! What the operator has set about mail.

use std::path::PathBuf;

use super::transport::{ConfigError, Dkim, ImapUrl, Sender, SmtpUrl};
use crate::person::Address;
use crate::service::REPLY_TOKEN_CHARS;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// An address has 64 characters before its `@`, of which the `+` and the token take the rest.
const LONGEST_MAILBOX: usize = 64 - 1 - REPLY_TOKEN_CHARS;

pub struct MailSettings {
    pub from: Sender,
    pub smtp: Option<SmtpUrl>,
    /// Authorities to trust beside the usual ones, for SMTP and IMAP alike.
    pub ca_file: Option<PathBuf>,
    pub dkim: Option<Dkim>,
    pub reply_address: Option<Address>,
    /// Players cannot reach the site, so no mail links to it.
    pub mail_only: bool,
    pub imap: Option<ImapUrl>,
    /// The most that a backlog is sent on at once.
    pub smtp_connections: u8,
}

impl MailSettings {
    /// `play+TOKEN@example.org`, where play by reply is on.
    pub(super) fn reply_to(&self, token: &str) -> Option<String> {
        let (mailbox, domain) = self.reply_address.as_ref()?.as_str().rsplit_once('@')?;
        Some(format!("{mailbox}+{token}@{domain}"))
    }

    /// A link that opens a reply with this token, with its subject and body filled in.
    pub(super) fn mailto(&self, token: &str, subject: &str, body: &str) -> Option<String> {
        let encoded = |text| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
        let body = if body.is_empty() { String::new() } else { format!("&body={}", encoded(body)) };
        Some(format!("mailto:{}?subject={}{body}", self.reply_to(token)?, encoded(subject)))
    }

    /// Finds settings that are each readable but cannot work.
    pub fn check(&self) -> Result<(), ConfigError> {
        let (mailbox, _) =
            self.reply_address.as_ref().and_then(|address| address.as_str().rsplit_once('@')).unwrap_or_default();
        if self.mail_only && self.reply_address.is_none() {
            return Err(ConfigError::new("--mail-only needs --reply-address, since players can then only reply"));
        }
        if mailbox.len() > LONGEST_MAILBOX {
            return Err(ConfigError::new(format!(
                "--reply-address may have {LONGEST_MAILBOX} characters before the @, to leave room for a token"
            )));
        }
        Ok(())
    }
}

impl Default for MailSettings {
    fn default() -> MailSettings {
        MailSettings {
            from: "Turnpost <turnpost@localhost>".parse().expect("the default sender is an address"),
            smtp: None,
            ca_file: None,
            dkim: None,
            reply_address: None,
            mail_only: false,
            imap: None,
            smtp_connections: 4,
        }
    }
}
