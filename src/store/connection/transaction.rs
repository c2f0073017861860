//! Running a caller's closure in a transaction. There are hundreds of such closures, so only `Call` is generic over
//! them, and the rest is compiled once.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::Conn;
use crate::store::{Error, Result};

/// How the work in a transaction wants it to end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Commit,
    RollBack,
}

/// A closure that runs once, and then what it gave.
pub struct Call<F, T, E> {
    work: Option<F>,
    given: Option<Result<T, E>>,
}

impl<F: FnOnce(&mut Conn) -> Result<T, E>, T, E: From<Error>> Call<F, T, E> {
    pub fn new(work: F) -> Self {
        Call { work: Some(work), given: None }
    }

    pub fn run(&mut self, conn: &mut Conn) -> Ending {
        self.given = self.work.take().map(|work| work(conn));
        if matches!(self.given, Some(Ok(_))) { Ending::Commit } else { Ending::RollBack }
    }

    /// A failure of the transaction itself counts before whatever the closure gave.
    pub fn outcome(self, ended: Result<()>) -> Result<T, E> {
        ended?;
        self.given.expect("a transaction that ends well has run its work")
    }
}

pub fn transaction(conn: &mut Conn, begin: &'static str, work: &mut dyn FnMut(&mut Conn) -> Ending) -> Result<()> {
    conn.execute_prepared(begin)?;
    let ending = catch_unwind(AssertUnwindSafe(|| work(conn)));
    match ending {
        Ok(Ending::Commit) => conn.execute_prepared("COMMIT").inspect_err(|_| roll_back(conn)),
        Ok(Ending::RollBack) => {
            roll_back(conn);
            Ok(())
        }
        Err(panic) => {
            roll_back(conn);
            resume_unwind(panic)
        }
    }
}

pub fn roll_back(conn: &mut Conn) {
    // This fails only where the database has already ended the transaction.
    conn.execute("ROLLBACK").ok();
}
