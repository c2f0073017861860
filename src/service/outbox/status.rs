//! The state of the mail: for one player, and for the operator.

use super::daily_limit::lowest_allowed;
use crate::engine::{Span, Time, text};
use crate::person::Address;
use crate::service::mail_queue::{MailJob, MailKind, Priority};
use crate::service::{Account, MailId, Result, Service};
use crate::store::outbox::{self, OutboxRow};
use crate::store::settings::{self, Setting};
use crate::store::{Conn, email_tokens};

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
    pub outage: Option<String>,
    /// How the server refuses mail to several addresses.
    pub refusal: Option<String>,
    /// Some mail must wait for the daily limit.
    pub near_daily_limit: bool,
    /// This database has mailed real people, so with no SMTP server its mail is held.
    pub used_smtp: bool,
    /// Oldest first.
    pub stuck: Vec<MailRecord>,
    /// Oldest first.
    pub failed: Vec<MailRecord>,
}

/// Waiting while it has `due_at`, sent once it has `sent_at`, and failed with neither.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MailRecord {
    pub id: MailId,
    pub kind: MailKind,
    pub queued_at: Time,
    pub due_at: Option<Time>,
    pub sent_at: Option<Time>,
    pub address: Option<Address>,
    pub error: Option<String>,
}

impl From<OutboxRow> for MailRecord {
    fn from(row: OutboxRow) -> MailRecord {
        let kind = MailJob::of(&row).map_or(MailKind::News, |job| job.policy().kind);
        let OutboxRow { id, created_at, due_at, sent_at, address, error, .. } = row;
        MailRecord { id, kind, queued_at: created_at, due_at, sent_at, address, error }
    }
}

fn records(rows: Vec<OutboxRow>) -> Vec<MailRecord> {
    rows.into_iter().map(MailRecord::from).collect()
}

fn is_held(service: &Service, conn: &mut Conn) -> Result<bool> {
    let known = settings::get(conn, Setting::SmtpOutage)?.or(settings::get(conn, Setting::SmtpRefusal)?);
    Ok(known.is_some() || lowest_allowed(service, conn)?.is_none())
}

/// Whether no mail at all is going out.
pub fn is_mail_held(service: &Service) -> Result<bool> {
    service.read(|conn| is_held(service, conn))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LinkStatus {
    Untried,
    OnItsWay,
    Delayed,
    Failed,
}

/// Of the newest link that would move `player` to another address, or with no player sign in at `address`.
pub fn link_status(service: &Service, address: &Address, player: Option<&Account>) -> Result<LinkStatus> {
    service.read(|conn| {
        let token = email_tokens::newest(conn, address, player.map(|player| player.id))?;
        let tried =
            token.map(|token| outbox::tried(conn, &token.address, &MailJob::EmailToken { id: token.id }.to_json()));
        Ok(match tried.transpose()?.flatten() {
            Some(mail) if mail.sent_at.is_some() => LinkStatus::OnItsWay,
            Some(mail) if mail.due_at.is_none() => LinkStatus::Failed,
            None if !is_held(service, conn)? => LinkStatus::Untried,
            _ => LinkStatus::Delayed,
        })
    })
}

pub fn mail_status(service: &Service, player: &Account) -> Result<MailStatus> {
    service.read(|conn| {
        let mut rows = outbox::queued_for_account(conn, player.id)?;
        rows.extend(outbox::finished(conn, &player.address, SHOWN_TO_A_PLAYER)?);
        rows.sort_by_key(|row| std::cmp::Reverse(row.id));
        rows.truncate(SHOWN_TO_A_PLAYER as usize);
        Ok(MailStatus { outage: is_held(service, conn)?, records: records(rows) })
    })
}

pub fn mail_health(service: &Service) -> Result<MailHealth> {
    service.read(|conn| {
        Ok(MailHealth {
            outage: settings::get(conn, Setting::SmtpOutage)?,
            refusal: settings::get(conn, Setting::SmtpRefusal)?,
            near_daily_limit: lowest_allowed(service, conn)? != Some(Priority::Other),
            used_smtp: settings::get(conn, Setting::UsedSmtp)?.is_some(),
            stuck: records(outbox::stuck(conn, service.now() - OVERDUE, SHOWN_TO_THE_OPERATOR)?),
            failed: records(outbox::given_up(conn, service.now() - RECENT)?),
        })
    })
}

/// Records whether replies can be fetched. While they cannot, a move may be waiting in the mailbox.
pub fn set_imap_outage(service: &Service, cause: Option<&str>) -> Result<()> {
    if has_imap_outage(service)? == cause.is_some() {
        return Ok(());
    }
    Ok(service.db.write(|conn| match cause {
        Some(cause) => settings::set(conn, Setting::ImapOutage, &text::one_line(cause)),
        None => settings::clear(conn, Setting::ImapOutage),
    })?)
}

pub fn has_imap_outage(service: &Service) -> Result<bool> {
    Ok(service.db.read(|conn| settings::get(conn, Setting::ImapOutage))?.is_some())
}

/// No reply or bounce that still matters can have arrived before this.
pub fn first_mail_at(service: &Service) -> Result<Time> {
    Ok(service.db.read(outbox::oldest)?.unwrap_or_else(|| service.now()))
}
