//! A mailbox as a queue. It may hold its owner's other mail, so nothing is ever deleted or moved.
//!
//! The [`Cursor`] says what is new. A handled mail also gets a keyword where the server keeps them,
//! so that it is not fetched by another node, or by one that has no cursor yet.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use tokio_rustls::TlsConnector;

use super::imap_cursor::Cursor;
use super::imap_logins::LoginLimit;
use super::imap_session::{Error, Session, modified_utf7};
use super::server::Secret;
use super::smtp_error::TOKEN_REFUSED;
use super::{ConfigError, ImapUrl, MAX_MAIL_BYTES, TransportError, tls, token_command};
use crate::engine::{Span, Time};
use std::time::{Duration, Instant};

/// New mails in one poll. Their UIDs fit in the 8 KB that servers allow a command.
const BATCH_SIZE: usize = 500;
const BETWEEN_LOOKS: Duration = Duration::from_secs(2);
const DONE: &str = "TurnpostDone";
const SET_ASIDE: &str = "TurnpostSetAside";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    /// Ours, and acted on: it is marked read and leaves the queue.
    Done,
    /// Unreadable, or the owner's other mail: it leaves the queue, and stays unread.
    SetAside,
    /// It stays in the queue for a later poll.
    TryAgain,
}

/// What one poll did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Polled {
    pub done: usize,
    pub set_aside: usize,
    pub try_again: usize,
    /// The batch was full, or was cut short: poll again without waiting.
    pub more: bool,
}

/// A mail that was looked for.
pub struct Found {
    pub raw: Vec<u8>,
    /// It is set unless the mail is in the folder that is read.
    pub other_folder: Option<String>,
    pub is_junk: bool,
}

pub struct Imap {
    url: ImapUrl,
    /// The encoded names of the folder to read, and of the spam folder once the server has named one.
    folder: String,
    junk: Option<String>,
    tls: TlsConnector,
    timeout: Duration,
    since: Option<Time>,
    cursor: Cursor,
    open: Option<OpenFolder>,
    logins: LoginLimit,
    /// Why the last attempt to open the folder failed, if it did.
    failure: Option<TransportError>,
}

struct OpenFolder {
    session: Session,
    keeps_keywords: bool,
}

/// The mail that one poll is to try.
struct Batch {
    uids: Vec<u32>,
    /// Those of `uids` that have one of our keywords already.
    marked: Vec<u32>,
    more: bool,
}

impl Imap {
    /// Does not connect yet. `timeout` bounds each command together with its answer, and the
    /// certificates in `ca_file` are trusted beside the usual ones.
    pub fn new(url: &ImapUrl, ca_file: Option<&Path>, timeout: Duration) -> Result<Imap, ConfigError> {
        let tls = tls::imap_connector(&url.server, ca_file)?;
        Ok(Imap::of_folder(url, modified_utf7(&url.folder), tls, timeout))
    }

    fn of_folder(url: &ImapUrl, folder: String, tls: TlsConnector, timeout: Duration) -> Imap {
        Imap {
            url: url.clone(),
            folder,
            junk: None,
            tls,
            timeout,
            since: None,
            cursor: Cursor::default(),
            open: None,
            logins: LoginLimit::default(),
            failure: None,
        }
    }

    /// The same mailbox's spam folder, on a connection of its own. None until a poll has found that there is one.
    pub fn junk_folder(&self) -> Option<Imap> {
        let junk = self.junk.clone().filter(|junk| *junk != self.folder)?;
        Some(Imap { since: self.since, ..Imap::of_folder(&self.url, junk, self.tls.clone(), self.timeout) })
    }

    /// Leaves alone mail from days before this time, such as the years of an owner's old mail.
    pub fn since(self, time: Time) -> Imap {
        Imap { since: Some(time), ..self }
    }

