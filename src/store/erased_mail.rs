//! Erasing mail. A message that has gone leaves a blank row, since it still counts against the daily limit and its payer.

use diesel::prelude::*;

use super::outbox::OutboxRow;
use super::schema::outbox;
use super::{Conn, MailId, Payer, Result, SeatId};
use crate::person::Address;

/// As the service writes a job that says nothing.
const BLANK_JOB: &str = r#""erased""#;
/// SQLite takes only so many values in one statement.
const IDS_AT_ONCE: usize = 1000;

pub fn erase(conn: &mut Conn, ids: &[MailId]) -> Result<()> {
    if ids.is_empty() {
        return Ok(());
    }
    let rows = || outbox::table.filter(outbox::id.eq_any(ids));
    execute!(conn, diesel::delete(rows().filter(outbox::counted_at.is_null().or(outbox::sent_at.is_null()))))?;
    let blank = (
        outbox::job.eq(BLANK_JOB),
        outbox::seat_id.eq(None::<SeatId>),
        outbox::address.eq(None::<Address>),
        outbox::error.eq(None::<String>),
    );
    execute!(conn, diesel::update(rows()).set(blank))
}

/// Erases the mail that went to an address, or names it.
pub fn to_address(conn: &mut Conn, address: &Address) -> Result<()> {
    let mut ids: Vec<MailId> =
        on!(conn, |c| outbox::table.filter(outbox::address.eq(address)).select(outbox::id).load(c))?;
    // A response holds its reader's address, and those of the people whom they asked to invite.
    let responses = outbox::table.filter(outbox::seat_id.is_null()).filter(outbox::job.like(r#"{"response":%"#));
    let responses: Vec<(MailId, String)> = on!(conn, |c| responses.select((outbox::id, outbox::job)).load(c))?;
    ids.extend(
        responses.into_iter().filter(|(_, job)| job.to_lowercase().contains(address.as_str())).map(|(id, _)| id),
    );
    ids.chunks(IDS_AT_ONCE).try_for_each(|some| erase(conn, some))
}

pub fn about_seat(conn: &mut Conn, seat: SeatId) -> Result<()> {
    let ids: Vec<MailId> = on!(conn, |c| outbox::table.filter(outbox::seat_id.eq(seat)).select(outbox::id).load(c))?;
    ids.chunks(IDS_AT_ONCE).try_for_each(|some| erase(conn, some))
}

/// The mail about no seat that is queued, or that was charged to this payer. Only its job says whom it is for.
pub fn candidates(conn: &mut Conn, payer: &Payer) -> Result<Vec<OutboxRow>> {
    let seatless = || outbox::table.filter(outbox::seat_id.is_null());
    let mut rows: Vec<OutboxRow> = on!(conn, |c| seatless().filter(outbox::due_at.is_not_null()).load(c))?;
    rows.extend(on!(conn, |c| seatless().filter(outbox::payer.eq(payer)).load::<OutboxRow>(c))?);
    Ok(rows)
}
