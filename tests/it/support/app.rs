//! The real site on a free port, with real SMTP on loopback. The test holds the clock and steps
//! the worker, so nothing happens behind its back and nothing sleeps.

use std::net::TcpListener;
use std::sync::atomic::{AtomicI64, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;

use actix_web::dev::ServerHandle;
use actix_web::rt::System;
use rand::SeedableRng;
use turnpost::engine::{BotRng, Hash, Seat, Secret, Span, Time};
use turnpost::mail::{self, Mailer};
use turnpost::service::{Database, Environment, Policy, Service};
use turnpost::store::settings::{self, Setting};
use turnpost::web;
use turnpost::worker::Scheduler;

use super::{Browser, Scratch};
use crate::conformance::NOW;
use crate::transport::sink::{Received, Sink};

/// A clock that the test holds, and deals that follow from the test's name, so that a failure comes again.
struct TestEnvironment {
    millis: AtomicI64,
    seed: String,
    tables: AtomicU32,
}

impl TestEnvironment {
    fn new(now: Time) -> TestEnvironment {
        let variant = std::env::var("TURNPOST_TEST_SEED").unwrap_or_default();
        let seed = variant + std::thread::current().name().unwrap_or_default();
        TestEnvironment { millis: AtomicI64::new(now.millis()), seed, tables: AtomicU32::new(0) }
    }
}

impl Environment for TestEnvironment {
    fn now(&self) -> Time {
        Time::from_millis(self.millis.load(Ordering::SeqCst))
    }

    fn secret(&self) -> turnpost::service::Result<Secret> {
        let table = self.tables.fetch_add(1, Ordering::SeqCst);
        Ok(Secret::new(Hash::of(&[self.seed.as_bytes(), &table.to_be_bytes()]).0))
    }

    fn bot_rng(&self, event: u32, seat: Seat) -> BotRng {
        BotRng::seed_from_u64(1 << 40 ^ u64::from(event) << 8 ^ u64::from(seat.number()))
    }
}

pub struct Options {
    pub policy: Policy,
    pub site: web::SiteSettings,
    /// Changes the mail settings, which at first send to the app's sink.
    pub mail: Box<dyn FnOnce(&mut mail::MailSettings)>,
    pub scratch: Option<Scratch>,
    pub now: Time,
}

impl Default for Options {
    fn default() -> Options {
        let policy = Policy::default();
        Options { policy, site: web::SiteSettings::default(), mail: Box::new(|_| ()), scratch: None, now: NOW }
    }
}

pub struct App {
    /// With no final slash.
    pub url: String,
    pub service: Arc<Service>,
    pub mail_settings: Arc<mail::MailSettings>,
    pub sink: Sink,
    env: Arc<TestEnvironment>,
    workers: Mutex<(Scheduler, Mailer)>,
    server: Option<(ServerHandle, JoinHandle<()>)>,
    pub scratch: Scratch,
}

impl App {
    pub fn start() -> App {
        App::with(Options::default())
    }

    pub fn with(options: Options) -> App {
        let (scratch, sink) = (options.scratch.unwrap_or_else(Scratch::new), Sink::start());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let env = Arc::new(TestEnvironment::new(options.now));
        let database = Database::open(scratch.location()).unwrap();
        let service =
            Arc::new(Service::new(database, env.clone(), Some(url.parse().unwrap()), options.policy).unwrap());
        let mut mail_settings =
            mail::MailSettings { smtp: Some(sink.url().parse().unwrap()), ..mail::MailSettings::default() };
        (options.mail)(&mut mail_settings);
        let mail_settings = Arc::new(mail_settings);
        let workers = Mutex::new((Scheduler::default(), Mailer::new(mail_settings.clone(), &service).unwrap()));

        let (handle_out, handle_in) = mpsc::channel();
        let (served, site) = (service.clone(), options.site);
        let thread = std::thread::spawn(move || {
            System::new().block_on(async {
                let server = web::server(listener, served, site).unwrap();
                handle_out.send(server.handle()).unwrap();
                server.await.unwrap();
            });
        });
        let app = App {
            url,
            service,
            mail_settings,
            sink,
            env,
            workers,
            server: Some((handle_in.recv().unwrap(), thread)),
            scratch,
        };
        app.work();
        app
    }

    pub fn browser(&self) -> Browser {
        Browser::new(&self.url)
    }

    /// Runs the timers and the outbox until neither has anything due.
    pub fn work(&self) {
        let (scheduler, mailer) = &mut *self.workers.lock().unwrap();
        let mut step = || scheduler.step(&self.service).unwrap() + mailer.step(&self.service).unwrap();
        assert!((0..10_000).any(|_| step() == 0), "the worker never comes to rest");
    }

    /// As `Scratch::texts`, on a connection that is open already.
    pub fn texts(&self, query: &str) -> Vec<String> {
        self.service
            .database()
            .read(|conn| Ok::<_, turnpost::store::Error>(super::database::texts(conn, query)))
            .unwrap()
    }

    /// Runs the outbox alone.
    pub fn send_mail(&self) {
        while self.workers.lock().unwrap().1.step(&self.service).unwrap() > 0 {}
    }

    /// Works, and gives the mail that has arrived since the last call.
    pub fn mail(&self) -> Vec<Received> {
        self.work();
        self.sink.take()
    }

    /// As `mail`, without the receipt that each player gets on taking a seat.
    pub fn mail_but_receipts(&self) -> Vec<Received> {
        self.mail().into_iter().filter(|mail| !mail.subject.starts_with("You have a seat")).collect()
    }

    /// Lets time go by with the server up, then works.
    pub fn pass(&self, span: Span) {
        self.skip(span);
        self.work();
    }

    /// Lets time go by with the server up.
    pub fn skip(&self, span: Span) {
        self.jump(span);
        let beat = self.service.now().to_string();
        self.service.database().write(|conn| settings::set(conn, Setting::Heartbeat, &beat)).unwrap();
    }

    /// Sets the clock on or back, and no worker has noticed yet.
    pub fn jump(&self, span: Span) {
        self.env.millis.fetch_add(span.millis(), Ordering::SeqCst);
    }

    /// Lets time go by with the server down, then starts its workers afresh.
    pub fn restart_after(&self, span: Span) {
        self.jump(span);
        *self.workers.lock().unwrap() =
            (Scheduler::default(), Mailer::new(self.mail_settings.clone(), &self.service).unwrap());
        self.work();
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if let Some((handle, thread)) = self.server.take() {
            drop(handle.stop(false));
            thread.join().ok();
        }
    }
}
