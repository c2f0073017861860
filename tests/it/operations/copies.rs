//! Backups, the move to PostgreSQL, and databases that must be left alone.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use turnpost::engine::Seat;
use turnpost::service::actions::{OperatorAction, TableAction};
use turnpost::service::{Caller, history};

use super::crowd::{Crowd, take_over};
use super::node::{Node, until};
use crate::seasons::Club;
use crate::support::{App, Options, Program, Scratch, act, link_in};
use crate::transport::sink::Sink;

#[track_caller]
pub fn fails(program: Program, words: &str) {
    assert!(program.status == Some(1) && program.err.contains(words), "{:?}: {}", program.status, program.err);
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort();
    names.into_iter().map(|name| name.into_string().unwrap()).collect()
}

fn is_private(file: impl AsRef<Path>) -> bool {
    fs::metadata(file).unwrap().permissions().mode() & 0o777 == 0o600
}

#[test]
fn a_restore_is_not_ruined_by_the_old_databases_journal() {
    let app = App::with(Options { scratch: Some(Scratch::sqlite()), ..Options::default() });
    let restored = Scratch::sqlite();
    assert_eq!(app.scratch.run(&["backup", &restored.database]).err, "");
    app.table("chuzhak", &["Ada"], 1, &[]);
    let journal = format!("{}-wal", restored.database);
    fs::copy(format!("{}-wal", app.scratch.database), &journal).unwrap();
    fails(restored.run(&["tables"]), "-wal is left from");
    fs::remove_file(journal).unwrap();
    assert_eq!(restored.run(&["tables"]).status, Some(0));
}

#[test]
fn a_backup_under_load_restores_every_move_and_link() {
    let (scratch, restored, sink) = (Scratch::sqlite(), Scratch::sqlite(), Sink::start());
    let node = Node::start(&scratch, &sink.url());
    let (crowd, mut old_mail) = (Crowd::at(&[&node]), Vec::new());
    let promised = crowd.play_during(&scratch, || {
        crowd.wait_for_moves(30);
        until("a mail has gone", || {
            old_mail.extend(sink.take());
            !old_mail.is_empty()
        });
        let promised = crowd.moves();
        assert_eq!(scratch.run(&["backup", &restored.database]).err, "");
        crowd.wait_for_moves(5);
        promised
    });
    assert_eq!(names_in(restored.folder()), ["turnpost.db"]);
    assert!(is_private(&restored.database));
    assert!(["", "-wal", "-shm"].iter().all(|end| is_private(format!("{}{end}", scratch.database))));

    let app = take_over(restored, &sink);
    crowd.audit_logs(&app, promised);
    for mail in old_mail {
        assert_eq!(app.browser().get(&link_in(&mail, "/s/").replace(&node.url, "")).status, 200);
    }
}

#[test]
fn a_backup_replaces_nothing_and_invents_nothing() {
    let scratch = Scratch::sqlite();
    for command in [&["backup", "copy.db"][..], &["blocked"], &["failed-mail"], &["block", "ada@example.org"]] {
        fails(scratch.run(command), "no Turnpost database");
    }
    assert!(names_in(scratch.folder()).is_empty());
    scratch.write("turnpost.db", "");
    fails(scratch.run(&["backup", "copy.db"]), "no Turnpost database");
    scratch.write("turnpost.db", "Dear diary, this is not a database.");
    fails(scratch.run(&["backup", "copy.db"]), "not a database");
    scratch.write("turnpost.db", "");

    drop(scratch.serve(&[]));
    let precious = scratch.write("copy.db", "precious");
    fails(scratch.run(&["backup", "copy.db"]), "exists");
    assert_eq!(fs::read(precious).unwrap(), b"precious");
    fails(scratch.run(&["backup", "no/such/folder.db"]), "no/such/folder.db");
    fails(scratch.run(&["backup", "other.db", "--database", "postgres://127.0.0.1:1/turnpost"]), "pg_dump");
    assert_eq!(scratch.run(&["backup", "file:백업 'one'?.db"]).err, "");
    assert_eq!(scratch.run(&["blocked", "--database", "file:백업 'one'?.db"]).status, Some(0));
}

#[test]
fn a_newer_database_is_refused_untouched() {
    let scratch = Scratch::new();
    let new_table = ["new-table", "chuzhak", "--player", "Ada", "--player", "Bo"];
    assert_eq!(scratch.run(&new_table).err, "");
    scratch.sql("INSERT INTO __diesel_schema_migrations (version) VALUES ('29990101000000')").unwrap();
    let contents = || {
        let rows = scratch.texts("SELECT name || value AS text FROM settings UNION ALL SELECT id FROM tables");
        (rows, fs::read(&scratch.database).ok())
    };
    let before = contents();
    for command in [&["serve", "--listen", "127.0.0.1:0"][..], &new_table, &["block", "ada@example.org"]] {
        fails(scratch.run(command), "newer Turnpost");
    }
    assert!(contents() == before);
}

