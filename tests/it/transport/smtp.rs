//! Sending, against a server that misbehaves.

use std::io::Write;
use std::net::TcpListener;
use std::thread;
use std::time::Duration;

use turnpost::mail::transport::{Message, Smtp, TransportError};

use super::sink::Sink;
use super::{letter, sender, smtp};
use crate::operations::node::until;

const IMPATIENT: Duration = Duration::from_millis(200);

fn send(smtp: &mut Smtp, to: &str) -> Result<(), TransportError> {
    smtp.send(&sender(), &letter(to), None)
}

#[track_caller]
fn assert_times_out(url: &str, expected: &str) {
    let outcome = send(&mut Smtp::new(&url.parse().unwrap(), None, IMPATIENT).unwrap(), "ada@example.org");
    assert_eq!(kind(&outcome), expected);
    assert!(outcome.is_err_and(|error| error.to_string().contains("did not answer")));
}

fn kind(outcome: &Result<(), TransportError>) -> &'static str {
    match outcome {
        Ok(()) => "sent",
        Err(TransportError::Recipient(_)) => "recipient",
        Err(TransportError::Message(_)) => "message",
        Err(TransportError::Refused(_)) => "refused",
        Err(TransportError::Account(_)) => "account",
        Err(TransportError::Config(_)) => "operator",
        Err(TransportError::Deferred(_)) => "deferred",
        Err(TransportError::Transient(_)) => "transient",
    }
}

#[test]
fn a_batch_shares_one_connection_even_past_a_bounce() {
    let sink = Sink::start();
    let mut smtp = smtp(&sink.url_with_password());
    sink.refuse("bo@example.org");
    let outcomes = ["ada@example.org", "bo@example.org", "юля@example.org"].map(|to| kind(&send(&mut smtp, to)));
    assert_eq!(outcomes, ["sent", "recipient", "sent"]);
    let recipients: Vec<_> = sink.take().into_iter().map(|mail| mail.recipient).collect();
    assert_eq!(recipients, ["ada@example.org", "юля@example.org"]);
    assert_eq!(sink.connections(), 1);
    smtp.close();
    sink.accept_all();
    send(&mut smtp, "bo@example.org").unwrap();
    assert_eq!(sink.connections(), 2);
}

#[test]
fn a_line_with_one_dot_does_not_end_the_mail() {
    let sink = Sink::start();
    let message = Message { text: "one\n.\n..two\r.\rQUIT".into(), ..letter("ada@example.org") };
    smtp(&sink.url()).send(&sender(), &message, None).unwrap();
    assert_eq!(sink.take()[0].text, "one\n.\n..two\n.\nQUIT");
}

#[test]
fn a_closed_connection_is_reopened_and_an_outage_is_transient() {
    let sink = Sink::start();
    let mut smtp = smtp(&sink.url());
    send(&mut smtp, "ada@example.org").unwrap();
    sink.set_down(true);
    sink.set_down(false);
    send(&mut smtp, "ada@example.org").unwrap();
    sink.set_down(true);
    assert_eq!(kind(&send(&mut smtp, "ada@example.org")), "transient");
    assert_eq!(sink.take().len(), 2);
}

#[test]
fn a_hung_server_is_given_up() {
    let sink = Sink::start();
    sink.set_hung(true);
    for url in [sink.url(), sink.url().replace("smtp:", "smtps:")] {
        assert_times_out(&url, "transient");
    }
}

#[test]
fn every_step_has_a_deadline() {
    for (commands, expected) in [(["EHLO", "AUTH", "MAIL"], "transient"), (["RCPT", "DATA", "."], "deferred")] {
        for command in commands {
            let sink = Sink::start();
            sink.answer(command, "250-and no last line");
            assert_times_out(&sink.url_with_password(), expected);
        }
    }
}

#[test]
fn the_answer_to_the_final_dot_may_take_longer_than_any_other() {
    let sink = Sink::start();
    sink.set_slow(true);
    let (url, timeout) = (sink.url().parse().unwrap(), Duration::from_secs(2));
    let sending = thread::spawn(move || send(&mut Smtp::new(&url, None, timeout).unwrap(), "ada@example.org"));
    until("the mail arrives", || sink.count() == 1);
    thread::sleep(timeout + IMPATIENT);
    sink.set_slow(false);
    assert_eq!(sending.join().unwrap(), Ok(()));
}

#[test]
fn ehlo_keywords_are_read_in_any_case() {
    let sink = Sink::start();
    sink.answer("EHLO", "250-sink\r\n250-SmtpUtf8\r\n250 auth plain");
    assert_eq!(send(&mut smtp(&sink.url_with_password()), "юля@example.org"), Ok(()));
    sink.answer("EHLO", "250-sink\r\n250 starttls");
    sink.answer("STARTTLS", "454 4.7.0 asked for TLS");
    let outcome = send(&mut smtp(&format!("{}?tls=required", sink.url())), "ada@example.org");
    assert!(outcome.is_err_and(|error| error.to_string().contains("asked for TLS")));
}

