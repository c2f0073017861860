//! Whether the rest of a text could bear on its move. Only what is plainly harmless is let through.

use super::Question;
use super::clause::Clause;
use super::punctuation::Joint;
use super::steps::Step;
use crate::engine::Refusal;
use crate::present::phrasebook::{Doubt, Sense, Word};
use crate::refusal;

/// A sentence with so many words from no list is taken to have a subject of its own.
const UNKNOWN_WORDS_OF_CHAT: usize = 2;

pub struct Objection {
    pub cause: Refusal,
    /// The text names some other card, square, seat or verb, which may be what was meant.
    pub names_another: bool,
}

pub fn objection(clauses: &[Clause], steps: &[Step], question: &Question) -> Option<Objection> {
    let is_of_move = |place: usize| steps.iter().any(|step| step.clauses.contains(&place));
    let start = steps.first()?.clauses[0];
    let others = || clauses.iter().enumerate().filter(|(place, _)| !is_of_move(*place));

    let alternatives = Alternatives::to(steps, clauses, question);
    let rival = others().find(|(place, clause)| alternatives.are_named_in(clause, *place > start, question));
    let doubtful =
        others().filter(|(place, clause)| casts_doubt(clause) && !is_earlier_chat(clauses, *place, start, question));
    let doubtful = doubtful.map(|(_, clause)| clause).max_by_key(|clause| clause.doubt());
    let is_in_sentence =
        (0..clauses.len()).any(|place| is_of_move(place) && is_in_sentence(clauses, place, &is_of_move, question));

    let afterthought = others().find(|(place, _)| *place > start && may_take_back(clauses, *place));

    let cause = doubtful
        .and_then(cause_of_doubt)
        .or(rival.map(|(_, clause)| refusal!("reply-another-move", words = clause.excerpt())))
        .or(is_in_sentence.then(|| refusal!("reply-in-sentence")))
        .or(afterthought.map(|(_, clause)| refusal!("reply-correction", words = clause.excerpt())))?;
    Some(Objection { cause, names_another: rival.is_some() })
}

pub fn cause_of_doubt(clause: &Clause) -> Option<Refusal> {
    let words = &clause.excerpt();
    Some(match clause.doubt()? {
        Doubt::Hedge | Doubt::Musing => refusal!("reply-unsure", words = words),
        Doubt::Condition => refusal!("reply-condition", words = words),
        Doubt::Correction => refusal!("reply-correction", words = words),
    })
}

/// Chat about the weather may ask and deny, and a disclaimer may set conditions.
pub fn casts_doubt(clause: &Clause) -> bool {
    clause.doubt().is_some_and(|doubt| match doubt {
        _ if clause.speaks_of_game => true,
        Doubt::Hedge => !clause.in_footer && (!clause.has_topic() || clause.refers_back),
        Doubt::Musing | Doubt::Condition => !clause.in_footer,
        Doubt::Correction => !clause.in_disclaimer,
    })
}

/// Whether a clause that follows a move may take it back in words that no list has. It does where it points back at the
/// move, or goes on from an apology, and has no subject of its own.
pub fn may_take_back(clauses: &[Clause], place: usize) -> bool {
    let clause = &clauses[place];
    let is_unclear = |sense: &Sense| matches!(sense, Sense::Unknown(_) | Sense::Number(_) | Sense::Game(_));
    let line = || clauses.iter().filter(|other| other.line == clause.line);
    let apologises = |clause: &Clause| clause.senses().any(|sense| *sense == Sense::Apology);
    let follows_apology = clauses[..=place].iter().any(|other| other.line == clause.line && apologises(other));
    let is_about_something_else = clause.in_footer || line().any(Clause::has_topic);
    clause.senses().any(is_unclear) && (clause.refers_back || follows_apology) && !is_about_something_else
}

/// Whether the clause at `place` only hedges about something else, in a sentence that ends before the move begins.
fn is_earlier_chat(clauses: &[Clause], place: usize, start: usize, question: &Question) -> bool {
    let ends_sentence = |clause: &Clause| clause.joint >= Joint::Line;
    let first = clauses[..place].iter().rposition(ends_sentence).map_or(0, |before| before + 1);
    let Some(last) = (place..start).find(|last| ends_sentence(&clauses[*last])) else { return false };
    let sentence = &clauses[first..=last];
    let unknown = sentence.iter().flat_map(Clause::senses).filter(|sense| matches!(sense, Sense::Unknown(_))).count();
    let is_about_something_else = sentence.iter().any(Clause::has_topic) || unknown >= UNKNOWN_WORDS_OF_CHAT;
    let clause = &clauses[place];
    let is_mere_hedge = clause.doubt() == Some(Doubt::Hedge) && !clause.refers_back && clause.terms().is_empty();
    // "Another discard?" only remarks on the kind of move. Any other verb is a rival.
    let has_no_hedging_word = !clause.senses().any(|sense| matches!(sense, Sense::Doubt(_)));
    let names_only_verb = has_no_hedging_word && clause.verbs(question).count() == 1 && clause.terms().len() == 1;
    let is_closed = clauses[last].joint == Joint::Stop || sentence.iter().any(Clause::has_topic);
    is_closed && (is_mere_hedge && is_about_something_else || names_only_verb)
}

