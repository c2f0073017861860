//! Files that are made from a whole log. Only a few are in memory at once, and other requests wait without a thread.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use actix_web::body::SizedStream;
use actix_web::rt::time::timeout;
use actix_web::web::{self, Bytes, Data};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::stream;
use tokio::sync::{Semaphore, oneshot};

use super::context::RequestContext;
use super::error::HttpError;
use super::response::Response;
use super::{Handler, queue, respond};
use crate::engine::Span;
use crate::refusal;
use crate::web::{Site, gzip};

const FILES_HELD: usize = 6;
const LONGEST_WAIT: Duration = Duration::from_secs(50);
/// So that a client which stops reading does not keep its place for ever.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(300);
const CHUNK_BYTES: usize = 32 * 1024;

static PLACES: Semaphore = Semaphore::const_new(FILES_HELD);

pub(super) async fn answer(handler: Handler, site: Data<Site>, request: HttpRequest) -> HttpResponse {
    let (ctx, takes_gzip) = (RequestContext::new(&site, &request), gzip::is_accepted(&request));
    let Ok(Ok(place)) = timeout(LONGEST_WAIT, PLACES.acquire()).await else {
        return HttpError::busy(refusal!("error-downloads-busy"), Span::seconds(60)).response(&ctx).into();
    };
    // The place goes with the work, which runs on if the client leaves.
    let made = web::block(move || (queue::run(move || respond(handler, ctx, takes_gzip)), place)).await;
    match made {
        Ok((response, place)) => in_chunks(response, place),
        Err(_) => HttpError::our_fault().response(&RequestContext::new(&site, &request)).into(),
    }
}

/// Keeps `place` until the last chunk is taken. Given a whole body, the server would copy it to a buffer that nothing counts.
fn in_chunks(response: Response, place: impl Sized + 'static) -> HttpResponse {
    let (mut head, body) = response.into_parts();
    let (body, (sending, sent)) = (Arc::new(body), oneshot::channel::<()>());
    let (file, size) = (Arc::downgrade(&body), body.len());
    actix_web::rt::spawn(async move {
        let _held = (body, place);
        timeout(LONGEST_DOWNLOAD, sent).await.ok();
    });
    let chunks = (0..size).step_by(CHUNK_BYTES).map(move |start| {
        let _until_dropped = &sending;
        let file = file.upgrade().ok_or(io::ErrorKind::TimedOut)?;
        Ok::<_, io::Error>(Bytes::copy_from_slice(&file[start..size.min(start + CHUNK_BYTES)]))
    });
    head.body(SizedStream::new(size as u64, stream::iter(chunks)))
}
