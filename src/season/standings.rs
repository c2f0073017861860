//! The players in order of points.

use serde::{Deserialize, Serialize};

use super::{Format, Points, Score};

/// A line of the API's `standings`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Those whom nothing tells apart share one.
    pub rank: usize,
    /// Empty once its player has been erased.
    pub name: String,
    pub played: u32,
    pub points: Points,
}

/// What sets a player apart from a neighbour with the same points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TieBreak {
    /// It is how often they finished ahead of the others who have those points, less how often behind.
    Results(i32),
    /// It is the sum of their games' own scores.
    Scores(i32),
}

pub struct Ranked {
    /// It is their place in the list of names.
    pub player: usize,
    pub standing: Standing,
    pub tie_break: Option<TieBreak>,
}

/// What players are ranked by, in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    points: Points,
    results: i32,
    scores: i32,
}

/// Each finished table is its players, by their places in `names`, with their scores.
pub fn standings(names: Vec<String>, tables: &[Vec<(usize, Score)>], format: Format) -> Vec<Ranked> {
    let merits = merits(names.len(), tables, format);
    let mut played = vec![0; names.len()];
    for (player, _) in tables.iter().flatten() {
        played[*player] += 1;
    }
    let rank = |(player, name): (usize, String)| {
        let own = merits[player];
        let rank = 1 + merits.iter().filter(|other| **other > own).count();
        let tied = merits.iter().filter(|other| other.points == own.points && **other != own);
        let tie_break = tied.map(|other| match other.results == own.results {
            true => TieBreak::Scores(own.scores),
            false => TieBreak::Results(own.results),
        });
        Ranked {
            player,
            standing: Standing { rank, name, played: played[player], points: own.points },
            tie_break: tie_break.max(),
        }
    };
    let mut lines: Vec<Ranked> = names.into_iter().enumerate().map(rank).collect();
    lines.sort_by_key(|line| line.standing.rank);
    lines
}

fn merits(players: usize, tables: &[Vec<(usize, Score)>], format: Format) -> Vec<Merit> {
    let mut merits = vec![Merit::default(); players];
    for (player, score) in tables.iter().flatten() {
        merits[*player].points.0 += score.points.0;
    }
    if format == Format::One {
        return merits;
    }
    for table in tables {
        for (player, own) in table {
            let tied = table.iter().filter(|(rival, _)| merits[*rival].points == merits[*player].points);
            let results: i32 = tied.map(|(_, theirs)| (theirs.place - own.place).signum()).sum();
            merits[*player].results += results;
            merits[*player].scores += own.in_game;
        }
    }
    merits
}
