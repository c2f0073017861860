//! `turnpost doctor`. It marks no mail, and sends none unless it is asked for a round trip.

use super::{Failure, Outcome, Settings, print};
use crate::mail::transport::{Imap, Smtp};
use crate::mail::{self, IMAP_WAIT, SMTP_WAIT};
use crate::service::outbox::{self, MailRecord};
use crate::service::{Environment, Location, Service, SystemEnvironment, admin};
use std::time::Duration;

const EXAMPLES_SHOWN: usize = 5;

/// Prints each finding as it is made, since a silent server takes a while.
#[derive(Default)]
struct Findings {
    faults: usize,
}

impl Findings {
    fn ok(&mut self, text: &str) -> Outcome {
        print(format!("ok    {text}\n"))
    }

    /// Works, but perhaps not as the operator means it to.
    fn note(&mut self, text: &str) -> Outcome {
        print(format!("note  {text}\n"))
    }

    fn fault(&mut self, text: &str) -> Outcome {
        self.faults += 1;
        print(format!("FAIL  {text}\n"))
    }
}

/// A command run from the wrong folder would make an empty database, and find all well with it.
pub fn require_database(settings: &Settings) -> Outcome {
    match settings.location()? {
        Location::Sqlite(path) if !path.exists() => {
            Err(Failure::new(format!("there is no database at {}: give its path with --database", path.display())))
        }
        _ => Ok(()),
    }
}

/// `round_trip` is how long a test mail may take, where one is to be sent.
pub fn run(settings: &Settings, round_trip: Option<Duration>) -> Outcome {
    let (mail, mut findings) = (settings.mail()?, Findings::default());
    match require_database(settings).map(|()| settings.service()) {
        Err(missing) => findings.note(&format!("{}, unless this is the first start", missing.cause))?,
        Ok(Err(failure)) => findings.fault(&failure.cause)?,
        Ok(Ok(service)) => {
            logs(&service, &mut findings)?;
            links(&service, &mail, &mut findings)?;
            outbox(&service, &mail, &mut findings)?;
        }
    }
    sending(&mail, &mut findings)?;
    receiving(&mail, &mut findings)?;
    match round_trip.map(|longest| mail::round_trip(&mail, SystemEnvironment.now(), longest)) {
        Some(Ok(())) => findings.ok("a mail to a plus-address has reached the mailbox")?,
        Some(Err(cause)) => findings.fault(&cause)?,
        None => {}
    }
    match findings.faults {
        0 => Ok(()),
        1 => Err(Failure::new("1 thing to mend")),
        faults => Err(Failure::new(format!("{faults} things to mend"))),
    }
}

fn logs(service: &Service, findings: &mut Findings) -> Outcome {
    let (sound, damaged) = admin::check_logs(service)?;
    findings.ok(&format!("database {}; tables whose logs are sound: {sound}", service.database().location()))?;
    damaged.iter().try_for_each(|damage| findings.fault(&format!("{damage}. Restore the database from a backup")))
}

fn links(service: &Service, mail: &mail::MailSettings, findings: &mut Findings) -> Outcome {
    let url = service.links.url("/");
    match (&mail.smtp, service.links.is_https()) {
        _ if mail.mail_only => findings.ok("no mail links to the site"),
        (Some(_), false) => findings.note(&format!(
            "links in mail begin {url}. Set --public-url to the https:// address that players use: \
             without it, links travel in clear and providers offer no one-click unsubscribe"
        )),
        _ => findings.ok(&format!("links begin {url}")),
    }
}

fn outbox(service: &Service, mail: &mail::MailSettings, findings: &mut Findings) -> Outcome {
    let health = outbox::mail_health(service)?;
    if health.used_smtp && mail.smtp.is_none() {
        findings.fault("this database has sent real mail, so its mail is held: set --smtp-url")?;
    } else if let Some(cause) = &health.outage {
        findings.fault(&format!("the running server's last attempt to send failed: {cause}"))?;
    }
    if let Some(reply) = &health.refusal {
        findings.fault(&format!(
            "the SMTP server refuses mail to several addresses, so that mail is kept: check the account's standing and \
             limits. It said: {reply}"
        ))?;
    }
    if health.near_daily_limit {
        findings.note("most of --daily-mail-limit is spent, so the least urgent mail waits")?;
    }
    match health.stuck.first() {
        None => findings.ok("no mail is stuck")?,
        Some(oldest) => {
            let cause = health.stuck.iter().find_map(|mail| mail.error.as_deref());
            findings.note(&format!(
                "mail that is stuck: {}, the oldest since {}: {}",
                health.stuck.len(),
                oldest.queued_at,
                cause.unwrap_or("nothing has tried to send it. Is `turnpost serve` running?")
            ))?;
        }
    }
    if health.failed.is_empty() {
        return Ok(());
    }
    let examples: String = health.failed.iter().rev().take(EXAMPLES_SHOWN).map(failure).collect();
    findings.note(&format!("mail that failed for good in the last 30 days: {}{examples}", health.failed.len()))
}

fn failure(mail: &MailRecord) -> String {
    let address = mail.address.as_ref().map_or("-", |address| address.as_str());
    format!("\n      {} {address}: {}", mail.queued_at, mail.error.as_deref().unwrap_or_default())
}

fn sending(mail: &mail::MailSettings, findings: &mut Findings) -> Outcome {
    let Some(url) = &mail.smtp else { return findings.note("no --smtp-url is set, so no mail leaves this machine") };
    let server = Smtp::new(url, mail.ca_file.as_deref(), SMTP_WAIT).map_err(|error| error.to_string());
    match server.and_then(|mut server| server.check(&mail.from).map_err(|failure| failure.to_string())) {
        Ok(()) => findings.ok(&format!("SMTP {url} takes mail from {}", mail.from))?,
        Err(cause) => findings.fault(&format!("SMTP {url}: {cause}"))?,
    }
    if !mail.from.domain().contains('.') {
        findings.note(&format!("other servers will refuse mail from {}: set --from", mail.from.address()))?;
    }
    match &mail.dkim {
        Some(dkim) => {
            findings.ok(&format!("the DKIM key is sound. See that DNS has this record:\n{}", dkim.dns_record()))
        }
        None => findings.note("no --dkim-key is set, which is right if your SMTP server signs for you"),
    }
}

fn receiving(mail: &mail::MailSettings, findings: &mut Findings) -> Outcome {
    match (&mail.reply_address, &mail.imap) {
        (None, _) => findings.note("no --reply-address is set, so players cannot move by reply")?,
        (Some(address), None) => {
            findings.note(&format!("no --imap-url is set, so mail to {address} must be piped to `turnpost ingest`"))?;
        }
        (Some(_), Some(_)) => {}
    }
    if mail.reply_address.as_ref().is_some_and(|address| !address.as_str().eq_ignore_ascii_case(mail.from.address())) {
        findings.note(&format!("bounces go to {}: see that its mail reaches Turnpost too", mail.from.address()))?;
    }
    let Some(url) = &mail.imap else { return Ok(()) };
    let server = Imap::new(url, mail.ca_file.as_deref(), IMAP_WAIT).map_err(|error| error.to_string());
    match server.and_then(|mut server| server.check().map_err(|failure| failure.to_string())) {
        Err(cause) => findings.fault(&format!("IMAP {url}: {cause}")),
        Ok(()) => findings.ok(&format!("IMAP {url} opens")),
    }
}
