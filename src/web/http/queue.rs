//! Heavy work that anyone may ask for. It takes one core in all, and few threads wait for it, so tables always play on.

use std::sync::LazyLock;

use actix_web::http::StatusCode;
use rayon_core::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::Semaphore;

use super::context::RequestContext;
use super::error::HttpError;
use super::response::Response;
use crate::refusal;
use crate::service::Result;

static ADMITTED: Semaphore = Semaphore::const_new(4);
/// Always the same thread, since the allocator keeps for each thread the most that it has ever needed.
static WORKER: LazyLock<ThreadPool> = LazyLock::new(|| one_thread("heavy"));

pub(super) fn one_thread(name: &'static str) -> ThreadPool {
    ThreadPoolBuilder::new().num_threads(1).thread_name(|_| name.to_owned()).build().expect("a thread can start")
}

pub(super) fn run<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    WORKER.install(work)
}

pub fn in_turn(ctx: &RequestContext, work: impl FnOnce() -> Result<Response> + Send) -> Result<Response> {
    let Ok(_admitted) = ADMITTED.try_acquire() else {
        return Ok(HttpError::new(StatusCode::SERVICE_UNAVAILABLE, refusal!("audit-verify-busy")).response(ctx));
    };
    run(work)
}
