//! Reads an arriving mail: what kind it is, and which of its words are the sender's own.

mod automatic;
mod bounce;
mod commands;
mod html;
mod marks;
mod mime;
mod own_text;
mod plain;
mod quote_markers;
mod reply;

pub use automatic::UNSUBSCRIBE_SUBJECT;
pub use bounce::Bounce;
pub use commands::{CommandLine, CommandWord, SortedLines, sort_lines};
pub use marks::{BOTTOM_MARK, TOP_MARK};
pub use own_text::OwnLine;
pub use reply::Reply;

pub use super::transport::MAX_MAIL_BYTES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inbound {
    /// Written by a person, though perhaps not to us.
    Reply(Reply),
    Bounce(Bounce),
    /// Sent by a program: never a move, and never answered (RFC 3834).
    Automatic,
    Unreadable(Unreadable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("the mail is larger than {} MiB", MAX_MAIL_BYTES >> 20)]
    TooLarge,
    #[error("this is not a mail: it has no From header")]
    NotMail,
}

/// `reply_address` is the bare one, such as `play@example.org`; without it any recipient may hold a token.
pub fn read(raw: &[u8], reply_address: Option<&str>) -> Inbound {
    if raw.len() > MAX_MAIL_BYTES {
        return Inbound::Unreadable(Unreadable::TooLarge);
    }
    if raw.contains(&b'\r') && !raw.contains(&b'\n') {
        let with_line_feeds: Vec<u8> = raw.iter().map(|byte| if *byte == b'\r' { b'\n' } else { *byte }).collect();
        return read(&with_line_feeds, reply_address);
    }
    let mail = mime::Part::whole_mail(raw);
    if let Some(bounce) = Bounce::read(&mail) {
        Inbound::Bounce(bounce)
    } else if automatic::is_automatic(&mail) {
        Inbound::Automatic
    } else if mail.header("From").is_none() {
        Inbound::Unreadable(Unreadable::NotMail)
    } else {
        Inbound::Reply(Reply::read(&mail, reply_address))
    }
}

/// A line of a mail's body, from either its plain text or its HTML.
#[derive(Clone, Debug, Default)]
struct Row {
    /// With single spaces, and without the quotation's prefix.
    text: String,
    quoted: bool,
    /// The row before was full, so this may be its overflow rather than a new line.
    overflow: bool,
    /// As `overflow`, even where the row before ends a sentence.
    after_full_line: bool,
    /// The client marked it as the sender's signature. It counts as quoted too.
    in_signature: bool,
}

/// Text for a log or a page: one line, of bounded length.
fn excerpt(text: &str) -> String {
    crate::engine::text::one_line(text).chars().take(300).collect()
}
