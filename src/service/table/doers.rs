//! Who caused a table's events, read from beside its log.

use crate::engine::{Ledger, Seat};
use crate::present::{Role, story};
use crate::service::{AccountId, Result, account};
use crate::store::tables::TableRow;
use crate::store::{Conn, event_agents};

pub struct EventDoer {
    pub event: u32,
    pub role: Role,
    pub account: Option<AccountId>,
    pub seat: Option<Seat>,
    /// Only an organiser has one here, since they may have no seat to be known by.
    pub name: Option<String>,
}

/// Most logs have no such event, and then nothing is read.
pub fn load(conn: &mut Conn, table: &TableRow, ledger: &Ledger) -> Result<Vec<EventDoer>> {
    if table.hidden.members().is_empty() && !ledger.entries.iter().any(|entry| story::has_doer(&entry.what)) {
        return Ok(Vec::new());
    }
    let mut doers: Vec<EventDoer> = Vec::new();
    for row in event_agents::at_table(conn, &table.id)? {
        let known = doers.iter().find(|doer| doer.account == row.account_id && doer.role == row.role);
        let name = match (known, row.account_id.filter(|_| row.role == Role::Organiser)) {
            (Some(known), _) => known.name.clone(),
            (None, Some(organiser)) => Some(account::name_in_season(conn, organiser, table.season_id.as_ref())?),
            (None, None) => None,
        };
        doers.push(EventDoer {
            event: row.event.cast_unsigned(),
            role: row.role,
            account: row.account_id,
            seat: row.seat,
            name,
        });
    }
    Ok(doers)
}
