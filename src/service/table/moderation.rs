//! Keeping others' words out of sight: for one seat by its player, and for all by the host.

use super::loaded::{LoadedTable, authenticate};
use super::screening::Reader;
use super::tx::TableTx;
use crate::catalog::AnyObservation;
use crate::engine::{Entry, EventKind, Seat, TableId, Viewer};
use crate::refusal;
use crate::service::tx::Tx;
use crate::service::{Account, Error, Result, SeatToken, Service};
use crate::store::{accounts, seats};

/// A shout or a trade note.
pub struct Note {
    pub event: u32,
    /// It is empty for someone whose name is not shown.
    pub name: String,
    pub text: String,
    pub is_hidden: bool,
}

/// A mute is kept with an account, which is locked before any table.
pub fn lock_owner(tx: &mut Tx, token: &SeatToken) -> Result<()> {
    let key = authenticate(tx.conn, &tx.service.links, token)?;
    if let Some(owner) = seats::find(tx.conn, key.id)?.and_then(|seat| seat.account_id) {
        accounts::lock(tx.conn, owner)?;
    }
    Ok(())
}

/// Mutes the person at another seat, or hears them again. They are not told. Between two accounts it holds at every
/// table. A guest is only at this one.
pub fn set_ignored(tx: &mut TableTx, seat: Seat, other: Seat, ignored: bool) -> Result<()> {
    let Some(other) = tx.occupants.get(other.index()).filter(|_| other != seat).map(|other| other.row.clone()) else {
        return Ok(());
    };
    let accounts = tx.occupant(seat).row.account_id.zip(other.account_id);
    tx.seat_row(seat).ignored.set(other.id, ignored && accounts.is_none());
    if let Some((own, theirs)) = accounts {
        let mut account = accounts::lock(tx.conn, own)?.ok_or(Error::BadLink)?;
        account.muted.set(theirs, ignored);
        accounts::save(tx.conn, &account)?;
    }
    Ok(())
}

/// Every shout and trade note at the table, newest first, for its host. It has those of people whom the host has muted,
/// since others are shown them.
pub fn notes(service: &Service, id: &TableId, host: &Account) -> Result<Vec<Note>> {
    let loaded = service.read(|conn| service.tables.load(conn, id))?;
    loaded.require_host(host)?;
    let position = loaded.public_position(Some(host));
    let unseen = loaded.events_covered_for(Reader::ANYONE);
    let observation = loaded.table.observation(Viewer::Public);
    let note = |entry: &Entry| {
        let text = words_of(entry, &*observation)?;
        let seat = loaded.author_seat(entry)?;
        let is_hidden = loaded.row.hidden.contains(entry.number);
        let is_blocked = loaded.occupant(seat).account.as_ref().is_some_and(|author| author.is_blocked);
        let is_listed = !unseen.contains(&entry.number) || is_hidden && !is_blocked;
        let name = position.names_at(entry.number)[seat.index()].clone();
        is_listed.then_some(Note { event: entry.number, name, text, is_hidden })
    };
    Ok(loaded.ledger().entries.iter().rev().filter_map(note).collect())
}

fn words_of(entry: &Entry, observation: &dyn AnyObservation) -> Option<String> {
    match &entry.what {
        EventKind::Joined { shout } => Some(shout.clone()).filter(|shout| !shout.is_empty()),
        _ => observation.note(entry.number).map(str::to_owned),
    }
}

/// The seat whose present player wrote the words of this event.
pub fn writer_of(table: &LoadedTable, event: u32) -> Option<Seat> {
    table
        .author_seat(table.ledger().entry(event)?)
        .filter(|seat| !table.ledger().has_new_player_since(*seat, event as usize))
}

/// Hides an event's shout or note from pages and mail, or shows it again. False if that was so already.
pub fn set_hidden(tx: &mut TableTx, event: u32, hidden: bool) -> Result<bool> {
    let observation = tx.table.observation(Viewer::Public);
    if tx.ledger().entry(event).and_then(|entry| words_of(entry, &*observation)).is_none() {
        return Err(refusal!("no-note-at", event = event).into());
    }
    if tx.row.hidden.contains(event) == hidden {
        return Ok(false);
    }
    tx.row.hidden.set(event, hidden);
    tx.sign(event)?;
    Ok(true)
}
