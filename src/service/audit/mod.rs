//! A table's history, its export and import, and what a check of an export shows.

mod history;
mod import;
mod report;
mod transcript;

pub use history::{Door, History, Line};
pub use report::{Report, explain, read_receipts};

use super::{Error, Result, Service};
use crate::engine::{TableId, audit};
use crate::store::events;

impl Service {
    /// Whole once the table has ended; before that, only what everyone may know.
    pub fn export(&self, id: &TableId) -> Result<String> {
        let (loaded, records) = self.db.read(|conn| Ok::<_, Error>((self.load(conn, id)?, events::load(conn, id)?)))?;
        Ok(audit::export(loaded.ledger(), &loaded.row.secret(), &records, &loaded.names()))
    }
}
