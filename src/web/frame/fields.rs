//! A request's body and query, read within limits.

use std::borrow::Cow;
use std::time::Duration;

use actix_multipart::Multipart;
use actix_web::http::StatusCode;
use actix_web::web::{Bytes, Payload};
use actix_web::{HttpMessage, HttpRequest};
use futures_util::{TryStreamExt, stream};

use super::Trouble;
use crate::refusal;

const MAX_FIELDS: usize = 100;
/// A client that trickles its body gets twice its timeout, and once more for each so many bytes allowed.
const BYTES_A_TIMEOUT: f64 = 160.0 * 1024.0;

/// Named values, from a form or a query.
#[derive(Clone, Default)]
pub struct Fields(Vec<(String, Vec<u8>)>);

impl Fields {
    pub fn from_query(encoded: &[u8]) -> Fields {
        let pairs = url::form_urlencoded::parse(encoded).take(MAX_FIELDS);
        Fields(pairs.map(|(name, value)| (name.into_owned(), value.into_owned().into_bytes())).collect())
    }

    /// As sent, for an uploaded file. Empty if there is none.
    pub fn bytes(&self, name: &str) -> &[u8] {
        self.0.iter().find(|(field, _)| field == name).map_or(&[], |(_, value)| value)
    }

    /// Empty if there is none.
    pub fn text(&self, name: &str) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(field, _)| field == name)
    }

    pub fn set(&mut self, name: &str, value: String) {
        self.0.retain(|(field, _)| field != name);
        self.0.push((name.to_owned(), value.into_bytes()));
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        self.0.iter().map(|(name, value)| (name.as_str(), String::from_utf8_lossy(value)))
    }
}

/// What the request declares, or with no declaration all that `limit` allows.
pub fn expected_length(request: &HttpRequest, limit: usize) -> usize {
    request.headers().get("content-length").and_then(|length| length.to_str().ok()?.parse().ok()).unwrap_or(limit)
}

pub async fn read(
    request: &HttpRequest,
    payload: Payload,
    limit: usize,
    timeout: Duration,
) -> Result<(Bytes, Fields), Trouble> {
    let too_large =
        || Trouble::new(StatusCode::PAYLOAD_TOO_LARGE, refusal!("error-too-large", kilobytes = limit / 1024));
    let unreadable = || Trouble::new(StatusCode::BAD_REQUEST, refusal!("error-unreadable"));
    // A request to upgrade its connection could otherwise send more than it has room for.
    let allowed = expected_length(request, limit);
    if allowed > limit {
        return Err(too_large());
    }
    let patience = timeout.mul_f64(2.0 + limit as f64 / BYTES_A_TIMEOUT);
    let bytes = actix_web::rt::time::timeout(patience, payload.to_bytes_limited(allowed))
        .await
        .map_err(|_| Trouble::new(StatusCode::REQUEST_TIMEOUT, refusal!("error-too-slow")))?
        .map_err(|_| too_large())?
        .map_err(|_| unreadable())?;
    let fields = match request.content_type().to_ascii_lowercase().as_str() {
        "multipart/form-data" => parts(request, bytes.clone()).await.map_err(|_| unreadable())?,
        "application/json" => Fields::default(),
        _ => Fields::from_query(&bytes),
    };
    Ok((bytes, fields))
}

async fn parts(request: &HttpRequest, body: Bytes) -> Result<Fields, actix_multipart::MultipartError> {
    let mut parts = Multipart::new(request.headers(), stream::once(async { Ok(body) }));
    let mut fields = Vec::new();
    while let Some(mut part) = parts.try_next().await?.filter(|_| fields.len() < MAX_FIELDS) {
        let mut value = Vec::new();
        while let Some(chunk) = part.try_next().await? {
            value.extend(chunk);
        }
        fields.push((part.name().unwrap_or_default().to_owned(), value));
    }
    Ok(Fields(fields))
}
