//! What a move's form sends, read back as lines of notation.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::present::PlanForm;
use crate::present::hand_form::{CARD, LISTED, Press};

/// What the hand's form sends as its verb.
pub(super) const HAND_FORM: &str = "hand";
const PLAY: &str = "play ";
const OPEN: &str = "open ";

/// They come from one verb's form, the hand's, a plan's, or the form for a typed move.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MoveFields {
    pub decision: String,
    #[serde(rename = "move")]
    typed: String,
    pub verb: String,
    word: String,
    pub note: String,
    /// The plan's tick.
    plan: String,
    /// Sent only where the tick was there to begin with.
    stop: String,
    #[serde(flatten)]
    others: BTreeMap<String, String>,
}

impl MoveFields {
    /// The fields `w0`, `w1` and so on, by their number.
    pub(super) fn choices(&self) -> BTreeMap<usize, &str> {
        self.numbered('w')
    }

    pub(super) fn plan_parts(&self) -> BTreeMap<usize, &str> {
        self.numbered('p')
    }

    fn numbered(&self, letter: char) -> BTreeMap<usize, &str> {
        let fields = self.others.iter();
        fields.filter_map(|(name, value)| Some((name.strip_prefix(letter)?.parse().ok()?, &**value))).collect()
    }

    pub(super) fn name_for(press: &Press) -> String {
        match press {
            Press::Play(line) => format!("{PLAY}{line}"),
            Press::Open(verb) => format!("{OPEN}{verb}"),
        }
    }

    fn pressed(&self, kind: &str) -> Option<&str> {
        self.others.keys().find_map(|name| name.strip_prefix(kind))
    }

    /// The verb whose form was asked for. No move is made then.
    pub fn opened(&self) -> Option<&str> {
        self.pressed(OPEN)
    }

    fn of_hand_form(&self, field: usize) -> &str {
        self.choices().get(&field).copied().filter(|_| self.verb == HAND_FORM).unwrap_or_default()
    }

    pub fn card(&self) -> &str {
        self.of_hand_form(0)
    }

    pub(super) fn listed(&self) -> &str {
        self.of_hand_form(1)
    }

    /// Browsers that do not check a form can send it so.
    pub fn lacks_card(&self) -> bool {
        self.pressed(PLAY).is_some_and(|line| line.contains(CARD)) && self.card().is_empty()
    }

    /// The move that the form stands for.
    pub fn line(&self) -> String {
        if self.verb == HAND_FORM {
            return self.pressed(PLAY).unwrap_or_default().replace(CARD, self.card()).replace(LISTED, self.listed());
        }
        let note = if self.note.trim().is_empty() { String::new() } else { format!("\"{}\"", self.note) };
        let parts = [&*self.word].into_iter().chain(self.choices().into_values()).chain([&*note]);
        if self.is_typed() {
            self.typed.clone()
        } else {
            parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
        }
    }

    pub fn is_typed(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn has_plan(&self) -> bool {
        !self.plan.is_empty()
    }

    /// The line that makes the plan, or stops it.
    pub fn plan_line(&self) -> Option<String> {
        match self.has_plan() {
            true => Some(PlanForm::line_of(self.plan_parts().into_values())),
            false => Some(self.stop.clone()).filter(|stop| !stop.is_empty()),
        }
    }
}
