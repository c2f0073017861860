//! The hand with its buttons. Each button's name says what it does, since its value is its label.

use askama::Template;

use super::draw::{card_class, face_text};
use super::move_fields::{HAND_FORM, MoveFields};
use super::plan::PlanFields;
use crate::engine::DecisionId;
use crate::present::{Face, HandForm, Words};

#[derive(Template)]
#[template(path = "parts/hand_form.html", whitespace = "suppress")]
pub struct HandFields<'a> {
    pub action: &'a str,
    pub decision: &'a DecisionId,
    pub form: &'a HandForm,
    pub hand: &'a [Face],
    /// The card that a link in a mail chose.
    pub picked: &'a str,
    pub sent: &'a MoveFields,
    pub plan: Option<PlanFields<'a>>,
    pub words: Words,
}

impl HandFields<'_> {
    /// Of two like cards, the first is chosen.
    fn is_chosen(&self, place: &usize) -> bool {
        let chosen = [self.sent.card(), self.picked].into_iter().find(|code| !code.is_empty());
        let chosen = chosen.or(self.form.card.as_deref());
        self.hand.iter().position(|face| Some(&*face.code) == chosen) == Some(*place)
    }
}
