//! Bounces and other mail that no person wrote.

use turnpost::mail::inbound::{Bounce, Inbound};
use turnpost::mail::transport::Cause;

use super::{HEAD, inbound, lines, mail};
use crate::transport::{letter, sender};

const RETURNED: &str = "Content-Type: text/rfc822-headers\n\nSubject: Your turn\nMessage-ID:\n <turn-7@club.example>";

pub fn report(fields: &str, returned: &str) -> Vec<u8> {
    let status = format!("Reporting-MTA: dns; mx.example\n\nFinal-Recipient: rfc822; <Ada@Example.org>\n{fields}");
    let body = format!("--b\n\nhelp\n--b\nContent-Type: message/delivery-status\n\n{status}\n\n--b\n{returned}\n--b--");
    mail("multipart/report; report-type=delivery-status;\n boundary=b", &body)
}

fn bounce(raw: Vec<u8>) -> Bounce {
    match inbound(raw) {
        Inbound::Bounce(bounce) => bounce,
        other => panic!("not a bounce: {other:?}"),
    }
}

#[test]
fn a_report_names_the_mail_the_recipient_and_the_reason() {
    let fields = "Action: failed\nStatus: 5.1.1\nDiagnostic-Code: smtp; 550 5.1.1 No such\n    mailbox";
    let expected = Bounce {
        reply_address: None,
        original_message_id: Some("turn-7@club.example".into()),
        recipient: Some("ada@example.org".into()),
        cause: Some(Cause::NoMailbox),
        diagnostic: "550 5.1.1 No such mailbox".into(),
    };
    let whole = "Content-Type: message/rfc822\n\nMessage-ID: <turn-7@club.example>\n\ndiscard B1";
    for returned in [RETURNED, whole] {
        assert_eq!(bounce(report(fields, returned)), expected);
    }
    assert_eq!(bounce(report(fields, "\n")).original_message_id, None);
    assert_eq!(bounce([b"In-Reply-To: <turn-7@club.example>\r\n".to_vec(), report(fields, "\n")].concat()), expected);
    let forwarded = format!("Original-Recipient: rfc822;ada@club.example\n{fields}");
    assert_eq!(bounce(report(&forwarded, RETURNED)).recipient.unwrap(), "ada@club.example");
}

#[test]
fn only_a_mailbox_that_is_gone_bounces_hard() {
    for (action, status, diagnostic, hard) in [
        ("failed", "5.1.10", "550 5.1.10 RESOLVER.ADR.RecipientNotFound", true),
        ("Failed", "5.0.0 (permanent failure)", "550 Unrouteable address", true),
        ("failed", "", "550 5.1.1 User unknown", true),
        ("failed", "5.4.4", "Host or domain name not found", true),
        ("failed", "5.2.1", "550-5.2.1 The account that you tried to reach is disabled", true),
        ("failed", "5.2.1", "550-5.2.1 The user is receiving mail at a rate that prevents delivery", false),
        ("failed", "5.0.0", "554 192.0.2.7 is on a list that we consult", false),
        ("failed", "5.1.90", "550 5.1.90 Too many recipients today", false),
        ("failed", "5.0.0", "550 Rejected by the DMARC record of example.org", false),
        ("failed", "5.1.8", "553 Domain of sender address does not exist", false),
        ("failed", "5.0.0", "550 Reverse DNS for your host does not exist", false),
        ("failed", "4.4.3", "Host or domain name not found", false),
        ("failed", "5.2.2", "552 5.2.2 Mailbox full", false),
        ("failed", "5.7.26", "550-5.7.26 Unauthenticated mail is not accepted", false),
        ("failed", "5.0.0", "550 5.7.1 Rejected", false),
        ("failed", "5.0.0", "554 Looks like spam", false),
        ("failed", "5.0.0", "5.1.0 - Unknown address error 550-'No such user'", true),
        ("failed", "5.1.1", "550 5.1.1 Not relayed, next hop said: 554 5.7.1 Rejected", false),
        ("failed", "5.0.0", "550 That account does not exist", true),
        ("failed", "5.4.1", "550 5.4.1 No answer from host", false),
        ("failed", "5.0.0", "550 Verification failed for <play@club.example> 550 No such user here", false),
        ("failed", "5.1.0", "550 5.1.0 <play@club.example>: Sender invalid: user unknown", false),
        ("failed", "5.0.0", "550 Return-path address does not exist", false),
        ("failed", "5.0.0", "550 Your account does not exist", false),
        ("failed", "5.4.4", "Host or domain name not found. Name service error for name=relay.example type=A", false),
        ("failed", "5.4.4", "Host or domain name not found. Name service error for name=example.org type=A", true),
        ("failed", "5.4.4", "554 5.4.4 Unable to route: DNS lookup timed out", false),
        ("failed", "5.0.0", "550 remote server said: 451 4.1.1 user unknown", false),
        ("failed", "5.2.1", "550 5.2.1 Mailbox disabled temporarily", false),
        ("failed", "5.7.1", "550 5.7.1 Rejected as spam. If you got user unknown, see our help", false),
        ("failed", "5.7.1", "550 5.7.1 No such user!", true),
        ("failed", "5.4.7", "Delivery time expired", false),
        ("failed", "4.4.1", "Connection timed out", false),
        ("delayed", "4.4.1", "Connection timed out", false),
    ] {
        let fields = format!("Action: {action}\nStatus: {status}\nDiagnostic-Code: smtp; {diagnostic}");
        assert_eq!(bounce(report(&fields, RETURNED)).cause == Some(Cause::NoMailbox), hard, "{diagnostic}");
    }
    assert_eq!(inbound(report("Action: delivered\nStatus: 2.0.0", RETURNED)), Inbound::Automatic);
}

