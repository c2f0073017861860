//! The people, and the marks by which their words are known wherever those turn up.

use std::collections::BTreeSet;

use super::offers::Offer;
use crate::support::{App, Browser};
use crate::transport::sink::Received;

/// The last of them never gives an address.
pub const CAST: [(&str, &str); 7] =
    [("ada", "en"), ("bo", "ru"), ("cy", "ko"), ("dan", "en"), ("eve", "ru"), ("olga", "en"), ("gus", "ko")];
pub const ORGANISER: usize = 5;
pub const GUEST: usize = 6;

/// What a marked word was typed as. It is the word's first letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Name,
    Talk,
    /// A shout or a trade note, which the log keeps.
    Logged,
}

impl Mark {
    pub const ALL: [Mark; 3] = [Mark::Name, Mark::Talk, Mark::Logged];

    fn letter(self) -> char {
        match self {
            Mark::Name => 'N',
            Mark::Talk => 'T',
            Mark::Logged => 'L',
        }
    }

    pub fn of(self, tag: &str) -> String {
        format!("{}{tag}", self.letter())
    }
}

pub struct Person {
    /// It is in their address and all their words, as in `ada0q`.
    pub tag: String,
    pub browser: Browser,
    pub mail: Vec<Received>,
    /// The mail before this place has been opened.
    pub unread: usize,
    /// What the page that they left open offers.
    pub open_page: Vec<Offer>,
    /// Every seat's token that they have been shown.
    pub tokens: BTreeSet<String>,
    /// The tags of those whom they have muted.
    pub muted: BTreeSet<String>,
    pub is_blocked: bool,
}

impl Person {
    /// Someone who deletes their account is followed by a newcomer of the next `generation`.
    pub fn new(app: &App, role: usize, generation: usize) -> Person {
        let (name, language) = CAST[role];
        Person {
            tag: format!("{name}{generation}q"),
            browser: app.browser().with_header("accept-language", language),
            mail: Vec::new(),
            unread: 0,
            open_page: Vec::new(),
            tokens: BTreeSet::new(),
            muted: BTreeSet::new(),
            is_blocked: false,
        }
    }

    pub fn name(&self) -> String {
        Mark::Name.of(&self.tag)
    }

    /// The name that the site makes of any of their addresses is their marked name too.
    pub fn address(&self, number: usize) -> String {
        format!("{}.{number}@example.org", self.name().to_lowercase())
    }

    pub fn owns(&self, address: &str) -> bool {
        address.get(1..).is_some_and(|rest| rest.starts_with(&self.tag))
    }

    pub fn is_signed_in(&self) -> bool {
        self.browser.cookies().contains("turnpost_session")
    }
}
