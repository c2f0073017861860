//! What only the operator does.

mod tally;

pub use tally::MoveTally;

pub use crate::store::admin::Backlog;
pub use crate::store::outbox::Mail;

use super::{Account, Error, MailId, Result, Service};
use crate::engine::TableId;
use crate::person::Address;
use crate::store::bars::{self, Bar};
use crate::store::{Conn, accounts, admin, outbox, seats, tables};

impl Service {
    /// A blocked address cannot sign in or be invited, and gets no mail.
    pub fn set_blocked(&self, address: &Address, blocked: bool) -> Result<()> {
        Ok(self.db.write(|conn| bars::set(conn, address, Bar::Blocked, blocked))?)
    }

    pub fn blocked(&self) -> Result<Vec<Address>> {
        Ok(self.db.read(admin::blocked)?)
    }

    pub fn failed_mail(&self) -> Result<Vec<Mail>> {
        Ok(self.db.read(admin::failed_mail)?)
    }

    /// Queues failed mail again, and lifts the pause that its bounce put on its address.
    pub fn retry_mail(&self, mail: &[Mail]) -> Result<()> {
        self.write(|conn| mail.iter().try_for_each(|mail| self.retry(conn, mail.id, mail.address.as_ref())))
    }

    fn retry(&self, conn: &mut Conn, id: MailId, address: Option<&Address>) -> Result<()> {
        let found = address.map(|address| accounts::by_address(conn, address)).transpose()?.flatten();
        if let Some(account) = found.map(|account| accounts::lock(conn, account.id)).transpose()?.flatten() {
            accounts::save(conn, &Account { bounce: None, ..account })?;
        }
        Ok(admin::requeue(conn, id, self.now())?)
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
