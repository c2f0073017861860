//! Requests that wait for a table's next event. They hold no thread or connection meanwhile. They look at the database now
//! and then, since the event may come through another node.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use actix_web::http::StatusCode;
use actix_web::web::{self, Data};
use actix_web::{HttpRequest, HttpResponse};
use serde::Deserialize;
use tokio::time::{Instant, sleep};

use super::{Handler, HttpError, RequestContext};
use crate::engine::{Span, TableId};
use crate::refusal;
use crate::service::{Result, table};
use crate::web::Site;

/// A server that is told to stop lets open requests run for this long.
const LONGEST_WAIT_SECONDS: u64 = 30;
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
const MOST_WAITING: usize = 200;

/// Once half of the places are taken, no table gets more than this, so one client cannot shut out the rest.
const FAIR_SHARE: usize = 8;

/// The table of each request that is waiting.
#[derive(Default)]
pub struct WaitingPlaces(Mutex<Vec<TableId>>);

impl WaitingPlaces {
    fn take<'a>(&'a self, table: &'a TableId) -> Option<Place<'a>> {
        let mut taken = self.lock();
        let has_its_share = taken.iter().filter(|other| *other == table).count() >= FAIR_SHARE;
        if taken.len() >= if has_its_share { MOST_WAITING / 2 } else { MOST_WAITING } {
            return None;
        }
        taken.push(table.clone());
        Some(Place { places: self, table })
    }

    fn lock(&self) -> MutexGuard<'_, Vec<TableId>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Place<'a> {
    places: &'a WaitingPlaces,
    table: &'a TableId,
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut taken = self.places.lock();
        if let Some(index) = taken.iter().position(|table| table == self.table) {
            taken.swap_remove(index);
        }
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
    let Some(place) = site.waiting.take(&id) else {
        return HttpError::busy(refusal!("api-too-many-waiting"), Span::seconds(10)).response(&ctx).into();
    };
    let deadline = Instant::now() + poll.wait;
    while Instant::now() < deadline && !has_news().await {
        sleep(BETWEEN_LOOKS).await;
    }
    drop(place);
    answer_now().await
}
