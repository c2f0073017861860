//! Talk, whispers and notes.

use turnpost::engine::Span;

use super::{only, to};
use crate::support::{App, Form, Player};

fn saying(player: &Player, text: &str) -> Form {
    player.page().form("Send").set("text", text)
}

#[test]
fn talk_reaches_the_seats_and_the_next_turn_mail_once() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [mover, other] = game.in_turn();
    app.mail();
    let form = saying(mover, "Good <i>luck</i>");
    form.submit();
    assert_eq!(form.submit().texts(".talk dd"), ["Good <i>luck</i>"]);
    other.page().expect(200, "Good <i>luck</i>");
    assert!(!other.page().follow("as spectators").text().contains("luck"));
    app.pass(Span::hours(1));
    assert!(app.mail().is_empty());
    mover.play_any("discard");
    assert!(only(app.mail()).text.contains("Good <i>luck</i>"));
    other.play_any("discard");
    app.pass(Span::hours(1));
    assert!(!only(app.mail()).text.contains("luck"));
}

#[test]
fn whispers_are_batched_and_reach_one_seat() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [bystander, speaker, listener] = game.in_turn();
    app.mail();
    for text in ["psst", "trade?"] {
        saying(speaker, text).set("to", &listener.seat().to_string()).submit().expect(200, text);
    }
    app.pass(Span::minutes(2));
    let mail = only(app.mail());
    assert!(mail.recipient == listener.address && mail.text.contains("psst") && mail.text.contains("trade?"));
    listener.page().expect(200, "psst");
    app.pass(Span::hours(36));
    assert!(!bystander.page().body.contains("psst") && !only(to(bystander, app.mail())).text.contains("psst"));
}

#[test]
fn a_whisper_with_no_listener_is_not_said_aloud() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 1, &[]);
    let (ada, bo) = (&game.players[0], &game.players[1]);
    for listener in ["1", "3", "9", "0", "Bo"] {
        let fields = [("text", "psst"), ("to", listener), ("seen", &game.events().to_string())];
        let page = ada.browser.post_once(&format!("{}/say", ada.token.path()), &fields);
        let again = page.expect(422, "to whisper to").form("Send");
        assert_eq!((again.value("text"), again.value("to")), (Some("psst"), Some(listener)));
    }
    assert!(!bo.page().body.contains("psst"));
}

#[test]
fn notes_are_private_and_a_long_one_is_not_lost() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let (ada, bo) = (&game.players[0], &game.players[1]);
    let notes = "\nBo bluffs\n</textarea>";
    ada.page().form("Save notes").set("notes", &notes.replace('\n', "\r\n")).submit();
    assert_eq!(ada.page().form("Save notes").value("notes"), Some(notes));
    assert!(!bo.page().body.contains("bluffs"));
    let long = "я".repeat(4001);
    let page = ada.page().form("Save notes").set("notes", &long).submit().expect(422, "too long");
    assert_eq!(page.form("Save notes").value("notes"), Some(long.as_str()));
}

#[test]
fn a_whisper_is_mailed_after_earlier_talk_has_been_erased() {
    let app = App::start();
    let game = app.table("chuzhak", &["Ada", "Bo", "Cy"], 0, &[]);
    let [ada, bo, cy] = [0, 1, 2].map(|place| &game.players[place]);
    saying(ada, "goodbye").set("to", "2").submit();
    app.pass(Span::minutes(2));
    app.sign_in(&ada.address).get("/account").form("Delete my account").set("sure", "yes").submit();
    app.mail();
    saying(cy, "just us now").set("to", "2").submit();
    app.pass(Span::minutes(2));
    assert!(only(to(bo, app.mail())).text.contains("just us now"));
}
