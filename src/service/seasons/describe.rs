//! A season in words, for its pages and its mail alike.

use super::season::Season;
use crate::present::{Block, Words, story};
use crate::say;
use crate::season::{Format, Points, TieBreak};
use crate::service::Status;
use crate::store::seasons::Pending;

impl Season {
    /// What someone would want to know before they join.
    pub fn terms(&self, words: Words) -> Vec<Block> {
        let position = self.setup.preview().ok();
        let format =
            say!(words, "season-format", game = self.edition.title(words), games = self.games_each, seats = self.seats);
        let length = position.as_ref().map(|position| position.length(self.seats.into(), words));
        let facts = [
            Some(format),
            length,
            Some(story::deadline(self.setup.deadline, words)),
            Some(words.get("season-carries-on")),
        ];
        let options = position.map(|position| position.observation.preview(words)).unwrap_or_default();
        [vec![Block::List(facts.into_iter().flatten().collect())], options].concat()
    }

    /// Its terms and its scoring, under their headings.
    pub fn about(&self, words: Words) -> Vec<Block> {
        let scoring = vec![Block::Heading(words.get("season-scoring")), self.scoring_rules(words)];
        let receipt =
            self.receipt.map(|receipt| Block::Hint(say!(words, "season-receipt", receipt = receipt.to_string())));
        [vec![Block::Heading(words.get("season-about"))], self.terms(words), scoring, Vec::from_iter(receipt)].concat()
    }

    pub fn scoring_rules(&self, words: Words) -> Block {
        let rules: &[&str] = match self.format {
            Format::One => &["season-scoring-points", "season-scoring-given-up", "season-scoring-abandoned"],
            Format::Two => &[
                "season-scoring-points",
                "season-scoring-given-up",
                "season-scoring-bot",
                "season-scoring-abandoned",
                "season-scoring-ties",
                "season-scoring-organiser",
            ],
        };
        Block::List(rules.iter().map(|id| words.get(id)).collect())
    }

    pub fn status_text(&self, words: Words) -> String {
        words.get(match self.status {
            Status::Lobby => "season-has-not-started",
            Status::Playing if matches!(self.pending, Some(Pending::Seating | Pending::Opening)) => "season-is-opening",
            Status::Playing if self.pending == Some(Pending::Closing) => "season-is-closing",
            Status::Playing if self.is_closed => "season-is-finishing",
            Status::Playing if self.paused_until.is_some() => "season-is-paused",
            Status::Playing => "season-is-playing",
            Status::Finished => "season-is-over",
            Status::Abandoned => "season-cancelled",
        })
    }

    /// What starting with this many players would do, or why it cannot be done.
    pub fn seating_text(&self, players: usize, words: Words) -> String {
        let seating = match self.seating(players) {
            Ok(seating) => seating,
            Err(why) => return words.refusal(&why),
        };
        let sentences = [
            Some(say!(words, "season-seating", players = players, tables = seating.tables, seats = seating.size)),
            (seating.size < usize::from(self.seats)).then(|| say!(words, "season-seating-small", seats = self.seats)),
            (seating.short > 0).then(|| say!(words, "season-seating-short", count = seating.short)),
            Some(match seating.extra {
                0 => say!(words, "season-seating-even", games = self.games_each),
                extra => say!(words, "season-seating-extra", games = self.games_each, count = extra),
            }),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

pub fn tie_break_text(tie_break: TieBreak, words: Words) -> String {
    match tie_break {
        TieBreak::Results(balance) => say!(words, "season-tie-results", balance = format!("{balance:+}")),
        TieBreak::Scores(sum) => say!(words, "season-tie-scores", sum = sum),
    }
}

pub fn player_name(name: &str, words: Words) -> String {
    if name.is_empty() { words.get("season-unnamed-player") } else { name.to_owned() }
}

pub fn points_text(points: Points, words: Words) -> String {
    match points.to_string() {
        text if text.contains('.') => text.replace('.', &words.get("decimal-mark")),
        whole => whole,
    }
}
