//! Whom a sentence is for.

use super::Words;
use crate::engine::{Seat, Viewer, text};
use crate::say;

/// Who is being told, in which language, and what the players are called.
#[derive(Clone, Copy)]
pub struct Audience<'a> {
    pub words: Words,
    pub viewer: Viewer,
    /// By seat. Empty where a player has been erased, or the reader is not shown their name.
    pub names: &'a [String],
}

impl Audience<'_> {
    /// With its seat, where another player goes by the same.
    pub fn name(&self, seat: Seat) -> String {
        let own = self.names.get(seat.index()).filter(|name| !name.is_empty());
        match own.is_some_and(|own| self.names.iter().filter(|other| text::look_alike(own, other)).count() > 1) {
            true => say!(self.words, "seat-label", name = self.bare_name(seat), seat = seat),
            false => self.bare_name(seat),
        }
    }

    fn has_name(&self, seat: Seat) -> bool {
        self.names.get(seat.index()).is_some_and(|name| !name.chars().all(text::is_blank))
    }

    fn bare_name(&self, seat: Seat) -> String {
        if self.has_name(seat) {
            text::isolated(&self.names[seat.index()]).into_owned()
        } else {
            say!(self.words, "unnamed-seat", seat = seat)
        }
    }

    /// With the number that moves use for it, and a mark on the viewer's own.
    pub fn seat_label(&self, seat: Seat) -> String {
        let name = self.bare_name(seat);
        match (self.viewer == Viewer::Seat(seat), self.has_name(seat)) {
            (true, true) => say!(self.words, "own-seat-label", name = name, seat = seat),
            (false, true) => say!(self.words, "seat-label", name = name, seat = seat),
            (true, false) => say!(self.words, "own-unnamed-seat", name = name),
            (false, false) => name,
        }
    }

    pub fn everyone(&self) -> String {
        self.names_of((0..self.names.len()).map(Seat::at))
    }

    pub fn names_of(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        self.words.list(seats.into_iter().map(|seat| self.name(seat)))
    }
}
