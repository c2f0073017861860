//! Putting mail in the outbox, in the transaction that calls for it. `service::outbox` takes it out again.

mod charge;
mod job;
mod policy;

pub use charge::{has_had_share, is_own_backlog, is_put_off, left_today};
pub use job::{MailJob, MailReason, Notice, SeasonNews};
pub use policy::{Consent, MailKind, Priority};

use self::charge::Charge;
use self::policy::Allowance;
use super::error::Result;
use super::limits::Limit;
use super::tx::Tx;
use crate::engine::Span;
use crate::person::Address;
use crate::service::Response;
use crate::store::outbox::{self, NewMail};
use crate::store::{AccountId, MailId, SeatId};

/// A mail that is to be queued.
pub struct Notification {
    job: MailJob,
    seat: Option<SeatId>,
    reader: Option<AccountId>,
    /// Set where the mail counts against an address.
    address: Option<Address>,
    delay: Span,
}

impl Notification {
    pub fn to_seat(seat: SeatId, reader: Option<AccountId>, reason: MailReason) -> Notification {
        Notification { job: MailJob::Seat(reason), seat: Some(seat), reader, address: None, delay: Span::ZERO }
    }

    pub fn to_account(account: AccountId, notice: Notice) -> Notification {
        let job = MailJob::Notice { account, notice };
        Notification { job, seat: None, reader: Some(account), address: None, delay: Span::ZERO }
    }

    pub fn to_address(address: &Address, job: MailJob) -> Notification {
        Notification { job, seat: None, reader: None, address: Some(address.clone()), delay: Span::ZERO }
    }

    pub fn response(response: Response, reader: Option<AccountId>) -> Notification {
        Notification {
            job: MailJob::Response(Box::new(response)),
            seat: None,
            reader,
            address: None,
            delay: Span::ZERO,
        }
    }

    /// Waits this much longer than its policy has it wait.
    pub fn after(self, delay: Span) -> Notification {
        Notification { delay: self.delay + delay, ..self }
    }

    fn limits(&self) -> Vec<Limit> {
        let Some(address) = self.address.clone() else { return Vec::new() };
        match self.job.policy().allowance {
            Allowance::Course | Allowance::Unproved | Allowance::Extra | Allowance::ExtraForOneself => Vec::new(),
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
        let Charge { payer, is_extra, delay } = Charge::of(tx, policy.allowance, self.reader)?;
        let due_at = tx.now + (policy.gathers_for.unwrap_or_default() + self.delay).max(delay);
        if (policy.gathers_for.is_some() || is_extra)
            && let Some(seat) = self.seat
            && let Some(waiting) = outbox::untried(tx.conn, seat, &job)?
        {
            // That mail may be waiting for someone else's allowance.
            if waiting.due_at > Some(due_at) && waiting.payer != payer {
                outbox::hold(tx.conn, &waiting, due_at)?;
            }
            return Ok(None);
        }
        for limit in self.limits() {
            limit.spend(tx)?;
        }
        let mail = NewMail { job, priority: policy.priority as i32, seat_id: self.seat, payer, is_extra, due_at };
        Ok(Some(outbox::queue(tx.conn, mail, tx.now)?))
    }
}

pub fn queue_all(tx: &mut Tx, notifications: impl IntoIterator<Item = Notification>) -> Result<()> {
    for notification in notifications {
        notification.queue(tx)?;
    }
    Ok(())
}
