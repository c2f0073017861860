//! The provider's limit on mail in 24 hours. Its last part is kept for the mail that matters most.

use crate::service::mail_queue::{Priority, left_today};
use crate::service::{Result, Service};
use crate::store::Conn;

/// The least urgent mail that may go now. None once the limit is spent.
pub fn lowest_allowed(service: &Service, conn: &mut Conn) -> Result<Option<Priority>> {
    let Some((limit, left)) = service.policy.daily_mail_limit.zip(left_today(service, conn)?) else {
        return Ok(Some(Priority::Other));
    };
    let limit = i64::from(limit.get());
    let reserves = [(Priority::Other, limit * 3 / 10), (Priority::Turn, limit / 10), (Priority::Urgent, 0)];
    Ok(reserves.into_iter().find(|(_, reserve)| left > *reserve).map(|(priority, _)| priority))
}
