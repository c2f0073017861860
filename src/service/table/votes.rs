//! What the players decide together: to pause, to abandon, or to give a silent seat to the bot.

use super::loaded::LoadedTable;
use super::notify::tell;
use super::seating::hand_over;
use super::tx::TableTx;
use super::{expiry, pause};
use crate::engine::{Actor, Clock, EventKind, Holder, Seat, Stage, Time};
use crate::refusal;
use crate::service::{MailReason, Motion, Result};

const MAX_PAUSES: i32 = 50;

/// A motion that a seat may vote on.
pub struct Ballot {
    pub motion: Motion,
    pub in_favour: Vec<Seat>,
    pub yet_to_agree: Vec<Seat>,
}

impl Ballot {
    /// A long silence proposes its own vote.
    pub fn is_proposed(&self) -> bool {
        !self.in_favour.is_empty() || matches!(self.motion, Motion::Replace { .. })
    }

    /// A motion is carried once every player who may vote on it is in favour.
    pub(in crate::service) fn is_carried_by(&self, voter: Seat) -> bool {
        self.yet_to_agree.iter().all(|other| *other == voter)
    }
}

fn motion_to_replace(table: &LoadedTable, seat: Seat, now: Time) -> Option<Motion> {
    let since = table.ledger().prompt(seat)?.since;
    (expiry::long_silence(table, seat)? <= now).then_some(Motion::Replace { seat, since })
}

/// Tells the others, once, that they may vote a silent seat to the bot.
pub(super) fn announce_silence(tx: &mut TableTx, seat: Seat) -> Result<()> {
    let motion = expiry::unannounced_silence(tx, seat).and(motion_to_replace(tx, seat, tx.now));
    let Some(motion) = motion else { return Ok(()) };
    tx.seat_row(seat).clock = Clock::SilenceAnnounced;
    let mut voters = tx.humans().into_iter().filter(|other| *other != seat);
    voters.try_for_each(|voter| tell(tx, voter, MailReason::Motion { motion }))
}

/// The motions open to `voter`, each with how it stands.
pub fn ballots(table: &LoadedTable, voter: Seat, now: Time) -> Vec<Ballot> {
    if table.ledger().stage != Stage::Playing {
        return Vec::new();
    }
    let humans = table.humans();
    let timed = table.ledger().header.deadline().is_some();
    let replace = |seat: &Seat| motion_to_replace(table, *seat, now);
    let present: Vec<Seat> = humans.iter().copied().filter(|seat| replace(seat).is_none()).collect();
    let pause = (timed && !table.ledger().paused).then_some(Motion::Pause);
    // A player whose seat the bot keeps may yet come back to their game.
    let players: Vec<Seat> = table.seats().filter(|seat| !table.occupant(*seat).row.vacated).collect();
    let for_all = pause.map(|motion| (motion, &humans)).into_iter().chain([(Motion::Abandon, &players)]);
    let motions = for_all.chain(humans.iter().filter_map(replace).map(|motion| (motion, &present)));
    let ballots = motions.filter(|(_, voters)| voters.contains(&voter)).map(|(motion, voters)| {
        let (in_favour, yet_to_agree) =
            voters.iter().partition(|seat| table.occupant(**seat).row.votes.contains(motion));
        Ballot { motion, in_favour, yet_to_agree }
    });
    ballots.collect()
}

/// Gives None for a motion that has been carried, or has lapsed.
pub fn ballot_on(table: &LoadedTable, voter: Seat, motion: Motion, now: Time) -> Option<Ballot> {
    ballots(table, voter, now).into_iter().find(|ballot| ballot.motion == motion)
}

/// Does nothing where the motion is no longer open. The page will show why.
pub fn vote(tx: &mut TableTx, voter: Seat, motion: Motion, in_favour: bool) -> Result<()> {
    let Some(ballot) = ballot_on(tx, voter, motion, tx.now) else { return Ok(()) };
    tx.seat_row(voter).votes.set(motion, in_favour);
    if in_favour && ballot.is_carried_by(voter) { carry(tx, motion) } else { Ok(()) }
}

fn carry(tx: &mut TableTx, motion: Motion) -> Result<()> {
    for seat in tx.seats() {
        tx.seat_row(seat).votes.set(motion, false);
    }
    match motion {
        Motion::Pause => {
            if tx.row.own_pauses >= MAX_PAUSES {
                return Err(refusal!("done-too-often").into());
            }
            tx.row.own_pauses += 1;
            pause::begin(tx)
        }
        Motion::Abandon => tx.append(Actor::Table, None, EventKind::Abandoned {}),
        Motion::Replace { seat, .. } => hand_over(tx, Actor::Table, seat, Holder::Bot),
    }
}
