//! No action does nothing in silence, or more than was meant.

use turnpost::engine::BotKind;
use turnpost::service::actions::TableAction;
use turnpost::service::lobby::Setup;
use turnpost::service::{SeatToken, table};
use turnpost::store::seats;

use super::{invite, leave_to_the_bot, lobby, only};
use crate::support::{App, Page, act, link_in};

#[test]
fn whoever_is_not_invited_is_named_and_a_decline_can_be_undone() {
    let app = App::start();
    let (_, page) = lobby(&app, "antidote");
    let declined = app.browser().get(&invite(&app, &page, "bo@example.org")).press("No, thank you");
    invite(&app, &page, "cy@example.org");
    let list = "ada@example.org bo@example.org cy@example.org di@example.org";
    let told = page.form("Send invitations").set("addresses", list).submit().texts("main > .notice");
    let starts = ["ada@example.org is your own", "bo@example.org has declined", "cy@example.org is already invited"];
    assert!(told.len() == 3 && told.iter().zip(starts).all(|(line, start)| line.starts_with(start)), "{told:?}");
    assert_eq!(only(app.mail()).recipient, "di@example.org");
    declined.expect(200, "change your mind").press("Take my seat").expect(200, "Bo (seat 2, you)");
}

#[test]
fn undoing_an_unsubscribe_brings_the_digest_back() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let link = link_in(&only(app.mail()), "/unsubscribe/");
    let settings = app.sign_in(&game.awaited()[0].address);
    settings.get("/account/mail").form("Save").set("delivery", "digest").submit();
    let stop = app.browser().get(&link).form("Unsubscribe");
    stop.submit();
    let page = stop.submit().press("Start my mail again").expect(200, "a daily digest, as before");
    assert!(!page.text().contains("no more mail") && page.heading() == "Your mail has started again");
    assert_eq!(settings.get("/account/mail").form("Save").value("delivery"), Some("digest"));
}

#[test]
fn abandoning_takes_a_tick_and_the_word_of_a_player_whose_seat_the_bot_keeps() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=1h"]);
    let [ada, bo] = &game.players[..] else { panic!() };
    leave_to_the_bot(&app, bo, ada);
    app.mail();
    let form = ada.page().follow("Pause, leave").form("Agree to abandon");
    form.submit().expect(422, "Tick the box");
    form.set("sure", "yes").submit().expect(200, "Yet to agree: Bo");
    app.pass(turnpost::engine::Span::minutes(3));
    assert!(app.mail().iter().any(|mail| mail.recipient == bo.address && mail.subject.starts_with("Abandon")));
    bo.page().form("Agree to abandon").set("sure", "yes").submit().expect(200, "abandoned");
}

#[test]
fn the_line_after_a_whisper_is_a_whisper_until_that_is_changed() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let page = game.players[0].page().form("Send").set("to", "2").set("text", "one").submit();
    page.form("Send").set("text", "two").submit();
    let page = game.players[0].page().form("Send");
    assert_eq!(page.value("to"), Some("2"));
    assert_eq!(page.set("to", "").set("text", "three").submit().form("Send").value("to"), Some(""));
    assert_eq!(game.players[2].page().texts(".talk dd"), ["three"]);
}

#[test]
fn a_page_that_reloads_itself_has_nothing_to_fill_in() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [caller] = game.in_turn();
    caller.play_any("discard");
    let fields = |page: &Page| page.texts("main input[type=text], main textarea, main select").len();
    let reloading = caller.page().follow("Reload this page");
    assert_eq!((reloading.header("refresh"), fields(&reloading)), ("60", 0));
    let still = reloading.follow("Say something");
    assert!(still.header("refresh").is_empty() && fields(&still) >= 3);
}

#[test]
fn notes_from_a_second_device_are_shown_beside_the_firsts_before_they_replace_them() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let form = game.players[0].page().form("Save notes");
    let first = form.clone().set("notes", "Bo has RX");
    assert_eq!([first.submit().status, first.submit().status], [200, 200]);
    let clash = form.set("notes", "Not N").submit().expect(422, "changed in another window");
    assert_eq!(clash.texts("pre"), ["Bo has RX"]);
    assert_eq!(clash.press("Save notes").expect(200, "Not N").texts("pre").len(), 0);
}

