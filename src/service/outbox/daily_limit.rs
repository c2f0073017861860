//! The provider's limit on mail in 24 hours. Its last part is kept for the mail that matters most.

use crate::engine::Span;
use crate::service::mail_queue::Priority;
use crate::service::{Result, Service};
use crate::store::{Conn, outbox};

/// The least urgent mail that may go now. None once the limit is spent.
pub fn lowest_allowed(service: &Service, conn: &mut Conn) -> Result<Option<Priority>> {
    let Some(limit) = service.policy.daily_mail_limit.map(|limit| i64::from(limit.get())) else {
        return Ok(Some(Priority::Other));
    };
    let left = limit - outbox::count_since(conn, service.now() - Span::days(1))?;
    let reserves = [(Priority::Other, limit * 3 / 10), (Priority::Turn, limit / 10), (Priority::Urgent, 0)];
    Ok(reserves.into_iter().find(|(_, reserve)| left > *reserve).map(|(priority, _)| priority))
}
