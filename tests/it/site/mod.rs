//! The site, the API and the command line, used as players and hosts use them.

mod abuse;
mod account;
mod addresses;
mod api;
mod around_the_table;
mod coming_back;
mod command_line;
mod company;
mod deadlines;
mod endings;
mod erasure;
mod hosting;
mod intentions;
mod invitations;
mod languages;
mod log_guards;
mod moves;
mod muting;
mod names;
mod operator;
mod operator_pages;
mod orders;
mod plans;
mod rosters;
mod rules;
mod seating;
mod sign_in_codes;
mod signing_in;
mod stalls;
mod truths;
mod uploads;
mod votes;
mod whole_games;

use crate::support::{App, Browser, Page, Player, link_in};
use crate::transport::sink::Received;

/// Ada, signed in, on the host's page of a new table.
fn lobby(app: &App, game: &str) -> (Browser, Page) {
    let ada = app.sign_in("ada@example.org");
    let page = ada.get(&format!("/new/{game}")).press("Make the table").expect(200, "Your table of");
    assert!(only(app.mail()).subject.contains("You have a seat"));
    (ada, page)
}

/// Invites one person, and gives their invitation's link.
fn invite(app: &App, lobby: &Page, address: &str) -> String {
    lobby.form("Send invitations").set("addresses", address).submit().expect(200, "no answer yet");
    link_in(&only(app.mail_but_receipts()), "/i/")
}

#[track_caller]
fn only(mut mail: Vec<Received>) -> Received {
    assert_eq!(mail.len(), 1, "{:?}", subjects(&mail));
    mail.remove(0)
}

fn subjects(mail: &[Received]) -> Vec<String> {
    mail.iter().map(|mail| format!("{}: {}", mail.recipient, mail.subject)).collect()
}

fn to(player: &Player, mail: Vec<Received>) -> Vec<Received> {
    mail.into_iter().filter(|mail| mail.recipient == player.address).collect()
}

/// Lets `absent` miss one-hour deadlines, while `present` plays on, until the bot has their seat.
fn leave_to_the_bot(app: &App, absent: &Player, present: &Player) {
    while absent.page().forms("Take my seat back").is_empty() {
        if present.is_awaited() {
            present.play_any("discard");
        } else {
            app.work();
            app.pass(turnpost::engine::Span::hours(1));
        }
    }
}

/// The seat's page of options, in a browser that is signed in as its player.
fn options_as_owner(app: &App, player: &Player) -> Page {
    app.sign_in(&player.address).get(&format!("{}/options", player.token.path()))
}
