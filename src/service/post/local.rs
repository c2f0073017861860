//! The local mailbox, for trying Turnpost with no mail server.

use super::Parcel;
use crate::service::{Error, LocalMail, MailId, Result, Service};
use crate::store::settings::{self, Setting};
use crate::store::{Conn, mailbox};

const MAIL_A_PAGE: u32 = 50;

impl Service {
    pub fn deliver_locally(&self, parcel: &Parcel, subject: String, text: String, html: String) -> Result<()> {
        let mail =
            LocalMail { id: parcel.id, address: parcel.to.address.clone(), subject, text, html, sent_at: self.now() };
        Ok(self.db.write(|conn| mailbox::deliver(conn, &mail))?)
    }

    /// One page of it, newest first, and whether there is another.
    pub fn local_mailbox(&self, key: &str, page: u32) -> Result<(Vec<LocalMail>, bool)> {
        self.db.read(|conn| {
            self.require_mailbox(conn, key)?;
            let mut mail = mailbox::page(conn, i64::from(page) * i64::from(MAIL_A_PAGE), i64::from(MAIL_A_PAGE) + 1)?;
            let more = mail.len() > MAIL_A_PAGE as usize;
            mail.truncate(MAIL_A_PAGE as usize);
            Ok((mail, more))
        })
    }

    pub fn local_mail(&self, key: &str, id: MailId) -> Result<LocalMail> {
        self.db.read(|conn| {
            self.require_mailbox(conn, key)?;
            mailbox::find(conn, id)?.ok_or(Error::NotFound)
        })
    }

    fn require_mailbox(&self, conn: &mut Conn, key: &str) -> Result<()> {
        let open = self.links.same(key, &self.links.mailbox_key()) && settings::get(conn, Setting::UsedSmtp)?.is_none();
        if open { Ok(()) } else { Err(Error::NotFound) }
    }
}
