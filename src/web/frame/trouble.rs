//! Errors as players and programs see them: a page that says what to do next, or problem JSON.

use actix_web::http::StatusCode;
use askama::Template;

use super::{Page, Reply, Visit};
use crate::engine::{Refusal, Span};
use crate::refusal;
use crate::service::Error;

pub struct Trouble {
    status: StatusCode,
    pub(super) why: Refusal,
    retry_in: Option<Span>,
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    page: Page<'a>,
    why: String,
    offers_sign_in: bool,
    /// The form that was sent, to send again as it was.
    resend: Vec<(&'a str, String)>,
}

impl Trouble {
    pub fn new(status: StatusCode, why: Refusal) -> Trouble {
        Trouble { status, why, retry_in: None }
    }

    pub(super) fn our_fault() -> Trouble {
        Trouble::new(StatusCode::INTERNAL_SERVER_ERROR, refusal!("error-our-fault"))
    }

    pub(super) fn from_error(error: &Error, visit: &Visit) -> Trouble {
        if matches!(error, Error::Damaged { .. } | Error::Store(_) | Error::Internal(_)) {
            tracing::error!(%error, "a request failed");
        }
        match error {
            Error::NotFound => Trouble::new(StatusCode::NOT_FOUND, refusal!("error-not-found")),
            Error::BadLink => Trouble::new(visit.status_for_bad_link(), refusal!("error-bad-link")),
            Error::NotOwner if visit.account.is_none() => {
                Trouble::new(StatusCode::FORBIDDEN, refusal!("error-sign-in"))
            }
            Error::NotOwner if visit.visitor().is_none() => {
                Trouble::new(StatusCode::FORBIDDEN, refusal!("error-old-form"))
            }
            Error::NotOwner => Trouble::new(StatusCode::FORBIDDEN, refusal!("error-not-yours")),
            Error::Stale => Trouble::new(StatusCode::CONFLICT, refusal!("error-stale")),
            Error::Refused(why) => Trouble::new(StatusCode::UNPROCESSABLE_ENTITY, why.clone()),
            Error::TooMany { retry_in } => {
                let why = refusal!("error-too-many", minutes = retry_in.millis() / Span::minutes(1).millis() + 1);
                Trouble { status: StatusCode::TOO_MANY_REQUESTS, why, retry_in: Some(*retry_in) }
            }
            Error::Damaged { damage, .. } => {
                Trouble::new(StatusCode::INTERNAL_SERVER_ERROR, refusal!("error-damaged", event = damage.number))
            }
            Error::Store(_) => Trouble {
                status: StatusCode::SERVICE_UNAVAILABLE,
                why: refusal!("error-busy"),
                retry_in: Some(Span::seconds(5)),
            },
            Error::Internal(_) => Trouble::our_fault(),
        }
    }

    /// Gives a reply this trouble's status and headers.
    pub(super) fn mark(&self, reply: Reply) -> Reply {
        match (reply.with_status(self.status), self.retry_in) {
            (reply, Some(wait)) => reply.with_header("Retry-After", (wait.millis() / 1000).max(1).to_string()),
            (reply, None) if self.status == StatusCode::UNAUTHORIZED => reply.with_header("WWW-Authenticate", "Bearer"),
            (reply, None) => reply,
        }
    }

    pub fn reply(&self, visit: &Visit) -> Reply {
        let why = visit.words.refusal(&self.why);
        if visit.is_api() {
            let problem = serde_json::json!({
                "title": self.status.canonical_reason(),
                "status": self.status.as_u16(),
                "detail": why,
                "code": self.why.id,
            });
            return self.mark(Reply::content("application/problem+json", problem.to_string()));
        }
        let needs_sign_in = self.why.id == "error-sign-in";
        let title = visit.words.get(if needs_sign_in { "sign-in-title" } else { "error-title" });
        let resend =
            visit.form.all().filter(|_| self.retry_in.is_some()).map(|(name, value)| (name, value.into_owned()));
        let mut page = Page::new(visit, title);
        if !needs_sign_in && self.retry_in.is_none() {
            // Coming back here would only show the same error.
            "/".clone_into(&mut page.here);
        }
        let page = ErrorPage {
            page,
            why: why.clone(),
            offers_sign_in: needs_sign_in || (self.why.id == "error-bad-link" && visit.account.is_none()),
            resend: resend.collect(),
        };
        self.mark(Reply::html(&page).unwrap_or_else(|_| Reply::content("text/plain; charset=utf-8", why)))
    }
}
