//! One verb as a form. What it sends reads back as a line of notation.

use askama::Template;

use super::board::{legend, squares_to_choose, squares_with_paths};
use super::draw::{card_class, face_text};
use super::move_fields::MoveFields;
use super::plan::PlanFields;
use crate::engine::{DecisionId, Verb};
use crate::present::{Face, Form, Input, Path};

#[derive(Template)]
#[template(path = "parts/move.html", whitespace = "suppress")]
pub struct MoveForm<'a> {
    action: &'a str,
    decision: Option<&'a DecisionId>,
    verb: &'a Verb,
    form: &'a Form,
    /// Shown at once, with the page's own heading for its title.
    is_usual: bool,
    is_open: bool,
    /// What was sent, if this very form has just been refused.
    sent: Option<&'a MoveFields>,
    /// The card or square that a link in a mail chose.
    picked: &'a str,
    plan: Option<PlanFields<'a>>,
}

impl<'a> MoveForm<'a> {
    pub fn all(sent: &'a MoveFields, action: &'a str, forms: &'a [(Verb, Form)]) -> Vec<MoveForm<'a>> {
        let build = |(verb, form): &'a (Verb, Form)| {
            let sent = Some(sent).filter(|sent| sent.verb == verb.id);
            let is_open = forms.len() == 1 || sent.is_some();
            MoveForm { action, decision: None, verb, form, is_usual: false, is_open, sent, picked: "", plan: None }
        };
        forms.iter().map(build).collect()
    }

    /// As `all`, for the moves of a decision. The plan goes with the first.
    pub fn for_decision(
        sent: &'a MoveFields,
        action: &'a str,
        forms: &'a [(Verb, Form)],
        decision: &'a DecisionId,
        picked: &'a str,
        mut plan: Option<PlanFields<'a>>,
    ) -> Vec<MoveForm<'a>> {
        let with_decision = |(place, form): (usize, MoveForm<'a>)| MoveForm {
            decision: Some(decision),
            is_usual: place == 0,
            picked,
            plan: plan.take(),
            ..form
        };
        MoveForm::all(sent, action, forms).into_iter().enumerate().map(with_decision).collect()
    }

    fn chosen(&self, field: &usize) -> &str {
        self.sent.map_or(self.picked, |sent| sent.choices().get(field).copied().unwrap_or_default())
    }

    fn is_card_chosen(&self, field: &usize, value: &str, face: &Face) -> bool {
        [value, &face.code].contains(&self.chosen(field))
    }

    fn is_path_chosen(&self, field: &usize, paths: &[Path], number: &usize) -> bool {
        let chosen = self.chosen(field);
        paths.iter().position(|path| path.pick.value == chosen || path.to == chosen) == Some(*number)
    }

    fn sent_note(&self) -> String {
        self.sent.map(|sent| sent.note.clone()).unwrap_or_default()
    }
}

/// The paths to each square, with their numbers among all.
fn by_end(paths: &[Path]) -> Vec<Vec<(usize, &Path)>> {
    let numbered: Vec<_> = paths.iter().enumerate().collect();
    numbered.chunk_by(|(_, one), (_, other)| one.to == other.to).map(<[_]>::to_vec).collect()
}
