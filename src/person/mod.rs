//! People's addresses and names, read as people type and paste them.

mod cells;
mod contact;
mod list;
mod prose;

pub use contact::{Address, Contact, MAX_NAME_CHARS, tidy_name};
pub use list::{ContactList, ListToCheck};

use crate::engine::Refusal;
use crate::refusal;

/// It has room for the largest roster, as rows of a form with several answers each.
pub const MAX_LIST_CHARS: usize = 60_000;

impl ContactList {
    /// Reads cells from a spreadsheet or a form, CSV, a mail's To line, or a list typed by hand. Words that lead to no
    /// address are refused or shown, and never skipped in silence.
    pub fn read(pasted: &str) -> Result<ContactList, Refusal> {
        if pasted.chars().count() > MAX_LIST_CHARS {
            return Err(refusal!("list-too-long", limit = MAX_LIST_CHARS));
        }
        let pasted = pasted.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        match cells::rows(&pasted) {
            Some(rows) => cells::read(&rows),
            None => prose::read(&pasted),
        }
    }
}

impl Contact {
    /// Reads exactly one address, perhaps with a name.
    pub fn parse_one(typed: &str) -> Result<Contact, Refusal> {
        match <[Contact; 1]>::try_from(ContactList::read(typed)?.contacts) {
            Ok([contact]) => Ok(contact),
            Err(_) => Err(refusal!("one-address-needed")),
        }
    }
}