#[test]
fn all_talk_can_be_read_and_the_newest_is_always_shown() {
    let app = App::start();
    let game = app.table("chuzhak", &["Ada", "Bo"], 0, &[]);
    let said: Vec<String> = (1..=110).map(|number| number.to_string()).chain(["🎲".repeat(500)]).collect();
    for text in &said {
        act::say(&app.service, &game.players[0].token, None, text).unwrap();
    }
    let seat = game.players[1].page();
    assert_eq!(seat.texts(".talk dd"), said[110..]);
    let earlier = |page: &Page| page.text().contains("Earlier talk").then(|| page.follow("Earlier talk"));
    let pages: Vec<Page> = std::iter::successors(earlier(&seat), earlier).collect();
    assert_eq!(pages.iter().rev().flat_map(|page| page.texts(".talk dd")).collect::<Vec<_>>(), said);
    assert_eq!(pages[1].follow("Later talk").url, pages[0].url);
}

#[test]
fn a_guests_rematch_has_the_same_bots_and_they_have_moved() {
    let app = App::start();
    let (setup, bots) = (Setup::new("chuzhak", &[]).unwrap(), [BotKind::Random, BotKind::Strong, BotKind::Random]);
    let (id, made) = act::new_table(&app.service, &setup, &[("Ada".to_owned(), None)], &bots).unwrap();
    let mut token = app.game(id, made).players.remove(0).token;
    for _ in 0..5 {
        act::support(&app.service, &token, turnpost::service::Motion::Abandon).unwrap();
        let page = app.browser().get(&token.path()).press("Play again");
        assert!(!page.move_forms().is_empty(), "{}", page.heading());
        token = SeatToken::from_client(page.url.rsplit('/').next().unwrap());
        let id = table::seat_view(&app.service, &token).unwrap().position().table().clone();
        let seated = app.service.database().read(|conn| seats::at_table(conn, &id)).unwrap();
        assert_eq!(seated[1..].iter().map(|(seat, _)| seat.bot).collect::<Vec<_>>(), bots);
    }
}

#[test]
fn a_refusal_of_all_invitations_has_its_own_page_and_is_lifted_from_the_account() {
    let app = App::start();
    let (_, page) = lobby(&app, "antidote");
    let refusal = app.browser().get(&format!("{}/refuse", invite(&app, &page, "bo@example.org")));
    assert!(refusal.forms("Take my seat").is_empty() && refusal.heading() == "Refuse all invitations");
    refusal.expect(200, "keeps your address").press("Never send me an invitation again");
    let bo = app.sign_in("bo@example.org");
    assert_eq!(bo.get("/account/data.json").json()["account"]["refuses_invitations"], true);
    let (ada, other) = lobby(&app, "chuzhak");
    let season = ada.get("/new/antidote/season").form("Make the season").set("title", "Autumn").submit();
    let invitations = [other, season].map(|page| page.form("Send invitations").set("addresses", "bo@example.org"));
    invitations.iter().for_each(|form| drop(form.submit().expect(200, "has declined")));
    let account = bo.get("/account").expect(200, "Only a hash of your address is kept");
    assert!(!account.press("Allow invitations again").text().contains("no more invitations"));
    invitations.iter().for_each(|form| drop(form.submit()));
    assert_eq!(app.mail().len(), 2);
}

#[test]
fn a_whisper_is_handed_back_if_its_listener_has_changed_or_gone() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let open = game.players[0].page().form("Send").set("to", "2").set("text", "one").submit();
    let di = act::move_seat(&app.service, &game.table, "2".parse().unwrap(), "di@example.org").unwrap();
    let back = open.form("Send").set("text", "two").submit().expect(422, "has changed hands");
    assert_eq!(app.browser().get(&di.path()).texts(".talk dd"), ["one"]);
    back.press("Send").expect(200, "two");
    act::as_operator(&app.service, &game.table, TableAction::GiveToBot("2".parse().unwrap())).unwrap();
    assert_eq!(game.players[0].page().form("Send").set("text", "three").submit().status, 422);
}
