//! The part of a table that is the same for every game and known to everyone: its entries, its
//! stage, and what each seat is asked.

use std::ops::RangeInclusive;

use super::{
    Actor, DecisionId, Entry, EventKind, Hash, Header, Holder, Opportunity, Outcome, Question, Receipt, Refusal, Seat,
    Span, Time, text,
};
use crate::refusal;

pub const MAX_SHOUT_CHARS: usize = 100;
/// In a row.
pub const TIMEOUTS_BEFORE_BOT: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Lobby,
    Playing,
    Finished(Outcome),
    Abandoned,
}

impl Stage {
    pub fn is_over(&self) -> bool {
        matches!(self, Stage::Finished(_) | Stage::Abandoned)
    }

    /// As the API and the database spell it.
    pub fn name(&self) -> &'static str {
        match self {
            Stage::Lobby => "lobby",
            Stage::Playing => "playing",
            Stage::Finished(_) => "finished",
            Stage::Abandoned => "abandoned",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeatState {
    pub held_by_bot: bool,
    pub prompt: Option<Prompt>,
    /// The number of the last move that the player made in person, or 0.
    pub last_own_move: u32,
    /// As `last_own_move`, whoever made it.
    pub last_move: u32,
    pub timeouts_in_a_row: u32,
    /// The first event that handed the seat to anyone.
    pub first_handed: Option<u32>,
    /// Of its present player.
    pub promptness: Promptness,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Promptness {
    /// Moves in person that the table waited for, with the clock running throughout.
    pub answers: u32,
    /// For all of those together.
    pub waited: Span,
    pub timeouts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub question: Question,
    /// The event that opened this decision.
    pub opened: u32,
    /// The event from which the deadline runs. Taking a move back does not restart it.
    pub since: u32,
}

/// A stored event that is missing, unreadable or does not match its hash.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("event {number} is damaged: {cause}")]
pub struct Damage {
    pub number: u32,
    pub cause: String,
}

impl Damage {
    pub fn at(number: u32, cause: impl ToString) -> Damage {
        Damage { number, cause: cause.to_string() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ledger {
    pub header: Header,
    pub seat_range: RangeInclusive<u8>,
    pub entries: Vec<Entry>,
    pub stage: Stage,
    pub paused: bool,
    pub seats: Vec<SeatState>,
    /// By seat. A leaver's shout is dropped, or the server could pick the deal with a fake player who joins and leaves.
    pub shouts: Vec<String>,
    pub draws: u32,
    /// The number of each move that was the first answer to what the table waited for. A second thought is none.
    pub answers: Vec<u32>,
    /// The last event that stopped or moved a clock, or 0.
    last_interruption: u32,
}

impl Ledger {
    pub(super) fn new(header: Header, seat_range: RangeInclusive<u8>) -> Ledger {
        Ledger {
            header,
            seat_range,
            entries: Vec::new(),
            stage: Stage::Lobby,
            paused: false,
            seats: Vec::new(),
            shouts: Vec::new(),
            draws: 0,
            answers: Vec::new(),
            last_interruption: 0,
        }
    }

    pub fn receipt(&self) -> Receipt {
        let last = self.entries.last();
        Receipt { number: last.map_or(0, |entry| entry.number), hash: last.map_or(Hash::ORIGIN, |entry| entry.hash) }
    }

    pub fn entry(&self, number: u32) -> Option<&Entry> {
        self.entries.get((number as usize).checked_sub(1)?)
    }

    pub fn last_time(&self) -> Time {
        self.entries.last().map_or(Time::from_millis(0), |entry| entry.at)
    }

    /// Abandoned before it started.
    pub fn was_cancelled(&self) -> bool {
        self.stage == Stage::Abandoned
            && !self.entries.iter().any(|entry| matches!(entry.what, EventKind::Started { .. }))
    }

    /// Whether a substitute has taken the seat after the first so many events.
    pub fn has_new_player_since(&self, seat: Seat, events: usize) -> bool {
        let mut later = self.entries.iter().skip(events);
        later.any(|entry| entry.seat == Some(seat) && entry.what == EventKind::Handed { to: Holder::Substitute })
    }

    pub fn is_full(&self) -> bool {
        self.seat_count() >= *self.seat_range.end()
    }

    pub fn seat_count(&self) -> u8 {
        self.seats.len() as u8
    }

    pub fn seat(&self, seat: Seat) -> Option<&SeatState> {
        self.seats.get(seat.index())
    }

    pub fn prompt(&self, seat: Seat) -> Option<Prompt> {
        self.seat(seat)?.prompt
    }

    pub fn decision(&self, seat: Seat) -> Option<DecisionId> {
        Some(DecisionId::new(seat, self.entry(self.prompt(seat)?.opened)?.hash))
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        self.prompt(seat).is_some_and(|prompt| prompt.question.awaited)
    }

    /// Since when the seat's present player has been awaited.
    pub fn awaited_since(&self, seat: Seat) -> Option<Time> {
        let asked = self.prompt(seat).filter(|prompt| prompt.question.awaited)?.since as usize;
        let is_handover = |entry: &&Entry| entry.seat == Some(seat) && matches!(entry.what, EventKind::Handed { .. });
        let since = self.entries.get(asked.checked_sub(1)?..)?;
        since.iter().rfind(is_handover).or(since.first()).map(|entry| entry.at)
    }

    pub fn opportunity(&self, seat: Seat) -> Option<Opportunity> {
        self.prompt(seat)?.question.opportunity
    }

    pub fn waiting_for(&self) -> Vec<Seat> {
        Seat::all(self.seat_count()).filter(|seat| self.awaits(*seat)).collect()
    }

    /// Whether this is a move by the bot in a seat that it keeps for a person.
    pub fn is_by_stand_in(&self, entry: &Entry) -> bool {
        let first_handed = entry.mover().and_then(|seat| self.seat(seat)?.first_handed);
        entry.by == Actor::Bot && first_handed.is_some_and(|handed| handed < entry.number)
    }

    /// Nobody times out where there is no deadline.
    pub(super) fn is_possible_actor(&self, by: Actor) -> bool {
        by != Actor::Timeout || self.header.deadline_seconds.is_some()
    }

    /// Checks a join, a pause and the like: any event but the opening, play and the result.
    pub(super) fn allows(&self, by: Actor, seat: Option<Seat>, what: &EventKind<()>) -> Result<(), Refusal> {
        let in_lobby = matches!(what, EventKind::Joined { .. } | EventKind::Left {} | EventKind::Started { .. });
        match self.stage {
            Stage::Finished(_) | Stage::Abandoned => return Err(refusal!("table-is-over")),
            Stage::Playing if in_lobby => return Err(refusal!("table-has-started")),
            Stage::Lobby if !in_lobby && *what != (EventKind::Abandoned {}) => {
                return Err(refusal!("table-has-not-started"));
            }
            Stage::Lobby | Stage::Playing => {}
        }
        let (count, least, most) = (self.seat_count(), *self.seat_range.start(), *self.seat_range.end());
        let state = seat.and_then(|seat| self.seat(seat));
        let by_table = by == Actor::Table && seat.is_none();
        let fits = match what {
            EventKind::Joined { .. } if count >= most => return Err(refusal!("table-is-full", most = most)),
            EventKind::Joined { shout } if shout.chars().count() > MAX_SHOUT_CHARS => {
                return Err(refusal!("shout-too-long", limit = MAX_SHOUT_CHARS));
            }
            EventKind::Joined { shout } if *shout != text::one_line(shout) => {
                return Err(refusal!("audit-untidy-shout"));
            }
            EventKind::Joined { shout } => {
                let joiner = by == Actor::Player || (by == Actor::Bot && shout.is_empty());
                joiner && seat == Some(Seat::at(self.seats.len()))
            }
            EventKind::Started { .. } if count < least => return Err(refusal!("too-few-players", least = least)),
            EventKind::Started { seats } => by_table && *seats == count,
            EventKind::Left {} => by == Actor::Table && state.is_some(),
            EventKind::Paused {} => by_table && !self.paused,
            EventKind::Resumed {} => by_table && self.paused,
            EventKind::Extended { .. } => by == Actor::Table && seat.is_some() == state.is_some(),
            EventKind::Handed { to } => state.is_some_and(|state| match to {
                Holder::Bot => !state.held_by_bot && matches!(by, Actor::Player | Actor::Timeout | Actor::Table),
                Holder::Player => state.held_by_bot && by == Actor::Player,
                Holder::Substitute => by == Actor::Player,
            }),
            EventKind::Abandoned {} => by_table,
            EventKind::Opened(_) | EventKind::Played(()) | EventKind::Ended { .. } => false,
        };
        if fits && self.is_possible_actor(by) { Ok(()) } else { Err(refusal!("not-possible-now")) }
    }

    /// How long the table waited for this move. None for the second step of a turn, which nobody waited for.
    fn wait_for(&self, entry: &Entry) -> Option<Span> {
        let state = self.seat(entry.mover()?)?;
        let prompt = state.prompt.filter(|prompt| prompt.question.awaited && prompt.since > self.last_interruption)?;
        let (asked_at, moved_at) = (self.entry(prompt.since)?.at, self.entry(state.last_own_move).map(|own| own.at));
        (!self.paused && moved_at < Some(asked_at)).then(|| entry.at - asked_at)
    }

    pub(super) fn push(&mut self, entry: Entry) {
        let waited = self.wait_for(&entry);
        if let Some(state) = entry.mover().and_then(|seat| self.seats.get_mut(seat.index())) {
            if state.prompt.is_some_and(|prompt| prompt.question.awaited && state.last_move <= prompt.since) {
                self.answers.push(entry.number);
            }
            state.last_move = entry.number;
        }
        if matches!(entry.what, EventKind::Resumed {} | EventKind::Extended { .. } | EventKind::Handed { .. }) {
            self.last_interruption = entry.number;
        }
        let state = entry.seat.and_then(|seat| self.seats.get_mut(seat.index()));
        match (&entry.what, state) {
            (EventKind::Joined { shout }, _) => {
                self.seats.push(SeatState { held_by_bot: entry.by == Actor::Bot, ..SeatState::default() });
                self.shouts.push(shout.clone());
            }
            (EventKind::Left {}, Some(_)) => {
                let leaver = entry.seat.map_or(0, Seat::index);
                self.seats.remove(leaver);
                self.shouts.remove(leaver);
            }
            (EventKind::Started { .. }, _) => self.stage = Stage::Playing,
            (EventKind::Played(()), Some(state)) if entry.by == Actor::Player => {
                let Promptness { answers, waited: total, .. } = &mut state.promptness;
                if let Some(waited) = waited {
                    (*answers, *total) =
                        (*answers + 1, Span::from_millis(total.millis().saturating_add(waited.millis())));
                }
                state.last_own_move = entry.number;
                state.timeouts_in_a_row = 0;
            }
            (EventKind::Played(()), Some(state)) if entry.by == Actor::Timeout => {
                state.timeouts_in_a_row += 1;
                state.promptness.timeouts += 1;
            }
            (EventKind::Paused {}, _) => self.paused = true,
            (EventKind::Resumed {}, _) => self.paused = false,
            (EventKind::Handed { to }, Some(state)) => {
                if *to == Holder::Substitute {
                    state.promptness = Promptness::default();
                }
                state.first_handed.get_or_insert(entry.number);
                state.held_by_bot = *to == Holder::Bot;
                state.timeouts_in_a_row = 0;
            }
            (EventKind::Ended { result }, _) => self.stage = Stage::Finished((**result).clone()),
            (EventKind::Abandoned {}, _) => self.stage = Stage::Abandoned,
            _ => {}
        }
        self.draws = entry.draw.unwrap_or(self.draws);
        self.entries.push(entry);
    }

    /// Brings every seat's prompt up to date with the last entry.
    pub(super) fn update_prompts(&mut self, question_for: impl Fn(Seat) -> Option<Question>) {
        let Some(last) = self.entries.last() else { return };
        let playing = self.stage == Stage::Playing;
        for (index, state) in self.seats.iter_mut().enumerate() {
            let seat = Seat::at(index);
            let moved = last.mover() == Some(seat);
            let question = if playing { question_for(seat) } else { None };
            state.prompt = question.map(|question| match state.prompt {
                Some(old) if old.question.topic == question.topic => {
                    let newly_awaited = question.awaited && !old.question.awaited && !moved;
                    Prompt {
                        question,
                        opened: if moved { last.number } else { old.opened },
                        since: if newly_awaited { last.number } else { old.since },
                    }
                }
                _ => Prompt { question, opened: last.number, since: last.number },
            });
        }
    }
}
