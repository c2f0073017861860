//! Pages and mail that must say what is so, in cases that a simulated crowd cannot judge.

use turnpost::engine::{Seat, Span};
use turnpost::service::actions::TableAction;
use turnpost::service::{Motion, table};

use super::{invite, leave_to_the_bot, lobby, only, to};
use crate::mail;
use crate::support::{App, Game, Page, act, link_in};

#[test]
fn a_game_that_nobody_is_playing_waits_for_its_player() {
    let app = mail::app();
    let game = app.table("antidote", &["Ada"], 3, &["deadline=1h"]);
    let ada = &game.players[0];
    let mut mail = Vec::new();
    while ada.page().forms("Take my seat back").is_empty() {
        app.pass(Span::minutes(20));
        mail.extend(app.mail());
    }
    assert!(mail.iter().any(|mail| mail.prose().contains("or a bot keeps your seat until you take it back")));
    let events = game.events();
    app.pass(Span::days(29));
    assert_eq!(game.events(), events);
    app.ask(mail.last().unwrap(), "status").says("the game waits for you until");
    app.pass(Span::days(2));
    assert_eq!(ada.state()["status"], "finished");
}

#[test]
fn every_answer_says_that_the_bot_keeps_the_seat() {
    let app = mail::app();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=1h"]);
    let [absent, present] = game.in_turn();
    leave_to_the_bot(&app, absent, present);
    let last = to(absent, app.mail()).pop().unwrap();
    for typed in ["status", "say hello", "pass"] {
        app.ask(&last, typed).says("A bot is keeping your seat");
    }
}

#[test]
fn talk_after_the_end_is_mailed() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["turns=2"]);
    app.play_out(&game);
    app.mail();
    act::say(&app.service, &game.players[0].token, None, "Good game").unwrap();
    app.pass(Span::minutes(3));
    assert_eq!(only(app.mail()).says("Good game").recipient, "bo@example.org");
}

#[test]
fn the_mail_about_a_vote_leads_to_it() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    app.mail();
    act::support(&app.service, &game.players[0].token, Motion::Pause).unwrap();
    app.pass(Span::minutes(4));
    let link = link_in(&only(app.mail()), "/s/");
    assert!(link.ends_with("#vote") && app.browser().get(&link).texts("#vote").concat().contains("Pause the table?"));
}

#[test]
fn games_against_bots_come_after_those_with_friends() {
    let app = App::start();
    let game = app.table("chuzhak", &["Ada", "Bo"], 0, &[]);
    let [first] = game.in_turn();
    let browser = app.sign_in(&first.address);
    browser.get("/").press("Play now against bots");
    assert_eq!(browser.get("/").texts("main > h2"), ["Waiting on you", "Against bots"]);
    while first.is_awaited() {
        first.play_any("");
    }
    assert!(!browser.get(&first.token.path()).text().contains("Next:"));
}

#[test]
fn nobody_is_told_that_the_table_waits_for_their_own_name() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=none"]);
    let [first] = game.in_turn();
    let browser = app.sign_in(&first.address);
    browser.get("/").expect(200, "Waiting for you.");
    let public = browser.get(&format!("/t/{}", game.table));
    assert_eq!(public.heading(), "Waiting for you.");
    assert!(public.href("Go to your seat").ends_with(&first.token.path()));
}

#[test]
fn someone_who_has_unsubscribed_is_promised_no_mail() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [first] = game.in_turn();
    app.browser().post(&link_in(&only(app.mail()), "/unsubscribe/"), &[]);
    first.play_any("discard");
    assert!(!first.page().expect(200, "You have stopped all mail").text().contains("You will be told"));
}

#[test]
fn a_borrowed_browser_does_not_change_the_language_of_mail() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    let korean = app.browser().with_header("accept-language", "ko");
    korean.get(&invite(&app, &page, "bo@example.org")).contents().forms[0].1.submit();
    app.sign_in("bo@example.org");
    ada.get(&page.url).press("Start the game");
    assert!(app.mail().iter().any(|mail| mail.recipient == "bo@example.org" && mail.subject.contains("해독제")));
}

#[test]
fn the_name_typed_at_one_table_is_offered_at_the_next() {
    let app = App::start();
    let ada = app.sign_in("ap1987@example.org");
    ada.get("/new/antidote").form("Make the table").set("name", "Ada Park").submit();
    assert_eq!(ada.get("/new/chuzhak").form("Make the table").value("name"), Some("Ada Park"));
}

fn leave(app: &App, address: &str, seat: &Page) {
    let options = app.sign_in(address).get(&seat.href("Pause, leave"));
    options.confirm("Leave the table");
}

