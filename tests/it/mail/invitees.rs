//! Answering an invitation in ordinary words.

use turnpost::catalog::interpret::{Stakes, TextLine, consent};

use super::{account, app, only, only_to};
use crate::support::App;
use crate::transport::sink::Received;

fn invited(app: &App, game: &str) -> Received {
    let lobby = app.sign_in("ada@example.org").get(&format!("/new/{game}")).press("Make the table");
    app.mail();
    lobby.form("Send invitations").set("addresses", "bo@example.org").submit();
    only(app.mail()).says("Reply “yes” to play")
}

/// The samples are model-written and model-labelled.
#[test]
fn no_sample_is_read_the_wrong_way() {
    let mut unread = Vec::new();
    let mut wrong = Vec::new();
    for sample in include_str!("../../invitations.tsv").lines() {
        let [_, label, text] = sample.split('\t').collect::<Vec<_>>()[..] else { panic!("{sample}") };
        let meant = (label != "unclear").then_some(label == "yes");
        match consent(&TextLine::all(&text.replace("\\n", "\n")), Stakes::Low) {
            read if read == meant => {}
            None => unread.push(sample),
            Some(_) => wrong.push(sample),
        }
    }
    assert!(wrong.is_empty() && unread.len() <= 7, "wrong: {wrong:#?}\nunread: {unread:#?}");
}

#[test]
fn a_yes_that_is_followed_by_its_opposite_is_no_yes() {
    let read = |text: &str, stakes| consent(&TextLine::all(text), stakes);
    for text in ["I'd love to but I'm away", "Конечно, хотелось бы, но я в отъезде", "Sure, what is this game?"]
    {
        assert_eq!(read(text, Stakes::Low), None, "{text}");
    }
    for text in [
        "Ok, I will keep playing",
        "Ok, I'll play",
        "OK, I WILL KEEP PLAYING",
        "Yes\nI am staying at the table",
        "Хорошо, я остаюсь",
        "네, 계속 할게요",
        "Sure, keep the table",
        "Yes, but not harry.work, that's me",
    ] {
        assert_eq!(read(text, Stakes::High), None, "{text}");
    }
    for text in
        ["Yes please!", "ok", "I agree, thanks", "Yes\n\nAda Lovelace\nada@example.org", "네\n김민수", "Да, согласна"]
    {
        assert_eq!(read(text, Stakes::High), Some(true), "{text}");
    }
}

#[test]
fn an_invitee_asks_declines_and_then_joins_under_their_own_name() {
    let app = app();
    let invitation = invited(&app, "chuzhak");
    app.ask(&invitation, "How long does it take?").says("not read as a yes or a no").says("Reply “yes” to play");
    app.ask(&invitation, "rules").says("escape pod");
    let declined = app.ask(&invitation, "Sorry, not this time").says("You have declined");
    app.receive(declined.answered("Yes, count me in!").replacen(
        "From: bo@example.org",
        "From: Bo Kim <bo@example.org>",
        1,
    ));
    only_to("bo@example.org", &app.mail()).says("You have a seat");
    assert_eq!(account(&app, "bo@example.org").name, "Bo Kim");

    app.ask(&invitation, "yes").says("You have accepted");
    app.ask(&invitation, "say Hello").says("Done: say Hello");
    app.ask(&invitation, "start").says("Only the table’s host");
}

#[test]
fn an_invitee_gives_a_name_or_refuses_all_invitations() {
    let app = app();
    let invitation = invited(&app, "antidote");
    let refused = app.ask(&invitation, "unsubscribe").says("no more invitations");
    assert_eq!(app.texts("SELECT kind AS text FROM suppressions").len(), 1);
    app.ask(&refused, "subscribe");
    app.reply(&invitation, "да\nимя Борис\nязык русский");
    let joined = account(&app, "bo@example.org");
    assert_eq!((&*joined.name, joined.mail_language.code()), ("Борис", "ru"));
}

#[test]
fn a_season_is_joined_and_left_by_reply() {
    let app = app();
    let form = app.sign_in("olga@example.org").get("/new/chuzhak/season").form("Make the season");
    let manage = form.set("title", "Cup").submit();
    manage.form("Send invitations").set("addresses", "Bo <bo@example.org>").submit();
    let joined = app.ask(&only(app.mail()), "I'd love to").says("You are on the roster");
    app.ask(&joined, "standings").says("has not started");
    assert_eq!(app.texts("SELECT membership AS text FROM entrants WHERE name = 'Bo'").len(), 1);
    only_to("olga@example.org", &app.confirm(&joined, "leave")).says("taken themselves off the roster");
}
