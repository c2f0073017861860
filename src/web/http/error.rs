//! Errors as players and programs see them: a page that says what to do next, or problem JSON.

use actix_web::http::StatusCode;
use askama::Template;

use super::Handler;
use super::context::RequestContext;
use super::page::Page;
use super::response::Response;
use crate::engine::{Refusal, Span};
use crate::service::{Error, LinkEnd, Outcome, Result, SeatToken, StoreError, table};
use crate::{paths, refusal, say};

pub struct HttpError {
    status: StatusCode,
    why: Refusal,
    retry_in: Option<Span>,
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    page: Page<'a>,
    why: &'a Refusal,
    offers_sign_in: bool,
    /// The form that was sent, to send again as it was.
    resend: Vec<(&'a str, String)>,
}

impl HttpError {
    pub fn new(status: StatusCode, why: Refusal) -> HttpError {
        HttpError { status, why, retry_in: None }
    }

    pub(super) fn busy(why: Refusal, retry_in: Span) -> HttpError {
        HttpError { status: StatusCode::SERVICE_UNAVAILABLE, why, retry_in: Some(retry_in) }
    }

    pub(super) fn our_fault() -> HttpError {
        HttpError::new(StatusCode::INTERNAL_SERVER_ERROR, refusal!("error-our-fault"))
    }

    pub(super) fn from_error(error: &Error, ctx: &RequestContext) -> HttpError {
        if matches!(error, Error::Damaged { .. } | Error::Store(_) | Error::Internal(_)) {
            tracing::error!(%error, "a request failed");
        }
        match error {
            Error::NotFound => HttpError::new(StatusCode::NOT_FOUND, refusal!("error-not-found")),
            Error::BadLink if ctx.is_api() => HttpError::new(StatusCode::UNAUTHORIZED, refusal!("error-bad-link")),
            Error::BadLink => HttpError::bad_link(ctx),
            Error::NotOwner if ctx.account.is_none() => {
                HttpError::new(StatusCode::FORBIDDEN, refusal!("error-sign-in"))
            }
            Error::NotOwner if ctx.visitor().is_none() => {
                HttpError::new(StatusCode::FORBIDDEN, refusal!("error-old-form"))
            }
            Error::NotOwner => HttpError::new(StatusCode::FORBIDDEN, refusal!("error-not-yours")),
            Error::Stale => HttpError::new(StatusCode::CONFLICT, refusal!("error-stale")),
            Error::Refused(why) => HttpError::new(StatusCode::UNPROCESSABLE_ENTITY, why.clone()),
            Error::TooMany { retry_in } => {
                let why = refusal!("error-too-many", minutes = retry_in.millis() / Span::minutes(1).millis() + 1);
                HttpError { status: StatusCode::TOO_MANY_REQUESTS, why, retry_in: Some(*retry_in) }
            }
            Error::Damaged { damage, .. } => {
                HttpError::new(StatusCode::INTERNAL_SERVER_ERROR, refusal!("error-damaged", event = damage.number))
            }
            Error::Store(StoreError::Unavailable(_)) => HttpError::busy(refusal!("error-busy"), Span::seconds(5)),
            Error::Store(_) | Error::Internal(_) => HttpError::our_fault(),
        }
    }

    fn bad_link(ctx: &RequestContext) -> HttpError {
        let token = paths::seat_token_in(&ctx.path).map(SeatToken::from_client);
        let (status, why) = match token.and_then(|token| table::link_end(&ctx.service, &token).ok()?) {
            Some(LinkEnd::Removed) => (StatusCode::GONE, refusal!("join-was-removed")),
            Some(LinkEnd::Left) => (StatusCode::NOT_FOUND, refusal!("link-ended-left")),
            Some(LinkEnd::Replaced) => (StatusCode::NOT_FOUND, refusal!("link-ended-replaced")),
            Some(LinkEnd::HandedOver) => (StatusCode::NOT_FOUND, refusal!("link-ended-handed-over")),
            Some(LinkEnd::Dropped) => (StatusCode::NOT_FOUND, refusal!("link-ended-dropped")),
            Some(LinkEnd::Unseated) => (StatusCode::NOT_FOUND, refusal!("link-ended-unseated")),
            None if ctx.params.code.is_empty() => (StatusCode::NOT_FOUND, refusal!("error-bad-link")),
            None => (StatusCode::NOT_FOUND, refusal!("link-ended-join")),
        };
        HttpError::new(status, why)
    }