#[test]
fn an_invitation_and_a_join_link_say_what_last_happened() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    let old_link = page.href("/join/");
    let cy = app.sign_in("cy@example.org");
    cy.get(&old_link).press("Take a seat");
    let first = invite(&app, &page, "bo@example.org");
    app.browser().get(&first).press("Take my seat");
    ada.get(&page.url).forms("Remove").pop().unwrap().set("sure", "yes").submit();
    app.browser().get(&first).expect(200, "The host has removed you");
    cy.get(&old_link).expect(200, "seat 2, you");
    let bo = app.sign_in("bo@example.org");
    let new_link = ada.get(&page.url).href("/join/");
    assert!(bo.get(&new_link).expect(422, "The host has removed you").forms("Take a seat").is_empty());

    let second = invite(&app, &page, "bo@example.org");
    leave(&app, "bo@example.org", &app.browser().get(&second).press("Take my seat"));
    for link in [&first, &second] {
        app.browser().get(link).expect(200, "You have left");
    }
    bo.get(&new_link).press("Take a seat");
    app.browser().get(&second).expect(200, "You have accepted");
}

#[test]
fn the_page_that_asks_for_a_code_outlasts_a_change_of_language_and_says_what_became_of_the_mail() {
    let app = App::start();
    let ask = |address| app.browser().get("/sign-in").form("Mail me a link").set("address", address).submit();
    let russian = ask("ada@example.org").press("Русский");
    let mail = only(app.mail());
    let code = mail.text.lines().find(|line| line.starts_with("  ")).unwrap();
    russian.contents().forms[0].1.clone().set("code", code).submit().expect(200, "Ваши столы");

    app.sink.refuse("gone@example.org");
    let page = ask("gone@example.org");
    app.work();
    page.follow("what has become of it").expect(200, "could not be delivered");
}

#[test]
fn saved_notes_say_so_and_the_check_names_the_winners() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let ada = &game.players[0];
    ada.page().form("Save notes").set("notes", "Bo bluffs").submit().expect(200, "Saved.");
    // Everyone may die, and then nobody wins.
    let with_winner = |game: Game| {
        app.play_out(&game);
        let winner = game.players[0].state()["result"]["winners"][0].as_u64()?;
        Some((game, winner as usize))
    };
    let (game, winner) =
        (0..10).find_map(|_| with_winner(app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]))).unwrap();
    game.players[0]
        .page()
        .follow("Was it fair?")
        .expect(200, &format!("{} (seat {winner})", game.players[winner - 1].name));
}

#[test]
fn a_hidden_note_leaves_a_mark_and_its_writer_is_told() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [writer] = game.in_turn();
    let event = writer.play(&format!("{} \"Rude words\"", writer.legal("offer")))["events"].as_u64().unwrap() as u32;
    app.mail();
    act::as_operator(&app.service, &game.table, TableAction::SetHidden { event, hidden: true }).unwrap();
    let mark = "Whoever runs this site has hidden the words";
    assert_eq!(only(app.mail()).says(mark).recipient, writer.address);
    assert!(!writer.page().follow("history").expect(200, mark).body.contains("Rude words"));
}

#[test]
fn a_seat_with_no_name_is_not_numbered_twice() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    act::delete_account(&app.service, "bo@example.org").unwrap();
    let view = table::public_view(&app.service, &game.table).unwrap();
    assert_eq!(view.position.audience(turnpost::present::Words::english()).seat_label(Seat::at(1)), "Seat 2");
}

#[test]
fn a_board_is_never_other_than_its_host_has_seen() {
    let app = App::start();
    let form = app.sign_in("ada@example.org").get("/new/chuzhak");
    let refused =
        form.form("Preview").attach("compartment-file", b"PK\x03\x04[Content_Types].xml xl/workbook.xml\0").submit();
    assert!(refused.status == 422 && !refused.text().contains("This is how the table will be"));

    let rows = "..F..\n.....\n.....\n..H..\n";
    let make = |file: &str| form.form("Make the table").set("compartment", file).submit();
    make(&format!("#top row\n{rows}"))
        .expect(200, "Line 1 is skipped")
        .press("Make the table")
        .expect(200, "Your table of");
    make(&format!("{rows}deck\nUU,20\nUX,4")).expect(422, "UX");
    make(".,.,F,.,.\n.,VV,.,.,.\n.,.,H,.,.").expect(422, "the cell “VV” holds more than one square");
    make("F..\n...\nH..").expect(200, "The game takes two players");
}
