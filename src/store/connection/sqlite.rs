//! Connecting to a SQLite file.

use std::fs::{File, OpenOptions};
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};

use super::LOCK_TIMEOUT;
use crate::store::{Error, Result};

pub fn connect(path: &Path) -> Result<SqliteConnection> {
    let failed = |cause: &dyn std::fmt::Display| Error::Open(format!("{}: {cause}", path.display()));
    create_private(path).map_err(|error| failed(&error))?;
    // An absolute path is never taken for a `file:` URI.
    let absolute = std::path::absolute(path).map_err(|error| failed(&error))?;
    let mut conn = SqliteConnection::establish(&absolute.to_string_lossy()).map_err(|error| failed(&error))?;
    let pragmas = format!(
        "PRAGMA busy_timeout = {}; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST",
        LOCK_TIMEOUT.as_millis()
    );
    conn.batch_execute(&pragmas).map_err(|error| failed(&error))?;
    Ok(conn)
}

/// A backup's header says that it has no write-ahead log. SQLite would still apply one that it found, and ruin it.
pub fn has_foreign_wal(path: &Path) -> bool {
    const VERSION_BYTE: usize = 18;
    const ROLLBACK_JOURNAL: u8 = 1;
    let mut wal = path.as_os_str().to_owned();
    wal.push("-wal");
    let has_wal = std::fs::metadata(wal).is_ok_and(|wal| wal.len() > 0);
    let mut header = [0; VERSION_BYTE + 1];
    let is_read = has_wal && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok();
    is_read && header[VERSION_BYTE] == ROLLBACK_JOURNAL
}

/// The file holds every hidden card and the key to every link. SQLite gives its journal the same mode.
pub fn create_private(path: &Path) -> std::io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Changing the journal ignores the busy timeout, and two processes may start at once.
pub fn use_wal(conn: &mut SqliteConnection) -> Result<()> {
    let started = Instant::now();
    loop {
        match conn.batch_execute("PRAGMA journal_mode = WAL") {
            Err(error) if error.to_string().contains("locked") && started.elapsed() < LOCK_TIMEOUT => {
                std::thread::sleep(Duration::from_millis(20));
            }
            outcome => return Ok(outcome?),
        }
    }
}
