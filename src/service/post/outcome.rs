//! Recording what became of a mail, where the people concerned will see it.

use super::dispatch::{Claim, RIDERS_LAG};
use super::{Errand, Occasion, Parcel, SeatNews};
use crate::engine::{Span, text};
use crate::service::accounts::PROOF_LIFE;
use crate::service::{Result, Service};
use crate::store::outbox::{self, Mail};
use crate::store::settings::{self, Setting};
use crate::store::{Conn, invitations, proofs, seats, tables};

const FIRST_RETRY: Span = Span::seconds(5);
const LONGEST_RETRY: Span = Span::minutes(30);
/// Short, since in an outage only one mail is tried at a time.
const LONGEST_OUTAGE_PAUSE: Span = Span::minutes(1);
/// For one mail that the server keeps deferring, since its table waits. An outage drops no mail.
const GIVE_UP_AFTER: Span = Span::days(5);
/// So that a mail which has sat out a long outage is not given up at its first greylisting.
const FEWEST_ATTEMPTS: i32 = 20;
/// A turn mail that goes out later than this gives its player their time back.
pub(super) const LATE: Span = Span::minutes(15);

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
    /// The outbox row after an attempt.
    pub(super) fn after(&self, mail: &Mail, fate: &Fate) -> Mail {
        let now = self.now();
        let has_hope = now - mail.created_at < GIVE_UP_AFTER || mail.attempts < FEWEST_ATTEMPTS;
        let (due_at, sent_at, error, attempts) = match fate {
            Fate::Sent => (None, Some(now), None, mail.attempts),
            Fate::Outage(cause) => {
                // An outage is not this mail's doing, so it does not use up its attempts.
                let attempts = mail.attempts.min(FEWEST_ATTEMPTS / 4);
                (Some(now + outage_pause(attempts)), None, Some(cause), attempts)
            }
            Fate::Delayed(cause) if has_hope => (Some(now + back_off(mail.attempts)), None, Some(cause), mail.attempts),
            Fate::Delayed(cause) | Fate::Failed(cause) | Fate::Bounced(cause) => {
                (None, None, Some(cause), mail.attempts)
            }
        };
        let (error, bounced) = (error.map(|cause| text::one_line(cause)), matches!(fate, Fate::Bounced(_)));
        Mail { due_at, sent_at, error, attempts, bounced, ..mail.clone() }
    }

    pub(super) fn record_attempt(&self, claim: &Claim, parcel: &Parcel, fate: &Fate) -> Result<()> {
        self.db.write(|conn| {
            self.record_fate(conn, claim, parcel, fate)?;
            match fate {
                Fate::Outage(cause) => Ok(settings::set(conn, Setting::MailTrouble, &text::one_line(cause))?),
                _ => Ok(settings::clear(conn, Setting::MailTrouble)?),
            }
        })
    }

    pub(super) fn record_fate(&self, conn: &mut Conn, claim: &Claim, parcel: &Parcel, fate: &Fate) -> Result<()> {
        let mail = Mail { address: Some(parcel.to.address.clone()), ..self.after(&claim.mail, fate) };
        // Accounts and tables are locked before the outbox, as by every other writer.
        match (mail.due_at, mail.sent_at) {
            (Some(_), _) => {}
            (None, Some(_)) => self.record_success(conn, claim, parcel)?,
            (None, None) => self.record_failure(conn, &mail)?,
        }
        for rider in &claim.riders {
            let due_at = mail.due_at.map(|due| due + RIDERS_LAG);
            let (address, error) = (mail.address.clone(), mail.error.clone());
            let (sent_at, bounced) = (mail.sent_at, mail.bounced);
            outbox::save(conn, &Mail { due_at, address, error, sent_at, bounced, ..rider.clone() })?;
        }
        Ok(outbox::save(conn, &mail)?)
    }

    fn record_success(&self, conn: &mut Conn, claim: &Claim, parcel: &Parcel) -> Result<()> {
        match Errand::of(&claim.mail)? {
            Errand::Proof { id } => Ok(proofs::set_expiry(conn, id, self.now() + PROOF_LIFE)?),
            Errand::Invitation { id } => Ok(invitations::set_mail_error(conn, id, None)?),
            Errand::Seat(_) => parcel.content.news().iter().try_for_each(|news| self.record_told(conn, claim, news)),
        }
    }

    fn record_told(&self, conn: &mut Conn, claim: &Claim, news: &SeatNews) -> Result<()> {
        let (id, position) = (news.seat_id, news.view.position());
        tables::lock(conn, position.table())?;
        // The seat may have changed hands while the mail was on its way.
        let Some(mut row) =
            seats::find(conn, id)?.filter(|row| self.links.opens(&news.view.token, row.id, row.generation))
        else {
            return Ok(());
        };
        row.mail_error = None;
        row.mailed_event = row.mailed_event.max(position.ledger.receipt().number.cast_signed());
        row.mailed_talk = row.mailed_talk.max(news.view.talk.last().map_or(0, |said| said.number));
        seats::save(conn, &row)?;
        let calls = matches!(news.occasion, Occasion::Turn { .. } | Occasion::Answer(_));
        let Some(decision) = position.decision().filter(|_| calls) else { return Ok(()) };
        let call = Some(Occasion::Turn { decision: decision.clone() });
        let is_late = |mail: &Mail| self.now() - mail.created_at > LATE && Occasion::of(mail) == call;
        if claim.rows().any(is_late) && claim.was_held_up {
            self.amend_within(conn, position.table(), |sitting| match sitting.seat_with_id(id) {
                Some(seat) if sitting.ledger().decision(seat) == Some(decision) => sitting.make_up_for_mail(seat),
                _ => Ok(()),
            })?;
        }
        Ok(())
    }
}
