//! Background work. Timers, sending and fetching each have a thread, so that a hung mail server holds up no bot.
//! Each loop only repeats a single step, which tests call directly.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::engine::{Span, Time};
use crate::mail::{Mailer, Poller};
use crate::service::{Result, Service, admin, seasons, table};

/// How soon work that another process queued is noticed.
const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// Between polls of a server that has no IDLE.
const IMAP_INTERVAL: Duration = Duration::from_secs(10);
/// So that a server which ends every IDLE at once is not polled without pause.
const AFTER_IDLE: Duration = Duration::from_millis(250);
/// Keeps the log short. The poller limits its own logins.
const AFTER_FAILED_POLL: Duration = Duration::from_secs(20);
const AFTER_FAILURE: Duration = Duration::from_secs(2);
/// How soon a new day, or room on the disk, is noticed.
const BACKUP_INTERVAL: Duration = Duration::from_secs(10 * 60);
const BETWEEN_CLEANUPS: Span = Span::hours(6);

/// Runs the heartbeat, the timers of tables, and the deletion of what has expired.
#[derive(Default)]
pub struct Scheduler {
    /// None until the first step.
    last_cleanup: Option<Time>,
}

impl Scheduler {
    /// Says how many tables and seasons were due. The heartbeat comes first, so no deadline fires on lost time.
    pub fn step(&mut self, service: &Service) -> Result<usize> {
        admin::heartbeat(service, self.last_cleanup.is_none())?;
        if self.last_cleanup.is_none_or(|time| !(Span::ZERO..BETWEEN_CLEANUPS).contains(&(service.now() - time))) {
            self.last_cleanup = Some(service.now());
            admin::delete_expired(service)?;
        }
        Ok(table::run_timers(service)? + seasons::advance_all(service)?)
    }
}

pub struct Workers {
    service: Arc<Service>,
    stopping: Arc<AtomicBool>,
    threads: Vec<JoinHandle<()>>,
}

impl Workers {
    /// `backups` is how many daily ones are kept.
    pub fn start(service: Arc<Service>, mut mailer: Mailer, backups: u8) -> std::io::Result<Workers> {
        let mut workers = Workers { service, stopping: Arc::default(), threads: Vec::new() };
        let mut scheduler = Scheduler::default();
        workers.spawn("timers", move |service| scheduler.step(service), |_| thread::park_timeout(POLL_INTERVAL))?;
        let back_up = move |service: &Service| admin::keep_backups(service, backups).map(|()| 0);
        workers.spawn("backups", back_up, |_| thread::park_timeout(BACKUP_INTERVAL))?;
        if let Some(mut poller) = Poller::new(mailer.settings(), &workers.service).map_err(std::io::Error::other)? {
            let stopping = workers.stopping.clone();
            let fetch = move |service: &Service| Ok(fetch(&mut poller, service, &stopping));
            workers.spawn("replies", fetch, |_| thread::park_timeout(IMAP_INTERVAL))?;
            // A hung server must not hold up a stop. A reply that is cut short stays in the mailbox.
            workers.threads.pop();
        }
        for mut extra in mailer.extras().map_err(std::io::Error::other)? {
            extra.stop_with(&workers.stopping);
            workers.spawn("mail", move |service| extra.step(service), |_| thread::park_timeout(POLL_INTERVAL))?;
        }
        mailer.stop_with(&workers.stopping);
        workers.spawn(
            "mail",
            move |service| mailer.step(service),
            |service| service.mail_queued.wait(POLL_INTERVAL),
        )?;
        Ok(workers)
    }

    /// Repeats `step` until told to stop, with a `rest` whenever it found nothing to do.
    fn spawn(
        &mut self,
        name: &'static str,
        mut step: impl FnMut(&Service) -> Result<usize> + Send + 'static,
        rest: fn(&Service),
    ) -> std::io::Result<()> {
        let (service, stopping) = (self.service.clone(), self.stopping.clone());
        let work = move || {
            while !stopping.load(Ordering::SeqCst) {
                match catch_unwind(AssertUnwindSafe(|| step(&service))) {
                    Ok(Ok(0)) => rest(&service),
                    Ok(Ok(_)) => {}
                    failure => {
                        let error =
                            failure.ok().and_then(Result::err).map_or("a panic".to_owned(), |error| error.to_string());
                        tracing::error!(worker = name, error, "a step failed, and will be tried again");
                        thread::park_timeout(AFTER_FAILURE);
                    }
                }
            }
        };
        self.threads.push(thread::Builder::new().name(name.to_owned()).spawn(work)?);
        Ok(())
    }

    /// Lets each finish the step that it is in.
    pub fn stop(self) {
        self.stopping.store(true, Ordering::SeqCst);
        self.service.mail_queued.raise();
        self.threads.iter().for_each(|thread| thread.thread().unpark());
        for thread in self.threads {
            thread.join().ok();
        }
    }
}

/// Not 0 where the next poll is due at once.
fn fetch(poller: &mut Poller, service: &Service, stopping: &AtomicBool) -> usize {
    match poller.step(service, || stopping.load(Ordering::SeqCst)) {
        Ok(polled) if polled.more => 1,
        Ok(_) if poller.wait(service) => {
            thread::park_timeout(AFTER_IDLE);
            1
        }
        Ok(_) => 0,
        Err(cause) => {
            tracing::warn!(%cause, "replies cannot be fetched just now, and stay in the mailbox");
            thread::park_timeout(AFTER_FAILED_POLL);
            0
        }
    }
}
