//! `turnpost ingest` and `turnpost doctor`.

use turnpost::mail::inbound::MAX_MAIL_BYTES;
use turnpost::service::{Environment, SystemEnvironment};

use super::{REPLY_ADDRESS, addressed_to, first_turn, only, take_replies};
use crate::support::{App, Options, Program, Scratch};

/// An app whose clock agrees with the binary's.
pub fn app_of_today(mail: impl FnOnce(&mut turnpost::mail::MailSettings) + 'static) -> App {
    App::with(Options { now: SystemEnvironment.now(), mail: Box::new(mail), ..Options::default() })
}

fn ingest(scratch: &Scratch, raw: &[u8]) -> Program {
    scratch.run_with_input(&["ingest", "--reply-address", REPLY_ADDRESS], raw)
}

#[test]
fn ingest_plays_a_piped_reply_and_the_server_answers_it() {
    let app = app_of_today(take_replies);
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let piped = format!("From ada@example.org  Fri Jan 15 08:00:00 2027\n{}", call.answered(&first.legal("discard")));
    for _delivered_twice in 0..2 {
        assert_eq!(ingest(&app.scratch, piped.replace('\r', "").as_bytes()).status, Some(0));
    }
    app.pass(SystemEnvironment.now() - app.service.now());
    only(addressed_to(first, &app.mail())).says("Played");
}

#[test]
fn ingest_sets_useless_mail_aside_without_a_bounce() {
    let app = app_of_today(take_replies);
    let (game, call) = first_turn(&app, "antidote");
    let before = game.events();
    let oversized = call.answered(&game.in_turn::<1>()[0].legal("discard")) + &"x".repeat(2 * MAX_MAIL_BYTES);
    for raw in [b"".as_slice(), b"\xff\xfe\0\0", b"From: a@b.example\n\ndiscard R3", oversized.as_bytes()] {
        let ended = ingest(&app.scratch, raw);
        assert!(ended.status == Some(0) && ended.out.starts_with("set aside"), "{}{}", ended.out, ended.err);
    }
    assert_eq!((game.events(), app.mail().len()), (before, 0));
}

#[test]
fn ingest_asks_for_the_mail_again_when_it_cannot_store_it() {
    let ended = ingest(&Scratch::sqlite(), b"From: a@b.example\n\nhelp");
    assert!(ended.status == Some(75) && ended.err.contains("--database"), "{}", ended.err);

    let app = app_of_today(take_replies);
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let raw = call.answered(&first.legal("discard"));
    app.scratch.sql("ALTER TABLE outbox RENAME TO away").unwrap();
    assert_eq!(ingest(&app.scratch, raw.as_bytes()).status, Some(75));
    app.scratch.sql("ALTER TABLE away RENAME TO outbox").unwrap();
    assert!(first.is_awaited());
    assert_eq!(ingest(&app.scratch, raw.as_bytes()).status, Some(0));
    assert!(!first.is_awaited());
}

#[test]
fn doctor_tries_the_smtp_server_and_never_shows_the_password() {
    let app = app_of_today(take_replies);
    first_turn(&app, "antidote");
    let doctor = || app.scratch.run(&["doctor", "--smtp-url", &app.sink.url_with_password()]);
    let well = doctor();
    assert!(well.status == Some(0) && well.out.contains("sound: 1") && well.out.contains("ok    SMTP"), "{}", well.out);
    app.sink.reject_password(true);
    let unwell = doctor();
    assert!(unwell.status == Some(1) && unwell.out.contains("check the user and password"), "{}", unwell.out);
    assert!(!(well.out + &unwell.out + &unwell.err).contains("hunter2"));
    assert_eq!(app.sink.take().len(), 0);
    assert!(app.scratch.run(&["doctor"]).out.contains("FAIL  this database has sent real mail"));
}

#[test]
fn doctor_finds_a_damaged_log_and_mail_that_is_stuck_or_has_failed() {
    let app = app_of_today(take_replies);
    app.sink.refuse("ada@example.org");
    app.sink.answer("RCPT TO:<bo@example.org>", "452 4.2.2 Mailbox full");
    let game = app.table("chuzhak", &["Ada"], 1, &[]);
    app.table("chuzhak", &["Bo"], 1, &[]);
    app.work();
    app.scratch.sql(&format!("UPDATE tables SET stage = 'finished' WHERE id = '{}'", game.table)).unwrap();
    let ended = app.scratch.run(&["doctor", "--smtp-url", &app.sink.url()]);
    assert_eq!(ended.status, Some(1));
    for finding in
        [&format!("FAIL  table {}", game.table), "sound: 1", "stuck: 1", "Mailbox full", "ada@example.org: 550"]
    {
        assert!(ended.out.contains(finding), "{finding}: {}", ended.out);
    }
}

#[test]
fn a_mail_setting_that_cannot_work_is_wrong_usage() {
    let scratch = Scratch::sqlite();
    for (flag, value) in [
        ("--imap-url", "imap://me:hunter2@mail.example.org"),
        ("--smtp-url", "smtp://me:hunter2@mail.example.org?tls=requierd"),
        ("--reply-address", "play"),
        ("--reply-address", "a-name-that-leaves-no-room@example.org"),
    ] {
        let ended = scratch.run(&["serve", flag, value]);
        assert!(ended.status == Some(2) && ended.err.contains(flag) && !ended.err.contains("hunter2"), "{}", ended.err);
    }
}
