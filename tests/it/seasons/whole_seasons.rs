//! Whole seasons, by people who have only the site's forms and their mail.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use turnpost::engine::{BotRng, Span};

use super::{line, recipients, replace, verify};
use crate::mail;
use crate::support::{App, Page, link_in};
use crate::transport::sink::Received;

/// Olga organises five players: four by invitation, and Eve by the join link. Gives her page.
fn gather(app: &App, game: &str, options: &[(&str, &str)]) -> Page {
    let olga = app.sign_in("olga@example.org");
    let form = olga.get(&format!("/new/{game}/season")).form("Make the season");
    let form = form.set("title", "Spring").set("seats", "3").set("games", "2").untick("plays");
    let manage = options.iter().fold(form, |form, (name, value)| form.set(name, value)).submit();
    let addresses = "Ada <ada@example.org>, Борис <bo@example.org>, 민준 <cy@example.org>, Dan <dan@example.org>";
    manage.form("Send invitations").set("addresses", addresses).submit();
    for mail in app.mail() {
        app.browser().get(&link_in(&mail, "/e/")).press("Join the season").expect(200, "You are on the roster");
    }
    app.sign_in("eve@example.org").get(&manage.href("/join/")).press("Join the season");
    olga.get(&manage.url).press("Start the season").follow("Run the season")
}

/// Bo answers by reply where his mail is about one table. The others follow every link to a seat.
fn answer(app: &App, mail: &Received, rng: &mut BotRng) {
    if mail.recipient == "bo@example.org" && mail.text.contains("a bot moves once") && !mail.examples().is_empty() {
        app.receive(mail.answered(mail.examples().choose(rng).unwrap()));
        return;
    }
    let is_seat = |word: &&str| word.split_once("/s/").is_some_and(|(_, token)| !token.contains(['/', '?']));
    for link in mail.text.split_whitespace().filter(is_seat).collect::<BTreeSet<_>>() {
        let mut page = app.browser().get(link);
        while !page.texts(".ask.yours").is_empty() {
            page = page.move_at_random(rng);
        }
    }
}

fn play_season(game: &str, options: &[(&str, &str)]) {
    let (app, rng) = (mail::app(), &mut BotRng::seed_from_u64(1));
    let manage = gather(&app, game, options);
    let path = url::Url::parse(&app.url).unwrap().join(&manage.url).unwrap().path().replace("/manage", "");
    let mut arrived = app.mail();
    assert_eq!(arrived.len(), 5);
    assert_eq!(recipients(&arrived, "Spring: your tables are open"), ["ada", "bo", "cy", "dan", "eve"]);

    // Dan never moves, and Sam takes over.
    replace(&manage, "Dan", "Sam <sam@example.org>").expect(200, "out of the season");
    arrived.extend(app.mail());
    let invitation = arrived.iter().find(|mail| mail.recipient == "sam@example.org").unwrap();
    app.browser().get(&link_in(invitation, "/e/")).press("Join the season").expect(200, "You play in this season");
    let mut all = Vec::new();
    while recipients(&all, "Final standings").is_empty() {
        app.pass(Span::minutes(10));
        arrived.extend(app.mail());
        assert!(!arrived.is_empty(), "the season is not over, yet nobody has been mailed");
        arrived.iter().filter(|mail| mail.recipient != "dan@example.org").for_each(|mail| answer(&app, mail, rng));
        all.append(&mut arrived);
    }
    assert_eq!(recipients(&all, "tables are open").iter().filter(|name| *name == "sam").count(), 1);
    assert!(all.iter().any(|mail| mail.recipient == "bo@example.org" && mail.text.contains("Played: ")));
    assert_eq!(recipients(&all, "Final standings"), ["ada", "bo", "cy", "dan", "eve", "olga", "sam"]);

    let state = app.browser().get(&format!("/api/v1{path}")).json();
    assert_eq!((&state["status"], line(&state, "Dan"), line(&state, "Sam").0), (&"finished".into(), (2, 0.0), 2));
    let lines = state["standings"].as_array().unwrap();
    // Two tables of three give three points each, and two of two give one, doubled.
    assert_eq!(lines.iter().map(|line| line["points"].as_f64().unwrap()).sum::<f64>(), 10.0);
    let last_to = |address: &str| all.iter().rfind(|mail| mail.recipient == address).unwrap();
    let (last, report) = (last_to("ada@example.org"), verify(&app, &path));
    for line in lines {
        let (rank, name, points) = (&line["rank"], line["name"].as_str().unwrap(), line["points"].as_f64().unwrap());
        assert!(last.prose().contains(&format!("{rank} {name} 2 {points}")), "{}", last.text);
        assert!(report.contains(&format!("{rank}. {name}: played 2, points {points}\n")), "{report}");
    }

    app.browser().get(&link_in(last, "/e/")).press("Leave me out of the next season");
    let over = app.sign_in("olga@example.org").get(&link_in(last_to("olga@example.org"), &format!("{path}/manage")));
    let next = over.press("Open the next season").expect(200, "Spring 2");
    assert_eq!(over.press("Open the next season").url, next.url);
    assert_eq!(recipients(&app.mail(), "Spring 2"), ["bo", "cy", "eve", "sam"]);
    next.press("Start the season");
    assert_eq!(recipients(&app.mail(), "Spring 2: your tables are open"), ["bo", "cy", "eve", "sam"]);
}

#[test]
fn a_club_plays_a_season_of_antidote() {
    play_season("antidote", &[("turns", "6")]);
}

#[test]
fn a_club_plays_a_season_of_chuzhak() {
    play_season("chuzhak", &[]);
}
