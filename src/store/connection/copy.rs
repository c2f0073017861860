//! Copies of a whole SQLite database: to a file, and into PostgreSQL.

use std::fs::{self, File};
use std::path::Path;

use diesel::connection::DefaultLoadingMode;
use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::{BigInt, Text};

use super::transaction::{Call, transaction};
use super::{Conn, Location, migrate, postgres, sqlite};
use crate::store::{Error, Result};

const ROWS_AT_ONCE: usize = 500;

#[derive(QueryableByName)]
struct Word {
    #[diesel(sql_type = Text)]
    word: String,
}

#[derive(QueryableByName)]
struct Count {
    #[diesel(sql_type = BigInt)]
    count: i64,
}

/// Any process that has the SQLite file open denies this lock, which lasts as long as the connection.
pub(super) fn lock_out_others(conn: &mut Conn) -> Result<()> {
    conn.execute("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
}

pub(super) fn failed(cause: impl ToString) -> Error {
    Error::Copy(cause.to_string())
}

impl Location {
    /// Writes one snapshot to a new file, while the server runs. The database is not migrated, so
    /// a new version can back it up before an upgrade.
    pub fn back_up(&self, file: &Path) -> Result<()> {
        if let Location::Postgres(_) = self {
            return Err(failed("this is a PostgreSQL database, so back it up with pg_dump"));
        }
        if file.symlink_metadata().is_ok() {
            return Err(failed(format!("{} exists, and a backup replaces nothing", file.display())));
        }
        let mut conn = self.connect_existing()?;
        // Under another name until it is whole, so that half a backup is never taken for one.
        let partial = file.with_added_extension(format!("{:08x}.partial", rand::random::<u32>()));
        write_snapshot(&mut conn, &partial, file).map_err(|error| {
            fs::remove_file(&partial).ok();
            failed(format!("{}: {error}", file.display()))
        })
    }

    pub(super) fn in_use(&self) -> Error {
        failed(format!("{self} is in use. Stop the server first"))
    }

    /// Copies every row into an empty PostgreSQL database, or nothing. Gives each table's count.
    pub fn copy_to(&self, target: &Location) -> Result<Vec<(String, usize)>> {
        let (Location::Sqlite(_), Location::Postgres(_)) = (self, target) else {
            return Err(failed("a move goes from a SQLite file to a postgres:// URL"));
        };
        let mut source = self.connect_existing()?;
        // A server's later moves would be left behind.
        lock_out_others(&mut source).map_err(|_| self.in_use())?;
        migrate::run(&mut source)?;
        let mut target = target.connect()?;
        migrate::run(&mut target)?;
        let mut copy = Call::new(|target: &mut Conn| match (&mut source, target) {
            (Conn::Sqlite(source), Conn::Postgres(target)) => copy_tables(source, target),
            _ => unreachable!("each location gives its own kind of connection"),
        });
        let ended = transaction(&mut target, "BEGIN", &mut |target| copy.run(target));
        copy.outcome(ended)
    }
}

fn write_snapshot(conn: &mut Conn, partial: &Path, file: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let partial = std::path::absolute(partial)?;
    sqlite::create_private(&partial)?;
    on!(conn, |c| sql_query("VACUUM INTO ?").bind::<Text, _>(partial.to_string_lossy()).execute(c))?;
    File::options().write(true).open(&partial)?.sync_all()?;
    fs::rename(&partial, file)?;
    #[cfg(unix)]
    partial.parent().map(|folder| File::open(folder)?.sync_all()).transpose()?;
    Ok(())
}

fn words(source: &mut SqliteConnection, query: &str) -> Result<Vec<String>> {
    Ok(sql_query(query).load::<Word>(source)?.into_iter().map(|row| row.word).collect())
}

/// The tables and their columns are asked of the database, so that a new one cannot be forgotten.
fn copy_tables(source: &mut SqliteConnection, target: &mut postgres::Connection) -> Result<Vec<(String, usize)>> {
    let ours = "type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '__diesel_*'";
    let tables = words(source, &format!("SELECT name AS word FROM sqlite_schema WHERE {ours} ORDER BY name"))?;
    let tables = parents_first(source, tables)?;
    for table in &tables {
        sql_query(format!(r#"LOCK TABLE "{table}""#)).execute(target)?;
        if sql_query(format!(r#"SELECT count(*) AS count FROM "{table}""#)).get_result::<Count>(target)?.count > 0 {
            return Err(failed(format!("the PostgreSQL database is not empty: it has rows in `{table}`")));
        }
    }
    tables.into_iter().map(|table| copy_rows(source, target, &table).map(|rows| (table, rows))).collect()
}

/// Puts each table after those that its foreign keys refer to.
fn parents_first(source: &mut SqliteConnection, mut left: Vec<String>) -> Result<Vec<String>> {
    let mut ordered = Vec::new();
    while !left.is_empty() {
        let placed = ordered.len();
        for table in std::mem::take(&mut left) {
            let parents = words(source, &format!(r#"SELECT "table" AS word FROM pragma_foreign_key_list('{table}')"#))?;
            let is_ready = parents.iter().all(|parent| *parent == table || ordered.contains(parent));
            if is_ready { ordered.push(table) } else { left.push(table) }
        }
        if ordered.len() == placed {
            return Err(failed(format!("the foreign keys of {left:?} have no order")));
        }
    }
    Ok(ordered)
}

/// Rows travel as JSON objects, which PostgreSQL reads into its own column types.
fn copy_rows(source: &mut SqliteConnection, target: &mut postgres::Connection, table: &str) -> Result<usize> {
    let column_names = format!("SELECT name AS word FROM pragma_table_info('{table}')");
    let member =
        |name: &String| format!(r#"'{name}', iif(typeof("{name}") = 'blob', '\x' || hex("{name}"), "{name}")"#);
    let members: Vec<String> = words(source, &column_names)?.iter().map(member).collect();
    // The log's guard takes events only in order.
    let key = words(source, &format!("{column_names} WHERE pk > 0 ORDER BY pk"))?.join(", ");
    let select = format!(r#"SELECT json_object({}) AS word FROM "{table}" ORDER BY {key}"#, members.join(", "));
    let insert = format!(r#"INSERT INTO "{table}" SELECT * FROM json_populate_recordset(NULL::"{table}", $1::json)"#);
    let mut rows = sql_query(select).load_iter::<Word, DefaultLoadingMode>(source)?.map(|row| row.map(|row| row.word));
    let mut copied = 0;
    loop {
        let batch = rows.by_ref().take(ROWS_AT_ONCE).collect::<QueryResult<Vec<String>>>()?;
        if batch.is_empty() {
            return Ok(copied);
        }
        let inserted = sql_query(&insert).bind::<Text, _>(format!("[{}]", batch.join(","))).execute(target);
        copied += inserted.map_err(|error| failed(format!("`{table}`: {error}")))?;
    }
}
