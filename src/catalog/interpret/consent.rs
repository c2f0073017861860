//! A yes or a no in ordinary words, to a question that is not about a move.

use std::sync::LazyLock;

use super::TextLine;
use super::punctuation::{self, Piece};
use crate::present::phrasebook::{Doubt, Phrasebook, Sense, Vocabulary};

/// No answer needs more of a line than this.
const MAX_LINE_BYTES: usize = 1000;
const MOST_SYLLABLES_IN_A_NAME: usize = 3;

/// The words that mean the same whatever the game.
pub static PLAIN_WORDS: LazyLock<Phrasebook> = LazyLock::new(|| Phrasebook::new(&[], |_| String::new()));
static ANSWERS: LazyLock<Vocabulary> = LazyLock::new(|| {
    Vocabulary::of(|words| format!("{}\n{}", words.get("typed-yes-or-no"), words.get("typed-consent")))
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stakes {
    /// A wrong reading can be undone, so chat and questions may stand around the answer.
    Low,
    /// Only a bare yes counts, since "OK, I will keep playing" means the opposite.
    High,
    /// The mail only asked in passing, so "OK, thanks" is no answer to it.
    Aside,
}

/// The words between two marks of punctuation.
struct Phrase {
    senses: Vec<Sense>,
    is_question: bool,
    may_be_name: bool,
}

impl Phrase {
    fn read(piece: &Piece) -> Phrase {
        let words = PLAIN_WORDS.read_with(&piece.text, &[], &ANSWERS);
        Phrase {
            senses: words.into_iter().map(|word| word.sense).collect(),
            is_question: piece.is_doubtful,
            may_be_name: false,
        }
    }

    fn says(&self, word: &str) -> bool {
        self.senses.iter().any(|sense| matches!(sense, Sense::Game(said) if said == word))
    }

    fn has(&self, doubt: Doubt) -> bool {
        self.senses.contains(&Sense::Doubt(doubt))
    }

    /// Whether it has nothing but answers and courtesies. A name may follow a courtesy.
    fn is_bare(&self) -> bool {
        let is_other =
            |sense: &&Sense| matches!(sense, Sense::Unknown(_) | Sense::Topic | Sense::Doubt(_) | Sense::Request(_));
        self.senses.iter().filter(is_other).count() <= usize::from(self.senses.contains(&Sense::Greeting))
    }

    /// Whether it has anything besides an answer, courtesies and its writer's name.
    fn says_more(&self) -> bool {
        let has_doubt = self.senses.iter().any(|sense| matches!(sense, Sense::Doubt(_)));
        self.is_question || has_doubt || !(self.is_bare() || self.may_be_name)
    }

    /// "Yes" and "no" count only by themselves, and "count me in" and "count me out" anywhere.
    fn answer(&self) -> Option<bool> {
        let joins = (self.says("in") || self.says("agree")) && !self.has(Doubt::Hedge);
        let is_yes = joins || (self.says("yes") || self.says("ok")) && self.is_bare();
        match () {
            _ if self.is_question => None,
            _ if self.says("out") || self.says("no") && self.is_bare() => Some(false),
            _ => (is_yes && !self.says("no")).then_some(true),
        }
    }
}

/// Whether a line is only a name, a title or a number, as under a mail whose signature has no mark.
fn is_signing_off(line: &TextLine) -> bool {
    let is_name = |word: &str| match word.chars().next() {
        Some(first) if first.is_lowercase() => word.contains('@'),
        Some(first) if first.is_alphabetic() && !first.is_uppercase() => {
            line.text.chars().count() <= MOST_SYLLABLES_IN_A_NAME
        }
        _ => true,
    };
    let is_shouted = line.text.contains(' ')
        && !line.text.chars().any(char::is_lowercase)
        && line.text.chars().any(char::is_uppercase);
    !is_shouted && line.text.split_whitespace().all(is_name)
}

/// Gives None for a text that says both or neither, or that sets a condition or puts the answer off.
pub fn consent(text: &[TextLine], stakes: Stakes) -> Option<bool> {
    let phrases_of = |line: &TextLine| {
        let text = match line.text.chars().next().filter(|_| line.text.chars().count() <= 2) {
            Some('👍') => "yes",
            Some('👎') => "no",
            _ => &line.text[..line.text.floor_char_boundary(MAX_LINE_BYTES)],
        };
        let mut phrases: Vec<Phrase> = punctuation::pieces(text, &PLAIN_WORDS).iter().map(Phrase::read).collect();
        let may_be_name = is_signing_off(line) && phrases.iter().all(|phrase| phrase.answer().is_none());
        phrases.iter_mut().for_each(|phrase| phrase.may_be_name = may_be_name);
        phrases
    };
    let phrases: Vec<Phrase> =
        text.iter().flat_map(phrases_of).take_while(|phrase| !phrase.senses.contains(&Sense::Footer)).collect();
    let mut answers = phrases.iter().filter_map(Phrase::answer);
    let answer = answers.next()?;

    // "OK, how long does it take?" only acknowledges the question.
    let is_plain_yes = phrases.iter().any(|phrase| phrase.says("yes") || phrase.says("in") || phrase.says("agree"));
    let casts_doubt = |phrase: &Phrase| match (answer, stakes) {
        _ if phrase.says("later") || phrase.has(Doubt::Condition) => true,
        // "No thanks, maybe next time" is a no.
        (false, _) => false,
        (true, _) if phrase.says("but") => true,
        (true, Stakes::Low) => {
            phrase.is_question && !is_plain_yes || phrase.has(Doubt::Musing) || phrase.has(Doubt::Correction)
        }
        (true, Stakes::High) => phrase.says("in") || phrase.says_more(),
        (true, Stakes::Aside) => !is_plain_yes || phrase.says_more(),
    };
    (answers.all(|other| other == answer) && !phrases.iter().any(casts_doubt)).then_some(answer)
}
