//! What each player scores at one table.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Format;
use crate::catalog::AnyTable;
use crate::engine::{Actor, Entry, EventKind, Holder, Seat, Stage};

/// Half a point, scaled from a table of any size that a game allows, is a whole number of these. Points are stored in
/// them, so a game with larger tables needs a migration. A test checks every game.
const UNITS: i32 = 120;

/// In 120ths, so that sums are exact and ties are true. JSON has it as points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "f64", from = "f64")]
pub struct Points(pub i32);

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        f64::from(points.0) / f64::from(UNITS)
    }
}

impl From<f64> for Points {
    fn from(points: f64) -> Points {
        Points((points * f64::from(UNITS)).round() as i32)
    }
}

/// To two decimals at most.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((f64::from(*self) * 100.0).round() / 100.0).fmt(f)
    }
}

/// One player's time in one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sitting {
    pub seat: Seat,
    /// The event that handed them the seat, or 0 from the start.
    pub since: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// From 1. Those who tie share one.
    pub place: i32,
    pub points: Points,
    /// It is the game's own score.
    pub in_game: i32,
}

/// One table of a season, with all that its points depend on.
pub struct Scoring<'a> {
    pub table: &'a dyn AnyTable,
    pub sittings: &'a [Sitting],
    pub format: Format,
    /// It is the size of the season's full tables.
    pub full_size: u8,
    /// The season was closed after this event. What bots did from then on counts against nobody.
    pub closed_at: Option<u32>,
}

impl Scoring<'_> {
    fn is_before_closing(&self, entry: &Entry) -> bool {
        self.closed_at.is_none_or(|last| entry.number <= last)
    }

    /// Whether the bot or a later player holds the seat.
    pub fn is_given_up(&self, sitting: &Sitting) -> bool {
        let is_replaced = self.sittings.iter().any(|other| other.seat == sitting.seat && other.since > sitting.since);
        let of_seat = self
            .table
            .ledger()
            .entries
            .iter()
            .filter(|entry| entry.seat == Some(sitting.seat) && self.is_before_closing(entry));
        let handover =
            of_seat.rev().find(|entry| matches!(entry.what, EventKind::Handed { .. } | EventKind::Joined { .. }));
        is_replaced
            || handover
                .is_none_or(|entry| entry.by == Actor::Bot || entry.what == EventKind::Handed { to: Holder::Bot })
    }

    /// Whether the bot gave more than half of the seat's answers, at a deadline or while it kept the seat.
    fn is_mostly_the_bots(&self, seat: Seat) -> bool {
        let ledger = self.table.ledger();
        let answers =
            ledger.answers.iter().filter_map(|number| ledger.entry(*number)).filter(|entry| entry.seat == Some(seat));
        let before_closing = answers.clone().filter(|entry| self.is_before_closing(entry));
        let by_bot = before_closing.clone().filter(|entry| matches!(entry.by, Actor::Bot | Actor::Timeout)).count();
        // Closing must neither wipe out the organiser's own absence, nor make a forfeit of a rival's one slip.
        by_bot * 2 > if by_bot > 1 { before_closing.count() } else { answers.count() }
    }

    fn forfeits(&self, sitting: &Sitting) -> bool {
        self.is_given_up(sitting) || self.format != Format::One && self.is_mostly_the_bots(sitting.seat)
    }

    /// For each sitting, once the table is finished. Whoever forfeits comes last, with nothing.
    pub fn scores(&self) -> Option<Vec<Score>> {
        let Stage::Finished(outcome) = &self.table.ledger().stage else { return None };
        let by_seat = self.table.merits();
        let merit = |sitting: &Sitting| by_seat.get(sitting.seat.index()).filter(|_| !self.forfeits(sitting));
        let merits: Vec<_> = self.sittings.iter().map(|sitting| (sitting.seat, merit(sitting))).collect();
        let rivals = i32::from(self.table.ledger().seat_count()) - 1;
        // A game's scores can be below nothing, and forfeiting must never pay.
        let lowest = outcome.scores.iter().copied().fold(0, i32::min);

        let score = |(seat, own): &(Seat, Option<_>)| {
            let Some(own) = own else { return Score { place: rivals + 2, points: Points(0), in_game: lowest } };
            let others = merits.iter().filter(|(other, _)| other != seat).filter_map(|(_, merit)| *merit);
            let ahead = others.clone().filter(|other| other > own).count() as i32;
            let tied = others.filter(|other| other == own).count() as i32;
            let halves = 2 * (rivals - ahead) - tied;
            let points = Points(halves * (UNITS / 2) * (i32::from(self.full_size) - 1) / rivals);
            Score { place: ahead + 1, points, in_game: outcome.scores[seat.index()] }
        };
        Some(merits.iter().map(score).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::UNITS;
    use crate::catalog::Edition;
    use crate::engine::{Secret, Time};

    #[test]
    fn half_a_point_is_exact_at_every_size_of_every_game() {
        for edition in Edition::all() {
            let options = (edition.read_options)(&[]).unwrap();
            let id = "0123456789abcdefghijklmn".parse().unwrap();
            let table = edition.open(id, Secret::new([0; 32]), options, None, Time::from_millis(0)).unwrap();
            for size in table.ledger().seat_range.clone() {
                assert_eq!(UNITS / 2 % (i32::from(size) - 1), 0, "{} at {size} seats", edition.id);
            }
        }
    }
}
