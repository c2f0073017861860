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
    pub(in crate::service) fn note(&self, by: Actor) {
        UNCOMMITTED.with_borrow_mut(|moves| moves.push(by));
    }

    /// Counts the moves noted during `transaction`, if it succeeds.
    pub(in crate::service) fn counting<T, E>(&self, transaction: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        UNCOMMITTED.with_borrow_mut(Vec::clear);
        let value = transaction()?;
        for by in UNCOMMITTED.take() {
            if let Some(place) = MOVERS.iter().position(|(mover, _)| *mover == by) {
                self.0[place].fetch_add(1, Ordering::Relaxed);
            }
        }
        Ok(value)
    }

    /// Who moved, as the log spells it, and how often.
    pub fn counts(&self) -> impl Iterator<Item = (&'static str, u64)> {
        MOVERS.iter().zip(&self.0).map(|((_, name), count)| (*name, count.load(Ordering::Relaxed)))
    }
}
