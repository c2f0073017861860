//! What every handler stands on: reading the request, running off the async threads, and answering.

mod draw;
mod fields;
mod page;
mod reply;
mod trouble;
mod uploads;
mod visit;

use actix_web::http::StatusCode;
use actix_web::web::{self, Data, Payload};
use actix_web::{HttpRequest, HttpResponse, Route, guard};

pub use draw::MoveForm;
pub use fields::Fields;
pub use page::Page;
pub use reply::Reply;
pub use trouble::Trouble;
pub use uploads::UploadRoom;
pub use visit::{BROWSER_COOKIE, LANGUAGE_COOKIE, SESSION_COOKIE, Visit};

use super::Site;
use crate::service::Result;

/// Far above any form that a person fills in.
const MAX_FORM_BYTES: usize = 64 * 1024;

pub type Handler = fn(&mut Visit) -> Result<Reply>;

/// A GET or HEAD. Its handler changes nothing: mail scanners open links before people do.
pub fn get(handler: Handler) -> Route {
    any(handler).guard(guard::Any(guard::Get()).or(guard::Head()))
}

pub fn post(handler: Handler) -> Route {
    upload(handler, MAX_FORM_BYTES)
}

/// A POST whose body may be up to `limit` bytes.
pub fn upload(handler: Handler, limit: usize) -> Route {
    web::post().to(move |site, request, payload| answer(handler, site, request, Some((payload, limit))))
}

pub fn any(handler: Handler) -> Route {
    web::route().to(move |site, request| answer(handler, site, request, None))
}

async fn answer(
    handler: Handler,
    site: Data<Site>,
    request: HttpRequest,
    body: Option<(Payload, usize)>,
) -> HttpResponse {
    let mut visit = Visit::new(&site, &request);
    let _room = match body.as_ref().map(|(_, limit)| site.uploads.reserve(&request, *limit)).transpose() {
        Ok(room) => room,
        Err(error) => return Trouble::from_error(&error, &visit).reply(&visit).into(),
    };
    if let Some((payload, limit)) = body {
        if visit.is_cross_site() {
            return Trouble::new(StatusCode::FORBIDDEN, crate::refusal!("error-cross-site")).reply(&visit).into();
        }
        match fields::read(&request, payload, limit, site.settings.client_timeout).await {
            Ok((bytes, form)) => visit.take_body(bytes, form),
            Err(trouble) => return trouble.reply(&visit).into(),
        }
    }
    let replied = web::block(move || {
        let reply = visit.identify().and_then(|()| handler(&mut visit));
        reply.unwrap_or_else(|error| Trouble::from_error(&error, &visit).reply(&visit))
    });
    match replied.await {
        Ok(reply) => reply.into(),
        Err(_) => Trouble::our_fault().reply(&Visit::new(&site, &request)).into(),
    }
}
