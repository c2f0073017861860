//! Using the link that `turnpost admin-link` prints, and signing out again.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::engine::Span;
use crate::service::{Error, Result, admin};
use crate::web::http::{HttpError, OPERATOR_COOKIE, Page, RequestContext, Response, get, post};
use crate::{paths, refusal};
use actix_web::http::StatusCode;

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/admin/link/{token}", get(confirm))
        .route("/admin/link/{token}", post(sign_in))
        .route("/admin/sign-out", post(sign_out));
}

#[derive(Template)]
#[template(path = "operator/link.html")]
struct Link<'a> {
    page: Page<'a>,
}

fn confirm(ctx: &mut RequestContext) -> Result<Response> {
    if !admin::is_link_good(&ctx.service, &ctx.params.token)? {
        return Ok(HttpError::new(StatusCode::NOT_FOUND, refusal!("admin-link-ended")).response(ctx));
    }
    Response::html(&Link { page: Page::new(ctx, ctx.words.get("admin-title")) })
}

fn sign_in(ctx: &mut RequestContext) -> Result<Response> {
    let session = admin::open_session(&ctx.service, &ctx.params.token, &ctx.nonce().ok_or(Error::NotFound)?)?;
    Ok(Response::redirect(paths::ADMIN.to_owned()).with_cookie(
        ctx,
        OPERATOR_COOKIE,
        &session.0,
        admin::OPERATOR_SESSION_LIFE,
    ))
}

fn sign_out(ctx: &mut RequestContext) -> Result<Response> {
    ctx.operator()?;
    if let Some(session) = ctx.operator_session() {
        admin::end_session(&ctx.service, &session)?;
    }
    Ok(Response::redirect("/".to_owned()).with_cookie(ctx, OPERATOR_COOKIE, "", Span::ZERO))
}
