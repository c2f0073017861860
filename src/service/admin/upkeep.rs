//! The worker's heartbeat, by which downtime is noticed, and other routine work on the database.

use crate::engine::{Span, Time};
use crate::person::Address;
use crate::service::table::deadlines::REPLY_AWAITED_FOR;
use crate::service::{Result, Service};
use crate::store::settings::{self, Setting};
use crate::store::{
    Backups, Conn, counters, email_tokens, mailbox, operator_keys, outbox, seasons, sent_forms, sessions, tables,
    waiting_replies,
};

const BETWEEN_BEATS: Span = Span::seconds(30);
/// A longer gap means that no node was running, or that the clock has jumped.
const DOWNTIME: Span = Span::minutes(2);
/// Nothing is deleted for this long after a gap, in case the clock is wrong.
const UNTIL_CLOCK_IS_TRUSTED: Span = Span::hours(1);
const LINKS_KEPT: Span = Span::days(30);
const LONGEST_COUNT: Span = Span::days(1);
const SENT_MAIL_KEPT: Span = Span::days(90);

/// Records that a worker is running. After a mere restart, the deadlines that fell in it get back the time that was lost.
pub fn heartbeat(service: &Service, starting: bool) -> Result<()> {
    let now = service.now();
    let Some(last) = notice_gap(service)? else {
        return Ok(service.db.write(|conn| settings::set(conn, Setting::Heartbeat, &now.to_string()))?);
    };
    let gap = now - last;
    if !starting && (Span::ZERO..BETWEEN_BEATS).contains(&gap) {
        return Ok(());
    }
    service.db.write(|conn| {
        if beat(conn, last, now)? && starting && gap > Span::ZERO {
            tables::add_downtime(conn, gap, now, now)?;
        }
        Ok(())
    })
}

/// False where another worker got there first.
fn beat(conn: &mut Conn, last: Time, now: Time) -> Result<bool> {
    Ok(settings::replace(conn, Setting::Heartbeat, &last.to_string(), &now.to_string())?)
}

/// This comes before any work that goes by the clock. After downtime or a jump of the clock, in either direction, it moves all
/// that is timed by as much. Gives the last heartbeat.
pub fn notice_gap(service: &Service) -> Result<Option<Time>> {
    let stored = service.db.read(|conn| settings::get(conn, Setting::Heartbeat))?;
    let Some(last) = stored.and_then(|text| text.parse::<Time>().ok()) else { return Ok(None) };
    let now = service.now();
    let gap = now - last;
    if gap.millis().abs() <= DOWNTIME.millis() {
        return Ok(Some(last));
    }
    service.db.write(|conn| {
        if beat(conn, last, now)? {
            tracing::warn!(
                seconds = gap.millis() / 1000,
                "no worker was running or the clock jumped, so deadlines move"
            );
            settings::set(conn, Setting::LastGap, &now.to_string())?;
            seasons::shift_pauses(conn, last, gap)?;
            tables::add_downtime(conn, gap, Time::from_millis(i64::MAX), now)?;
            if gap < Span::ZERO {
                outbox::bring_back_to(conn, now)?;
                counters::delete_ending_after(conn, now + LONGEST_COUNT)?;
                waiting_replies::bring_back_to(conn, now + REPLY_AWAITED_FOR)?;
            } else {
                outbox::discount_wait(conn, gap, now)?;
            }
        }
        Ok(Some(now))
    })
}

pub fn delete_expired(service: &Service) -> Result<()> {
    let now = service.now();
    Ok(service.db.write(|conn| {
        let last_gap = settings::get(conn, Setting::LastGap)?.and_then(|time| time.parse::<Time>().ok());
        if last_gap.is_some_and(|gap| now - gap < UNTIL_CLOCK_IS_TRUSTED) {
            return Ok(());
        }
        sessions::prune(conn, now)?;
        operator_keys::prune(conn, now)?;
        email_tokens::prune(conn, now - LINKS_KEPT)?;
        counters::prune(conn, now)?;
        sent_forms::prune(conn, now)?;
        waiting_replies::prune(conn, now)?;
        outbox::prune(conn, now - SENT_MAIL_KEPT)?;
        mailbox::prune(conn, now - SENT_MAIL_KEPT)
    })?)
}

/// Leaves the server's settings for commands that are run without them.
pub fn remember_settings(service: &Service, reply_address: Option<&Address>) -> Result<()> {
    Ok(service.db.write(|conn| {
        settings::set(conn, Setting::PublicUrl, &service.links.url(""))?;
        settings::set(conn, Setting::Hosts, &service.policy.hosts.join(","))?;
        settings::set(conn, Setting::ReplyAddress, reply_address.map_or("", Address::as_str))
    })?)
}

/// The `--hosts` and the `--reply-address` that the server last ran with.
pub fn remembered_settings(service: &Service) -> Result<(Vec<String>, Option<Address>)> {
    service.read(|conn| {
        let hosts = settings::get(conn, Setting::Hosts)?.unwrap_or_default();
        let hosts = hosts.split(',').filter(|host| !host.is_empty()).map(str::to_owned).collect();
        Ok((hosts, settings::get(conn, Setting::ReplyAddress)?.and_then(Address::exactly)))
    })
}

/// Makes today's backup if it is due. A failure is kept for the operator's page.
pub fn keep_backups(service: &Service, kept: u8) -> Result<()> {
    let Some(backups) = Backups::of(service.db.location()) else { return Ok(()) };
    let failure = backups.keep_daily(service.now(), kept.into()).err().map(|error| error.to_string());
    if failure == service.db.read(|conn| settings::get(conn, Setting::BackupFailure))? {
        return Ok(());
    }
    Ok(service.db.write(|conn| match &failure {
        Some(cause) => {
            tracing::error!(cause, "the daily backup cannot be made");
            settings::set(conn, Setting::BackupFailure, cause)
        }
        None => settings::clear(conn, Setting::BackupFailure),
    })?)
}

/// Whether the database answers.
pub fn check_health(service: &Service) -> Result<()> {
    Ok(service.db.read(|conn| settings::get(conn, Setting::Heartbeat)).map(drop)?)
}