/// An installation with a row in every one of the database's tables.
fn lived_in() -> (App, crate::support::Game) {
    let app = App::with(Options { scratch: Some(Scratch::sqlite()), ..Options::default() });
    let lobby = app.sign_in("ada@example.org").get("/new/antidote").press("Make the table");
    lobby.form("Send invitations").set("addresses", "Борис <bo@example.org>").submit();
    app.browser().get("/sign-in").form("Mail me a link").set("address", "cy@example.org").submit();
    OperatorAction::Purge(app.table("chuzhak", &["Ada", "Bo"], 0, &[]).table)
        .perform(&app.service, &Caller::OPERATOR)
        .unwrap();
    act::set_blocked(&app.service, &"eve@example.org".parse().unwrap(), true).unwrap();
    let club = Club::start(&app, "antidote", 4, 2, 1);
    app.play_out(&club.games[0]);
    let handed_over = app.table("chuzhak", &["Ada", "Bo"], 0, &[]).table;
    act::move_seat(&app.service, &handed_over, Seat::at(1), "di@example.org").unwrap();
    act::as_operator(&app.service, &club.games[1].table, TableAction::Abandon).unwrap();
    // More events than go across at once.
    for _ in 0..100 {
        app.table("antidote", &["Ada", "Bo"], 0, &[]);
    }
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    act::say(&app.service, &game.players[0].token, None, r#"행운 🎲 "it's" \x41"#).unwrap();
    app.scratch.sql("INSERT INTO mailbox VALUES (1, 'ada@example.org', 'Hello', 'text', '<p>', 2)").unwrap();
    app.scratch.sql("INSERT INTO inbox (fingerprint, received_at) VALUES (x'00ff', 3)").unwrap();
    app.scratch.sql("INSERT INTO operator_keys VALUES (x'00ff', 5)").unwrap();
    app.scratch.sql("INSERT INTO waiting_replies SELECT min(id), 6 FROM seats").unwrap();
    app.scratch.sql("INSERT INTO known_senders VALUES (1, 'ada@work.example', 4)").unwrap();
    app.scratch.sql("INSERT INTO planned_tables SELECT id, id, '[1,2]', x'00ff' FROM seasons").unwrap();
    (app, game)
}

/// Goes by PostgreSQL's own list of tables, so a new one fails this until it is filled and copied.
fn assert_same_rows(sqlite: &Scratch, postgres: &Scratch) {
    let ours = "FROM information_schema.columns WHERE table_schema = 'public' AND table_name !~ '^__diesel'";
    for table in postgres.texts(&format!("SELECT DISTINCT table_name::text AS text {ours}")) {
        let query = format!("SELECT column_name || ' ' || data_type AS text {ours} AND table_name = '{table}'");
        let columns = postgres.texts(&query);
        let rows = |scratch: &Scratch| {
            let value = |column: &String| match column.split_once(' ').unwrap() {
                (name, "bytea") if scratch.is_postgres() => format!("upper(encode({name}, 'hex'))"),
                (name, "bytea") => format!("hex({name})"),
                (name, "boolean") => format!("CAST(CAST({name} AS INTEGER) AS TEXT)"),
                (name, _) => format!("coalesce(CAST({name} AS TEXT), 'null')"),
            };
            let row = columns.iter().map(value).collect::<Vec<_>>().join(" || '|' || ");
            scratch.texts(&format!("SELECT {row} AS text FROM {table}"))
        };
        assert!(!rows(sqlite).is_empty(), "the test leaves `{table}` empty");
        assert_eq!(rows(sqlite), rows(postgres), "{table}");
    }
}

#[test]
#[ignore = "needs PostgreSQL at TURNPOST_TEST_POSTGRES"]
fn the_move_to_postgres_takes_everything() {
    let ((app, game), stopped, postgres) = (lived_in(), Scratch::sqlite(), Scratch::postgres());
    let command = ["move-to-postgres", &postgres.database];
    fails(app.scratch.run(&command), "Stop the server");
    app.scratch.run(&["backup", &stopped.database]);

    // A row that cannot go across, in the last table, must undo all the others.
    stopped.sql("INSERT INTO counters VALUES ('odd', 'many', 0)").unwrap();
    fails(stopped.run(&command), "nothing was copied");
    stopped.sql("DELETE FROM counters WHERE name = 'odd'").unwrap();
    assert_eq!(stopped.run(&command).err, "");
    assert_same_rows(&stopped, &postgres);
    fails(stopped.run(&command), "not empty");

    let moved = App::with(Options { scratch: Some(postgres), ..Options::default() });
    moved.browser().get(&game.players[0].token.path()).expect(200, "행운");
    assert_eq!(
        history::export(&moved.service, &game.table).unwrap(),
        history::export(&app.service, &game.table).unwrap()
    );
    moved.play_out(&game);
}
