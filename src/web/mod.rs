//! The site and the JSON API. A handler is a plain blocking function from a `Visit` to a `Reply`.

mod api;
mod assets;
mod audit;
mod delivery;
mod frame;
mod operator;
mod pages;
mod traffic;

use std::net::{IpAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::middleware::{Compress, DefaultHeaders, NormalizePath, from_fn};
use actix_web::web::Data;
use actix_web::{App, HttpServer};

pub use self::operator::metrics_server;
use self::traffic::Traffic;
use crate::service::{Error, Service};

const CONTENT_POLICY: &str =
    "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";
/// Blocking threads for each core. They spend most of their time waiting on the database.
const THREADS_A_WORKER: usize = 16;

#[derive(Clone)]
pub struct Settings {
    /// Proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// Mail goes to the local mailbox, so pages that promise a mail say where to look.
    pub local_mailbox: bool,
    /// How long a client has to send its headers.
    pub client_timeout: Duration,
    /// Where requests are counted, for the metrics.
    pub traffic: Arc<Traffic>,
}

impl Default for Settings {
    fn default() -> Settings {
        let client_timeout = Duration::from_secs(10);
        Settings { trusted_proxies: Vec::new(), local_mailbox: false, client_timeout, traffic: Arc::default() }
    }
}

struct Site {
    service: Arc<Service>,
    settings: Settings,
    uploads: frame::UploadRoom,
}

/// The server, to be awaited on an actix runtime. It stops on SIGTERM once its requests are answered.
pub fn server(listener: TcpListener, service: Arc<Service>, settings: Settings) -> std::io::Result<Server> {
    let client_timeout = settings.client_timeout;
    let site = Data::new(Site { service, settings, uploads: frame::UploadRoom::default() });
    let app = move || {
        let headers = DefaultHeaders::new()
            .add(("Content-Security-Policy", CONTENT_POLICY))
            .add(("Cache-Control", "private, no-store"))
            // `no-referrer` would turn a form's Origin into null.
            .add(("Referrer-Policy", "same-origin"))
            .add(("X-Content-Type-Options", "nosniff"));
        App::new()
            .app_data(site.clone())
            .wrap(headers)
            .wrap(Compress::default())
            .wrap(from_fn(traffic::watch))
            .wrap(NormalizePath::trim())
            // Routes are tried in turn, so the busiest come first.
            .configure(api::routes)
            .configure(pages::routes)
            .configure(audit::routes)
            .configure(delivery::routes)
            .configure(operator::routes)
            .configure(assets::routes)
            .default_service(frame::any(|_| Err(Error::NotFound)))
    };
    let server =
        HttpServer::new(app).client_request_timeout(client_timeout).worker_max_blocking_threads(THREADS_A_WORKER);
    Ok(server.listen(listener)?.run())
}
