//! Whoever is affected is told, and a link that has ended says why.

use turnpost::engine::Span;
use turnpost::service::Motion;
use turnpost::service::actions::TableAction;

use super::{invite, lobby, only, options_as_owner, subjects};
use crate::support::{App, act, link_in};

#[test]
fn a_removed_player_is_told_and_each_of_their_links_says_so() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    let (join_link, invitation) = (page.href("/join/"), invite(&app, &page, "bo@example.org"));
    let seat = app.browser().get(&invitation).press("Take my seat").url;
    app.mail();
    let page = ada.get(&page.url).expect(200, "The join link changes");
    page.press("Remove").expect(422, "Tick the box").expect(422, "Bo (seat 2)");
    assert_ne!(page.confirm("Remove").href("/join/"), join_link);

    let mail = only(app.mail());
    assert!(mail.recipient == "bo@example.org" && mail.subject.starts_with("The host has removed you"));
    app.browser().get(&seat).expect(410, "The host has removed you");
    app.browser().get(&format!("{seat}/history")).expect(410, "The host has removed you");
    app.browser().get(&invitation).expect(200, "The host has removed you");
    app.browser().get(&join_link).expect(404, "This join link has been changed");
    app.browser().get(&format!("{}00", &seat[..seat.len() - 3])).expect(404, "incomplete");
}

#[test]
fn removing_a_player_and_cancelling_need_the_tick() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    app.browser().get(&invite(&app, &page, "bo@example.org")).press("Take my seat");
    let form = ada.get(&page.url).form("Remove");
    let fields = ["do", "id", "csrf"].map(|name| (name, form.value(name).unwrap()));
    ada.post(&page.url, &fields).expect(422, "Tick the box").expect(422, "2 players are seated");
    ada.post(&page.url, &[("do", "cancel"), fields[2]]).expect(422, "Tick the box");
}

#[test]
fn only_an_invitee_who_got_the_invitation_hears_that_it_was_withdrawn() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    let link = invite(&app, &page, "bo@example.org");
    ada.get(&page.url).confirm("Remove");
    only(app.mail()).says("This invitation has been withdrawn");
    assert!(app.browser().get(&link).expect(200, "withdrawn").forms("Take my seat").is_empty());

    page.form("Send invitations").set("addresses", "cy@example.org").submit().confirm("Remove");
    assert_eq!(subjects(&app.mail()), [""; 0]);
}

#[test]
fn a_lobby_that_expires_tells_its_invitees_and_its_links_say_so() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    let (join_link, invitation) = (page.href("/join/"), invite(&app, &page, "bo@example.org"));
    app.pass(Span::days(30));
    app.mail().into_iter().find(|mail| mail.recipient == "bo@example.org").unwrap().says("cancelled before it started");
    for link in [&join_link, &invitation, "/"] {
        let browser = if link == "/" { ada.clone() } else { app.browser() };
        browser.get(link).expect(200, "cancelled before it started");
    }
}

#[test]
fn a_seasons_invitees_hear_that_it_was_cancelled() {
    let app = App::start();
    let olga = app.sign_in("olga@example.org");
    let roster = olga.get("/new/antidote/season").form("Make the season").set("title", "Autumn").submit();
    let invite = roster.form("Send invitations").set("addresses", "bo@example.org");
    invite.submit();
    only(app.mail());
    invite.submit().expect(200, "bo@example.org is already invited");
    roster.confirm("Cancel the season");
    assert_eq!(subjects(&app.mail()), ["bo@example.org: Your invitation has ended: Autumn"]);
}

#[test]
fn the_host_hears_of_a_player_who_leaves() {
    let app = App::start();
    let (_, page) = lobby(&app, "antidote");
    let seat = app.browser().get(&invite(&app, &page, "bo@example.org")).press("Take my seat").url;
    app.pass(Span::minutes(2));
    app.sign_in("bo@example.org").get(&format!("{seat}/options")).confirm("Leave the table");
    app.pass(Span::minutes(2));
    let mail = only(app.mail());
    assert_eq!(mail.recipient, "ada@example.org");
    mail.says("It needs 1 more player");
    app.browser().get(&seat).expect(404, "You have left this table");
}

#[test]
fn a_seats_old_link_says_what_ended_it() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [ada, bo, cy] = &game.players[..] else { panic!() };
    options_as_owner(&app, ada).press("Replace my link");
    options_as_owner(&app, bo).form("Invite them").set("address", "di@example.org").submit();
    let invitation = app.mail().into_iter().find(|mail| mail.recipient == "di@example.org").unwrap();
    app.browser().get(&link_in(&invitation, "/i/")).press("Take my seat");
    act::as_operator(&app.service, &game.table, TableAction::GiveToBot("3".parse().unwrap())).unwrap();
    for (player, why) in [(ada, "replaced by a new one"), (bo, "handed to another"), (cy, "Whoever runs this site")] {
        player.page().expect(404, why);
    }
}

