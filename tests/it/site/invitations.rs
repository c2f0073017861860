//! Inviting by address, and answering.

use turnpost::engine::Span;

use super::{invite, lobby, only, subjects};
use crate::support::{App, link_in};

#[test]
fn a_pasted_list_invites_each_person_once() {
    let app = App::start();
    let (_, page) = lobby(&app, "antidote");
    let pasted = "Bo <BO@Example.org>, cy@example.org;\r\n\"Di, jr\" <di@example.org>\nbo@example.org, ada@example.org";
    page.form("Send invitations").set("addresses", pasted).submit().expect(200, "Di, jr");
    let invited: Vec<String> = app.mail().into_iter().map(|mail| mail.recipient).collect();
    assert_eq!(invited, ["bo@example.org", "cy@example.org", "di@example.org"]);
}

#[test]
fn a_list_with_a_slip_invites_nobody_and_is_kept() {
    let app = App::start();
    let (_, page) = lobby(&app, "antidote");
    let pasted = "bo@example.org\ncy.example.org";
    let page = page.form("Send invitations").set("addresses", pasted).submit().expect(422, "“cy.example.org” is not");
    assert_eq!(page.form("Send invitations").value("addresses"), Some(pasted));
    assert!(app.mail().is_empty());
}

#[test]
fn accepting_seats_once_signs_nobody_in_and_tells_the_host() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    let (link, bo) = (invite(&app, &page, "bo@example.org"), app.browser());
    let form = bo.get(&link).form("Take my seat");
    form.clone().set("name", " ").submit().expect(422, "Give a name");
    ada.get(&page.url).expect(200, "One more player");
    let seat = form.submit().url;
    assert_eq!(form.submit().url, seat);
    assert_eq!(bo.get(&link).url, seat);
    assert_eq!(bo.cookies(), "");
    app.pass(Span::minutes(2));
    ada.get(&link_in(&only(app.mail_but_receipts()), "/t/")).expect(200, "2 players are seated");
}

#[test]
fn an_invitee_gets_nothing_more_until_they_accept() {
    let app = App::start();
    let (ada, page) = lobby(&app, "chuzhak");
    let link = invite(&app, &page, "bo@example.org");
    ada.get(&page.url).press("Add a bot").press("Start the game");
    for _ in 0..10 {
        app.pass(Span::days(2));
    }
    let mail = app.mail();
    assert!(!mail.is_empty() && mail.iter().all(|mail| mail.recipient == "ada@example.org"), "{:?}", subjects(&mail));
    app.browser().post(&link, &[("name", "Bo")]).expect(200, "This table has already started");
}

#[test]
fn someone_who_declined_is_not_asked_again() {
    let app = App::start();
    let (_, page) = lobby(&app, "antidote");
    app.browser().get(&invite(&app, &page, "bo@example.org")).press("No, thank you").expect(200, "You have declined");
    page.form("Send invitations").set("addresses", "bo@example.org").submit().expect(200, "declined");
    assert!(app.mail().is_empty());
}

#[test]
fn an_invitation_can_be_sent_three_times_in_all() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    invite(&app, &page, "bo@example.org");
    for _ in 0..2 {
        let form = ada.get(&page.url).form("Send again");
        form.submit();
        form.submit();
        only(app.mail());
    }
    let page = ada.get(&page.url);
    assert!(page.forms("Send again").is_empty());
    page.confirm("Remove")
        .form("Send invitations")
        .set("addresses", "bo@example.org")
        .submit()
        .expect(422, "three invitations");
}

#[test]
fn a_withdrawn_invitation_seats_nobody() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    let form = app.browser().get(&invite(&app, &page, "bo@example.org")).form("Take my seat");
    ada.get(&page.url).confirm("Remove");
    form.submit().expect(200, "withdrawn");
}

#[test]
fn a_stranger_can_refuse_all_invitations() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    let refused = app.browser().get(&invite(&app, &page, "bo@example.org")).press("Never send me an invitation again");
    let invite_anew = || {
        ada.get("/new/chuzhak")
            .press("Make the table")
            .form("Send invitations")
            .set("addresses", "bo@example.org")
            .submit();
        app.mail_but_receipts().len()
    };
    assert_eq!(invite_anew(), 0);
    refused.press("Allow invitations again");
    assert_eq!(invite_anew(), 1);
}

#[test]
fn the_host_sees_an_invitation_that_could_not_be_delivered() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    app.sink.refuse("bo@example.org");
    page.form("Send invitations").set("addresses", "bo@example.org").submit();
    app.work();
    ada.get(&page.url).expect(200, "could not be delivered");
}

#[test]
fn a_member_finds_their_invitations_at_home() {
    let app = App::start();
    let (_, page) = lobby(&app, "antidote");
    invite(&app, &page, "bo@example.org");
    app.sign_in("bo@example.org")
        .get("/")
        .follow("Ada invites you")
        .press("Take my seat")
        .expect(200, "Bo (seat 2, you)");
}
