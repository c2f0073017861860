//! Taking mail from the queue, and recording what became of it.

use std::time::Duration;

use super::{Content, Errand, Occasion, Parcel};
use crate::engine::{Span, text};
use crate::service::accounts::PROOF_LIFE;
use crate::service::{Error, Result, Service};
use crate::store::outbox::{self, Mail};
use crate::store::settings::{self, Setting};
use crate::store::{Conn, invitations, proofs, seats, tables};

const MAIL_A_LOOK: i64 = 50;
/// How long an SMTP server has for each of its answers.
pub const SMTP_WAIT: Duration = Duration::from_secs(20);
/// How long a node has to send a mail before another may. The longest conversation, on a stale
/// connection and then a new one with STARTTLS and a login, waits fifteen times.
const LEASE: Span = Span::from_millis(15 * SMTP_WAIT.as_millis() as i64);
const FIRST_RETRY: Span = Span::seconds(5);
const LONGEST_RETRY: Span = Span::minutes(30);
/// Short, since in an outage only one mail is tried at a time.
const LONGEST_OUTAGE_PAUSE: Span = Span::minutes(1);
const GIVE_UP_AFTER: Span = Span::days(30);
/// A turn mail that goes out later than this gives its player their time back.
const LATE: Span = Span::minutes(15);

/// Where this installation's mail goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Smtp,
    LocalMailbox,
    /// No server is set, but this database has mailed real people, so its mail waits for one.
    Held,
}

/// What became of one attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Sent,
    /// This mail is worth trying again. Others may go meanwhile.
    Delayed(String),
    /// No mail can go just now.
    Outage(String),
    /// Refused for good.
    Failed(String),
    /// Refused for good, because of its address.
    Bounced(String),
}

fn back_off(failures: i32) -> Span {
    FIRST_RETRY.times(1 << (failures - 1).clamp(0, 20)).min(LONGEST_RETRY)
}

/// How long to leave a server that has failed so many times in a row.
pub fn outage_pause(failures: i32) -> Span {
    back_off(failures).min(LONGEST_OUTAGE_PAUSE)
}

impl Service {
    /// Settles where mail goes, at start-up.
    pub fn choose_route(&self, has_smtp: bool) -> Result<Route> {
        self.db.write(|conn| {
            if has_smtp {
                settings::set(conn, Setting::UsedSmtp, "true")?;
                Ok(Route::Smtp)
            } else if settings::get(conn, Setting::UsedSmtp)?.is_some() {
                settings::set(conn, Setting::MailTrouble, "no SMTP server is set")?;
                Ok(Route::Held)
            } else {
                Ok(Route::LocalMailbox)
            }
        })
    }

    /// Hands each mail that is due and still needed to `send`. Says how many it looked at.
    /// A crash between sending and recording sends that mail again, under the same Message-ID.
    pub fn dispatch(&self, mut send: impl FnMut(&Parcel) -> Fate, stopping: impl Fn() -> bool) -> Result<usize> {
        let due = self.db.read(|conn| outbox::next_due(conn, self.now(), MAIL_A_LOOK))?;
        let mut needless = Vec::new();
        for mail in due.iter().take_while(|_| !stopping()) {
            // A first look costs no write, and spares the claim where the move was already made.
            if self.db.read(|conn| is_overtaken(conn, mail))? {
                needless.push(mail.id);
                continue;
            }
            let Some(mail) = self.db.write(|conn| outbox::claim(conn, mail, self.now() + LEASE))? else { continue };
            match self.db.read(|conn| self.pack(conn, &mail)) {
                Ok(Some(parcel)) => {
                    let fate = send(&parcel);
                    self.record_fate(&parcel, &fate)?;
                    if matches!(fate, Fate::Outage(_)) {
                        break;
                    }
                }
                Ok(None) => needless.push(mail.id),
                Err(error @ Error::Store(_)) => return Err(error),
                Err(error) => {
                    tracing::error!(%error, "a mail could not be written");
                    let retry = self.after(&mail, &Fate::Delayed(error.to_string()));
                    self.db.write(|conn| outbox::save(conn, &retry))?;
                }
            }
        }
        if !needless.is_empty() {
            self.db.write(|conn| needless.iter().try_for_each(|id| outbox::delete(conn, *id)))?;
        }
        Ok(due.len())
    }