#[test]
fn an_invitation_outlives_the_account_that_sent_it() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    let (accepted, unanswered) = (invite(&app, &page, "bo@example.org"), invite(&app, &page, "cy@example.org"));
    let seat = app.browser().get(&accepted).press("Take my seat").url;
    ada.get(&page.url).press("Start the game");
    ada.get("/account").confirm("Delete my account").expect(200, "has been deleted");
    assert_eq!(app.browser().get(&accepted).expect(200, "Your hand").url, seat);
    app.browser().get(&unanswered).expect(200, "Someone invites you").expect(200, "has already started");
}

#[test]
fn a_full_table_offers_no_seat_until_one_is_free() {
    let app = App::start();
    let (ada, page) = lobby(&app, "chuzhak");
    let link = invite(&app, &page, "bo@example.org");
    let early = app.browser().get(&link).form("Take my seat");
    let page = (0..3).fold(page, |page, _| page.press("Add a bot"));
    assert!(app.browser().get(&link).expect(200, "Every seat at this table is taken").forms("Take my seat").is_empty());
    early.submit().expect(422, "This table is full");
    ada.get(&page.url).press("Remove");
    app.browser().get(&link).press("Take my seat").expect(200, "Waiting for the host");
}

#[test]
fn an_open_table_is_listed_behind_any_number_of_full_ones() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    page.press("List this table publicly");
    for _ in 0..31 {
        app.skip(Span::seconds(1));
        let page = ada.get("/new/chuzhak").form("Make the table").set("listed", "true").submit();
        (0..3).fold(page, |page, _| page.press("Add a bot"));
    }
    assert_eq!(app.browser().get("/open").expect(200, "Antidote with Ada").texts(".tables li").len(), 1);
}

#[test]
fn home_says_how_each_table_stands() {
    let app = App::start();
    let line = |name: &str| app.sign_in(&crate::support::address(name)).get("/").texts(".tables .hint").concat();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=1h"]);
    let [first, _] = game.in_turn();
    assert!(line(&first.name).contains("UTC"));
    game.players.iter().for_each(|player| act::support(&app.service, &player.token, Motion::Pause).unwrap());
    assert_eq!(line(&first.name), "Paused: no deadline runs.");
    game.players.iter().for_each(|player| act::support(&app.service, &player.token, Motion::Abandon).unwrap());
    assert_eq!(line("Ada"), "The table is abandoned.");

    let game = app.table("antidote", &["Cy", "Di"], 0, &["deadline=1h"]);
    super::leave_to_the_bot(&app, &game.players[0], &game.players[1]);
    assert!(line("Cy").starts_with("A bot is playing for you"));
    app.play_out(&game);
    assert!(line("Cy").starts_with("The game is over"), "{}", line("Cy"));
}

#[test]
fn an_organiser_hears_once_of_a_leaver_and_a_removed_player_is_offered_no_place() {
    let app = App::start();
    let (olga, bo) = (app.sign_in("olga@example.org"), app.sign_in("bo@example.org"));
    let roster = olga.get("/new/antidote/season").form("Make the season").set("title", "Autumn").submit();
    let join = || bo.get(&roster.href("/join/")).press("Join the season");
    (0..2).for_each(|_| drop(join().press("Leave the roster")));
    assert_eq!(subjects(&app.mail()), ["olga@example.org: A player has left: Autumn"]);
    join();
    olga.get(&roster.url).forms("Remove").pop().unwrap().set("sure", "yes").submit();
    assert!(bo.get(&roster.href("/join/")).expect(200, "taken you off").forms("Join the season").is_empty());
}

#[test]
fn a_player_who_leaves_a_roster_and_is_invited_back_has_one_line_on_it() {
    let app = App::start();
    let olga = app.sign_in("olga@example.org");
    let roster = olga.get("/new/antidote/season").form("Make the season").set("title", "Autumn").submit();
    let invite_zed = || {
        olga.get(&roster.url).form("Send invitations").set("addresses", "Zed <zed@example.org>").submit();
        link_in(&app.mail().into_iter().rfind(|mail| mail.recipient == "zed@example.org").unwrap(), "/e/")
    };
    let lines_for_zed = || {
        let lines = olga.get(&roster.url).texts(".tables li");
        lines.into_iter().filter(|line| line.contains("Zed") || line.contains("former")).collect::<Vec<_>>()
    };
    let first_link = invite_zed();
    app.browser().get(&first_link).press("Join the season").press("Leave the roster");
    assert_eq!(lines_for_zed(), ["Zed not on the roster now"]);

    app.browser().get(&invite_zed()).press("Join the season");
    assert!(matches!(&lines_for_zed()[..], [line] if line.starts_with("Zed Remove")), "{:?}", lines_for_zed());
    app.browser().get(&first_link).expect(200, "accepted");
}
