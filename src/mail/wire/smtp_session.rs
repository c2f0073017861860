//! One SMTP conversation. The commands and login mechanisms are lettre's. Its transport is not
//! used, as it has no deadline and does not tell which command was refused, and only a refusal
//! of the recipient may pause a player's mail.

use std::fmt::Display;
use std::io::{self, ErrorKind};

use lettre::Address;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::commands::{Auth, Data, Ehlo, Mail, Quit, Rcpt, Rset, Starttls};
use lettre::transport::smtp::extension::{ClientId, Extension, MailParameter, ServerInfo};
use lettre::transport::smtp::response::Response;

use super::Failure;
use super::failure::Cause;
use super::link::{Dialer, Link};
use super::server::{Login, Security};
use crate::engine::text;

const MAX_LINE_BYTES: usize = 4096;
const MAX_LINES: usize = 100;
const MAX_CHALLENGES: usize = 3;
const MAX_QUOTED_CHARS: usize = 400;
const CHALLENGE: u16 = 334;

#[derive(Clone, Copy)]
pub(super) enum Step {
    Greeting,
    Login,
    Sender,
    Recipient,
    Content,
}

pub(super) enum Fault {
    Broken(io::Error),
    Refused(Step, Response),
    Unsupported(Failure),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::Broken(error)
    }
}

impl Fault {
    pub fn explain(self, dialer: &Dialer) -> Failure {
        match self {
            Fault::Broken(error) => dialer.explain(&error),
            Fault::Refused(step, response) => refusal(step, &response),
            Fault::Unsupported(failure) => failure,
        }
    }
}

fn refusal(step: Step, response: &Response) -> Failure {
    let code = u16::from(response.code());
    let said = text::one_line(&format!("{code} {}", response.message().collect::<Vec<_>>().join(" ")));
    let said: String = said.chars().take(MAX_QUOTED_CHARS).collect();
    let mend = |advice: &str| Failure::Operator(format!("the SMTP server {advice}. It said: {said}"));
    match (step, code, Cause::of(&said)) {
        (Step::Recipient | Step::Content, 422..=499, _) => Failure::Deferred(said),
        (_, ..=499, _) => Failure::Transient(format!("the SMTP server cannot take mail now. It said: {said}")),
        (Step::Login, ..) => {
            mend("refused the login: check the user and password (many providers need an app password)")
        }
        (_, 530 | 538, _) => mend("wants TLS or a login: add ?tls=required, or a user and password, to the URL"),
        (Step::Greeting, ..) => mend("refused the connection: check the host and port"),
        (Step::Sender, ..) => mend("refused the sender: check that this account may send from that address"),
        (_, _, Cause::FullMailbox) => Failure::Deferred(said),
        (Step::Recipient, _, Cause::NoMailbox) | (Step::Recipient, 550 | 551 | 553 | 556, Cause::Unstated) => {
            Failure::Recipient(said)
        }
        (Step::Recipient, 501, Cause::Unstated) => Failure::Message(said),
        (Step::Recipient, ..) | (_, _, Cause::Sender) => {
            mend("will not carry our mail: check the login, the sender's address and the account's limits")
        }
        (Step::Content, ..) => Failure::Message(said),
    }
}

pub(super) struct Session {
    link: Link,
    offers: ServerInfo,
}

impl Session {
    pub fn open(dialer: &Dialer, hello_name: &str) -> Result<Session, Fault> {
        let mut session = Session { link: dialer.dial()?, offers: ServerInfo::default() };
        session.answer(Step::Greeting)?;
        session.hello(hello_name)?;
        match (dialer.server.security, session.offers.supports_feature(Extension::StartTls)) {
            (Security::StartTls | Security::Opportunistic, true) => {
                session.command(Step::Greeting, Starttls)?;
                dialer.secure(&mut session.link)?;
                session.hello(hello_name)?;
            }
            (Security::StartTls, false) => {
                return Err(unsupported("offers no STARTTLS: check the port, or try smtps://"));
            }
            _ => {}
        }
        if let Some(login) = &dialer.server.login {
            session.log_in(login)?;
        }
        Ok(session)
    }

