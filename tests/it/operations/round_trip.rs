//! The round trip of `setup` and `doctor`, with Dovecot as both servers.

use std::thread;
use std::time::Duration;

use crate::support::{Program, Scratch};
use crate::transport::programs::{Authority, Dovecot, PASSWORD, TOKEN, TOKEN_USER, USER};
use crate::transport::sink::{Received, Sink};

struct Provider {
    authority: Authority,
    dovecot: Dovecot,
    /// Dovecot passes on to it what the club sends.
    relay: Sink,
    scratch: Scratch,
}

impl Provider {
    fn start() -> Provider {
        let (authority, relay) = (Authority::create(), Sink::start());
        let port = relay.url().rsplit(':').next().unwrap().parse().unwrap();
        Provider { dovecot: Dovecot::start_with(&authority, Some(port)), authority, relay, scratch: Scratch::sqlite() }
    }

    /// `deliver` does with each mail what the provider would.
    fn run(&self, args: &[&str], deliver: impl Fn(&Dovecot, Received)) -> Program {
        thread::scope(|scope| {
            let command = scope.spawn(|| self.scratch.run(args));
            while !command.is_finished() {
                self.relay.take().into_iter().for_each(|mail| deliver(&self.dovecot, mail));
                thread::sleep(Duration::from_millis(20));
            }
            command.join().unwrap()
        })
    }

    fn setup(&self, more: &[&str], deliver: impl Fn(&Dovecot, Received)) -> Program {
        let ([smtp, imap], ca_file) = (self.dovecot.servers(), self.authority.ca_file());
        let servers = ["--smtp-server", &smtp, "--imap-server", &imap, "--ca-file", ca_file.to_str().unwrap()];
        self.run(
            &[&["setup", "--address", USER, "--operator", "ada@example.org"], &servers[..], more].concat(),
            deliver,
        )
    }
}

fn to_inbox(dovecot: &Dovecot, mail: Received) {
    assert!(mail.recipient.starts_with("play+"), "{}", mail.recipient);
    dovecot.deliver(&mail.raw);
}

#[track_caller]
fn fails(ended: Program, cause: &str) {
    assert!(ended.status == Some(1) && ended.err.contains(cause), "{}{}", ended.out, ended.err);
}

#[test]
#[ignore = "needs dovecot-imapd, dovecot-submissiond and openssl"]
fn each_failure_is_named_and_only_settings_that_work_are_written() {
    let provider = Provider::start();
    let login = ["--password", PASSWORD];
    let filed_in =
        |folder: &'static str| move |dovecot: &Dovecot, mail: Received| dovecot.deliver_to(folder, &mail.raw);
    fails(provider.setup(&["--password", "wrong"], to_inbox), "password");
    fails(provider.setup(&login, filed_in("test1")), "Automatically Create Folders");
    fails(provider.setup(&login, filed_in("Spam")), "filed as spam");
    fails(provider.setup(&["--password", PASSWORD, "--wait", "1"], |_, _| ()), "is in no folder");
    let bounce = |dovecot: &Dovecot, mail: Received| {
        let head =
            "Return-Path: <>\r\nFrom: MAILER-DAEMON@club.example\r\nSubject: Undelivered Mail Returned to Sender";
        let report = format!("{head}\r\n\r\n<{}>: 550 5.1.1 User unknown\r\n\r\n", mail.recipient);
        dovecot.deliver(&[report.as_bytes(), &mail.raw].concat());
    };
    fails(provider.setup(&login, bounce), "came back");
    provider.relay.answer("RCPT", "550 5.1.1 No such user");
    fails(provider.setup(&login, to_inbox), "plus-addressing");
    provider.relay.accept_all();
    assert!(!provider.scratch.folder().join("turnpost.env").exists());

    let ended = provider.setup(&login, to_inbox);
    assert!(ended.status == Some(0) && ended.out.contains("works both ways"), "{}", ended.err);
    let doctor = provider.run(&["doctor", "--round-trip"], to_inbox);
    assert!(doctor.status == Some(0) && doctor.out.contains("has reached the mailbox"), "{}{}", doctor.out, doctor.err);
}

#[test]
#[ignore = "needs dovecot-imapd, dovecot-submissiond and openssl"]
fn a_command_that_prints_a_token_logs_in_to_both_servers() {
    let provider = Provider::start();
    let login = ["--user", TOKEN_USER, "--token-command", "cat 'the token'"];
    fails(provider.setup(&login, to_inbox), "run it by hand");
    provider.scratch.write("the token", format!("{TOKEN}\n"));
    let ended = provider.setup(&login, to_inbox);
    assert!(ended.status == Some(0) && !ended.out.contains(TOKEN), "{}", ended.err);

    provider.scratch.write("the token", "expired");
    let doctor = provider.run(&["doctor"], to_inbox);
    assert_eq!(doctor.out.matches("refused the token").count(), 2, "{}{}", doctor.out, doctor.err);
}
