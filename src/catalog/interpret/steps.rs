//! Finds the clauses that say nothing but a move, and spells them in notation.

use super::Question;
use super::clause::Clause;
use crate::engine::{Refusal, Seat, text};
use crate::present::phrasebook::Sense;
use crate::refusal;

/// As in "Yes. I accept. Here is N2."
const MOST_CLAUSES_IN_A_MOVE: usize = 5;
/// No turn has nearly so many, so this only bounds the work.
const MOST_STEPS: usize = 12;

/// What may be one move.
pub struct Step {
    /// The places of its clauses.
    pub clauses: Vec<usize>,
    /// The ways in which it is a move in some position.
    pub spellings: Vec<String>,
}

impl Step {
    pub fn typed(&self, clauses: &[Clause]) -> String {
        let mut typed: Vec<&str> = self.clauses.iter().map(|place| clauses[*place].typed.as_str()).collect();
        typed.dedup();
        typed.join(", ")
    }

    pub fn legal(&self, question: &Question) -> Vec<String> {
        distinct(self.spellings.iter().filter_map(|text| question.try_move(text).ok()))
    }

    pub fn verb(&self) -> Option<&str> {
        self.spellings.first()?.split(' ').next()
    }
}

pub fn distinct(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut distinct = Vec::new();
    for text in texts {
        if !distinct.contains(&text) {
            distinct.push(text);
        }
    }
    distinct
}

/// Each step takes in as many of the clauses after it as still make one move.
pub fn find(clauses: &[Clause], question: &Question) -> Vec<Step> {
    let parts: Vec<usize> = (0..clauses.len()).filter(|place| is_part_of_a_move(&clauses[*place], question)).collect();
    let opens_move = |place: &usize| opens_move(&clauses[*place], question);
    let mut rest = &parts[parts.iter().position(opens_move).unwrap_or(parts.len())..];
    let mut steps: Vec<Step> = Vec::new();
    while !rest.is_empty() && steps.len() < MOST_STEPS {
        let step_of = |count: usize| {
            let taken: Vec<&Clause> = rest[..count].iter().map(|place| &clauses[*place]).collect();
            Step { clauses: rest[..count].to_vec(), spellings: spellings(&taken, steps.is_empty(), question) }
        };
        let longest =
            (2..=rest.len().min(MOST_CLAUSES_IN_A_MOVE)).rev().map(step_of).find(|step| !step.spellings.is_empty());
        let step = longest.unwrap_or_else(|| step_of(1));
        rest = &rest[step.clauses.len()..];
        match steps.iter_mut().find(|earlier| !step.spellings.is_empty() && earlier.spellings == step.spellings) {
            Some(repeated) => repeated.clauses.extend(step.clauses),
            None => steps.push(step),
        }
    }
    steps
}

fn is_part_of_a_move(clause: &Clause, question: &Question) -> bool {
    if clause.in_signature {
        return false;
    }
    if clause.is_notation {
        return true;
    }
    if clause.doubt().is_some() || clause.has_topic() {
        return false;
    }
    if clause.other_words() > 0 {
        // The game may know words that no list has, such as the long names of its cards.
        return !spellings(&[clause], true, question).is_empty();
    }
    let has = |fits: fn(&Sense) -> bool| clause.senses().any(fits);
    // A name or a number alone is a signature, unless it is what the question asks for.
    let is_addressed = has(|sense| *sense == Sense::Link) && !clause.has_courtesy() && !clause.terms().is_empty();
    has(|sense| matches!(sense, Sense::Game(_) | Sense::Code(_))) || is_addressed || is_bare_answer(clause, question)
}

fn opens_move(clause: &Clause, question: &Question) -> bool {
    clause.verbs(question).next().is_some() || clause.codes().next().is_some() || is_bare_answer(clause, question)
}

fn is_bare_answer(clause: &Clause, question: &Question) -> bool {
    let is_name = |sense: &Sense| matches!(sense, Sense::Seat(_));
    !clause.senses().any(is_name) && !spellings(&[clause], true, question).is_empty()
}

/// The distinct ways in which these clauses together are a move. Only a turn's first step can go without its verb.
pub fn spellings(clauses: &[&Clause], is_first: bool, question: &Question) -> Vec<String> {
    distinct(attempts(clauses, is_first, question).iter().filter_map(|line| (question.edition.notation)(line)))
}

