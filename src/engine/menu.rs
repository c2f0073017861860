//! A seat's legal moves as verbs and choices: the one source for forms, mail, the API and bots.

use rand::Rng;
use rand::seq::IndexedRandom;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Menu {
    pub verbs: Vec<Verb>,
}

/// A kind of move. Its word, then any one choice from each field, is always a legal move; so
/// choices that depend on each other share a field (`2 at 3`).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verb {
    /// Tells apart two verbs with one word.
    pub id: &'static str,
    pub word: &'static str,
    pub fields: Vec<Field>,
    pub takes_note: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub id: &'static str,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Notation. Empty where the field may be left out.
    pub text: String,
    /// Adds optional terms to another choice, so the plain list of legal moves omits it.
    pub with_terms: bool,
}

impl Choice {
    pub fn plain(text: impl ToString) -> Choice {
        Choice { text: text.to_string(), with_terms: false }
    }

    pub fn with_terms(text: impl ToString) -> Choice {
        Choice { text: text.to_string(), with_terms: true }
    }
}

impl Verb {
    pub fn new(word: &'static str) -> Verb {
        Verb { id: word, word, fields: Vec::new(), takes_note: false }
    }

    pub fn called(self, id: &'static str) -> Verb {
        Verb { id, ..self }
    }

    pub fn with_note(self) -> Verb {
        Verb { takes_note: true, ..self }
    }

    /// Adds a field. A repeated choice, such as a second syringe, is listed once.
    pub fn field(mut self, id: &'static str, offered: impl IntoIterator<Item = Choice>) -> Verb {
        let mut choices = Vec::new();
        for choice in offered {
            if !choices.contains(&choice) {
                choices.push(choice);
            }
        }
        self.fields.push(Field { id, choices });
        self
    }

    /// Each move of this verb once, without optional terms.
    pub fn moves(&self) -> Vec<String> {
        self.fields.iter().fold(vec![self.word.to_owned()], |starts, field| {
            let plain = || field.choices.iter().filter(|choice| !choice.with_terms);
            starts.iter().flat_map(|start| plain().map(move |choice| join(start, choice))).collect()
        })
    }
}

fn join(start: &str, choice: &Choice) -> String {
    if choice.text.is_empty() { start.to_owned() } else { format!("{start} {}", choice.text) }
}

impl Menu {
    /// Adds a verb, unless one of its fields has nothing to choose.
    pub fn offer(&mut self, verb: Verb) {
        if verb.fields.iter().all(|field| !field.choices.is_empty()) {
            self.verbs.push(verb);
        }
    }

    pub fn legal_moves(&self) -> Vec<String> {
        self.verbs.iter().flat_map(Verb::moves).collect()
    }

    /// The random bot: a verb at random, then its choices at random.
    pub fn random_move(&self, rng: &mut impl Rng) -> Option<String> {
        let mut words: Vec<_> = self.verbs.iter().map(|verb| verb.word).collect();
        words.dedup();
        let word = *words.choose(rng)?;
        let verbs: Vec<_> = self.verbs.iter().filter(|verb| verb.word == word).collect();
        let fields = &verbs.choose(rng)?.fields;
        fields.iter().try_fold(word.to_owned(), |start, field| Some(join(&start, field.choices.choose(rng)?)))
    }
}
