//! Recording what became of a claimed mail.

use super::claim::Claim;
use super::failure::{lock_for, record_failure, show_on_seat};
use super::news::SeatNews;
use super::outgoing::OutgoingMail;
use super::refusals;
use super::retry::{SendOutcome, row_after};
use crate::engine::text;
use crate::service::mail_queue::MailJob;
use crate::service::table::{change_table, deadlines};
use crate::service::tx::Tx;
use crate::service::users::EMAIL_TOKEN_LIFE;
use crate::service::{MailReason, Result, Service};
use crate::store::outbox::{self, OutboxRow};
use crate::store::settings::{self, Setting};
use crate::store::{email_tokens, invitations, locks, seats};

/// Settles a claim whose mail was handed to the server. True if the server seems to refuse our whole account.
pub fn record(service: &Service, claim: &Claim, mail: &OutgoingMail, outcome: &SendOutcome) -> Result<bool> {
    service.db.write(|conn| {
        let is_refusing = record_outcome(&mut Tx::new(service, conn), claim, mail, outcome)?;
        match outcome {
            SendOutcome::Outage(cause) => settings::set(conn, Setting::SmtpOutage, &text::one_line(cause))?,
            _ => settings::clear(conn, Setting::SmtpOutage)?,
        }
        Ok(is_refusing)
    })
}

/// Gives up a claim with nothing sent, and tells nobody. With no `outcome`, its leader is dropped.
pub fn release(service: &Service, claim: &Claim, outcome: Option<&SendOutcome>) -> Result<()> {
    Ok(service.db.write(|conn| {
        locks::tables_of_seats(conn, claim.seats())?;
        claim.batch.iter().try_for_each(|member| outbox::save(conn, member))?;
        match outcome {
            Some(outcome) => outbox::save(conn, &row_after(&claim.leader, outcome, service.now())),
            None => outbox::cancel(conn, claim.leader.id),
        }
    })?)
}

pub fn record_outcome(tx: &mut Tx, claim: &Claim, mail: &OutgoingMail, outcome: &SendOutcome) -> Result<bool> {
    let mut leader = OutboxRow { address: Some(mail.to.address.clone()), ..row_after(&claim.leader, outcome, tx.now) };
    let mut seats = claim.seats();
    seats.extend(outbox::seats_of_refused(tx.conn)?.into_iter().flatten());
    lock_for(tx.conn, &leader, &seats)?;
    let is_refusal = matches!(outcome, SendOutcome::Refused(_) | SendOutcome::AccountRefused(_));
    let is_refusing = is_refusal && refusals::note_refusal(tx.conn, &mut leader, tx.now)?;
    if leader.sent_at.is_some() {
        record_sent(tx, claim, mail)?;
        refusals::note_sent(tx.conn, tx.now)?;
    } else if leader.due_at.is_none() {
        record_failure(tx, &leader)?;
    } else if matches!(outcome, SendOutcome::Refused(_)) && !is_refusing {
        // A refused turn mail is kept, but its player may as well know.
        show_on_seat(tx.conn, &leader)?;
    }
    for member in &claim.batch {
        outbox::save(tx.conn, &member.clone().with_leader(&leader))?;
    }
    outbox::save(tx.conn, &leader)?;
    Ok(is_refusing)
}

fn record_sent(tx: &mut Tx, claim: &Claim, mail: &OutgoingMail) -> Result<()> {
    match MailJob::of(&claim.leader)? {
        MailJob::EmailToken { id } => Ok(email_tokens::set_expiry(tx.conn, id, tx.now + EMAIL_TOKEN_LIFE)?),
        MailJob::Invitation { id } => Ok(invitations::set_mail_error(tx.conn, id, None)?),
        _ => mail.content.news().iter().try_for_each(|news| record_news_sent(tx, claim, news)),
    }
}

fn record_news_sent(tx: &mut Tx, claim: &Claim, news: &SeatNews) -> Result<()> {
    let position = news.view.position();
    // The seat may have changed hands while the mail was on its way.
    let Some(mut row) = seats::lock(tx.conn, news.row.id)?.filter(|row| row.generation == news.row.generation) else {
        return Ok(());
    };
    row.mail_error = None;
    // These two list no events, so the next mail must.
    if !news.is_confirmation() && !news.is_doubt() {
        row.mailed_event = row.mailed_event.max(position.ledger.receipt().number.cast_signed());
    }
    row.mailed_talk = row.mailed_talk.max(news.view.talk.last().map_or(0, |said| said.number));
    seats::save(tx.conn, &row)?;

    let asks = matches!(news.reason, MailReason::Turn { .. } | MailReason::Answer(_));
    let Some(decision) = position.decision().filter(|_| asks) else { return Ok(()) };
    let Some(allowed) = position.ledger.header.deadline() else { return Ok(()) };
    let turn = Some(MailReason::Turn { decision: decision.clone() });
    let Some(turn_mail) = claim.rows().find(|mail| MailReason::of(mail) == turn) else { return Ok(()) };
    let delay = tx.now - turn_mail.wanted_at;
    if !row.clock.is_changed_by_mail(delay, allowed) {
        return Ok(());
    }
    change_table(tx, position.table(), &mut |table| match table.seat_with_id(row.id) {
        Some(seat) if table.ledger().decision(seat).as_ref() == Some(&decision) => {
            deadlines::extend_for_mail(table, seat, delay)
        }
        _ => Ok(()),
    })
}
