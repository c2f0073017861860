//! Pages that anyone may ask for, and whose cost grows with a log or a season. One thread makes them all in turn, so they
//! take one core and one page's memory at most. The other requests wait without a thread or a database connection.

use std::sync::LazyLock;
use std::time::Duration;

use actix_web::rt::time::timeout;
use actix_web::web::{self, Data};
use actix_web::{HttpRequest, HttpResponse};
use rayon_core::ThreadPool;
use tokio::sync::Semaphore;

use super::context::RequestContext;
use super::error::HttpError;
use super::{Handler, queue, respond};
use crate::engine::Span;
use crate::refusal;
use crate::web::{Site, gzip};

const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// One request is being answered, and the next is ready.
static PLACES: Semaphore = Semaphore::const_new(2);
static READER: LazyLock<ThreadPool> = LazyLock::new(|| queue::one_thread("public"));

pub(super) async fn answer(handler: Handler, site: Data<Site>, request: HttpRequest) -> HttpResponse {
    let ctx = RequestContext::new(&site, &request);
    let takes_gzip = gzip::is_accepted(&request);
    let Ok(Ok(place)) = timeout(LONGEST_WAIT, PLACES.acquire()).await else {
        return HttpError::busy(refusal!("error-pages-busy"), Span::seconds(60)).response(&ctx).into();
    };
    // The place goes with the work, which runs on if the client leaves.
    match web::block(move || (READER.install(move || respond(handler, ctx, takes_gzip)), place)).await {
        Ok((response, _)) => response.into(),
        Err(_) => HttpError::our_fault().response(&RequestContext::new(&site, &request)).into(),
    }
}
