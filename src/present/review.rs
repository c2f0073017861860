//! The few moments that decided one player's game.

use super::{Audience, Block, Face, Words};
use crate::engine::{Arg, Seat, Viewer};
use crate::say;

/// Whose game is reviewed, and what the players were called at each point of it.
pub struct Reviewed<'a> {
    pub seat: Seat,
    /// The reader holds that seat, and so is called "you".
    pub is_own: bool,
    /// The name of the seat's last player.
    pub name: String,
    pub words: Words,
    /// Takes the index of a notice.
    pub names_at: &'a dyn Fn(usize) -> &'a [String],
}

impl Reviewed<'_> {
    pub fn audience(&self, index: usize) -> Audience<'_> {
        let viewer = if self.is_own { Viewer::Seat(self.seat) } else { Viewer::Public };
        Audience { words: self.words, viewer, names: (self.names_at)(index) }
    }

    /// A sentence about the player. It also gets `$player`, and `$who`, which is `you` in their own review.
    pub fn say(&self, id: &str, args: &[(&str, Arg)]) -> String {
        let person = [("who", if self.is_own { "you" } else { "other" }.into()), ("player", self.name.as_str().into())];
        self.words.say(id, &[&person, args].concat())
    }

    pub fn hand_blocks(&self, hand: Vec<Face>) -> Vec<Block> {
        vec![Block::Subheading(say!(self, "review-hand")), Block::Cards(hand)]
    }
}

/// Of a game, or of one round of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    pub heading: Option<String>,
    pub summary: Vec<String>,
    /// Oldest first.
    pub moments: Vec<Moment>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub title: String,
    /// The index of the notice that the moment is just before. Usually it is the player's own move.
    pub index: usize,
    /// As the player saw it.
    pub position: Vec<Block>,
    /// Nothing here was hidden from the player at the time.
    pub known: Vec<String>,
    pub hindsight: Vec<String>,
}
