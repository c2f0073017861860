//! What the operator has set about mail.

use std::path::PathBuf;

use super::wire::{Dkim, ImapUrl, Sender, SmtpUrl};
use crate::person::Address;

pub struct Settings {
    pub from: Sender,
    pub smtp: Option<SmtpUrl>,
    /// Authorities to trust beside the usual ones, for SMTP and IMAP alike.
    pub ca_file: Option<PathBuf>,
    pub dkim: Option<Dkim>,
    pub reply_address: Option<Address>,
    pub imap: Option<ImapUrl>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            from: "Turnpost <turnpost@localhost>".parse().expect("the default sender is an address"),
            smtp: None,
            ca_file: None,
            dkim: None,
            reply_address: None,
            imap: None,
        }
    }
}