/// What the writer could have chosen instead.
struct Alternatives {
    verbs: Vec<String>,
    /// The other words that could follow the verbs that were chosen, such as a side or a seat.
    words: Vec<String>,
}

impl Alternatives {
    fn to(steps: &[Step], clauses: &[Clause], question: &Question) -> Alternatives {
        let is_chosen = |verb: &str| steps.iter().any(|step| step.verb() == Some(verb));
        let said: Vec<String> =
            steps.iter().flat_map(|step| &step.clauses).flat_map(|place| clauses[*place].terms()).collect();
        // A choice ends in the word that tells it from the others. Those before it, such as `wanting`, are common in chat.
        let last_words = question.choices(is_chosen).filter_map(|choice| choice.text.rsplit(' ').next());
        let first_words =
            question.choices(is_chosen).filter(|choice| !choice.with_terms).flat_map(|choice| choice.text.split(' '));
        let words = last_words.chain(first_words).map(str::to_lowercase).filter(|word| !said.contains(word));
        let verbs = question.menu.verbs.iter().map(|verb| verb.word).filter(|verb| !is_chosen(verb));
        Alternatives { verbs: verbs.map(str::to_owned).collect(), words: words.collect() }
    }

    fn are_named_in(&self, clause: &Clause, follows_move: bool, question: &Question) -> bool {
        if clause.in_footer {
            return clause.codes().any(|code| question.can_choose(code));
        }
        // "Right," opens many a reply that passes left.
        if !follows_move
            && clause.joint == Joint::Comma
            && matches!(&clause.words[..], [word] if is_term(word, question))
        {
            return false;
        }
        let is_chat = clause.has_topic() || clause.senses().any(|sense| *sense == Sense::Greeting);
        let is_alternative = |word: &str| self.words.iter().any(|other| other == word);
        clause.senses().any(|sense| match sense {
            Sense::Code(_) => true,
            Sense::Game(word) => !clause.has_topic() && (self.verbs.contains(word) || is_alternative(word)),
            Sense::Number(number) => !is_chat && is_alternative(number),
            // Before the move, a name is only being greeted.
            Sense::Seat(seat) => follows_move && !is_chat && is_alternative(&seat.to_string()),
            Sense::Everyone => follows_move && !is_chat && is_alternative("all"),
            _ => false,
        })
    }
}

fn is_term(word: &Word, question: &Question) -> bool {
    matches!(word.sense, Sense::Game(_)) && !question.phrasebook.is_verb(word)
}

/// Whether prose on either side may run into the move's clause at `place`.
fn is_in_sentence(clauses: &[Clause], place: usize, is_of_move: &dyn Fn(usize) -> bool, question: &Question) -> bool {
    let own = &clauses[place];
    let is_prose =
        |place: &usize| !is_of_move(*place) && clauses[*place].other_words() > 0 && !clauses[*place].in_footer;
    let is_chat = |clause: &Clause| clause.has_topic() || clause.has_courtesy();
    // A card or a square alone says too little to be told from either end of a sentence.
    let is_bare = own.verbs(question).next().is_none();

    let runs_in = |before: &Clause| {
        let leads_on =
            before.words.last().is_some_and(|word| word.sense != Sense::And && question.phrasebook.leads_on(word));
        match before.joint {
            Joint::Colon => true,
            Joint::Comma => leads_on || !is_chat(before),
            Joint::Line => leads_on || is_bare && !before.ends_paragraph && !is_chat(before),
            Joint::Stop => false,
        }
    };
    let runs_on = |after: &Clause| {
        let is_lower_case = !after.typed.starts_with(char::is_uppercase);
        let continues = is_lower_case && after.words.first().is_some_and(|word| question.phrasebook.continues(word));
        let is_prose_below = after.typed.starts_with(char::is_lowercase) && after.other_words() > 1 && !is_chat(after);
        // A whole move may have a remark after its comma, as it may after a full stop.
        let names_someone = after.senses().any(|sense| matches!(sense, Sense::Seat(_)));
        let is_joined = own.words.last().is_some_and(|word| word.sense == Sense::And);
        match own.joint {
            Joint::Colon | Joint::Comma => !is_chat(after) && (is_bare || is_joined || continues || names_someone),
            Joint::Line => continues || is_bare && !own.ends_paragraph && is_prose_below,
            Joint::Stop => false,
        }
    };
    own.may_be_talk
        || place.checked_sub(1).filter(is_prose).is_some_and(|before| runs_in(&clauses[before]))
        || Some(place + 1)
            .filter(|after| *after < clauses.len())
            .filter(is_prose)
            .is_some_and(|after| runs_on(&clauses[after]))
}
