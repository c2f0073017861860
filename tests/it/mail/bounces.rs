//! Addresses that take no mail.

use turnpost::engine::Span;
use turnpost::mail::Arrival;
use turnpost::service::{outbox, table};

use super::{account, app, first_turn, only};
use crate::support::{App, Browser, Page, link_in};
use crate::transport::sink::Received;

const GONE: &str = "550 5.1.1 No such mailbox";

fn lobby(app: &App, invitee: &str) -> (Browser, Page) {
    let ada = app.sign_in("ada@example.org");
    let lobby = ada.get("/new/chuzhak").press("Make the table");
    (ada, lobby.form("Send invitations").set("addresses", invitee).submit())
}

#[test]
fn a_refused_recipient_is_paused_and_the_owner_and_the_host_are_told() {
    let app = app();
    let bo = app.sign_in("bo@example.org");
    let (ada, lobby) = lobby(&app, "bo@example.org");
    let seat = bo.get(&link_in(&only(app.mail_but_receipts()), "/i/")).press("Take my seat");
    let hosts_seat = ada.get(&lobby.url).press("Start the game");
    app.mail();
    app.sink.refuse("bo@example.org");
    hosts_seat.form("Send").set("to", "2").set("text", "hello").submit();
    app.pass(Span::minutes(2));
    let to_host = only(app.mail()).says("no longer reaches Bo");
    assert!(to_host.recipient == "ada@example.org" && !to_host.text.contains("bo@"));
    bo.get(&seat.url).expect(200, "no such mailbox");

    app.sink.accept_all();
    hosts_seat.form("Send").set("to", "2").set("text", "still there?").submit();
    app.pass(Span::minutes(2));
    assert_eq!(app.mail().len(), 0);
    bo.get("/account/mail").expect(200, "is paused").press("Try this address again").expect(200, "Mail goes to");
    assert!(!bo.get(&seat.url).text().contains("no such mailbox"));
}

#[test]
fn a_report_of_a_hard_bounce_pauses_mail_until_a_sign_in_arrives() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    assert_eq!(app.receive(call.bounced("failed", GONE)), Arrival::Bounce);
    first.page().expect(200, GONE);
    app.pass(Span::hours(40));
    assert_eq!(app.mail().len(), 0, "the reminder is not sent");
    app.sign_in(&first.address);
    assert!(only(app.mail()).subject.starts_with("Your turn"), "the call that was missed goes again");
    app.receive(call.bounced("failed", GONE));
    assert_eq!(account(&app, &first.address).bounce, None, "the same report acts once");
}

#[test]
fn only_a_hard_bounce_of_a_mail_that_we_sent_pauses_anyone() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let (id, rest) = call.message_id.split_at(30);
    let forged = Received {
        message_id: format!("{id}{}{}", if rest.starts_with('7') { 8 } else { 7 }, &rest[1..]),
        ..call.clone()
    };
    assert_eq!(app.receive(forged.bounced("failed", GONE)), Arrival::NotOurs);
    app.receive(call.bounced("delayed", "451 4.4.1 No answer yet"));
    assert!(!first.page().text().contains("4.4.1"));
    app.receive(call.bounced("failed", "550 5.7.1 Blocked as spam"));
    first.page().expect(200, "Blocked as spam");
    assert_eq!((account(&app, &first.address).bounce, app.mail().len()), (None, 0));
}

#[test]
fn a_report_is_shown_and_pauses_only_for_a_mailbox_that_is_gone() {
    for (sample, reason, is_paused) in [
        ("bounce-blocklist", "is on a list", false),
        ("bounce-reader-rate", "too high a rate", false),
        ("bounce-plain-hard", "No such user", true),
        ("bounce-rewritten-id", "No such user", true),
        ("paused-microsoft-541", "Access denied", true),
        ("paused-no-domain", "Invalid domain", true),
        ("unpaused-blocklist-link", "553", false),
        ("unpaused-our-domain", "does not exist", false),
        ("unpaused-quota-511", "quota is used up", false),
        ("unpaused-wrapped-spam", "Blocked as spam", false),
    ] {
        let app = app();
        let (game, call) = first_turn(&app, "antidote");
        let ([first], events) = (game.in_turn(), game.events());
        assert_eq!(app.receive(call.answered_by(sample)), Arrival::Bounce, "{sample}");
        first.page().expect(200, reason);
        assert_eq!(account(&app, &first.address).bounce.is_some(), is_paused, "{sample}");
        assert_eq!((app.mail().len(), game.events()), (0, events), "{sample}");
    }
}

