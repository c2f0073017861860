//! Deadlines, and everything that moves them. A deadline is kept with its seat and not in the log;
//! the log records why one was moved, and each move made for want of time.

mod timers;
mod upkeep;
mod vacation;

pub use vacation::{VACATION_DAYS_A_YEAR, VACATION_DAYS_AT_ONCE};

use super::Result;
use super::loaded::Loaded;
use super::post::Occasion;
use super::sitting::Sitting;
use crate::engine::{Actor, Delay, Happening, Prompt, Seat, Span, Stage, Time};
use crate::store::tables::Origin;

/// A lobby in which nothing has happened for this long is abandoned.
const LOBBY_LIFE: Span = Span::days(30);
/// A table played with no address is purged this long after its last event.
const GUEST_LIFE: Span = Span::days(30);
const TIME_TO_CHOOSE_AGAIN: Span = Span::minutes(15);
const LONGEST_PAUSE: Span = Span::days(30);

/// When the two reminders fall: at half time, and with a tenth of the time left.
fn reminder_times(deadline: Time, allowed: Span) -> [Time; 2] {
    [deadline - allowed.divided_by(2), deadline - allowed.divided_by(10)]
}

impl Loaded {
    /// The deadline of a player who is awaited, unless the clocks are stopped.
    pub fn running_deadline(&self, seat: Seat) -> Option<Time> {
        let running = self.ledger().awaits(seat) && !self.held_by_bot(seat) && !self.ledger().paused;
        self.sitter(seat).row.deadline_at.filter(|_| running)
    }

    fn paused_since(&self) -> Option<Time> {
        let ledger = self.ledger();
        let paused = ledger.paused && ledger.stage == Stage::Playing;
        paused.then(|| ledger.entries.iter().rfind(|entry| entry.what == Happening::Paused {}))?.map(|entry| entry.at)
    }

    fn lobby_expiry(&self) -> Option<Time> {
        (self.ledger().stage == Stage::Lobby).then(|| self.ledger().last_time() + LOBBY_LIFE)
    }

    fn purge_time(&self) -> Option<Time> {
        (self.row.origin == Origin::Guest).then(|| self.ledger().last_time() + GUEST_LIFE)
    }

    fn next_alarm(&self, seat: Seat) -> Option<Time> {
        let deadline = self.running_deadline(seat)?;
        let reminders = reminder_times(deadline, self.ledger().header.deadline()?);
        Some(reminders.get(self.sitter(seat).row.reminders as usize).copied().unwrap_or(deadline))
    }
}

impl Sitting<'_> {
    /// When the worker next has something to do here.
    pub fn next_due(&self) -> Option<Time> {
        let bot_to_move = self.ledger().waiting_for().into_iter().any(|seat| self.held_by_bot(seat));
        let pause_ends = self.paused_since().map(|since| since + LONGEST_PAUSE);
        let table = [bot_to_move.then_some(self.now), pause_ends, self.lobby_expiry(), self.purge_time()];
        table.into_iter().chain(self.seats().map(|seat| self.next_alarm(seat))).flatten().min()
    }

    /// Starts a seat's clock when it has been asked something new.
    pub fn wind_clock(&mut self, seat: Seat) {
        match self.ledger().prompt(seat) {
            Some(prompt) if prompt.since.cast_signed() == self.sitter(seat).row.clock_event => {
                self.allow_second_thoughts(seat, prompt)
            }
            Some(prompt) => {
                self.seat_row(seat).clock_event = prompt.since.cast_signed();
                self.restart_clock(seat);
            }
            None => self.seat_row(seat).deadline_at = None,
        }
    }

    /// A deadline stands when a move is taken back; but if it has passed, the bot must not seize the move at once.
    fn allow_second_thoughts(&mut self, seat: Seat, prompt: Prompt) {
        let (Some(allowed), Some(opened)) = (self.ledger().header.deadline(), self.ledger().entry(prompt.opened))
        else {
            return;
        };
        let earliest = opened.at + TIME_TO_CHOOSE_AGAIN.min(allowed.divided_by(10));
        let row = self.seat_row(seat);
        if prompt.question.awaited
            && prompt.opened > prompt.since
            && row.deadline_at.is_some_and(|deadline| deadline < earliest)
        {
            (row.deadline_at, row.reminders) = (Some(earliest), 2);
        }
    }

    /// Gives a seat its full time from now, or from its player's return.
    pub fn restart_clock(&mut self, seat: Seat) {
        // While paused, the clock starts where the pause did, since resuming adds the whole pause.
        let now = self.paused_since().unwrap_or(self.now);
        let away_for =
            self.sitter(seat).owner().and_then(|owner| owner.away_until(self.now)).map(|until| until - self.now);
        let start = now + away_for.unwrap_or_default();
        self.seat_row(seat).deadline_at = self.ledger().header.deadline().map(|allowed| start + allowed);
        self.seat_row(seat).reminders = 0;
    }

    fn shift_deadline(&mut self, seat: Seat, by: Span) {
        let (now, allowed, row) = (self.now, self.ledger().header.deadline(), self.seat_row(seat));
        row.deadline_at = row.deadline_at.map(|deadline| deadline + by);
        if let (Some(deadline), Some(allowed)) = (row.deadline_at, allowed) {
            // A reminder whose time now lies ahead again is sent again.
            let passed = reminder_times(deadline, allowed).iter().filter(|time| **time <= now).count();
            row.reminders = row.reminders.min(passed as i32);
        }
    }

    /// Runs first in every sitting, so that no deadline fires on time that the server lost.
    pub fn make_up_for_outage(&mut self) -> Result<()> {
        let lost = Span::from_millis(std::mem::take(&mut self.row.outage_millis));
        if lost > Span::ZERO && self.seats().any(|seat| self.running_deadline(seat).is_some()) {
            self.seats().for_each(|seat| self.shift_deadline(seat, lost));
            self.note(Actor::Table, None, Happening::Extended { reason: Delay::Downtime })?;
        }
        Ok(())
    }

    /// A player's time starts over when it is our mail that kept them from moving.
    pub fn make_up_for_mail(&mut self, seat: Seat) -> Result<()> {
        if self.running_deadline(seat).is_some() {
            self.restart_clock(seat);
            self.note(Actor::Table, Some(seat), Happening::Extended { reason: Delay::Mail })?;
        }
        Ok(())
    }

    pub fn resume(&mut self) -> Result<()> {
        let stopped_for = self.now - self.paused_since().unwrap_or(self.now);
        self.note(Actor::Table, None, Happening::Resumed {})?;
        for seat in self.humans() {
            self.shift_deadline(seat, stopped_for);
            if let Some(decision) = self.running_deadline(seat).and(self.ledger().decision(seat)) {
                self.tell(seat, &Occasion::Resumed { decision }, self.now)?;
            }
        }
        Ok(())
    }
}
