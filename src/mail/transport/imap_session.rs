//! One IMAP conversation, with answers parsed by imap-proto. The clients built on that crate are
//! either asynchronous or a pre-release, and take a literal of any size that a server announces.
//! There is no command here that deletes, moves or expunges.

use std::io::{self, ErrorKind};
use std::time::Duration;

use imap_proto::{AttributeValue, MailboxDatum, NameAttribute, Response, ResponseCode, Status};
use tokio::time::Instant;
use tokio_rustls::TlsConnector;

use super::imap_connection::Connection;
use super::imap_search::uids_found;
use super::server::{Security, Server};
use super::{MAX_MAIL_BYTES, TransportError};
use crate::engine::text;
use data_encoding::{BASE64, BASE64_NOPAD};

/// For all the answers to one command: enough for a whole mail, or a million UIDs.
const MAX_ANSWER_BYTES: usize = MAX_MAIL_BYTES + 64 * 1024;
const BUSY_CODES: [&str; 3] = ["[UNAVAILABLE]", "[INUSE]", "[LIMIT]"];

#[derive(Debug, thiserror::Error)]
pub(super) enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A NO or BAD reply, with its text.
    #[error("{0}")]
    Refused(String),
}

impl Error {
    /// `advice` continues "the IMAP server", for the case that it refused.
    pub fn explain(self, server: &Server, timeout: Duration, advice: &str) -> TransportError {
        match self {
            Error::Io(error) => TransportError::from_io(&error, server, timeout),
            Error::Refused(reply) if BUSY_CODES.iter().any(|code| reply.contains(code)) => {
                TransportError::Transient(format!("the IMAP server is busy. It said: {reply}"))
            }
            Error::Refused(reply) => TransportError::Config(format!("the IMAP server {advice}. It said: {reply}")),
        }
    }
}

#[derive(Default)]
pub(super) struct Folder {
    /// Changes when the server reassigns the folder's UIDs.
    pub uid_validity: u32,
    pub uid_next: Option<u32>,
    pub keeps_keywords: bool,
    pub is_read_only: bool,
}

pub(super) struct Session {
    connection: Connection,
    last_tag: u64,
    offers_idle: bool,
    /// How many mails the server last said that the folder holds.
    mail_count: u32,
    /// The server has announced mail since the last search began.
    has_new_mail: bool,
}

impl Session {
    pub fn open(server: &Server, tls: &TlsConnector, timeout: Duration) -> Result<Session, Error> {
        let connection = Connection::open(server, timeout)?;
        let mut session = Session { connection, last_tag: 0, offers_idle: false, mail_count: 0, has_new_mail: false };
        if server.security == Security::Implicit {
            session.connection = session.connection.start_tls(tls, &server.host)?;
        }
        let greeting = session.connection.read_line(MAX_ANSWER_BYTES)?.to_ascii_uppercase();
        if greeting.starts_with("* BYE") {
            return Err(io::Error::from(ErrorKind::UnexpectedEof).into());
        } else if !greeting.starts_with("* OK") {
            return Err(io::Error::new(ErrorKind::InvalidData, "its greeting is not IMAP").into());
        }
        if server.security == Security::StartTls {
            session.command("STARTTLS")?;
            session.connection = session.connection.start_tls(tls, &server.host)?;
        }
        Ok(session)
    }

    /// No password may be sent to a server that says so (RFC 3501, 6.2.3).
    pub fn forbids_login(&mut self) -> Result<bool, Error> {
        Ok(self.capabilities()?.iter().any(|name| name == "LOGINDISABLED"))
    }

    fn capabilities(&mut self) -> Result<Vec<String>, Error> {
        let answers = unless_refused(self.command("CAPABILITY"))?.concat().to_ascii_uppercase();
        Ok(String::from_utf8_lossy(&answers).split_ascii_whitespace().map(str::to_owned).collect())
    }

    pub fn log_in(&mut self, user: &str, password: &str) -> Result<(), Error> {
        self.command(&format!("LOGIN {} {}", imap_string(user), imap_string(password)))?;
        self.after_login()
    }

    pub fn log_in_by_token(&mut self, user: &str, token: &str) -> Result<(), Error> {
        let response = BASE64.encode(format!("user={user}\x01auth=Bearer {token}\x01\x01").as_bytes());
        // A server that refuses the token sends its reason as a challenge, and waits for an empty line.
        self.command(&format!("AUTHENTICATE XOAUTH2\r\n{response}\r\n"))?;
        self.after_login()
    }