/// Lines that say what these clauses do, in the words and the order of the notation.
fn attempts(clauses: &[&Clause], is_first: bool, question: &Question) -> Vec<String> {
    let mut senses: Vec<&Sense> = clauses.iter().flat_map(|clause| clause.senses()).collect();
    // "Bo offer N1" speaks to Bo or of him.
    if let [Sense::Seat(_), second, ..] = senses[..]
        && matches!(second, Sense::Game(_))
        && clauses[0].words[1].typed.is_ascii()
    {
        return Vec::new();
    }
    senses.retain(|sense| !matches!(sense, Sense::Filler | Sense::Greeting | Sense::Apology | Sense::And));
    let note = clauses.iter().find_map(|clause| clause.note.as_deref());

    let mut lines = Vec::new();
    if let [only] = clauses
        && only.is_notation
    {
        lines.push(only.typed.clone());
    }
    let verbs = distinct(clauses.iter().flat_map(|clause| clause.verbs(question)).map(str::to_owned));
    for verb in &verbs {
        lines.extend(lines_for(verb, &senses, note, question));
    }
    // A word that is both a verb and a card, as `syringe` is, may be the card alone.
    if let Some(verb) = question.usual_verb.filter(|verb| is_first && !verbs.iter().any(|said| said == verb)) {
        lines.extend(lines_for(verb, &senses, note, question).into_iter().filter(|line| line != verb));
    }
    // A word such as `left` implies the one verb that it can follow.
    let is_said = |word: &String| senses.contains(&&Sense::Game(word.clone()));
    let follows = |verb: &&str| {
        question.choices(|offered| offered == *verb).any(|choice| !choice.with_terms && is_said(&choice.text))
    };
    let implied: Vec<&str> = question.menu.verbs.iter().map(|verb| verb.word).filter(follows).collect();
    if let [verb] = implied[..]
        && is_first
        && verbs.is_empty()
        && clauses.iter().any(|clause| clause.codes().next().is_some())
    {
        lines.extend(lines_for(verb, &senses, note, question));
    }
    lines
}

/// The verb and then all else, with each way in which the notation might have its links.
fn lines_for(verb: &str, senses: &[&Sense], note: Option<&str>, question: &Question) -> Vec<String> {
    // An answer can only be to whoever asked, so a name in it says nothing more.
    let takes_seat = question.words_after(|offered| offered == verb).iter().any(|word| word.parse::<Seat>().is_ok());
    let is_said = senses.iter().any(|sense| matches!(sense, Sense::Game(word) if word == verb));
    let ignores_names = is_said && !takes_seat && question.answers.has_ways_to_say(verb);
    let mut rest: Vec<&Sense> = senses.to_vec();
    rest.retain(|sense| match sense {
        Sense::Game(word) => word != verb,
        Sense::Seat(_) => !ignores_names,
        // In "everyone passes left", nobody is being addressed.
        Sense::Everyone => takes_seat || senses.first() != Some(sense) || !is_said,
        _ => true,
    });
    rest.dedup_by(|one, other| **one == Sense::Link && **other == Sense::Link);

    let line = |(before_seat, before_other): (&str, &str)| {
        let mut words = vec![verb.to_owned()];
        for (place, sense) in rest.iter().enumerate() {
            words.push(match sense {
                Sense::Link if matches!(rest.get(place + 1), Some(Sense::Seat(_) | Sense::Everyone) | None) => continue,
                Sense::Link => before_other.to_owned(),
                Sense::Seat(seat) => format!("{before_seat} seat {seat}"),
                Sense::Everyone => "to all".to_owned(),
                Sense::Game(word) | Sense::Code(word) | Sense::Number(word) | Sense::Unknown(word) => word.clone(),
                _ => return None,
            });
        }
        words.extend(note.map(|note| format!("\"{note}\"")));
        Some(text::one_line(&words.join(" ")))
    };
    [("to", "to"), ("to", ""), ("", ""), ("", "at")].into_iter().filter_map(line).collect()
}

/// The steps in notation, if they can be one turn and the first is legal now.
pub fn as_one_turn(steps: &[Step], clauses: &[Clause], question: &Question) -> Result<Vec<String>, Refusal> {
    let early = question.edition.early_steps;
    let rank = |step: &Step| {
        let verb = step.verb()?;
        Some(early.iter().position(|verbs| verbs.contains(&verb)).unwrap_or(early.len()))
    };
    let mut moves = Vec::new();
    for (place, step) in steps.iter().enumerate() {
        match steps[..place].last() {
            None => moves.push(first_move(step, clauses, question)?),
            Some(before) if rank(step) > rank(before) => moves.extend(step.spellings.first().cloned()),
            Some(_) => return Err(refusal!("reply-another-move", words = clauses[step.clauses[0]].excerpt())),
        }
    }
    Ok(moves)
}

fn first_move(step: &Step, clauses: &[Clause], question: &Question) -> Result<String, Refusal> {
    let own = || step.clauses.iter().map(|place| &clauses[*place]);
    let terms = distinct(own().flat_map(Clause::terms));
    let verb = own().find_map(|clause| clause.verbs(question).next());
    let mut legal = step.legal(question);
    // A verb alone is enough where only one card fits. A word that is also a card has other moves.
    if legal.is_empty() && verb.is_some_and(|verb| terms == [verb]) && own().all(|clause| clause.note.is_none()) {
        let has_verb = |text: &&String| text.split(' ').any(|part| Some(part) == verb);
        legal = question.moves.iter().map(|(text, _)| text).filter(has_verb).cloned().collect();
    }
    if let [only] = &legal[..] {
        return Ok(only.clone());
    }
    // The game's own refusal says most, whether of the position or of the spelling.
    let attempt = || verb.and(attempts(&own().collect::<Vec<_>>(), true, question).into_iter().next());
    let tried = step.spellings.first().cloned().or_else(attempt);
    Err(tried.and_then(|text| question.try_move(&text).err()).unwrap_or_else(|| refusal!("reply-no-verb")))
}
