//! Putting mail in the outbox, in the transaction that calls for it. `service::outbox` takes it out again.

mod job;
mod policy;

pub use job::{MailJob, MailReason, Notice, SeasonNews, SeatChange};
pub use policy::{Consent, MailKind, Priority};

use self::policy::Allowance;
use super::error::Result;
use super::limits::Limit;
use super::tx::Tx;
use crate::engine::Span;
use crate::person::Address;
use crate::store::{AccountId, MailId, SeatId, outbox};

/// A mail that is to be queued.
pub struct Notification {
    job: MailJob,
    seat: Option<SeatId>,
    /// Set where the mail counts against an address.
    address: Option<Address>,
    delay: Span,
}

impl Notification {
    pub fn to_seat(seat: SeatId, reason: MailReason) -> Notification {
        Notification { job: MailJob::Seat(reason), seat: Some(seat), address: None, delay: Span::ZERO }
    }

    pub fn to_account(account: AccountId, notice: Notice) -> Notification {
        Notification { job: MailJob::Notice { account, notice }, seat: None, address: None, delay: Span::ZERO }
    }

    pub fn to_address(address: &Address, job: MailJob) -> Notification {
        Notification { job, seat: None, address: Some(address.clone()), delay: Span::ZERO }
    }

    /// Waits this much longer than its policy has it wait.
    pub fn after(self, delay: Span) -> Notification {
        Notification { delay, ..self }
    }

    fn limits(&self) -> Vec<Limit> {
        let Some(address) = self.address.clone() else { return Vec::new() };
        match self.job.policy().allowance {
            Allowance::Free => Vec::new(),
            Allowance::Links => vec![Limit::LinksFromClient, Limit::LinksTo(address)],
            Allowance::Invitations => {
                vec![Limit::InvitationsByAgent, Limit::InvitationsTo(address), Limit::InvitationsFromClient]
            }
        }
    }

    /// Gives no id where a mail that is still waiting will carry this news too.
    pub fn queue(self, tx: &mut Tx) -> Result<Option<MailId>> {
        let policy = self.job.policy();
        let job = self.job.to_json();
        if policy.gathers_for.is_some()
            && let Some(seat) = self.seat
            && outbox::lock_untried(tx.conn, seat, &job)?
        {
            return Ok(None);
        }
        for limit in self.limits() {
            limit.spend(tx)?;
        }
        let due = tx.now + policy.gathers_for.unwrap_or_default() + self.delay;
        Ok(Some(outbox::queue(tx.conn, job, policy.priority as i32, self.seat, tx.now, due)?))
    }
}

pub fn queue_all(tx: &mut Tx, notifications: impl IntoIterator<Item = Notification>) -> Result<()> {
    for notification in notifications {
        notification.queue(tx)?;
    }
    Ok(())
}
