//! Messages, SMTP, DKIM and IMAP. Knows nothing of games, the database or the clock.

mod address;
mod cause;
mod dkim;
mod error;
mod imap;
mod imap_connection;
mod imap_cursor;
mod imap_logins;
mod imap_search;
mod imap_session;
mod message;
mod server;
mod server_url;
mod smtp;
mod smtp_error;
mod tls;
mod token_command;

pub use address::Sender;
pub use cause::Cause;
pub use dkim::Dkim;
pub use error::TransportError;
pub use imap::{Found, Handled, Imap, Polled};
pub use imap_cursor::Cursor;
pub use message::Attachment;
pub use message::{ID_HEADER, Message};
pub use server_url::{ImapUrl, SmtpUrl};
pub use smtp::Smtp;

/// The largest arriving mail that is read: room for a reply with a photo or two.
pub const MAX_MAIL_BYTES: usize = 10 * 1024 * 1024;

/// A mail setting that cannot work. The text says what to mend, and never holds a password.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

impl ConfigError {
    pub(super) fn new(text: impl Into<String>) -> ConfigError {
        ConfigError(text.into())
    }
}
