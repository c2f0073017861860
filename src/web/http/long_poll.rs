//! Requests that wait for a table's next event. They hold no thread or connection meanwhile. They look at the database now
//! and then, since the event may come through another node.

use std::time::Duration;

use actix_web::http::StatusCode;
use actix_web::web::{self, Data};
use actix_web::{HttpRequest, HttpResponse};
use serde::Deserialize;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep};

use super::{Handler, HttpError, RequestContext};
use crate::refusal;
use crate::service::{Result, table};
use crate::web::Site;

/// A server that is told to stop lets open requests run for this long.
const LONGEST_WAIT_SECONDS: u64 = 30;
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
const MOST_WAITING: usize = 200;

/// One for each request that a node lets wait.
pub struct WaitingPlaces(Semaphore);

impl Default for WaitingPlaces {
    fn default() -> WaitingPlaces {
        WaitingPlaces(Semaphore::new(MOST_WAITING))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Typed {
    after: String,
    wait: String,
}

/// The query of such a request.
pub struct Poll {
    pub after: u32,
    wait: Duration,
}

impl Poll {
    pub fn of(ctx: &RequestContext) -> Result<Poll> {
        let Typed { after, wait } = ctx.query.parse()?;
        let number = |typed: String| {
            if typed.is_empty() { Ok(0) } else { typed.parse::<u32>().map_err(|_| refusal!("api-bad-poll")) }
        };
        Ok(Poll {
            after: number(after)?,
            wait: Duration::from_secs(u64::from(number(wait)?).min(LONGEST_WAIT_SECONDS)),
        })
    }
}

pub(super) async fn answer(handler: Handler, site: Data<Site>, request: HttpRequest) -> HttpResponse {
    let ctx = RequestContext::new(&site, &request);
    let answer_now = || super::answer(handler, site.clone(), request.clone(), None);
    let (Ok(poll), Ok(id)) = (Poll::of(&ctx), ctx.table()) else { return answer_now().await };
    let has_news = async || {
        let (service, id) = (ctx.service.clone(), id.clone());
        !matches!(web::block(move || table::has_news(&service, &id, poll.after)).await, Ok(Ok(false)))
    };
    if poll.wait.is_zero() || has_news().await {
        return answer_now().await;
    }

    // A first answer shows that the token is good, before any place is taken.
    let first = answer_now().await;
    if first.status() != StatusCode::OK {
        return first;
    }
    let Ok(place) = site.waiting.0.try_acquire() else {
        let busy = HttpError::new(StatusCode::SERVICE_UNAVAILABLE, refusal!("error-pages-busy"));
        return busy.response(&ctx).with_header("Retry-After", "10").into();
    };
    let deadline = Instant::now() + poll.wait;
    while Instant::now() < deadline && !has_news().await {
        sleep(BETWEEN_LOOKS).await;
    }
    drop(place);
    answer_now().await
}
