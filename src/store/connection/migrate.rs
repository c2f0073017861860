//! Brings the schema up to date, safely when several processes start at once.

use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel::dsl::sql;
use diesel::migration::MigrationSource;
use diesel::sql_types::Bool;
use diesel::sqlite::Sqlite;
use diesel::{Connection, RunQueryDsl, SqliteConnection};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Conn, sqlite, with_pooler_advice};
use crate::store::{Error, Result};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

pub fn run(conn: &mut Conn) -> Result<()> {
    match conn {
        Conn::Sqlite(conn) => migrate_sqlite(conn, SQLITE).and_then(|()| sqlite::use_wal(conn)),
        Conn::Postgres(conn) => conn.transaction(|conn| {
            // The key is "turnpost" in ASCII.
            conn.batch_execute("SET LOCAL lock_timeout = '10min'; SELECT pg_advisory_xact_lock(8391739325035082612)")?;
            apply(conn, POSTGRES).map(drop)
        }),
    }
}

/// Whether a SQLite database was made by an older version. One from a newer version is an error.
pub fn is_behind(conn: &mut Conn) -> Result<bool> {
    let Conn::Sqlite(conn) = conn else { return Ok(false) };
    // Diesel would make its own table to answer this, which is a write.
    let is_made = sql::<Bool>("EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'tombstones')");
    if !diesel::select(is_made).get_result::<bool>(conn)? {
        return Ok(false);
    }
    require_known(conn, &SQLITE)?;
    conn.has_pending_migration(SQLITE).map_err(failed)
}

/// Foreign keys are off meanwhile, or dropping a table to rebuild it would delete the rows that refer
/// to it. SQLite ignores that switch inside a transaction, so it comes first.
pub fn migrate_sqlite(conn: &mut SqliteConnection, migrations: impl MigrationSource<Sqlite>) -> Result<()> {
    // Without the second, no table that a trigger names could be rebuilt.
    conn.batch_execute("PRAGMA foreign_keys = OFF; PRAGMA legacy_alter_table = ON")?;
    let migrated = conn.immediate_transaction(|conn| {
        let broken = sql::<Bool>("EXISTS (SELECT 1 FROM pragma_foreign_key_check)");
        if apply(conn, migrations)? > 0 && diesel::select(broken).get_result(conn)? {
            return Err(Error::Open("an upgrade would leave rows that refer to nothing, so it was undone".to_owned()));
        }
        Ok(())
    });
    conn.batch_execute("PRAGMA foreign_keys = ON; PRAGMA legacy_alter_table = OFF")?;
    migrated
}

fn failed(error: Box<dyn std::error::Error + Send + Sync>) -> Error {
    Error::Open(with_pooler_advice(error.to_string()))
}

fn require_known<Db: Backend>(
    conn: &mut impl MigrationHarness<Db>,
    migrations: &impl MigrationSource<Db>,
) -> Result<()> {
    let known = migrations.migrations().map_err(failed)?;
    let applied = conn.applied_migrations().map_err(failed)?;
    let unknown = applied.iter().find(|version| known.iter().all(|ours| ours.name().version() != **version));
    unknown.map_or(Ok(()), |unknown| Err(Error::Newer(unknown.to_string())))
}

/// Says how many were pending.
fn apply<Db: Backend>(conn: &mut impl MigrationHarness<Db>, migrations: impl MigrationSource<Db>) -> Result<usize> {
    require_known(conn, &migrations)?;
    conn.run_pending_migrations(migrations).map(|ran| ran.len()).map_err(failed)
}
