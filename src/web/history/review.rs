//! One seat's review of a game that has ended.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::url::{HistoryUrl, Link};
use crate::engine::{Seat, Viewer};
use crate::present::Moment;
use crate::service::Result;
use crate::service::history::{self, SeatReview};
use crate::web::http::{Page, RequestContext, Response, public};
use crate::{paths, say};

pub fn routes(config: &mut ServiceConfig) {
    for base in [paths::table("{table}"), paths::seat("{token}")] {
        config.route(&paths::review(base), public(show));
    }
}

#[derive(Template)]
#[template(path = "history/review.html")]
struct ReviewPage<'a> {
    page: Page<'a>,
    url: &'a HistoryUrl,
    review: &'a SeatReview,
    seats: Vec<Link>,
}

impl ReviewPage<'_> {
    fn position_path(&self, moment: &Moment) -> String {
        let (viewer, event) = (Viewer::Seat(self.review.seat), self.review.event_of(moment) - 1);
        self.url.path_with(|to| (to.viewer, to.event) = (Some(viewer), Some(event)))
    }
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let url = HistoryUrl::read(ctx)?;
    let review = history::review(&ctx.service, &url.access, url.viewer.and_then(Viewer::seat), ctx.words)?;
    let audience = review.position.audience(ctx.words);
    let link =
        |seat: Seat| Link { label: audience.name(seat), path: (seat != review.seat).then(|| url.review_path(seat)) };
    let title = say!(ctx.words, "review-title", name = audience.name(review.seat));
    Response::html(&ReviewPage {
        page: Page::of_game(ctx, title, review.position.edition),
        url: &url,
        review: &review,
        seats: Seat::all(review.position.ledger.seat_count()).map(link).collect(),
    })
}
