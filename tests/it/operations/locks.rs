//! Whatever locks several tables takes them in order of id, so that no two requests can deadlock.

use turnpost::engine::Span;
use turnpost::service::admin;
use turnpost::store::tables;

use super::node::until;
use crate::support::{App, Options, Scratch, act};

/// For each table in turn: while `work` waits for that one, it holds none that comes after.
fn assert_locks_in_order(locks_ended: bool, work: impl Fn(&App) + Sync) {
    for place in 0..4 {
        let app = App::with(Options { scratch: Some(Scratch::postgres()), ..Options::default() });
        let games = [(); 4].map(|()| app.table("antidote", &["Ada", "Bo"], 0, &["turns=4"]));
        let mut ids = games.each_ref().map(|game| game.table.clone());
        ids.sort();
        // The first in order has ended, which must not move it to the back.
        app.play_out(games.iter().find(|game| game.table == ids[0]).unwrap());
        // An updated row moves to the end of the heap, and its index entry to a later time.
        app.scratch.sql(&format!("UPDATE tables SET due_at = due_at + 1 WHERE id = '{}'", ids[1])).unwrap();
        let mut holder = app.scratch.location().connect().unwrap();
        holder.execute("BEGIN").unwrap();
        tables::lock(&mut holder, &ids[place]).unwrap();
        std::thread::scope(|scope| {
            let working = scope.spawn(|| work(&app));
            let waiters = "SELECT state AS text FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
            until("it waits or is done", || working.is_finished() || !app.scratch.texts(waiters).is_empty());
            let is_free =
                |id| app.scratch.sql(&format!("SELECT 1 FROM tables WHERE id = '{id}' FOR UPDATE NOWAIT")).is_ok();
            assert!(working.is_finished() || ids[place + 1..].iter().all(is_free), "at table {place}");
            assert_eq!(!working.is_finished(), place > 0 || locks_ended, "it waits for table {place}");
            holder.execute("ROLLBACK").unwrap();
        });
    }
}

#[test]
#[ignore = "needs PostgreSQL at TURNPOST_TEST_POSTGRES"]
fn deleting_an_account() {
    assert_locks_in_order(true, |app| drop(act::delete_account(&app.service, "ada@example.org").unwrap()));
}

#[test]
#[ignore = "needs PostgreSQL at TURNPOST_TEST_POSTGRES"]
fn giving_back_downtime() {
    assert_locks_in_order(false, |app| {
        let last = app.service.now() - Span::hours(1);
        app.scratch.sql(&format!("UPDATE settings SET value = '{last}' WHERE name = 'heartbeat'")).unwrap();
        admin::heartbeat(&app.service, true).unwrap();
    });
}
