//! A yes or a no in ordinary words, to a question that is not about a move.

use std::sync::LazyLock;

use super::TextLine;
use super::punctuation::{self, Piece};
use crate::present::phrasebook::{Doubt, Phrasebook, Sense, Vocabulary};

/// No answer needs more of a line than this.
const MAX_LINE_BYTES: usize = 1000;

/// The words that mean the same whatever the game.
pub static PLAIN_WORDS: LazyLock<Phrasebook> = LazyLock::new(|| Phrasebook::new(&[], |_| String::new()));
static ANSWERS: LazyLock<Vocabulary> = LazyLock::new(|| {
    Vocabulary::of(|words| format!("{}\n{}", words.get("typed-yes-or-no"), words.get("typed-consent")))
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stakes {
    /// A wrong reading can be undone, so chat and questions may stand around the answer.
    Low,
    /// Anything that casts doubt keeps a yes from counting.
    High,
}

/// The words between two marks of punctuation.
struct Phrase {
    senses: Vec<Sense>,
    is_question: bool,
}

impl Phrase {
    fn read(piece: &Piece) -> Phrase {
        let words = PLAIN_WORDS.read_with(&piece.text, &[], &ANSWERS);
        Phrase { senses: words.into_iter().map(|word| word.sense).collect(), is_question: piece.is_doubtful }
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

    /// "Yes" and "no" count only by themselves, and "count me in" and "count me out" anywhere.
    fn answer(&self) -> Option<bool> {
        let is_yes =
            self.says("in") && !self.has(Doubt::Hedge) || (self.says("yes") || self.says("ok")) && self.is_bare();
        match () {
            _ if self.is_question => None,
            _ if self.says("out") || self.says("no") && self.is_bare() => Some(false),
            _ => (is_yes && !self.says("no")).then_some(true),
        }
    }
}

/// Gives None for a text that says both or neither, or that sets a condition or puts the answer off.
pub fn consent(text: &[TextLine], stakes: Stakes) -> Option<bool> {
    let pieces = text.iter().flat_map(|line| {
        let text = match line.text.chars().next().filter(|_| line.text.chars().count() <= 2) {
            Some('👍') => "yes",
            Some('👎') => "no",
            _ => &line.text[..line.text.floor_char_boundary(MAX_LINE_BYTES)],
        };
        punctuation::pieces(text, &PLAIN_WORDS)
    });
    let phrases: Vec<Phrase> =
        pieces.map(|piece| Phrase::read(&piece)).take_while(|phrase| !phrase.senses.contains(&Sense::Footer)).collect();
    let mut answers = phrases.iter().filter_map(Phrase::answer);
    let answer = answers.next()?;

    // "OK, how long does it take?" only acknowledges the question.
    let is_plain_yes = phrases.iter().any(|phrase| phrase.says("yes") || phrase.says("in"));
    let casts_doubt = |phrase: &Phrase| match (answer, stakes) {
        _ if phrase.says("later") || phrase.has(Doubt::Condition) => true,
        // "No thanks, maybe next time" is a no.
        (false, _) => false,
        (true, Stakes::Low) => {
            phrase.is_question && !is_plain_yes || phrase.has(Doubt::Musing) || phrase.has(Doubt::Correction)
        }
        (true, Stakes::High) => {
            phrase.is_question || phrase.senses.iter().any(|sense| matches!(sense, Sense::Doubt(_)))
        }
    };
    (answers.all(|other| other == answer) && !phrases.iter().any(casts_doubt)).then_some(answer)
}
