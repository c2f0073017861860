//! How mail is faring: for one player, and for the operator.

use super::{Errand, Occasion};
use crate::engine::{Span, Time, text};
use crate::person::Address;
use crate::service::{Account, Result, Service};
use crate::store::outbox::{self, Mail};
use crate::store::settings::{self, Setting};
use crate::store::{Conn, seats};

const SHOWN_TO_A_PLAYER: i64 = 15;
const SHOWN_TO_THE_OPERATOR: i64 = 10_000;
/// A running worker takes far less than this to reach a mail that is due.
const OVERDUE: Span = Span::minutes(10);
const RECENT: Span = Span::days(30);

pub struct MailStatus {
    /// No mail is going out to anyone.
    pub outage: bool,
    /// Newest first.
    pub records: Vec<MailRecord>,
}

pub struct MailHealth {
    /// Why no mail is going out.
    pub trouble: Option<String>,
    /// This database has mailed real people, so with no SMTP server its mail is held.
    pub used_smtp: bool,
    /// Oldest first.
    pub stuck: Vec<MailRecord>,
    /// Newest first.
    pub failed: Vec<MailRecord>,
}

/// Waiting while it has `due_at`, sent once it has `sent_at`, and failed with neither.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MailRecord {
    pub kind: MailKind,
    pub queued_at: Time,
    pub due_at: Option<Time>,
    pub sent_at: Option<Time>,
    pub address: Option<Address>,
    pub error: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MailKind {
    Link,
    Invitation,
    Call,
    Answer,
    News,
}

impl From<Mail> for MailRecord {
    fn from(mail: Mail) -> MailRecord {
        let kind = match Errand::of(&mail) {
            Ok(Errand::Proof { .. }) => MailKind::Link,
            Ok(Errand::Invitation { .. }) => MailKind::Invitation,
            Ok(Errand::Seat(Occasion::Answer(_))) => MailKind::Answer,
            Ok(Errand::Seat(occasion)) if occasion.decision().is_some() => MailKind::Call,
            _ => MailKind::News,
        };
        let Mail { created_at, due_at, sent_at, address, error, .. } = mail;
        MailRecord { kind, queued_at: created_at, due_at, sent_at, address, error }
    }
}

fn records(mail: Vec<Mail>) -> Vec<MailRecord> {
    mail.into_iter().map(MailRecord::from).collect()
}

impl Service {
    pub(super) fn waiting_for(&self, conn: &mut Conn, player: &Account) -> Result<Vec<Mail>> {
        let mut waiting = Vec::new();
        for (seat, _) in seats::of_account(conn, player.id)?.iter().filter(|(seat, _)| !seat.vacated) {
            waiting.extend(outbox::queued_for(conn, seat.id)?);
        }
        Ok(waiting)
    }

    pub fn mail_status(&self, player: &Account) -> Result<MailStatus> {
        self.db.read(|conn| {
            let mut mail = self.waiting_for(conn, player)?;
            mail.extend(outbox::concluded(conn, &player.address, SHOWN_TO_A_PLAYER)?);
            mail.sort_by_key(|mail| std::cmp::Reverse(mail.id));
            mail.truncate(SHOWN_TO_A_PLAYER as usize);
            Ok(MailStatus { outage: settings::get(conn, Setting::MailTrouble)?.is_some(), records: records(mail) })
        })
    }

    pub fn mail_health(&self) -> Result<MailHealth> {
        self.db.read(|conn| {
            Ok(MailHealth {
                trouble: settings::get(conn, Setting::MailTrouble)?,
                used_smtp: settings::get(conn, Setting::UsedSmtp)?.is_some(),
                stuck: records(outbox::stuck(conn, self.now() - OVERDUE, SHOWN_TO_THE_OPERATOR)?),
                failed: records(outbox::given_up(conn, self.now() - RECENT, SHOWN_TO_THE_OPERATOR)?),
            })
        })
    }

    /// Records whether replies can be fetched. While they cannot, a move may be waiting in the mailbox.
    pub fn note_inbox_trouble(&self, cause: Option<&str>) -> Result<()> {
        if self.has_inbox_trouble()? == cause.is_some() {
            return Ok(());
        }
        Ok(self.db.write(|conn| match cause {
            Some(cause) => settings::set(conn, Setting::InboxTrouble, &text::one_line(cause)),
            None => settings::clear(conn, Setting::InboxTrouble),
        })?)
    }

    pub fn has_inbox_trouble(&self) -> Result<bool> {
        Ok(self.db.read(|conn| settings::get(conn, Setting::InboxTrouble))?.is_some())
    }

    /// No reply or bounce that still matters can have arrived before this.
    pub fn first_mail_at(&self) -> Result<Time> {
        Ok(self.db.read(outbox::oldest)?.unwrap_or_else(|| self.now()))
    }
}
