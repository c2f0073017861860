//! The whole way round through real programs: out by aiosmtpd, signed for dkimpy, and back by Dovecot.

use std::sync::Arc;
use std::time::Duration;

use turnpost::engine::Span;
use turnpost::mail::transport::Dkim;
use turnpost::mail::{MailSettings, Poller};

use super::commands::app_of_today;
use super::whole_games::{PLAYERS, play_by_reply};
use super::{REPLY_ADDRESS, first_turn, only, take_replies, whole_life};
use crate::support::{App, Options};
use crate::transport::programs::{Aiosmtpd, Authority, DkimKey, Dovecot, Tls};
use turnpost::service::{Environment, SystemEnvironment, outbox, table};

fn polling(authority: &Authority, dovecot: &Dovecot, more: impl FnOnce(&mut MailSettings) + 'static) -> (App, Poller) {
    let (ca_file, imap) = (authority.ca_file(), dovecot.url());
    let app = app_of_today(move |settings| {
        take_replies(settings);
        (settings.ca_file, settings.imap) = (Some(ca_file), Some(imap.parse().unwrap()));
        more(settings);
    });
    let poller = Poller::new(app.mail_settings.clone(), &app.service).unwrap().unwrap();
    (app, poller)
}

fn play(game: &str, options: &[&str], tls: Tls) {
    let (authority, key) = (Authority::create(), DkimKey::rsa());
    let (server, dovecot) = (Aiosmtpd::start(&authority, tls), Dovecot::start(&authority));
    let (smtp, dkim) = (server.url(), Dkim::load(&key.file(), "turnpost", "club.example").unwrap());
    let (app, mut poller) =
        polling(&authority, &dovecot, move |settings| (settings.smtp, settings.dkim) = (smtp.parse().ok(), Some(dkim)));
    let game = app.table(game, &PLAYERS, 1, options);
    let all = play_by_reply(|replies| {
        replies.iter().for_each(|raw| dovecot.deliver(raw.as_bytes()));
        assert_eq!(poller.step(&app.service, || false).unwrap().done, replies.len());
        app.work();
        server.take()
    });
    assert_eq!(game.players[0].state()["status"], "finished");
    let dkim = app.mail_settings.dkim.as_ref().unwrap();
    for mail in [&all[0], &all[all.len() - 1]] {
        assert!(key.verifies(dkim, &mail.raw));
        let redirected = String::from_utf8_lossy(&mail.raw).replacen("/unsubscribe/", "/elsewhere/", 1);
        assert!(!key.verifies(dkim, redirected.as_bytes()));
    }
}

#[test]
#[ignore = "needs openssl, python3-aiosmtpd, python3-dkim and dovecot-imapd"]
fn antidote_is_played_through_starttls_and_dovecot() {
    play("antidote", &["turns=10"], Tls::StartTls);
}

#[test]
#[ignore = "needs openssl, python3-aiosmtpd, python3-dkim and dovecot-imapd"]
fn chuzhak_is_played_through_implicit_tls_and_dovecot() {
    play("chuzhak", &[], Tls::Implicit);
}

#[test]
#[ignore = "needs openssl and dovecot-imapd"]
fn a_reply_leaves_the_mailbox_only_once_stored_and_other_mail_stays_unread() {
    let authority = Authority::create();
    let dovecot = Dovecot::start(&authority);
    let (app, mut poller) = polling(&authority, &dovecot, |_| ());
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    dovecot.deliver(b"From: mum@example.org\r\nSubject: Sunday\r\n\r\nhelp me with the shed?\r\n");
    dovecot.deliver(b"\xff\xfe not a mail");
    dovecot.deliver(call.answered(&first.legal("discard")).as_bytes());
    app.scratch.sql("ALTER TABLE outbox RENAME TO away").unwrap();
    let polled = poller.step(&app.service, || false).unwrap();
    assert_eq!((polled.set_aside, polled.try_again, polled.done), (2, 1, 0));
    assert!(outbox::has_imap_outage(&app.service).unwrap());
    app.scratch.sql("ALTER TABLE away RENAME TO outbox").unwrap();
    let mut restarted = Poller::new(app.mail_settings.clone(), &app.service).unwrap().unwrap();
    assert_eq!(restarted.step(&app.service, || false).unwrap().done, 1);
    assert!(!first.is_awaited() && !outbox::has_imap_outage(&app.service).unwrap());
    assert_eq!(dovecot.read_marks(), [false, false, true]);
}

