//! Making a table, filling it and starting it.

use turnpost::engine::Span;

use super::{invite, lobby, only};
use crate::support::{App, link_in};

#[test]
fn one_click_starts_a_game_with_no_address() {
    let app = App::start();
    for form in app.browser().get("/").forms("Play now against bots") {
        let page = form.submit().expect(200, "Guest");
        assert!(!page.texts(".ask.yours").is_empty(), "the bots have moved, and it is up to the guest");
        assert_eq!(form.submit().url, page.url, "a double click makes one table");
    }
    assert!(app.mail().is_empty());
}

#[test]
fn a_stranger_must_sign_in_before_making_a_table() {
    let app = App::start();
    let browser = app.browser();
    browser.post("/new/antidote", &[("name", "Eve")]).expect(403, "need to be signed in");
    browser.get("/new/antidote").form("Mail me a link").set("address", "ada@example.org").submit();
    browser.get(&link_in(&only(app.mail()), "/sign-in/")).press("Sign in").expect(200, "A new table of Antidote");
}

#[test]
fn each_form_sent_twice_acts_once() {
    let app = App::start();
    let ada = app.sign_in("ada@example.org");
    let create = ada.get("/new/antidote").form("Make the table");
    let page = create.submit();
    assert_eq!(create.submit().url, page.url);
    let (bot, invitation) = (page.form("Add a bot"), page.form("Send invitations").set("addresses", "bo@example.org"));
    for _ in 0..2 {
        bot.submit();
        invitation.submit();
    }
    only(app.mail_but_receipts());
    let start = ada.get(&page.url).expect(200, "2 players are seated").form("Start the game");
    assert_eq!(start.submit().expect(200, "Your hand").url, start.submit().url);
}

#[test]
fn a_table_cannot_start_short_or_grow_too_large() {
    let app = App::start();
    let (ada, mut page) = lobby(&app, "chuzhak");
    let token = page.form("Add a bot").value("csrf").unwrap().to_owned();
    ada.post(&page.url, &[("do", "start"), ("csrf", &token)]).expect(422, "at least 2 players");
    for _ in 0..3 {
        page = page.press("Add a bot");
    }
    ada.post_once(&page.url, &[("do", "bot"), ("csrf", &token)]).expect(422, "This table is full");
}

#[test]
fn only_the_host_manages_a_table() {
    let app = App::start();
    let (_, page) = lobby(&app, "antidote");
    let eve = app.sign_in("eve@example.org");
    let token = eve.get("/account").form("Save").value("csrf").unwrap().to_owned();
    eve.get(&page.url).expect(403, "another account");
    for action in ["invite", "bot", "start", "cancel", "list"] {
        eve.post(&page.url, &[("do", action), ("addresses", "x@example.org"), ("csrf", &token)])
            .expect(403, "another account");
    }
}

#[test]
fn a_join_link_leads_through_sign_in_to_one_seat() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    let (link, bo) = (page.href("/join/"), app.browser());
    bo.get(&link).form("Mail me a link").set("address", "bo@example.org").submit();
    let form =
        bo.get(&link_in(&only(app.mail()), "/sign-in/")).press("Sign in").form("Take a seat").set("shout", "Ура!");
    let seat = form.submit().expect(200, "Bo joins, shouting “Ура!”");
    assert_eq!(form.submit().url, seat.url);
    assert_eq!(bo.get(&link).url, seat.url);
    ada.get(&page.url).expect(200, "2 players are seated");
    app.sign_in("cy@example.org").get(&format!("{}0", &link[..link.len() - 2])).expect(404, "not copied whole");
}

#[test]
fn removing_a_player_ends_their_links_and_closes_the_gap() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    let join_link = page.href("/join/");
    let seats = ["bo@example.org", "cy@example.org"]
        .map(|address| app.browser().get(&invite(&app, &page, address)).press("Take my seat").url);
    ada.get(&page.url).confirm("Remove").press("Start the game");
    app.browser().get(&seats[0]).expect(410, "removed you");
    app.browser().get(&join_link).expect(404, "has been changed");
    let cy = app.browser().get(&seats[1]).expect(200, "Cy (seat 2, you)").follow("history").expect(200, "Cy joins");
    assert!(!cy.text().contains("Bo joins"));
}

#[test]
fn cancelling_tells_those_seated_or_invited() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    app.browser().get(&invite(&app, &page, "bo@example.org")).press("Take my seat");
    let unanswered = invite(&app, &page, "cy@example.org");
    ada.get(&page.url).confirm("Cancel the table").expect(200, "cancelled");
    app.pass(Span::hours(1));
    let mut told: Vec<String> = app.mail().into_iter().map(|mail| mail.recipient).collect();
    told.sort();
    assert_eq!(told, ["ada@example.org", "bo@example.org", "cy@example.org"]);
    app.browser().get(&unanswered).expect(200, "cancelled");
}

#[test]
fn only_tables_that_choose_to_be_are_listed_and_only_until_they_start() {
    let app = App::start();
    let (_, page) = lobby(&app, "antidote");
    app.browser().get("/open").expect(200, "Nobody is looking");
    let page = page.press("List this table publicly");
    app.browser().get("/open").follow("Antidote with Ada").expect(200, "Join a table");
    page.press("Add a bot").press("Start the game");
    app.browser().get("/open").expect(200, "Nobody is looking");
}

#[test]
fn a_lobby_that_never_starts_expires() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    app.pass(Span::days(29));
    ada.get(&page.url).expect(200, "One more player");
    app.pass(Span::days(1));
    ada.get(&page.url).expect(200, "cancelled");
    only(app.mail());
}

#[test]
fn home_lists_the_tables_waiting_on_you_first() {
    let app = App::start();
    let alone = app.table("antidote", &["Ada"], 1, &[]);
    let waiting = app.table("chuzhak", &["Ada", "Cy"], 0, &[]);
    while !waiting.players[0].is_awaited() {
        waiting.players[1].play_any("");
    }
    let idle = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    // Whoever calls a discard, once Ada has sealed a card only Bo is awaited.
    let [caller, other] = idle.in_turn();
    caller.play_any("discard");
    if other.name == "Ada" {
        other.play_any("discard");
        other.play_any("discard");
    }
    let home = app.sign_in("ada@example.org").get("/");
    assert_eq!(home.texts("h2")[..3], ["Waiting on you", "Waiting on others", "Against bots"]);
    let titles = [("Chuzhak with Cy", &waiting), ("Antidote with Bo", &idle), ("Antidote with Bot Pigeon", &alone)];
    assert_eq!(home.texts(".tables a"), titles.map(|(title, game)| format!("{title} #{}", &game.table.as_str()[..4])));
    assert!(home.href("Bot Pigeon").ends_with(&alone.players[0].token.path()));
}
