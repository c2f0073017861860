//! A player's private notes. They are not in the log.

use super::tx::TableTx;
use crate::engine::{Hash, Seat};
use crate::refusal;
use crate::service::Result;

pub const MAX_NOTES_CHARS: usize = 4000;

/// Stands for the notes that a form was filled in with.
pub fn notes_version(notes: &str) -> String {
    Hash::of(&[notes.as_bytes()]).to_string()[..12].to_owned()
}

/// Refuses to write over notes that were saved since the form showed `version`.
pub fn save(tx: &mut TableTx, seat: Seat, typed: &str, version: &str) -> Result<()> {
    let notes: String = typed.trim_end().chars().filter(|c| !c.is_control() || matches!(c, '\n' | '\t')).collect();
    let stored = &tx.occupant(seat).row.notes;
    if *stored != notes && version != notes_version(stored) {
        return Err(refusal!("notes-changed").into());
    }
    if notes.chars().count() > MAX_NOTES_CHARS {
        return Err(refusal!("notes-too-long", limit = MAX_NOTES_CHARS).into());
    }
    tx.seat_row(seat).notes = notes;
    Ok(())
}
