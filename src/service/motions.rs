//! What the players decide together: to pause, to abandon, or to give a silent seat to the bot.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::loaded::Loaded;
use super::post::Occasion;
use super::sitting::Sitting;
use super::{Result, SeatToken, Service};
use crate::engine::{Actor, Entry, Happening, Holder, Refusal, Seat, Span, Stage, Time};
use crate::refusal;

/// At a table with no deadline, a seat that has been awaited this long can be voted to the bot.
const LONG_SILENCE: Span = Span::days(7);
const MAX_PAUSES: usize = 50;
/// Time for the proposer to change their mind before the others are mailed.
const SECOND_THOUGHTS: Span = Span::minutes(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    Pause,
    Abandon,
    /// `since` ties the votes to this one silence, so they lapse when the player moves.
    Replace {
        seat: Seat,
        since: u32,
    },
}

/// A motion that a seat may vote on.
pub struct Ballot {
    pub motion: Motion,
    pub in_favour: Vec<Seat>,
    pub yet_to_agree: Vec<Seat>,
}

impl fmt::Display for Motion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Motion::Pause => f.write_str("pause"),
            Motion::Abandon => f.write_str("abandon"),
            Motion::Replace { seat, since } => write!(f, "replace-{seat}-{since}"),
        }
    }
}

impl FromStr for Motion {
    type Err = Refusal;

    fn from_str(text: &str) -> std::result::Result<Motion, Refusal> {
        let replace = || {
            let (seat, since) = text.strip_prefix("replace-")?.split_once('-')?;
            Some(Motion::Replace { seat: seat.parse().ok()?, since: since.parse().ok()? })
        };
        match text {
            "pause" => Ok(Motion::Pause),
            "abandon" => Ok(Motion::Abandon),
            _ => replace().ok_or_else(|| refusal!("not-possible-now")),
        }
    }
}

impl Loaded {
    fn silence(&self, seat: Seat, now: Time) -> Option<Motion> {
        let prompt = self.ledger().prompt(seat).filter(|prompt| prompt.question.awaited)?;
        let back_at = self.sitter(seat).owner().and_then(|owner| owner.vacation_until);
        let newly_seated = |entry: &&Entry| entry.seat == Some(seat) && matches!(entry.what, Happening::Handed { .. });
        let seated_at = self.ledger().entries.iter().rfind(newly_seated).map(|entry| entry.at);
        let quiet_since = Some(self.ledger().entry(prompt.since)?.at).max(back_at).max(seated_at)?;
        (now - quiet_since >= LONG_SILENCE).then_some(Motion::Replace { seat, since: prompt.since })
    }

    /// The motions open to `voter`, each with how it stands.
    pub fn ballots(&self, voter: Seat, now: Time) -> Vec<Ballot> {
        if self.ledger().stage != Stage::Playing {
            return Vec::new();
        }
        let (humans, timed) = (self.humans(), self.ledger().header.deadline().is_some());
        let silence = |seat: &Seat| self.silence(*seat, now).filter(|_| !timed);
        let present: Vec<Seat> = humans.iter().copied().filter(|seat| silence(seat).is_none()).collect();
        let pause = (timed && !self.ledger().paused).then_some(Motion::Pause);
        let for_all = pause.into_iter().chain([Motion::Abandon]).map(|motion| (motion, &humans));
        let motions = for_all.chain(humans.iter().filter_map(silence).map(|motion| (motion, &present)));
        let ballots = motions.filter(|(_, voters)| voters.contains(&voter)).map(|(motion, voters)| {
            let word = motion.to_string();
            let supports = |seat: &Seat| self.sitter(*seat).row.votes.split(' ').any(|vote| vote == word);
            let (in_favour, yet_to_agree) = voters.iter().copied().partition(supports);
            Ballot { motion, in_favour, yet_to_agree }
        });
        ballots.collect()
    }
}

impl Service {
    /// A motion is carried once every player who may vote on it is in favour.
    pub fn vote(&self, token: &SeatToken, motion: Motion, in_favour: bool) -> Result<()> {
        let ((), loaded) = self.amend_as(token, |sitting, seat| {
            // One that is no longer open was carried or has lapsed, and the page will show which.
            let open = sitting.ballots(seat, sitting.now).into_iter().find(|ballot| ballot.motion == motion);
            let Some(ballot) = open else { return Ok(()) };
            sitting.set_vote(seat, motion, in_favour);
            if in_favour && ballot.yet_to_agree.iter().all(|other| *other == seat) {
                sitting.carry(motion)?;
            } else if in_favour && ballot.in_favour.is_empty() {
                for other in ballot.yet_to_agree.into_iter().filter(|other| *other != seat) {
                    sitting.tell_once(other, &Occasion::Motion { motion }, sitting.now + SECOND_THOUGHTS)?;
                }
            }
            Ok(())
        })?;
        self.let_bots_answer(loaded);
        Ok(())
    }

    /// Any one player can end a pause, so that nobody can hold a table up with one.
    pub fn resume(&self, token: &SeatToken) -> Result<()> {
        self.amend_as(token, |sitting, _| if sitting.ledger().paused { sitting.resume() } else { Ok(()) }).map(drop)
    }
}

impl Sitting<'_> {
    fn set_vote(&mut self, seat: Seat, motion: Motion, in_favour: bool) {
        let (word, row) = (motion.to_string(), self.seat_row(seat));
        let others = row.votes.split_whitespace().filter(|vote| *vote != word);
        row.votes = others.chain(in_favour.then_some(word.as_str())).collect::<Vec<_>>().join(" ");
    }

    fn carry(&mut self, motion: Motion) -> Result<()> {
        self.seats().for_each(|seat| self.set_vote(seat, motion, false));
        match motion {
            Motion::Pause => {
                self.at_most(MAX_PAUSES, |entry| entry.what == Happening::Paused {})?;
                self.note(Actor::Table, None, Happening::Paused {})
            }
            Motion::Abandon => self.note(Actor::Table, None, Happening::Abandoned {}),
            Motion::Replace { seat, .. } => {
                self.hand_over(Actor::Table, seat, Holder::Bot)?;
                self.tell(seat, &Occasion::BotTookOver {}, self.now)
            }
        }
    }
}
