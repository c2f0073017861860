//! Counts the moves that this process has stored.

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::engine::Actor;

const MOVERS: [(Actor, &str); 4] = [
    (Actor::Player, "player"),
    (Actor::Bot, "bot"),
    (Actor::Timeout, "timeout"),
    (Actor::StandingOrder, "standing_order"),
];

thread_local! {
    /// Made in the transaction that is open on this thread, which may yet be undone.
    static UNCOMMITTED: RefCell<Vec<Actor>> = const { RefCell::new(Vec::new()) };
}

#[derive(Default)]
pub struct MoveTally([AtomicU64; MOVERS.len()]);

impl MoveTally {
    pub(in crate::service) fn note(by: Actor) {
        UNCOMMITTED.with_borrow_mut(|moves| moves.push(by));
    }

    /// Also gives who moved in `work`, to be added once it is committed.
    pub(in crate::service) fn noted_in<T, E>(work: impl FnOnce() -> Result<T, E>) -> Result<(T, Vec<Actor>), E> {
        UNCOMMITTED.with_borrow_mut(Vec::clear);
        Ok((work()?, UNCOMMITTED.take()))
    }

    pub(in crate::service) fn add(&self, movers: &[Actor]) {
        for by in movers {
            if let Some(place) = MOVERS.iter().position(|(mover, _)| mover == by) {
                self.0[place].fetch_add(1, Ordering::Relaxed);
            }
        }
    }

    /// Who moved, as the log spells it, and how often.
    pub fn counts(&self) -> impl Iterator<Item = (&'static str, u64)> {
        MOVERS.iter().zip(&self.0).map(|((_, name), count)| (*name, count.load(Ordering::Relaxed)))
    }
}
