//! What a mail can ask for, besides moves, orders and talk. Requests wait in the outbox as JSON, so a change here needs a
//! migration.

use serde::{Deserialize, Serialize};

use super::Motion;
use super::lobby::Setup;
use crate::engine::{BotKind, Refusal};
use crate::person::Contact;

/// Something to be sent back. It changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Enquiry {
    Rules,
    History,
    Export,
    Review,
    Notes,
    Standings,
}

/// What a seat's link is enough for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatRequest {
    Vote {
        motion: Motion,
        in_favour: bool,
    },
    /// Ends a pause, or else takes back the player's votes.
    Resume,
    Nudge,
    TakeBack,
    SetMuted(bool),
    /// `player` is a name, or a seat's number.
    SetIgnored {
        player: String,
        ignored: bool,
    },
    AddToNotes(String),
    /// It holds the language as it was typed.
    Language(String),
}

/// What takes a sign-in on the site, and so a `yes` by mail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnerRequest {
    Name(String),
    Zone(String),
    Language(String),
    Vacation {
        days: Option<u16>,
    },
    EndVacation,
    /// A reply from the player's own address needs no `yes` for this, as the link in a mail needs no sign-in.
    SetSubscribed(bool),
    NewTable(Box<TablePlan>),
    /// It holds a typed list. Once the game has started, the one person in it is asked to take the seat over.
    Invite(String),
    AddBot,
    Start,
    Cancel,
    KeepSeat,
    Rematch,
    ReplaceLink,
    /// In a reply to a season's own mail, it leaves the season.
    Resign,
}

impl OwnerRequest {
    /// The requests of one mail are done in this order, which keeps to the order of locks and ends the link last.
    pub(super) fn rank(&self) -> u8 {
        match self {
            OwnerRequest::Name(_) => 0,
            OwnerRequest::Zone(_)
            | OwnerRequest::Language(_)
            | OwnerRequest::Vacation { .. }
            | OwnerRequest::EndVacation
            | OwnerRequest::SetSubscribed(_) => 1,
            OwnerRequest::NewTable(_) | OwnerRequest::Invite(_) | OwnerRequest::AddBot | OwnerRequest::KeepSeat => 2,
            OwnerRequest::Start | OwnerRequest::Cancel | OwnerRequest::Rematch => 3,
            OwnerRequest::ReplaceLink | OwnerRequest::Resign => 4,
        }
    }
}

/// A table as a mail asks for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TablePlan {
    pub game: String,
    /// A file's text stands in place of its name.
    pub options: Vec<(String, String)>,
    pub name: String,
    pub bots: u8,
    pub bot_kind: BotKind,
    pub invitees: Vec<Contact>,
    /// The host's name, if their mail gave one.
    pub host: String,
}

impl TablePlan {
    pub fn setup(&self) -> Result<Setup, Refusal> {
        let mut setup = Setup::new(&self.game, &self.options)?.named(&self.name)?;
        setup.starts_itself = true;
        Ok(setup)
    }
}
