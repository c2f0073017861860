//! The backups that are kept beside a SQLite database, and restoring one.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::copy::{failed, lock_out_others};
use super::{Conn, Location, migrate};
use crate::engine::Time;
use crate::store::Result;
use crate::store::schema::{events, tables};
use diesel::prelude::*;

/// Of those from before an upgrade, and of those from before a restore.
const OCCASIONAL_KEPT: usize = 2;
/// This bounds how long a deleted account lives on in them.
const LONGEST_KEPT: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Clone, Copy)]
pub enum Occasion {
    Daily,
    BeforeUpgrade,
    BeforeRestore,
}

impl Occasion {
    fn prefix(self) -> &'static str {
        match self {
            Occasion::Daily => "daily-",
            Occasion::BeforeUpgrade => "before-upgrade-",
            Occasion::BeforeRestore => "before-restore-",
        }
    }
}

/// The folder `turnpost.db.backups`. No file in it but those that are named for an occasion is ever removed.
pub struct Backups {
    database: Location,
    pub folder: PathBuf,
}

impl Backups {
    /// Gives None for PostgreSQL, which has tools of its own.
    pub fn of(database: &Location) -> Option<Backups> {
        let Location::Sqlite(path) = database else { return None };
        Some(Backups {
            database: database.clone(),
            folder: std::path::absolute(path).ok()?.with_added_extension("backups"),
        })
    }

    /// Each with when it was made, the newest first.
    fn list(&self, occasion: Occasion) -> Vec<(SystemTime, PathBuf)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let own = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(occasion.prefix()));
        let mut files: Vec<_> =
            own.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))).collect();
        files.sort_by(|one, other| other.cmp(one));
        files
    }

    pub fn last_made_at(&self) -> Option<Time> {
        let whole = self.list(Occasion::Daily).into_iter().find(|(_, path)| is_whole(path))?;
        Some(Time::from_millis(whole.0.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_millis().try_into().ok()?))
    }

    /// Makes today's backup unless it is there, and removes those that are too many or too old.
    pub fn keep_daily(&self, now: Time, kept: usize) -> Result<()> {
        let file = self.path_for(Occasion::Daily, &now.utc().format("%Y-%m-%d").to_string())?;
        if kept > 0 && !file.exists() {
            self.database.back_up(&file)?;
        }
        self.prune(Occasion::Daily, kept);
        self.prune(Occasion::BeforeUpgrade, OCCASIONAL_KEPT);
        self.prune(Occasion::BeforeRestore, OCCASIONAL_KEPT);
        Ok(())
    }

    pub(super) fn make(&self, occasion: Occasion) -> Result<PathBuf> {
        let file = self.occasional_path(occasion)?;
        self.database.back_up(&file)?;
        self.prune(occasion, OCCASIONAL_KEPT);
        Ok(file)
    }

    /// Two processes may start at once, so the time alone would not do as a name.
    fn occasional_path(&self, occasion: Occasion) -> Result<PathBuf> {
        self.path_for(
            occasion,
            &format!("{}-{:04x}", chrono::Utc::now().format("%Y-%m-%d-%H%M"), rand::random::<u16>()),
        )
    }

    fn path_for(&self, occasion: Occasion, label: &str) -> Result<PathBuf> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder
            .recursive(true)
            .create(&self.folder)
            .map_err(|error| failed(format!("{}: {error}", self.folder.display())))?;
        if let Location::Sqlite(database) = &self.database {
            give_to_owner_of(database, &self.folder);
        }
        Ok(self.folder.join(format!("{}{label}.db", occasion.prefix())))
    }

    /// A copy that a crash cut short goes after an hour, since another process may be writing it until then.
    fn prune(&self, occasion: Occasion, kept: usize) {
        let is_older = |made: &SystemTime, age| made.elapsed().is_ok_and(|elapsed| elapsed > age);
        let (whole, partial): (Vec<_>, Vec<_>) = self.list(occasion).into_iter().partition(|(_, path)| is_whole(path));
        let surplus =
            whole.iter().enumerate().filter(|(place, (made, _))| *place >= kept || is_older(made, LONGEST_KEPT));
        let abandoned = partial.iter().filter(|(made, _)| is_older(made, Duration::from_secs(60 * 60)));
        for (_, path) in surplus.map(|(_, file)| file).chain(abandoned) {
            // One that cannot be removed is tried again at the next pruning.
            fs::remove_file(path).ok();
        }
    }
}

fn is_whole(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "db")
}

/// Root may run a command on a service's database, which must then still be able to use what that made.
fn give_to_owner_of(model: &Path, made: &Path) {
    #[cfg(unix)]
    if let Ok(owner) = fs::metadata(model) {
        use std::os::unix::fs::MetadataExt;
        std::os::unix::fs::chown(made, Some(owner.uid()), Some(owner.gid())).ok();
    }
}

impl Location {
    /// How many tables and events it has, in any version. Gives None if it cannot be read.
    pub fn contents(&self) -> Option<(i64, i64)> {
        let Conn::Sqlite(mut conn) = self.connect_existing().ok()? else { return None };
        Some((tables::table.count().get_result(&mut conn).ok()?, events::table.count().get_result(&mut conn).ok()?))
    }

    /// Puts a backup in this database's place. Gives where the database that it replaces is kept, if there was one.
    pub fn restore(&self, backup: &Path) -> Result<Option<PathBuf>> {
        let (Location::Sqlite(path), Some(backups)) = (self, Backups::of(self)) else {
            return Err(failed("this is a PostgreSQL database, so restore it with pg_restore"));
        };
        let ready = path.with_added_extension(format!("{:08x}.restoring", rand::random::<u32>()));
        if Location::Sqlite(backup.to_owned()).contents().is_none() {
            let (backup, folder) = (backup.display(), backups.folder.display());
            return Err(failed(format!(
                "{backup} is missing, damaged, or no backup of Turnpost's. The server's own are in {folder}"
            )));
        }
        // Copying reads every page, so a damaged backup fails here, before anything is replaced.
        Location::Sqlite(backup.to_owned()).back_up(&ready)?;
        let replaced = self.replace_with(path, &ready, &backups);
        fs::remove_file(&ready).ok();
        replaced
    }

    fn replace_with(&self, path: &Path, ready: &Path, backups: &Backups) -> Result<Option<PathBuf>> {
        migrate::is_behind(&mut Location::Sqlite(ready.to_owned()).connect()?)?;
        let beside = |ending: &str| PathBuf::from(format!("{}{ending}", path.display()));
        let mut kept = None;
        if path.exists() {
            self.require_unused()?;
            give_to_owner_of(path, ready);
            kept = Some(match backups.make(Occasion::BeforeRestore) {
                Ok(copy) => copy,
                // A database that is too damaged to be read is kept as it is.
                Err(_) => {
                    let copy = backups.occasional_path(Occasion::BeforeRestore)?;
                    fs::copy(path, &copy).map_err(failed)?;
                    copy
                }
            });
        }
        // SQLite would apply the old database's journal to the new one.
        for journal in ["-wal", "-shm", "-journal"].map(beside).into_iter().filter(|journal| journal.exists()) {
            fs::remove_file(journal).map_err(failed)?;
        }
        fs::rename(ready, path).map_err(failed)?;
        Ok(kept)
    }

    /// A file that cannot be read has no server either.
    fn require_unused(&self) -> Result<()> {
        match self.connect().and_then(|mut conn| lock_out_others(&mut conn)) {
            Err(error) if error.to_string().contains("locked") => Err(self.in_use()),
            _ => Ok(()),
        }
    }
}
