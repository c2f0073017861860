//! The history, the picture and the transcript, through the site.

use serde_json::Value;
use turnpost::engine::Span;
use turnpost::service::history;

use super::{recorded, verify};
use crate::support::{App, Page, act};

/// The path of a recorded table, imported into this app.
fn imported(app: &App, name: &str) -> String {
    format!("/t/{}", history::import(&app.service, &verify(&recorded(name)).unwrap()).unwrap())
}

/// Less the notebook's formulas, which are drawn as cards of one letter.
fn cards(page: &Page) -> Vec<String> {
    page.texts(".card b").into_iter().filter(|code| code.len() > 1).collect()
}

fn hand(dealt: &Value, seat: usize) -> Vec<String> {
    serde_json::from_value(dealt["hands"][seat - 1].clone()).unwrap()
}

#[test]
fn every_event_is_listed_once_across_the_pages_with_its_time_and_who_acted() {
    let app = App::start();
    let table = imported(&app, "chuzhak-interrupted");
    let first = app.browser().get(&table).follow("history").expect(200, "Page 1 of 2");
    let second = first.follow("Next").expect(200, "Page 2 of 2");
    let lines = [first.texts(".news li"), second.texts(".news li")].concat();
    assert_eq!(lines.len(), recorded("chuzhak-interrupted")["events"].as_array().unwrap().len());
    assert_eq!(lines[1], "Someone joins. Fri 15 Jan 2027, 08:01 UTC , player . The table then");
    assert!(lines[2].starts_with("Seat 1 joins"), "moved up, and later gave way to Ada: {}", lines[2]);
    let actors = first.texts(".news .mark");
    for actor in ["player", "bot, keeping the seat", "timeout", "standing order", "dice", "table"] {
        assert!(actors.iter().any(|label| label == actor), "{actor}");
    }
    assert_eq!(second.follow("Previous").texts(".news li"), first.texts(".news li"));
    assert!(second.texts("a").iter().all(|link| link != "Next" && link != "Last"));
}

#[test]
fn a_seats_events_are_its_own_moves_and_the_rolls_made_for_it() {
    let app = App::start();
    let history = app.browser().get(&format!("{}/history?seat=2", imported(&app, "chuzhak")));
    let file = recorded("chuzhak");
    let about_seat_2 = |event: &&Value| {
        let fields = event["private"]["outcome"].as_object().and_then(|outcome| outcome.values().next());
        fields.is_some_and(|fields| fields["seat"] == 2)
    };
    let lines = [history.texts(".news li"), history.follow("Next").texts(".news li")].concat();
    let in_play = file["events"].as_array().unwrap().iter().filter(about_seat_2);
    assert_eq!(lines.len(), in_play.count() + 1, "its join is the one more");
    assert!(lines.iter().all(|line| line.contains("김민준")) && lines.iter().any(|line| line.contains("dice")));
    history.follow("Last").follow("everyone").expect(200, "Page 1 of 3");
}

#[test]
fn the_position_steps_from_first_to_last_and_keeps_its_eyes() {
    let app = App::start();
    let table = imported(&app, "antidote-abandoned");
    let first = app.browser().get(&format!("{table}/history?as=2")).follow("The table then");
    let first = first.expect(200, "Nothing has been dealt yet");
    let second = first.follow("Next").expect(200, "After event 2 of 25");
    let last = second.follow("Last").expect(200, "The table is abandoned.");
    assert!(last.url.ends_with("/history/25?as=2"));
    assert_eq!(last.follow("Previous").heading(), "After event 24 of 25");
    assert_eq!(last.follow("First").heading(), "After event 1 of 25");
    last.expect(200, recorded("antidote-abandoned")["receipt"].as_str().unwrap());
}

#[test]
fn every_position_of_a_recorded_game_can_be_shown_through_any_eyes() {
    let app = App::start();
    for name in ["antidote-placebo", "antidote-romance", "chuzhak-interrupted", "lobby-abandoned"] {
        let table = imported(&app, name);
        let last = recorded(name)["events"].as_array().unwrap().len();
        for (event, eyes) in (1..=last).zip(["open", "1", "public"].iter().cycle()) {
            assert_eq!(app.browser().get(&format!("{table}/history/{event}?as={eyes}")).status, 200, "{name} {event}");
        }
        assert_eq!(app.browser().get(&table).status, 200);
    }
}

