//! What only the operator does.

mod tally;

use std::collections::BTreeMap;

pub use tally::MoveTally;

pub use crate::store::admin::Backlog;
pub use crate::store::outbox::Mail;

use super::{Account, Error, MailId, Result, Service};
use crate::engine::TableId;
use crate::person::Address;
use crate::store::bars::{self, Bar};
use crate::store::{Conn, accounts, admin, outbox, seats, tables};

impl Service {
    /// A blocked address cannot sign in or be invited, and gets no mail. Unblocked, it is called
    /// to every table that waits for it.
    pub fn set_blocked(&self, address: &Address, blocked: bool) -> Result<()> {
        self.write(|conn| {
            let account = accounts::lock_by_address(conn, address)?;
            bars::set(conn, address, Bar::Blocked, blocked)?;
            match account.filter(|_| !blocked) {
                Some(account) => self.amend_each_seat(conn, account.id, |sitting, seat| sitting.call_again(seat)),
                None => Ok(()),
            }
        })
    }

    pub fn blocked(&self) -> Result<Vec<Address>> {
        Ok(self.db.read(admin::blocked)?)
    }

    pub fn failed_mail(&self) -> Result<Vec<Mail>> {
        Ok(self.db.read(admin::failed_mail)?)
    }

    /// Queues failed mail again, and lifts the pause that a bounce put on its address.
    pub fn retry_mail(&self, mail: &[Mail]) -> Result<()> {
        let mut by_address: BTreeMap<Option<&Address>, Vec<MailId>> = BTreeMap::new();
        mail.iter().for_each(|mail| by_address.entry(mail.address.as_ref()).or_default().push(mail.id));
        by_address.into_iter().try_for_each(|(address, ids)| self.write(|conn| self.retry(conn, address, &ids)))
    }

    fn retry(&self, conn: &mut Conn, address: Option<&Address>, ids: &[MailId]) -> Result<()> {
        let account = address.map(|address| accounts::lock_by_address(conn, address)).transpose()?.flatten();
        ids.iter().try_for_each(|id| admin::requeue(conn, *id, self.now()))?;
        address.map(|address| admin::forgive_bounces(conn, address)).transpose()?;
        let Some(account) = account else { return Ok(()) };
        self.amend_each_seat(conn, account.id, |sitting, seat| sitting.make_up_for_failed_call(seat, ids))?;
        // Last, since its new calls take the place of any that were just queued again.
        self.redirect_mail(conn, &account, &Account { bounce: None, ..account.clone() })
    }

    /// Removes a table whole. Its log is not read, so a damaged one can go too.
    pub fn purge_table(&self, id: &TableId) -> Result<()> {
        self.db.write(|conn| {
            tables::lock(conn, id)?.ok_or(Error::NotFound)?;
            for (seat, _) in seats::at_table(conn, id)? {
                outbox::forget_seat(conn, seat.id)?;
            }
            Ok(tables::purge(conn, id, self.now())?)
        })
    }

    pub fn backlog(&self) -> Result<Backlog> {
        Ok(self.db.read(|conn| admin::backlog(conn, self.now()))?)
    }
}
