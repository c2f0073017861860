//! What a SQLite migration may do: rebuild a table, but not break a foreign key.

use std::fs;
use std::path::Path;

use diesel_migrations::FileBasedMigrations;
use turnpost::service::Database;
use turnpost::store::{self, Conn};

use super::first_release::Held;
use super::{columns, restore, start, values};
use crate::sources::files_in;
use crate::support::Scratch;

/// Runs our SQLite migrations, and then one more.
fn migrate_with(scratch: &Scratch, sql: &str) -> store::Result<()> {
    let later = ("migrations/sqlite/2999-01-01-000000_later/up.sql".to_owned(), sql.to_owned());
    for (path, text) in files_in("migrations/sqlite").into_iter().chain([later]) {
        fs::create_dir_all(scratch.folder().join(Path::new(&path).parent().unwrap())).unwrap();
        scratch.write(&path, text);
    }
    let Conn::Sqlite(mut conn) = scratch.location().connect()? else { panic!("this is for SQLite") };
    store::migrate_sqlite(
        &mut conn,
        FileBasedMigrations::from_path(scratch.folder().join("migrations/sqlite")).unwrap(),
    )
}

/// SQLite's usual way to change a column, here changing none.
fn rebuild(scratch: &Scratch, table: &str) -> String {
    let create = scratch.texts(&format!("SELECT sql AS text FROM sqlite_schema WHERE name = '{table}'")).remove(0);
    let create = create.replacen(table, "rebuilt", 1);
    format!(
        "{create}; INSERT INTO rebuilt SELECT * FROM {table}; DROP TABLE {table}; ALTER TABLE rebuilt RENAME TO {table};"
    )
}

fn upgraded_sqlite() -> (Scratch, Held) {
    let scratch = Scratch::sqlite();
    let held = restore(&scratch, "first");
    Database::open(scratch.location()).unwrap();
    (scratch, held)
}

#[test]
fn rebuilding_a_table_keeps_the_rows_that_refer_to_it() {
    let (scratch, _) = upgraded_sqlite();
    let all_values = || columns(&scratch).iter().map(|column| values(&scratch, column)).collect::<Vec<_>>();
    let before = all_values();
    migrate_with(&scratch, &(rebuild(&scratch, "tables") + &rebuild(&scratch, "accounts"))).unwrap();
    assert_eq!(all_values(), before);

    scratch.sql("INSERT INTO tombstones SELECT id, 0 FROM tables").unwrap();
    assert!(scratch.texts("SELECT name AS text FROM seats").is_empty(), "triggers and foreign keys still work");
}

#[test]
fn a_migration_that_breaks_a_foreign_key_is_undone() {
    let (scratch, _) = upgraded_sqlite();
    let refused = migrate_with(&scratch, "DELETE FROM accounts").unwrap_err();
    assert!(refused.to_string().contains("refer to nothing"), "{refused}");
    assert!(!scratch.texts("SELECT name AS text FROM accounts").is_empty());
}

#[test]
#[ignore = "needs PostgreSQL at TURNPOST_TEST_POSTGRES"]
fn the_move_to_postgres_does_not_go_by_the_order_in_which_tables_were_made() {
    let ((scratch, held), postgres) = (upgraded_sqlite(), Scratch::postgres());
    let rebuilds = rebuild(&scratch, "tables") + &rebuild(&scratch, "accounts");
    scratch.sql(&format!("PRAGMA foreign_keys = OFF; PRAGMA legacy_alter_table = ON; {rebuilds}")).unwrap();
    assert_eq!(scratch.run(&["move-to-postgres", &postgres.database]).err, "");
    start(postgres, held.now).browser().get(&held.seats[0]).expect(200, "my notes");
}
