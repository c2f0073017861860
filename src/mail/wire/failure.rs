//! Why a mail did not go, and whose fault that is.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// A hard bounce: the mailbox does not exist, or takes no mail.
    #[error("{0}")]
    Recipient(String),
    /// This message is refused for good.
    #[error("{0}")]
    Message(String),
    /// A setting is wrong: password, relaying, sender, TLS. Pauses nobody, and is retried.
    #[error("{0}")]
    Operator(String),
    /// The server works, but says "later" to this mail: greylisting, or a full mailbox.
    #[error("{0}")]
    Deferred(String),
    /// An outage, a timeout, or a server that says "later" to all mail.
    #[error("{0}")]
    Transient(String),
}

/// What a permanent refusal is about, as far as its words tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::mail) enum Cause {
    NoMailbox,
    FullMailbox,
    /// Our account, our address, or our right to send.
    Sender,
    /// A filter, or the message's size or form.
    Policy,
    Unstated,
}

impl Cause {
    /// Reads a server's text by its status code (RFC 3463) where that is specific, else by its words.
    pub fn of(text: &str) -> Cause {
        let text = text.to_lowercase();
        // Servers repeat the address, and author@relay.example says nothing of logins or relays.
        let words: Vec<&str> = text.split_whitespace().filter(|word| !word.contains('@')).collect();
        let prose = words.join(" ");
        let says = |hints: &[&str]| hints.iter().any(|hint| prose.contains(hint));
        match words.iter().find_map(|word| permanent_status(word)) {
            _ if says(&["sender address", "sender verif", "sendasdenied"]) => Cause::Sender,
            Some((1, 1 | 2 | 3 | 6 | 10) | (2, 1)) => Cause::NoMailbox,
            Some((2, 2)) => Cause::FullMailbox,
            Some((1, 7 | 8) | (4, 5) | (7, 8 | 9 | 20..=27 | 57)) => Cause::Sender,
            _ if says(&["mailbox full", "mailbox is full", "over quota", "storage"]) => Cause::FullMailbox,
            _ if says(&["no such user", "user unknown", "unknown user", "user not found", "mailbox not found"]) => {
                Cause::NoMailbox
            }
            _ if says(&["relay", "rcpthosts", "auth", "log in", "sender", "not verified"]) => Cause::Sender,
            _ if says(&["quota", "rate limit", "sending limit", "too many", "helo", "client host"]) => Cause::Sender,
            Some((2, 3) | (4, 7) | (5, 1..) | (3 | 6 | 7, _)) => Cause::Policy,
            _ if says(&["spam", "block", "blacklist", "banned", "policy", "reputation", "prohibit"]) => Cause::Policy,
            _ => Cause::Unstated,
        }
    }
}

/// The subject and detail of a code such as `5.1.1`.
fn permanent_status(word: &str) -> Option<(u16, u16)> {
    let code = word.trim_matches(|c: char| !c.is_ascii_digit()).rsplit('-').next()?;
    let (subject, detail) = code.strip_prefix("5.")?.split_once('.')?;
    Some((subject.parse().ok()?, detail.parse().ok()?))
}
