//! Finding players' names among typed words, in whatever case the grammar puts them.

use super::spelling::{is_separator, split};
use super::{Phrasebook, Sense};
use crate::engine::Seat;

/// The seats that the first words of a text may name, and how many words that takes.
pub(super) struct Named {
    seats: Vec<Seat>,
    pub words: usize,
}

impl Named {
    pub fn sense(&self, names: &[String]) -> Sense {
        match self.seats[..] {
            [seat] => Sense::Seat(seat),
            _ => Sense::SharedName(self.seats.first().map(|seat| first_name(&names[seat.index()])).unwrap_or_default()),
        }
    }
}

impl Phrasebook {
    /// A whole name, or else a first name. `words` come from [`split`].
    pub(super) fn named(&self, words: &[String], names: &[String]) -> Option<Named> {
        let begun = names.iter().enumerate().filter_map(|(index, name)| {
            let name = split(name);
            let count = words.iter().zip(&name).take_while(|(typed, name)| self.is_form_of(typed, name)).count();
            let is_whole = count == name.len();
            (count > 0).then(|| (Seat::at(index), if is_whole { count } else { 1 }, is_whole))
        });
        let begun: Vec<_> = begun.collect();
        let most = begun.iter().map(|(_, count, _)| *count).max()?;
        let seats = begun.iter().filter(|(_, _, is_whole)| most == 1 || *is_whole).map(|(seat, ..)| *seat);
        Some(Named { seats: seats.collect(), words: most })
    }

    fn is_form_of(&self, typed: &str, name: &str) -> bool {
        let root = self.name_endings.iter().find_map(|ending| name.strip_suffix(ending.as_str())).unwrap_or(name);
        let is_declined = |end: &str| self.name_endings.iter().any(|ending| ending == end);
        self.stems(typed).iter().any(|(stem, _)| *stem == name)
            || root.chars().count() > 1 && typed.strip_prefix(root).is_some_and(is_declined)
    }

    /// The seats that a text begins by naming, and the rest of it as typed.
    pub fn split_name<'t>(&self, typed: &'t str, names: &[String]) -> Option<(Vec<Seat>, &'t str)> {
        let named = self.named(&split(typed), names)?;
        let mut rest = typed;
        let mut left = named.words;
        while left > 0 && !rest.is_empty() {
            let (word, after) = rest.split_once(is_separator).unwrap_or((rest, ""));
            left = left.saturating_sub(split(word).len());
            rest = after;
        }
        Some((named.seats, rest.trim_start()))
    }
}

/// What two seats share, where a name could mean either.
pub fn first_name(name: &str) -> String {
    name.split(' ').next().unwrap_or_default().to_owned()
}