    fn after_login(&mut self) -> Result<(), Error> {
        // Asked after the login, which may add to them.
        let capabilities = self.capabilities()?;
        let offers = |wanted: &str| capabilities.iter().any(|name| name == wanted);
        self.offers_idle = offers("IDLE");
        if offers("ID") {
            // NetEase opens no folder for a client that has not named itself.
            let version = env!("CARGO_PKG_VERSION");
            unless_refused(self.command(&format!(r#"ID ("name" "Turnpost" "version" "{version}")"#)))?;
        }
        Ok(())
    }

    /// The folder that the server marks as the one for spam (RFC 6154), by its encoded name.
    pub fn junk_folder(&mut self) -> Result<Option<String>, Error> {
        Ok(self.folders()?.into_iter().find(|(_, marks)| marks.contains(&NameAttribute::Junk)).map(|(name, _)| name))
    }

    /// The encoded name of each folder that mail may be delivered to.
    pub fn folders_for_arrivals(&mut self) -> Result<Vec<String>, Error> {
        let others = [NameAttribute::NoSelect, NameAttribute::Sent, NameAttribute::Drafts, NameAttribute::All];
        let is_for_arrivals = |(name, marks): &(String, Vec<NameAttribute>)| {
            !marks.iter().any(|mark| others.contains(mark)) && !name.to_lowercase().contains("sent")
        };
        Ok(self.folders()?.into_iter().filter(is_for_arrivals).map(|(name, _)| name).collect())
    }

    fn folders(&mut self) -> Result<Vec<(String, Vec<NameAttribute<'static>>)>, Error> {
        let answers = unless_refused(self.command(r#"LIST "" "*""#))?;
        let folder = |response| match response {
            Response::MailboxData(MailboxDatum::List(list)) => Some((list.name.into_owned(), list.name_attributes)),
            _ => None,
        };
        Ok(parsed(&answers).filter_map(folder).collect())
    }

    /// `name` is as `modified_utf7` gives it.
    pub fn select(&mut self, name: &str) -> Result<Folder, Error> {
        let mut folder = Folder::default();
        for response in parsed(&self.command(&format!("SELECT {}", imap_string(name)))?) {
            if let Response::Data { outcome, .. } | Response::Done { outcome, .. } = response {
                match outcome.code {
                    Some(ResponseCode::UidValidity(value)) => folder.uid_validity = value,
                    Some(ResponseCode::UidNext(value)) => folder.uid_next = Some(value),
                    Some(ResponseCode::PermanentFlags(flags)) => folder.keeps_keywords = flags.contains(&"\\*".into()),
                    Some(ResponseCode::ReadOnly) => folder.is_read_only = true,
                    _ => {}
                }
            }
        }
        Ok(folder)
    }

    /// The UIDs that match, oldest first.
    pub fn search(&mut self, criteria: &str) -> Result<Vec<u32>, Error> {
        // Some servers search only the mail that they have announced, and announce it only when asked.
        unless_refused(self.command("NOOP"))?;
        self.has_new_mail = false;
        Ok(uids_found(&self.command(&format!("UID SEARCH {criteria}"))?)?)
    }

    /// Those of the mails that have any of the keywords.
    pub fn with_keywords(&mut self, uids: &[u32], keywords: &[&str]) -> Result<Vec<u32>, Error> {
        let set = uids.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        let answers = unless_refused(self.command(&format!("UID FETCH {set} (FLAGS)")))?;
        let is_wanted = |flag: &str| keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(flag));
        let uid_if_marked = |response| {
            let Response::Fetch(_, attributes) = response else { return None };
            let (mut uid, mut is_marked) = (None, false);
            for attribute in attributes {
                match attribute {
                    AttributeValue::Uid(value) => uid = Some(value),
                    AttributeValue::Flags(flags) => is_marked = flags.iter().any(|flag| is_wanted(flag)),
                    _ => {}
                }
            }
            uid.filter(|_| is_marked)
        };
        Ok(parsed(&answers).filter_map(uid_if_marked).collect())
    }

    /// Waits until there is mail that the last search may have missed, or for `longest`.
    /// False, at once, if the server has no IDLE.
    pub fn idle(&mut self, longest: Duration) -> Result<bool, Error> {
        if self.offers_idle {
            // Not every server announces, as an IDLE begins, the mail that came just before.
            unless_refused(self.command("NOOP"))?;
            if !self.has_new_mail {
                match self.exchange("IDLE", Some(Instant::now() + longest)) {
                    Err(Error::Refused(_)) => self.offers_idle = false,
                    other => drop(other?),
                }
            }
        }
        Ok(self.offers_idle)
    }

    pub fn size(&mut self, uid: u32) -> Result<Option<usize>, Error> {
        Ok(self.fetch(uid, "RFC822.SIZE")?.into_iter().find_map(|attribute| match attribute {
            AttributeValue::Rfc822Size(size) => Some(size as usize),
            _ => None,
        }))
    }

    /// The mail, still unread. Some servers only estimate sizes, so it is cut one byte past the limit.
    pub fn peek(&mut self, uid: u32) -> Result<Option<Vec<u8>>, Error> {
        let attributes = self.fetch(uid, &format!("BODY.PEEK[]<0.{}>", MAX_MAIL_BYTES + 1))?;
        Ok(attributes.into_iter().find_map(|attribute| match attribute {
            AttributeValue::BodySection { data, .. } => data.map(Vec::from),
            _ => None,
        }))
    }

    pub fn flag(&mut self, uid: u32, flags: &str) -> Result<(), Error> {
        self.command(&format!("UID STORE {uid} +FLAGS.SILENT ({flags})")).map(drop)
    }

    pub fn log_out(mut self) {
        // An error changes nothing: the connection closes anyway.
        let _ = self.command("LOGOUT");
    }

    /// Empty if the mail is gone, or the server cannot read it just now.
    fn fetch(&mut self, uid: u32, item: &str) -> Result<Vec<AttributeValue<'static>>, Error> {
        let answers = unless_refused(self.command(&format!("UID FETCH {uid} ({item})")))?;
        let about_this_mail = |response| match response {
            Response::Fetch(_, attributes) if attributes.contains(&AttributeValue::Uid(uid)) => attributes,
            _ => Vec::new(),
        };
        Ok(parsed(&answers).flat_map(about_this_mail).collect())
    }

    fn command(&mut self, command: &str) -> Result<Vec<Vec<u8>>, Error> {
        self.exchange(command, None)
    }

    /// Sends a command and gives its answers. An IDLE is ended by new mail, or at `idle_until`.
    fn exchange(&mut self, command: &str, mut idle_until: Option<Instant>) -> Result<Vec<Vec<u8>>, Error> {
        self.last_tag += 1;
        let tag = format!("t{} ", self.last_tag);
        let request = format!("{tag}{command}\r\n");
        // The line after a literal's announcement is sent only once the server asks for it.
        let mut lines = request.split_inclusive('\n');
        self.connection.send(lines.next().unwrap_or_default().as_bytes())?;
        let (mut answers, mut budget, mut is_accepted) = (Vec::new(), MAX_ANSWER_BYTES, false);
        loop {
            if let Some(until) = idle_until.filter(|_| is_accepted)
                && (self.has_new_mail || Instant::now() >= until || !self.connection.wait_for_input(until)?)
            {
                self.connection.send(b"DONE\r\n")?;
                idle_until = None;
            }
            let raw = self.read_response(budget)?;
            budget = budget.saturating_sub(raw.len());
            let response = Response::parse(&raw).ok().map(|(_, response)| response);
            if let Some(reply) = raw.strip_prefix(tag.as_bytes()) {
                if !matches!(response, Some(Response::Done { status: Status::Ok, .. })) {
                    let text = String::from_utf8_lossy(&reply[..reply.len().min(400)]);
                    return Err(Error::Refused(text::one_line(&text)));
                }
                answers.push(raw);
                return Ok(answers);
            } else if raw.starts_with(b"+") {
                is_accepted = true;
                lines.next().map_or(Ok(()), |line| self.connection.send(line.as_bytes()))?;
            }
            match response {
                // Some servers repeat the count with every answer.
                Some(Response::MailboxData(MailboxDatum::Exists(count))) if count != self.mail_count => {
                    (self.mail_count, self.has_new_mail) = (count, true);
                }
                Some(Response::Expunge(_)) => self.mail_count = self.mail_count.saturating_sub(1),
                _ => {}
            }
            answers.push(raw);
        }
    }

    /// One answer: a line, and for each literal that it announces, those bytes and a further line.
    fn read_response(&mut self, max_bytes: usize) -> io::Result<Vec<u8>> {
        let mut raw = Vec::new();
        loop {
            let line = self.connection.read_line(max_bytes.saturating_sub(raw.len()))?;
            raw.extend(line.bytes().chain(*b"\r\n"));
            let announced = line.strip_suffix('}').and_then(|line| line.rsplit_once('{')?.1.parse::<usize>().ok());
            match announced {
                None => return Ok(raw),
                Some(count) if count > max_bytes.saturating_sub(raw.len()) => {
                    return Err(io::Error::new(ErrorKind::InvalidData, "its answer is too long"));
                }
                Some(count) => self.connection.read_bytes(count, &mut raw)?,
            }
        }
    }
}

/// Passes over answers that imap-proto does not know.
fn parsed(answers: &[Vec<u8>]) -> impl Iterator<Item = Response<'static>> {
    answers.iter().filter_map(|raw| Some(Response::parse(raw).ok()?.1.into_owned()))
}

/// For a command that we can do without.
fn unless_refused(outcome: Result<Vec<Vec<u8>>, Error>) -> Result<Vec<Vec<u8>>, Error> {
    match outcome {
        Err(Error::Refused(_)) => Ok(Vec::new()),
        other => other,
    }
}

/// Quoted if it is ASCII, else a literal. The URL's parser has refused control characters.
fn imap_string(text: &str) -> String {
    if text.is_ascii() {
        format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
    } else {
        format!("{{{}}}\r\n{text}", text.len())
    }
}

/// IMAP's encoding of a folder's name (RFC 3501, 5.1.3).
pub(super) fn modified_utf7(name: &str) -> String {
    let chars: Vec<char> = name.chars().collect();
    let encode = |run: &[char]| {
        let run: String = run.iter().collect();
        if run.is_ascii() {
            return run.replace('&', "&-");
        }
        let utf16: Vec<u8> = run.encode_utf16().flat_map(u16::to_be_bytes).collect();
        format!("&{}-", BASE64_NOPAD.encode(&utf16).replace('/', ","))
    };
    chars.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).map(encode).collect()
}
