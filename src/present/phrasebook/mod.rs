//! What each word of a reply means, in any of our languages. `catalog::interpret` decides what the words come to.

mod lists;
mod names;
mod spelling;

pub use lists::Vocabulary;
pub use names::first_name;
use spelling::{is_code, is_number, latin, split};

use super::{Language, Words};
use crate::engine::Seat;

const MOST_WORDS_IN_AN_ENTRY: usize = 6;
/// As in `Eve님에게요`.
const MOST_ENDINGS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sense {
    /// A word of the game's notation.
    Game(String),
    /// Something like a card or a square.
    Code(String),
    Number(String),
    Seat(Seat),
    /// A name that fits more than one seat.
    SharedName(String),
    Everyone,
    /// It means a player who is named elsewhere, as "you" and "her" do.
    Pronoun,
    /// It ties a verb to a place or a seat, as "to" does.
    Link,
    /// It joins two clauses.
    And,
    /// It asks for something other than a move, such as `help`.
    Request(String),
    /// A courtesy, which a name may follow.
    Greeting,
    /// A courtesy that may also open a correction.
    Apology,
    Filler,
    /// It shows that a clause is about something other than the game.
    Topic,
    /// It belongs to a signature or a disclaimer.
    Footer,
    Doubt(Doubt),
    Unknown(String),
}

/// In order of weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// It asks, denies, reports or puts off. Unrelated chat has such words too.
    Hedge,
    Musing,
    Condition,
    Correction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub sense: Sense,
    /// In lower case. It may be several words.
    pub typed: String,
}

/// The word lists of every language, since players do not always write in that of their mail.
pub struct Phrasebook {
    pub verbs: &'static [&'static str],
    vocabulary: Vocabulary,
    /// Particles and polite endings, longest first, and whether each is a link.
    endings: Vec<(String, bool)>,
    /// The endings that make an unknown word a doubt.
    doubt_endings: Vec<(String, Doubt)>,
    sentence_endings: Vec<String>,
    name_endings: Vec<String>,
    lead_ins: Vec<String>,
    continuations: Vec<String>,
    references: Vec<String>,
    game_talk: Vec<String>,
}

fn in_every_language(id: &str) -> Vec<String> {
    Language::all().flat_map(|language| lists::entries(&Words::new(language).get(id))).collect()
}

fn has_part_in(word: &Word, list: &[String]) -> bool {
    word.typed.split(' ').any(|part| list.iter().any(|listed| listed == part))
}

