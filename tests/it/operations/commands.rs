//! The operator's commands, run beside a server.

use serde_json::Value;
use turnpost::engine::Span;
use turnpost::service::{admin, table};

use super::copies::fails;
use crate::mail::commands::app_of_today;
use crate::support::{App, Game, Scratch, act};

#[test]
fn a_blocked_address_is_signed_out_and_gets_no_mail() {
    let app = App::start();
    let (ada, eve) = (app.sign_in("ada@example.org"), app.sign_in("eve@example.org"));
    assert_eq!(app.scratch.run(&["block", "Eve <EVE@example.org>"]).out, "Blocked eve@example.org\n");
    assert_eq!(app.scratch.run(&["blocked"]).out, "eve@example.org\n");
    assert_eq!(eve.get("/new/antidote").status, 403);

    eve.get("/sign-in").form("Mail me a link").set("address", "eve@example.org").submit().expect(200, "on its way");
    let lobby = ada.get("/new/antidote").press("Make the table");
    lobby.form("Send invitations").set("addresses", "eve@example.org, bo@example.org").submit();
    assert_eq!(app.mail_but_receipts().iter().map(|mail| &mail.recipient).collect::<Vec<_>>(), ["bo@example.org"]);

    assert_eq!(app.scratch.run(&["unblock", "eve@example.org"]).status, Some(0));
    fails(app.scratch.run(&["unblock", "eve@example.org"]), "not blocked");
    assert_eq!(app.scratch.run(&["block", "eve"]).status, Some(2));
    assert_eq!(app.sign_in("eve@example.org").get("/new/antidote").status, 200);
}

#[test]
fn failed_mail_is_listed_and_retried() {
    let app = app_of_today(|_| ());
    let listed = || serde_json::from_str::<Vec<Value>>(&app.scratch.run(&["failed-mail", "--json"]).out).unwrap();
    app.sink.answer("RCPT", "550 5.1.1 no such mailbox");
    let games = [["Ada", "Bo"], ["Cy", "Di"], ["Ed", "Flo"]].map(|names| app.table("antidote", &names, 0, &[]));
    assert!(app.mail().is_empty());
    let failed = listed();
    assert_eq!(failed.len(), 3);
    let (id, address) = (failed[0]["id"].as_str().unwrap(), &games[0].awaited()[0].address);
    let lines = app.scratch.run(&["failed-mail"]).out;
    assert!(
        [id, address, "no such mailbox"].iter().all(|part| lines.lines().next().unwrap().contains(part)),
        "{lines}"
    );

    app.sink.accept_all();
    fails(app.scratch.run(&["retry-mail", id, "7"]), "no failed mail has the id 7");
    assert_eq!(app.scratch.run(&["retry-mail"]).status, Some(2));
    assert_eq!(app.scratch.run(&["retry-mail", id]).out, "Queued again: 1\n");
    app.pass(Span::minutes(5));
    assert_eq!(app.mail().iter().map(|mail| &mail.recipient).collect::<Vec<_>>(), [address]);
    assert_eq!(app.scratch.run(&["retry-mail", "--all"]).out, "Queued again: 2\n");
    assert_eq!((app.mail().len(), listed().len()), (2, 0));
}

/// How many mails, of those that have come, name each table.
fn mails_about<const N: usize>(app: &App, games: &[Game; N]) -> [usize; N] {
    app.pass(Span::minutes(5));
    let mail = app.mail();
    let link = |game: &Game| game.players[0].token.path();
    games.each_ref().map(|game| mail.iter().filter(|mail| mail.text.contains(&link(game))).count())
}

#[test]
fn a_retry_also_calls_a_player_to_the_turns_that_came_while_their_mail_was_paused() {
    let app = app_of_today(|_| ());
    app.sink.refuse("ada@example.org");
    let games = [(); 2].map(|()| (app.table("chuzhak", &["Ada"], 1, &[]), app.work()).0);
    app.sink.accept_all();
    assert_eq!(app.scratch.run(&["retry-mail", "--all"]).out, "Queued again: 1\n");
    assert_eq!(mails_about(&app, &games), [1, 1]);
}

#[test]
fn a_retried_call_gives_its_player_their_time_back() {
    let app = App::start();
    app.sink.refuse("ada@example.org");
    let games = [app.table("chuzhak", &["Ada"], 1, &[])];
    app.work();
    app.pass(Span::hours(71));
    app.sink.accept_all();
    act::retry_mail(&app.service, &admin::failed_mail(&app.service).unwrap()).unwrap();
    assert_eq!(mails_about(&app, &games), [1]);
    let deadline = table::seat_view(&app.service, &games[0].players[0].token).unwrap().deadline();
    assert_eq!(deadline, Some(app.service.now() + Span::days(3)));
}

#[test]
fn an_unblocked_player_is_called_to_the_turn_that_came_meanwhile() {
    let app = app_of_today(|_| ());
    app.scratch.run(&["block", "ada@example.org"]);
    let games = [app.table("chuzhak", &["Ada"], 1, &[])];
    assert_eq!(mails_about(&app, &games), [0]);
    app.scratch.run(&["unblock", "ada@example.org"]);
    assert_eq!(mails_about(&app, &games), [1]);
}

#[test]
fn a_retried_invitation_is_not_stopped_by_another_that_bounced() {
    let app = app_of_today(|_| ());
    let ada = app.sign_in("ada@example.org");
    app.sink.refuse("bo@example.org");
    for _ in 0..2 {
        let lobby = ada.get("/new/antidote").press("Make the table");
        lobby.form("Send invitations").set("addresses", "bo@example.org").submit();
        app.mail();
    }
    app.sink.accept_all();
    let failed = admin::failed_mail(&app.service).unwrap();
    assert_eq!(failed.len(), 2);
    act::retry_mail(&app.service, &failed[..1]).unwrap();
    assert_eq!(app.mail().iter().map(|mail| &mail.recipient).collect::<Vec<_>>(), ["bo@example.org"]);
}

#[test]
fn purge_takes_one_table_and_its_mail() {
    let app = App::start();
    let [doomed, kept] = [["Ada", "Bo"], ["Cy", "Di"]].map(|names| app.table("antidote", &names, 0, &[]));
    assert_eq!(app.scratch.run(&["purge", doomed.table.as_str()]).status, Some(2));
    assert_eq!(doomed.players[0].page().status, 200);
    assert_eq!(app.scratch.run(&["purge", doomed.table.as_str(), "--yes"]).status, Some(0));
    assert_eq!((doomed.players[0].page().status, kept.players[0].page().status), (404, 200));
    let mail = app.mail();
    let recipients: Vec<_> = mail.iter().map(|mail| &mail.recipient).collect();
    assert_eq!(recipients, [&kept.awaited()[0].address, "ada@example.org", "bo@example.org"]);
    assert!(mail[1..].iter().all(|mail| mail.prose().contains("Whoever runs this site") && !mail.text.contains("/s/")));
    fails(app.scratch.run(&["purge", doomed.table.as_str(), "--yes"]), "no such table");
}

#[test]
fn the_hosting_manual_names_every_setting() {
    let help = Scratch::sqlite().run(&["serve", "--help"]).out;
    let (general, _) = help.split_once("\nMail:").unwrap();
    let first_words = general.lines().filter_map(|line| line.split_whitespace().next());
    let flags: Vec<&str> = first_words.filter(|word| word.starts_with("--")).collect();
    assert!(flags.len() > 10, "{help}");
    for flag in flags {
        assert!(include_str!("../../../docs/hosting.md").contains(&format!("| `{flag}` |")), "{flag}");
    }
}
