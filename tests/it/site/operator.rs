//! The operator's help at a table, through the real commands.

use serde_json::{Value, json};
use turnpost::engine::Span;
use turnpost::service::{Environment, SystemEnvironment};

use super::{only, subjects, to};
use crate::seasons::Club;
use crate::support::{App, Options, link_in};

/// The commands read the real clock.
fn app() -> App {
    App::with(Options { now: SystemEnvironment.now() - Span::days(2), ..Options::default() })
}

#[track_caller]
fn run(app: &App, args: &[&str]) -> String {
    let ran = app.scratch.run(args);
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    let real = SystemEnvironment.now();
    app.skip(real - app.service.now());
    ran.out
}

#[test]
fn tables_are_found_by_player_status_and_idleness() {
    let app = app();
    let (running, ended) = (app.table("antidote", &["Ada", "Bo"], 0, &[]), app.table("chuzhak", &["Cy", "Bo"], 0, &[]));
    app.play_out(&ended);
    let found = |filter: &[&str]| {
        serde_json::from_str::<Vec<Value>>(&run(&app, &[&["tables", "--json"], filter].concat())).unwrap()
    };
    let (open, [awaited]) = (found(&[]), running.in_turn());
    assert_eq!(
        (open.len(), &open[0]["table"], &open[0]["waiting_for"][0]["seat"]),
        (1, &json!(running.table), &json!(awaited.seat()))
    );
    assert_eq!(open[0]["players"][0], json!({"seat": 1, "name": "Ada", "address": "ada@example.org", "bot": false}));
    let counts = [
        &["--player", "ADA@"][..],
        &["--player", "cy"],
        &["--player", "bo", "--status", "playing,finished"],
        &["--idle", "1d"],
        &["--idle", "3d"],
    ];
    assert_eq!(counts.map(|filter| found(filter).len()), [1, 0, 2, 1, 0]);
    assert!(run(&app, &["tables"]).contains(&format!("<{}> awaited since", awaited.address)));
}

#[test]
fn a_seat_gets_a_new_link_or_another_address() {
    let app = app();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=none"]);
    let ([first, second], table) = (game.in_turn(), game.table.as_str());
    let (seat, hand) = (first.seat().to_string(), first.page().texts(".cards"));
    app.mail();
    let printed = run(&app, &["seat", table, &seat, "--new-link"]);
    let renewed = link_in(&only(to(first, app.mail())), "/s/");
    assert!(printed.contains(renewed.split_once("/s/").unwrap().1));
    first.page().expect(404, "replaced");

    assert!(app.scratch.run(&["seat", table, &seat, "--address", &second.address]).err.contains("nobody can hold two"));
    assert!(app.scratch.run(&["seat", table, "3", "--new-link"]).err.contains("no seat 3"));
    assert_eq!(app.scratch.run(&["seat", table, "1", "--new-link", "--to-bot"]).status, Some(2));
    run(&app, &["seat", table, &seat, "--address", "right@example.org"]);
    let mail = app.mail();
    let own = mail.iter().find(|mail| mail.recipient == "right@example.org").unwrap();
    assert_eq!(app.browser().get(&link_in(own, "/s/")).texts(".cards"), hand);
    app.browser().get(&renewed).expect(404, "");
    assert!(!only(to(first, mail.clone())).says("Whoever runs this site").text.contains("/s/"));
    only(to(second, mail)).says("Whoever runs this site");
    assert!(!app.sign_in(&first.address).get("/").body.contains("/s/"));
    let other = second.seat().to_string();
    assert!(app.scratch.run(&["seat", table, &other, "--address", &first.address]).err.contains("nobody can hold two"));
    run(&app, &["seat", table, &seat, "--address", &first.address]);
}

#[test]
fn a_seat_goes_to_the_bot_and_a_table_is_ended() {
    let app = app();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=none"]);
    let ([first, second], table) = (game.in_turn(), game.table.as_str());
    let seat = first.seat().to_string();
    app.mail();
    (0..2).for_each(|_| drop(run(&app, &["seat", table, &seat, "--to-bot"])));
    let mail = app.mail();
    assert!(only(to(first, mail.clone())).subject.starts_with("A bot has your seat"));
    assert!(
        mail.iter().any(|mail| mail.prose().contains("Whoever runs this site gives the seat of")
            && mail.recipient == second.address),
        "{:?}",
        subjects(&mail)
    );
    assert!(first.page().status == 404 && second.is_awaited());

    assert_eq!(app.scratch.run(&["abandon", table]).status, Some(2));
    run(&app, &["abandon", table, "--yes"]);
    assert!(only(app.mail()).subject.starts_with("Game abandoned"));
    assert!(app.scratch.run(&["abandon", table, "--yes"]).err.contains("has ended"));
    let export = run(&app, &["export", table]);
    assert_eq!(app.scratch.run_with_input(&["verify", "-"], export.as_bytes()).status, Some(0));
}

#[test]
fn a_blocked_player_can_be_unseated_everywhere() {
    let app = app();
    let games = ["antidote", "chuzhak"].map(|game| app.table(game, &["Ada", "Bo"], 0, &["deadline=none"]));
    app.mail();
    assert!(run(&app, &["block", "ada@example.org", "--unseat"]).ends_with("Seats given up: 2\n"));
    assert!(to(&games[0].players[0], app.mail()).is_empty());
    run(&app, &["unblock", "ada@example.org"]);
    assert!(games.iter().all(|game| game.players[0].page().status == 404 && game.players[1].is_awaited()));
}

#[test]
fn a_season_follows_a_mended_address_and_outlives_its_organiser() {
    let app = app();
    let club = Club::start(&app, "antidote", 3, 3, 1);
    let ([mistyped, leaver, stayer], table) = (club.games[0].in_turn(), club.games[0].table.as_str());
    let entry = app.sign_in(&mistyped.address).get(&club.path()).href("Your place on the roster");
    run(&app, &["seat", table, &mistyped.seat().to_string(), "--address", "right@example.org"]);
    app.browser().get(&entry).expect(404, "replaced");
    app.sign_in("right@example.org").get(&club.path()).follow("Your place on the roster").expect(200, "You play");

    let seat = leaver.seat().to_string();
    run(&app, &["block", &leaver.address, "--unseat"]);
    assert!(
        app.scratch.run(&["seat", table, &seat, "--address", "zed@example.org"]).err.contains("only the organiser")
    );

    club.manage(&app).press("Pause the season").follow("Account").form("Delete my account").set("sure", "yes").submit();
    stayer.browser.post(&format!("{}/resume", stayer.token.path()), &[]).expect(200, "");
    run(&app, &["organiser", &club.id.to_string(), &stayer.address]);
    app.sign_in(&stayer.address).get(&club.path()).follow("Run the season").expect(200, "Replace a player");
}
