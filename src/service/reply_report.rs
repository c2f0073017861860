//! What became of a reply. It waits in the outbox as JSON, so a change here needs a migration.

use serde::{Deserialize, Serialize};

use super::{Enquiry, SeatRequest};
use crate::engine::{DecisionId, Seat};

/// What became of each line of a reply.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReplyReport {
    /// The Message-ID of the reply.
    pub message_id: String,
    pub outcomes: Vec<LineOutcome>,
    /// The first few lines that asked for nothing.
    pub skipped: Vec<String>,
    pub wrote_in_quote: bool,
    pub wants_help: bool,
    pub wants_status: bool,
    /// It could have been meant for more than one table, so nothing was done.
    pub is_misaddressed: bool,
    /// Further replies will go unanswered for a while.
    pub is_last: bool,
    pub closest: Option<Closest>,
    pub enquiries: Vec<Enquiry>,
    /// The seat's decision, if the reply has left it as it was or something is held.
    pub open_decision: Option<DecisionId>,
    pub held: Option<Box<Held>>,
}

/// What is done if the player replies yes to this answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub request: Request,
    /// The address that it came from, if that is not known to be the player's.
    pub sender: Option<String>,
}

/// All that a reply asks to have done at its seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The steps of one turn, in notation.
    pub moves: Vec<String>,
    pub commands: Vec<Command>,
}

impl Request {
    pub fn typed(&self) -> String {
        let commands = self.commands.iter().map(|command| command.typed.as_str());
        self.moves.iter().map(String::as_str).chain(commands).collect::<Vec<_>>().join(" / ")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    pub typed: String,
    pub kind: CommandKind,
}

impl Command {
    pub fn is_order(&self) -> bool {
        matches!(self.kind, CommandKind::Order | CommandKind::Plan)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CommandKind {
    Order,
    /// It stands for the suggested plan, whose order takes its place before anything is done or held.
    Plan,
    Say {
        text: String,
    },
    /// It has no listener where no number was given. The text may then begin with a name.
    Whisper {
        listener: Option<Seat>,
        text: String,
    },
    Seat(SeatRequest),
}

/// The legal moves nearest to a line that was not played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Closest {
    pub decision: DecisionId,
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineOutcome {
    /// The line as it was typed. A move that was played is given as the log has it.
    pub line: String,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Played,
    /// The same move had been made for this decision before.
    PlayedBefore,
    /// The line was talk, a standing order or some other request.
    Done,
    /// It holds the reason, in the player's language.
    Refused(String),
    /// Its decision is over, or the mail that it answers asked for none.
    Late,
    /// It had been held, and its player said no.
    Dropped,
    /// It had been held, and an earlier reply or a move has dealt with it.
    Settled,
    /// It would have played on past something that its player has not seen.
    Unseen,
    /// An earlier move was not played.
    NotReached,
}

impl ReplyReport {
    /// Whether the reply asked to be sent something.
    pub fn asks_for_more(&self) -> bool {
        self.wants_help || self.wants_status || !self.enquiries.is_empty()
    }

    pub fn has_played(&self) -> bool {
        self.outcomes.iter().any(|outcome| matches!(outcome.verdict, Verdict::Played | Verdict::PlayedBefore))
    }

    /// Whether the reply left its player with the very question that they had, or with one about the reply itself. They
    /// know the position, so the answer is a few lines.
    pub fn asks_again(&self) -> bool {
        let is_unanswered = self.open_decision.is_some() && !self.went_well();
        let is_late = self.outcomes.iter().any(|outcome| outcome.verdict == Verdict::Late);
        !self.asks_for_more() && !is_late && (is_unanswered || self.held.is_some())
    }

    /// All went well, and the player asked for nothing back.
    pub fn needs_no_answer(&self) -> bool {
        self.went_well() && !self.asks_for_more() && !self.wrote_in_quote && !self.is_last && self.closest.is_none()
    }

    /// Something was asked, and all of it was done.
    pub fn went_well(&self) -> bool {
        let done =
            |outcome: &LineOutcome| matches!(outcome.verdict, Verdict::Played | Verdict::PlayedBefore | Verdict::Done);
        !self.outcomes.is_empty() && self.outcomes.iter().all(done)
    }
}
