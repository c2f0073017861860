//! A player's record. A game's last event holds its result, so the totals fold no log.

use std::cmp::Reverse;

use serde::de::IgnoredAny;

use super::dashboard::{TableSummary, summary};
use crate::catalog::Edition;
use crate::engine::{EventKind, Public, Time};
use crate::service::{Account, Result, Service};
use crate::store::seats;

const GAMES_LISTED: usize = 50;

pub struct Record {
    /// For each game: how often the player played, survived and won.
    pub totals: Vec<(&'static Edition, [usize; 3])>,
    /// Newest first.
    pub latest: Vec<(TableSummary, PlayedGame)>,
}

pub struct PlayedGame {
    pub ended_at: Time,
    pub won: bool,
    pub survived: bool,
    pub score: i32,
}

/// Of the games that a player saw through to the end.
pub fn record(service: &Service, player: &Account) -> Result<Record> {
    service.read(|conn| {
        let games = seats::finished(conn, player.id)?.into_iter().filter_map(|(id, seat, game, last)| {
            let Public::<IgnoredAny> { at, what: EventKind::Ended { result }, .. } =
                serde_json::from_str(&last).ok()?
            else {
                return None;
            };
            let (won, survived) = (result.winners.contains(&seat), result.survivors.contains(&seat));
            Some((id, game, PlayedGame { ended_at: at, won, survived, score: *result.scores.get(seat.index())? }))
        });
        let mut games: Vec<_> = games.collect();
        games.sort_by_key(|(id, _, played)| Reverse((played.ended_at, *id)));
        let totals = Edition::all().map(|edition| {
            let count = |counts: fn(&PlayedGame) -> bool| {
                games.iter().filter(|(_, game, played)| game == edition.id && counts(played)).count()
            };
            (edition, [count(|_| true), count(|played| played.survived), count(|played| played.won)])
        });
        let mut record = Record { totals: totals.collect(), latest: Vec::new() };
        for (id, _, played) in games.into_iter().take(GAMES_LISTED) {
            record.latest.extend(summary(service, conn, id)?.map(|table| (table, played)));
        }
        Ok(record)
    })
}
