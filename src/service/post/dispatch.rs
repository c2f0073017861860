//! Taking mail from the queue.

use std::time::Duration;

use super::outcome::LATE;
use super::triage::Triage;
use super::{Fate, Parcel};
use crate::engine::Span;
use crate::service::{Error, Result, Service};
use crate::store::outbox::{self, Mail};
use crate::store::settings::{self, Setting};
use crate::store::{Conn, MailId};

const MAIL_A_LOOK: i64 = 50;
/// How long an SMTP server has for each of its answers.
pub const SMTP_WAIT: Duration = Duration::from_secs(20);
/// How long a node has to send a mail before another may. The longest conversation, on a stale
/// connection and then a new one with STARTTLS and a login, waits fifteen times.
const LEASE: Span = Span::from_millis(15 * SMTP_WAIT.as_millis() as i64);
/// A rider falls due just behind the mail that carries it, which thus picks it up again.
pub(super) const RIDERS_LAG: Span = Span::from_millis(1);

/// Where this installation's mail goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Smtp,
    LocalMailbox,
    /// No server is set, but this database has mailed real people, so its mail waits for one.
    Held,
}

/// The outbox rows that one message will settle, kept from other nodes meanwhile.
pub(super) struct Claim {
    pub mail: Mail,
    /// Others that it carries along, as they were before the claim.
    pub riders: Vec<Mail>,
    pub as_digest: bool,
    /// It goes later than it was meant to, through a fault and not by its reader's choice.
    pub was_held_up: bool,
}

impl Claim {
    pub fn rows(&self) -> impl Iterator<Item = &Mail> {
        [&self.mail].into_iter().chain(&self.riders)
    }
}

impl Service {
    /// Settles where mail goes, at start-up.
    pub fn choose_route(&self, has_smtp: bool) -> Result<Route> {
        self.db.write(|conn| {
            if has_smtp {
                settings::set(conn, Setting::UsedSmtp, "true")?;
                // While mail is waiting, the trouble stands until an attempt shows that it is over.
                if outbox::stuck(conn, self.now(), 1)?.is_empty() {
                    settings::clear(conn, Setting::MailTrouble)?;
                }
                Ok(Route::Smtp)
            } else if settings::get(conn, Setting::UsedSmtp)?.is_some() {
                settings::set(conn, Setting::MailTrouble, "no SMTP server is set")?;
                Ok(Route::Held)
            } else {
                Ok(Route::LocalMailbox)
            }
        })
    }

    /// Hands each mail that is due and still needed to `send`, until that reports an outage. Says
    /// how many were due. A crash between sending and recording sends that mail again.
    pub fn dispatch(&self, mut send: impl FnMut(&Parcel) -> Fate, stopping: impl Fn() -> bool) -> Result<usize> {
        let (wanted, needless) = self.db.read(|conn| self.sort_out(conn))?;
        if !needless.is_empty() {
            self.db.write(|conn| needless.iter().try_for_each(|id| outbox::withdraw(conn, *id)))?;
        }
        for mail in wanted.iter().take_while(|_| !stopping()) {
            // Each mail before it may have taken minutes, and carried this one along.
            match self.db.read(|conn| self.triage(conn, mail))? {
                Triage::Needless => self.db.write(|conn| outbox::withdraw(conn, mail.id))?,
                Triage::Hold(until) => self.db.write(|conn| outbox::reschedule(conn, mail, until))?,
                Triage::Send { riders, as_digest } => {
                    let claim = self.db.write(|conn| self.claim(conn, mail, riders, as_digest))?;
                    let fate = claim.map(|claim| self.attempt(&claim, &mut send)).transpose()?;
                    if matches!(fate.flatten(), Some(Fate::Outage(_))) {
                        break;
                    }
                }
            }
        }
        Ok(wanted.len() + needless.len())
    }

    /// Parts the due mail into what may be wanted and what is not. At a quick table most calls are
    /// overtaken by their move, and those share one read and one write.
    fn sort_out(&self, conn: &mut Conn) -> Result<(Vec<Mail>, Vec<MailId>)> {
        let (mut wanted, mut needless) = (Vec::new(), Vec::new());
        for mail in outbox::next_due(conn, self.now(), MAIL_A_LOOK)? {
            match self.triage(conn, &mail)? {
                Triage::Needless => needless.push(mail.id),
                _ => wanted.push(mail),
            }
        }
        Ok((wanted, needless))
    }

    fn claim(&self, conn: &mut Conn, mail: &Mail, wanted: Vec<Mail>, as_digest: bool) -> Result<Option<Claim>> {
        let until = self.now() + LEASE;
        let was_held_up = mail.attempts > 0 || mail.due_at.is_some_and(|due| self.now() - due > LATE);
        let Some(mail) = outbox::claim(conn, mail, until)? else { return Ok(None) };
        let mut riders = Vec::new();
        for rider in wanted {
            if outbox::claim(conn, &rider, until + RIDERS_LAG)?.is_some() {
                riders.push(rider);
            }
        }
        Ok(Some(Claim { mail, riders, as_digest, was_held_up }))
    }

    /// None where nothing was handed to `send`.
    fn attempt(&self, claim: &Claim, send: &mut impl FnMut(&Parcel) -> Fate) -> Result<Option<Fate>> {
        match self.db.read(|conn| self.pack(conn, claim)) {
            Ok(Some(parcel)) => match self.db.read(|conn| self.reason_not_to_invite(conn, &parcel))? {
                Some(cause) => self.write(|conn| self.record_fate(conn, claim, &parcel, &Fate::Bounced(cause)))?,
                None => {
                    let fate = send(&parcel);
                    self.record_attempt(claim, &parcel, &fate)?;
                    return Ok(Some(fate));
                }
            },
            Ok(None) => self.db.write(|conn| {
                claim.riders.iter().try_for_each(|rider| outbox::save(conn, rider))?;
                outbox::withdraw(conn, claim.mail.id)
            })?,
            Err(error @ Error::Store(_)) => return Err(error),
            Err(error) => {
                tracing::error!(%error, "a mail could not be written");
                let retry = self.after(&claim.mail, &Fate::Delayed(error.to_string()));
                self.db.write(|conn| {
                    [&retry].into_iter().chain(&claim.riders).try_for_each(|row| outbox::save(conn, row))
                })?;
            }
        }
        Ok(None)
    }
}