    /// The outbox row after an attempt.
    fn after(&self, mail: &Mail, fate: &Fate) -> Mail {
        let now = self.now();
        let (due_at, sent_at, error) = match fate {
            Fate::Sent => (None, Some(now), None),
            Fate::Outage(cause) => (Some(now + outage_pause(mail.attempts)), None, Some(cause)),
            Fate::Delayed(cause) if now - mail.created_at < GIVE_UP_AFTER => {
                (Some(now + back_off(mail.attempts)), None, Some(cause))
            }
            Fate::Delayed(cause) | Fate::Failed(cause) | Fate::Bounced(cause) => (None, None, Some(cause)),
        };
        Mail { due_at, sent_at, error: error.map(|cause| text::one_line(cause)), ..mail.clone() }
    }

    fn record_fate(&self, parcel: &Parcel, fate: &Fate) -> Result<()> {
        let mail = Mail { address: Some(parcel.to.address.clone()), ..self.after(&parcel.mail, fate) };
        self.db.write(|conn| {
            // The table's lock comes first, as it does for every other writer.
            if mail.due_at.is_none() {
                self.record_outcome(conn, parcel, mail.error.as_deref())?;
            }
            outbox::save(conn, &mail)?;
            match fate {
                Fate::Outage(_) => {
                    settings::set(conn, Setting::MailTrouble, mail.error.as_deref().unwrap_or_default())?
                }
                _ => settings::clear(conn, Setting::MailTrouble)?,
            }
            Ok(())
        })
    }

    /// Leaves a mail's success or lasting failure where the people concerned will see it.
    fn record_outcome(&self, conn: &mut Conn, parcel: &Parcel, error: Option<&str>) -> Result<()> {
        let (news, id) = match (&parcel.errand, &parcel.content, parcel.mail.seat_id) {
            (Errand::Proof { id }, ..) => return Ok(proofs::set_expiry(conn, *id, self.now() + PROOF_LIFE)?),
            (Errand::Invitation { id }, ..) => return Ok(invitations::set_mail_error(conn, *id, error)?),
            (_, Content::Seat(news), Some(id)) => (news, id),
            _ => return Ok(()),
        };
        let position = news.view.position();
        tables::lock(conn, position.table())?;
        // The seat may have changed hands while the mail was on its way.
        let Some(mut row) = seats::find(conn, id)?.filter(|row| self.links.opens(&news.view.token, row)) else {
            return Ok(());
        };
        row.mail_error = error.map(str::to_owned);
        if error.is_none() {
            row.mailed_event = row.mailed_event.max(position.ledger.receipt().number.cast_signed());
            row.mailed_talk = row.mailed_talk.max(news.view.talk.last().map_or(0, |said| said.number));
        }
        seats::save(conn, &row)?;
        let was_held_up = parcel.mail.error.is_some()
            || settings::get(conn, Setting::MailTrouble)?.is_some()
            || parcel.mail.attempts > 1;
        let late = error.is_none() && was_held_up && self.now() - parcel.mail.created_at > LATE;
        if let (true, Occasion::Turn { decision }) = (late, &news.occasion) {
            self.amend_within(conn, position.table(), |sitting| match sitting.seat_with_id(id) {
                Some(seat) if sitting.ledger().decision(seat).as_ref() == Some(decision) => {
                    sitting.make_up_for_mail(seat)
                }
                _ => Ok(()),
            })?;
        }
        Ok(())
    }
}

/// Whether a mail asks for a decision that the index shows to be over.
fn is_overtaken(conn: &mut Conn, mail: &Mail) -> Result<bool> {
    let (Ok(Errand::Seat(occasion)), Some(id)) = (serde_json::from_str(&mail.errand), mail.seat_id) else {
        return Ok(false);
    };
    let Some(asked) = occasion.decision() else { return Ok(false) };
    Ok(seats::find(conn, id)?.is_none_or(|row| !row.awaited || row.mailed_decision.as_ref() != Some(asked)))
}
