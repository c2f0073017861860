//! The people who have been read from a pasted list, and whether any of that is in doubt.

use super::contact::{Address, Contact, MAX_NAME_CHARS, tidy_name};
use crate::engine::{Refusal, text};
use crate::refusal;

#[derive(Debug, Default)]
pub struct ContactList {
    /// Nobody is in it twice.
    pub contacts: Vec<Contact>,
    /// Some name is a guess.
    pub(super) is_in_doubt: bool,
    /// These lines have no address of their own. One may be a title, or a person.
    pub(super) left_out: Vec<String>,
}

/// What was read, for its sender to look over.
pub struct ListToCheck {
    /// It has a line for each person, and reads back with no doubt.
    pub text: String,
    pub left_out: Vec<String>,
}

impl ContactList {
    pub(super) fn add(&mut self, name: &str, address: Address) {
        let name = text::one_line(name);
        let name = name.trim_matches(['\'', '"', ':', ' ', '-', '–', '—']);
        self.is_in_doubt |= name.chars().count() > MAX_NAME_CHARS;
        // Mail programs repeat the address where they know no name.
        let name =
            tidy_name(&name.chars().take(MAX_NAME_CHARS).collect::<String>()).ok().filter(|name| !name.contains('@'));
        let name = name.unwrap_or_default();
        match self.contacts.iter().find(|earlier| earlier.address == address) {
            Some(earlier) if name.is_empty() || earlier.name.is_empty() || earlier.name.eq_ignore_ascii_case(&name) => {
            }
            Some(_) => self.left_out.push(format!("{name} {address}")),
            None => self.contacts.push(Contact { name, address }),
        }
    }

    /// A line for each person, which reads back with no doubt.
    pub fn write(contacts: &[Contact]) -> String {
        let line = |Contact { name, address }: &Contact| match name.is_empty() {
            true => format!("{address}\n"),
            false => format!("\"{}\" <{address}>\n", name.replace(['"', '\\'], "'")),
        };
        contacts.iter().map(line).collect()
    }

    pub fn to_check(&self) -> Option<ListToCheck> {
        let needs_check = self.is_in_doubt || !self.left_out.is_empty();
        needs_check.then(|| ListToCheck { text: ContactList::write(&self.contacts), left_out: self.left_out.clone() })
    }
}

pub(super) fn no_address_in(words: &str) -> Refusal {
    refusal!("bad-address", address = format!("{:.120}", text::one_line(words)))
}
