//! Asking for a sign-in link, using it, and signing out.

use actix_web::http::StatusCode;
use actix_web::web::ServiceConfig;
use askama::Template;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::local_path;
use crate::engine::Span;
use crate::service::{Error, Nonce, Result, Session};
use crate::web::frame::{BROWSER_COOKIE, Page, Reply, SESSION_COOKIE, Visit, get, post};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/sign-in", get(form))
        .route("/sign-in", post(request))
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
    Sent(String),
    Confirm(String),
    Expired,
}

fn show(visit: &Visit, step: Step) -> Result<Reply> {
    Reply::html(&SignIn { page: Page::new(visit, visit.words.get("sign-in-title")), step })
}

fn form(visit: &mut Visit) -> Result<Reply> {
    show(visit, Step::Ask)
}

fn request(visit: &mut Visit) -> Result<Reply> {
    let (typed, next) = (visit.form.text("address"), local_path(&visit.form.text("next")));
    match visit.service.request_sign_in(&typed, &next, visit.words.language(), &visit.nonce(), &visit.client) {
        Ok(address) => show(visit, Step::Sent(address.to_string())),
        Err(error) => visit.show_again(error, form),
    }
}

/// The cookie holds this browser's nonce, and then where its link leads.
fn browser(visit: &Visit) -> (Nonce, String) {
    let cookie = visit.cookie(BROWSER_COOKIE).unwrap_or_default();
    let (nonce, next) = cookie.split_at(cookie.find('%').unwrap_or(cookie.len()));
    (Nonce::from_client(nonce), local_path(&percent_decode_str(next).decode_utf8_lossy()))
}

fn unless_expired(visit: &Visit, reply: Result<Reply>) -> Result<Reply> {
    match reply {
        Err(Error::BadLink) => Ok(show(visit, Step::Expired)?.with_status(StatusCode::GONE)),
        reply => reply,
    }
}

fn confirm(visit: &mut Visit) -> Result<Reply> {
    let page = visit.service.peek_sign_in(visit.param("token")).and_then(|(address, next)| {
        let cookie = format!("{}{}", browser(visit).0, utf8_percent_encode(&next, NON_ALPHANUMERIC));
        Ok(show(visit, Step::Confirm(address.to_string()))?.with_cookie(visit, BROWSER_COOKIE, &cookie, Span::hours(1)))
    });
    unless_expired(visit, page)
}

fn sign_in(visit: &mut Visit) -> Result<Reply> {
    let (browser, next) = browser(visit);
    let reply = visit.service.sign_in(visit.param("token"), &browser, visit.words.language()).map(|signed_in| {
        Reply::redirect(signed_in.next_page.unwrap_or(next))
            .with_cookie(visit, SESSION_COOKIE, &signed_in.session.0, Session::LIFE)
            .with_cookie(visit, BROWSER_COOKIE, "", Span::ZERO)
    });
    unless_expired(visit, reply)
}

fn sign_out(visit: &mut Visit) -> Result<Reply> {
    let (Some(_), Some(session)) = (visit.visitor(), visit.session()) else {
        return Ok(Reply::redirect("/".to_owned()));
    };
    visit.service.sign_out(&session)?;
    Ok(Reply::redirect("/".to_owned()).with_cookie(visit, SESSION_COOKIE, "", Span::ZERO))
}