#[test]
fn after_the_end_anyone_sees_the_deal_as_any_seat_did_or_all_of_it() {
    let app = App::start();
    let (table, file) = (imported(&app, "antidote-romance"), recorded("antidote-romance"));
    let deal = super::forger::first_with(&file, "/public/draw");
    let dealt = &file["events"][deal as usize - 1]["private"]["outcome"]["dealt"];
    let open = app.browser().get(&format!("{table}/history/{deal}"));
    assert!((1..=3).flat_map(|seat| hand(dealt, seat)).all(|card| cards(&open).contains(&card)));
    assert_eq!(cards(&open.follow("as 김민준")), hand(dealt, 2));
    assert!(cards(&open.follow("as a spectator")).is_empty());
}

#[test]
fn during_play_a_visitor_has_only_their_own_eyes_even_for_the_past() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let (ada, browser, public) = (&game.players[0], app.browser(), format!("/t/{}", game.table));
    let dealt: Vec<String> = serde_json::from_value(ada.state()["view"]["hand"].take()).unwrap();
    let deal = game.events();
    game.in_turn::<3>().iter().for_each(|player| _ = player.play_any("discard"));
    let own = ada.token.path();
    assert_eq!(cards(&browser.get(&format!("{own}/history/{deal}"))), dealt);
    assert!(cards(&browser.get(&format!("{own}/history/{deal}?as=public"))).is_empty());
    assert!(cards(&browser.get(&format!("{public}/history/{deal}"))).is_empty());
    for (door, eyes) in [(&own, "2"), (&own, "open"), (&public, "1"), (&public, "open")] {
        for path in ["history".to_owned(), format!("history/{deal}")] {
            browser.get(&format!("{door}/{path}?as={eyes}")).expect(422, "Until this table ends");
        }
    }
    browser.get(&format!("{public}/picture")).expect(422, "only once the table has ended");
    let transcript = browser.get(&format!("{public}/transcript.txt")).body;
    let sealed_cards = transcript.lines().filter(|line| line.contains("[player]") || line.contains("[dice]"));
    assert!(
        sealed_cards.flat_map(|line| line.split([' ', ',', '.'])).all(|word| !dealt.iter().any(|card| card == word))
    );
}

#[test]
fn an_address_that_names_no_event_or_seat_is_not_found() {
    let app = App::start();
    let table = imported(&app, "lobby-abandoned");
    let odd = [
        "/0",
        "/6",
        "/-1",
        "/x",
        "/99999999999",
        "?page=0",
        "?page=2",
        "?page=99999999999999999999",
        "?as=2",
        "?as=0",
        "?seat=x",
    ];
    for rest in odd {
        assert_eq!(app.browser().get(&format!("{table}/history{rest}")).status, 404, "{rest}");
    }
    for path in
        ["/s/nonsense/history", "/t/000000000000000000000000/history/1", "/t/x/export.json", "/t/x/transcript.txt"]
    {
        assert_eq!(app.browser().get(path).status, 404, "{path}");
    }
}

#[test]
fn a_timeout_and_a_standing_order_are_marked_as_the_server_made_them() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=1h"]);
    let [_, other] = game.in_turn();
    act::order(&app.service, &other.token, "order give N1").unwrap();
    app.work();
    app.pass(Span::hours(1));
    let actors = other.page().follow("history").texts(".news .mark");
    assert_eq!(actors[5..7], ["timeout", "standing order"]);
}

#[test]
fn each_game_has_its_picture_even_if_it_was_abandoned() {
    let app = App::start();
    let picture = |name| app.browser().get(&format!("{}/history", imported(&app, name))).follow("at a glance");
    assert_eq!(picture("antidote-two-players").texts(".rows dt").len(), 2);
    assert!(!picture("antidote-match").texts(".grid td").is_empty());
    picture("antidote-abandoned").expect(200, "abandoned");
    assert_eq!(picture("chuzhak").texts(".board caption").len(), 3, "two paths, and the eggs");
    app.browser()
        .get(&format!("{}/picture", imported(&app, "lobby-abandoned")))
        .expect(200, "before anything was dealt");
}

#[test]
fn the_transcript_of_an_ended_table_has_a_line_for_each_event_and_names_the_cards() {
    let app = App::start();
    let (page, file) =
        (app.browser().get(&imported(&app, "antidote-abandoned")).follow("Transcript"), recorded("antidote-abandoned"));
    assert_eq!(page.header("content-type"), "text/plain; charset=utf-8");
    let lines: Vec<&str> = page.body.lines().filter(|line| line.contains("2027-01-15")).collect();
    assert_eq!(lines.len(), 25);
    assert_eq!(lines[3], " 4  2027-01-15 08:03:03  [table] A player leaves before the start.");
    let sealed = super::forger::first_with(&file, "/private/outcome/sealed") as usize - 1;
    assert!(lines[sealed].contains(file["events"][sealed]["private"]["outcome"]["sealed"]["card"].as_str().unwrap()));
    assert!(page.body.trim_end().ends_with(file["receipt"].as_str().unwrap()));
}
