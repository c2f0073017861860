//! Keeping others' words out of sight: for one seat by its player, and for all by the host.

use super::loaded::LoadedTable;
use super::tx::TableTx;
use crate::engine::{Entry, EventKind, Seat, TableId, Viewer};
use crate::present::story;
use crate::refusal;
use crate::service::{Account, Result, Service};

/// A shout or a trade note.
pub struct Note {
    pub event: u32,
    /// It is empty for someone who has left.
    pub name: String,
    pub text: String,
    pub is_hidden: bool,
}

/// Mutes another seat's talk, whispers, shout and trade notes, or hears them again. They are not told.
pub fn set_ignored(tx: &mut TableTx, seat: Seat, other: Seat, ignored: bool) {
    if let Some(id) = tx.occupants.get(other.index()).filter(|_| other != seat).map(|other| other.row.id) {
        tx.seat_row(seat).ignored.set(id, ignored);
    }
}

/// Every shout and trade note at the table, newest first, for its host.
pub fn notes(service: &Service, id: &TableId, host: &Account) -> Result<Vec<Note>> {
    let loaded = service.read(|conn| service.tables.load(conn, id))?;
    loaded.require_host(host)?;
    Ok(notes_of(&loaded))
}

fn notes_of(table: &LoadedTable) -> Vec<Note> {
    let observation = table.table.observation(Viewer::Public);
    let names = table.names();
    let note = |entry: &Entry| {
        let text = match &entry.what {
            EventKind::Joined { shout } => Some(shout.clone()).filter(|shout| !shout.is_empty())?,
            _ => observation.note(entry.number)?.to_owned(),
        };
        let name = story::seat_now(entry, table.ledger()).map(|seat| names[seat.index()].clone());
        Some(Note {
            event: entry.number,
            name: name.unwrap_or_default(),
            text,
            is_hidden: table.row.hidden.contains(entry.number),
        })
    };
    table.ledger().entries.iter().rev().filter_map(note).collect()
}

/// Hides an event's shout or note from pages and mail, or shows it again.
pub fn set_hidden(tx: &mut TableTx, event: u32, hidden: bool) -> Result<()> {
    if notes_of(tx).iter().all(|note| note.event != event) {
        return Err(refusal!("no-note-at", event = event).into());
    }
    tx.row.hidden.set(event, hidden);
    Ok(())
}
