//! Opening the database, and running transactions on it. Every call blocks, so none may be made
//! on an async thread.

mod backups;
mod copy;
mod group_commit;
mod migrate;
mod postgres;
mod sqlite;
mod transaction;

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::r2d2::{ManageConnection, Pool, PooledConnection};
use diesel::{RunQueryDsl, SqliteConnection};

pub use self::backups::Backups;
use self::backups::Occasion;
use self::group_commit::GroupCommit;
pub use self::migrate::migrate_sqlite;
pub(super) use self::postgres::with_pooler_advice;
use self::transaction::{Call, Ending, transaction};
use super::prepared::Plain;
use super::{Error, Result};

const POOL_SIZE: u32 = 8;
/// How long a request waits for a lock or a connection before it is told to try again.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

pub enum Conn {
    Sqlite(SqliteConnection),
    Postgres(Box<postgres::Connection>),
}

impl Conn {
    /// Runs SQL that takes no values from outside.
    pub fn execute(&mut self, sql: &str) -> Result<()> {
        Ok(on!(self, |c| c.batch_execute(sql))?)
    }

    /// As `execute`, for one statement that is run often.
    fn execute_prepared(&mut self, statement: &'static str) -> Result<()> {
        match self {
            Conn::Sqlite(conn) => Ok(Plain::<()>::new(statement).execute(conn).map(drop)?),
            Conn::Postgres(_) => self.execute(statement),
        }
    }
}

/// Where the database is.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<postgres::Target>),
}

impl Location {
    /// Reads `--database`: a `postgres://` URL, or else a SQLite path.
    pub fn parse(setting: &str, ca_file: Option<&Path>) -> Result<Location> {
        let not_a_url =
            || Error::Open("write PostgreSQL's settings as a URL: postgres://user@host/database".to_owned());
        match setting.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                Ok(Location::Postgres(Box::new(postgres::Target::parse(setting, ca_file)?)))
            }
            // A mistyped URL, or psql's `host=… dbname=…`, would be shown as a file's name, password and all.
            None if setting.split_once('=').is_some_and(|(key, _)| postgres::is_name(key.trim())) => Err(not_a_url()),
            None if setting.starts_with("postgres:") || setting.starts_with("postgresql:") => Err(not_a_url()),
            Some(("sqlite", path)) => Location::parse(path, None),
            Some((scheme, _)) => Err(Error::Open(format!("`{scheme}://` is neither a file nor PostgreSQL"))),
            None if setting.is_empty() || setting == ":memory:" => Err(Error::Open("it must be a file".to_owned())),
            None => Ok(Location::Sqlite(setting.into())),
        }
    }

    pub fn connect(&self) -> Result<Conn> {
        match self {
            Location::Sqlite(path) => sqlite::connect(path).map(Conn::Sqlite),
            Location::Postgres(target) => target.connect().map(Box::new).map(Conn::Postgres),
        }
    }

    /// Refuses a restored backup that still has the old database's journal beside it. This process must have no
    /// connection yet, since closing the file would drop that connection's locks.
    pub fn require_own_journal(&self) -> Result<()> {
        if matches!(self, Location::Sqlite(path) if sqlite::has_foreign_wal(path)) {
            let advice = "Move it away, and the -shm file too. `turnpost restore` does that by itself";
            return Err(Error::Open(format!("{self}-wal is left from the database that this one replaced. {advice}")));
        }
        Ok(())
    }

    /// Refuses a place where Turnpost has never run, so that a mistyped one is not made a database.
    pub fn connect_existing(&self) -> Result<Conn> {
        let absent = || Error::Open(format!("there is no Turnpost database at {self}. Check --database"));
        if matches!(self, Location::Sqlite(path) if path.try_exists().is_ok_and(|exists| !exists)) {
            return Err(absent());
        }
        let mut conn = self.connect()?;
        match conn.execute("SELECT 1 FROM tombstones LIMIT 1") {
            Err(Error::Unavailable(cause)) if cause.contains("tombstones") => Err(absent()),
            outcome => outcome.map(|()| conn),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Sqlite(path) => path.display().fmt(f),
            Location::Postgres(target) => target.fmt(f),
        }
    }
}

/// Makes the pool's connections. SQLite's only read; its one writer is apart.
struct Pooled(Location);

impl ManageConnection for Pooled {
    type Connection = Conn;
    type Error = Error;

    fn connect(&self) -> Result<Conn> {
        let mut conn = self.0.connect()?;
        if let Conn::Sqlite(..) = conn {
            // Any commit empties a reader's cache, so a large one would only hold memory.
            conn.execute("PRAGMA query_only = ON; PRAGMA cache_size = -512")?;
        }
        Ok(conn)
    }

    fn is_valid(&self, conn: &mut Conn) -> Result<()> {
        match conn {
            Conn::Sqlite(..) => Ok(()),
            Conn::Postgres(_) => conn.execute(""),
        }
    }

    fn has_broken(&self, _: &mut Conn) -> bool {
        false
    }
}

pub struct Database {
    location: Location,
    pool: Pool<Pooled>,
    /// SQLite has one writer at a time, so concurrent writes share a commit.
    writer: Option<GroupCommit>,
}

impl Database {
    /// Creates and migrates the database as needed. An older version cannot open it afterwards, so it is backed up first.
    pub fn open(location: Location) -> Result<Database> {
        let mut conn = location.connect()?;
        if let Some(backups) = Backups::of(&location)
            && migrate::is_behind(&mut conn)?
        {
            backups.make(Occasion::BeforeUpgrade)?;
        }
        migrate::run(&mut conn)?;
        let writer = matches!(conn, Conn::Sqlite(..)).then(|| GroupCommit::new(conn)).transpose()?;
        let pool = Pool::builder()
            .max_size(POOL_SIZE)
            .min_idle(Some(0))
            .connection_timeout(LOCK_TIMEOUT)
            .build_unchecked(Pooled(location.clone()));
        Ok(Database { location, pool, writer })
    }

    pub fn location(&self) -> &Location {
        &self.location
    }

    fn checkout(&self) -> Result<PooledConnection<Pooled>> {
        self.pool.get().map_err(|error| Error::Unavailable(error.to_string()))
    }

    /// Runs `work` on one snapshot. The database refuses any write in it.
    pub fn read<T, E: From<Error>>(&self, work: impl FnOnce(&mut Conn) -> Result<T, E>) -> Result<T, E> {
        let mut call = Call::new(work);
        let ended = self.read_with(&mut |conn| call.run(conn));
        call.outcome(ended)
    }

    /// Runs `work` in a transaction, which is durable when this returns `Ok` and undone otherwise.
    pub fn write<T: Send, E: From<Error> + Send>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T, E> + Send,
    ) -> Result<T, E> {
        let mut call = Call::new(work);
        let ended = self.write_with(&mut |conn| call.run(conn));
        call.outcome(ended)
    }

    fn read_with(&self, work: &mut dyn FnMut(&mut Conn) -> Ending) -> Result<()> {
        let begin = if self.writer.is_some() { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" };
        transaction(&mut *self.checkout()?, begin, work)
    }

    fn write_with(&self, work: &mut (dyn FnMut(&mut Conn) -> Ending + Send)) -> Result<()> {
        match &self.writer {
            Some(writer) => writer.write(work),
            None => transaction(&mut *self.checkout()?, "BEGIN ISOLATION LEVEL READ COMMITTED", work),
        }
    }
}
