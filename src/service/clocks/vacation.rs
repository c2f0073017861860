//! Vacations, which stop one player's clocks at all their tables.

use chrono::Datelike;

use crate::engine::{Actor, Delay, Happening, Span, Stage, Time};
use crate::refusal;
use crate::service::{Account, Error, Result, Service};
use crate::store::{Conn, accounts};

pub const VACATION_DAYS_AT_ONCE: i32 = 21;
pub const VACATION_DAYS_A_YEAR: i32 = 45;

impl Account {
    pub fn away_until(&self, now: Time) -> Option<Time> {
        self.vacation_until.filter(|until| *until > now)
    }

    pub fn vacation_days_left(&self, now: Time) -> i32 {
        VACATION_DAYS_A_YEAR - if self.vacation_year == now.utc().year() { self.vacation_days } else { 0 }
    }
}

impl Service {
    pub fn start_vacation(&self, player: &Account, days: i32) -> Result<()> {
        let now = self.now();
        self.write(|conn| {
            let mut account = accounts::lock(conn, player.id)?.ok_or(Error::NotOwner)?;
            if account.away_until(now).is_some() {
                return Ok(());
            }
            let left = account.vacation_days_left(now);
            if !(1..=left.min(VACATION_DAYS_AT_ONCE)).contains(&days) {
                return Err(refusal!("vacation-too-long", most = left.min(VACATION_DAYS_AT_ONCE)).into());
            }
            account.vacation_until = Some(now + Span::days(days.into()));
            (account.vacation_year, account.vacation_days) = (now.utc().year(), VACATION_DAYS_A_YEAR - left + days);
            accounts::save(conn, &account)?;
            self.shift_clocks(conn, &account, Span::days(days.into()))
        })
    }

    /// Comes back early. Whole days that were not used can be taken later.
    pub fn end_vacation(&self, player: &Account) -> Result<()> {
        let now = self.now();
        self.write(|conn| {
            let mut account = accounts::lock(conn, player.id)?.ok_or(Error::NotOwner)?;
            let Some(until) = account.away_until(now) else { return Ok(()) };
            account.vacation_until = Some(now);
            account.vacation_days -= ((until - now).millis() / Span::days(1).millis()) as i32;
            accounts::save(conn, &account)?;
            self.shift_clocks(conn, &account, now - until)
        })
    }

    fn shift_clocks(&self, conn: &mut Conn, account: &Account, by: Span) -> Result<()> {
        self.amend_each_seat(conn, account.id, |sitting, seat| {
            let timed = sitting.ledger().stage == Stage::Playing && sitting.ledger().header.deadline().is_some();
            if timed && !sitting.held_by_bot(seat) {
                sitting.shift_deadline(seat, by);
                if by > Span::ZERO {
                    sitting.note(Actor::Table, Some(seat), Happening::Extended { reason: Delay::Vacation })?;
                }
            }
            Ok(())
        })
    }
}