    /// Goes on from where an earlier run stopped, if that was in the same folder.
    pub fn resume(self, cursor: Cursor) -> Imap {
        Imap { cursor, ..self }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// Passes a batch of new mail to `handle`, oldest first, and then the mail that is due another try.
    /// A mail may come again even after `Done`, if the connection breaks just then.
    ///
    /// A broken connection is an error only if it cannot be opened again. While no login is allowed,
    /// the outcome of the last one stands.
    pub fn poll(&mut self, now: Time, mut handle: impl FnMut(&[u8]) -> Handled) -> Result<Polled, TransportError> {
        let Some((mut folder, batch)) = self.find_mail(now)? else { return Ok(Polled::default()) };
        let mut polled = Polled { more: batch.more, ..Polled::default() };
        for uid in batch.uids {
            if batch.marked.contains(&uid) {
                self.cursor.finish(uid);
                continue;
            }
            self.cursor.begin(uid, now);
            let handled = process(&mut folder.session, uid, &mut handle);
            match handled.and_then(|handled| folder.mark(uid, handled).map(|()| handled)) {
                Ok(Handled::Done) => polled.done += 1,
                Ok(Handled::SetAside) => polled.set_aside += 1,
                Ok(Handled::TryAgain) => {
                    polled.try_again += 1;
                    continue;
                }
                Err(error) => {
                    tracing::warn!(uid, %error, "the IMAP connection broke over a mail, which will be tried again");
                    return Ok(Polled { try_again: polled.try_again + 1, more: true, ..polled });
                }
            }
            self.cursor.finish(uid);
        }
        self.open = Some(folder);
        Ok(polled)
    }

    /// Waits until mail arrives or the connection breaks, for at most `longest`. False, at once,
    /// where there is no connection or no IDLE, so that the caller must poll.
    pub fn wait(&mut self, longest: Duration) -> bool {
        let Some(folder) = &mut self.open else { return false };
        folder.session.idle(longest).unwrap_or_else(|error| {
            tracing::debug!(%error, "the idle IMAP connection broke");
            self.open = None;
            true
        })
    }

    /// Logs in, opens the folder and searches it, but reads and marks nothing.
    pub fn check(&mut self) -> Result<(), TransportError> {
        let mut folder = self.open_folder()?;
        self.search(&mut folder.session).map_err(|error| self.explain_search(error))?;
        folder.session.log_out();
        Ok(())
    }

    /// Looks for a mail with this word in it, in our folder and then in every other, until it has come or `longest` has
    /// passed. It marks nothing.
    pub fn wait_for(&mut self, word: &str, longest: Duration) -> Result<Option<Found>, TransportError> {
        let mut session = self.open_folder()?.session;
        let started = Instant::now();
        let mut found = None;
        while found.is_none() && started.elapsed() <= longest {
            std::thread::sleep(BETWEEN_LOOKS.min(longest / 4));
            found = self.look_for(&mut session, word).map_err(|error| self.explain_search(error))?;
        }
        session.log_out();
        Ok(found)
    }

    fn look_for(&self, session: &mut Session, word: &str) -> Result<Option<Found>, Error> {
        // A server that makes a folder for each + part makes it on delivery, so they are listed at each look.
        let others =
            session.folders_for_arrivals()?.into_iter().filter(|name| !name.eq_ignore_ascii_case(&self.folder));
        for folder in [self.folder.clone()].into_iter().chain(others) {
            match session.select(&folder) {
                Err(Error::Refused(_)) => continue,
                selected => selected?,
            };
            let uid = session.search(&format!("OR SUBJECT {word} BODY {word}"))?.pop();
            if let Some(raw) = uid.map_or(Ok(None), |uid| session.peek(uid))? {
                let is_junk = self.junk.as_ref() == Some(&folder)
                    || ["spam", "junk"].iter().any(|name| folder.to_lowercase().contains(name));
                return Ok(Some(Found {
                    raw,
                    is_junk,
                    other_folder: Some(folder).filter(|folder| *folder != self.folder),
                }));
            }
        }
        Ok(None)
    }

    /// On the open connection, or else on a new one. None if it is too soon for that.
    fn find_mail(&mut self, now: Time) -> Result<Option<(OpenFolder, Batch)>, TransportError> {
        if let Some(mut folder) = self.open.take() {
            match self.next_batch(&mut folder, now) {
                Ok(batch) => return Ok(Some((folder, batch))),
                Err(error) => tracing::debug!(%error, "the IMAP connection broke"),
            }
        }
        if !self.logins.take(now) {
            return self.failure.clone().map_or(Ok(None), Err);
        }
        let found = self.open_folder().and_then(|mut folder| {
            let batch = self.next_batch(&mut folder, now).map_err(|error| self.explain_search(error))?;
            Ok(Some((folder, batch)))
        });
        self.failure = found.as_ref().err().cloned();
        if matches!(self.failure, Some(TransportError::Config(_))) {
            self.logins.note_refusal();
        }
        found
    }

    fn open_folder(&mut self) -> Result<OpenFolder, TransportError> {
        let ImapUrl { server, login, folder: name } = &self.url;
        let explain = |error: Error, advice: &str| error.explain(server, self.timeout, advice);
        let mut session = Session::open(server, &self.tls, self.timeout)
            .map_err(|error| explain(error, "offers no STARTTLS: try imaps://"))?;
        let advice = "refused the login: check the user and password (many providers need an app password), \
                      and that IMAP is switched on for the account";
        match &login.secret {
            Secret::Password(_) if session.forbids_login().map_err(|error| explain(error, advice))? => {
                let why = "the IMAP server takes no password on this connection: try imaps://, or add ?tls=required";
                return Err(TransportError::Config(why.to_owned()));
            }
            Secret::Password(password) => {
                session.log_in(&login.user, password).map_err(|error| explain(error, advice))?
            }
            Secret::TokenCommand(command) => {
                let token = token_command::run(command)?;
                session.log_in_by_token(&login.user, &token).map_err(|error| explain(error, TOKEN_REFUSED))?;
            }
        }
        let advice = format!("cannot open the folder {name:?}: create it, or mend the URL's path");
        let junk = session.junk_folder().map_err(|error| explain(error, &advice))?;
        let folder = session.select(&self.folder).map_err(|error| explain(error, &advice))?;
        if folder.is_read_only {
            return Err(TransportError::Config(format!(
                "the IMAP folder {name:?} is read-only: give the account write access"
            )));
        }
        self.junk = junk;
        self.cursor.attach(format!("{}@{server}/{name}", login.user), &folder);
        Ok(OpenFolder { session, keeps_keywords: folder.keeps_keywords })
    }

    fn search(&self, session: &mut Session) -> Result<Vec<u32>, Error> {
        // The server counts days in its own time zone.
        let since = self.since.map(|time| (time - Span::days(1)).utc().format(" SINCE %d-%b-%Y").to_string());
        session.search(&format!("UID {}:*{}", self.cursor.first_unhandled(), since.unwrap_or_default()))
    }

    fn explain_search(&self, error: Error) -> TransportError {
        error.explain(&self.url.server, self.timeout, "cannot search the folder")
    }

    fn next_batch(&mut self, folder: &mut OpenFolder, now: Time) -> Result<Batch, Error> {
        let found = self.search(&mut folder.session)?;
        let new = self.cursor.new_among(&found);
        let mut uids: Vec<u32> = new.iter().copied().take(BATCH_SIZE.min(self.cursor.room())).collect();
        let more = !uids.is_empty() && uids.len() < new.len();
        if !more {
            uids.extend(self.cursor.due(now));
        }
        // Keywords are read and not searched for, because some servers get UNKEYWORD wrong.
        let mut marked = Vec::new();
        for some in uids.chunks(BATCH_SIZE) {
            marked.extend(folder.session.with_keywords(some, &[DONE, SET_ASIDE])?);
        }
        Ok(Batch { uids, marked, more })
    }
}

impl OpenFolder {
    /// A refusal, as from a full mailbox, stops nothing: the cursor remembers the mail.
    fn mark(&mut self, uid: u32, handled: Handled) -> Result<(), Error> {
        let flags = match (handled, self.keeps_keywords) {
            (Handled::Done, true) => format!("\\Seen {DONE}"),
            (Handled::Done, false) => "\\Seen".to_owned(),
            (Handled::SetAside, true) => SET_ASIDE.to_owned(),
            (Handled::SetAside, false) | (Handled::TryAgain, _) => return Ok(()),
        };
        match self.session.flag(uid, &flags) {
            Err(Error::Refused(reply)) => {
                tracing::warn!(uid, reply, "the IMAP server will not mark mail: check the account's rights and quota");
                Ok(())
            }
            other => other,
        }
    }
}

fn process(session: &mut Session, uid: u32, handle: &mut impl FnMut(&[u8]) -> Handled) -> Result<Handled, Error> {
    let raw = match session.size(uid)? {
        Some(size) if size > MAX_MAIL_BYTES => return Ok(too_large(uid)),
        Some(_) => session.peek(uid)?,
        None => None,
    };
    Ok(match raw {
        None => Handled::TryAgain,
        Some(raw) if raw.len() > MAX_MAIL_BYTES => too_large(uid),
        Some(raw) => catch_unwind(AssertUnwindSafe(|| handle(&raw))).unwrap_or_else(|_| {
            tracing::error!(uid, "set aside a mail whose handling panicked");
            Handled::SetAside
        }),
    })
}

fn too_large(uid: u32) -> Handled {
    tracing::info!(uid, limit = MAX_MAIL_BYTES, "set aside a mail that is too large");
    Handled::SetAside
}