    /// Gives a response this error's status and headers.
    fn apply_to(&self, response: Response) -> Response {
        match (response.with_status(self.status), self.retry_in) {
            (response, Some(wait)) => response.with_header("Retry-After", (wait.millis() / 1000).max(1).to_string()),
            (response, None) if self.status == StatusCode::UNAUTHORIZED => {
                response.with_header("WWW-Authenticate", "Bearer")
            }
            (response, None) => response,
        }
    }

    pub fn response(&self, ctx: &RequestContext) -> Response {
        let why = ctx.words.refusal(&self.why);
        if ctx.is_api() {
            let problem = serde_json::json!({
                "title": self.status.canonical_reason(),
                "status": self.status.as_u16(),
                "detail": why,
                "code": self.why.id,
            });
            return self.apply_to(Response::content("application/problem+json", problem.to_string()));
        }
        let needs_sign_in = self.why.id == "error-sign-in";
        let title = ctx.words.get(if needs_sign_in { "sign-in-title" } else { "error-title" });
        let resend = ctx.form.all().filter(|_| self.retry_in.is_some()).map(|(name, value)| (name, value.into_owned()));
        let mut page = Page::new(ctx, title);
        if !needs_sign_in && self.retry_in.is_none() {
            // Coming back here would only show the same error.
            "/".clone_into(&mut page.here);
        }
        let page = ErrorPage {
            page,
            why: &self.why,
            offers_sign_in: needs_sign_in
                || (matches!(self.why.id, "error-bad-link" | "link-ended-replaced") && ctx.account.is_none()),
            resend: resend.collect(),
        };
        self.apply_to(Response::html(&page).unwrap_or_else(|_| Response::content("text/plain; charset=utf-8", why)))
    }
}

impl RequestContext {
    /// Answers the form that asked for an action. It goes on to where the action leads, or else to `next`. If the action
    /// was refused, skipped someone or wants a list checked, it `show`s the form's page again and says why.
    pub fn after(&mut self, outcome: Result<Outcome>, next: String, show: Handler) -> Result<Response> {
        match outcome {
            Ok(Outcome { to_check: Some(list), .. }) => {
                self.notices = vec![self.words.get("list-to-check")];
                self.notices
                    .extend(list.left_out.iter().map(|line| say!(self.words, "list-line-left-out", line = line)));
                self.form.set("addresses", list.text);
                show(self)
            }
            Ok(outcome) if outcome.skipped.is_empty() => Ok(Response::redirect(outcome.next.unwrap_or(next))),
            Ok(outcome) => {
                self.notices = outcome.skipped.iter().map(|why| self.words.refusal(why)).collect();
                self.form.set("addresses", String::new());
                show(self)
            }
            Err(error) => self.show_again(error, show),
        }
    }

    /// Shows a refused form's page with the reason, and with what was typed.
    pub fn show_again(
        &mut self,
        error: Error,
        show: impl FnOnce(&mut RequestContext) -> Result<Response>,
    ) -> Result<Response> {
        if !matches!(error, Error::Refused(_) | Error::Stale | Error::TooMany { .. }) {
            return Err(error);
        }
        if paths::seat_token_in(&self.path).is_some() {
            // This sets the seat's language.
            self.seat()?;
        }
        let error = HttpError::from_error(&error, self);
        self.problem = Some(error.why.clone());
        Ok(error.apply_to(show(self)?))
    }
}
