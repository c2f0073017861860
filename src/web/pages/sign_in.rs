//! Asking for a sign-in link, using it or its code, and signing out.

use actix_web::http::StatusCode;
use actix_web::web::ServiceConfig;
use askama::Template;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::local_path;
use crate::engine::Span;
use crate::service::outbox::LinkStatus;
use crate::service::users::{self, Session, SignedIn};
use crate::service::{Error, Nonce, Result};
use crate::web::http::{BROWSER_COOKIE, Page, RequestContext, Response, SESSION_COOKIE, get, post};
use crate::{paths, refusal};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/sign-in", get(form))
        .route("/sign-in", post(request))
        .route("/sign-in/code", get(code_page))
        .route("/sign-in/code", post(sign_in_by_code))
        .route("/sign-in/{token}", get(confirm))
        .route("/sign-in/{token}", post(sign_in))
        .route("/sign-out", post(sign_out));
}

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignIn<'a> {
    page: Page<'a>,
    step: Step,
}

enum Step {
    Ask,
    /// It holds the nonce of the form that asked, which the code is sent with.
    Sent(String, LinkStatus, Nonce),
    WrongCode(String, Nonce),
    Confirm(String),
    /// It holds the id of the message that says what has expired.
    Expired(&'static str),
}

fn show(ctx: &RequestContext, step: Step) -> Result<Response> {
    let mut page = Page::new(ctx, ctx.words.get("sign-in-title"));
    match &step {
        Step::Sent(_, _, form) | Step::WrongCode(_, form) => {
            page.here = paths::with_query("/sign-in/code", [("form", form.to_string())])
        }
        Step::Expired(_) => page.here = page.sign_in_path(),
        Step::Ask | Step::Confirm(_) => {}
    }
    Response::html(&SignIn { page, step })
}

fn form(ctx: &mut RequestContext) -> Result<Response> {
    show(ctx, Step::Ask)
}

fields! { struct SignInForm { address: String, next: String, code: String } }

fn request(ctx: &mut RequestContext) -> Result<Response> {
    let SignInForm { address, next, .. } = ctx.form.parse()?;
    match users::ask_to_sign_in(&ctx.service, &address, &local_path(&next), ctx.words.language(), &ctx.caller()) {
        Ok(address) => {
            let status = ctx.link_status(&address, None)?;
            show(ctx, Step::Sent(address.to_string(), status, form_nonce(ctx)?))
        }
        Err(error) => ctx.show_again(error, form),
    }
}

fields! { struct CodeQuery { form: String } }

/// The page that answered a form, shown again: in another language, or to see what has become of the mail.
fn code_page(ctx: &mut RequestContext) -> Result<Response> {
    let Some(nonce) = Nonce::from_client(&ctx.query.parse::<CodeQuery>()?.form) else { return form(ctx) };
    let Some((address, next)) = users::asked_by_form(&ctx.service, &nonce)? else { return form(ctx) };
    ctx.flags.next = next;
    show(ctx, Step::Sent(address.to_string(), ctx.link_status(&address, None)?, nonce))
}

fn form_nonce(ctx: &RequestContext) -> Result<Nonce> {
    ctx.nonce().ok_or_else(|| refusal!("error-old-form").into())
}

/// The cookie holds this browser's nonce, and then where its link leads. A browser that keeps none gets a new nonce.
fn browser(ctx: &RequestContext) -> (Nonce, String) {
    let cookie = ctx.cookie(BROWSER_COOKIE).unwrap_or_default();
    let (nonce, next) = cookie.split_at(cookie.find('%').unwrap_or(cookie.len()));
    (Nonce::from_client(nonce).unwrap_or_else(Nonce::fresh), local_path(&percent_decode_str(next).decode_utf8_lossy()))
}

fn unless_expired(ctx: &RequestContext, response: Result<Response>) -> Result<Response> {
    match response {
        Err(Error::BadLink) => {
            let own =
                ctx.visitor().map(|visitor| users::page_after_ended_link(&ctx.service, &ctx.params.token, visitor));
            match own.transpose()?.flatten() {
                Some(next) => Ok(Response::redirect(next)),
                None => Ok(show(ctx, Step::Expired("sign-in-expired"))?.with_status(StatusCode::GONE)),
            }
        }
        response => response,
    }
}

fn confirm(ctx: &mut RequestContext) -> Result<Response> {
    let page = users::peek_sign_in(&ctx.service, &ctx.params.token).and_then(|(address, next)| {
        let cookie = format!("{}{}", browser(ctx).0, utf8_percent_encode(&next, NON_ALPHANUMERIC));
        Ok(show(ctx, Step::Confirm(address.to_string()))?.with_cookie(ctx, BROWSER_COOKIE, &cookie, Span::hours(1)))
    });
    unless_expired(ctx, page)
}

fn sign_in(ctx: &mut RequestContext) -> Result<Response> {
    let (browser, next) = browser(ctx);
    let signed_in = users::sign_in(&ctx.service, &ctx.params.token, &browser, ctx.words.language());
    unless_expired(ctx, signed_in.map(|signed_in| go_on(ctx, signed_in, next)))
}

fn sign_in_by_code(ctx: &mut RequestContext) -> Result<Response> {
    let SignInForm { address, next, code } = ctx.form.parse()?;
    let form = form_nonce(ctx)?;
    match users::sign_in_by_code(&ctx.service, &address, &form, &code, ctx.words.language()) {
        Ok(signed_in) => Ok(go_on(ctx, signed_in, local_path(&next))),
        Err(Error::BadLink) => Ok(show(ctx, Step::Expired("sign-in-code-ended"))?.with_status(StatusCode::GONE)),
        Err(error) => ctx.show_again(error, |ctx| show(ctx, Step::WrongCode(address, form))),
    }
}

fn go_on(ctx: &RequestContext, signed_in: SignedIn, otherwise: String) -> Response {
    Response::redirect(signed_in.next_page.unwrap_or(otherwise))
        .with_cookie(ctx, SESSION_COOKIE, &signed_in.session.0, Session::LIFE)
        .with_cookie(ctx, BROWSER_COOKIE, "", Span::ZERO)
}

fn sign_out(ctx: &mut RequestContext) -> Result<Response> {
    let Some(session) = ctx.session().filter(|_| ctx.visitor().is_some()) else {
        return Ok(Response::redirect("/".to_owned()));
    };
    users::sign_out(&ctx.service, &session)?;
    Ok(Response::redirect("/".to_owned()).with_cookie(ctx, SESSION_COOKIE, "", Span::ZERO))
}
