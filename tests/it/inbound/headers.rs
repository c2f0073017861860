//! Whose reply it is, and to what.

use turnpost::mail::inbound::{Inbound, MAX_MAIL_BYTES, Unreadable, read};

use super::{HEAD, html, inbound, lines, reply};

#[test]
fn tokens_are_found_among_all_recipients_of_the_reply_address() {
    let raw = "From: \"Ada\" <Ada@Example.org>\n\
               To: \"Turnpost\" <PLAY+AbC@Club.Example>, bo+no@club.example,\n play+no@elsewhere.example\n\
               Cc: play@club.example, play+@club.example, replay+no@club.example, Club: play+cc@club.example;\n\
               Delivered-To: owner@club.example\nDelivered-To: play+abc@club.example\n\
               Delivered-To: play+delivered@club.example\nx-original-to: play+original@club.example\n\
               Envelope-To: <play+envelope@club.example>\nReply-To: play+no@club.example\n\nplay+no@club.example";
    let found = reply(raw);
    assert_eq!(found.tokens, ["abc", "cc", "delivered", "original", "envelope"]);
    assert_eq!(found.from.as_deref(), Some("ada@example.org"));
    let tokens = |address| match read(b"From: a@b\nTo: me+play+abc@xn--e1afmkfd.xn--p1ai\n\n", address) {
        Inbound::Reply(reply) => reply.tokens,
        other => panic!("{other:?}"),
    };
    assert_eq!(tokens(Some("Me+Play@пример.рф")), ["abc"]);
    assert!(tokens(Some("play@club.example")).is_empty());
    assert_eq!(tokens(None), ["abc"]);
}

#[test]
fn only_the_direct_parent_is_named() {
    for (headers, parent) in [
        ("In-Reply-To: <Two@x>\nReferences: <one@x> <three@x>", Some("Two@x")),
        ("In-Reply-To: Your message of Friday\n <two@x>", Some("two@x")),
        ("References: <one@x>\n <two@x>", Some("two@x")),
        ("In-Reply-To: <one@x> <two@x>\nReferences: <one@x> <two@x>", Some("two@x")),
        ("In-Reply-To: <one@x> <two@x>", None),
        ("In-Reply-To: <\u{1}@x>\nReferences: <one@x>", None),
        ("X-Nothing: here", None),
    ] {
        assert_eq!(reply(format!("{HEAD}{headers}\n\n")).parent.as_deref(), parent, "{headers}");
    }
}

#[test]
fn a_mail_without_an_id_is_known_again_by_its_content() {
    let id = |headers: &str, body: &str| reply(format!("{headers}{HEAD}\n{body}")).message_id;
    assert_eq!(id("Message-ID: <One@x>\n", "help"), "One@x");
    assert_eq!(id("Received: by one\n", "help"), id("Received: by two\n", "help"));
    assert_ne!(id("", "help"), id("", "status"));
    assert_ne!(id("Date: 1 Dec 2026 10:00 +0000\n", "help"), id("Date: 1 Dec 2026 10:01 +0000\n", "help"));
    assert_eq!(id(&format!("Message-ID: <{}@x>\n", "a".repeat(2000)), "help"), id("", "help"));
}

#[test]
fn what_is_no_mail_or_too_large_is_unreadable() {
    for raw in [&b""[..], b"\n\n", b"discard R3", b"\0\xff\xfe", b"Subject: hello\n\ndiscard R3"] {
        assert_eq!(inbound(raw), Inbound::Unreadable(Unreadable::NotMail));
    }
    assert_eq!(inbound(format!("{HEAD}\n{}", "x".repeat(MAX_MAIL_BYTES))), Inbound::Unreadable(Unreadable::TooLarge));
}

#[test]
fn endless_nesting_does_not_overflow_the_stack() {
    let messages = "Content-Type: message/rfc822\n\n".repeat(50_000);
    let parts: String =
        (0..10_000).map(|n| format!("Content-Type: multipart/mixed; boundary={n}\n\n--{n}\n")).collect();
    for nested in [messages, parts] {
        assert_eq!(lines(format!("{HEAD}{nested}\nhelp")), [""; 0]);
    }
    assert_eq!(lines(html(&format!("{}help", "<div><b>".repeat(20_000)))), ["help"]);
}
