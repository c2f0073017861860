//! When there is more mail than can go at once: what goes first, and what the clocks do meanwhile.

use turnpost::engine::{Span, Time};
use turnpost::mail::{self, Mailer};
use turnpost::service::{outbox, table};

use super::{app, first_turn, only, take_replies};
use crate::operations::node::until;
use crate::support::{App, Game, Options, act};

fn ask_for_link(app: &App, address: &str) {
    app.browser().get("/sign-in").form("Mail me a link").set("address", address).submit();
}

fn tables(app: &App, count: usize) -> Vec<Game> {
    (0..count).map(|number| app.table("chuzhak", &[&format!("P{number}")], 1, &[])).collect()
}

/// Queues a mail to Bo that is not about a turn.
fn whisper(app: &App, game: &Game) {
    let [first, second] = game.in_turn();
    act::say(&app.service, &first.token, second.seat().to_string().parse().ok(), "psst").unwrap();
}

fn deadline(app: &App, game: &Game) -> Option<Time> {
    let view = table::seat_view(&app.service, &game.in_turn::<1>()[0].token).unwrap();
    view.table.statuses[view.seat.index()].deadline
}

#[test]
fn links_and_answers_go_first_and_a_turn_before_other_mail() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    whisper(&app, &game);
    app.skip(Span::minutes(2));
    tables(&app, 3);
    app.skip(Span::minutes(1));
    ask_for_link(&app, "new@example.org");
    app.receive(call.answered("status"));
    let order: Vec<String> = app.mail().into_iter().map(|mail| mail.recipient).collect();
    let turns = ["p0@example.org", "p1@example.org", "p2@example.org"];
    assert!(order[..2].contains(&"new@example.org".to_owned()) && order[..2].contains(&call.recipient), "{order:?}");
    assert!(order.len() == 6 && turns.contains(&order[2].as_str()), "{order:?}");
    assert!(order[3..].contains(&game.in_turn::<2>()[1].address), "{order:?}");
}

#[test]
fn the_last_of_a_daily_limit_is_kept_for_turns_and_then_for_sign_ins() {
    let mut options = Options { mail: Box::new(take_replies), ..Options::default() };
    options.policy.daily_mail_limit = 10.try_into().ok();
    let app = App::with(options);
    let (game, _) = first_turn(&app, "antidote");
    tables(&app, 6);
    assert_eq!(app.mail().len(), 6);
    whisper(&app, &game);
    app.pass(Span::minutes(2));
    assert_eq!(app.mail().len(), 0);
    tables(&app, 3);
    assert_eq!(app.mail().len(), 2);
    ask_for_link(&app, "one@example.org");
    assert_eq!(only(app.mail()).recipient, "one@example.org");
    app.browser()
        .get("/sign-in")
        .form("Mail me a link")
        .set("address", "two@example.org")
        .submit()
        .expect(200, "held up");
    app.pass(Span::hours(23));
    assert_eq!(app.mail().len(), 0);
    app.pass(Span::hours(1));
    let rest = app.mail();
    assert!(rest.iter().any(|mail| mail.subject.starts_with("Your turn")));
    assert_eq!(rest.len(), 2, "a stale sign-in link is dropped");
}

#[test]
fn a_backlog_goes_on_several_connections_and_each_mail_once() {
    let app = app();
    let mut main = Mailer::new(app.mail_settings.clone(), &app.service).unwrap();
    let mut extras = main.extras().unwrap();
    tables(&app, 6);
    assert_eq!(extras[0].step(&app.service).unwrap(), 0, "one connection does until there is a backlog");
    app.sink.set_slow(true);
    let service = &app.service;
    let senders = [&mut main].into_iter().chain(&mut extras);
    std::thread::scope(|scope| {
        for (before, mailer) in senders.enumerate() {
            scope.spawn(move || mailer.step(service).unwrap());
            until("one more mail is on its way", || app.sink.count() > before);
        }
        app.sink.set_slow(false);
    });
    assert_eq!(app.sink.connections(), 4);
    let mut recipients: Vec<String> = app.mail().into_iter().map(|mail| mail.recipient).collect();
    recipients.sort();
    assert_eq!(recipients, (0..6).map(|number| format!("p{number}@example.org")).collect::<Vec<_>>());
}

