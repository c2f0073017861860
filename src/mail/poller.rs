//! Fetches arriving mail over IMAP.

use std::sync::Arc;
use std::time::Duration;

use super::receive::{Arrival, receive};
use super::settings::MailSettings;
use super::transport::{Cursor, Handled, Imap, Polled, TransportError};
use crate::engine::Span;
use crate::service::{Service, inbox, outbox};

/// For one command with its answer, which may be a whole mail.
pub const IMAP_WAIT: Duration = Duration::from_secs(60);
/// An IDLE is renewed this often, which keeps a NAT's mapping alive and shows a dead connection.
const IDLE_RENEWAL: Duration = Duration::from_secs(60);
const BEFORE_RETRY: Duration = Duration::from_secs(10);
/// The service knows a reply again for 90 days. An older one would be acted on twice if the cursor started over.
const OLDEST_MAIL: Span = Span::days(87);

/// Fetches replies and bounces from the mailbox at `--imap-url`.
pub struct Poller {
    imap: Imap,
    /// A filter may take a short reply for spam, and its move must not be lost. This folder is read anew at each start.
    junk: Option<Imap>,
    settings: Arc<MailSettings>,
    /// As this node last read or wrote it. Nodes follow the folder each by itself, and share the cursor only at a start.
    saved: Cursor,
}

impl Poller {
    /// None where no mailbox is set.
    pub fn new(
        settings: Arc<MailSettings>,
        service: &Service,
    ) -> Result<Option<Poller>, Box<dyn std::error::Error + Send + Sync>> {
        let Some(url) = &settings.imap else {
            outbox::set_imap_outage(service, None)?;
            return Ok(None);
        };
        let since = outbox::first_mail_at(service)?.max(service.now() - OLDEST_MAIL);
        let imap = Imap::new(url, settings.ca_file.as_deref(), IMAP_WAIT)?.since(since);
        // Without a readable cursor the folder is read again, which does no harm.
        let saved: Cursor =
            inbox::cursor(service)?.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
        Ok(Some(Poller { imap: imap.resume(saved.clone()), junk: None, settings, saved }))
    }

    /// A mail leaves the mailbox's queue only once all that it does is stored.
    pub fn step(&mut self, service: &Service, stopping: impl Fn() -> bool) -> Result<Polled, TransportError> {
        let handle = |raw: &[u8]| match (!stopping()).then(|| receive(raw, &self.settings, service)) {
            Some(Ok(Arrival::Reply | Arrival::Bounce)) => Handled::Done,
            Some(Ok(_)) => Handled::SetAside,
            Some(Err(error)) => {
                tracing::warn!(%error, "a reply could not be taken, and stays in the mailbox");
                Handled::TryAgain
            }
            None => Handled::TryAgain,
        };
        let polled = self.imap.poll(service.now(), handle);
        self.junk = self.junk.take().or_else(|| self.imap.junk_folder());
        if let Some(junk) = self.junk.as_mut().filter(|_| polled.is_ok())
            && let Err(cause) = junk.poll(service.now(), handle)
        {
            tracing::debug!(%cause, "the spam folder cannot be read");
        }
        if let Err(error) = self.save_cursor(service) {
            tracing::warn!(%error, "how far the mailbox has been read could not be recorded");
        }
        let noted = match &polled {
            Err(failure) => outbox::set_imap_outage(service, Some(&failure.to_string())),
            Ok(_) if self.imap.cursor().has_urgent_mail(service.now()) => {
                outbox::set_imap_outage(service, Some("a mail in the mailbox is waiting to be tried again"))
            }
            // An outage is over only once the replies that piled up have all been read.
            Ok(Polled { more: true, .. }) => Ok(()),
            Ok(_) => outbox::set_imap_outage(service, None),
        };
        if let Err(error) = noted {
            tracing::warn!(%error, "the state of the mailbox could not be recorded");
        }
        polled
    }

    /// Waits until the next step is due. False, at once, where the server cannot announce mail.
    pub fn wait(&mut self, service: &Service) -> bool {
        let is_retrying = self.imap.cursor().has_urgent_mail(service.now());
        self.imap.wait(if is_retrying { BEFORE_RETRY } else { IDLE_RENEWAL })
    }

    fn save_cursor(&mut self, service: &Service) -> Result<(), Box<dyn std::error::Error>> {
        let cursor = self.imap.cursor();
        if *cursor != self.saved {
            inbox::save_cursor(service, &serde_json::to_string(cursor)?)?;
            self.saved = cursor.clone();
        }
        Ok(())
    }
}
