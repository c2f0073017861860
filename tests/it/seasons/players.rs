//! A player's page, their record, and what is left of them after they go.

use turnpost::engine::{BotKind, Span};
use turnpost::service::lobby::Setup;

use super::{Club, verify};
use crate::support::{App, act};

#[test]
fn ratings_come_from_season_tables_only_and_are_shown_within_the_season() {
    let app = App::start();
    app.play_out(&app.table("chuzhak", &["P1", "P2"], 0, &[]));
    let own = app.sign_in("p1@example.org").get("/account").follow("Your ratings").expect(200, "No rating yet");
    let (rival, stranger) = (app.sign_in("p2@example.org"), app.sign_in("zed@example.org"));
    rival.get(&own.url).expect(404, "");

    let club = Club::start(&app, "chuzhak", 2, 2, 1);
    app.work();
    app.pass(Span::hours(5));
    app.play_out(&club.games[0]);
    app.work();
    // Weng-Lin's first step from 25 and 25/3, between two players.
    let expected =
        if club.line(&app, "P1").1 == 1.0 { "Chuzhak: 27.6 ± 8.1, from one game" } else { "Chuzhak: 22.4 ± 8.1" };
    let page = rival.get(&club.path()).follow("P1").expect(200, expected).expect(200, "of 2. Points");
    assert!(!page.text().contains("Antidote:") && page.forms("Show it to everyone").is_empty());
    stranger.get(&own.url).expect(404, "");
    assert!(!stranger.get(&club.path()).body.contains("/players/"));
    own.press("Show it to everyone");
    let public = app.browser().get(&club.path()).follow("P1").expect(200, "Spring");
    assert!(!public.body.contains(&club.path()), "a season's link is for its members to share");
}

#[test]
fn promptness_is_the_wait_for_a_move_in_person() {
    let app = App::start();
    let club = Club::start(&app, "antidote", 2, 2, 1);
    let [first] = club.games[0].in_turn();
    app.work();
    app.pass(Span::hours(30));
    app.play_out(&club.games[0]);
    let page = app.sign_in(&first.address).get("/account").follow("Your ratings");
    page.expect(200, "waits 30 hours for their move, on average. Moves counted: 1. Deadlines missed: 0.");
}

#[test]
fn a_deleted_account_leaves_the_standings_and_others_ratings_whole() {
    let app = App::start();
    let club = Club::start(&app, "antidote", 3, 3, 3);
    club.games[1..].iter().for_each(|game| app.play_out(game));
    let (leaver, rival) = (app.sign_in("p1@example.org").get("/account"), app.sign_in("p2@example.org"));
    let rating = || rival.get("/account").follow("Your ratings").texts("main li");
    let (line, before) = (club.line(&app, "P1"), rating());
    leaver.form("Delete my account").set("sure", "yes").submit();
    assert_eq!((club.line(&app, ""), rating()), (line, before));
    for path in ["", "/export.json", "/standings.csv"] {
        assert!(!rival.get(&format!("{}{path}", club.path())).body.contains("P1"), "{path}");
    }
    app.work();
    app.play_out(&club.games[0]);
    assert_eq!(club.line(&app, ""), (3, line.1));
    assert!(verify(&app, &club.path()).contains("Unnamed player: played 3"));
    club.manage(&app).press("Open the next season").expect(200, "Spring 2");
}

#[test]
fn the_record_counts_every_game() {
    let app = App::start();
    let setup = Setup::new("antidote", &[("turns".to_owned(), "1".to_owned())]).unwrap();
    let ada = [("Ada".to_owned(), "ada@example.org".parse().ok())];
    let browser = app.sign_in("ada@example.org");
    for _ in 0..205 {
        let (table, seats) = act::new_table(&app.service, &setup, &ada, &[BotKind::Random]).unwrap();
        app.play_out(&app.game(table, seats));
    }
    let record = browser.get("/account/record");
    assert_eq!((record.texts(".grid td")[1].as_str(), record.texts(".tables li").len()), ("205", 50));
}
