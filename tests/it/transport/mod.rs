//! Messages, SMTP, DKIM and IMAP.

mod dkim;
mod imap;
mod imap_mock;
mod message;
pub mod programs;
mod real_imap;
mod real_smtp;
mod settings;
pub mod sink;
mod smtp;

use std::time::Duration;

use turnpost::engine::Time;
use turnpost::mail::transport::{Message, Sender, Smtp};

/// Long enough for any answer on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(20);

pub fn sender() -> Sender {
    "Turnpost <turnpost@club.example>".parse().unwrap()
}

fn smtp(url: &str) -> Smtp {
    Smtp::new(&url.parse().unwrap(), None, TIMEOUT).unwrap()
}

pub fn letter(to: &str) -> Message {
    Message {
        to_name: "Ada".into(),
        to_address: to.into(),
        subject: "Your turn".into(),
        text: "Discard a card.\n".into(),
        attachments: Vec::new(),
        html: "<p>Discard a card.</p>\n".into(),
        message_id: "turn-7@club.example".into(),
        date: Time::from_millis(1_700_000_000_000),
        thread: Some("table-1@club.example".into()),
        answers: None,
        reply_to: Some("play+abc123@club.example".into()),
        unsubscribe_url: Some(format!("https://club.example/unsubscribe/{}", "k".repeat(90))),
        language: "en",
    }
}
