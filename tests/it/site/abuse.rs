//! Keeping one player's words from another.

use turnpost::engine::Span;

use super::{invite, lobby, to};
use crate::support::{App, Page, Player, act};

fn whisper(from: &Player, listener: &Player, text: &str) -> Page {
    from.page().form("Send").set("to", &listener.seat().to_string()).set("text", text).submit()
}

fn offer(player: &Player, note: &str) -> Page {
    let state = player.state();
    player.send(&state["decision"], &format!("offer {} to all \"{note}\"", state["view"]["hand"][0].as_str().unwrap()))
}

#[test]
fn unanswered_whispers_stop_making_mail() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [_, pest, victim] = game.in_turn();
    let mails_from_twelve = || {
        let mails = (0..12).map(|number| {
            whisper(pest, victim, &format!("Psst {number}")).expect(200, "Psst");
            app.pass(Span::minutes(5));
            to(victim, app.mail()).len()
        });
        mails.sum::<usize>()
    };
    assert_eq!(mails_from_twelve(), 3);
    whisper(victim, pest, "Yes?");
    assert_eq!(mails_from_twelve(), 3);
}

#[test]
fn a_blocked_player_can_move_and_nothing_more() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=1h"]);
    let [pest, victim] = game.in_turn();
    app.mail();
    whisper(pest, victim, "Before");
    let talk = pest.page();
    act::set_blocked(&app.service, &pest.address.parse().unwrap(), true).unwrap();
    pest.browser
        .post(&format!("{}/vote", pest.token.path()), &[("motion", "abandon"), ("vote", "yes"), ("sure", "yes")])
        .expect(200, "");
    assert!(pest.page().forms("Send").is_empty());
    for listener in [victim.seat().to_string(), String::new()] {
        talk.form("Send").set("to", &listener).set("text", "After").submit().expect(422, "cannot be used here");
    }
    assert_eq!(offer(pest, "Noted").status, 422);
    app.pass(Span::minutes(5));
    assert!(app.mail().is_empty());
    pest.play_any("discard");
    while !pest.page().text().contains("A bot is keeping your seat") {
        if victim.is_awaited() {
            victim.play_any("");
        }
        assert_eq!(victim.state()["status"], "playing");
        app.pass(Span::minutes(40));
    }
    assert!(pest.page().forms("Take my seat back").is_empty());
    pest.browser.post(&format!("{}/take-back", pest.token.path()), &[]).expect(422, "cannot be used here");
}

#[test]
fn a_block_leaves_the_whispers_of_others_to_be_mailed() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [pest, friend, listener] = game.in_turn();
    whisper(friend, listener, "Psst");
    act::set_blocked(&app.service, &pest.address.parse().unwrap(), true).unwrap();
    app.pass(Span::minutes(5));
    assert!(to(listener, app.mail())[0].text.contains("Psst"));
}

#[test]
fn a_muted_player_is_not_heard_by_that_one_seat() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [pest, victim, other] = game.in_turn();
    let options = victim.page().follow("Pause, leave").press(&format!("Mute {} (seat {})", pest.name, pest.seat()));
    app.mail();
    whisper(pest, victim, "Rude whisper");
    app.pass(Span::minutes(5));
    assert!(app.mail().is_empty());
    pest.page().form("Send").set("text", "Rude talk").submit();
    assert_eq!(offer(pest, "Rude note").status, 200);
    let mail = app.mail();
    let seen = |player: &Player| {
        let history = player.browser.get(&format!("{}/history", player.token.path()));
        let step = player.browser.get(&format!("{}/history/{}", player.token.path(), game.events()));
        let own = to(player, mail.clone()).remove(0);
        [player.page().body, history.body, step.body, own.text, own.html].map(|text| text.contains("Rude"))
    };
    assert_eq!((seen(victim), seen(other)), ([false; 5], [true; 5]));
    options.press(&format!("Unmute Seat {}", pest.seat()));
    victim.page().expect(200, "Rude whisper").expect(200, "Rude note");
}

#[test]
fn a_hidden_note_stays_only_in_the_export() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [first, second, third] = game.in_turn();
    offer(first, "Rude offer");
    let event = game.events().to_string();
    second.play(&format!("{} \"Kind counter\"", second.legal("counter")));
    let hide = |more: &[&str]| app.scratch.run(&[&["hide", game.table.as_str()], more].concat());
    assert!(hide(&["1"]).err.contains("no shout or note"));
    assert_eq!(hide(&[&event]).status, Some(0));
    let public = |path: &str| app.browser().get(&format!("/t/{}{path}", game.table)).body;
    let pages = ["", "/history", &format!("/history/{event}"), "/transcript.txt"].map(public);
    let mail = app.mail().into_iter().map(|mail| mail.text);
    assert!(
        pages
            .into_iter()
            .chain(mail)
            .chain([third.page().body, third.state().to_string()])
            .all(|text| !text.contains("Rude"))
    );
    assert!(
        public("/export.json").contains("Rude offer") && first.state()["view"].to_string().contains("Kind counter")
    );
    hide(&[&event, "--undo"]);
    third.page().expect(200, "Rude offer");
}

#[test]
fn the_host_hides_a_shout_and_keeps_its_author_out() {
    let app = App::start();
    let pest = app.sign_in("bo@example.org");
    let (ada, host) = lobby(&app, "antidote");
    host.press("List this table publicly");
    let form = pest.get("/open").follow("Antidote with Ada").form("Take a seat").set("shout", "Rude shout");
    let join = || form.submit();
    join().expect(200, "Rude shout");
    let notes = host.follow("Hide a shout");
    pest.get(&notes.url).expect(403, "");
    notes.press("Hide this").expect(200, "hidden");
    assert!(!host.follow("as spectators").body.contains("Rude"));

    let host = ada.get(&host.url).confirm("Remove");
    join().expect(422, "removed you");
    pest.get("/open").expect(200, "Nobody is looking for players");
    app.pass(Span::minutes(5));
    app.mail();
    app.browser().get(&invite(&app, &host, "bo@example.org")).press("Take my seat").expect(200, "Waiting for the host");
}
