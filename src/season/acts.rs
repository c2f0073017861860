//! What an organiser or the operator has done to a season, as its page, its mail and its export tell it.

use serde::{Deserialize, Serialize};

use crate::engine::{TableId, Time};
use crate::present::{Doer, Role, Words, story};
use crate::say;

/// The words are stored, and are in the export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ActKind {
    /// A player was taken off the roster before the start.
    Remove,
    Cancel,
    Pause,
    Resume,
    /// A player lost their running seats.
    Replace,
    /// Someone whom the organiser invited has taken those seats over.
    BringIn,
    Hide,
    Show,
    Close,
    /// Only the operator does the rest.
    ChangeOrganiser,
    MovePlayer,
    SeatToBot,
    Abandon,
    Purge,
}

/// Why an organiser who plays may replace a rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grounds {
    MissedDeadlines,
    Silent,
    Asked,
}

impl Grounds {
    pub fn label(self, words: Words) -> String {
        words.get(match self {
            Grounds::MissedDeadlines => "season-grounds-missed",
            Grounds::Silent => "season-grounds-silent",
            Grounds::Asked => "season-grounds-asked",
        })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Act {
    pub at: Time,
    pub act: ActKind,
    pub by: Doer,
    /// It is the name of the player to whom it was done, or of a new organiser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grounds: Option<Grounds>,
}

impl Act {
    pub fn sentence(&self, words: Words) -> String {
        let who = self.by.subject(words);
        let name =
            self.player.clone().filter(|name| !name.is_empty()).unwrap_or_else(|| words.get("season-unnamed-player"));
        let tag = self.table.as_ref().map_or("", story::tag);
        match self.act {
            ActKind::Remove => say!(words, "act-remove", who = who),
            ActKind::Cancel => say!(words, "act-cancel", who = who),
            ActKind::Pause => say!(words, "act-pause", who = who),
            ActKind::Resume if self.by.role == Role::Server => words.get("act-pause-runs-out"),
            ActKind::Resume => say!(words, "act-resume", who = who),
            ActKind::Replace => match self.grounds {
                Some(grounds) => {
                    say!(words, "act-replace-on-grounds", who = who, name = name, grounds = grounds.label(words))
                }
                None => say!(words, "act-replace", who = who, name = name),
            },
            ActKind::BringIn => say!(words, "act-bring-in", who = who, name = name),
            ActKind::Hide => say!(words, "act-hide", who = who, name = name, tag = tag),
            ActKind::Show => say!(words, "act-show", who = who, name = name, tag = tag),
            ActKind::Close => say!(words, "act-close", who = who),
            ActKind::ChangeOrganiser => say!(words, "act-change-organiser", who = who, name = name),
            ActKind::MovePlayer => say!(words, "act-move-player", who = who, name = name),
            ActKind::SeatToBot => say!(words, "act-seat-to-bot", who = who, name = name, tag = tag),
            ActKind::Abandon => say!(words, "act-abandon", who = who, tag = tag),
            ActKind::Purge => say!(words, "act-purge", who = who, tag = tag),
        }
    }
}
