//! Whose names and words a reader is not shown: those whom the operator has blocked, and those whom the reader has muted.

use super::{Account, AccountId, Result};
use crate::store::entrants::EntrantRow;
use crate::store::{Conn, accounts};

pub struct Screen(Vec<AccountId>);

impl Screen {
    pub fn new(blocked: &[AccountId], reader: Option<&Account>) -> Screen {
        Screen([blocked, reader.map_or(&[], |reader| reader.muted.members())].concat())
    }

    pub fn load(conn: &mut Conn, reader: Option<&Account>) -> Result<Screen> {
        Ok(Screen::new(&accounts::blocked(conn)?, reader))
    }

    pub fn covers(&self, person: Option<AccountId>) -> bool {
        person.is_some_and(|person| self.0.contains(&person))
    }

    /// A name that is covered becomes empty, as an erased one is.
    pub fn name(&self, person: Option<AccountId>, name: &str) -> String {
        if self.covers(person) { String::new() } else { name.to_owned() }
    }

    pub fn roster(&self, mut entrants: Vec<EntrantRow>) -> Vec<EntrantRow> {
        for entrant in entrants.iter_mut().filter(|entrant| self.covers(entrant.account_id)) {
            entrant.name.clear();
        }
        entrants
    }
}
