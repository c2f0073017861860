//! A plan's fields within a form.

use askama::Template;

use super::move_fields::MoveFields;
use crate::present::{PlanForm, PlanPart};

#[derive(Clone, Copy, Template)]
#[template(path = "parts/plan.html", whitespace = "suppress")]
pub struct PlanFields<'a> {
    pub plan: &'a PlanForm,
    /// What was sent, if a form has just been refused.
    pub sent: Option<&'a MoveFields>,
    /// False where the form is for nothing else, so that its button is the tick.
    pub is_optional: bool,
}

impl<'a> PlanFields<'a> {
    /// The plan as part of a move's form. `sent` may be empty.
    pub fn with_move(plan: &'a PlanForm, sent: &'a MoveFields) -> PlanFields<'a> {
        PlanFields { plan, sent: Some(sent).filter(|sent| !sent.verb.is_empty()), is_optional: true }
    }

    /// The labels of what the lists now say, which stand for them while they are folded away.
    fn settings(&self) -> String {
        let chosen = |(place, part): (usize, &'a PlanPart)| {
            let PlanPart::Select { picks, .. } = part else { return None };
            picks.iter().find(|pick| pick.value == self.value(&place)).map(|pick| pick.label.as_str())
        };
        self.plan.parts.iter().enumerate().filter_map(chosen).collect::<Vec<_>>().join(" · ")
    }

    fn is_ticked(&self) -> bool {
        self.sent.map_or(self.plan.is_ticked, MoveFields::has_plan)
    }

    fn value(&self, place: &usize) -> &str {
        let sent = self.sent.and_then(|sent| sent.plan_parts().get(place).copied());
        sent.unwrap_or(self.plan.parts[*place].value())
    }
}