#[test]
fn a_server_that_allows_one_connection_is_not_down() {
    let app = app();
    let mut main = Mailer::new(app.mail_settings.clone(), &app.service).unwrap();
    tables(&app, 3);
    main.step(&app.service).unwrap();
    app.sink.answer("CONNECT", "421 4.7.0 Too many connections");
    assert_eq!(main.extras().unwrap()[0].step(&app.service).unwrap(), 1);
    assert_eq!(outbox::mail_health(&app.service).unwrap().outage, None);
    while main.step(&app.service).unwrap() > 0 {}
    assert_eq!(app.sink.take().len(), 3);
}

#[test]
fn a_mail_that_a_slow_server_still_has_is_not_sent_again() {
    let app = app();
    tables(&app, 1);
    let claim = outbox::claim_next(&app.service, true).unwrap().unwrap();
    for _ in 0..3 {
        app.pass(Span::minutes(4));
        outbox::renew(&app.service, &claim).unwrap();
    }
    assert_eq!(app.mail().len(), 0);
    app.pass(Span::minutes(5));
    only(app.mail());
}

#[test]
fn a_deadline_waits_for_its_mail_with_one_event_however_long() {
    type Trouble = fn(&App);
    let troubles: [Trouble; 2] = [|app| app.sink.set_down(true), |app| app.sink.answer("RCPT", "450 4.2.0 Later")];
    for trouble in troubles {
        let app = app();
        trouble(&app);
        let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &["deadline=1h"]);
        let events = game.events();
        (0..40).for_each(|_| app.pass(Span::hours(1)));
        assert_eq!((game.events(), deadline(&app, &game)), (events + 1, None));
        app.sink.set_down(false);
        app.sink.accept_all();
        app.pass(Span::minutes(30));
        only(app.mail());
        assert_eq!((game.events(), deadline(&app, &game)), (events + 1, Some(app.service.now() + Span::hours(1))));
    }
}

#[test]
fn a_deadline_waits_for_a_mail_that_nobody_has_come_to() {
    let app = app();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &["deadline=1h"]);
    let ([first], events) = (game.in_turn(), game.events());
    for _ in 0..5 {
        app.skip(Span::hours(1));
        table::run_timers(&app.service).unwrap();
    }
    assert!(first.is_awaited());
    only(app.mail()).says("Make your move");
    assert_eq!((game.events(), deadline(&app, &game)), (events + 1, Some(app.service.now() + Span::hours(1))));
}

#[test]
fn a_deadline_waits_with_one_event_while_replies_cannot_be_fetched() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    let events = game.events();
    outbox::set_imap_outage(&app.service, Some("down")).unwrap();
    (0..20).for_each(|_| app.pass(Span::days(1)));
    outbox::set_imap_outage(&app.service, None).unwrap();
    app.pass(Span::minutes(5));
    assert_eq!((game.events(), deadline(&app, &game)), (events + 1, Some(app.service.now() + Span::days(3))));
}

#[test]
fn a_deadline_waits_for_a_reply_that_will_be_tried_again() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    app.pass(Span::hours(71));
    app.mail();
    let (reply, run) =
        (call.answered(&first.legal("discard")), |sql| app.service.database().write(|conn| conn.execute(sql)).unwrap());
    run("ALTER TABLE inbox RENAME TO elsewhere");
    assert!(mail::receive(reply.as_bytes(), &app.mail_settings, &app.service).is_err());
    run("ALTER TABLE elsewhere RENAME TO inbox");
    app.pass(Span::hours(2));
    app.receive(reply);
    only(super::addressed_to(first, &app.mail())).says("Played");
}
