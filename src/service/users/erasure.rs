//! Erasing a player. The log names nobody, so every log still verifies.

use crate::engine::TableId;
use crate::person::Address;
use crate::service::error::ignore_unreadable;
use crate::service::seasons::upkeep::{drop_player, rename_player};
use crate::service::table::{change_table, seating};
use crate::service::tx::Tx;
use crate::service::{LinkEnd, Result, Status};
use crate::store::accounts::{self, AccountRow};
use crate::store::seats::{self, SeatRow};
use crate::store::{
    AccountId, Conn, SeatId, email_tokens, ended_links, invitations, known_senders, mailbox, outbox, tables, talk,
};

const SEATS_A_STEP: i64 = 25;

/// Erases a few of a locked account's seats, or the account itself once it has none.
pub fn erase_some(tx: &mut Tx, account: &AccountRow) -> Result<()> {
    let mut held = seats::some_of_account(tx.conn, account.id, SEATS_A_STEP)?;
    held.sort();
    rename_player(tx, account.id, "")?;
    drop_player(tx, account.id)?;
    for (table, seat) in &held {
        erase_seat(tx, account.id, table, *seat)?;
    }
    if held.is_empty() {
        tables::lock_all_of(tx.conn, account)?;
        invitations::delete_for_address(tx.conn, &account.address)?;
        delete_mail_to(tx.conn, &account.address)?;
        known_senders::delete_all(tx.conn, account.id)?;
        accounts::delete(tx.conn, account.id)?;
    }
    Ok(())
}

/// This also works where the table's log is damaged.
fn erase_seat(tx: &mut Tx, account: AccountId, table: &TableId, seat: SeatId) -> Result<()> {
    let Some(row) = tables::lock(tx.conn, table)? else { return Ok(()) };
    if matches!(row.stage, Status::Lobby | Status::Playing) {
        ignore_unreadable(change_table(tx, table, &mut |table| match table.seat_of(account) {
            Some(seat) => seating::unseat(table, seat),
            None => Ok(()),
        }))?;
    }
    if let Some(seat) = seats::find(tx.conn, seat)?.filter(|seat| seat.account_id == Some(account)) {
        ended_links::record(tx.conn, &seat, LinkEnd::Left)?;
        let blank = SeatRow::new(seat.table_id, seat.number, String::new(), tx.now);
        seats::save(tx.conn, &SeatRow { id: seat.id, vacated: true, ..blank })?;
        outbox::delete_for_seat(tx.conn, seat.id)?;
    }
    // Deleting the account would do these too, but for all its tables at once.
    talk::delete_by(tx.conn, table, account)?;
    Ok(tables::clear_host(tx.conn, table, account)?)
}

pub fn delete_mail_to(conn: &mut Conn, address: &Address) -> Result<()> {
    email_tokens::delete_for_address(conn, address)?;
    outbox::delete_for_address(conn, address)?;
    Ok(mailbox::delete_for_address(conn, address)?)
}
