//! A seat's legal moves as verbs and choices: the one source for forms, mail, the API and bots.

use rand::Rng;
use rand::seq::IndexedRandom;

/// A variant of a game's enum of verbs, which holds its [`Choices`] as the game's own types.
/// Presenters match on the enum. The layers above get only the notation.
pub trait ToVerb {
    fn to_verb(&self) -> Verb;
}

/// The values that one field offers, and how each is written in notation.
pub struct Choices<T> {
    pub values: Vec<T>,
    notation: fn(&T) -> Choice,
}

impl<T: PartialEq> Choices<T> {
    /// A repeated value, such as a second syringe, is listed once.
    pub fn new(offered: impl IntoIterator<Item = T>, notation: fn(&T) -> Choice) -> Self {
        let mut values = Vec::new();
        for value in offered {
            if !values.contains(&value) {
                values.push(value);
            }
        }
        Choices { values, notation }
    }

    /// For values whose `Display` text is their notation.
    pub fn plain(offered: impl IntoIterator<Item = T>) -> Self
    where
        T: ToString,
    {
        Choices::new(offered, |value| Choice::plain(value.to_string()))
    }

    pub fn text(&self, value: &T) -> String {
        (self.notation)(value).text
    }
}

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
    /// It is false for an order that only withholds or revokes.
    pub may_move: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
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
        Verb { id: word, word, fields: Vec::new(), takes_note: false, may_move: true }
    }

    pub fn called(self, id: &'static str) -> Verb {
        Verb { id, ..self }
    }

    pub fn making_no_move(self) -> Verb {
        Verb { may_move: false, ..self }
    }

    pub fn with_note(self) -> Verb {
        Verb { takes_note: true, ..self }
    }

    pub fn field<T>(mut self, choices: &Choices<T>) -> Verb {
        self.fields.push(Field { choices: choices.values.iter().map(choices.notation).collect() });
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
    pub fn of<I: ToVerb>(items: Vec<I>) -> Menu {
        Menu { verbs: Menu::offered(items).map(|(verb, _)| verb).collect() }
    }

    /// Each item with its verb, except those with a field that has nothing to choose.
    pub fn offered<I: ToVerb>(items: Vec<I>) -> impl Iterator<Item = (Verb, I)> {
        let verbs = items.into_iter().map(|item| (item.to_verb(), item));
        verbs.filter(|(verb, _)| verb.fields.iter().all(|field| !field.choices.is_empty()))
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
