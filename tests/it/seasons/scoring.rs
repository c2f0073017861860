//! Points, held against each table's own result.

use turnpost::service::actions::TableAction;

use super::{Club, verify};
use crate::support::{App, act};

#[test]
fn antidote_scores_by_rivals_beaten_and_a_short_table_is_scaled_up() {
    let app = App::start();
    let club = Club::start(&app, "antidote", 7, 4, 1);
    assert_eq!(club.games.iter().map(|game| game.players.len()).collect::<Vec<_>>(), [4, 3]);
    for game in &club.games {
        app.play_out(game);
        let scores: Vec<i32> = serde_json::from_value(game.players[0].state()["result"]["scores"].take()).unwrap();
        for (player, own) in game.players.iter().zip(&scores) {
            let count =
                |counts: fn(&i32, &i32) -> bool| scores.iter().filter(|other| counts(other, own)).count() as f64;
            let points = (count(i32::lt) + (count(i32::eq) - 1.0) / 2.0) * 3.0 / (scores.len() - 1) as f64;
            assert_eq!(club.line(&app, &player.name), (1, points), "{scores:?}");
        }
    }
    assert_eq!(club.state(&app)["status"], "finished");
}

#[test]
fn chuzhak_scores_by_arrival_and_then_the_last_to_fall() {
    let app = App::start();
    let club = Club::start(&app, "chuzhak", 16, 4, 1);
    let mut has_seen = [false; 2];
    for game in &club.games {
        app.play_out(game);
        let export = app.browser().get(&format!("/t/{}/export.json", game.table)).json();
        let retired = export["events"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|event| event["public"]["what"]["played"]["retired"]["seat"].as_u64());
        let winners: Vec<u64> = serde_json::from_value(game.players[0].state()["result"]["winners"].take()).unwrap();
        let (escaped, fallen): (Vec<u64>, Vec<u64>) = retired.partition(|seat| winners.contains(seat));
        let points = escaped
            .iter()
            .chain(fallen.iter().rev())
            .map(|seat| club.line(&app, &game.players[*seat as usize - 1].name).1);
        assert_eq!(points.collect::<Vec<_>>(), [3.0, 2.0, 1.0, 0.0], "{escaped:?} {fallen:?}");
        has_seen = [has_seen[0] || escaped.len() > 1, has_seen[1] || fallen.len() > 1];
    }
    assert_eq!(has_seen, [true; 2], "the games must have both kinds of order");
}

#[test]
fn quitting_and_abandoning_never_pay() {
    let app = App::start();
    let club = Club::start(&app, "antidote", 6, 3, 1);
    let ([quitter, first, second], abandoned) = (club.games[0].in_turn(), &club.games[1]);
    let options =
        app.sign_in(&quitter.address).get(&format!("{}/options", quitter.token.path())).expect(200, "score nothing");
    assert!(!options.body.contains("/substitute"));
    options.form("Leave the table").set("sure", "yes").submit().expect(200, "resigns");
    app.play_out(&club.games[0]);
    act::as_operator(&app.service, &abandoned.table, TableAction::Abandon).unwrap();
    assert_eq!(club.line(&app, &quitter.name), (1, 0.0));
    let points = [first, second].map(|player| club.line(&app, &player.name).1);
    assert!(points.iter().all(|points| *points >= 1.0) && points[0] + points[1] == 3.0, "{points:?}");
    assert!(abandoned.players.iter().all(|player| club.line(&app, &player.name) == (0, 0.0)));
    verify(&app, &club.path());
}

#[test]
fn the_index_is_rebuilt_from_the_logs() {
    let app = App::start();
    let club = Club::start(&app, "antidote", 5, 3, 2);
    club.games[1..].iter().for_each(|game| app.play_out(game));
    let before = club.state(&app);
    app.scratch.sql("UPDATE sittings SET points = 1200, place = 1").unwrap();
    assert_ne!(club.state(&app), before);
    assert_eq!(app.scratch.run(&["rebuild-standings"]).out, "Tables read again: 4\n");
    assert_eq!(club.state(&app), before);
}
