//! A decision with several kinds of move, as one form: choose a card of the hand, then what to do with it.

use super::Pick;

/// Stands for the chosen card in a button's move.
pub const CARD: &str = "CARD";
/// Stands for the choice from the list.
pub const LISTED: &str = "LISTED";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandForm {
    /// The code of a card that starts out chosen.
    pub card: Option<String>,
    /// One more thing to choose, such as a partner, under its label.
    pub list: Option<(String, Vec<Pick>)>,
    pub buttons: Vec<Button>,
    /// Small print that the buttons need.
    pub hint: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub press: Press,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    /// It makes this move, with [`CARD`] and [`LISTED`] filled in.
    Play(String),
    /// It shows the form of the verb with this id, which has more to ask.
    Open(&'static str),
}

impl Button {
    pub fn needs_card(&self) -> bool {
        matches!(&self.press, Press::Play(line) if line.contains(CARD))
    }
}
