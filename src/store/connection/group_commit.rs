//! SQLite's one writer. Writes that arrive together each run in a savepoint of one transaction,
//! and none returns until that transaction is on disk, so they share a sync without losing any
//! durability. They all run on one thread: handing the connection from thread to thread would leave
//! it idle while each woke up.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Instant;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::transaction::{Ending, roll_back};
use super::{Conn, LOCK_TIMEOUT};
use crate::store::{Error, Result};

/// Bounds how long the first write of a batch waits for the last, and how deep they nest.
const MAX_BATCH: usize = 32;

pub struct GroupCommit {
    /// A pool of one, since a pool can run a closure that borrows from its caller.
    thread: ThreadPool,
    writer: Mutex<Writer>,
}

/// How a transaction has ended, once it has.
type BatchResult = Arc<OnceLock<Result<()>>>;

struct Writer {
    conn: Conn,
    /// The open transaction's, if one is open.
    batch: Option<BatchResult>,
    members: usize,
}

impl GroupCommit {
    pub fn new(mut conn: Conn) -> Result<GroupCommit> {
        // Otherwise a large batch spills its savepoints' journal into a temporary file.
        conn.execute("PRAGMA temp_store = MEMORY")?;
        let thread = ThreadPoolBuilder::new().num_threads(1).thread_name(|_| "writer".to_owned()).build();
        Ok(GroupCommit {
            thread: thread.map_err(|error| Error::Open(error.to_string()))?,
            writer: Mutex::new(Writer { conn, batch: None, members: 0 }),
        })
    }

    pub fn write(&self, work: &mut (dyn FnMut(&mut Conn) -> Ending + Send)) -> Result<()> {
        let arrived = Instant::now();
        let (ending, committed) = self.thread.install(|| {
            let mut writer = self.writer();
            let batch = writer.join(arrived)?;
            let ending = catch_unwind(AssertUnwindSafe(|| work(&mut writer.conn)));
            writer.leave(matches!(ending, Ok(Ending::Commit)));
            drop(writer);
            // A refusal waits too: it may rest on what an earlier member wrote.
            Ok::<_, Error>((ending, self.wait_for_commit(&batch)))
        })?;
        if let Err(panic) = ending {
            resume_unwind(panic);
        }
        committed
    }

    /// Runs the next write that waits, if any, from within this one. So the innermost commits for
    /// all, and no caller is woken before that.
    fn wait_for_commit(&self, batch: &BatchResult) -> Result<()> {
        if batch.get().is_none() && self.writer().members < MAX_BATCH {
            self.thread.yield_now();
        }
        batch.get().cloned().unwrap_or_else(|| self.writer().commit())
    }

    fn writer(&self) -> MutexGuard<'_, Writer> {
        self.writer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Writer {
    fn join(&mut self, arrived: Instant) -> Result<BatchResult> {
        let begun = match self.batch {
            Some(_) => Ok(()),
            // Another process holds the lock: do not make each queued request wait it out in turn.
            None if arrived.elapsed() > LOCK_TIMEOUT => Err(Error::Unavailable("database is locked".to_owned())),
            // A deferred transaction would ignore the busy timeout when it came to write.
            None => self.conn.execute_prepared("BEGIN IMMEDIATE"),
        };
        let joined = begun.and_then(|()| self.conn.execute_prepared("SAVEPOINT member"));
        joined.inspect_err(|error| self.finish(Err(error.clone())))?;
        self.members += 1;
        Ok(self.batch.get_or_insert_default().clone())
    }

    fn leave(&mut self, succeeded: bool) {
        let undone = if succeeded { Ok(()) } else { self.conn.execute_prepared("ROLLBACK TO member") };
        if let Err(error) = undone.and_then(|()| self.conn.execute_prepared("RELEASE member")) {
            self.finish(Err(error));
        }
    }

    fn commit(&mut self) -> Result<()> {
        let committed = self.conn.execute_prepared("COMMIT");
        self.finish(committed.clone());
        committed
    }

    fn finish(&mut self, outcome: Result<()>) {
        if outcome.is_err() {
            roll_back(&mut self.conn);
        }
        self.members = 0;
        if let Some(batch) = self.batch.take() {
            batch.get_or_init(|| outcome);
        }
    }
}
