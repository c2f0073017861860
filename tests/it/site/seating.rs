//! Replacing a link, resigning, substitutes and rematches.

use turnpost::engine::Span;
use turnpost::service::table;

use super::{only, options_as_owner, to};
use crate::support::{App, link_in};

#[test]
fn a_forwarded_link_cannot_take_the_seat_from_its_owner() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let (ada, bo) = (&game.players[0], app.sign_in("bo@example.org"));
    let token = bo.get("/account").form("Save").value("csrf").unwrap().to_owned();
    assert!(ada.page().follow("Pause, leave").forms("Replace my link").is_empty());
    for action in ["replace-link", "resign", "substitute"] {
        let (path, fields) = (
            format!("{}/{action}", ada.token.path()),
            [("sure", "yes"), ("address", "eve@example.org"), ("csrf", &token)],
        );
        assert_eq!([ada.browser.post(&path, &fields).status, bo.post(&path, &fields).status], [403, 403]);
    }
    ada.page().expect(200, "Your hand");
}

#[test]
fn replacing_a_link_ends_the_old_one() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let ada = &game.players[0];
    let form = options_as_owner(&app, ada).form("Replace my link");
    let new = form.submit().expect(200, "has been replaced").href("Go to your seat");
    assert_eq!(form.submit().href("Go to your seat"), new, "a double click");
    assert_eq!(link_in(&only(app.mail()), "/s/"), new);
    ada.page().expect(404, "replaced");
    assert_eq!(ada.state()["status"], 401);
    ada.browser.post(&form.action, &[]).expect(404, "replaced");
    ada.browser.get(&new).expect(200, "Ada (seat 1, you)");
}

#[test]
fn an_invitation_does_not_lead_round_a_replaced_link() {
    let app = App::start();
    let (_, lobby) = super::lobby(&app, "antidote");
    let invitation = super::invite(&app, &lobby, "bo@example.org");
    let seat = app.browser().get(&invitation).press("Take my seat").url;
    app.sign_in("bo@example.org").get(&format!("{seat}/options")).press("Replace my link");
    assert!(!app.browser().get(&invitation).expect(200, "You have accepted").body.contains("/s/"));
}

#[test]
fn a_bot_plays_on_for_someone_who_resigns() {
    let app = App::start();
    let game = app.table("chuzhak", &["Ada", "Bo"], 0, &[]);
    let [leaver, other] = game.in_turn();
    let form = options_as_owner(&app, leaver).form("Leave the table");
    form.submit().expect(422, "Tick the box");
    form.set("sure", "yes").submit().expect(200, "public view");
    leaver.page().expect(404, "so this link no longer opens");
    assert!(other.is_awaited());
    app.play_out(&game);
    assert_eq!(other.state()["status"], "finished");
    assert!(to(leaver, app.mail()).is_empty());
}

#[test]
fn a_substitute_takes_the_cards_and_not_the_notes() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [leaver, other] = game.in_turn();
    leaver.page().form("Save notes").set("notes", "my secret plan").submit();
    leaver.page().form("Send").set("text", "I promise an X").submit();
    let speaker = || other.page().texts(".talk dt").remove(0);
    assert!(!speaker().starts_with("Someone"));
    let (cards, form) = (leaver.page().texts(".card"), options_as_owner(&app, leaver).form("Invite them"));
    form.clone().set("address", &other.address).submit().expect(422, "nobody can hold two");
    let mut invitations = ["typo@example.org", "cy@example.org"]
        .map(|address| {
            form.clone().set("address", address).submit().expect(200, "yours until they accept");
            let invitation = app.mail().into_iter().find(|mail| mail.recipient == address).unwrap();
            app.browser().get(&link_in(&invitation, "/i/")).form("Take my seat")
        })
        .into_iter();
    invitations.next().unwrap().submit().expect(200, "withdrawn");
    leaver.page().expect(200, "Your turn");

    let deadline =
        |token| table::seat_view(&app.service, token).unwrap().table.statuses.iter().find_map(|status| status.deadline);
    let before = deadline(&other.token);
    app.pass(Span::hours(30));
    let seat = invitations.next().unwrap().submit().expect(200, "Cy takes over the seat");
    assert!(before.is_some() && deadline(&other.token) == before, "handing a seat on wins no time");
    assert!(seat.heading() == "Your turn" && seat.texts(".card") == cards && !seat.body.contains("secret plan"));
    leaver.page().expect(404, "so this link no longer opens");
    assert!(speaker().starts_with("Someone"), "Cy made no promise");
    assert!(app.mail().iter().any(|mail| mail.recipient == "cy@example.org" && mail.subject.starts_with("Your turn")));
    let onward = options_as_owner(&app, other).form("Invite them").set("address", &leaver.address);
    onward.submit().expect(422, "nobody can hold two");
}

#[test]
fn an_offer_of_a_seat_can_be_taken_back_and_ends_with_its_link() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let options = options_as_owner(&app, &game.players[0]);
    for button in ["Take the offer back", "Replace my link"] {
        let page = options.form("Invite them").set("address", "typo@example.org").submit();
        let accept = app.browser().get(&link_in(&only(app.mail()), "/i/")).form("Take my seat");
        page.press(button);
        accept.submit().expect(200, "withdrawn");
    }
}

#[test]
fn a_rematch_invites_the_same_people_once_without_showing_their_addresses() {
    let app = App::start();
    let game = app.table("chuzhak", &["Ada", "Bo"], 1, &["deadline=12h"]);
    app.play_out(&game);
    let [ada, bo] =
        [0, 1].map(|place| app.sign_in(&game.players[place].address).get(&game.players[place].token.path()));
    game.players[0].page().press("Play again").expect(200, "sign in first");
    let lobby = ada.press("Play again").expect(200, "Bot Pigeon").expect(200, "12 hours");
    assert!(!lobby.body.contains("bo@example.org"));
    assert_eq!(ada.press("Play again").url, lobby.url);
    let invitation = link_in(&only(app.mail_but_receipts()), "/i/");
    assert_eq!(bo.press("Play again").url, invitation);
}

#[test]
fn a_guest_plays_again_in_one_click() {
    let app = App::start();
    let first = app.browser().get("/").press("Play now against bots");
    let form = first.follow("Pause, leave").confirm("Agree to abandon").form("Play again");
    let second = form.submit().expect(200, "Your hand");
    assert!(second.url != first.url && form.submit().url == second.url);
    second.follow("Pause, leave").press("Replace my link");
    form.submit().expect(404, "replaced");
}
