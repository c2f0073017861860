//! Takes mail from the outbox to the SMTP server, or to the local mailbox.

use std::error::Error;
use std::sync::Arc;

use super::wire::{Failure, Message, Smtp};
use super::{Settings, letter};
use crate::engine::Time;
use crate::service::post::{self, Fate, Parcel, Route};
use crate::service::{self, Service};

pub struct Courier {
    settings: Arc<Settings>,
    route: Route,
    smtp: Option<Smtp>,
    outage: Option<Outage>,
}

/// While the server is down, one mail at a time finds out whether it is back.
#[derive(Clone, Copy)]
struct Outage {
    failures: i32,
    next_try: Time,
}

impl Courier {
    pub fn new(settings: Arc<Settings>, service: &Service) -> Result<Courier, Box<dyn Error + Send + Sync>> {
        settings.check()?;
        let smtp = settings.smtp.as_ref().map(|url| Smtp::new(url, settings.ca_file.as_deref(), post::SMTP_WAIT));
        let smtp = smtp.transpose()?;
        Ok(Courier { route: service.choose_route(smtp.is_some())?, settings, smtp, outage: None })
    }

    pub fn settings(&self) -> Arc<Settings> {
        self.settings.clone()
    }

    pub fn route(&self) -> Route {
        self.route
    }

    /// Sends a batch of the mail that is due. Says how many it looked at: 0 when there is no more to do now.
    pub fn step(&mut self, service: &Service, stopping: impl Fn() -> bool) -> service::Result<usize> {
        if self.route == Route::Held || self.outage.is_some_and(|outage| service.now() < outage.next_try) {
            return Ok(0);
        }
        let looked_at = service.dispatch(|parcel| self.carry(service, parcel), stopping);
        if let (Some(smtp), Ok(0)) = (&mut self.smtp, &looked_at) {
            smtp.close();
        }
        looked_at
    }

    fn carry(&mut self, service: &Service, parcel: &Parcel) -> Fate {
        let message = self.message(service, parcel);
        let Some(smtp) = &mut self.smtp else {
            let delivered = service.deliver_locally(parcel, message.subject, message.text, message.html);
            return delivered.map_or_else(|error| Fate::Delayed(error.to_string()), |()| Fate::Sent);
        };
        let fate = match smtp.send(&self.settings.from, &message, self.settings.dkim.as_ref()) {
            Ok(()) => Fate::Sent,
            Err(Failure::Recipient(cause)) => Fate::Bounced(cause),
            Err(Failure::Message(cause)) => Fate::Failed(cause),
            Err(Failure::Deferred(cause)) => Fate::Delayed(cause),
            Err(Failure::Operator(cause) | Failure::Transient(cause)) => Fate::Outage(cause),
        };
        self.watch_server(&fate, service.now());
        fate
    }

    fn watch_server(&mut self, fate: &Fate, now: Time) {
        let failures = self.outage.take().map_or(0, |outage| outage.failures);
        if let Fate::Outage(cause) = fate {
            tracing::warn!(%cause, "mail cannot be sent just now, and stays queued");
            self.outage = Some(Outage { failures: failures + 1, next_try: now + post::outage_pause(failures + 1) });
        } else if failures > 0 {
            tracing::info!("the SMTP server answers again");
        }
    }

    fn message(&self, service: &Service, parcel: &Parcel) -> Message {
        let letter = letter::write(parcel, &service.links, &self.settings);
        let at_our_domain = |id: &String| format!("{id}@{}", self.settings.from.domain());
        Message {
            to_name: parcel.to.name.clone(),
            to_address: parcel.to.address.to_string(),
            text: letter.text(),
            html: letter.html(),
            subject: letter.subject,
            message_id: at_our_domain(&parcel.message_id),
            date: parcel.date,
            thread: parcel.thread_id.as_ref().map(at_our_domain),
            answers: parcel.content.answers().map(str::to_owned),
            reply_to: parcel.ticket.as_ref().and_then(|ticket| self.settings.reply_to(ticket)),
            unsubscribe_url: parcel.unsubscribe_url.clone(),
            language: parcel.language.code(),
        }
    }
}
