//! The word lists of the catalogues, as one table to look words up in.

use std::collections::HashMap;

use super::spelling::split;
use super::{Doubt, Sense, in_every_language};
use crate::present::{Language, Words};

/// An entry that ends in this stands for every word that begins so.
const ANY_ENDING: char = '+';

#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    entries: HashMap<String, Sense>,
    beginnings: HashMap<String, Sense>,
}

impl Vocabulary {
    /// The words that mean the same in every game. Of two lists with one entry, the later counts.
    pub(super) fn common() -> Vocabulary {
        let mut vocabulary = Vocabulary::default();
        for (id, sense) in [
            ("typed-topics", Sense::Topic),
            ("typed-footers", Sense::Footer),
            ("typed-greetings", Sense::Greeting),
            ("typed-asides", Sense::Greeting),
            ("typed-apologies", Sense::Apology),
            ("typed-fillers", Sense::Filler),
            ("typed-hedges", Sense::Doubt(Doubt::Hedge)),
            ("typed-musings", Sense::Doubt(Doubt::Musing)),
            ("typed-conditions", Sense::Doubt(Doubt::Condition)),
            ("typed-corrections", Sense::Doubt(Doubt::Correction)),
        ] {
            in_every_language(id).into_iter().for_each(|entry| vocabulary.add(entry, sense.clone()));
        }
        for words in Language::all().map(Words::new) {
            vocabulary.add_table(&words.get("typed-words"), Sense::Request);
        }
        vocabulary
    }

    /// The words of one table in every language, such as those that answer one question.
    pub fn of(table: impl Fn(Words) -> String) -> Vocabulary {
        let mut vocabulary = Vocabulary::default();
        Language::all().for_each(|language| vocabulary.add_table(&table(Words::new(language)), Sense::Game));
        vocabulary
    }

    pub(super) fn add(&mut self, entry: String, sense: Sense) {
        match entry.strip_suffix(ANY_ENDING) {
            Some(beginning) => self.beginnings.insert(beginning.trim_end().to_owned(), sense),
            None => self.entries.insert(entry, sense),
        };
    }

    /// A table has lines of `word: one way to say it, another`.
    pub(super) fn add_table(&mut self, table: &str, sense_of: fn(String) -> Sense) {
        for (word, ways) in table.lines().filter_map(|line| line.split_once(':')) {
            let sense = match word.trim() {
                "_" => Sense::Filler,
                "to" => Sense::Link,
                "and" => Sense::And,
                "you" => Sense::Pronoun,
                "all" => Sense::Everyone,
                word => sense_of(word.to_owned()),
            };
            entries(ways).into_iter().for_each(|way| self.add(way, sense.clone()));
        }
    }

    pub(super) fn get(&self, typed: &str) -> Option<&Sense> {
        self.entries.get(typed)
    }

    pub(super) fn by_beginning(&self, word: &str) -> Option<&Sense> {
        let ends = word.char_indices().map(|(start, letter)| start + letter.len_utf8());
        ends.rev().find_map(|end| self.beginnings.get(&word[..end]))
    }

    /// Whether some entry stands for this word of the notation.
    pub fn has_ways_to_say(&self, word: &str) -> bool {
        self.entries.values().any(|sense| matches!(sense, Sense::Game(known) if known == word))
    }
}

pub(super) fn entries(list: &str) -> Vec<String> {
    list.split([',', '\n']).map(|entry| split(entry).join(" ")).filter(|entry| !entry.is_empty()).collect()
}
