//! Who did a thing, as a sentence names them.

use serde::{Deserialize, Serialize};

use super::Words;
use crate::say;

/// The capacity in which someone acts. The words are stored, and are in a season's export.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Player,
    Host,
    Organiser,
    Operator,
    /// Time ran out.
    Server,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doer {
    pub role: Role,
    /// It is empty where they have none, or the reader is not shown it.
    pub name: String,
}

impl Doer {
    /// The subject that begins a sentence, such as "Olga, the organiser,".
    pub fn subject(&self, words: Words) -> String {
        let name = &self.name;
        match (self.role, name.is_empty()) {
            (Role::Player, false) => say!(words, "doer-player-named", name = name),
            (Role::Player, true) => words.get("doer-player"),
            (Role::Host, false) => say!(words, "doer-host-named", name = name),
            (Role::Host, true) => words.get("doer-host"),
            (Role::Organiser, false) => say!(words, "doer-organiser-named", name = name),
            (Role::Organiser, true) => words.get("doer-organiser"),
            (Role::Operator, _) => words.get("doer-operator"),
            (Role::Server, _) => words.get("doer-server"),
        }
    }
}
