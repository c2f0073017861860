//! `turnpost serve`.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::sync::Arc;

use super::settings::url_for;
use super::{Failure, Outcome, Settings, print};
use crate::mail::Courier;
use crate::service::post::Route;
use crate::web;
use crate::worker::Workers;

pub fn run(settings: &Settings) -> Outcome {
    tracing_subscriber::fmt().with_writer(std::io::stderr).init();
    let mail = Arc::new(settings.mail()?);
    let listener = TcpListener::bind(settings.listen()).map_err(|error| {
        let cause = format!("cannot listen on {}: {error}. Choose another address with --listen", settings.listen());
        if error.kind() == ErrorKind::InvalidInput { Failure::usage(cause) } else { Failure::new(cause) }
    })?;
    let address = listener.local_addr()?;
    let host = settings.listen().rsplit_once(':').map_or("", |(host, _)| host);
    let public_url = settings.public_url.clone().map_or_else(|| url_for(&format!("{host}:{}", address.port())), Ok)?;
    let service = Arc::new(settings.service_at(Some(public_url))?);
    service.remember_public_url()?;
    let courier = Courier::new(mail, &service).map_err(Failure::new)?;
    let route = courier.route();

    let site = web::Settings {
        trusted_proxies: settings.trusted_proxies.clone(),
        local_mailbox: route == Route::LocalMailbox,
    };
    let system = actix_web::rt::System::new();
    let server = system.block_on(async { web::server(listener, service.clone(), site) })?;
    let workers = Workers::start(service.clone(), courier)?;
    print(format!("Turnpost is at {} (listening on {address})\n", service.links.url("/")))?;
    match route {
        Route::Smtp => {}
        Route::LocalMailbox => {
            let mailbox = service.links.url(&format!("/mailbox/{}", service.links.mailbox_key()));
            print(format!("No --smtp-url is set, so mail goes to the local mailbox: {mailbox}\n"))?;
        }
        Route::Held => print("This database has sent real mail, so its mail is held until --smtp-url is set again.\n")?,
    }
    let served = system.block_on(server);
    workers.stop();
    Ok(served?)
}
