//! Reports of failed delivery, in the form of RFC 3464 or in plain words. Anyone can write one: trust
//! it only if it returns the Message-ID or the reply address of a mail that was really sent.

use super::automatic::is_from_mail_server;
use super::excerpt;
use super::mime::Part;
use crate::mail::transport::{Cause, ID_HEADER};

const MAX_RECIPIENTS: usize = 50;
/// Of a report's text. The returned headers stand near its start.
const MAX_LINES: usize = 2000;
/// Where one of these starts a line, the returned mail has begun.
const RETURNED_HEADERS: [&str; 8] =
    ["received", "return-path", "dkim-signature", "message-id", "reply-to", "mime-version", "auto-submitted", "from"];
const STILL_TRYING: [&str; 8] = [
    "has been delayed",
    "is delayed",
    "delivery delayed",
    "warning only",
    "only a warning",
    "not yet been delivered",
    "will be retried",
    "will retry",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounce {
    /// Of the mail that failed, without angle brackets.
    pub original_message_id: Option<String>,
    /// That mail's Reply-To, which a relay leaves alone when it replaces the Message-ID.
    pub reply_address: Option<String>,
    /// That mail's To, or else the address that the report names. In lower case.
    pub recipient: Option<String>,
    /// None while the server is still trying.
    pub cause: Option<Cause>,
    pub diagnostic: String,
}

impl Bounce {
    pub(super) fn read(mail: &Part) -> Option<Bounce> {
        let mut parts = Vec::new();
        flatten(mail.children(), &mut parts);
        let status = parts.iter().find(|part| part.media_type().ends_with("delivery-status"));
        if status.is_none() && !is_from_mail_server(mail) {
            return None;
        }
        let readable =
            parts.iter().filter(|part| matches!(part.media_type().split('/').next(), Some("text" | "message")));
        let texts: Vec<String> = match parts.is_empty() {
            true => Vec::from_iter(mail.text()),
            false => readable.filter(|part| part.media_type() != "text/html").filter_map(Part::text).collect(),
        };
        let lines = texts.iter().flat_map(|text| text.lines().chain([""])).take(MAX_LINES);
        let lines: Vec<&str> = lines.map(|line| line.trim_start_matches(['>', ' ', '\t']).trim_end()).collect();
        let starts_returned = |line: &&str| RETURNED_HEADERS.iter().any(|name| value_of(line, name).is_some());
        let (words, returned) = lines.split_at(lines.iter().position(starts_returned).unwrap_or(lines.len()));
        let mut bounce = Bounce {
            original_message_id: address_in(&lines, ID_HEADER).or_else(|| address_in(returned, "message-id")),
            reply_address: address_in(returned, "reply-to"),
            recipient: address_in(&lines, "to").map(|address| address.to_lowercase()),
            cause: None,
            diagnostic: String::new(),
        };
        match status {
            Some(status) => bounce.read_status(&status.text()?, words)?,
            None => bounce.read_words(words, mail.head.subject().unwrap_or_default()),
        }
        if bounce.cause == Some(Cause::NoMailbox) && bounce.blames_another_host() {
            bounce.cause = Some(Cause::Unstated);
        }
        // A postmaster's own reply returns nothing either, but Gmail's notice of our daily limit is told by its words.
        let returns_nothing = bounce.original_message_id.is_none() && bounce.reply_address.is_none();
        if status.is_none() && returns_nothing && bounce.cause != Some(Cause::SendingLimit) {
            return None;
        }
        Some(Bounce { original_message_id: bounce.original_message_id.or_else(|| mail.parent_id()), ..bounce })
    }

    /// Postfix names the host that it could not find, which may be our own relay.
    fn blames_another_host(&self) -> bool {
        let named = self.diagnostic.split_whitespace().find_map(|word| word.strip_prefix("name="));
        let domain = self.recipient.as_deref().and_then(|address| address.rsplit('@').next());
        named.is_some_and(|host| !domain.is_some_and(|domain| host.eq_ignore_ascii_case(domain)))
    }

    /// None where the report tells of no failure or delay.
    fn read_status(&mut self, report: &str, words: &[&str]) -> Option<()> {
        let report = report.replace("\r\n", "\n") + "\n\n";
        let blocks = report.split_inclusive("\n\n").take(MAX_RECIPIENTS);
        let blocks: Vec<Part> = blocks.map(|block| Part::whole_mail(block.as_bytes())).collect();
        let with_action = |action: &str| {
            blocks.iter().find(|block| block.header("Action").is_some_and(|it| it.to_lowercase().starts_with(action)))
        };
        let failed = with_action("failed");
        let block = failed.or_else(|| with_action("delayed"))?;
        let (status, said) = (block.header("Status").unwrap_or_default(), typed_value(block, "Diagnostic-Code"));
        let cause = match Cause::with_status(said.as_deref().unwrap_or_default(), &status) {
            // Some servers give their reason only in the part for people.
            Cause::Unstated if said.is_none() => Cause::of(&words.join(" ")),
            cause => cause,
        };
        self.diagnostic = excerpt(said.as_ref().unwrap_or(&status));
        let has_expired = if status.is_empty() { &self.diagnostic } else { &status }.starts_with('4');
        self.cause = failed.map(|_| if has_expired && cause == Cause::NoMailbox { Cause::Unstated } else { cause });
        let named = typed_value(block, "Original-Recipient").or_else(|| typed_value(block, "Final-Recipient"));
        self.recipient = self.recipient.take().or(named.map(|address| address.trim_matches(['<', '>']).to_lowercase()));
        Some(())
    }

    fn read_words(&mut self, words: &[&str], subject: &str) {
        let is_code = |word: &str, class| word.len() == 3 && word.starts_with(class) && word.parse::<u16>().is_ok();
        let has_code = |line: &str, class| line.split([' ', '-', ':', '(', '[']).any(|word| is_code(word, class));
        let (all, lower) = (words.join(" "), format!("{subject} {}", words.join(" ")).to_lowercase());
        let cause = match Cause::of(&all) {
            Cause::NoMailbox if has_code(&all, '4') && !has_code(&all, '5') => Cause::Unstated,
            cause => cause,
        };
        self.cause = (!STILL_TRYING.iter().any(|phrase| lower.contains(phrase))).then_some(cause);
        // From the line that gives the reason, since what comes before it is the same in every report.
        let gives_reason = |line: &&str| has_code(line, '5') || Cause::of(line) != Cause::Unstated;
        let reason =
            words.iter().skip(words.iter().position(gives_reason).unwrap_or(0)).skip_while(|line| line.is_empty());
        self.diagnostic = excerpt(&reason.take_while(|line| !line.is_empty()).copied().collect::<Vec<_>>().join(" "));
    }
}

/// A gateway that adds a footer wraps the report in another multipart. An attached message stays whole.
fn flatten<'a>(parts: Vec<Part<'a>>, leaves: &mut Vec<Part<'a>>) {
    for part in parts {
        match part.children() {
            children if children.is_empty() => leaves.push(part),
            children => flatten(children, leaves),
        }
    }
}

/// What follows the type in a field such as `Final-Recipient: rfc822; ada@example.org`.
fn typed_value(block: &Part, name: &str) -> Option<String> {
    let field = block.header(name)?;
    Some(field.split_once(';').map_or(&*field, |(_, value)| value).trim().to_owned()).filter(|value| !value.is_empty())
}

fn value_of<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    line.split_once(':').filter(|(found, _)| found.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

/// The address or id in the first header of this name, which may be folded onto the next lines.
fn address_in(lines: &[&str], name: &str) -> Option<String> {
    let start = lines.iter().position(|line| value_of(line, name).is_some())?;
    let folded = lines[start + 1..].iter().copied().take_while(|line| !line.is_empty() && !line.contains(": ")).take(4);
    let words = value_of(lines[start], name).into_iter().chain(folded).flat_map(|line| line.split([' ', '<', '>']));
    words.filter(|word| word.contains('@')).last().map(excerpt)
}
