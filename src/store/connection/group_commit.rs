//! SQLite's one writer. Writes that arrive together each run in a savepoint of one transaction,
//! and none returns until that transaction is on disk, so they share a sync without losing any
//! durability.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Instant;

use super::{Conn, PATIENCE};
use crate::store::{Error, Result};

/// Bounds how long the first write of a batch waits for the last.
const MAX_BATCH: usize = 32;

pub struct GroupCommit {
    writer: Mutex<Writer>,
    queued: AtomicUsize,
}

struct Writer {
    conn: Conn,
    /// How the open transaction will have ended, if one is open.
    batch: Option<Arc<OnceLock<Result<()>>>>,
    members: usize,
}

impl GroupCommit {
    pub fn new(mut conn: Conn) -> Result<GroupCommit> {
        // Otherwise a large batch spills its savepoints' journal into a temporary file.
        conn.execute("PRAGMA temp_store = MEMORY")?;
        Ok(GroupCommit { writer: Mutex::new(Writer { conn, batch: None, members: 0 }), queued: AtomicUsize::new(0) })
    }

    pub fn write<T, E: From<Error>>(
        &self,
        work: impl FnOnce(&mut Conn) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let arrived = Instant::now();
        self.queued.fetch_add(1, Ordering::SeqCst);
        let mut writer = self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        self.queued.fetch_sub(1, Ordering::SeqCst);
        let batch = writer.join(arrived)?;
        let outcome = catch_unwind(AssertUnwindSafe(|| work(&mut writer.conn)));
        let close = if matches!(outcome, Ok(Ok(_))) { "RELEASE member" } else { "ROLLBACK TO member; RELEASE member" };
        if let Err(error) = writer.conn.execute(close) {
            writer.finish(Err(error));
        } else if self.queued.load(Ordering::SeqCst) == 0 || writer.members >= MAX_BATCH {
            let committed = writer.conn.execute("COMMIT");
            writer.finish(committed);
        }
        drop(writer);
        // A refusal waits too: it may rest on what an earlier member wrote.
        let committed = batch.wait().clone();
        let outcome = outcome.unwrap_or_else(|panic| resume_unwind(panic));
        committed?;
        outcome
    }
}

impl Writer {
    fn join(&mut self, arrived: Instant) -> Result<Arc<OnceLock<Result<()>>>> {
        let begun = match self.batch {
            Some(_) => self.conn.execute("SAVEPOINT member"),
            // Another process holds the lock: do not make each queued request wait it out in turn.
            None if arrived.elapsed() > PATIENCE => Err(Error::Query("database is locked".to_owned())),
            // A deferred transaction would ignore the busy timeout when it came to write.
            None => self.conn.execute("BEGIN IMMEDIATE; SAVEPOINT member"),
        };
        begun.inspect_err(|error| self.finish(Err(error.clone())))?;
        self.members += 1;
        Ok(self.batch.get_or_insert_default().clone())
    }

    fn finish(&mut self, outcome: Result<()>) {
        if outcome.is_err() {
            // This fails only where SQLite has already ended the transaction.
            self.conn.execute("ROLLBACK").ok();
        }
        self.members = 0;
        if let Some(batch) = self.batch.take() {
            batch.get_or_init(|| outcome);
        }
    }
}
