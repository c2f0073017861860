//! The database itself refuses to change the log.

use turnpost::store::{events, tables};

use crate::support::App;

#[test]
fn no_statement_changes_or_removes_an_event() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let log = || app.service.database().read(|conn| events::load(conn, &game.table)).unwrap();
    let before = log();
    let copy = "INTO events SELECT table_id, number, '{}', private, hash FROM events WHERE number = 2";
    let by_dialect = match app.scratch.is_postgres() {
        true => "TRUNCATE events".to_owned(),
        false => format!("REPLACE {copy}"),
    };
    let upsert = format!("INSERT {copy} ON CONFLICT (table_id, number) DO UPDATE SET public = excluded.public");
    for sql in [
        "UPDATE events SET public = '{}' WHERE number = 2",
        "DELETE FROM events WHERE number = 5",
        "DELETE FROM events",
        &upsert,
        &by_dialect,
    ] {
        let refusal = app.scratch.sql(sql).expect_err(sql).to_string();
        assert!(refusal.contains("append-only"), "{sql}: {refusal}");
    }
    assert_eq!(log(), before);
}

#[test]
fn a_tombstone_takes_its_whole_table_and_no_other() {
    let app = App::start();
    let [purged, kept] = [(); 2].map(|()| app.table("antidote", &["Ada", "Bo"], 0, &[]));
    let database = app.service.database();
    let log = database.read(|conn| events::load(conn, &purged.table)).unwrap();
    database.write(|conn| tables::purge(conn, &purged.table, app.service.now())).unwrap();
    assert!(database.read(|conn| events::load(conn, &purged.table)).unwrap().is_empty());
    assert!(database.write(|conn| events::append(conn, &purged.table, &log)).is_err());
    purged.players[0].page().expect(404, "withdrawn");
    kept.players[0].page().expect(200, "Your hand");
}

#[test]
fn a_read_cannot_write() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    assert!(app.service.database().read(|conn| tables::purge(conn, &game.table, app.service.now())).is_err());
}
