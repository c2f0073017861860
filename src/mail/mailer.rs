//! Takes mail from the outbox to the SMTP server, or to the local mailbox.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::inbound::UNSUBSCRIBE_SUBJECT;
use super::transport::{ConfigError, Message, Smtp, TransportError};
use super::{MailSettings, letter};
use crate::engine::{Span, Time};
use crate::service::outbox::{self, Claim, OutgoingMail, Route, SendOutcome};
use crate::service::{self, Service, admin};

/// How long an SMTP server has for each of its answers but the last (RFC 5321, 4.5.3.2).
pub const SMTP_WAIT: Duration = Duration::from_secs(5 * 60);
/// Well within a claim's lease.
const BETWEEN_RENEWALS: Duration = Duration::from_secs(60);
/// While the server refuses our account, one kept mail is tried this often.
const BETWEEN_REFUSED_RETRIES: Span = Span::minutes(1);

/// Sends on one connection. The main one does all the work until there is a backlog.
pub struct Mailer {
    settings: Arc<MailSettings>,
    route: Route,
    smtp: Option<Smtp>,
    outage: Option<Outage>,
    /// Set while the server refuses our account.
    next_retry: Option<Time>,
    is_main: bool,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// The main mailer has found mail at every look lately, and the server works.
    is_busy: AtomicBool,
    /// Held while claiming, so that mailers do not race for the same row or past the daily limit.
    claiming: Mutex<()>,
}

/// While the server is down, one mail at a time finds out whether it is back.
#[derive(Clone, Copy)]
struct Outage {
    failures: i32,
    next_try: Time,
}

fn connection(settings: &MailSettings) -> Result<Option<Smtp>, ConfigError> {
    settings.smtp.as_ref().map(|url| Smtp::new(url, settings.ca_file.as_deref(), SMTP_WAIT)).transpose()
}

impl Mailer {
    pub fn new(settings: Arc<MailSettings>, service: &Service) -> Result<Mailer, Box<dyn Error + Send + Sync>> {
        settings.check()?;
        let (smtp, shared) = (connection(&settings)?, Arc::default());
        let route = outbox::choose_route(service, smtp.is_some())?;
        Ok(Mailer { settings, route, smtp, outage: None, next_retry: None, is_main: true, shared })
    }

    /// One for each further connection that the settings allow.
    pub fn extras(&self) -> Result<Vec<Mailer>, ConfigError> {
        let extra = |_| {
            let (settings, smtp, shared) = (self.settings(), connection(&self.settings)?, self.shared.clone());
            Ok(Mailer { settings, smtp, shared, is_main: false, ..*self })
        };
        (1..self.settings.smtp_connections).filter(|_| self.route == Route::Smtp).map(extra).collect()
    }

    pub fn settings(&self) -> Arc<MailSettings> {
        self.settings.clone()
    }

    /// Once this is set, a server that hangs no longer holds the mailer for long.
    pub fn stop_with(&mut self, stopping: &Arc<AtomicBool>) {
        self.smtp.iter_mut().for_each(|smtp| smtp.stop_with(stopping.clone()));
    }

    pub fn route(&self) -> Route {
        self.route
    }

    /// Sends the next mail that is due. Says how many it took up: 0 when there is no more to do now.
    pub fn step(&mut self, service: &Service) -> service::Result<usize> {
        admin::notice_gap(service)?;
        let Some(claim) = self.claim(service)? else {
            self.smtp.iter_mut().for_each(Smtp::close);
            return Ok(0);
        };
        let Some(mail) = outbox::compose(service, &claim)? else { return Ok(1) };
        let outcome = while_renewing(service, &claim, || self.send(service, &mail));
        self.track_outage(&outcome, service.now());
        if self.outage.is_some() && !self.is_main {
            // The server may only be limiting our connections. The main one tells whether it is down.
            outbox::release(service, &claim, Some(&outcome))?;
        } else if outbox::record(service, &claim, &mail, &outcome)? {
            if self.next_retry.replace(service.now() + BETWEEN_REFUSED_RETRIES).is_none() {
                tracing::warn!(?outcome, "the SMTP server refuses mail to several addresses, so that mail is kept");
            }
        } else if outcome == SendOutcome::Sent {
            self.next_retry = None;
        }
        Ok(1)
    }