#[test]
fn a_report_in_plain_words_is_read_too() {
    let plain = |words: &str, returned: &str| {
        inbound(format!("From: MAILER-DAEMON@mx.example\nSubject: failure notice\n\n{words}\n\n{returned}"))
    };
    let headers =
        "To: Ada <Ada@example.org>\nReply-To: Turnpost\n <play+abc@club.example>\nMessage-ID: <turn-7@club.example>";
    let quoted: String = headers.lines().map(|line| format!("> {line}\n")).collect();
    for (words, cause, diagnostic) in [
        ("Hello.\n\n<ada@example.org>:\nSorry, no mailbox here by that name.", Some(Cause::NoMailbox), "Sorry, no"),
        ("It failed:\n  host said: 550 5.1.1\n  unknown user", Some(Cause::NoMailbox), "host said: 550 5.1.1 unknown"),
        ("host said: 552 mailbox is full", Some(Cause::FullMailbox), "host said: 552"),
        ("host said: 550 blocked", Some(Cause::Policy), "host said: 550"),
        ("We gave up: 450 user unknown", Some(Cause::Unstated), "We gave up"),
        ("This is a warning only.\nhost said: user unknown", None, "host said"),
    ] {
        for returned in [headers, &quoted] {
            // A player's talk is in the returned mail, and is no evidence.
            let Inbound::Bounce(bounce) = plain(words, &format!("{returned}\n\nBo: no such user, ha")) else {
                panic!()
            };
            let names = [bounce.original_message_id, bounce.reply_address, bounce.recipient].map(Option::unwrap);
            assert_eq!(names, ["turn-7@club.example", "play+abc@club.example", "ada@example.org"]);
            assert_eq!(bounce.cause, cause, "{words}");
            assert!(bounce.diagnostic.starts_with(diagnostic), "{}", bounce.diagnostic);
        }
    }
    assert_eq!(plain("550 5.1.1 No such user", "Nothing is returned."), Inbound::Automatic);
}

#[test]
fn a_programs_mail_is_automatic() {
    for header in [
        "Auto-Submitted: auto-replied (vacation)",
        "auto-submitted: Auto-Generated; type=x",
        "Precedence: Bulk",
        "List-Id: <games.example.org>",
        "List-Unsubscribe: <mailto:leave@example.org>",
        "Return-Path: <>",
        "Return-Path: <MAILER-DAEMON@mx.example>",
        "Subject: Undeliverable Mail",
        "X-Autoreply: yes",
        "X-Auto-Response-Suppress: All",
        "X-Failed-Recipients: ada@example.org",
        "Content-Type: multipart/report; report-type=disposition-notification; boundary=b",
        "From: Mail Delivery System <MAILER-DAEMON>",
        "Subject: Automatic reply: Your turn",
        "Subject: [부재중] Your turn",
    ] {
        assert_eq!(inbound(format!("{header}\nFrom: ada@example.org\n\ndiscard R3")), Inbound::Automatic, "{header}");
    }
    let odd_report = "--b\n\nhelp\n--b\nContent-Type: message/delivery-status\n\nAction: error\n--b--";
    assert_eq!(inbound(mail("multipart/mixed; boundary=b", odd_report)), Inbound::Automatic);
    assert_eq!(inbound(letter("play@club.example").to_bytes(&sender(), None).unwrap()), Inbound::Automatic);
}

#[test]
fn a_persons_mail_is_not() {
    for header in ["Auto-Submitted: No (really)", "Precedence: normal", "Return-Path: <ada@example.org>"] {
        assert_eq!(lines(format!("{header}\n{HEAD}\ndiscard R3")), ["discard R3"], "{header}");
    }
    let attached = String::from_utf8(report("Action: failed\nStatus: 5.1.1", RETURNED)).unwrap().replace('\r', "");
    let body = format!("--m\n\nhelp\n--m\nContent-Type: message/rfc822\n\n{attached}\n--m--");
    assert_eq!(lines(mail("multipart/mixed; boundary=m", &body)), ["help"]);
}
