//! `--mail-only`: every link of a mail opens a reply.

use turnpost::engine::Span;

use super::whole_life::club;
use super::{account, addressed_to, first_turn, only};
use crate::seasons::Club;
use crate::support::{App, Scratch};
use crate::transport::sink::Received;

/// Each link of the HTML, as the mail that it opens.
fn replies_offered(mail: &Received) -> Vec<(String, String)> {
    let links = mail.html.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap().replace("&#38;", "&"));
    links.map(|link| opened(&mail.recipient, &link)).collect()
}

/// Gives its body, and the whole mail.
fn opened(from: &str, link: &str) -> (String, String) {
    let url = url::Url::parse(link).unwrap();
    assert_eq!(url.scheme(), "mailto");
    let field =
        |name| url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into_owned()).unwrap_or_default();
    let (to, subject, body) = (url.path(), field("subject"), field("body"));
    let raw = format!(
        "From: {from}\r\nTo: {to}\r\nSubject: {subject}\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n{body}\r\n"
    );
    (body, raw)
}

#[test]
fn each_card_and_square_is_a_reply_that_is_filled_in() {
    for (game, verbs) in [
        ("antidote", &["discard ", "discard ", "pass right ", "pass ", "offer "][..]),
        ("chuzhak", &["start ", "move ", "egg "]),
    ] {
        let app = App::with(club(|_| ()));
        let game = app.table(game, &["Ada", "Bo"], 0, &[]);
        let mut mail = app.mail();
        for verb in verbs {
            let call = addressed_to(game.awaited()[0], &mail).pop().unwrap();
            let (body, raw) =
                replies_offered(&call).into_iter().find(|(body, _)| body.starts_with(verb)).expect(&call.text);
            app.receive(raw);
            let answers = app.mail();
            assert!(answers.iter().any(|mail| mail.prose().contains(&format!("Played: {body}"))), "{body}");
            mail.extend(answers);
        }
    }
}

#[test]
fn a_mail_programs_unsubscribe_button_works() {
    let app = App::with(club(|_| ()));
    let (_, call) = first_turn(&app, "antidote");
    let (_, raw) = opened(&call.recipient, call.header("List-Unsubscribe").unwrap().trim_matches(['<', '>']));
    let (head, _) = raw.split_once("\r\n\r\n").unwrap();
    app.receive(format!("Auto-Submitted: auto-replied\r\n{head}\r\n\r\nThis mail was sent by your mail program.\r\n"));
    assert!(!account(&app, &call.recipient).takes_mail());
}

#[test]
fn an_organiser_signs_in_by_code_and_the_players_get_the_standings() {
    let app = App::with(club(|_| ()));
    let asked = app.browser().get("/sign-in").form("Mail me a link").set("address", "olga@example.org").submit();
    let mut all = vec![only(app.mail())];
    let code =
        all[0].text.lines().map(str::trim).find(|line| line.len() == 9 && line.contains(char::is_numeric)).unwrap();
    asked
        .expect(200, "A code is on its way")
        .form("Sign in with the code")
        .set("code", code)
        .submit()
        .expect(200, "Account");

    let season = Club::start(&app, "antidote", 3, 3, 2);
    all.extend(app.mail());
    let (_, status) =
        replies_offered(&all[1]).into_iter().find(|(body, _)| body == "status" || body.is_empty()).unwrap();
    app.receive(status.replace("\r\n\r\nstatus", "\r\n\r\n") + "standings\r\n");
    all.push(only(app.mail()).says("Rank Player Played Points"));
    season.games.iter().for_each(|game| app.play_out(game));
    all.extend(app.mail());
    assert_eq!(
        all.iter().filter(|mail| mail.subject.starts_with("Final standings") && mail.text.contains("P3")).count(),
        4
    );
    assert!(all.iter().all(|mail| !String::from_utf8_lossy(&mail.raw).contains("http") && !mail.html.contains("http")));
}

#[test]
fn a_laptop_that_sleeps_all_night_costs_nobody_a_deadline() {
    let app = App::with(club(|_| ()));
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=2h"]);
    let (call, [first]) = (only(app.mail()), game.in_turn());
    // It wakes with its workers as they were, and the timers run before the mailbox is read.
    app.jump(Span::hours(10));
    app.work();
    app.ask(&call, &first.legal("discard")).says("Played: discard");
}

#[test]
fn it_needs_a_reply_address() {
    let refused = Scratch::sqlite().run(&["serve", "--mail-only", "--listen", "127.0.0.1:0"]);
    assert!(refused.status == Some(2) && refused.err.contains("needs --reply-address"), "{}", refused.err);
}