#[test]
fn a_trickling_server_is_given_up() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("smtp://{}", listener.local_addr().unwrap());
    let server = thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        while stream.write_all(b"2").is_ok() {
            thread::sleep(Duration::from_millis(10));
        }
    });
    assert_times_out(&url, "transient");
    server.join().unwrap();
}

#[test]
fn only_a_refusal_of_the_mailbox_is_a_bounce() {
    for (command, answer, expected) in [
        ("RCPT", "550 5.1.1 <a@x>: Recipient address rejected: User unknown in relay recipient table", "recipient"),
        ("RCPT", "550-5.2.1 This account is disabled\r\n550 5.2.1 for good", "recipient"),
        ("RCPT", "550 User <sender@relay.example> does not exist", "recipient"),
        ("RCPT", "550 5.5.0 Requested action not taken: mailbox unavailable", "recipient"),
        ("RCPT", "550 5.7.1 No such user!", "recipient"),
        ("RCPT", "550 5.7.1 Sender's domain does not exist", "account"),
        ("RCPT", "550 5.7.1 Reverse lookup for 192.0.2.7 failed: host unknown", "account"),
        ("RCPT", "550 5.1.0 <t@x> From: domain does not exist", "account"),
        ("RCPT", "554 5.7.1 <t@x>: Sender unknown user", "account"),
        ("RCPT", "550 5.7.1 MX record for x does not exist", "refused"),
        (".", "550 Rejected as spam: URL domain does not exist", "refused"),
        ("RCPT", "550", "refused"),
        ("RCPT", "504 5.5.2 <bad@gmail>: Recipient address rejected: need fully-qualified address", "message"),
        ("RCPT", "554 5.7.1 <a@x>: Recipient address rejected: Access denied", "refused"),
        ("RCPT", "550 5.2.1 The user is receiving mail at a rate that prevents delivery", "refused"),
        ("RCPT", "550 5.7.1 Service unavailable", "refused"),
        ("RCPT", "550 Your address is on a blocklist", "refused"),
        ("RCPT", "550 5.1.90 Too many recipients today", "account"),
        ("RCPT", "550 5.7.25 The PTR record of your address does not exist", "account"),
        ("RCPT", "554 5.7.1 <a@x>: Relay access denied", "account"),
        ("RCPT", "550 relay not permitted", "account"),
        ("RCPT", "553 5.7.1 <t@x>: Sender address rejected: not owned by user club", "account"),
        ("RCPT", "550 5.1.0 <t@x>: Sender address rejected: User unknown", "account"),
        ("RCPT", "550 SMTP AUTH is required for message submission", "account"),
        ("RCPT", "530 Must issue STARTTLS first", "operator"),
        ("RCPT", "552 5.2.2 Over quota", "deferred"),
        ("RCPT", "450 4.2.0 Greylisted", "deferred"),
        ("MAIL", "550 5.1.1 No such user", "operator"),
        ("CONNECT", "554 Go away", "operator"),
        ("CONNECT", "* OK IMAP ready", "operator"),
        ("CONNECT", "421 Busy", "transient"),
        ("DATA", "550 5.4.5 Daily limit reached", "account"),
        (".", "554 Message rejected: Email address is not verified", "account"),
        (".", "552 5.3.4 Message too big", "message"),
        (".", "554 5.7.1 Looks like spam", "refused"),
        (".", "451 4.3.0 Disk trouble", "deferred"),
    ] {
        let sink = Sink::start();
        sink.answer(command, answer);
        assert_eq!(kind(&send(&mut smtp(&sink.url()), "ada@example.org")), expected, "{answer}");
        assert!(sink.take().is_empty());
    }
}

#[test]
fn the_check_says_what_to_mend_and_sends_nothing() {
    let sink = Sink::start();
    sink.refuse(sender().address());
    smtp(&sink.url_with_password()).check(&sender()).unwrap();
    sink.reject_password(true);
    for (url, advice) in [
        (sink.url_with_password(), "check the user and password"),
        (sink.url(), "wants TLS or a login"),
        (format!("{}?tls=required", sink.url()), "offers no STARTTLS"),
        (sink.url().replace("smtp:", "smtps:"), "?tls=required"),
    ] {
        let outcome = smtp(&url).check(&sender());
        assert!(matches!(&outcome, Err(TransportError::Config(why)) if why.contains(advice)), "{url}: {outcome:?}");
    }
    assert!(sink.take().is_empty());
}
