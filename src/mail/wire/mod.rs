//! Mail on the wire: messages, SMTP, DKIM and IMAP. Knows nothing of games, the database or the clock.

mod address;
mod dkim;
mod failure;
mod header;
mod link;
mod message;
mod server;
mod smtp;
mod smtp_session;
mod smtp_url;

pub use address::Sender;
pub use dkim::Dkim;
pub use failure::Failure;
pub use message::Message;
pub use smtp::Smtp;
pub use smtp_url::SmtpUrl;

/// A mail setting that cannot work. The text says what to mend, and never holds a password.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadSetting(String);

impl BadSetting {
    pub(super) fn new(text: impl Into<String>) -> BadSetting {
        BadSetting(text.into())
    }
}
