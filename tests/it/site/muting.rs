//! A name is words too: what a mute and a block keep out of sight, and for how long.

use turnpost::engine::Seat;

use super::only;
use crate::support::{App, Game, Player, act};

const INSULT: &str = "Adaisafool";

/// Bo takes an insult as his name, and Ada mutes him.
fn muted(app: &App) -> Game {
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    app.sign_in("bo@example.org").get("/account").form("Save").set("name", INSULT).submit();
    options(&game.players[0]).press(&format!("Mute {INSULT} (seat 2)")).form("Unmute Seat 2");
    game
}

fn options(player: &Player) -> crate::support::Page {
    player.page().follow("Pause, leave")
}

#[test]
fn a_mute_follows_the_person_to_every_table_and_page() {
    let app = App::start();
    muted(&app);
    let ada = app.sign_in("ada@example.org");
    let later = app.fresh_table("antidote", &["Ada", "Bo"], 0, &[]);
    app.scratch.run(&["rename", "bo@example.org", INSULT]);
    act::say(&app.service, &later.players[1].token, None, INSULT).unwrap();
    later.players[1].page().forms("Nudge those who are awaited").iter().for_each(|nudge| drop(nudge.submit()));
    app.pass(turnpost::engine::Span::days(2));
    let mail: Vec<_> = app.mail().into_iter().filter(|mail| mail.recipient == "ada@example.org").collect();
    assert!(!mail.is_empty() && mail.iter().all(|mail| !mail.text.contains(INSULT) && !mail.prose().contains("nudge")));

    let table = format!("/t/{}", later.table);
    for path in [
        "/".to_owned(),
        later.players[0].token.path(),
        format!("{table}/history"),
        format!("{table}/transcript.txt"),
        table.clone(),
    ] {
        assert!(!ada.get(&path).body.contains(INSULT), "{path}");
    }
    app.browser().get(&table).expect(200, INSULT);
    ada.get("/account").press("Unmute them all");
    ada.get(&table).expect(200, INSULT);
}

#[test]
fn a_muted_persons_shout_is_in_no_transcript() {
    let app = App::start();
    let (ada, page) = super::lobby(&app, "antidote");
    app.sign_in("bo@example.org").get(&page.href("/join/")).form("Take a seat").set("shout", INSULT).submit();
    let seat = ada.get(&page.url).press("Start the game");
    seat.follow("Pause, leave").press("Mute Bo (seat 2)");
    let transcript = page.url.replace("/host", "/transcript.txt");
    assert!(app.browser().get(&transcript).body.contains(INSULT) && !ada.get(&transcript).body.contains(INSULT));
}

#[test]
fn a_mute_does_not_pass_to_whoever_takes_the_seat() {
    let app = App::start();
    let game = muted(&app);
    let di = act::move_seat(&app.service, &game.table, Seat::at(1), "Di <di@example.org>").unwrap();
    act::say(&app.service, &di, None, "Hello, all").unwrap();
    let page = game.players[0].page().expect(200, "Hello, all").expect(200, "Di (seat 2)");
    assert!(!page.follow("history").body.contains(INSULT));
}

#[test]
fn a_block_takes_the_name_off_every_page_until_it_is_lifted() {
    let app = App::start();
    let game = muted(&app);
    act::say(&app.service, &game.players[1].token, None, INSULT).unwrap();
    app.scratch.run(&["block", "bo@example.org", "--unseat"]);
    let cy = &game.players[2];
    for path in [cy.token.path(), format!("/t/{}/history", game.table), format!("/t/{}/export.json", game.table)] {
        assert!(!cy.browser.get(&path).body.contains(INSULT), "{path}");
    }
    app.scratch.run(&["unblock", "bo@example.org"]);
    cy.page().expect(200, INSULT);
    app.mail();

    assert_eq!(app.scratch.run(&["rename", "bo@example.org", "Bo"]).out, "Renamed bo@example.org\n");
    only(app.mail()).says("has changed your name to “Bo”");
    cy.page().expect(200, "Bo (seat 2)");
    assert!(app.scratch.run(&["rename", "nobody@example.org", "Bo"]).err.contains("No account"));
}
