//! What every handler needs: reading the request, running off the async threads, and answering.

mod board;
mod body;
mod context;
mod download;
mod draw;
mod error;
mod fields;
mod hand_form;
mod long_poll;
mod move_fields;
mod move_form;
mod page;
mod plan;
mod public;
mod queue;
mod response;

use actix_web::http::StatusCode;
use actix_web::web::{self, Data, Payload};
use actix_web::{HttpRequest, HttpResponse, Route, guard};
pub use body::{BodyLimit, UploadBudget};
pub use context::{BROWSER_COOKIE, LANGUAGE_COOKIE, OPERATOR_COOKIE, RequestContext, SESSION_COOKIE};
pub use error::HttpError;
pub use fields::{Fields, Flag};
pub use hand_form::HandFields;
pub use long_poll::{Poll, WaitingPlaces};
pub use move_fields::MoveFields;
pub use move_form::MoveForm;
pub use page::Page;
pub use plan::PlanFields;
pub use queue::in_turn;
pub use response::Response;

use super::{Site, gzip};
use crate::person::MAX_LIST_CHARS;
use crate::service::Result;

pub type Handler = fn(&mut RequestContext) -> Result<Response>;

/// A GET or HEAD. Its handler changes nothing: mail scanners open links before people do.
pub fn get(handler: Handler) -> Route {
    any(handler).guard(guard::Any(guard::Get()).or(guard::Head()))
}

/// As `get`, for a page that anyone may ask for and that reads a log or a season.
pub fn public(handler: Handler) -> Route {
    let route = web::route().to(move |site, request| public::answer(handler, site, request));
    route.guard(guard::Any(guard::Get()).or(guard::Head()))
}

/// As `get`, for a file that is made from a whole log.
pub fn download(handler: Handler) -> Route {
    let route = web::route().to(move |site, request| download::answer(handler, site, request));
    route.guard(guard::Any(guard::Get()).or(guard::Head()))
}

/// As `get`, for a request that may ask to wait for its table's next event.
pub fn long_poll(handler: Handler) -> Route {
    web::get().to(move |site, request| long_poll::answer(handler, site, request))
}

pub fn post(handler: Handler) -> Route {
    upload(handler, BodyLimit::of(body::MAX_FORM_BYTES))
}

/// As `post`, for a form that takes a pasted list of people. A letter may take nine bytes in it.
pub fn post_list(handler: Handler) -> Route {
    upload(handler, BodyLimit::of(9 * MAX_LIST_CHARS))
}

/// A POST whose body may be larger than a form.
pub fn upload(handler: Handler, limit: BodyLimit) -> Route {
    web::post().to(move |site, request, payload| answer(handler, site, request, Some((payload, limit))))
}

pub fn any(handler: Handler) -> Route {
    web::route().to(move |site, request| answer(handler, site, request, None))
}

async fn answer(
    handler: Handler,
    site: Data<Site>,
    request: HttpRequest,
    body: Option<(Payload, BodyLimit)>,
) -> HttpResponse {
    let mut ctx = RequestContext::new(&site, &request);
    let _permit = match body.as_ref().map(|(_, limit)| site.uploads.reserve(&request, limit.bytes)).transpose() {
        Ok(permit) => permit,
        Err(error) => return HttpError::from_error(&error, &ctx).response(&ctx).into(),
    };
    if let Some((payload, limit)) = body {
        if ctx.is_cross_site() {
            return HttpError::new(StatusCode::FORBIDDEN, crate::refusal!("error-cross-site")).response(&ctx).into();
        }
        match body::read(&request, payload, limit, site.settings.client_timeout).await {
            Ok(read) => (ctx.body, ctx.form) = read,
            Err(error) => return error.response(&ctx).into(),
        }
    }
    let takes_gzip = gzip::is_accepted(&request);
    match web::block(move || respond(handler, ctx, takes_gzip)).await {
        Ok(response) => response.into(),
        Err(_) => HttpError::our_fault().response(&RequestContext::new(&site, &request)).into(),
    }
}

fn respond(handler: Handler, mut ctx: RequestContext, takes_gzip: bool) -> Response {
    let response = ctx.identify().and_then(|()| handler(&mut ctx));
    response.unwrap_or_else(|error| HttpError::from_error(&error, &ctx).response(&ctx)).compressed(takes_gzip)
}