    fn hello(&mut self, name: &str) -> Result<(), Fault> {
        let response = self.command(Step::Greeting, Ehlo::new(ClientId::Domain(name.to_owned())))?;
        self.offers = ServerInfo::from_response(&response).unwrap_or_default();
        Ok(())
    }

    fn log_in(&mut self, login: &Login) -> Result<(), Fault> {
        let mechanism = self.offers.get_auth_mechanism(DEFAULT_MECHANISMS).ok_or_else(|| {
            unsupported("offers no login by password here: add ?tls=required, or leave out the user and password")
        })?;
        let credentials = Credentials::new(login.user.clone(), login.password.clone());
        let mut next = Auth::new(mechanism, credentials.clone(), None);
        for _ in 0..MAX_CHALLENGES {
            let Ok(command) = next else { break };
            let response = self.command(Step::Login, command)?;
            if !response.has_code(CHALLENGE) {
                return Ok(());
            }
            next = Auth::new_from_response(mechanism, credentials.clone(), &response);
        }
        Err(unsupported("asks for more than a user and password"))
    }

    /// Starts a mail. Nothing is delivered yet, so after a fault it is safe to start again.
    pub fn begin(&mut self, from: &Address, needs_utf8: bool) -> Result<(), Fault> {
        if needs_utf8 && !self.offers.supports_feature(Extension::SmtpUtfEight) {
            let why = "the SMTP server takes only addresses in ASCII";
            return Err(Fault::Unsupported(Failure::Message(why.to_owned())));
        }
        let parameters = if needs_utf8 { vec![MailParameter::SmtpUtfEight] } else { Vec::new() };
        self.command(Step::Sender, Mail::new(Some(from.clone()), parameters)).map(drop)
    }

    pub fn address(&mut self, to: &Address) -> Result<(), Fault> {
        self.command(Step::Recipient, Rcpt::new(to.clone(), Vec::new())).map(drop)
    }

    /// Hands over a message whose every line ends in CRLF.
    pub fn deliver(&mut self, raw: &[u8]) -> Result<(), Fault> {
        self.command(Step::Content, Data)?;
        let mut data = Vec::with_capacity(raw.len());
        for line in raw.split_inclusive(|byte| *byte == b'\n') {
            if line.starts_with(b".") {
                data.push(b'.');
            }
            data.extend(line);
        }
        data.extend(b".\r\n");
        self.link.send(&data)?;
        self.answer(Step::Content).map(drop)
    }

    /// Gives up the mail that was begun.
    pub fn reset(&mut self) -> Result<(), Fault> {
        self.command(Step::Greeting, Rset).map(drop)
    }

    pub fn quit(mut self) {
        // A courtesy: all mail is already accepted or refused.
        let _ = self.command(Step::Greeting, Quit);
    }

    fn command(&mut self, step: Step, command: impl Display) -> Result<Response, Fault> {
        self.link.send(command.to_string().as_bytes())?;
        self.answer(step)
    }

    fn answer(&mut self, step: Step) -> Result<Response, Fault> {
        let mut lines = String::new();
        for _ in 0..MAX_LINES {
            let line = self.link.line(MAX_LINE_BYTES)?;
            // A bare code is a legal answer, but lettre wants the space after it.
            lines.push_str(&format!("{line:4}\r\n"));
            if line.as_bytes().get(3) != Some(&b'-') {
                break;
            }
        }
        let response: Response =
            lines.parse().map_err(|_| io::Error::new(ErrorKind::InvalidData, "its answer is not SMTP"))?;
        if response.is_positive() { Ok(response) } else { Err(Fault::Refused(step, response)) }
    }
}

fn unsupported(what: &str) -> Fault {
    Fault::Unsupported(Failure::Operator(format!("the SMTP server {what}")))
}
