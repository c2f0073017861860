//! The backups that a server keeps by itself, and `turnpost restore`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use turnpost::engine::Span;
use turnpost::service::admin;

use crate::support::{App, Options, Scratch};

fn folder_of(scratch: &Scratch) -> PathBuf {
    PathBuf::from(format!("{}.backups", scratch.database))
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names =
        Vec::from_iter(fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

fn new_table(scratch: &Scratch) {
    assert_eq!(scratch.run(&["new-table", "antidote", "--player", "Ada", "--player", "Bo"]).status, Some(0));
}

#[test]
fn a_few_daily_backups_are_kept_and_none_for_over_thirty_days() {
    let app = App::with(Options { scratch: Some(Scratch::sqlite()), ..Options::default() });
    let folder = folder_of(&app.scratch);
    let mut days = Vec::new();
    for _ in 0..5 {
        app.skip(Span::days(1));
        days.push(format!("daily-{}.db", app.service.now().utc().format("%Y-%m-%d")));
        admin::keep_backups(&app.service, 3).unwrap();
        admin::keep_backups(&app.service, 3).unwrap();
    }
    assert_eq!(names_in(&folder), days[2..]);

    let long_ago = SystemTime::now() - Duration::from_secs(31 * 24 * 60 * 60);
    for name in ["before-upgrade-old.db", "mine.db"] {
        File::create(folder.join(name)).unwrap().set_modified(long_ago).unwrap();
    }
    admin::keep_backups(&app.service, 1).unwrap();
    assert_eq!(names_in(&folder), [&days[4], "mine.db"]);
}

#[test]
fn a_backup_that_cannot_be_made_is_trouble_until_it_can() {
    let app = App::with(Options { scratch: Some(Scratch::sqlite()), ..Options::default() });
    let has_trouble = || admin::keep_backups(&app.service, 3).and_then(|()| admin::has_trouble(&app.service)).unwrap();
    fs::write(folder_of(&app.scratch), "in the way").unwrap();
    assert!(has_trouble());
    fs::remove_file(folder_of(&app.scratch)).unwrap();
    assert!(!has_trouble());
}

#[test]
fn a_database_is_backed_up_before_it_is_migrated() {
    let scratch = Scratch::sqlite();
    new_table(&scratch);
    assert!(!folder_of(&scratch).exists());
    scratch
        .sql("DROP TABLE operator_keys; DELETE FROM __diesel_schema_migrations WHERE version = '20261231000012'")
        .unwrap();
    new_table(&scratch);
    new_table(&scratch);
    let [backup] = &names_in(&folder_of(&scratch))[..] else { panic!("not one backup") };
    assert!(backup.starts_with("before-upgrade-"));
    assert_eq!(scratch.run(&["restore", folder_of(&scratch).join(backup).to_str().unwrap()]).status, Some(0));
    assert_eq!(scratch.texts("SELECT id AS text FROM tables").len(), 1);
}

#[test]
fn restore_leaves_no_old_journal_keeps_what_it_replaces_and_refuses_what_would_do_harm() {
    let scratch = Scratch::sqlite();
    let tables = || scratch.texts("SELECT id AS text FROM tables").len();
    new_table(&scratch);
    scratch.run(&["backup", "good.db"]);
    let server = scratch.serve(&["--backups", "0"]);
    new_table(&scratch);
    assert!(scratch.run(&["restore", "good.db"]).err.contains("Stop the server first"));
    drop(server);
    assert!(Path::new(&format!("{}-wal", scratch.database)).exists(), "a killed server leaves its journal");

    let good = fs::read(scratch.folder().join("good.db")).unwrap();
    scratch.write("cut.db", &good[..good.len() / 2]);
    scratch.write("empty.db", "");
    scratch.write("notes.txt", "not a database");
    for bad in ["cut.db", "empty.db", "notes.txt", "missing.db"] {
        assert_eq!(scratch.run(&["restore", bad]).status, Some(1), "{bad}");
    }

    let restored = scratch.run(&["restore", "good.db"]);
    assert_eq!((restored.status, tables()), (Some(0), 1), "{}", restored.err);
    assert!(restored.out.contains("(tables: 1,") && restored.out.contains("replaced (tables: 2,"), "{}", restored.out);
    let replaced = restored.out.trim_end().rsplit_once("kept as ").unwrap().1;
    assert_eq!((scratch.run(&["restore", replaced]).status, tables()), (Some(0), 2));

    fs::write(&scratch.database, "ruined").unwrap();
    assert_eq!((scratch.run(&["restore", "good.db"]).status, tables()), (Some(0), 1));
}
