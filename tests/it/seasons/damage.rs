//! A season outlives a table whose log is damaged.

use super::{Club, recipients, verify};
use crate::support::App;

/// The second of its two tables has lost its last event.
fn damaged(app: &App) -> Club {
    let club = Club::start(app, "antidote", 4, 2, 1);
    app.play_out(&club.games[0]);
    app.mail();
    app.scratch
        .sql(&format!("UPDATE tables SET last_event = last_event + 1 WHERE id = '{}'", club.games[1].table))
        .unwrap();
    club
}

#[test]
fn the_operator_finds_it_and_ends_it() {
    let app = App::start();
    let club = damaged(&app);
    let table = club.games[1].table.as_str();
    assert!(app.scratch.run(&["tables"]).out.starts_with(&format!("{table}  antidote  damaged  event")));
    let rebuilt = app.scratch.run(&["rebuild-standings"]);
    assert!(rebuilt.out == "Tables read again: 1\n" && rebuilt.err.contains(table));
    assert!(verify(&app, &club.path()).contains("Missing: 1"));

    assert_eq!(app.scratch.run(&["abandon", table, "--yes"]).status, Some(0));
    let mail = app.mail();
    assert_eq!((recipients(&mail, "Game abandoned").len(), recipients(&mail, "Final standings").len()), (2, 5));
    assert_eq!(recipients(&mail, "News of your season"), ["olga"]);
}

#[test]
fn a_closed_season_does_not_wait_for_it() {
    let app = App::start();
    let club = damaged(&app);
    club.manage(&app).confirm("Close the season");
    let page = app.browser().get(&club.path()).expect(200, "The season is over");
    assert!(!page.text().contains("still in play") && !page.text().contains("Waiting for"));
}
