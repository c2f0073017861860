//! What waits in the outbox: the reason for a mail, and not its text. Jobs are stored as JSON, so a change to one that
//! has been released needs a migration.

use serde::{Deserialize, Serialize};

use crate::engine::{DecisionId, Seat, TableId};
use crate::service::Response;
use crate::service::error::{Error, Result};
use crate::service::reply_report::ReplyReport;
use crate::store::outbox::OutboxRow;
use crate::store::votes::Motion;
use crate::store::{AccountId, EmailTokenId, InvitationId, SeasonId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MailJob {
    EmailToken {
        id: EmailTokenId,
    },
    Invitation {
        id: InvitationId,
    },
    InvitationEnded {
        id: InvitationId,
    },
    /// The mail goes to the player of the outbox row's seat.
    Seat(MailReason),
    /// The mail is about something other than a seat that its reader holds.
    Notice {
        account: AccountId,
        notice: Notice,
    },
    Response(Box<Response>),
    /// All that is left of a mail to someone who has gone.
    Erased,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    SeatGivenToBot {
        table: TableId,
    },
    RemovedByHost {
        table: TableId,
    },
    /// The operator has given the reader's seat to another address.
    SeatMoved {
        table: TableId,
    },
    /// The substitute whom the reader asked has accepted.
    SeatTakenOver {
        table: TableId,
    },
    /// The operator has ended a table whose log is gone or cannot be read.
    TableLost {
        table: TableId,
        game: String,
        is_damaged: bool,
    },
    Season {
        id: SeasonId,
        news: SeasonNews,
    },
    /// The operator has changed the reader's name.
    Renamed {},
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeasonNews {
    Paused,
    Resumed,
    /// Bots are finishing the tables.
    Closed,
    NewOrganiser,
    /// The reader is on the roster of a season that follows theirs.
    CarriedOver,
    /// The reader is sent their shout as it was stored.
    Shouted,
    /// The reader was taken off the roster before the start.
    Removed,
    /// The reader has lost their seats.
    Dropped,
    Cancelled,
    Over,
    /// The organiser hears that someone will not take over a player's games.
    ReplacementDeclined,
    /// The organiser hears that a player has left the roster.
    PlayerLeft,
    /// The organiser hears that a player wants to be replaced.
    PlayerAsksOut,
    /// The organiser hears what the operator has done at a table.
    OperatorActed,
}

/// Why a seat's player is written to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MailReason {
    Turn {
        decision: DecisionId,
    },
    /// The turn mail again, for a player whom mail can reach once more. It has no bearing on their clock.
    Repeat {
        decision: DecisionId,
    },
    Reminder {
        decision: DecisionId,
        last: bool,
    },
    Nudge {
        decision: DecisionId,
        by: Seat,
    },
    OrganiserNudge {
        decision: DecisionId,
    },
    Resumed {
        decision: DecisionId,
    },
    TimedOut {
        event: u32,
    },
    /// The player has taken a seat in a lobby.
    Joined {},
    /// The cards are dealt. Whoever is awaited gets a turn mail instead.
    Started {},
    /// The player has been given this seat in a season. All such seats of theirs share one mail.
    SeasonOpened {},
    /// The player is not awaited, and could move the game on.
    Opportunity {},
    BotTookOver {},
    Motion {
        motion: Motion,
    },
    /// Once the game is over, no other mail would carry talk, so this one does.
    Whispers {},
    /// The host hears that someone has joined, left or declined.
    Lobby {},
    SubstituteDeclined {},
    NewLink {},
    /// The operator has renewed the link, or has given the reader this seat.
    LinkFromOperator {},
    /// Someone has paused the table or ended its pause, or a seat has changed hands.
    Changed {},
    /// The reader's shout or note has been hidden.
    NoteHidden {
        event: u32,
    },
    Over {},
    /// The player hears what became of their own reply.
    Answer(ReplyReport),
    /// The host hears that mail to one of the players has bounced.
    Unreachable {},
    /// The inviter hears that their invitation has bounced.
    Undelivered {
        invitation: InvitationId,
    },
}

impl MailJob {
    pub fn of(row: &OutboxRow) -> Result<MailJob> {
        serde_json::from_str(&row.job).map_err(|error| Error::Internal(format!("unreadable mail job: {error}")))
    }

    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }
}

impl MailReason {
    pub(in crate::service) fn of(row: &OutboxRow) -> Option<MailReason> {
        if let Ok(MailJob::Seat(reason)) = MailJob::of(row) { Some(reason) } else { None }
    }

    /// The decision that this mail asks for. Once that is over, the mail is not sent.
    pub fn decision(&self) -> Option<&DecisionId> {
        match self {
            MailReason::Turn { decision }
            | MailReason::Repeat { decision }
            | MailReason::Reminder { decision, .. }
            | MailReason::Nudge { decision, .. }
            | MailReason::OrganiserNudge { decision }
            | MailReason::Resumed { decision } => Some(decision),
            _ => None,
        }
    }
}
