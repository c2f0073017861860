//! Proves the mail settings as a player's reply would: a mail to a plus-address must turn up in the mailbox.

use std::time::Duration;

use super::inbound::{self, Inbound};
use super::transport::{Found, Imap, Message, Smtp, TransportError};
use super::{IMAP_WAIT, MailSettings};
use crate::engine::Time;

/// Someone is waiting at a terminal.
const SMTP_WAIT: Duration = Duration::from_secs(30);
const NO_PLUS_ADDRESSES: &str = "Replies need addresses such as name+anything@. Switch on plus-addressing (subaddressing) for \
                                 the mailbox, or use a provider that has it";

/// The error names what failed, and its remedy.
pub fn round_trip(settings: &MailSettings, now: Time, longest: Duration) -> Result<(), String> {
    // It is as long as a reply's token, since a server may refuse a long address.
    let word = format!("test{:032x}{:04x}", rand::random::<u128>(), rand::random::<u16>());
    let (Some(smtp_url), Some(imap_url), Some(to)) = (&settings.smtp, &settings.imap, settings.reply_to(&word)) else {
        return Err(
            "a round trip needs --smtp-url, --imap-url and --reply-address. `turnpost setup` sets them".to_owned()
        );
    };
    let ca_file = settings.ca_file.as_deref();
    let mut imap = Imap::new(imap_url, ca_file, IMAP_WAIT).map_err(|error| error.to_string())?;
    imap.check().map_err(|error| format!("the mailbox at {imap_url} cannot be read: {error}"))?;

    let mut smtp = Smtp::new(smtp_url, ca_file, SMTP_WAIT).map_err(|error| error.to_string())?;
    let sent = smtp.send(&settings.from, &test_mail(settings, &to, &word, now), settings.dkim.as_ref());
    smtp.close();
    sent.map_err(|error| match error {
        TransportError::Recipient(cause) => format!("the server refuses mail to {to}. {NO_PLUS_ADDRESSES}. It said: {cause}"),
        TransportError::Config(_) | TransportError::Transient(_) => format!("no mail can be sent through {smtp_url}: {error}"),
        _ => format!("the server did not take the test mail: check the account's standing and limits, and try again. It said: {error}"),
    })?;

    match imap.wait_for(&word, longest).map_err(|error| format!("the mailbox at {imap_url} cannot be read: {error}"))? {
        Some(found) => judge(&found, &to),
        None => Err(format!(
            "the test mail to {to} was sent, and is in no folder after {} seconds. If the server is only slow, give it longer \
             with --wait. Otherwise see that the IMAP login is that address's own mailbox. {NO_PLUS_ADDRESSES}",
            longest.as_secs()
        )),
    }
}

fn judge(found: &Found, to: &str) -> Result<(), String> {
    match (inbound::read(&found.raw, None), &found.other_folder) {
        (Inbound::Bounce(bounce), _) => {
            Err(format!("the test mail to {to} came back. {NO_PLUS_ADDRESSES}. The report says: {}", bounce.diagnostic))
        }
        (_, None) => Ok(()),
        (_, Some(folder)) if found.is_junk => Err(format!(
            "the test mail was filed as spam, in the folder {folder:?}, and players' mail may be too. Mark it as not spam, or \
             add a filter that keeps this address's mail in the inbox"
        )),
        (_, Some(folder)) => Err(format!(
            "the test mail was filed in the folder {folder:?}, where replies would not be read. Have plus-addressed mail go to \
             the inbox: in cPanel, switch off \"Automatically Create Folders for Plus Addressing\", and elsewhere look at the \
             mailbox's filters"
        )),
    }
}

fn test_mail(settings: &MailSettings, to: &str, word: &str, now: Time) -> Message {
    let text = "Turnpost sent this to check that replies can reach its mailbox. You can delete it.";
    Message {
        to_name: String::new(),
        to_address: to.to_owned(),
        subject: format!("Turnpost {word}"),
        text: text.to_owned(),
        html: format!("<p>{text}</p>"),
        attachments: Vec::new(),
        message_id: format!("{word}@{}", settings.from.domain()),
        date: now,
        thread: None,
        answers: None,
        reply_to: None,
        unsubscribe_url: None,
        language: "en",
    }
}
