//! Mail as players get it and answer it, through the real app and SMTP on loopback.

mod account;
mod backlog;
mod bounces;
mod charges;
pub mod commands;
mod deciding;
mod doubts;
mod drawing;
mod fresh;
mod invitees;
mod less_mail;
mod letters;
mod mail_only;
mod near_misses;
mod outbox;
mod phrasings;
mod plans;
mod programs;
mod properties;
mod refusals;
mod replies;
mod requests;
mod steps;
mod talk;
mod timing;
mod whole_games;
mod whole_life;

use std::sync::atomic::{AtomicU32, Ordering};

use turnpost::mail::{self, Arrival};
use turnpost::service::Account;
use turnpost::store::accounts;

use crate::support::{App, Game, Options, Player};
use crate::transport::sink::Received;

const REPLY_ADDRESS: &str = "play@club.example";

pub fn take_replies(settings: &mut mail::MailSettings) {
    settings.from = format!("Turnpost <{REPLY_ADDRESS}>").parse().unwrap();
    settings.reply_address = Some(REPLY_ADDRESS.parse().unwrap());
}

pub fn app() -> App {
    App::with(Options { mail: Box::new(take_replies), ..Options::default() })
}

/// A table of three people, and the mail that calls the first of them.
fn first_turn(app: &App, game: &str) -> (Game, Received) {
    let game = app.table(game, &["Ada", "Bo", "Cy"], 0, &[]);
    (game, only(app.mail()))
}

#[track_caller]
fn only(mut mail: Vec<Received>) -> Received {
    assert_eq!(mail.len(), 1, "{:?}", mail.iter().map(|mail| (&mail.recipient, &mail.subject)).collect::<Vec<_>>());
    mail.remove(0)
}

fn addressed_to(player: &Player, mail: &[Received]) -> Vec<Received> {
    mail.iter().filter(|mail| mail.recipient == player.address).cloned().collect()
}

fn account(app: &App, address: &str) -> Account {
    app.service.database().read(|conn| accounts::by_address(conn, &address.parse().unwrap())).unwrap().unwrap().into()
}

/// A mail to the club's own address, which answers none.
pub fn fresh_mail(from: &str, cc: &str, subject: &str, body: &str) -> String {
    static SERIAL: AtomicU32 = AtomicU32::new(0);
    let cc = if cc.is_empty() { String::new() } else { format!("Cc: {cc}\n") };
    let raw = format!(
        "From: {from}\nTo: {REPLY_ADDRESS}\n{cc}Subject: {subject}\nMessage-ID: <fresh-{}@example.org>\n\
         Content-Type: text/plain; charset=utf-8\n\n{body}\n",
        SERIAL.fetch_add(1, Ordering::Relaxed)
    );
    raw.replace('\n', "\r\n")
}

#[track_caller]
fn only_to(address: &str, mail: &[Received]) -> Received {
    only(mail.iter().filter(|mail| mail.recipient == address).cloned().collect())
}

impl Received {
    fn reply_to(&self) -> String {
        self.header("Reply-To").unwrap().split(['<', '>']).nth(1).unwrap().to_owned()
    }

    /// The text on one line, since a sentence may be wrapped anywhere.
    pub fn prose(&self) -> String {
        self.text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Received {
        assert!(self.prose().contains(words), "expected “{words}” in:\n{}", self.text);
        self
    }

    /// The moves that it gives as examples to type.
    pub fn examples(&self) -> Vec<String> {
        if let Some(line) = self.text.lines().find_map(|line| line.strip_prefix("Or reply, like this: ")) {
            return line.split(" · ").filter(|example| *example != "help").map(str::to_owned).collect();
        }
        let (_, section) = self.text.split_once("Move by reply").unwrap_or_default();
        let lines = section.lines().take_while(|line| !line.starts_with("In a reply"));
        lines.filter_map(|line| line.strip_prefix("  ")).map(str::to_owned).collect()
    }

    /// Its reader's reply, written above the quotation.
    pub fn answered(&self, typed: &str) -> String {
        static SERIAL: AtomicU32 = AtomicU32::new(0);
        let (from, to, parent) = (&self.recipient, self.reply_to(), &self.message_id);
        let quoted: String = self.text.lines().map(|line| format!("> {line}\n")).collect();
        let raw = format!(
            "From: {from}\nTo: Turnpost <{to}>\nSubject: Re: Your turn\nMessage-ID: <reply-{}@example.org>\n\
             In-Reply-To: <{parent}>\nContent-Type: text/plain; charset=utf-8\n\n\
             {typed}\n\nOn Fri, 15 Jan 2027 at 08:00, Turnpost <{to}> wrote:\n{quoted}",
            SERIAL.fetch_add(1, Ordering::Relaxed)
        );
        raw.replace('\n', "\r\n")
    }

    /// A sample from `tests/mail`, filled in as an answer to this mail.
    fn answered_by(&self, sample: &str) -> String {
        let template = std::fs::read_to_string(format!("{}/tests/mail/{sample}.eml", env!("CARGO_MANIFEST_DIR")));
        let filled = template.unwrap().replace("{{TO}}", &self.reply_to()).replace("{{FROM}}", &self.recipient);
        let filled = filled.replace("{{IN_REPLY_TO}}", &format!("<{}>", self.message_id));
        let quoted = |line: &str| match line.split_once("{{QUOTE}}") {
            Some((mark, _)) => self.text.lines().map(|ours| format!("{mark}{ours}\r\n")).collect(),
            None => line.to_owned(),
        };
        filled.split_inclusive('\n').map(quoted).collect()
    }

    /// Another server's report that it could not be delivered.
    fn bounced(&self, action: &str, diagnostic: &str) -> Vec<u8> {
        let status = diagnostic.split(' ').nth(1).unwrap();
        crate::inbound::machines::report(
            &format!("Action: {action}\nStatus: {status}\nDiagnostic-Code: smtp; {diagnostic}"),
            &format!("Content-Type: text/rfc822-headers\n\nMessage-ID: <{}>", self.message_id),
        )
    }
}

impl App {
    pub fn receive(&self, raw: impl AsRef<[u8]>) -> Arrival {
        mail::receive(raw.as_ref(), &self.mail_settings, &self.service).unwrap()
    }

    /// Replies to a mail, and gives all the mail that follows at once.
    fn reply(&self, mail: &Received, typed: &str) -> Vec<Received> {
        assert_eq!(self.receive(mail.answered(typed)), Arrival::Reply);
        self.mail()
    }

    /// Asks for what needs a yes, gives it, and gives the mail that then follows.
    #[track_caller]
    fn confirm(&self, mail: &Received, typed: &str) -> Vec<Received> {
        let question = only(self.reply(mail, typed)).says("Reply “yes” within");
        assert_eq!(question.recipient, mail.recipient);
        self.reply(&question, "yes")
    }

    /// Replies to a mail, and gives the one mail that its reader gets back.
    #[track_caller]
    pub fn ask(&self, mail: &Received, typed: &str) -> Received {
        only(self.reply(mail, typed).into_iter().filter(|answer| answer.recipient == mail.recipient).collect())
    }
}
