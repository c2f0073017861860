//! A table's whole life with `--mail-only`. Nobody here has a browser.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use turnpost::engine::{BotRng, Span};
use turnpost::mail::MailSettings;
use turnpost::service::Policy;

use super::{fresh_mail, only_to, take_replies};
use crate::support::{App, Options};
use crate::transport::sink::Received;
use turnpost::web::SiteSettings;

const HOST: &str = "ada@example.org";
const FRIENDS: &str = "Bo <bo@example.org>, 민준 <cy@example.org>, Дина <di@example.org>, ed@example.org";

pub fn club(more: impl FnOnce(&mut MailSettings) + 'static) -> Options {
    let mail = Box::new(|settings: &mut MailSettings| {
        take_replies(settings);
        settings.mail_only = true;
        more(settings);
    });
    let site = SiteSettings { mail_only: true, ..SiteSettings::default() };
    Options { mail, site, policy: Policy { hosts: vec![HOST.to_owned()], ..Policy::default() }, ..Options::default() }
}

/// Five people's mailboxes. `carry` delivers what they write, and gives what they are then sent.
struct Mailboxes<F> {
    carry: F,
    newest: BTreeMap<String, Received>,
}

impl<F: FnMut(&[String]) -> Vec<Received>> Mailboxes<F> {
    fn send(&mut self, written: &[String]) -> Vec<Received> {
        let arrived = (self.carry)(written);
        for mail in &arrived {
            let unsubscribe = mail.header("List-Unsubscribe").unwrap_or_default();
            assert!(![&mail.text, &mail.html, &unsubscribe].iter().any(|part| part.contains("http")), "{}", mail.text);
            assert!(!mail.text.contains("Not done"), "{}", mail.text);
            self.newest.insert(mail.recipient.clone(), mail.clone());
        }
        arrived
    }

    /// Each mail whose subject has these words gets the next of the answers.
    fn answer(&mut self, arrived: &[Received], subject: &str, answers: &[&str]) -> Vec<Received> {
        let mut asked: Vec<&Received> = arrived.iter().filter(|mail| mail.subject.contains(subject)).collect();
        asked.sort_by_key(|mail| &mail.recipient);
        assert_eq!(asked.len(), answers.len(), "{:?}", Vec::from_iter(arrived.iter().map(|mail| &mail.subject)));
        self.send(&asked.iter().zip(answers).map(|(mail, typed)| mail.answered(typed)).collect::<Vec<_>>())
    }

    fn host_replies(&mut self, typed: &str) -> Vec<Received> {
        self.send(&[self.newest[HOST].answered(typed)])
    }
}

fn is_call(mail: &&Received) -> bool {
    mail.text.contains("a bot moves once")
}

/// Chuzhak seats four, so there the fifth declines.
pub fn live(app: &App, command: &str, carry: impl FnMut(&[String]) -> Vec<Received>) {
    let mut people = Mailboxes { carry, newest: BTreeMap::new() };
    let guests = if command.contains("chuzhak") { 3 } else { 4 };

    let question = people.send(&[fresh_mail("Ada <ada@example.org>", FRIENDS, "Friday club", command)]);
    assert_eq!(question.len(), 1);
    let invitations = people.answer(&question, "Please confirm", &["Yes please"]);
    let last = if guests == 4 { "sure" } else { "Sorry, not this time" };
    let started =
        people.answer(&invitations, "Ada invites you", &["Yes, count me in!", "네, 참가할게요", "Да, играю", last]);
    assert!(started.iter().any(|mail| is_call(&mail) && mail.subject.contains("Friday club")));

    let proposal = people.host_replies("pause");
    let paused = people.answer(&proposal, "Pause the game?", &["ok", "네", "да", "fine by me"][..guests]);
    only_to(HOST, &paused).says("Everyone agrees to pause");
    app.pass(Span::days(10));
    let mut arrived = people.host_replies("resume");

    let rng = &mut BotRng::seed_from_u64(5);
    while !people.newest[HOST].subject.starts_with("Game over") {
        let calls: BTreeMap<_, _> = arrived.iter().filter(is_call).map(|mail| (&mail.recipient, mail)).collect();
        assert!(!calls.is_empty(), "the game is not over, yet nobody has been asked to move");
        let moves: Vec<String> =
            calls.values().map(|mail| mail.answered(mail.examples().choose(rng).unwrap())).collect();
        arrived = people.send(&moves);
    }
    only_to("bo@example.org", &people.host_replies("say Good game")).says("Good game");

    let record = only_to(HOST, &people.host_replies("export"));
    let (name, file) = record.attachment();
    let command =
        record.text.lines().find_map(|line| line.trim().strip_prefix("turnpost ")).unwrap().replace(&name, "-");
    let verified = app.scratch.run_with_input(&Vec::from_iter(command.split(' ')), &file);
    assert!(verified.status == Some(0) && verified.out.contains("receipt matches"), "{}{}", verified.out, verified.err);

    let question = people.host_replies("Yes!");
    let invitations = people.answer(&question, "Please confirm", &["yes"]);
    let again = people.answer(&invitations, "Ada invites you", &["yes"; 4][..guests]);
    let tag = |mail: &Received| mail.subject.rsplit('#').next().unwrap().to_owned();
    assert!(again.iter().filter(is_call).any(|call| tag(call) != tag(&record)));
}

#[test]
fn five_people_make_play_verify_and_replay_a_table_of_each_game() {
    for command in ["new antidote turns=8", "new chuzhak"] {
        let app = App::with(club(|_| ()));
        live(&app, command, |written| {
            written.iter().for_each(|raw| _ = app.receive(raw));
            app.pass(Span::minutes(5));
            app.mail()
        });
    }
}
