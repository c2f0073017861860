//! Sends mail, over one connection for as long as that lasts.

use std::path::Path;
use std::time::Duration;

use lettre::Address;

use super::link::Dialer;
use super::smtp_session::{Fault, Session, Step};
use super::{BadSetting, Dkim, Failure, Message, Sender, SmtpUrl};

pub struct Smtp {
    dialer: Dialer,
    hello_name: Option<String>,
    idle: Option<Session>,
}

impl Smtp {
    /// Does not connect yet. `timeout` bounds each command together with its answer, and the
    /// authorities in `ca_file` are trusted beside the usual ones.
    pub fn new(url: &SmtpUrl, ca_file: Option<&Path>, timeout: Duration) -> Result<Smtp, BadSetting> {
        Ok(Smtp { dialer: Dialer::new(&url.server, ca_file, timeout)?, hello_name: url.hello_name.clone(), idle: None })
    }

    pub fn send(&mut self, from: &Sender, message: &Message, dkim: Option<&Dkim>) -> Result<(), Failure> {
        let (to, raw) = (message.recipient()?, message.to_bytes(from, dkim)?);
        self.transact(from, &to, &raw).map_err(|fault| fault.explain(&self.dialer))
    }

    /// Ends a batch. The next mail connects again.
    pub fn close(&mut self) {
        if let Some(session) = self.idle.take() {
            session.quit();
        }
    }

    /// Connects, logs in and offers the sender's address, but sends no mail.
    pub fn check(&mut self, from: &Sender) -> Result<(), Failure> {
        self.close();
        let mut session = self.begin(from, !from.address().is_ascii()).map_err(|fault| fault.explain(&self.dialer))?;
        // Many servers judge the sender only once they hear a recipient. The sender's own
        // address serves, though it need not have a mailbox.
        let verdict = session.address(&from.mailbox).map_err(|fault| fault.explain(&self.dialer));
        session.quit();
        match verdict {
            Err(Failure::Recipient(_)) => Ok(()),
            other => other,
        }
    }

    fn transact(&mut self, from: &Sender, to: &Address, raw: &[u8]) -> Result<(), Fault> {
        // Everything but an address is encoded as ASCII.
        let mut session = self.begin(from, !raw.is_ascii())?;
        let outcome = session.address(to).and_then(|()| session.deliver(raw));
        let is_sound = match outcome {
            Ok(()) => true,
            Err(Fault::Refused(Step::Recipient, _)) => session.reset().is_ok(),
            Err(_) => false,
        };
        self.idle = is_sound.then_some(session);
        outcome
    }

    /// A server may close an idle connection, or limit its mails, so only a new one's fault counts.
    fn begin(&mut self, from: &Sender, needs_utf8: bool) -> Result<Session, Fault> {
        if let Some(mut session) = self.idle.take()
            && session.begin(&from.mailbox, needs_utf8).is_ok()
        {
            return Ok(session);
        }
        let mut session = Session::open(&self.dialer, self.hello_name.as_deref().unwrap_or(from.domain()))?;
        session.begin(&from.mailbox, needs_utf8)?;
        Ok(session)
    }
}
