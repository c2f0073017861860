//! Telling that nobody else has written to a SQLite database. Its own page cache goes by the same sign.

use std::sync::atomic::{AtomicU64, Ordering};

use diesel::prelude::*;
use diesel::sql_types::Integer;

use super::Conn;
use crate::store::Result;
use crate::store::prepared::Plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConnId(u64);

impl ConnId {
    pub(super) fn fresh() -> ConnId {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        ConnId(OPENED.fetch_add(1, Ordering::Relaxed))
    }
}

/// A time during which one connection sees no commit but its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuietSpell {
    pub connection: ConnId,
    data_version: i32,
}

impl Conn {
    /// None for PostgreSQL, which gives no such sign.
    pub fn quiet_spell(&mut self) -> Result<Option<QuietSpell>> {
        let Conn::Sqlite(conn, connection) = self else { return Ok(None) };
        let data_version = Plain::<Integer>::new("PRAGMA data_version").get_result(conn)?;
        Ok(Some(QuietSpell { connection: *connection, data_version }))
    }
}
