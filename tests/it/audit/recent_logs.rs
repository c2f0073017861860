//! A server remembers parsed events. Whatever happens to the database, it must answer as one that does not.

use std::sync::Arc;

use turnpost::engine::{Actor, Delay, Happening, Ledger, Record, TableId};
use turnpost::service::{Database, Error, Policy, Service, SystemClock};
use turnpost::store::{self, Conn, LogText, events};

use crate::support::{App, Game, fold_stored};

fn another_node(app: &App) -> Service {
    Service::new(Database::open(app.scratch.location()).unwrap(), Arc::new(SystemClock), None, Policy::default())
        .unwrap()
}

fn ledger(service: &Service, game: &Game) -> Ledger {
    service.table(&game.table).unwrap().position.ledger
}

#[test]
fn two_nodes_that_take_turns_agree_with_one_that_has_read_nothing() {
    let app = App::start();
    let (game, other) = (app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]), another_node(&app));
    for node in [&*app.service, &app.service, &other, &other, &other].into_iter().cycle().take(15) {
        let token = &game.awaited()[0].token;
        let position = node.seat(token).unwrap().table.position;
        let text = position.sight.menu().legal_moves().remove(0);
        let after = node.play(token, None, &position.decision().unwrap(), &text).unwrap().ledger;
        assert!(after.receipt().number > position.ledger.receipt().number);
        assert!([&app.service, &other, &another_node(&app)].iter().all(|node| ledger(node, &game) == after));
    }
}

/// Appends an event that no row beside the log follows.
fn append(conn: &mut Conn, id: &TableId, what: Happening<()>) -> store::Result<()> {
    let mut table = fold_stored(conn, id);
    table.note(table.ledger().last_time(), Actor::Table, None, what).unwrap();
    events::append(conn, id, &table.take_unsaved())
}

/// To the connection that writes, this is what an undone transaction looks like.
#[test]
fn an_event_that_gives_way_to_another_is_forgotten() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let (database, token) = (app.service.database(), &game.players[0].token);
    app.scratch.sql(super::damage::unguard(&app)).unwrap();
    database.write(|conn| append(conn, &game.table, Happening::Paused {})).unwrap();
    app.service.keep_notes(token, "The writer has now read the pause").unwrap();
    let paused = ledger(&app.service, &game).receipt().number;

    let undo = format!("DELETE FROM events WHERE number = {paused}; UPDATE tables SET last_event = {}", paused - 1);
    database.write(|conn| conn.execute(&undo)).unwrap();
    let extension = Happening::Extended { reason: Delay::Downtime };
    database.write(|conn| append(conn, &game.table, extension)).unwrap();
    app.service.resume(token).unwrap();
    let after = ledger(&app.service, &game);
    assert_eq!((after.receipt().number, after.paused), (paused, false), "there was no pause to end");
}

fn damaged_at(seen: &Result<(), Error>) -> Option<u32> {
    if let Err(Error::Damaged { damage, .. }) = seen { Some(damage.number) } else { None }
}

#[test]
fn damage_is_found_by_every_reader_of_a_log_that_all_have_read_and_a_repair_is_too() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let token = &game.players[0].token;
    let look = || [app.service.seat(token).map(drop), app.service.keep_notes(token, "")];
    app.scratch.sql(super::damage::unguard(&app)).unwrap();
    for (event, change, repair) in [
        (2, "private = '{ }' WHERE number = 2", "private = '{}' WHERE number = 2"),
        (2, "private = '{}\n' WHERE number = 2", "private = '{}' WHERE number = 2"),
        (6, "number = 60 WHERE number = 6", "number = 6 WHERE number = 60"),
        (1, "number = 0 WHERE number = 1", "number = 1 WHERE number = 0"),
    ] {
        assert!([look(), look()].iter().flatten().all(Result::is_ok));
        app.scratch.sql(&format!("UPDATE events SET {change}")).unwrap();
        assert!([look(), look()].iter().flatten().all(|seen| damaged_at(seen) == Some(event)), "{change}");
        app.scratch.sql(&format!("UPDATE events SET {repair}")).unwrap();
    }
    assert!(look().iter().all(Result::is_ok));
    let secret = if app.scratch.is_postgres() { "sha256(secret)" } else { "randomblob(32)" };
    app.scratch.sql(&format!("UPDATE tables SET secret = {secret}")).unwrap();
    assert!(look().iter().all(|seen| damaged_at(seen) == Some(1)));
}

/// Otherwise every read would still be right, but by the slow way round.
#[test]
fn a_log_in_one_row_holds_the_same_events_as_its_rows() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let read = || -> (LogText, Vec<Record>) {
        let both = |conn: &mut Conn| Ok((LogText::load(conn, &game.table)?.unwrap(), events::load(conn, &game.table)?));
        app.service.database().read::<_, store::Error>(both).unwrap()
    };
    let (early, early_records) = read();
    game.in_turn::<3>().iter().for_each(|player| _ = player.play_any("discard"));
    let (late, records) = read();
    let newer = &records[early_records.len()..];
    assert_eq!(late.records().unwrap(), records);
    assert_eq!(late.records_after(&early).unwrap(), newer);
    assert!(early.followed_by(newer) == late && early.records_after(&late).is_none());
}
