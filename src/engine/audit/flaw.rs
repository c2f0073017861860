//! Why a file fails, as data.

use crate::engine::{Header, Refusal, text};
use crate::refusal;

const MAX_QUOTED_CHARS: usize = 160;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The first bad event. None where the fault is with the file as a whole.
    pub event: Option<u32>,
    pub why: Refusal,
    /// The rule that a move broke, or the value that differs.
    pub detail: Option<Refusal>,
}

impl Flaw {
    pub fn unknown_rules(header: &Header) -> Flaw {
        Flaw::from(refusal!("audit-unknown-rules", game = quoted(&header.game), rules = header.rules)).at(1)
    }

    pub(super) fn because(why: Refusal, detail: impl Into<Option<Refusal>>) -> Flaw {
        Flaw { event: None, why, detail: detail.into() }
    }

    pub(super) fn at(self, event: u32) -> Flaw {
        Flaw { event: Some(event), ..self }
    }
}

impl From<Refusal> for Flaw {
    fn from(why: Refusal) -> Flaw {
        Flaw::because(why, None)
    }
}

/// Text from a file, made short and safe for a terminal.
pub(super) fn quoted(found: &str) -> String {
    let start: String = found.chars().take(MAX_QUOTED_CHARS).collect();
    let cut = if start.len() < found.len() { "…" } else { "" };
    text::one_line(&start) + cut
}