impl Phrasebook {
    pub fn new(verbs: &'static [&'static str], typed_words: fn(Words) -> String) -> Phrasebook {
        let mut vocabulary = Vocabulary::common();
        for words in Language::all().map(Words::new) {
            vocabulary.add_table(&typed_words(words), Sense::Game);
        }
        for verb in verbs {
            vocabulary.add((*verb).to_owned(), Sense::Game((*verb).to_owned()));
        }
        fn marked<T: Copy>(id: &str, mark: T) -> Vec<(String, T)> {
            in_every_language(id).into_iter().map(|ending| (ending, mark)).collect()
        }
        let mut endings = [marked("typed-endings", false), marked("typed-link-endings", true)].concat();
        endings.sort_by_key(|(ending, _)| std::cmp::Reverse(ending.len()));
        Phrasebook {
            verbs,
            vocabulary,
            endings,
            doubt_endings: [
                marked("typed-condition-endings", Doubt::Condition),
                marked("typed-hedge-endings", Doubt::Hedge),
            ]
            .concat(),
            sentence_endings: in_every_language("typed-sentence-endings"),
            name_endings: in_every_language("typed-name-endings"),
            lead_ins: in_every_language("typed-lead-ins"),
            references: in_every_language("typed-references"),
            game_talk: in_every_language("typed-game-talk"),
            continuations: in_every_language("typed-continuations"),
        }
    }

    /// `names` are by seat.
    pub fn read(&self, typed: &str, names: &[String]) -> Vec<Word> {
        self.read_with(typed, names, &Vocabulary::default())
    }

    /// As `read`, where the question gives some words a meaning of its own.
    pub fn read_with(&self, typed: &str, names: &[String], special: &Vocabulary) -> Vec<Word> {
        let typed = split(typed);
        let mut words = Vec::new();
        let mut rest = &typed[..];
        while !rest.is_empty() {
            rest = &rest[self.read_next(rest, names, special, &mut words)..];
        }
        words
    }

    /// Gives how many of the typed words it took.
    fn read_next(&self, rest: &[String], names: &[String], special: &Vocabulary, words: &mut Vec<Word>) -> usize {
        let named = self.named(rest, names);
        // "To May" names a player, though "may" is a doubt.
        let is_addressee = named.is_some() && words.last().is_some_and(|last| last.sense == Sense::Link);
        let entry = self.entry(rest, special);
        let entry = entry.filter(|(_, sense, _)| !is_addressee || matches!(sense, Sense::Game(_) | Sense::Everyone));
        let stems = self.stems(&rest[0]);
        let in_latin = stems.iter().find_map(|(stem, is_linked)| Some((latin(stem)?, *is_linked)));

        let (count, sense, is_linked) = match (entry, in_latin, named) {
            (Some(entry), ..) => entry,
            (_, Some((word, is_linked)), _) if is_code(&word) => (1, Sense::Code(word), is_linked),
            (_, Some((word, is_linked)), _) if is_number(&word) => (1, Sense::Number(word), is_linked),
            (_, _, Some(named)) => {
                let is_linked = self.stems(&rest[named.words - 1]).iter().any(|(_, is_linked)| *is_linked);
                (named.words, named.sense(names), is_linked)
            }
            (_, in_latin, None) => {
                if let Some((code, remainder)) = spelling::split_code(&rest[0]) {
                    words.push(Word { sense: Sense::Code(code.to_owned()), typed: code.to_owned() });
                    return self.read_next(&[remainder.to_owned()], names, special, words);
                }
                let (word, is_linked) = in_latin.unwrap_or_else(|| (rest[0].clone(), false));
                (1, self.by_form(&rest[0], special).unwrap_or(Sense::Unknown(word)), is_linked)
            }
        };
        // A particle follows its word, where the notation's link comes first.
        if is_linked {
            let place = if sense == Sense::Filler { words.len().saturating_sub(1) } else { words.len() };
            words.insert(place, Word { sense: Sense::Link, typed: String::new() });
        }
        words.push(Word { sense, typed: rest[..count].join(" ") });
        count
    }

    /// The longest entry that these words begin with, how many words it takes, and whether it ends in a link.
    fn entry(&self, words: &[String], special: &Vocabulary) -> Option<(usize, Sense, bool)> {
        (1..=words.len().min(MOST_WORDS_IN_AN_ENTRY)).rev().find_map(|count| {
            self.stems(&words[..count].join(" ")).into_iter().find_map(|(stem, is_linked)| {
                let sense = special.get(stem).or_else(|| self.vocabulary.get(stem))?;
                Some((count, sense.clone(), is_linked))
            })
        })
    }

    /// What a word that is in no list shows by how it begins or ends.
    fn by_form(&self, word: &str, special: &Vocabulary) -> Option<Sense> {
        let by_ending = self.doubt_endings.iter().find(|(ending, _)| word.ends_with(ending.as_str()));
        match (special.by_beginning(word).or(self.vocabulary.by_beginning(word)), by_ending) {
            (Some(Sense::Doubt(doubt)), Some((_, other))) => Some(Sense::Doubt(*doubt.max(other))),
            (Some(sense @ (Sense::Topic | Sense::Apology)), Some((_, Doubt::Hedge))) => Some(sense.clone()),
            (_, Some((_, doubt))) => Some(Sense::Doubt(*doubt)),
            (sense, None) => sense.cloned(),
        }
    }

    /// The word, then the word less each further ending, and whether one of those was a link.
    fn stems<'w>(&self, word: &'w str) -> Vec<(&'w str, bool)> {
        let shorter = |(word, was_linked): &(&'w str, bool)| {
            self.endings.iter().find_map(|(ending, is_link)| {
                let stem = word.strip_suffix(ending.as_str()).filter(|stem| !stem.is_empty())?;
                Some((stem, *was_linked || *is_link))
            })
        };
        std::iter::successors(Some((word, false)), shorter).take(1 + MOST_ENDINGS).collect()
    }

    pub fn is_verb(&self, word: &Word) -> bool {
        matches!(&word.sense, Sense::Game(word) if self.verbs.contains(&word.as_str()))
    }

    /// Korean needs no full stop after such a word.
    pub fn ends_sentence(&self, typed: &str) -> bool {
        self.sentence_endings.iter().any(|ending| typed.ends_with(ending.as_str()))
    }

    /// Whether a sentence cannot stop at this word.
    pub fn leads_on(&self, word: &Word) -> bool {
        self.lead_ins.iter().any(|lead_in| word.typed.rsplit(' ').next() == Some(lead_in))
    }

    /// Whether this word may stand for a move that is named elsewhere.
    pub fn refers_back(&self, word: &Word) -> bool {
        has_part_in(word, &self.references)
    }

    pub fn speaks_of_game(&self, word: &Word) -> bool {
        has_part_in(word, &self.game_talk)
    }

    /// Whether a sentence cannot start with this word.
    pub fn continues(&self, word: &Word) -> bool {
        self.continuations.iter().any(|continuation| word.typed.split(' ').next() == Some(continuation))
    }
}
