//! `turnpost serve`.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use super::settings::url_for;
use super::{Failure, Outcome, Settings, print};
use crate::mail::Mailer;
use crate::service::admin;
use crate::service::outbox::Route;
use crate::worker::Workers;
use crate::{paths, web};

/// Most mail servers answer well within this.
const WAIT_FOR_MAIL: Duration = Duration::from_secs(3);

fn bind(flag: &str, address: &str) -> Outcome<TcpListener> {
    TcpListener::bind(address).map_err(|error| {
        let cause = format!("cannot listen on {address}: {error}. Choose another address with {flag}");
        if error.kind() == ErrorKind::InvalidInput { Failure::usage(cause) } else { Failure::new(cause) }
    })
}

pub fn run(settings: &Settings) -> Outcome {
    settings.log.start();
    let mail = Arc::new(settings.mail()?);
    let listener = bind("--listen", settings.listen())?;
    let metrics = settings.metrics_listen.as_deref().map(|address| bind("--metrics-listen", address)).transpose()?;
    let metrics_address = metrics.as_ref().map(TcpListener::local_addr).transpose()?;
    let address = listener.local_addr()?;
    let host = settings.listen().rsplit_once(':').map_or("", |(host, _)| host);
    let public_url = settings.public_url.clone().map_or_else(|| url_for(&format!("{host}:{}", address.port())), Ok)?;
    let service = Arc::new(settings.service_at(Some(public_url))?);
    admin::remember_settings(&service, mail.reply_address.as_ref())?;
    let mailer = Mailer::new(mail.clone(), &service).map_err(Failure::new)?;
    let route = mailer.route();

    let site = web::SiteSettings {
        trusted_proxies: settings.trusted_proxies.clone(),
        local_mailbox: route == Route::LocalMailbox,
        mail_only: mail.mail_only,
        client_timeout: Duration::from_secs(settings.client_timeout),
        wait_for_mail: WAIT_FOR_MAIL,
        metrics: web::RequestMetrics::default(),
    };
    let system = actix_web::rt::System::new();
    let server = system.block_on(async {
        if let Some(metrics) = metrics {
            actix_web::rt::spawn(web::metrics_server(metrics, service.clone(), site.metrics.clone())?);
        }
        web::server(listener, service.clone(), site)
    })?;
    let workers = Workers::start(service.clone(), mailer, settings.backups)?;
    print(format!("Turnpost is at {} (listening on {address})\n", service.links.url("/")))?;
    match route {
        Route::Smtp => {}
        Route::LocalMailbox => {
            let mailbox = service.links.url(&paths::mailbox(service.links.mailbox_key()));
            print(format!(
                "There is no --smtp-url, or turnpost.env from `turnpost setup`, so mail goes to the local mailbox: {mailbox}\n"
            ))?;
        }
        Route::Held => print("This database has sent real mail, so its mail is held until --smtp-url is set again.\n")?,
    }
    if let Some(address) = metrics_address {
        print(format!("Metrics are at http://{address}/metrics\n"))?;
    }
    tracing::info!(version = env!("CARGO_PKG_VERSION"), "started");
    let served = system.block_on(server);
    workers.stop();
    tracing::info!("stopped");
    Ok(served?)
}
