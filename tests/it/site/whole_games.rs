//! Whole games over HTTP, by people who know only the links in mail that came over SMTP.

use std::collections::BTreeSet;

use rand::SeedableRng;
use turnpost::engine::{BotRng, Span};

use crate::support::{App, Page, link_in};
use crate::transport::sink::Received;

/// Ada signs in and makes a table, two friends accept their invitations, a bot joins, and she starts.
fn gather(app: &App, game: &str, options: &[(&str, &str)]) {
    let ada = app.sign_in("ada@example.org");
    let form = ada.get(&format!("/new/{game}")).form("Make the table").set("shout", "Cheers!");
    let lobby = options.iter().fold(form, |form, (name, value)| form.set(name, value)).submit();
    let lobby =
        lobby.form("Send invitations").set("addresses", "Борис <BO@example.org>; 민준 <cy@example.org>").submit();
    let invitations = app.mail_but_receipts();
    assert_eq!(invitations.len(), 2);
    for mail in invitations {
        assert!(mail.text.contains("a game takes about"), "an invitation says how long a game takes: {}", mail.text);
        app.browser().get(&link_in(&mail, "/i/")).press("Take my seat").expect(200, "Waiting for the host");
    }
    lobby.press("Add a bot").press("Start the game").expect(200, "Борис");
}

fn is_awaited(page: &Page) -> bool {
    !page.texts(".ask.yours").is_empty()
}

/// Each mail's reader follows its link and fills in a form at random, for as long as they are
/// asked something. Gives all the mail, and the last page seen.
fn play_from_mail(app: &App, seed: u64) -> (Vec<Received>, Page) {
    let rng = &mut BotRng::seed_from_u64(seed);
    let (mut all_mail, mut told_of_the_end) = (Vec::new(), BTreeSet::new());
    loop {
        app.pass(Span::minutes(10));
        let arrived = app.mail();
        assert!(!arrived.is_empty(), "the game is not over, yet nobody has been mailed");
        for mail in arrived {
            let mut page = app.browser().get(&link_in(&mail, "/s/"));
            while is_awaited(&page) {
                page = page.move_at_random(rng);
            }
            if mail.text.contains("The game is over") {
                told_of_the_end.insert(mail.recipient.clone());
            }
            all_mail.push(mail);
            if told_of_the_end.len() == 3 {
                return (all_mail, page);
            }
        }
    }
}

#[test]
fn friends_play_antidote_to_the_end() {
    let app = App::start();
    gather(&app, "antidote", &[("turns", "30")]);
    let (mail, end) = play_from_mail(&app, 2);
    assert!(end.heading().starts_with("The game is over"));
    assert!(end.text().contains("box"), "{}", end.text());
    for subject in ["Your turn", "Discard a card", "trade"] {
        assert!(mail.iter().any(|mail| mail.subject.contains(subject)), "no mail says “{subject}”");
    }
    let ids: BTreeSet<&str> = mail.iter().map(|mail| mail.message_id.as_str()).collect();
    assert_eq!(ids.len(), mail.len());
}

#[test]
fn friends_play_antidote_with_both_expansions() {
    let app = App::start();
    gather(&app, "antidote", &[("turns", "12"), ("placebo", "true"), ("romance", "true")]);
    let (_, end) = play_from_mail(&app, 2);
    assert!(end.text().contains("badge"), "{}", end.text());
}

#[test]
fn friends_play_chuzhak_through_a_transformation() {
    let app = App::start();
    gather(&app, "chuzhak", &[]);
    let (mail, end) = play_from_mail(&app, 3);
    assert!(end.heading().starts_with("The game is over"));
    // Three players who wander at random do not all get out.
    assert!(mail.iter().any(|mail| mail.text.contains("becomes an alien")));
    let has_board = |mail: &Received| mail.text.contains("12 ") && mail.html.contains("<table");
    assert!(mail.iter().filter(|mail| mail.subject.contains("Your turn")).all(has_board));
}
