//! An answer that can be carried back from a blocking thread.

use actix_web::HttpResponse;
use actix_web::cookie::{Cookie, SameSite, time};
use actix_web::http::StatusCode;
use askama::Template;
use serde::Serialize;

use super::Visit;
use crate::engine::Span;
use crate::service::{Error, Result};

pub struct Reply {
    status: StatusCode,
    headers: Vec<(&'static str, String)>,
    body: Vec<u8>,
}

impl Reply {
    pub fn content(content_type: &'static str, body: impl Into<Vec<u8>>) -> Reply {
        Reply { status: StatusCode::OK, headers: vec![("Content-Type", content_type.to_owned())], body: body.into() }
    }

    pub fn html(template: &impl Template) -> Result<Reply> {
        Reply::rendered("text/html; charset=utf-8", template)
    }

    pub fn rendered(content_type: &'static str, template: &impl Template) -> Result<Reply> {
        let body = template.render().map_err(|error| Error::Internal(error.to_string()))?;
        Ok(Reply::content(content_type, body))
    }

    pub fn json(value: &impl Serialize) -> Result<Reply> {
        let body = serde_json::to_vec(value).map_err(|error| Error::Internal(error.to_string()))?;
        Ok(Reply::content("application/json", body))
    }

    /// After a POST, so that reloading the next page sends nothing again.
    pub fn redirect(path: String) -> Reply {
        Reply { status: StatusCode::SEE_OTHER, headers: vec![("Location", path)], body: Vec::new() }
    }

    pub fn with_status(self, status: StatusCode) -> Reply {
        Reply { status, ..self }
    }

    pub fn with_header(mut self, name: &'static str, value: impl Into<String>) -> Reply {
        self.headers.push((name, value.into()));
        self
    }

    /// `Lax`, because a `Strict` cookie is not sent on a click from webmail.
    pub fn with_cookie(self, visit: &Visit, name: &str, value: &str, life: Span) -> Reply {
        let cookie = Cookie::build(name, value)
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(visit.service.links.is_https())
            .max_age(time::Duration::milliseconds(life.millis()));
        self.with_header("Set-Cookie", cookie.finish().to_string())
    }
}

impl From<Reply> for HttpResponse {
    fn from(reply: Reply) -> HttpResponse {
        let mut response = HttpResponse::build(reply.status);
        for header in reply.headers {
            response.append_header(header);
        }
        response.body(reply.body)
    }
}
