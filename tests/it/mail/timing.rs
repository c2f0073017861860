//! Quiet hours and digests.

use turnpost::engine::{Span, Time};
use turnpost::mail::Arrival;
use turnpost::service::{admin, outbox};

use super::{REPLY_ADDRESS, only, take_replies};
use crate::support::{App, Browser, Options, act};
use crate::transport::sink::Received;

const QUIET: &[(&str, &str)] = &[("quiet", "yes"), ("quiet_from", "22:00"), ("quiet_until", "07:00")];
const DIGEST: &[(&str, &str)] = &[("delivery", "digest"), ("digest_hour", "18:00")];

/// Ada, who lives in `zone` and has made these choices.
fn ada(now: &str, zone: &str, choices: &[(&str, &str)]) -> (App, Browser) {
    let app = App::with(Options { now: now.parse().unwrap(), mail: Box::new(take_replies), ..Options::default() });
    let ada = app.sign_in("ada@example.org");
    ada.get("/account").form("Save").set("zone", zone).submit();
    choose(&ada, choices);
    (app, ada)
}

fn choose(browser: &Browser, choices: &[(&str, &str)]) {
    let form = browser.get("/account/mail").form("Save");
    assert_eq!(choices.iter().fold(form, |form, (name, value)| form.set(name, value)).submit().status, 200);
}

/// The one mail that comes at this time, with none before it.
#[track_caller]
fn arriving_at(app: &App, time: &str) -> Received {
    app.work();
    app.pass(time.parse::<Time>().unwrap() - Span::seconds(1) - app.service.now());
    assert_eq!(app.mail().len(), 0, "mail came before {time}");
    app.pass(Span::seconds(1));
    only(app.mail())
}

#[test]
fn quiet_hours_end_by_the_players_own_clock_across_summer_time() {
    for (zone, queued, sent, deadline) in [
        ("Europe/Berlin", "2027-03-27T22:30:00Z", "2027-03-28T05:00:00Z", "31 Mar 2027, 00:30 CEST"),
        ("Europe/Berlin", "2027-10-30T21:30:00Z", "2027-10-31T06:00:00Z", "2 Nov 2027, 22:30 CET"),
        ("Asia/Kathmandu", "2027-01-15T20:07:00Z", "2027-01-16T01:15:00Z", "19 Jan 2027, 01:52 UTC+0545"),
    ] {
        let (app, _) = ada(queued, zone, QUIET);
        app.table("chuzhak", &["Ada"], 1, &[]);
        arriving_at(&app, sent).says(deadline);
    }
}

#[test]
fn a_digest_at_an_hour_that_summer_time_skips_still_comes() {
    let (app, _) = ada("2027-03-27T12:00:00Z", "Europe/Berlin", &[("delivery", "digest"), ("digest_hour", "02:00")]);
    app.table("chuzhak", &["Ada"], 1, &[]);
    arriving_at(&app, "2027-03-28T01:00:00Z");
}

#[test]
fn by_day_and_in_answer_to_a_reply_nothing_waits() {
    let (app, _) = ada("2027-01-15T12:59:00Z", "Asia/Seoul", QUIET);
    app.table("chuzhak", &["Ada"], 1, &[]);
    let call = only(app.mail());
    app.pass(Span::hours(3));
    app.ask(&call, &call.examples()[0]).says("Played");
}

#[test]
fn nothing_is_held_past_half_of_a_deadline() {
    for choices in [QUIET, DIGEST] {
        let (app, _) = ada("2027-01-15T23:00:00Z", "UTC", choices);
        app.table("chuzhak", &["Ada"], 1, &["deadline=4h"]);
        arriving_at(&app, "2027-01-16T01:00:00Z").says("Make your move");
        // That mail stood in for the first reminder. The last falls at 02:36, with 24 minutes left.
        app.pass(Span::minutes(96));
        arriving_at(&app, "2027-01-16T02:48:00Z").says("Make your move");
    }
}

#[test]
fn held_mail_follows_a_change_of_mind() {
    let (app, browser) = ada("2027-01-15T09:00:00Z", "UTC", DIGEST);
    app.table("chuzhak", &["Ada"], 1, &[]);
    assert_eq!(app.mail().len(), 0);
    browser.get("/account/mail").expect(200, "Waiting until Fri 15 Jan 2027, 18:00 UTC");
    choose(&browser, &[("delivery", "instant")]);
    assert!(only(app.mail()).subject.starts_with("Your turn"));
    choose(&browser, &[("delivery", "none")]);
    app.pass(Span::days(2));
    assert_eq!(app.mail().len(), 0);
}

