//! Giving people and bots their seats.

use unicode_normalization::UnicodeNormalization;

use super::setup::Joiner;
use crate::engine::{Actor, BotKind, EventKind, Holder, MAX_SHOUT_CHARS, Seat, text};
use crate::person::{Address, tidy_name};
use crate::refusal;
use crate::service::table::{Occupant, TableTx, deadlines, seating};
use crate::service::{Account, LinkEnd, Result};
use crate::store::accounts;
use crate::store::seats::SeatRow;

const MAX_JOINS: usize = 100;
/// These are names and not words, so they are the same in every language.
const BOT_NAMES: [&str; 7] =
    ["Bot Pigeon", "Bot Quill", "Bot Parcel", "Bot Stamp", "Bot Inkwell", "Bot Satchel", "Bot Postmark"];

pub fn seat_player(tx: &mut TableTx, account: Option<Account>, joiner: &Joiner) -> Result<Seat> {
    seat_named(tx, account, tidy_name(&joiner.name)?, tidy_shout(&joiner.shout)?)
}

/// A shout as a log or a season stores it.
pub fn tidy_shout(typed: &str) -> Result<String> {
    let shout: String = text::one_line(typed).nfc().collect();
    if shout.chars().count() > MAX_SHOUT_CHARS {
        return Err(refusal!("shout-too-long", limit = MAX_SHOUT_CHARS).into());
    }
    Ok(shout)
}

/// The name has been checked before, or is the empty one of a player who has been erased.
pub fn seat_named(tx: &mut TableTx, account: Option<Account>, name: String, shout: String) -> Result<Seat> {
    if account.as_ref().is_some_and(|account| tx.seat_of(account.id).is_some()) {
        return Err(refusal!("already-seated").into());
    }
    let seat = add_seat(tx, Actor::Player, name, shout)?;
    if let Some(account) = &account {
        tx.seat_row(seat).account_id = Some(account.id);
        // Whoever is let back in is no longer someone whom the host has removed.
        tx.row.removed.set(account.id, false);
    }
    tx.occupants[seat.index()].account = account;
    Ok(seat)
}

pub fn seat_bot(tx: &mut TableTx, bot: BotKind) -> Result<()> {
    let name = free_bot_name(&tx.names());
    let seat = add_seat(tx, Actor::Bot, name, String::new())?;
    let row = tx.seat_row(seat);
    row.bot = bot;
    row.vacated = true;
    Ok(())
}

/// A game may have more seats than there are names, so the names come round again with a number.
fn free_bot_name(taken: &[String]) -> String {
    let numbered = (2..).flat_map(|round| BOT_NAMES.map(|name| format!("{name} {round}")));
    let mut names = BOT_NAMES.map(str::to_owned).into_iter().chain(numbered);
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}

fn add_seat(tx: &mut TableTx, by: Actor, name: String, shout: String) -> Result<Seat> {
    tx.require_fewer(MAX_JOINS, |entry| matches!(entry.what, EventKind::Joined { .. }))?;
    let seat = Seat::at(tx.occupants.len());
    tx.append(by, Some(seat), EventKind::Joined { shout })?;
    let row = SeatRow::new(tx.row.id.clone(), seat, name, tx.now);
    tx.occupants.push(Occupant { row, account: None });
    Ok(seat)
}

pub fn seat_substitute(tx: &mut TableTx, seat: Seat, newcomer: Account, name: String) -> Result<()> {
    require_stranger(tx, &newcomer.address, seat)?;
    // A player may hand their seat to themselves at another address, so a running clock runs on.
    let was_the_bots = tx.held_by_bot(seat);
    seating::hand_over(tx, Actor::Player, seat, Holder::Substitute)?;
    seating::reset_seat(tx, seat, LinkEnd::HandedOver)?;
    seating::change_account(tx, seat, newcomer)?;
    let row = tx.seat_row(seat);
    row.name = name;
    row.vacated = false;
    if was_the_bots {
        deadlines::restart(tx, seat);
    }
    Ok(())
}

/// Someone who holds a seat, or has handed one over, knows its cards and can have no other.
pub fn require_stranger(tx: &mut TableTx, address: &Address, seat: Seat) -> Result<()> {
    let Some(account) = accounts::by_address(tx.conn, address)? else { return Ok(()) };
    let held_another = tx.former.iter().any(|former| former.account_id == Some(account.id) && former.seat != seat);
    if held_another || tx.seat_of(account.id).is_some() { Err(refusal!("already-seated").into()) } else { Ok(()) }
}

pub fn deal(tx: &mut TableTx) -> Result<()> {
    tx.append(Actor::Table, None, EventKind::Started { seats: tx.ledger().seat_count() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bot_has_a_name_of_its_own_at_a_table_of_any_size() {
        let mut taken = Vec::new();
        for _ in 0..20 {
            let name = free_bot_name(&taken);
            assert!(!taken.contains(&name), "{name}");
            taken.push(name);
        }
        assert_eq!(taken[7], "Bot Pigeon 2");
    }
}
