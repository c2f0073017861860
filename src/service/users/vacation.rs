//! Vacations, which stop one player's clocks at all their tables.

use chrono::Datelike;

use crate::engine::{Actor, Delay, EventKind, Span, Stage};
use crate::refusal;
use crate::service::table::{change_each_seat, deadlines};
use crate::service::tx::Tx;
use crate::service::{Account, Result, VACATION_DAYS_A_YEAR};
use crate::store::accounts::{self, AccountRow};

pub const VACATION_DAYS_AT_ONCE: i32 = 21;

/// Does nothing for a player who is away already.
pub fn start(tx: &mut Tx, mut row: AccountRow, days: i32) -> Result<()> {
    let before = Account::from(row.clone());
    if before.away_until(tx.now).is_some() {
        return Ok(());
    }
    let left = before.vacation_days_left(tx.now);
    let most = left.min(VACATION_DAYS_AT_ONCE);
    if !(1..=most).contains(&days) {
        return Err(refusal!("vacation-too-long", most = most).into());
    }
    let length = Span::days(days.into());
    row.vacation_until = Some(tx.now + length);
    row.vacation_year = tx.now.utc().year();
    row.vacation_days = VACATION_DAYS_A_YEAR - left + days;
    save_and_shift_deadlines(tx, &row, length)
}

/// Comes back early. Whole days that were not used can be taken later.
pub fn end(tx: &mut Tx, mut row: AccountRow) -> Result<()> {
    let Some(until) = row.vacation_until.filter(|until| *until > tx.now) else { return Ok(()) };
    row.vacation_until = Some(tx.now);
    row.vacation_days -= ((until - tx.now).millis() / Span::days(1).millis()) as i32;
    save_and_shift_deadlines(tx, &row, tx.now - until)
}

fn save_and_shift_deadlines(tx: &mut Tx, row: &AccountRow, by: Span) -> Result<()> {
    accounts::save(tx.conn, row)?;
    change_each_seat(tx, row.id, &mut |table, seat| {
        let timed = table.ledger().stage == Stage::Playing && table.ledger().header.deadline().is_some();
        if timed && !table.held_by_bot(seat) {
            deadlines::shift(table, seat, by);
            if by > Span::ZERO {
                table.append(Actor::Table, Some(seat), EventKind::Extended { reason: Delay::Vacation })?;
            }
        }
        Ok(())
    })
}
