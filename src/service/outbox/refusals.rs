//! Tells a refusal of one mail from a refusal of our whole account.
//!
//! The account is taken to be refused when mail to two players meets the same status code with no mail sent between.
//! That mail is then kept. Once any other goes, each gets a last attempt. An address with no account is no evidence, since
//! anyone can ask for a sign-in to one that does not work.

use std::collections::HashSet;

use super::retry::{back_off, may_retry};
use crate::engine::Time;
use crate::service::Result;
use crate::service::mail_queue::Priority;
use crate::store::outbox::{self, OutboxRow, RefusalState};
use crate::store::settings::{self, Setting};
use crate::store::{Conn, accounts};

/// Enough to find another address among them.
const ROWS_COMPARED: i64 = 100;

/// As in `554 5.7.1`. The rest of a reply may name the recipient or a queue id.
fn status_of(reply: &str) -> Vec<&str> {
    reply.split(' ').take(2).filter(|word| word.starts_with(|c: char| c.is_ascii_digit())).collect()
}

/// Changes the refused `row`, so that it is kept if the account is refused. Says whether it is.
pub fn note_refusal(conn: &mut Conn, row: &mut OutboxRow, now: Time) -> Result<bool> {
    let cause = row.error.clone().unwrap_or_default();
    if row.refusal == Some(RefusalState::OthersSent) {
        return Ok(false);
    }
    row.refusal = Some(RefusalState::NoneSent);
    let mut same = outbox::refused_since_last_sent(conn, ROWS_COMPARED)?;
    same.retain(|other| other.error.as_deref().map(status_of) == Some(status_of(&cause)));
    let mut players = HashSet::new();
    for address in same.iter().chain([&*row]).filter_map(|mail| mail.address.as_ref()) {
        players.extend(accounts::by_address(conn, address)?.map(|account| account.id));
    }
    if players.len() < 2 {
        // At a quiet site no second mail may come to tell, and a lost turn mail costs its player the turn.
        if row.priority == Priority::Turn as i32 && may_retry(row, now) {
            row.due_at = Some(now + back_off(row.attempts));
        }
        return Ok(false);
    }
    row.due_at = Some(now + back_off(row.attempts));
    for given_up in same.into_iter().filter(|other| other.due_at.is_none()) {
        outbox::save(conn, &OutboxRow { due_at: row.due_at, ..given_up })?;
    }
    settings::set(conn, Setting::SmtpRefusal, &cause)?;
    Ok(true)
}

pub fn note_sent(conn: &mut Conn, now: Time) -> Result<()> {
    outbox::retry_refused(conn, now)?;
    Ok(settings::clear(conn, Setting::SmtpRefusal)?)
}