#[test]
#[ignore = "needs openssl and dovecot-imapd"]
fn no_deadline_passes_while_replies_cannot_be_fetched() {
    let authority = Authority::create();
    let dovecot = Dovecot::start(&authority);
    let (app, mut poller) = polling(&authority, &dovecot, |_| ());
    let (game, call) = first_turn(&app, "antidote");
    let [first, second] = game.in_turn();
    dovecot.deliver(call.answered(&first.legal("discard")).as_bytes());

    let (imap, ca_file) = (dovecot.url_with("expired").parse().ok(), Some(authority.ca_file()));
    let locked_out = Arc::new(MailSettings { imap, ca_file, ..MailSettings::default() });
    assert!(Poller::new(locked_out, &app.service).unwrap().unwrap().step(&app.service, || false).is_err());
    app.pass(Span::days(4));
    assert!(first.is_awaited() && outbox::has_imap_outage(&app.service).unwrap());

    assert_eq!(poller.step(&app.service, || false).unwrap().done, 1);
    assert!(!first.is_awaited());
    app.work();
    app.pass(Span::days(4));
    let seats = table::public_view(&app.service, &game.table).unwrap().position.ledger.seats;
    assert_eq!(seats[second.seat() as usize - 1].timeouts_in_a_row, 1, "deadlines fall again");
}

#[test]
#[ignore = "needs openssl, python3-aiosmtpd and dovecot-imapd"]
fn the_server_polls_by_itself_and_doctor_checks_the_same_settings() {
    let authority = Authority::create();
    let (server, dovecot) = (Aiosmtpd::start(&authority, Tls::StartTls), Dovecot::start(&authority));
    let app = app_of_today(take_replies);
    let (_, call) = first_turn(&app, "antidote");
    dovecot.deliver(call.answered("status").as_bytes());

    let (smtp, ca_file) = (server.url(), authority.ca_file().display().to_string());
    let (right, wrong) = (dovecot.url(), dovecot.url_with("wrong"));
    let common = ["--smtp-url", &smtp, "--ca-file", &ca_file, "--reply-address", REPLY_ADDRESS, "--imap-url"];
    let doctor = |imap: &str| app.scratch.run(&[&["doctor"], &common[..], &[imap]].concat());
    assert_eq!(doctor(&right).status, Some(0));
    let _running = app.scratch.serve(&[&common[..], &[&right]].concat());
    // Another process keeps its own time, so this waits for it.
    let mut looks = (0..600).map(|_| std::thread::sleep(Duration::from_millis(50))).map(|()| server.take());
    only(looks.find(|mail| !mail.is_empty()).unwrap()).says("Your hand");
    // This one must end an IDLE, whose renewal comes after the last look.
    dovecot.deliver(call.answered("status").as_bytes());
    only(looks.find(|mail| !mail.is_empty()).unwrap()).says("Your hand");
    let refused = doctor(&wrong);
    assert!(refused.status == Some(1) && refused.out.contains("FAIL  IMAP"), "{}", refused.out);
}

#[test]
#[ignore = "needs openssl and python3-aiosmtpd"]
fn every_mail_still_due_arrives_once_a_killed_server_is_back() {
    let authority = Authority::create();
    let server = Aiosmtpd::start(&authority, Tls::StartTls);
    let (smtp, ca_file) = (server.url(), authority.ca_file());
    let app = app_of_today(move |settings| (settings.smtp, settings.ca_file) = (smtp.parse().ok(), Some(ca_file)));
    let game = app.table("antidote", &["Ada", "Bo", "Cy", "Di"], 0, &[]);
    let [first, second, third, fourth] = game.in_turn();
    app.work();
    only(server.take());
    let server = server.after_outage(&authority, || {
        first.play_any("discard");
        app.work();
        second.play_any("discard");
        app.pass(Span::hours(2));
        assert!(outbox::mail_health(&app.service).unwrap().outage.is_some());
    });
    app.pass(Span::minutes(1));
    let mut called: Vec<String> = server.take().into_iter().map(|mail| mail.recipient).collect();
    called.sort_by_key(|address| *address != third.address);
    assert_eq!(called, [third.address.as_str(), fourth.address.as_str()]);
}

#[test]
#[ignore = "needs openssl, python3-aiosmtpd and dovecot-imapd"]
fn five_people_need_only_smtp_and_imap_for_a_table_of_each_game() {
    for command in ["new antidote turns=8", "new chuzhak"] {
        let authority = Authority::create();
        let (server, dovecot) = (Aiosmtpd::start(&authority, Tls::StartTls), Dovecot::start(&authority));
        let (smtp, imap, ca_file) = (server.url(), dovecot.url(), authority.ca_file());
        let club = whole_life::club(move |settings| {
            (settings.smtp, settings.imap, settings.ca_file) = (smtp.parse().ok(), imap.parse().ok(), Some(ca_file));
        });
        let app = App::with(Options { now: SystemEnvironment.now(), ..club });
        let mut poller = Poller::new(app.mail_settings.clone(), &app.service).unwrap().unwrap();
        whole_life::live(&app, command, |written| {
            written.iter().for_each(|raw| dovecot.deliver(raw.as_bytes()));
            assert_eq!(poller.step(&app.service, || false).unwrap().done, written.len());
            app.pass(Span::minutes(5));
            server.take()
        });
    }
}
