//! Folding every log, to find damage before a player does.

use super::{Error, Result, Service};
use crate::store::tables;

impl Service {
    /// How many tables are sound, and what is wrong with each of the others.
    pub fn check_logs(&self) -> Result<(usize, Vec<Error>)> {
        let (mut sound, mut damaged) = (0, Vec::new());
        for id in self.db.read(tables::ids)? {
            match self.db.read(|conn| self.load(conn, &id)) {
                Ok(_) => sound += 1,
                // Purged meanwhile.
                Err(Error::NotFound) => {}
                Err(damage @ Error::Damaged { .. }) => damaged.push(damage),
                Err(error) => return Err(error),
            }
        }
        Ok((sound, damaged))
    }
}
