//! What people fill in to make or join a table.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::Value;

use crate::catalog::{AnyTable, Edition, Position};
use crate::engine::{Refusal, Secret, Span, TableId, Time, Viewer};
use crate::person::tidy_name;

const DEFAULT_DEADLINE: Span = Span::days(3);

/// A game with its options, checked.
#[derive(Clone)]
pub struct Setup {
    pub edition: &'static Edition,
    options: Value,
    pub deadline: Option<Span>,
    /// Whether it is shown in the list of open tables until it starts.
    pub listed: bool,
    /// Whether it starts once everyone who is invited has answered.
    pub starts_itself: bool,
    name: String,
}

impl Setup {
    /// `options` are the game's own, and `deadline`.
    pub fn new(game: &str, options: &[(String, String)]) -> Result<Setup, Refusal> {
        let edition = Edition::find(game)?;
        let (deadlines, own): (Vec<_>, Vec<_>) = options.iter().cloned().partition(|(key, _)| key == "deadline");
        let deadline = deadlines.last().map_or(Ok(Some(DEFAULT_DEADLINE)), |(_, value)| Span::parse_deadline(value))?;
        Ok(Setup {
            edition,
            options: (edition.read_options)(&own)?,
            deadline,
            listed: false,
            starts_itself: false,
            name: String::new(),
        })
    }

    pub fn named(self, typed: &str) -> Result<Setup, Refusal> {
        Ok(Setup { name: table_name(typed)?, ..self })
    }

    pub(in crate::service) fn stored(
        game: &str,
        options: Value,
        deadline: Option<Span>,
        name: String,
    ) -> Result<Setup, Refusal> {
        Ok(Setup { edition: Edition::find(game)?, options, deadline, listed: false, starts_itself: false, name })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The options as event 1 holds them.
    pub(in crate::service) fn options(&self) -> &Value {
        &self.options
    }

    pub(super) fn open(&self, id: TableId, secret: Secret, at: Time) -> Result<Box<dyn AnyTable>, Refusal> {
        self.edition.open(id, secret, self.options.clone(), self.deadline, at)
    }

    pub(in crate::service) fn fingerprint(&self) -> String {
        format!("{} {} {:?} {}{}", self.edition.id, self.options, self.deadline, self.listed, self.name)
    }

    /// The empty table that this would make, without making it.
    pub fn preview(&self) -> Result<Position, Refusal> {
        let table = self.open(TableId::from_random([0; 15]), Secret::new([0; 32]), Time::from_millis(0))?;
        Ok(Position::new(self.edition, &*table, Viewer::Public, Vec::new()))
    }

    pub fn seats(&self) -> Result<RangeInclusive<u8>, Refusal> {
        Ok(self.preview()?.ledger.seat_range)
    }
}

/// A table need have no name, so this may give an empty one.
pub(super) fn table_name(typed: &str) -> Result<String, Refusal> {
    if typed.trim().is_empty() { Ok(String::new()) } else { tidy_name(typed) }
}

/// What someone typed on joining. It has not been checked yet.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Joiner {
    pub name: String,
    pub shout: String,
}

impl Joiner {
    pub(in crate::service) fn named(name: String) -> Joiner {
        Joiner { name, shout: String::new() }
    }
}
