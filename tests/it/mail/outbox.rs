//! One mail for one decision, whatever the mail server does.

use std::sync::Arc;

use turnpost::engine::Span;
use turnpost::mail::{self, Mailer};
use turnpost::service::outbox::{self, Route};

use super::{addressed_to, app, first_turn, only};
use crate::support::{App, Options};

#[test]
fn a_decision_gets_one_mail_however_many_others_move() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    let [first, second, third] = game.in_turn();
    first.play_any("discard");
    assert_eq!(app.mail().len(), 2);
    second.play_any("discard");
    second.play("unseal");
    second.play_any("discard");
    app.pass(Span::hours(1));
    assert_eq!(app.mail().len(), 0);
    assert!(third.is_awaited());
}

#[test]
fn no_mail_asks_for_a_move_already_made() {
    let app = app();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [first, second, third] = game.in_turn();
    first.play_any("discard");
    second.play_any("discard");
    assert_eq!(only(app.mail()).recipient, third.address);
}

#[test]
fn after_ones_own_move_the_next_mail_is_delayed_but_not_dropped() {
    let app = app();
    let (game, _) = first_turn(&app, "chuzhak");
    let [first] = game.in_turn();
    first.play_any("start");
    app.pass(Span::minutes(4));
    first.play_any("redraw");
    app.pass(Span::minutes(4));
    assert_eq!(app.mail().len(), 0);
    app.pass(Span::minutes(1));
    assert!(only(app.mail()).examples()[0].starts_with("egg "));
}

#[test]
fn an_outage_costs_one_attempt_at_a_time_and_ends_promptly() {
    let app = app();
    app.sink.set_down(true);
    let games = [(); 6].map(|()| app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]));
    app.work();
    assert_eq!(app.sink.connections(), 1);
    app.pass(Span::seconds(5));
    app.pass(Span::seconds(5));
    assert_eq!(app.sink.connections(), 2, "the second pause is longer");
    (0..20).for_each(|_| app.pass(Span::hours(1)));
    app.restart_after(Span::seconds(1));
    assert_eq!(app.sink.connections(), 23);
    app.sink.set_down(false);
    app.pass(Span::minutes(1));
    let mail = app.mail();
    assert_eq!(mail.len(), games.len());
    assert!(outbox::mail_health(&app.service).unwrap().outage.is_none());
}

#[test]
fn every_mail_still_due_arrives_after_an_outage_in_mid_game() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    let [first, second, third] = game.in_turn();
    app.sink.set_down(true);
    first.play_any("discard");
    app.work();
    second.play_any("discard");
    (0..10).for_each(|_| app.pass(Span::days(4)));
    assert!(third.is_awaited(), "no deadline passes while our mail fails");
    app.sink.set_down(false);
    app.restart_after(Span::minutes(1));
    let call = only(app.mail());
    app.pass(Span::hours(71));
    app.mail();
    app.ask(&call, &third.legal("discard")).says("Played");
}

#[test]
fn a_greylisted_mail_holds_up_no_other() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    let [first, second, third] = game.in_turn();
    app.sink.answer(&format!("RCPT TO:<{}>", second.address), "450 4.2.0 Greylisted");
    first.play_any("discard");
    assert_eq!(only(app.mail()).recipient, third.address);
    assert!(outbox::mail_health(&app.service).unwrap().outage.is_none());
    app.sink.accept_all();
    app.pass(Span::seconds(5));
    assert_eq!(only(app.mail()).recipient, second.address);
}

#[test]
fn a_permanent_failure_stays_visible_and_pauses_nobody() {
    let app = app();
    let browser = app.sign_in("ada@example.org");
    app.sink.answer(".", "554 5.7.1 Looks like spam");
    let game = app.table("chuzhak", &["Ada"], 1, &["deadline=none"]);
    app.work();
    game.players[0].page().expect(200, "Looks like spam");
    (0..20).for_each(|_| app.pass(Span::days(5)));
    browser.get("/account/mail").expect(200, "Failed: 554 5.7.1 Looks like spam");
    app.sink.accept_all();
    game.players[0].play_any("start");
    app.pass(Span::minutes(5));
    only(app.mail());
    assert!(!game.players[0].page().text().contains("spam"));
}

#[test]
fn a_database_that_has_used_smtp_holds_its_mail_without_it() {
    let app = app();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let mut mailer = Mailer::new(Arc::new(mail::MailSettings::default()), &app.service).unwrap();
    assert_eq!((mailer.route(), mailer.step(&app.service).unwrap()), (Route::Held, 0));
    assert!(outbox::local_mailbox(&app.service, &app.service.links.mailbox_key(), 0).is_err());
    app.restart_after(Span::seconds(1));
    only(addressed_to(game.in_turn::<1>()[0], &app.mail()));
}

#[test]
fn with_no_smtp_server_mail_goes_to_the_local_mailbox() {
    let app = App::with(Options { mail: Box::new(|settings| settings.smtp = None), ..Options::default() });
    app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    assert_eq!(app.mail().len(), 0);
    let (kept, _) = outbox::local_mailbox(&app.service, &app.service.links.mailbox_key(), 0).unwrap();
    assert!(matches!(kept.as_slice(), [mail] if mail.subject.starts_with("Your turn")));
}

#[test]
fn two_nodes_send_each_mail_once() {
    let app = app();
    let games = [(); 8].map(|()| app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]));
    let mut mailers = [(); 2].map(|()| Mailer::new(app.mail_settings.clone(), &app.service).unwrap());
    std::thread::scope(|scope| {
        for mailer in &mut mailers {
            scope.spawn(|| mailer.step(&app.service).unwrap());
        }
    });
    assert_eq!(app.mail().len(), games.len());
}
