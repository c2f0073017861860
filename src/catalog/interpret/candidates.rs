//! The legal moves that a doubtful text may have meant.

use std::cmp::Reverse;

use super::Question;
use super::clause::Clause;
use super::steps::{self, Step, distinct};
use crate::present::phrasebook::{Doubt, Sense};

const MOST_CANDIDATES: usize = 6;
/// More words than this are not a move with a slip in it.
const MOST_WORDS_COMPARED: usize = 40;
const SAME: usize = 4;

/// "Your move" and "back in 2 days" are no attempts at a move.
pub fn is_near_a_move(clause: &Clause, question: &Question) -> bool {
    if clause.codes().any(|code| question.can_choose(code)) {
        return true;
    }
    let has_code = clause.codes().next().is_some();
    let has_verb = clause.verbs(question).any(|verb| has_code || question.offers(verb) || question.can_choose(verb));
    let is_mistyped = |word: &String| question.menu.verbs.iter().any(|verb| likeness(word, verb.word) > 1);
    !clause.has_topic() && !clause.in_footer && (has_verb || has_code && words_of(clause).iter().any(is_mistyped))
}

/// The one that was named last comes first, since it may correct the others.
pub fn of(clauses: &[Clause], steps: &[Step], question: &Question) -> Vec<String> {
    let is_of_move = |place: usize| steps.iter().any(|step| step.clauses.contains(&place));
    let says_something = |(place, clause): &(usize, &Clause)| {
        let has_terms = !clause.terms().is_empty() && !clause.has_topic() && !clause.in_footer;
        is_of_move(*place) || has_terms || is_near_a_move(clause, question)
    };
    let relevant: Vec<&Clause> = clauses.iter().enumerate().filter(says_something).map(|(_, clause)| clause).collect();
    let relevant = &relevant[..relevant.len().min(MOST_WORDS_COMPARED)];

    let of_steps = steps.iter().flat_map(|step| step.legal(question));
    let spelled = distinct(of_steps.chain(relevant.iter().flat_map(|clause| without_other_words(clause, question))));
    let mut candidates = distinct(spelled.iter().cloned().chain(most_alike(relevant, question)));
    candidates.retain(|candidate| keeps_terms(candidate, clauses, question));

    let affirmed = relevant.iter().filter(|clause| !clause.senses().any(|sense| *sense == Sense::Doubt(Doubt::Hedge)));
    let affirmed: Vec<(&Clause, String)> =
        affirmed.flat_map(|clause| clause.terms().into_iter().map(|term| (*clause, term))).collect();
    let last_named = |candidate: &String| {
        let end = question.moves.iter().find(|(text, _)| text == candidate).and_then(|(_, end)| end.as_deref());
        let has = |term: &str| candidate.split(' ').chain(end).any(|part| part.eq_ignore_ascii_case(term));
        // "Keep M1" speaks for no move that gives M1 up.
        affirmed.iter().rposition(|(clause, term)| has(term) && clause.verbs(question).last().is_none_or(has))
    };
    candidates.sort_by_key(|candidate| Reverse(last_named(candidate)));
    candidates.truncate(MOST_CANDIDATES);
    candidates
}

/// The legal moves that a clause spells once its doubts and unknown words are left out.
fn without_other_words(clause: &Clause, question: &Question) -> Vec<String> {
    let mut bare = Clause::clone(clause);
    bare.words.retain(|word| !matches!(word.sense, Sense::Doubt(_) | Sense::Unknown(_) | Sense::Topic));
    steps::spellings(&[&bare], true, question).iter().filter_map(|text| question.try_move(text).ok()).collect()
}

fn words_of(clause: &Clause) -> Vec<String> {
    let unknown =
        clause.senses().filter_map(|sense| if let Sense::Unknown(word) = sense { Some(word.clone()) } else { None });
    clause.terms().into_iter().chain(unknown).take(MOST_WORDS_COMPARED).collect()
}

/// The legal moves that have most in common with these clauses. A path that is named by its end is left to that name.
fn most_alike(clauses: &[&Clause], question: &Question) -> Vec<String> {
    let words: Vec<String> = clauses.iter().flat_map(|clause| words_of(clause)).take(MOST_WORDS_COMPARED).collect();
    let score = |(text, end): &(String, Option<String>)| -> usize {
        let parts = text.split(' ').chain(end.as_deref());
        parts.map(|part| words.iter().map(|word| likeness(word, part)).max().unwrap_or(0)).sum()
    };
    let is_named_by_end = |end: &Option<String>| {
        end.as_ref().is_some_and(|end| {
            words.contains(end) && question.moves.iter().filter(|(_, other)| other.as_ref() == Some(end)).count() == 1
        })
    };
    let scores: Vec<usize> = question.moves.iter().map(score).collect();
    let best = scores.iter().copied().max().filter(|best| *best > 1);
    let alike = question.moves.iter().zip(&scores).filter(|(_, score)| Some(**score) == best).map(|(alike, _)| alike);
    let written = alike.map(|(text, end)| match (text.split(' ').next(), end) {
        (Some(verb), Some(square)) if is_named_by_end(end) => format!("{verb} {square}"),
        _ => text.clone(),
    });
    written.filter_map(|text| question.try_move(&text).ok()).collect()
}

/// A typed word against a word of a move: the same, mistyped, or a neighbouring card or square.
fn likeness(word: &str, part: &str) -> usize {
    let part = part.to_lowercase();
    match strsim::osa_distance(word, &part) {
        _ if matches!(&*part, "" | "to" | "at") => 0,
        0 => SAME,
        1 if part.len() > 3 => 3,
        2 if part.len() > 5 => 2,
        1 if part.len() > 1 => 1,
        _ => 0,
    }
}

/// Whether a move has all the terms that the text sets. One that left any out would be a different bargain.
pub fn keeps_terms(candidate: &str, clauses: &[Clause], question: &Question) -> bool {
    let with_terms = |fits: &dyn Fn(&str) -> bool| -> Vec<&str> {
        question.choices(fits).filter(|choice| choice.with_terms).map(|choice| choice.text.as_str()).collect()
    };
    let parts: Vec<String> = candidate.split(' ').map(str::to_lowercase).collect();
    let takes_terms = !with_terms(&|verb| parts[0] == verb).is_empty();
    let own = || clauses.iter().filter(|clause| !clause.in_footer && !clause.has_topic());
    let has_condition = own().any(|clause| clause.doubt() == Some(Doubt::Condition));
    if !takes_terms && !has_condition {
        return true;
    }

    let kinds: Vec<String> =
        with_terms(&|_| true).iter().filter_map(|text| text.rsplit(' ').next()).map(str::to_lowercase).collect();
    let has_every_kind = own().flat_map(Clause::terms).all(|term| !kinds.contains(&term) || parts.contains(&term));
    let has_note = own().all(|clause| clause.note.as_ref().is_none_or(|note| candidate.contains(note.trim())));
    // Words that were not understood may have been terms.
    let is_plain = question.moves.iter().any(|(text, _)| text == candidate);
    let is_left_out = |sense: &Sense| match sense {
        Sense::Game(word) => !parts.contains(word) && !question.offers(word),
        Sense::Unknown(word) => likeness(word, &parts[0]) < 2,
        _ => false,
    };
    let may_have_set_terms =
        has_condition || own().any(|clause| is_near_a_move(clause, question) && clause.senses().any(is_left_out));
    has_every_kind && has_note && !(takes_terms && is_plain && may_have_set_terms)
}
