//! What each player scores at one table.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::catalog::AnyTable;
use crate::engine::{Seat, Stage};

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

impl Sitting {
    /// Whether the bot or a later player holds the seat now.
    pub fn is_given_up(&self, table: &dyn AnyTable, all: &[Sitting]) -> bool {
        let is_replaced = all.iter().any(|other| other.seat == self.seat && other.since > self.since);
        is_replaced || table.ledger().seat(self.seat).is_none_or(|state| state.held_by_bot)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// From 1. Those who tie share one.
    pub place: i32,
    pub points: Points,
}

/// For each sitting, once the table is finished. Whoever has given their seat up comes last, with nothing.
pub fn scores(table: &dyn AnyTable, full_size: u8, sittings: &[Sitting]) -> Option<Vec<Score>> {
    let Stage::Finished(_) = table.ledger().stage else { return None };
    let by_seat = table.merits();
    let merit = |sitting: &Sitting| by_seat.get(sitting.seat.index()).filter(|_| !sitting.is_given_up(table, sittings));
    let rivals = i32::from(table.ledger().seat_count()) - 1;
    let score = |sitting: &Sitting| {
        let others = sittings.iter().filter(|other| other.seat != sitting.seat).filter_map(merit);
        let count = |order| others.clone().filter(|other| Some(*other).cmp(&merit(sitting)) == order).count() as i32;
        let (ahead, tied) = (count(Ordering::Greater), count(Ordering::Equal));
        let halves = merit(sitting).map_or(0, |_| 2 * (rivals - ahead) - tied);
        let points = Points(halves * (UNITS / 2) * (i32::from(full_size) - 1) / rivals);
        Score { place: merit(sitting).map_or(rivals + 2, |_| ahead + 1), points }
    };
    Some(sittings.iter().map(score).collect())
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
