//! The changes that only the operator makes: blocking, retrying mail, and purging.

use crate::engine::TableId;
use crate::person::Address;
use crate::refusal;
use crate::season::ActKind;
use crate::service::seasons::acts::{self, Target};

use crate::service::table::{change_each_seat, notify};
use crate::service::tx::Tx;
use crate::service::users::mail_settings;
use crate::service::{Error, MailId, Result};
use crate::store::accounts::AccountRow;
use crate::store::suppressions::{self, Suppression};
use crate::store::tables::{Status, TableRow};
use crate::store::{accounts, admin, erased_mail, locks, outbox, seats, tables};

/// An address that is unblocked gets a turn mail from every table that waits for it.
pub fn set_blocked(tx: &mut Tx, address: &Address, blocked: bool) -> Result<()> {
    let account = accounts::lock_by_address(tx.conn, address)?;
    suppressions::set(tx.conn, address, Suppression::Blocked, blocked)?;
    let Some(account) = account else { return Ok(()) };
    let id = account.id;
    accounts::save(tx.conn, &AccountRow { blocked, ..account })?;
    if blocked { Ok(()) } else { change_each_seat(tx, id, &mut notify::repeat_turn_mail) }
}

/// The mails must all have been for this `address`.
pub fn retry_mail(tx: &mut Tx, address: Option<&Address>, ids: &[MailId]) -> Result<()> {
    let account = address.map_or(Ok(None), |address| accounts::lock_by_address(tx.conn, address))?;
    let mut seats = Vec::new();
    for id in ids {
        seats.extend(outbox::find(tx.conn, *id)?.and_then(|mail| mail.seat_id));
    }
    match &account {
        Some(account) => locks::tables_of_account(tx.conn, account, &seats)?,
        None => locks::tables_of_seats(tx.conn, seats)?,
    }
    for id in ids {
        admin::requeue(tx.conn, *id, tx.now)?;
    }
    if let Some(address) = address {
        admin::clear_bounces(tx.conn, address)?;
    }
    account.map_or(Ok(()), |account| mail_settings::resume(tx, account))
}

/// Ends a table whose log is damaged, so that nothing waits for it.
pub fn write_off(tx: &mut Tx, id: &TableId) -> Result<()> {
    let row = tables::lock(tx.conn, id)?.ok_or(Error::NotFound)?;
    if !matches!(row.stage, Status::Lobby | Status::Playing) {
        return Err(refusal!("table-is-over").into());
    }
    tables::write_off(tx.conn, id)?;
    record_in_season(tx, row, ActKind::Abandon)
}

fn record_in_season(tx: &mut Tx, table: TableRow, kind: ActKind) -> Result<()> {
    let Some(season) = table.season_id else { return Ok(()) };
    acts::record(tx, &season, kind, Target { table: Some(table.id), ..Target::default() })
}

pub fn purge_table(tx: &mut Tx, id: &TableId) -> Result<()> {
    let row = tables::lock(tx.conn, id)?.ok_or(Error::NotFound)?;
    record_in_season(tx, row, ActKind::Purge)?;
    for (seat, _) in seats::at_table(tx.conn, id)? {
        erased_mail::about_seat(tx.conn, seat.id)?;
    }
    Ok(tables::purge(tx.conn, id, tx.now)?)
}
