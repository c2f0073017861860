//! A reply's text as clauses, each with the sense of its words.

use std::collections::HashSet;

use super::punctuation::{self, Joint, Piece};
use super::{Question, TextLine};
use crate::engine::{Seat, text};
use crate::present::phrasebook::{Doubt, Sense, Vocabulary, Word};

/// A longer line is read only this far, and counts as a doubt.
const MAX_LINE_BYTES: usize = 4000;
/// A footer goes on in the next line only if this one is long enough to have been wrapped.
const WRAPPED_LINE_CHARS: usize = 40;
const EXCERPT_WIDTH: usize = 50;

#[derive(Clone, Debug)]
pub struct Clause {
    /// The text between two marks of punctuation that it comes from.
    pub typed: String,
    pub words: Vec<Word>,
    pub note: Option<String>,
    /// It is a whole line in the game's own notation.
    pub is_notation: bool,
    /// What ties it to the next clause.
    pub joint: Joint,
    /// A blank line follows it.
    pub ends_paragraph: bool,
    has_doubtful_mark: bool,
    /// It has a word such as "that", which may mean the move.
    pub refers_back: bool,
    pub may_be_talk: bool,
    /// It is part of a signature or a disclaimer.
    pub in_footer: bool,
    /// No move is taken from it.
    pub in_signature: bool,
    /// Its footer has set a condition, as in "if you have this by mistake".
    pub in_disclaimer: bool,
    /// It has a word such as "card", so it is about the game whatever else it mentions.
    pub speaks_of_game: bool,
    /// The place of its line in the text.
    pub line: usize,
}

impl Clause {
    pub fn senses(&self) -> impl Iterator<Item = &Sense> {
        self.words.iter().map(|word| &word.sense)
    }

    /// Enough of it for its writer to know it by.
    pub fn excerpt(&self) -> String {
        text::cut_to_width(&self.typed, EXCERPT_WIDTH)
    }

    /// The weightiest of its doubts.
    pub fn doubt(&self) -> Option<Doubt> {
        let in_words =
            self.senses().filter_map(|sense| if let Sense::Doubt(doubt) = sense { Some(*doubt) } else { None });
        in_words.max().or(self.has_doubtful_mark.then_some(Doubt::Hedge))
    }

    pub fn has_topic(&self) -> bool {
        self.senses().any(|sense| matches!(sense, Sense::Topic | Sense::Footer))
    }

    pub fn has_courtesy(&self) -> bool {
        self.senses().any(|sense| matches!(sense, Sense::Greeting | Sense::Apology))
    }

    /// How many of its words are neither of a move nor mere courtesy.
    pub fn other_words(&self) -> usize {
        self.senses().filter(|sense| is_other(sense)).count()
    }

    pub fn codes(&self) -> impl Iterator<Item = &str> {
        self.senses().filter_map(|sense| if let Sense::Code(code) = sense { Some(code.as_str()) } else { None })
    }

    pub fn verbs<'c>(&'c self, question: &'c Question) -> impl Iterator<Item = &'c str> {
        let verbs = self.words.iter().filter(|word| question.phrasebook.is_verb(word));
        verbs.filter_map(|word| if let Sense::Game(verb) = &word.sense { Some(verb.as_str()) } else { None })
    }

    /// Its words that could stand in a move, as the notation has them.
    pub fn terms(&self) -> Vec<String> {
        let term = |sense: &Sense| match sense {
            Sense::Game(word) | Sense::Code(word) | Sense::Number(word) => Some(word.clone()),
            Sense::Seat(seat) => Some(seat.to_string()),
            Sense::Everyone => Some("all".to_owned()),
            _ => None,
        };
        self.senses().filter_map(term).collect()
    }
}

fn is_other(sense: &Sense) -> bool {
    matches!(
        sense,
        Sense::Unknown(_) | Sense::Topic | Sense::Footer | Sense::Request(_) | Sense::Doubt(_) | Sense::SharedName(_)
    )
}

struct Reader<'a> {
    question: &'a Question<'a>,
    special: &'a Vocabulary,
    /// The words of the legal moves, such as the names of cards, which no list has.
    of_menu: HashSet<String>,
    /// The one other player that the text names, if it names just one.
    only_named: Option<Seat>,
}

/// `special` holds the words that the question gives a meaning of its own.
pub fn read(text: &[TextLine], question: &Question, special: &Vocabulary) -> Vec<Clause> {
    let reader =
        Reader { question, special, of_menu: question.words_after(|_| true), only_named: only_named(text, question) };
    let mut clauses: Vec<Clause> = Vec::new();
    let mut footer_goes_on = false;
    let mut in_disclaimer = false;
    for (place, line) in text.iter().enumerate() {
        if let Some(last) = clauses.last_mut() {
            last.ends_paragraph = !line.adjoins;
        }
        let mut in_footer = line.in_signature || footer_goes_on && line.adjoins;
        for clause in reader.line(line) {
            in_footer |= clause.senses().any(|sense| *sense == Sense::Footer);
            let sets_condition = clause.senses().any(|sense| *sense == Sense::Doubt(Doubt::Condition));
            in_disclaimer = in_footer && (in_disclaimer || sets_condition);
            let TextLine { may_be_talk, in_signature, .. } = *line;
            clauses.push(Clause { in_footer, in_signature, in_disclaimer, line: place, may_be_talk, ..clause });
        }
        footer_goes_on = in_footer && line.text.chars().count() >= WRAPPED_LINE_CHARS;
    }
    clauses
}

