//! "Play again". A seat's link may have been forwarded, so a rematch takes its owner's sign-in.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::paths;
use crate::service::actions::SeatAction;
use crate::service::{Error, Result};
use crate::web::http::{Page, RequestContext, Response, get, post};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/s/{token}/rematch", get(show)).route("/s/{token}/rematch", post(rematch));
}

#[derive(Template)]
#[template(path = "rematch.html")]
struct Rematch<'a> {
    page: Page<'a>,
    base: String,
    table: String,
    is_owner: bool,
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let view = ctx.seat()?;
    Response::html(&Rematch {
        page: Page::of_game(ctx, ctx.words.get("seat-rematch"), view.position().edition),
        base: view.token.path(),
        table: view.position().title(ctx.words),
        is_owner: view.is_owned_by(ctx.visitor()),
    })
}

fn rematch(ctx: &mut RequestContext) -> Result<Response> {
    match ctx.at_seat(SeatAction::Rematch { starts_itself: false }) {
        Err(Error::NotOwner) => Ok(Response::redirect(paths::rematch(ctx.seat_token()))),
        outcome => ctx.after(outcome, ctx.seat_token().path(), show),
    }
}
