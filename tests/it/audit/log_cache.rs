//! A server caches parsed events. Whatever is appended or undone, it must answer as one that does not.

use std::sync::Arc;

use turnpost::engine::{Actor, Delay, EventKind, Ledger, TableId};
use turnpost::service::actions::SeatAction;
use turnpost::service::{Database, Error, Policy, Service, SystemEnvironment, admin, history, table};
use turnpost::store::{self, Conn, events};

use crate::support::{App, Game, act, fold_stored};

fn another_node(app: &App) -> Service {
    Service::new(Database::open(app.scratch.location()).unwrap(), Arc::new(SystemEnvironment), None, Policy::default())
        .unwrap()
}

fn ledger(service: &Service, game: &Game) -> Ledger {
    table::public_view(service, &game.table).unwrap().position.ledger
}

#[test]
fn two_nodes_that_take_turns_agree_with_one_that_has_read_nothing() {
    let app = App::start();
    let (game, other) = (app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]), another_node(&app));
    for node in [&*app.service, &app.service, &other, &other, &other].into_iter().cycle().take(15) {
        let token = &game.awaited()[0].token;
        let position = table::seat_view(node, token).unwrap().table.position;
        let text = position.observation.menu().legal_moves().remove(0);
        let after = act::play(node, token, &position.decision().unwrap(), &text).unwrap().ledger;
        assert!(after.receipt().number > position.ledger.receipt().number);
        assert!([&app.service, &other, &another_node(&app)].iter().all(|node| ledger(node, &game) == after));
    }
}

/// Appends an event that no row beside the log follows.
fn append(conn: &mut Conn, id: &TableId, what: EventKind<()>) -> store::Result<()> {
    let mut table = fold_stored(conn, id);
    table.append_event(table.ledger().last_time(), Actor::Table, None, what).unwrap();
    events::append(conn, id, &table.take_unsaved())
}

/// To the connection that writes, this is what an undone transaction looks like.
#[test]
fn an_event_that_gives_way_to_another_is_forgotten() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let (database, token) = (app.service.database(), &game.players[0].token);
    app.scratch.sql(super::damage::unguard(&app)).unwrap();
    database.write(|conn| append(conn, &game.table, EventKind::Paused {})).unwrap();
    act::save_notes(&app.service, token, "The writer has now read the pause").unwrap();
    let paused = ledger(&app.service, &game).receipt().number;

    let undo = format!("DELETE FROM events WHERE number = {paused}; UPDATE tables SET last_event = {}", paused - 1);
    database.write(|conn| conn.execute(&undo)).unwrap();
    let extension = EventKind::Extended { reason: Delay::Downtime };
    database.write(|conn| append(conn, &game.table, extension)).unwrap();
    act::at_seat(&app.service, token, SeatAction::Resume).unwrap();
    let after = ledger(&app.service, &game);
    assert_eq!((after.receipt().number, after.paused), (paused, false), "there was no pause to end");
}

fn damaged_at(seen: &Result<(), Error>) -> Option<u32> {
    if let Err(Error::Damaged { damage, .. }) = seen { Some(damage.number) } else { None }
}

#[test]
fn once_a_check_has_found_damage_every_reader_does_and_a_repair_is_seen_at_once() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let token = &game.players[0].token;
    let look = || [table::seat_view(&app.service, token).map(drop), act::save_notes(&app.service, token, "")];
    app.scratch.sql(super::damage::unguard(&app)).unwrap();
    for (event, change, repair) in [
        (2, "private = '{ }' WHERE number = 2", "private = '{}' WHERE number = 2"),
        (2, "private = '{}\n' WHERE number = 2", "private = '{}' WHERE number = 2"),
        (6, "number = 60 WHERE number = 6", "number = 6 WHERE number = 60"),
        (1, "number = 0 WHERE number = 1", "number = 1 WHERE number = 0"),
    ] {
        assert!([look(), look()].iter().flatten().all(Result::is_ok));
        app.scratch.sql(&format!("UPDATE events SET {change}")).unwrap();
        assert_eq!(admin::check_logs(&app.service).unwrap().1.len(), 1, "{change}");
        assert!([look(), look()].iter().flatten().all(|seen| damaged_at(seen) == Some(event)), "{change}");
        app.scratch.sql(&format!("UPDATE events SET {repair}")).unwrap();
    }
    assert!(look().iter().all(Result::is_ok));
    let secret = if app.scratch.is_postgres() { "sha256(secret)" } else { "randomblob(32)" };
    app.scratch.sql(&format!("UPDATE tables SET secret = {secret}")).unwrap();
    assert!(look().iter().all(|seen| damaged_at(seen) == Some(1)));
}

/// A log whose start has been damaged can be read only for as long as it stays cached.
#[test]
fn a_huge_log_evicts_neither_itself_nor_the_others() {
    let app = App::start();
    let games = [(); 2].map(|()| app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]));
    let grow = |conn: &mut Conn| {
        let mut huge = fold_stored(conn, &games[1].table);
        for _ in 0..13_000 {
            huge.append_event(app.service.now(), Actor::Table, None, EventKind::Extended { reason: Delay::Downtime })
                .unwrap();
        }
        events::append(conn, &games[1].table, &huge.take_unsaved())
    };
    app.service.database().write(grow).unwrap();
    let lengths = || games.each_ref().map(|game| ledger(&app.service, game).entries.len());
    let before = lengths();
    app.scratch.sql(super::damage::unguard(&app)).unwrap();
    app.scratch.sql("UPDATE events SET private = '{ }' WHERE number = 2").unwrap();
    assert_eq!([lengths(), lengths()], [before; 2]);
    assert!(games.iter().all(|game| damaged_at(&history::export(&app.service, &game.table).map(drop)) == Some(2)));
}
