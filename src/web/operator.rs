//! Routes for whoever runs the server.

use std::net::TcpListener;
use std::sync::Arc;

use actix_web::dev::Server;
use actix_web::web::{self, ServiceConfig};
use actix_web::{App, HttpResponse, HttpServer};

use super::frame::{Reply, Visit, get};
use super::traffic::{BOUNDS, Traffic};
use crate::service::{Result, Service};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/healthz", get(health));
}

fn health(visit: &mut Visit) -> Result<Reply> {
    visit.service.check_health()?;
    Ok(Reply::content("text/plain; charset=utf-8", "ok\n"))
}

/// Serves `/metrics` on a port of its own, so that no proxy in front of the site can make it public.
pub fn metrics_server(listener: TcpListener, service: Arc<Service>, traffic: Arc<Traffic>) -> std::io::Result<Server> {
    let scrape = move || {
        let (service, traffic) = (service.clone(), traffic.clone());
        async move {
            let text = web::block(move || request_metrics(&traffic) + &service_metrics(&service)).await?;
            actix_web::Result::<_>::Ok(HttpResponse::Ok().content_type("text/plain; version=0.0.4").body(text))
        }
    };
    let server = HttpServer::new(move || App::new().route("/metrics", web::get().to(scrape.clone())));
    Ok(server.workers(1).worker_max_blocking_threads(1).disable_signals().listen(listener)?.run())
}

/// One metric in Prometheus's text format. Each sample is what follows the name.
fn metric(name: &str, kind: &str, help: &str, samples: impl IntoIterator<Item = String>) -> String {
    let samples: String = samples.into_iter().map(|sample| format!("turnpost_{name}{sample}\n")).collect();
    format!("# HELP turnpost_{name} {help}\n# TYPE turnpost_{name} {kind}\n{samples}")
}

fn gauge(name: &str, help: &str, value: i64) -> String {
    metric(name, "gauge", help, [format!(" {value}")])
}

fn request_metrics(traffic: &Traffic) -> String {
    let counts = traffic.counts();
    let requests = counts.requests.iter().map(|((method, route, status), count)| {
        format!(r#"{{method="{method}",route={route:?},status="{status}"}} {count}"#)
    });
    let buckets = BOUNDS.iter().zip(counts.within).map(|(bound, count)| {
        format!(r#"_bucket{{le="{}"}} {count}"#, if bound.is_finite() { bound.to_string() } else { "+Inf".to_owned() })
    });
    let totals = [format!("_sum {}", counts.seconds), format!("_count {}", counts.requests.values().sum::<u64>())];
    metric("http_requests_total", "counter", "Requests that this node has answered.", requests)
        + &metric("http_request_duration_seconds", "histogram", "Time to answer a request.", buckets.chain(totals))
}

fn service_metrics(service: &Service) -> String {
    let moves = service.moves.counts().map(|(by, count)| format!(r#"{{by="{by}"}} {count}"#));
    let backlog = service.backlog();
    let mut text = metric("moves_total", "counter", "Moves that this node has stored.", moves)
        + &gauge("database_up", "Whether the database answers.", backlog.is_ok().into());
    if let Ok(backlog) = backlog {
        let age = backlog.waiting_since.map_or(0, |since| (service.now() - since).millis() / 1000);
        text += &gauge("outbox_queued", "Mail not yet sent, including what is held for later.", backlog.queued);
        text += &gauge("outbox_waiting", "Mail that is due, or is being retried.", backlog.waiting);
        text += &gauge("outbox_age_seconds", "How long the oldest waiting mail has waited.", age);
    }
    if let Ok(trouble) = service.has_inbox_trouble() {
        text += &gauge("inbox_failing", "Whether replies cannot be fetched over IMAP.", trouble.into());
    }
    text
}
