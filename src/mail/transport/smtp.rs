//! The SMTP client, which reuses one connection for a batch of mail.
//!
//! It drives lettre's connection command by command, because lettre's transport does not tell which
//! command was refused. The connection is the async one, because the blocking one has only socket
//! timeouts, which restart with every byte.

use std::path::Path;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use lettre::Address;
use lettre::transport::smtp::Error;
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::{ClientId, Extension, MailParameter};
use tokio::runtime::{self, Runtime};

use super::server::{Login, MAX_ADDRESSES_TRIED, Secret, Security};
use super::smtp_error::{Step, from_lettre, unsupported};
use super::{Cause, ConfigError, Dkim, Message, Sender, SmtpUrl, TransportError, tls, token_command};
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS, Mechanism};

/// A server may filter a mail before it answers the final dot, so RFC 5321 gives that answer 10 minutes.
/// To give up sooner would send the mail twice.
const TIMEOUTS_AFTER_FINAL_DOT: u32 = 2;
/// For a wait that no mail depends on: for one of a host's addresses, for a goodbye, and for a server once we are stopping.
const SHORT_WAIT: Duration = Duration::from_secs(20);

/// Blocks, so it must be used and dropped outside any async runtime.
pub struct Smtp {
    url: SmtpUrl,
    tls: TlsParameters,
    timeout: Duration,
    idle: Option<AsyncSmtpConnection>,
    runtime: Runtime,
    stopping: Arc<AtomicBool>,
}

impl Smtp {
    /// Does not connect yet. `timeout` bounds each step of a conversation but the last, and the certificates in
    /// `ca_file` are trusted beside the usual ones.
    pub fn new(url: &SmtpUrl, ca_file: Option<&Path>, timeout: Duration) -> Result<Smtp, ConfigError> {
        let tls = tls::smtp_parameters(&url.server, ca_file)?;
        let runtime = runtime::Builder::new_current_thread().enable_io().enable_time().build();
        let runtime = runtime.map_err(|error| ConfigError(format!("cannot start the SMTP client: {error}")))?;
        Ok(Smtp { url: url.clone(), tls, timeout, idle: None, runtime, stopping: Arc::default() })
    }

    /// Once this is set, a slow server is waited for only if it has the whole mail.
    pub fn stop_with(&mut self, stopping: Arc<AtomicBool>) {
        self.stopping = stopping;
    }

    /// Ends a batch. The next mail connects again.
    pub fn close(&mut self) {
        if let Some(mut connection) = self.idle.take() {
            // An error changes nothing: all mail is already accepted or refused.
            let _ = self.run(Step::Quit, connection.quit());
        }
    }

    /// Connects, logs in and offers the sender's address, but sends no mail.
    pub fn check(&mut self, from: &Sender) -> Result<(), TransportError> {
        self.close();
        let mut connection = self.begin(from, !from.address().is_ascii())?;
        // Many servers check the sender only at RCPT. The sender's own address need not have a mailbox.
        let result = self.rcpt_to(&mut connection, &from.address);
        let _ = self.run(Step::Quit, connection.quit());
        match result {
            Err(TransportError::Recipient(_)) => Ok(()),
            Err(TransportError::Refused(reply)) if Cause::of(&reply) == Cause::Unstated => Ok(()),
            Err(TransportError::Refused(reply) | TransportError::Account(reply)) => Err(unsupported(&format!(
                "will not carry our mail: check the login, the sender's address and the account's limits. It said: {reply}"
            ))),
            result => result,
        }
    }

    pub fn send(&mut self, from: &Sender, message: &Message, dkim: Option<&Dkim>) -> Result<(), TransportError> {
        let (to, raw) = (&message.recipient()?, &message.to_bytes(from, dkim)?);
        // Everything but an address is encoded as ASCII.
        let mut connection = self.begin(from, !raw.is_ascii())?;
        if let Err(error) = self.rcpt_to(&mut connection, to) {
            // After a timeout, the late answer to RCPT would be taken for the answer to the next command.
            let was_answered = !matches!(error, TransportError::Deferred(_));
            if was_answered && self.run(Step::Connect, connection.command(Rset)).is_ok() {
                self.idle = Some(connection);
            }
            return Err(error);
        }
        self.run(Step::Data, connection.command(Data))?;
        self.run(Step::EndOfData, connection.message(raw))?;
        self.idle = Some(connection);
        Ok(())
    }

