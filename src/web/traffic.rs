//! Counts and logs requests, by their route's pattern. A path would give away a token.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::middleware::Next;
use actix_web::web::Data;

use super::Site;

/// The upper bounds of the latency histogram, in seconds.
pub const BOUNDS: [f64; 9] = [0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1.0, 5.0, f64::INFINITY];

#[derive(Default)]
pub struct Traffic(Mutex<Counts>);

#[derive(Clone, Default)]
pub struct Counts {
    /// By method, route and status.
    pub requests: BTreeMap<(&'static str, String, u16), u64>,
    /// How many took no longer than each of [`BOUNDS`].
    pub within: [u64; BOUNDS.len()],
    pub seconds: f64,
}

impl Traffic {
    pub fn counts(&self) -> Counts {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn add(&self, request: (&'static str, String, u16), seconds: f64) {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *counts.requests.entry(request).or_default() += 1;
        counts.seconds += seconds;
        for (count, bound) in counts.within.iter_mut().zip(BOUNDS) {
            *count += u64::from(seconds <= bound);
        }
    }
}

pub(super) async fn watch(
    site: Data<Site>,
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let started = Instant::now();
    // Clients can make up methods and paths without end, so unknown ones share a label.
    let method = match *request.method() {
        Method::GET => "GET",
        Method::HEAD => "HEAD",
        Method::POST => "POST",
        _ => "other",
    };
    let response = next.call(request).await?;
    let route = response.request().match_pattern().unwrap_or_else(|| "other".to_owned());
    let (status, took) = (response.status().as_u16(), started.elapsed());
    let micros = took.as_micros() as u64;
    match status {
        500.. => tracing::warn!(method, route, status, micros, "request"),
        413 | 429 => tracing::info!(method, route, status, micros, "request"),
        _ => tracing::debug!(method, route, status, micros, "request"),
    }
    site.settings.traffic.add((method, route, status), took.as_secs_f64());
    Ok(response)
}