fn only_named(text: &[TextLine], question: &Question) -> Option<Seat> {
    let words = text.iter().flat_map(|line| question.phrasebook.read(read_part(line), question.names));
    let mut named = words.map(|word| word.sense).filter(|sense| match sense {
        Sense::Seat(seat) => *seat != question.seat,
        other => matches!(other, Sense::SharedName(_) | Sense::Everyone),
    });
    let Sense::Seat(first) = named.next()? else { return None };
    named.all(|other| other == Sense::Seat(first)).then_some(first)
}

fn read_part(line: &TextLine) -> &str {
    &line.text[..line.text.floor_char_boundary(MAX_LINE_BYTES)]
}

impl Reader<'_> {
    fn line(&self, line: &TextLine) -> Vec<Clause> {
        let typed = read_part(line).to_owned();
        let noted = punctuation::split_note(&typed).filter(|(before, ..)| self.takes_note(before));
        let (outside, note) = match noted {
            Some((before, note, after)) => (format!("{before} {after}"), Some(note.to_owned())),
            None => (typed.clone(), None),
        };
        let pieces = punctuation::pieces(&outside, self.question.phrasebook);
        let mut clauses: Vec<Clause> = pieces.iter().flat_map(|piece| self.clauses(piece)).collect();
        let is_struck_out = typed.starts_with("~~");
        if is_struck_out || typed.len() < line.text.len() {
            clauses.iter_mut().for_each(|clause| clause.has_doubtful_mark = true);
        }

        // A line in notation is one clause, whatever commas it has.
        if (self.question.edition.notation)(&typed).is_some() && pieces.iter().all(|piece| !piece.is_doubtful) {
            let words = clauses.iter().flat_map(|clause| clause.words.clone()).collect();
            let whole = clauses.pop().map(|last| Clause { typed, words, is_notation: true, ..last });
            clauses = Vec::from_iter(whole);
        }
        let last_of_move = clauses.iter().rposition(|clause| !clause.terms().is_empty()).unwrap_or(0);
        if let Some(clause) = clauses.get_mut(last_of_move) {
            clause.note = note;
        }
        clauses
    }

    /// Quotation marks make a note only after a move that can carry one.
    fn takes_note(&self, before: &str) -> bool {
        let words = self.question.phrasebook.read_with(before, &[], self.special);
        let is_said = |verb: &str| words.iter().any(|word| matches!(&word.sense, Sense::Game(said) if said == verb));
        self.question.menu.verbs.iter().any(|verb| verb.takes_note && is_said(verb.word))
    }

    fn clauses(&self, piece: &Piece) -> Vec<Clause> {
        let plain = self.words(&piece.text, &Vocabulary::default());
        let special = self.words(&piece.text, self.special);
        // "No" declines an offer only where it is not part of some other sentence.
        let is_plain_answer = !special.iter().any(|word| is_other(&word.sense));
        let words = if is_plain_answer { special } else { plain };

        let parts: Vec<&[Word]> = words.split_inclusive(|word| word.sense == Sense::And).collect();
        let parts = if parts.is_empty() { vec![&[][..]] } else { parts };
        let clause = |(place, words): (usize, &&[Word])| Clause {
            typed: piece.text.clone(),
            words: words.to_vec(),
            note: None,
            is_notation: false,
            joint: if place + 1 == parts.len() { piece.joint } else { Joint::Comma },
            ends_paragraph: false,
            has_doubtful_mark: piece.is_doubtful,
            refers_back: words.iter().any(|word| self.question.phrasebook.refers_back(word)),
            may_be_talk: false,
            in_footer: false,
            in_signature: false,
            in_disclaimer: false,
            speaks_of_game: words.iter().any(|word| self.question.phrasebook.speaks_of_game(word)),
            line: 0,
        };
        parts.iter().enumerate().map(clause).collect()
    }

    fn words(&self, text: &str, special: &Vocabulary) -> Vec<Word> {
        let mut words = self.question.phrasebook.read_with(text, self.question.names, special);
        let mut is_greeted = false;
        for word in &mut words {
            match &word.sense {
                Sense::Unknown(term) if word.typed.is_ascii() && self.of_menu.contains(term) => {
                    word.sense = Sense::Game(term.clone());
                }
                Sense::Pronoun => word.sense = self.only_named.map_or(Sense::Unknown(word.typed.clone()), Sense::Seat),
                Sense::Seat(seat) if *seat == self.question.seat => word.sense = Sense::Filler,
                Sense::Seat(_) | Sense::SharedName(_) | Sense::Everyone if is_greeted => word.sense = Sense::Greeting,
                _ => {}
            }
            is_greeted = word.sense == Sense::Greeting;
        }
        words
    }
}
