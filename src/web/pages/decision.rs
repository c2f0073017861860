//! The part of a seat's page where its player decides: what they need to know, set around the forms.

use unicode_width::UnicodeWidthStr;

use crate::engine::{DecisionId, Verb};
use crate::present::{Block, Face, Form, HandForm, PlanForm, Scene, Words};
use crate::service::Result;
use crate::service::table::SeatView;
use crate::web::http::{HandFields, MoveFields, MoveForm, PlanFields, RequestContext};

/// In columns of text, for the question and what has just happened. It leaves a phone's screen room for the choice.
const ROOM_ABOVE_CHOICE: usize = 150;

// A link in a mail chooses a card, a square or a verb, for as long as its decision is open.
fields! { struct ChoiceQuery { decision: String, pick: String, open: String } }

pub struct Decision {
    pub id: DecisionId,
    /// It has every verb, or only the one that was opened.
    forms: Vec<(Verb, Form)>,
    hand_form: Option<HandForm>,
    /// The player has chosen a verb on the hand's form, and now fills in the rest.
    pub is_second_step: bool,
    picked: String,
    plan: Option<PlanForm>,
    pub example: String,
}

impl Decision {
    pub fn of(view: &SeatView, sent: &MoveFields, offers_plan: bool, ctx: &RequestContext) -> Result<Option<Decision>> {
        let position = view.position();
        let Some(id) = position.decision() else { return Ok(None) };
        let link: ChoiceQuery = ctx.query.parse()?;
        let (picked, opened) = if sent.decision == id.as_str() {
            (sent.card(), sent.opened().unwrap_or(&sent.verb))
        } else if link.decision == id.as_str() {
            (&*link.pick, &*link.open)
        } else {
            ("", "")
        };

        let mut forms = position.forms(ctx.words);
        let example = forms.first().and_then(|(verb, _)| verb.moves().into_iter().next()).unwrap_or_default();
        let mut hand_form = position.hand_form(ctx.words);
        let is_second_step = hand_form.is_some() && forms.iter().any(|(verb, _)| verb.id == opened);
        if is_second_step {
            forms.retain(|(verb, _)| verb.id == opened);
            hand_form = None;
        }
        let plan = view.offered_plan(ctx.words).filter(|_| offers_plan);
        Ok(Some(Decision { id, forms, hand_form, is_second_step, picked: picked.to_owned(), plan, example }))
    }

    /// The title of the verb that was opened.
    pub fn step_title(&self) -> Option<String> {
        self.forms.first().filter(|_| self.is_second_step).map(|(_, form)| form.title.clone())
    }

    /// What each button of the hand's form is for.
    pub fn explanations(&self) -> Vec<&Form> {
        self.forms.iter().filter(|_| self.hand_form.is_some()).map(|(_, form)| form).collect()
    }

    fn plan_fields<'a>(&'a self, sent: &'a MoveFields) -> Option<PlanFields<'a>> {
        self.plan.as_ref().map(|plan| PlanFields::with_move(plan, sent))
    }

    pub fn hand_fields<'a>(
        &'a self,
        action: &'a str,
        hand: &'a [Face],
        sent: &'a MoveFields,
        words: Words,
    ) -> Option<HandFields<'a>> {
        let form = self.hand_form.as_ref()?;
        let plan = self.plan_fields(sent);
        Some(HandFields { action, decision: &self.id, form, hand, picked: &self.picked, sent, plan, words })
    }

    /// There are none beside the hand's form.
    pub fn move_forms<'a>(&'a self, action: &'a str, sent: &'a MoveFields) -> Vec<MoveForm<'a>> {
        let forms = if self.hand_form.is_some() { &[] } else { &self.forms[..] };
        MoveForm::for_decision(sent, action, forms, &self.id, &self.picked, self.plan_fields(sent))
    }
}

/// What a player needs in order to choose, set around the forms so that they come as early as they can.
pub struct Lead {
    pub recap_above: String,
    pub recap_below: String,
    pub above: Vec<Block>,
    pub below: Vec<Block>,
}

impl Lead {
    /// A form comes before the hand, and what it shows itself is not shown twice.
    pub fn around(scene: &Scene, decision: Option<&Decision>, question: &str, recap: &[String], words: Words) -> Lead {
        let shown = decision.and_then(|decision| Some((decision, &decision.forms.first()?.1)));
        let Some((decision, form)) =
            shown.filter(|(decision, form)| !form.inputs.is_empty() || decision.is_second_step)
        else {
            let above = scene.lead_and_hand(words);
            return Lead { recap_above: recap.join(" "), recap_below: String::new(), above, below: Vec::new() };
        };

        let mut above = scene.lead.clone();
        above.retain(|block| form.board().is_none() || !matches!(block, Block::Board(_)));
        let shows_hand = decision.hand_form.is_some() || form.cards().iter().map(|(_, face)| face).eq(&scene.hand);
        let mut below = if shows_hand { Vec::new() } else { scene.hand_blocks(words) };
        if decision.is_second_step {
            below.extend(above.extract_if(.., |block| !matches!(block, Block::Key(_))));
            return Lead { recap_above: String::new(), recap_below: recap.join(" "), above, below };
        }

        let width_of = |block: &Block| if let Block::Text(text) | Block::Hint(text) = block { text.width() } else { 0 };
        let taken_by = |blocks: &[Block]| question.width() + blocks.iter().map(width_of).sum::<usize>();
        if decision.hand_form.is_some() && taken_by(&above) > ROOM_ABOVE_CHOICE {
            below.extend(above.extract_if(.., |block| matches!(block, Block::Hint(_))));
        }
        let taken = if form.board().is_some() { 0 } else { taken_by(&above) };
        let (first, rest) = recap.split_at(sentences_within(recap, ROOM_ABOVE_CHOICE.saturating_sub(taken)));
        Lead { recap_above: first.join(" "), recap_below: rest.join(" "), above, below }
    }
}

/// How many of the first sentences fit in so many columns.
fn sentences_within(sentences: &[String], columns: usize) -> usize {
    let totals = sentences.iter().scan(0, |total, sentence| {
        *total += sentence.width();
        Some(*total)
    });
    totals.take_while(|total| *total <= columns).count()
}
