//! Brings in a table that ended on another server, only to be browsed.

use crate::engine::audit::Verified;
use crate::engine::{Seat, TableId};
use crate::person::{MAX_NAME_CHARS, tidy_name};
use crate::refusal;
use crate::service::{Result, Service};
use crate::store::events;
use crate::store::seats::{self, SeatRow};
use crate::store::tables::{self, Origin, TableRow};

impl Service {
    /// No sitting is held, so nobody is mailed and nothing falls due.
    pub fn import(&self, verified: &Verified) -> Result<TableId> {
        let Verified { ledger, opened, names, .. } = verified;
        let (secret, records) = opened.as_ref().ok_or_else(|| refusal!("audit-import-running"))?;
        let (id, now) = (&ledger.header.table, self.now());
        self.db.write(|conn| {
            if tables::find(conn, id)?.is_some() {
                return Err(refusal!("audit-import-exists", table = id.as_str()).into());
            }
            if !tables::is_unused(conn, id)? {
                return Err(refusal!("audit-import-purged", table = id.as_str()).into());
            }
            let mut row = TableRow::new(id.clone(), &ledger.header.game, secret, Origin::Imported, now);
            row.follow(ledger);
            tables::insert(conn, &row)?;
            events::append(conn, id, records)?;
            for seat in Seat::all(ledger.seat_count()) {
                let name = names.get(seat.index()).map(|name| shortened(name)).unwrap_or_default();
                seats::insert(conn, &SeatRow { vacated: true, ..SeatRow::new(id.clone(), seat, name, now) })?;
            }
            Ok(id.clone())
        })
    }
}

/// A seat whose name is no good goes by its number.
fn shortened(name: &str) -> String {
    tidy_name(&name.chars().take(MAX_NAME_CHARS).collect::<String>()).unwrap_or_default()
}
