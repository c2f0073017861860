//! Erasing a player. The log names nobody, so every log still verifies.

use crate::engine::TableId;
use crate::person::Address;
use crate::service::error::ignore_unreadable;
use crate::service::mail_queue::MailJob;
use crate::service::seasons::upkeep::{drop_player, rename_player};
use crate::service::table::{change_table, seating};
use crate::service::tx::Tx;
use crate::service::{LinkEnd, Result, Status};
use crate::store::accounts::{self, AccountRow};
use crate::store::mailbox::{self, About};
use crate::store::seats::{self, SeatRow};
use crate::store::settings::{self, Setting};
use crate::store::{
    AccountId, Conn, Payer, SeatId, email_tokens, ended_links, entrants, erased_mail, former_players, invitations,
    known_senders, locks, sittings, suppressions, tables, talk,
};

const SEATS_A_STEP: i64 = 25;

/// Erases a few of a locked account's seats, or the account itself once it has none.
pub fn erase_some(tx: &mut Tx, account: &AccountRow) -> Result<()> {
    for entrant in entrants::of_account(tx.conn, account.id)? {
        mailbox::delete_mentions(tx.conn, About::Season(&entrant.season_id), &entrant.name)?;
    }
    // The seasons come first: once they are locked, none can be opening a table with this player's name at it.
    rename_player(tx, account, "")?;
    drop_player(tx, account)?;
    let mut held = seats::some_of_account(tx.conn, account.id, SEATS_A_STEP)?;
    held.sort();
    for (table, seat) in &held {
        erase_seat(tx, account.id, table, *seat)?;
    }
    if held.is_empty() { erase_account(tx, account) } else { Ok(()) }
}

/// Does nothing if the account has just been given a new place, which the next step then erases.
fn erase_account(tx: &mut Tx, account: &AccountRow) -> Result<()> {
    locks::tables_of_account(tx.conn, account, &[])?;
    accounts::lock_for_deletion(tx.conn, account.id)?;
    let has_seat = !seats::some_of_account(tx.conn, account.id, 1)?.is_empty();
    if has_seat || entrants::of_account(tx.conn, account.id)?.iter().any(|entrant| !entrant.name.is_empty()) {
        return Ok(());
    }
    for former in former_players::of_account(tx.conn, account.id)? {
        mailbox::delete_mentions(tx.conn, About::Table(&former.table_id), &former.name)?;
    }
    mailbox::delete_mentions(tx.conn, About::CausedBy(&Payer::Account(account.id)), &account.name)?;
    erase_mail_about_no_seat(tx.conn, account)?;
    invitations::delete_for_address(tx.conn, &account.address)?;
    forget_address(tx.conn, &account.address)?;
    known_senders::delete_all(tx.conn, account.id)?;
    Ok(accounts::delete(tx.conn, account.id)?)
}

/// Mail that is still queued has no address yet, and a link to move the account went to some other.
fn erase_mail_about_no_seat(conn: &mut Conn, account: &AccountRow) -> Result<()> {
    let payer = Payer::Account(account.id);
    let mut own = Vec::new();
    for mail in erased_mail::candidates(conn, &payer)? {
        let is_own = match MailJob::of(&mail) {
            Ok(MailJob::Notice { account: reader, .. }) => reader == account.id,
            Ok(MailJob::EmailToken { .. }) if mail.payer == payer => true,
            Ok(MailJob::EmailToken { id }) => {
                email_tokens::find_even_if_ended(conn, id)?.is_some_and(|token| token.address == account.address)
            }
            Ok(MailJob::Invitation { id } | MailJob::InvitationEnded { id }) if mail.due_at.is_some() => {
                invitations::find(conn, id)?.is_some_and(|invitation| invitation.address == account.address)
            }
            _ => false,
        };
        own.extend(is_own.then_some(mail.id));
    }
    mailbox::delete(conn, &own)?;
    Ok(erased_mail::erase(conn, &own)?)
}

/// This also works where the table's log is damaged.
fn erase_seat(tx: &mut Tx, account: AccountId, table: &TableId, seat: SeatId) -> Result<()> {
    let Some(row) = tables::lock(tx.conn, table)? else { return Ok(()) };
    let name = seats::find(tx.conn, seat)?.map(|seat| seat.name).unwrap_or_default();
    mailbox::delete_mentions(tx.conn, About::Table(table), &name)?;
    if matches!(row.stage, Status::Lobby | Status::Playing) {
        ignore_unreadable(change_table(tx, table, &mut |table| match table.seat_of(account) {
            Some(seat) => seating::unseat(table, seat),
            None => Ok(()),
        }))?;
    }
    if let Some(seat) = seats::find(tx.conn, seat)?.filter(|seat| seat.account_id == Some(account)) {
        ended_links::record(tx.conn, &seat, LinkEnd::Left)?;
        // They may have been put on a season's roster with no address, and given this seat one later.
        if let Some(sitting) =
            sittings::at_table(tx.conn, table)?.into_iter().rfind(|sitting| sitting.seat == seat.number)
        {
            entrants::erase_guests_name(tx.conn, sitting.entrant_id)?;
        }
        let blank = SeatRow::new(seat.table_id, seat.number, String::new(), tx.now);
        seats::save(tx.conn, &SeatRow { id: seat.id, vacated: true, ..blank })?;
        erased_mail::about_seat(tx.conn, seat.id)?;
    }
    // Deleting the account would do these too, but for all its tables at once.
    talk::delete_by(tx.conn, table, account)?;
    Ok(tables::clear_host(tx.conn, table, account)?)
}

/// Removes every trace of an address but its invitations. Says whether it has refused those.
pub fn forget_address(conn: &mut Conn, address: &Address) -> Result<bool> {
    email_tokens::delete_for_address(conn, address)?;
    erased_mail::to_address(conn, address)?;
    mailbox::delete_for_address(conn, address)?;
    known_senders::forget(conn, &address.as_str().to_lowercase())?;
    // A mail server's answer may quote it.
    settings::clear_if_mentions(conn, Setting::SmtpRefusal, address.as_str())?;
    Ok(suppressions::forget_address(conn, address)?)
}
