//! Brings the schema up to date, safely when several processes start at once.

use diesel::backend::Backend;
use diesel::connection::SimpleConnection;
use diesel::migration::MigrationSource;
use diesel::{Connection, SqliteConnection};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Conn, sqlite};
use crate::store::{Error, Result};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

pub fn run(conn: &mut Conn) -> Result<()> {
    match conn {
        Conn::Sqlite(conn, _) => {
            conn.immediate_transaction(|conn: &mut SqliteConnection| apply(conn, SQLITE))?;
            sqlite::use_wal(conn)
        }
        Conn::Postgres(conn) => conn.transaction(|conn| {
            // The key is "turnpost" in ASCII.
            conn.batch_execute("SET LOCAL lock_timeout = '10min'; SELECT pg_advisory_xact_lock(8391739325035082612)")?;
            apply(conn, POSTGRES)
        }),
    }
}

fn apply<Db: Backend>(conn: &mut impl MigrationHarness<Db>, migrations: EmbeddedMigrations) -> Result<()> {
    let failed = |error: Box<dyn std::error::Error + Send + Sync>| Error::Open(error.to_string());
    let known = MigrationSource::<Db>::migrations(&migrations).map_err(failed)?;
    let applied = conn.applied_migrations().map_err(failed)?;
    if let Some(unknown) = applied.iter().find(|version| known.iter().all(|ours| ours.name().version() != **version)) {
        return Err(Error::Newer(unknown.to_string()));
    }
    conn.run_pending_migrations(migrations).map(drop).map_err(failed)
}
