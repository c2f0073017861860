//! A season too large for one request. What the request leaves is what a kill would leave: the worker finishes it.

use turnpost::engine::Span;
use turnpost::service::actions::SeasonAction;
use turnpost::service::{Result, SeasonId, seasons};

use super::{Club, recipients};
use crate::support::{App, act};

const PLAYERS: usize = 16;
const TABLES: usize = PLAYERS * 24 / 2;

fn as_organiser(app: &App, season: &SeasonId, action: SeasonAction) -> Result<()> {
    action.perform(&app.service, season, &act::signed_in(&app.service, "olga@example.org")).map(drop)
}

fn count(app: &App, season: &SeasonId, condition: &str) -> usize {
    app.scratch.texts(&format!("SELECT id AS text FROM tables WHERE season_id = '{season}' AND {condition}")).len()
}

/// The request has done some of the tables, and a worker that starts afresh does the rest.
#[track_caller]
fn assert_completes(app: &App, season: &SeasonId, condition: &str) {
    assert!((1..TABLES).contains(&count(app, season, condition)));
    app.restart_after(Span::seconds(1));
    assert_eq!(count(app, season, condition), TABLES);
}

#[test]
fn a_pause_a_close_and_a_start_that_are_cut_short_complete_by_themselves() {
    let app = App::start();
    let club = Club::start(&app, "chuzhak", PLAYERS, 2, 24);
    assert_eq!(app.mail().len(), PLAYERS);

    as_organiser(&app, &club.id, SeasonAction::SetPaused(true)).unwrap();
    assert_completes(&app, &club.id, "paused_by_season");
    app.mail();

    as_organiser(&app, &club.id, SeasonAction::Close).unwrap();
    app.browser().get(&club.path()).expect(200, "being closed");
    assert!(as_organiser(&app, &club.id, SeasonAction::SetPaused(true)).is_err());
    assert_completes(&app, &club.id, "stage = 'abandoned'");
    assert_eq!(recipients(&app.mail(), "Final standings").len(), PLAYERS + 1);

    as_organiser(&app, &club.id, SeasonAction::OpenNext).unwrap();
    let next = seasons::overview(&app.service, &club.id, None, None).unwrap().next.unwrap();
    app.mail();
    as_organiser(&app, &next, SeasonAction::Start).unwrap();
    app.browser().get(&format!("/seasons/{next}")).expect(200, "still being opened");
    app.send_mail();
    assert_eq!(app.sink.count(), 0, "nobody is mailed until all their tables are open");
    act::delete_account(&app.service, "p1@example.org").unwrap();
    assert_completes(&app, &next, "stage = 'playing'");
    assert_eq!(recipients(&app.mail(), "your tables are open").len(), PLAYERS - 1);
    let bots = format!(
        "SELECT name AS text FROM seats WHERE vacated AND table_id IN (SELECT id FROM tables WHERE season_id = '{next}')"
    );
    assert_eq!(app.scratch.texts(&bots), [""; 24]);
}
