//! What became of each line of a reply. It waits in the outbox as JSON, so it must stay readable.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Of the reply.
    pub message_id: String,
    pub outcomes: Vec<Outcome>,
    /// The first few lines that asked for nothing.
    pub skipped: Vec<String>,
    pub wrote_in_quote: bool,
    pub wants_help: bool,
    pub wants_status: bool,
    /// It could have been meant for more than one table, so nothing was done.
    pub is_misaddressed: bool,
    /// Further replies will go unanswered for a while.
    pub is_last: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// As it was typed; a move that was played, as it is written down.
    pub line: String,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Played,
    /// The same move had been made for this decision before.
    PlayedBefore,
    /// Talk, or a standing order.
    Done,
    /// With the reason, in the player's language.
    Refused(String),
    /// Its decision is over, or the mail that it answers asked for none.
    Late,
    /// One of several moves for the same decision.
    Ambiguous,
    /// It would have played on past something that its player has not seen.
    Unseen,
    /// An earlier move was not played.
    NotReached,
}

impl Verdict {
    pub fn is_success(&self) -> bool {
        matches!(self, Verdict::Played | Verdict::PlayedBefore | Verdict::Done)
    }
}

impl Report {
    pub fn has_played(&self) -> bool {
        self.outcomes.iter().any(|outcome| matches!(outcome.verdict, Verdict::Played | Verdict::PlayedBefore))
    }

    /// Something was asked, and all of it was done.
    pub fn went_well(&self) -> bool {
        !self.outcomes.is_empty() && self.outcomes.iter().all(|outcome| outcome.verdict.is_success())
    }
}
