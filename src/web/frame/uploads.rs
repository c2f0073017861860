//! Anyone can start an upload and leave it unfinished, so the memory that they hold together is bounded.

use actix_web::HttpRequest;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::{MAX_FORM_BYTES, fields};
use crate::engine::Span;
use crate::service::{Error, Result};

const ROOM_BYTES: usize = 16 << 20;

pub struct UploadRoom(Semaphore);

impl Default for UploadRoom {
    fn default() -> UploadRoom {
        UploadRoom(Semaphore::new(ROOM_BYTES))
    }
}

impl UploadRoom {
    /// A body no larger than a form needs no room, so uploads can shut out only other uploads.
    pub fn reserve(&self, request: &HttpRequest, limit: usize) -> Result<Option<SemaphorePermit<'_>>> {
        let bytes = fields::expected_length(request, limit);
        // One that is past its limit is refused unread.
        if bytes <= MAX_FORM_BYTES || bytes > limit {
            return Ok(None);
        }
        let permit = u32::try_from(bytes).ok().and_then(|bytes| self.0.try_acquire_many(bytes).ok());
        permit.map(Some).ok_or(Error::TooMany { retry_in: Span::seconds(30) })
    }
}
