//! What the writer of a reply meant. A move cannot be taken back, so it is played only where nothing else in the text
//! could bear on it. Anything less is a doubt, which the writer can settle with one word.
//!
//! The text is cut into clauses. Those that say nothing but a move are put together into the steps of one turn, and
//! every other clause must then be harmless.

mod bearing;
mod candidates;
mod clause;
mod consent;
mod punctuation;
mod question;
mod steps;

use clause::Clause;
pub use consent::{PLAIN_WORDS, Stakes, consent};
pub use question::Question;

use crate::engine::Refusal;
use crate::present::phrasebook::{Sense, Vocabulary};
use crate::refusal;

/// A line of the writer's own, which is no command such as `say` or `order`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextLine {
    pub text: String,
    /// Nothing stands between this line and the one before.
    pub adjoins: bool,
    /// It may be the rest of a remark to the table.
    pub may_be_talk: bool,
    /// The mail's client has set it apart as a signature.
    pub in_signature: bool,
}

impl TextLine {
    /// The lines of a plain text.
    pub fn all(text: &str) -> Vec<TextLine> {
        let paragraphs = text.split("\n\n").flat_map(|paragraph| paragraph.lines().enumerate());
        let line = |(place, text): (usize, &str)| TextLine {
            text: text.to_owned(),
            adjoins: place > 0,
            ..TextLine::default()
        };
        paragraphs.map(line).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The text says nothing of a move. It may still show second thoughts about an order that came with it.
    NoMove {
        reservation: Option<Refusal>,
    },
    /// The steps of one turn, in notation. The first is legal now.
    Moves(Vec<String>),
    Doubtful(Doubtful),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubtful {
    /// The words that were taken for a move.
    pub typed: String,
    pub cause: Refusal,
    /// The legal moves that may have been meant, the likeliest first.
    pub candidates: Vec<String>,
    /// The steps that would follow the first candidate.
    pub later_steps: Vec<String>,
}

pub fn interpret(text: &[TextLine], question: &Question) -> Reading {
    let clauses = clause::read(text, question, &question.answers);
    let steps = steps::find(&clauses, question);
    let Some(first) = steps.first() else { return without_move(&clauses, question) };

    let objection = bearing::objection(&clauses, &steps, question);
    let notation = steps::as_one_turn(&steps, &clauses, question);
    let doubtful = |cause, candidates, later_steps| {
        Reading::Doubtful(Doubtful { typed: first.typed(&clauses), cause, candidates, later_steps })
    };
    match (notation, objection) {
        (Ok(moves), None) => Reading::Moves(moves),
        (Ok(moves), Some(objection))
            if !objection.names_another && candidates::keeps_terms(&moves[0], &clauses, question) =>
        {
            doubtful(objection.cause, vec![moves[0].clone()], moves[1..].to_vec())
        }
        (_, Some(objection)) => doubtful(objection.cause, candidates::of(&clauses, &steps, question), Vec::new()),
        (Err(cause), None) => doubtful(cause, candidates::of(&clauses, &steps, question), Vec::new()),
    }
}

/// No clause is a move and nothing more, but one may come near.
fn without_move(clauses: &[Clause], question: &Question) -> Reading {
    let Some(nearest) = clauses.iter().find(|clause| candidates::is_near_a_move(clause, question)) else {
        let reserved = clauses.iter().filter(|clause| bearing::casts_doubt(clause)).max_by_key(|clause| clause.doubt());
        return Reading::NoMove { reservation: reserved.and_then(bearing::cause_of_doubt) };
    };
    let shared_name = nearest.senses().find_map(|sense| match sense {
        Sense::SharedName(name) => Some(refusal!("reply-unclear-name", name = name)),
        _ => None,
    });
    let cause = bearing::cause_of_doubt(nearest).or(shared_name).unwrap_or_else(|| refusal!("reply-other-words"));
    let candidates = candidates::of(clauses, &[], question);
    Reading::Doubtful(Doubtful { typed: nearest.typed.clone(), cause, candidates, later_steps: Vec::new() })
}

/// Whether a text says yes or no to what a mail asked, and nothing that could bear on that.
pub fn yes_or_no(text: &[TextLine], question: &Question) -> Option<bool> {
    let clauses = clause::read(text, question, &Vocabulary::of(|words| words.get("typed-yes-or-no")));
    let says = |clause: &Clause, answer: &str| clause.senses().any(|sense| *sense == Sense::Game(answer.to_owned()));
    let start = clauses.iter().position(|clause| !clause.in_footer && (says(clause, "yes") || says(clause, "no")))?;
    let answer = if says(&clauses[start], "yes") { "yes" } else { "no" };

    let bears_on_it = |(place, clause): (usize, &Clause)| {
        let says_more = clause.senses().any(|sense| match sense {
            Sense::Code(code) => !clause.in_footer || question.can_choose(code),
            _ if clause.in_footer || clause.has_topic() => false,
            Sense::Game(word) => word != answer,
            Sense::Number(_) => true,
            // "OK, the second one" is no plain yes.
            Sense::Unknown(_) => clause.line == clauses[start].line,
            _ => false,
        });
        says_more || bearing::casts_doubt(clause) || place > start && bearing::may_take_back(&clauses, place)
    };
    (!clauses.iter().enumerate().any(bears_on_it)).then_some(answer == "yes")
}
