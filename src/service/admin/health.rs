//! Whether the site is well, for the operator's page and its banner.

use std::path::PathBuf;

use crate::engine::Time;
use crate::service::outbox::{self, MailHealth};
use crate::service::{Result, Service};
use crate::store::settings::{self, Setting};
use crate::store::{Backups, admin};

pub struct Health {
    pub mail: MailHealth,
    pub last_sent_at: Option<Time>,
    pub takes_replies: bool,
    /// Why replies cannot be fetched.
    pub imap_outage: Option<String>,
    pub last_reply_at: Option<Time>,
    /// PostgreSQL has none.
    pub backup_folder: Option<PathBuf>,
    pub last_backup_at: Option<Time>,
    pub backup_failure: Option<String>,
}

pub fn health(service: &Service) -> Result<Health> {
    let (mail, backups) = (outbox::mail_health(service)?, Backups::of(service.db.location()));
    service.read(|conn| {
        let (last_sent_at, last_reply_at) = admin::last_traffic(conn)?;
        Ok(Health {
            mail,
            last_sent_at,
            takes_replies: settings::get(conn, Setting::ReplyAddress)?.is_some_and(|address| !address.is_empty()),
            imap_outage: settings::get(conn, Setting::ImapOutage)?,
            last_reply_at,
            last_backup_at: backups.as_ref().and_then(Backups::last_made_at),
            backup_folder: backups.map(|backups| backups.folder),
            backup_failure: settings::get(conn, Setting::BackupFailure)?,
        })
    })
}

/// Whether mail is not leaving, replies are not arriving, or backups are not being made.
pub fn has_trouble(service: &Service) -> Result<bool> {
    let is_noted = service.read(|conn| {
        Ok(settings::get(conn, Setting::ImapOutage)?.or(settings::get(conn, Setting::BackupFailure)?).is_some())
    })?;
    Ok(is_noted || outbox::is_mail_held(service)?)
}
