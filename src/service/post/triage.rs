//! The first look at a mail that is due: whether it goes now, later or never, and with which others.

use super::dispatch::RIDERS_LAG;
use super::{Delivery, Occasion, schedule};
use crate::engine::{Span, Time};
use crate::service::{Account, Error, Result, Service};
use crate::store::outbox::{self, Mail};
use crate::store::seats::{self, SeatRow};
use crate::store::{Conn, accounts};

/// Any more go in a second digest, so that no mail grows past what clients show.
const TABLES_A_DIGEST: usize = 6;
const WAIT_FOR_ANSWER: Span = Span::seconds(30);

pub(super) enum Triage {
    Needless,
    Hold(Time),
    Send { riders: Vec<Mail>, as_digest: bool },
}

impl Triage {
    const ALONE: Triage = Triage::Send { riders: Vec::new(), as_digest: false };
}

impl Service {
    pub(super) fn triage(&self, conn: &mut Conn, mail: &Mail) -> Result<Triage> {
        let (Some(occasion), Some(id)) = (Occasion::of(mail), mail.seat_id) else { return Ok(Triage::ALONE) };
        let Some(row) = seats::find(conn, id)?.filter(|row| !is_overtaken(row, &occasion)) else {
            return Ok(Triage::Needless);
        };
        let owner = row.account_id.map(|id| accounts::find(conn, id)).transpose()?.flatten();
        let Some(owner) = owner.filter(|owner| wants(owner, &occasion)) else {
            return Ok(Triage::Needless);
        };
        let queued = outbox::queued_for(conn, id)?;
        if let Occasion::Answer(_) = occasion {
            return Ok(Triage::Send { riders: riders(queued, mail, Occasion::fits_in_answer), as_digest: false });
        }
        let answer = queued.iter().find(|other| matches!(Occasion::of(other), Some(Occasion::Answer(_))));
        if answer.is_some() && occasion.fits_in_answer() {
            return Ok(Triage::Hold(self.now() + WAIT_FOR_ANSWER));
        }
        if occasion.is_expected() {
            return Ok(Triage::ALONE);
        }
        let wanted_at = schedule::wanted_at(&owner, mail.created_at, self.now());
        if wanted_at > self.now() || matches!(occasion, Occasion::Reminder { .. }) {
            let allowed = self.time_allowed(conn, &row)?;
            let until = allowed.map_or(wanted_at, |allowed| wanted_at.min(latest(mail, &row, allowed)));
            if allowed.map_or(Ok(false), |allowed| repeats_a_call(conn, mail, &row, &occasion, allowed))? {
                return Ok(Triage::Needless);
            } else if until > self.now() {
                return Ok(Triage::Hold(until));
            }
        }
        match owner.delivery {
            Delivery::Digest => Ok(Triage::Send { riders: rest_of_digest(conn, &owner, mail)?, as_digest: true }),
            _ => Ok(Triage::ALONE),
        }
    }

    /// The table's time for each decision, while it is not over. A damaged table is reported on sending.
    fn time_allowed(&self, conn: &mut Conn, row: &SeatRow) -> Result<Option<Span>> {
        match self.load(conn, &row.table_id) {
            Ok(loaded) => Ok(loaded.ledger().header.deadline().filter(|_| !loaded.ledger().stage.is_over())),
            Err(error @ Error::Store(_)) => Err(error),
            Err(_) => Ok(None),
        }
    }
}

/// Someone who wants no mail is still answered when they write.
fn wants(owner: &Account, occasion: &Occasion) -> bool {
    owner.bounce.is_none() && (owner.delivery != Delivery::Never || matches!(occasion, Occasion::Answer(_)))
}

/// Whether a mail asks for a decision that the index shows to be over.
fn is_overtaken(row: &SeatRow, occasion: &Occasion) -> bool {
    occasion.decision().is_some_and(|asked| !row.awaited || row.mailed_decision.as_ref() != Some(asked))
}

/// No mail is held for more than half of the time that its player had left when it was queued.
fn latest(mail: &Mail, row: &SeatRow, allowed: Span) -> Time {
    let left = row.deadline_at.filter(|_| row.awaited).map_or(allowed, |deadline| deadline - mail.created_at);
    mail.created_at + left.min(allowed).divided_by(2)
}

/// A turn mail that was held until half time stands in for the reminder that falls then.
fn repeats_a_call(conn: &mut Conn, mail: &Mail, row: &SeatRow, occasion: &Occasion, allowed: Span) -> Result<bool> {
    let Occasion::Reminder { decision, last: false } = occasion else { return Ok(false) };
    let recent = outbox::sent_for(conn, row.id, mail.created_at - allowed.divided_by(10))?;
    Ok(recent.iter().any(|sent| Occasion::of(sent) == Some(Occasion::Turn { decision: decision.clone() })))
}

/// A row that has been attempted may be in another node's hands. It rides only where it was claimed
/// along with `lead`, whose lease has run out.
fn riders(mut queued: Vec<Mail>, lead: &Mail, fits: impl Fn(&Occasion) -> bool) -> Vec<Mail> {
    let is_free = |mail: &Mail| mail.attempts == 0 || rode_with(lead, mail);
    queued.retain(|mail| mail.id != lead.id && is_free(mail) && Occasion::of(mail).as_ref().is_some_and(&fits));
    queued
}

fn rode_with(lead: &Mail, mail: &Mail) -> bool {
    mail.due_at == lead.due_at.map(|due| due + RIDERS_LAG)
}

fn rest_of_digest(conn: &mut Conn, owner: &Account, lead: &Mail) -> Result<Vec<Mail>> {
    let mut held = seats::of_account(conn, owner.id)?;
    held.sort_by_key(|(row, _)| Some(row.id) != lead.seat_id);
    let mut by_table = Vec::new();
    for (row, _) in held {
        let mut waiting = riders(outbox::queued_for(conn, row.id)?, lead, |occasion| !occasion.is_expected());
        // An earlier attempt may have arrived, and then a client hides this one with any new call in it.
        waiting.retain(|mail| lead.attempts == 0 || rode_with(lead, mail));
        if !waiting.is_empty() || by_table.is_empty() {
            by_table.push(waiting);
        }
    }
    Ok(by_table.into_iter().take(TABLES_A_DIGEST).flatten().collect())
}
