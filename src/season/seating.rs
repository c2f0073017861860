//! How many tables a roster makes, and who sits at each.

use std::ops::RangeInclusive;

use crate::engine::{Dice, Hash, Refusal};
use crate::refusal;

pub const MAX_PLAYERS: usize = 200;
pub const MAX_GAMES_EACH: usize = 24;
const SWAPS_TRIED_A_SEAT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub players: usize,
    pub games_each: usize,
    /// Less than was asked for where there are fewer players than that.
    pub size: usize,
    pub tables: usize,
    /// How many of the tables are a seat short.
    pub short: usize,
    /// How many players get one game more, where short tables cannot make the numbers come out.
    pub extra: usize,
}

impl Seating {
    /// `range` is what the game seats with its options.
    pub fn check(seats: u8, games_each: usize, range: &RangeInclusive<u8>) -> Result<(), Refusal> {
        if !range.contains(&seats) {
            return Err(refusal!("season-bad-size", least = *range.start(), most = *range.end()));
        }
        let fits = (1..=MAX_GAMES_EACH).contains(&games_each);
        if fits { Ok(()) } else { Err(refusal!("season-bad-games", most = MAX_GAMES_EACH)) }
    }

    pub fn new(players: usize, seats: u8, games_each: usize, range: &RangeInclusive<u8>) -> Result<Seating, Refusal> {
        Seating::check(seats, games_each, range)?;
        let least = usize::from(*range.start());
        if !(least..=MAX_PLAYERS).contains(&players) {
            return Err(refusal!("season-bad-roster", least = least, most = MAX_PLAYERS, count = players));
        }
        let (size, wanted) = (usize::from(seats).min(players), players * games_each);
        let tables = wanted.div_ceil(size);
        let filled = wanted.max(tables * (size - 1).max(least));
        Ok(Seating { players, games_each, size, tables, short: tables * size - filled, extra: filled - wanted })
    }

    /// The places at each table, numbered from 0. The first `extra` have the extra game. It depends on the numbers alone,
    /// and is part of a season's proof, so it never changes.
    pub fn layout(&self) -> Vec<Vec<usize>> {
        let mut queue = (0..self.players).cycle();
        let sizes = (0..self.tables).map(|table| self.size - usize::from(table >= self.tables - self.short));
        let mut tables: Vec<Vec<usize>> = sizes.map(|size| queue.by_ref().take(size).collect()).collect();
        let mut meetings = Meetings { players: self.players, counts: vec![0; self.players * self.players], cost: 0 };
        for table in &tables {
            (0..table.len()).for_each(|place| meetings.count(table[place], &table[..place], 1));
        }
        // Swaps that cost nothing are kept too, since they lead out of dead ends.
        let mut dice = Dice::new(Hash::ORIGIN, 1);
        for _ in 0..SWAPS_TRIED_A_SEAT * self.tables * self.size {
            if meetings.cost == 0 {
                break;
            }
            let [one, other] = [(); 2].map(|()| {
                let table = dice.below(self.tables);
                (table, dice.below(tables[table].len()))
            });
            if tables[one.0].contains(&tables[other.0][other.1]) || tables[other.0].contains(&tables[one.0][one.1]) {
                continue;
            }
            let before = meetings.cost;
            meetings.swap(&mut tables, one, other);
            if meetings.cost > before {
                meetings.swap(&mut tables, one, other);
            }
        }
        tables
    }
}

/// How often each pair shares a table.
struct Meetings {
    players: usize,
    counts: Vec<i64>,
    /// Rises steeply with each repeat, so that no pair meets much more often than another.
    cost: i64,
}

impl Meetings {
    fn count(&mut self, player: usize, table: &[usize], change: i64) {
        for &other in table.iter().filter(|other| **other != player) {
            let count = &mut self.counts[player.min(other) * self.players + player.max(other)];
            self.cost += ((*count + change).pow(3) - (*count + change)) - (count.pow(3) - *count);
            *count += change;
        }
    }

    /// Each place is a table and a seat there.
    fn swap(&mut self, tables: &mut [Vec<usize>], one: (usize, usize), other: (usize, usize)) {
        let players = [tables[one.0][one.1], tables[other.0][other.1]];
        for ((table, seat), [leaves, comes]) in [(one, players), (other, [players[1], players[0]])] {
            self.count(leaves, &tables[table], -1);
            tables[table][seat] = comes;
            self.count(comes, &tables[table], 1);
        }
    }
}
