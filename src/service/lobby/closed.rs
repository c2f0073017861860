//! Why a table takes nobody new.

use crate::engine::{Ledger, Stage};
use crate::present::Words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Closed {
    /// Until someone leaves.
    Full,
    Started,
    Over,
    Cancelled,
    /// The operator has blocked this person.
    Blocked,
}

impl Closed {
    pub fn of(ledger: &Ledger) -> Option<Closed> {
        match ledger.stage {
            Stage::Lobby => ledger.is_full().then_some(Closed::Full),
            Stage::Playing => Some(Closed::Started),
            _ => Some(if ledger.was_cancelled() { Closed::Cancelled } else { Closed::Over }),
        }
    }

    pub fn explanation(self, words: Words) -> String {
        words.get(match self {
            Closed::Full => "join-is-full",
            Closed::Started => "table-has-started",
            Closed::Over => "table-is-over",
            Closed::Cancelled => "table-was-cancelled",
            Closed::Blocked => "address-blocked",
        })
    }
}
