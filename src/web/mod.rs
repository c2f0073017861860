//! The site and the JSON API. A handler is a plain blocking function from a `RequestContext` to a `Response`.

/// Declares the struct that a form or a query is read into. A field that was not sent is empty.
macro_rules! fields {
    ($($item:tt)*) => {
        #[derive(Default, serde::Deserialize)]
        #[serde(default)]
        $($item)*
    };
}

mod api;
mod assets;
mod gzip;
mod history;
mod http;
mod mail_settings;
mod metrics;
mod operator;
mod pages;
mod seasons;

use std::net::{IpAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::middleware::{DefaultHeaders, NormalizePath, from_fn};
use actix_web::web::Data;
use actix_web::{App, HttpServer};

pub use self::metrics::{RequestMetrics, metrics_server};
use crate::service::{Error, Result, Service, admin};

const CONTENT_POLICY: &str =
    "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";
/// Blocking threads for each core. They spend most of their time waiting on the database.
const THREADS_A_WORKER: usize = 16;

#[derive(Clone)]
pub struct SiteSettings {
    /// Proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// Mail goes to the local mailbox, so pages that promise a mail say where to look.
    pub local_mailbox: bool,
    /// No mail links to the site, so a sign-in takes its code.
    pub mail_only: bool,
    /// How long a client has to send its headers.
    pub client_timeout: Duration,
    /// How long the page that asks for a link waits to hear whether the mail server took it.
    pub wait_for_mail: Duration,
    pub metrics: RequestMetrics,
}

impl Default for SiteSettings {
    fn default() -> SiteSettings {
        let client_timeout = Duration::from_secs(10);
        SiteSettings {
            trusted_proxies: Vec::new(),
            local_mailbox: false,
            mail_only: false,
            client_timeout,
            wait_for_mail: Duration::ZERO,
            metrics: RequestMetrics::default(),
        }
    }
}

struct Site {
    service: Arc<Service>,
    settings: SiteSettings,
    uploads: http::UploadBudget,
    waiting: http::WaitingPlaces,
}

/// The server, to be awaited on an actix runtime. It stops on SIGTERM once its requests are answered.
pub fn server(listener: TcpListener, service: Arc<Service>, settings: SiteSettings) -> std::io::Result<Server> {
    let client_timeout = settings.client_timeout;
    let site = Data::new(Site {
        service,
        settings,
        uploads: http::UploadBudget::default(),
        waiting: http::WaitingPlaces::default(),
    });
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
            .wrap(from_fn(metrics::observe))
            .wrap(NormalizePath::trim())
            // Routes are tried in turn, so the busiest come first.
            .configure(api::routes)
            .configure(pages::routes)
            .configure(history::routes)
            .configure(seasons::routes)
            .configure(mail_settings::routes)
            .configure(operator::routes)
            .route("/healthz", http::get(health))
            .configure(assets::routes)
            .default_service(http::any(|_| Err(Error::NotFound)))
    };
    let server =
        HttpServer::new(app).client_request_timeout(client_timeout).worker_max_blocking_threads(THREADS_A_WORKER);
    Ok(server.listen(listener)?.run())
}

fn health(ctx: &mut http::RequestContext) -> Result<http::Response> {
    admin::check_health(&ctx.service)?;
    Ok(http::Response::content("text/plain; charset=utf-8", "ok\n"))
}
