//! All that a reply is read against. It comes from the writer's own view, so no reading can turn on a hidden card.

use std::collections::HashSet;

use crate::catalog::{AnyTable, Edition};
use crate::engine::{Choice, Menu, Refusal, Seat, Verb, Viewer};
use crate::present::phrasebook::Vocabulary;
use crate::present::{Audience, Form, Input, Phrasebook, Words};

pub struct Question<'a> {
    pub(super) edition: &'static Edition,
    pub(super) phrasebook: &'static Phrasebook,
    pub(super) seat: Seat,
    /// They are in order of seat.
    pub(super) names: &'a [String],
    pub(super) menu: Menu,
    /// The words that mean something only here, such as "no thanks" to an offer.
    pub(super) answers: Vocabulary,
    /// The verb that a card or a square alone implies.
    pub(super) usual_verb: Option<&'static str>,
    /// Each legal move, and the square where it ends if it is a path.
    pub(super) moves: Vec<(String, Option<String>)>,
    table: &'a dyn AnyTable,
}

impl<'a> Question<'a> {
    pub fn new(edition: &'static Edition, table: &'a dyn AnyTable, seat: Seat, names: &'a [String]) -> Question<'a> {
        let observation = table.observation(Viewer::Seat(seat));
        let forms = observation.forms(&Audience { words: Words::english(), viewer: Viewer::Seat(seat), names });
        let usual = Form::usual(&forms).map(|(verb, _)| verb).filter(|verb| !verb.fields.is_empty());
        let end_of = |verb: &Verb, form: &Form, text: &str| {
            let [Input::Paths { paths, .. }] = &form.inputs[..] else { return None };
            let path = paths.iter().find(|path| format!("{} {}", verb.word, path.pick.value) == text)?;
            Some(path.to.clone())
        };
        let mut moves = Vec::new();
        for (verb, form) in &forms {
            moves.extend(verb.moves().into_iter().map(|text| (text.clone(), end_of(verb, form, &text))));
        }
        Question {
            edition,
            phrasebook: edition.phrasebook(),
            seat,
            names,
            menu: observation.menu(),
            answers: Vocabulary::of(|words| observation.typed_answers(words)),
            usual_verb: usual.map(|verb| verb.word),
            moves,
            table,
        }
    }

    /// The move as it would be written down, if it is legal now.
    pub(super) fn try_move(&self, text: &str) -> Result<String, Refusal> {
        self.table.try_move(self.seat, text)
    }

    pub(super) fn offers(&self, verb: &str) -> bool {
        self.menu.verbs.iter().any(|offered| offered.word == verb)
    }

    /// The choices of the verbs that `fits` picks by their word.
    pub(super) fn choices(&self, fits: impl Fn(&str) -> bool) -> impl Iterator<Item = &Choice> {
        let verbs = self.menu.verbs.iter().filter(move |verb| fits(verb.word));
        verbs.flat_map(|verb| &verb.fields).flat_map(|field| &field.choices)
    }

    /// Every word, in lower case, that may follow the verbs that `fits` picks.
    pub(super) fn words_after(&self, fits: impl Fn(&str) -> bool) -> HashSet<String> {
        self.choices(fits).flat_map(|choice| choice.text.split(' ')).map(str::to_lowercase).collect()
    }

    /// Whether a card or a square is in some legal move.
    pub(super) fn can_choose(&self, code: &str) -> bool {
        let is_code = |part: &str| part.eq_ignore_ascii_case(code);
        self.moves.iter().any(|(text, end)| text.split(' ').any(is_code) || end.as_deref().is_some_and(is_code))
    }
}