#[test]
fn a_digest_has_a_reply_link_for_each_decision() {
    let (app, _) = ada("2027-01-15T09:00:00Z", "UTC", DIGEST);
    let games = [(); 3].map(|()| {
        app.pass(Span::hours(1));
        app.table("chuzhak", &["Ada"], 1, &[])
    });
    let digest = arriving_at(&app, "2027-01-15T18:00:00Z");
    assert_eq!(digest.subject, "3 tables are waiting for you");
    let links: Vec<url::Url> = digest
        .text
        .split_whitespace()
        .filter(|word| word.starts_with("mailto:"))
        .map(|line| line.parse().unwrap())
        .collect();
    assert_eq!(links.len(), 3);

    let before = games.each_ref().map(|game| game.events());
    let start = games[0].players[0].legal("start");
    app.ask(&digest, &format!("say hello\n{start}")).says("more than one table");
    app.receive(format!("From: ada@example.org\nTo: {}, {}\n\n{start}\n", links[0].path(), links[1].path()));
    only(app.mail()).says("more than one table");
    assert_eq!(games.each_ref().map(|game| game.events()), before);

    for (place, (game, link)) in games.iter().zip(&links).enumerate() {
        let to = if place == 0 { REPLY_ADDRESS } else { link.path() };
        let (subject, start) = (link.query_pairs().next().unwrap().1, game.players[0].legal("start"));
        assert_eq!(
            app.receive(format!("From: ada@example.org\nTo: {to}\nSubject: {subject}\n\n{start}\n")),
            Arrival::Reply
        );
        only(app.mail()).says("Played: start");
        assert_eq!(game.players[0].state()["view"]["step"], "move");
    }
}

#[test]
fn a_digest_cut_off_by_a_crash_goes_again_whole_under_its_message_id() {
    let (app, _) = ada("2027-01-15T09:00:00Z", "UTC", DIGEST);
    let _games = [(); 3].map(|()| app.table("chuzhak", &["Ada"], 1, &[]));
    app.work();
    app.skip(Span::hours(9));
    let claim = outbox::claim_next(&app.service, true).unwrap().unwrap();
    let id = outbox::compose(&app.service, &claim).unwrap().unwrap().message_id;
    app.skip(Span::minutes(1));
    app.table("chuzhak", &["Ada"], 1, &[]);
    let again = arriving_at(&app, "2027-01-15T18:05:00Z");
    assert_eq!(again.subject, "3 tables are waiting for you");
    assert_eq!(again.message_id, format!("{id}@club.example"));
    let fourth = arriving_at(&app, "2027-01-16T18:00:00Z");
    assert_ne!(fourth.message_id, again.message_id, "a client may hide the repeat, so no new turn goes in it");
}

#[test]
fn a_digest_that_the_operator_retries_is_still_one_mail() {
    let (app, _) = ada("2027-01-15T09:00:00Z", "UTC", DIGEST);
    let _games = [(); 3].map(|()| app.table("chuzhak", &["Ada"], 1, &[]));
    app.sink.answer("DATA", "552 5.3.4 Too big");
    app.pass(Span::hours(9));
    app.sink.accept_all();
    act::retry_mail(&app.service, &admin::failed_mail(&app.service).unwrap()).unwrap();
    assert_eq!(only(app.mail()).subject, "3 tables are waiting for you");
}

#[test]
fn a_digest_survives_an_outage_as_one_mail() {
    let (app, _) = ada("2027-01-15T09:00:00Z", "UTC", DIGEST);
    app.table("chuzhak", &["Ada"], 1, &[]);
    let other = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    act::say(&app.service, &other.players[1].token, "1".parse().ok(), "psst").unwrap();
    app.mail();
    app.sink.set_down(true);
    app.pass(Span::hours(9));
    (0..5).for_each(|_| app.pass(Span::minutes(1)));
    app.sink.set_down(false);
    app.pass(Span::minutes(1));
    only(app.mail()).says("Chuzhak with").says("Antidote with Bo").says("| psst");
}

#[test]
fn digests_of_many_large_boards_are_not_clipped() {
    let (app, _) = ada("2027-01-15T09:00:00Z", "UTC", DIGEST);
    let row = |start: &str, end: &str| format!("{start}{}{end}\n", " .".repeat(24));
    let board = format!("compartment={}{}{}", row(".", " F"), row(".", " .").repeat(24), row("H", " ."));
    (0..8).for_each(|_| drop(app.table("chuzhak", &["Ada"], 1, &[&board])));
    app.pass(Span::hours(9));
    let digests = app.mail();
    assert_eq!(digests.iter().map(|mail| mail.text.matches("mailto:").count()).collect::<Vec<_>>(), [6, 2]);
    assert!(digests.iter().all(|mail| mail.html.len() < 80_000 && mail.text.contains(" 26 ")));
}