    /// Sends MAIL FROM. A server may close an idle connection or limit its mails, so a failure on a
    /// reused connection is retried on a new one.
    fn begin(&mut self, from: &Sender, needs_utf8: bool) -> Result<AsyncSmtpConnection, TransportError> {
        if let Some(mut connection) = self.idle.take()
            && self.mail_from(&mut connection, from, needs_utf8).is_ok()
        {
            return Ok(connection);
        }
        let mut connection = self.connect(self.url.hello_name.as_deref().unwrap_or(from.domain()))?;
        self.mail_from(&mut connection, from, needs_utf8)?;
        Ok(connection)
    }

    fn connect(&self, hello_name: &str) -> Result<AsyncSmtpConnection, TransportError> {
        let (server, hello) = (&self.url.server, ClientId::Domain(hello_name.to_owned()));
        let tls = (server.security == Security::Implicit).then(|| self.tls.clone());
        // An address that drops packets must leave time for the host's other addresses.
        let (host, per_address) =
            ((server.host.as_str(), server.port), SHORT_WAIT.min(self.timeout / MAX_ADDRESSES_TRIED));
        let mut connection =
            self.run(Step::Connect, AsyncSmtpConnection::connect_tokio1(host, Some(per_address), &hello, tls, None))?;
        match (server.security, connection.can_starttls()) {
            (Security::StartTls | Security::Opportunistic, true) => {
                self.run(Step::Connect, connection.starttls(self.tls.clone(), &hello))?;
            }
            (Security::StartTls, false) => {
                return Err(unsupported("offers no STARTTLS: check the port, or try smtps://"));
            }
            _ => {}
        }
        if let Some(login) = &server.login {
            self.log_in(&mut connection, login)?;
        }
        Ok(connection)
    }

    fn log_in(&self, connection: &mut AsyncSmtpConnection, login: &Login) -> Result<(), TransportError> {
        let (mechanisms, advice) = match &login.secret {
            Secret::Password(_) => (
                DEFAULT_MECHANISMS,
                "offers no login by password here: add ?tls=required, or leave out the user and password",
            ),
            Secret::TokenCommand(_) => {
                (&[Mechanism::Xoauth2][..], "offers no login by token (XOAUTH2) here: give a password")
            }
        };
        if connection.server_info().get_auth_mechanism(mechanisms).is_none() {
            return Err(unsupported(advice));
        }
        let (step, secret) = match &login.secret {
            Secret::Password(password) => (Step::Login, password.clone()),
            Secret::TokenCommand(command) => (Step::TokenLogin, token_command::run(command)?),
        };
        self.run(step, connection.auth(mechanisms, &Credentials::new(login.user.clone(), secret))).map(drop)
    }

    fn mail_from(&self, connection: &mut AsyncSmtpConnection, from: &Sender, utf8: bool) -> Result<(), TransportError> {
        if utf8 && !connection.server_info().supports_feature(Extension::SmtpUtfEight) {
            return Err(TransportError::Message("the SMTP server takes only addresses in ASCII".to_owned()));
        }
        let parameters = Vec::from_iter(utf8.then_some(MailParameter::SmtpUtfEight));
        self.run(Step::Sender, connection.command(Mail::new(Some(from.address.clone()), parameters))).map(drop)
    }

    fn rcpt_to(&self, connection: &mut AsyncSmtpConnection, to: &Address) -> Result<(), TransportError> {
        self.run(Step::Recipient, connection.command(Rcpt::new(to.clone(), Vec::new()))).map(drop)
    }

    /// Runs one step under the timeout.
    fn run<T>(&self, step: Step, exchange: impl Future<Output = Result<T, Error>>) -> Result<T, TransportError> {
        let server = &self.url.server;
        let timeout = match step {
            Step::EndOfData => self.timeout * TIMEOUTS_AFTER_FINAL_DOT,
            Step::Quit => self.timeout.min(SHORT_WAIT),
            _ => self.timeout,
        };
        let started = Instant::now();
        let mut exchange = pin!(exchange);
        loop {
            let slice = timeout.saturating_sub(started.elapsed()).min(SHORT_WAIT);
            let elapsed = match self.runtime.block_on(async { tokio::time::timeout(slice, &mut exchange).await }) {
                Ok(result) => return result.map_err(|error| from_lettre(step, &error, server, timeout)),
                Err(elapsed) => elapsed,
            };
            let gives_up = self.stopping.load(Ordering::SeqCst) && !matches!(step, Step::EndOfData);
            if gives_up || started.elapsed() >= timeout {
                return Err(step.blame(TransportError::from_io(&elapsed.into(), server, timeout)));
            }
        }
    }
}