#[test]
fn a_report_found_by_its_reply_token_acts_once_and_cannot_be_forged() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let ([first, second], report) = (game.in_turn(), call.answered_by("bounce-rewritten-id"));
    let token = call.reply_to().split(['+', '@']).nth(1).unwrap().to_owned();
    for forged in [
        report.replace(&token, &token.chars().rev().collect::<String>()),
        report.replace(&first.address, &second.address),
    ] {
        assert_eq!(app.receive(forged), Arrival::NotOurs);
    }
    app.receive(&report);
    app.sign_in(&first.address);
    only(app.mail());
    app.receive(&report);
    assert_eq!(account(&app, &first.address).bounce, None);
}

#[test]
fn a_mail_returned_for_our_own_daily_limit_goes_again() {
    type Report = fn(&Received) -> String;
    let reports: [Report; 3] = [
        |call| call.answered_by("bounce-our-daily-limit"),
        |call| call.answered_by("retried-limit"),
        |call| {
            let head = format!("From: mailer-daemon@relay.example\r\nIn-Reply-To: <{}>", call.message_id);
            format!("{head}\r\n\r\nYou have reached a limit for sending mail. Your message was not sent.\r\n")
        },
    ];
    for report in reports {
        let app = app();
        let (game, call) = first_turn(&app, "antidote");
        assert_eq!(app.receive(report(&call)), Arrival::Bounce);
        assert_eq!((account(&app, &game.in_turn::<1>()[0].address).bounce, app.mail().len()), (None, 0));
        app.pass(Span::hours(2));
        assert_eq!(only(app.mail()).subject, call.subject);
    }
}

#[test]
fn an_invitations_bounce_is_known_where_the_relay_has_replaced_its_message_id() {
    let app = app();
    lobby(&app, "tpyo@example.org");
    let ours = only(app.mail_but_receipts()).header("X-Turnpost-ID").unwrap();
    let report = crate::inbound::machines::report(
        &format!("Action: failed\nStatus: 5.1.1\nDiagnostic-Code: smtp; {GONE}"),
        &format!("Content-Type: text/rfc822-headers\n\nMessage-ID: <0100@relay.example>\nX-Turnpost-ID: {ours}"),
    );
    assert_eq!(app.receive(report), Arrival::Bounce);
    only(app.mail()).says("Your invitation to tpyo@example.org could not be delivered");
}

#[test]
fn a_reply_that_an_exchange_rule_redirects_is_played_and_one_that_it_writes_is_not() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let redirected = call.answered_by("played-redirected").replace("discard {{CARD}}", &first.legal("discard"));
    assert_eq!(app.receive(redirected.replace("Resent-From", "Comments")), Arrival::Automatic);
    assert_eq!(app.receive(redirected), Arrival::Reply);
    assert!(!first.is_awaited());
}

#[test]
fn automatic_mail_does_nothing_and_is_not_answered() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let ([first], events) = (game.in_turn(), game.events());
    for sample in ["bounce-postmaster-re", "auto-reaction", "auto-vacation"] {
        assert_eq!(app.receive(call.answered_by(sample)), Arrival::Automatic, "{sample}");
    }
    assert_eq!((app.mail().len(), game.events(), account(&app, &first.address).bounce), (0, events, None));
    assert!(!first.page().text().contains("Kim"));
}

#[test]
fn a_wrong_password_pauses_nobody() {
    let app = app();
    app.sink.reject_password(true);
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    (0..5).for_each(|_| app.pass(Span::hours(1)));
    assert!(
        game.players.iter().all(|player| table::seat_view(&app.service, &player.token).unwrap().mail_error.is_none())
    );
    assert!(outbox::mail_health(&app.service).unwrap().outage.unwrap().contains("password"));
    app.sink.reject_password(false);
    app.pass(Span::minutes(1));
    only(app.mail());
}

#[test]
fn an_invitation_that_bounces_is_reported_and_not_tried_again() {
    let app = app();
    app.sink.refuse("tpyo@example.org");
    let (ada, first) = lobby(&app, "tpyo@example.org");
    only(app.mail_but_receipts()).says("Your invitation to tpyo@example.org could not be delivered");
    ada.get(&first.url).expect(200, "no such mailbox");
    app.sink.accept_all();
    lobby(&app, "tpyo@example.org");
    assert_eq!(only(app.mail_but_receipts()).recipient, "ada@example.org");
    app.sign_in("tpyo@example.org");
    lobby(&app, "tpyo@example.org");
    assert_eq!(only(app.mail_but_receipts()).recipient, "tpyo@example.org");
}

#[test]
fn a_stranger_refuses_all_invitations_with_one_click() {
    let app = app();
    lobby(&app, "stranger@example.org");
    let link = only(app.mail_but_receipts()).header("List-Unsubscribe").unwrap().trim_matches(['<', '>']).to_owned();
    let answer = app.browser().post(&link, &[("List-Unsubscribe", "One-Click")]);
    assert_eq!((answer.status, answer.url), (200, link));
    app.pass(Span::days(400));
    lobby(&app, "stranger@example.org");
    assert!(app.mail_but_receipts().iter().all(|mail| mail.recipient != "stranger@example.org"));
}
