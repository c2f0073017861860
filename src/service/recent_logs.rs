//! Spares checking and parsing again the events that were read a moment ago. No state is kept: every
//! read folds the log.
//!
//! The database vouches for whatever is reused, within the reader's own transaction. So nothing here
//! can be stale: not after another node's move, an undone transaction, or damage to the log.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use super::{Error, Result};
use crate::catalog::{AnyLog, AnyTable, Edition};
use crate::engine::{Record, TableId};
use crate::store::tables::TableRow;
use crate::store::{Conn, LogText, QuietSpell, events};

/// Of stored text: about 25 whole games.
const ROOM_BYTES: usize = 1 << 20;
/// More than are open at once.
const CONNECTIONS_REMEMBERED: usize = 16;

pub(super) struct RecentLogs(Mutex<Shelf>);

struct Shelf {
    logs: LruCache<TableId, Kept>,
    bytes: usize,
}

struct Kept {
    parsed: Arc<Parsed>,
    /// When each connection last read the whole of the table's log, and found it sound.
    checked: Vec<QuietSpell>,
}

struct Parsed {
    text: LogText,
    secret: [u8; 32],
    edition: &'static Edition,
    log: Arc<dyn AnyLog>,
}

impl Default for RecentLogs {
    fn default() -> RecentLogs {
        RecentLogs(Mutex::new(Shelf { logs: LruCache::unbounded(), bytes: 0 }))
    }
}

impl RecentLogs {
    pub fn fold(&self, conn: &mut Conn, row: &TableRow) -> Result<(&'static Edition, Box<dyn AnyTable>)> {
        let spell = conn.quiet_spell()?;
        let (known, is_checked) = self.shelf().find(row, spell).unzip();
        let mut parsed = None;
        if let (Some(known), Some(true)) = (&known, is_checked) {
            parsed = read_the_end(conn, row, known)?;
        }
        if parsed.is_none() {
            parsed = LogText::load(conn, &row.id)?.and_then(|text| read_whole(text, row, known.as_ref()));
        }
        let Some(parsed) = parsed else {
            // Only the rows themselves can say which event is at fault.
            return Edition::fold(row.secret(), &events::load(conn, &row.id)?)
                .map_err(|damage| Error::Damaged { table: row.id.clone(), damage });
        };
        self.shelf().keep(&row.id, parsed.clone(), spell);
        Ok((parsed.edition, parsed.log.fold()))
    }

    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// For a connection that found the log sound, and has seen no write since but its own. Those only
/// append or are undone, and in a sound log an event's hash stands for all before it.
fn read_the_end(conn: &mut Conn, row: &TableRow, known: &Arc<Parsed>) -> Result<Option<Arc<Parsed>>> {
    let (number, hash) = known.text.end();
    let records = events::load_from(conn, &row.id, number)?;
    let newer = records.split_first().filter(|(first, _)| Some(first.hash) == hash).map(|(_, newer)| newer);
    Ok(newer.and_then(|newer| extend(known, newer, || known.text.followed_by(newer))))
}

/// Reuses the known events if the stored ones begin with the very same bytes.
fn read_whole(text: LogText, row: &TableRow, known: Option<&Arc<Parsed>>) -> Option<Arc<Parsed>> {
    if let Some((known, newer)) = known.and_then(|known| Some((known, text.records_after(&known.text)?))) {
        return extend(known, &newer, || text);
    }
    let (edition, log) = Edition::read(row.secret(), &text.records()?).ok()?;
    Some(Arc::new(Parsed { text, secret: row.secret().bytes(), edition, log }))
}

fn extend(known: &Arc<Parsed>, newer: &[Record], text: impl FnOnce() -> LogText) -> Option<Arc<Parsed>> {
    if newer.is_empty() {
        return Some(known.clone());
    }
    Some(Arc::new(Parsed { log: known.log.followed_by(newer).ok()?, text: text(), ..**known }))
}

impl Shelf {
    /// Also says whether the log was checked in this very spell.
    fn find(&self, row: &TableRow, spell: Option<QuietSpell>) -> Option<(Arc<Parsed>, bool)> {
        let kept = self.logs.peek(&row.id).filter(|kept| row.has_secret(&kept.parsed.secret))?;
        Some((kept.parsed.clone(), spell.is_some_and(|spell| kept.checked.contains(&spell))))
    }

    fn keep(&mut self, table: &TableId, parsed: Arc<Parsed>, spell: Option<QuietSpell>) {
        self.bytes += parsed.text.bytes();
        let (table, mut checked) = match self.logs.pop_entry(table) {
            Some((table, before)) => {
                self.bytes -= before.parsed.text.bytes();
                (table, before.checked)
            }
            None => (table.clone(), Vec::new()),
        };
        if let Some(spell) = spell {
            checked.retain(|earlier| earlier.connection != spell.connection);
            checked.insert(0, spell);
            checked.truncate(CONNECTIONS_REMEMBERED);
        }
        self.logs.put(table, Kept { parsed, checked });
        while self.bytes > ROOM_BYTES
            && let Some((_, oldest)) = self.logs.pop_lru()
        {
            self.bytes -= oldest.parsed.text.bytes();
        }
    }
}