    fn claim(&self, service: &Service) -> service::Result<Option<Claim>> {
        let is_paused = self.route == Route::Held || self.outage.is_some_and(|outage| service.now() < outage.next_try);
        let claim = if is_paused || !(self.is_main || self.shared.is_busy.load(Ordering::Relaxed)) {
            None
        } else {
            let _claiming = self.shared.claiming.lock().unwrap_or_else(PoisonError::into_inner);
            outbox::claim_next(service, self.is_main && self.next_retry.is_none_or(|time| time <= service.now()))?
        };
        if self.is_main {
            self.shared.is_busy.store(claim.is_some() && self.outage.is_none(), Ordering::Relaxed);
        }
        Ok(claim)
    }

    fn send(&mut self, service: &Service, mail: &OutgoingMail) -> SendOutcome {
        let message = self.message(service, mail);
        let Some(smtp) = &mut self.smtp else {
            let delivered = outbox::deliver_locally(service, mail, [message.subject, message.text, message.html]);
            return delivered.map_or_else(|error| SendOutcome::Delayed(error.to_string()), |()| SendOutcome::Sent);
        };
        match smtp.send(&self.settings.from, &message, self.settings.dkim.as_ref()) {
            Ok(()) => SendOutcome::Sent,
            Err(TransportError::Recipient(cause)) => SendOutcome::Bounced(cause),
            Err(TransportError::Message(cause)) => SendOutcome::Failed(cause),
            Err(TransportError::Refused(cause)) => SendOutcome::Refused(cause),
            Err(TransportError::Account(cause)) => SendOutcome::AccountRefused(cause),
            Err(TransportError::Deferred(cause)) => SendOutcome::Delayed(cause),
            Err(TransportError::Config(cause) | TransportError::Transient(cause)) => SendOutcome::Outage(cause),
        }
    }

    fn track_outage(&mut self, outcome: &SendOutcome, now: Time) {
        let failures = self.outage.take().map_or(0, |outage| outage.failures);
        if let SendOutcome::Outage(cause) = outcome {
            match self.is_main {
                true => tracing::warn!(%cause, "mail cannot be sent just now, and stays queued"),
                false => tracing::info!(%cause, "a further SMTP connection failed"),
            }
            self.outage = Some(Outage { failures: failures + 1, next_try: now + outbox::outage_pause(failures + 1) });
        } else if failures > 0 && self.is_main {
            tracing::info!("the SMTP server answers again");
        }
    }

    fn message(&self, service: &Service, mail: &OutgoingMail) -> Message {
        let letter = letter::write(mail, &service.links, &self.settings);
        let at_our_domain = |id: &String| format!("{id}@{}", self.settings.from.domain());
        Message {
            to_name: mail.to.name.clone(),
            to_address: mail.to.address.to_string(),
            text: letter.text(),
            html: letter.html(),
            subject: letter.subject,
            attachments: letter.attachments,
            message_id: at_our_domain(&mail.message_id),
            date: mail.date,
            thread: mail.thread_id.as_ref().map(at_our_domain),
            answers: mail.content.answers().map(str::to_owned),
            reply_to: self.settings.reply_to(&mail.reply_token),
            unsubscribe_url: mail.unsubscribe_path.as_ref().and_then(|path| match self.settings.mail_only {
                true => self.settings.mailto(&mail.reply_token, UNSUBSCRIBE_SUBJECT, UNSUBSCRIBE_SUBJECT),
                false => Some(service.links.url(path)),
            }),
            language: mail.language.code(),
        }
    }
}

/// A server may take longer over one mail than its claim lasts, and nobody else must send it meanwhile.
fn while_renewing<T>(service: &Service, claim: &Claim, send: impl FnOnce() -> T) -> T {
    std::thread::scope(|scope| {
        let (_sending, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            while ended.recv_timeout(BETWEEN_RENEWALS) == Err(RecvTimeoutError::Timeout) {
                if let Err(error) = outbox::renew(service, claim) {
                    tracing::warn!(%error, "the claim on a slow mail could not be renewed");
                }
            }
        });
        send()
    })
}
