//! A table's name, the way to the next one, the primer, the rules, guests, and the end.

use turnpost::engine::Span;
use turnpost::service::Motion;

use crate::support::{App, act, link_in};

#[test]
fn a_tables_name_is_the_same_at_home_in_mail_and_in_a_rematch() {
    let app = App::start();
    let host = app.sign_in("ada@example.org");
    let form = host.get("/new/antidote").form("Make the table");
    form.clone().set("title", &"x".repeat(41)).submit().expect(422, "40");
    let lobby = form.set("title", " Friday\r\nclub ").submit().expect(200, "The table is called “Friday club”");
    let lobby = lobby.form("Save the name").set("title", "Пятница").submit();
    lobby.form("Send invitations").set("addresses", "bo@example.org").submit();
    let invitation = app.mail_but_receipts().remove(0);
    assert!(invitation.text.contains("Пятница"));
    app.browser().get(&link_in(&invitation, "/i/")).press("Take my seat");
    app.mail();
    let seat = host.get(&lobby.url).press("Start the game");
    let title = host.get("/").texts(".tables a").remove(0);
    assert!(title.starts_with("Пятница (Antidote) #") && seat.text().contains(&title), "{title}");
    let mail = app.mail();
    assert!(mail.len() == 2 && mail.iter().all(|mail| mail.subject.ends_with(&title)));

    for mail in &mail {
        app.browser().post(
            &format!("{}/vote", link_in(mail, "/s/")),
            &[("motion", "abandon"), ("vote", "yes"), ("sure", "yes")],
        );
    }
    host.get(&seat.url).press("Play again").expect(200, "The table is called “Пятница”");
}

#[test]
fn after_a_move_its_signed_in_player_gets_one_link_to_the_most_pressing_table() {
    let app = App::start();
    let games = ["7d", "1d", "3d"].map(|time| app.table("chuzhak", &["Ada", "Di"], 0, &[&format!("deadline={time}")]));
    for game in &games {
        while !game.players[0].is_awaited() {
            game.players[1].play_any("");
        }
    }
    let here = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let (ada, own) = (&here.players[0], app.sign_in("ada@example.org"));
    while ada.is_awaited() {
        assert!(!own.get(&ada.token.path()).text().contains("Next:"));
        ada.play_any("");
    }
    let page = own.get(&ada.token.path());
    assert_eq!(page.text().matches("Next:").count(), 1);
    assert!(page.href("Next: Chuzhak").ends_with(&games[1].players[0].token.path()));
    for other in [app.browser(), app.sign_in("bo@example.org")] {
        assert!(!other.get(&ada.token.path()).text().contains("Next:"), "a seat's link opens no other");
    }

    let feed = own.get("/account").href("/feed/");
    let client = app.browser().with_header("authorization", &format!("Bearer {}", feed.rsplit('/').next().unwrap()));
    let waiting = client.get("/api/v1/waiting").json();
    let ids: Vec<_> =
        waiting["tables"].as_array().unwrap().iter().map(|table| table["table"].as_str().unwrap()).collect();
    assert_eq!(ids, [1, 2, 0].map(|place| games[place].table.as_str()));
}

#[test]
fn the_primer_stays_until_a_players_first_game_of_it_ends() {
    let app = App::start();
    let has_primer = |game: &crate::support::Game| game.players[0].page().text().contains("The game in brief");
    let [first, second, other] = ["antidote", "antidote", "chuzhak"].map(|game| app.table(game, &["Ada"], 1, &[]));
    first.players[0].play_any("");
    assert!(has_primer(&first) && has_primer(&second));
    app.play_out(&first);
    assert!(!has_primer(&second) && has_primer(&other));
}

#[test]
fn the_rules_are_in_the_seats_language_and_lead_back_to_it() {
    let app = App::start();
    let game = app.table("chuzhak", &["Ada"], 1, &[]);
    let player = &game.players[0];
    player.page().press("Русский");
    let rules = app.browser().get(&player.token.path()).follow("Правила").expect(200, "Отсек");
    assert!(rules.href("К своему месту").ends_with(&player.token.path()));
}

#[test]
fn a_guest_is_shown_how_to_keep_the_seat_and_can_give_it_an_address() {
    let (app, address) = (App::start(), "ada@example.org");
    let browser = app.browser();
    let seat = browser.get("/").press("Play now against bots");
    assert!(seat.texts(".leaf:first-child").concat().contains("Bookmark this page"));
    seat.follow("add your address").form("Mail me a link").set("address", address).submit();
    let form = browser.get(&link_in(&app.mail()[0], "/sign-in/")).press("Sign in").form("Add this address to the seat");
    let other = app.sign_in("bo@example.org").get(&seat.href("add your address")).form("Add this address to the seat");
    form.submit();
    form.submit().expect(200, "This seat has an address");
    other.submit().expect(422, "already has another address");
    assert!(!browser.get(&seat.url).text().contains("Bookmark"));
    let mail = app.mail();
    assert_eq!((mail.len(), &*mail[0].recipient, link_in(&mail[0], "/s/")), (1, address, seat.url.clone()));
    app.pass(Span::days(31));
    assert_eq!(browser.get("/").href("Antidote with"), seat.url, "a guest's table would be gone by now");
}

#[test]
fn a_seat_cannot_be_given_the_address_of_another_at_its_table() {
    let app = App::start();
    let people = [("Ada".to_owned(), "ada@example.org".parse().ok()), ("Bo".to_owned(), None)];
    let setup = turnpost::service::lobby::Setup::new("antidote", &[]).unwrap();
    let (_, seats) = act::new_table(&app.service, &setup, &people, &[]).unwrap();
    let page = app.sign_in("ada@example.org").get(&seats[1].token.as_ref().unwrap().path()).follow("add your address");
    page.press("Add this address to the seat").expect(422, "nobody can hold two");
}

#[test]
fn an_abandoned_game_shows_every_card_and_nobodys_turn() {
    for (id, heading) in [("antidote", "Every hand"), ("chuzhak", "All the cards")] {
        let app = App::start();
        let game = app.table(id, &["Ada", "Bo"], 0, &[]);
        let hand: Vec<String> = serde_json::from_value(game.players[1].state()["view"]["hand"].take()).unwrap();
        assert!(!game.players[0].page().text().contains(heading));
        game.players.iter().for_each(|player| act::support(&app.service, &player.token, Motion::Abandon).unwrap());
        let page = game.players[0].page().expect(200, heading);
        assert_eq!(
            page.texts(".leaf .rows").iter().filter(|rows| hand.iter().all(|card| rows.contains(card))).count(),
            1
        );
        for text in [page.text(), app.mail().remove(0).prose()] {
            assert!(text.contains(heading) && !text.contains("be the antidote") && !text.contains(" turn"), "{text}");
        }
    }
}
