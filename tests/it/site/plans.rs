//! The plan within a move's form, and what the page then shows.

use turnpost::engine::Span;

use super::to;
use crate::support::{App, Form, Game, Page, Player};

fn trio(app: &App) -> Game {
    app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[])
}

/// The form for the player's first legal move.
fn first_form(player: &Player) -> Form {
    let card = player.legal("").rsplit(' ').next().unwrap().to_owned();
    player.page().move_forms().remove(0).set("w0", &card)
}

fn is_ticked(page: &Page) -> bool {
    page.move_forms()[0].value("plan").is_some()
}

fn discard_round(players: [&Player; 3]) {
    players.into_iter().filter(|player| player.is_awaited()).for_each(|player| drop(player.play_any("discard")));
}

#[test]
fn without_the_tick_a_move_gives_no_orders() {
    let app = App::start();
    let game = trio(&app);
    let [first] = game.in_turn();
    assert!(!is_ticked(&first.page()));
    first_form(first).submit();
    assert_eq!(first.orders(), [""; 0]);
}

#[test]
fn one_press_moves_and_plans_and_the_next_page_and_mail_say_what_the_plan_did() {
    let app = App::start();
    let game = trio(&app);
    let [first, second, third] = game.in_turn();
    first_form(first).set("plan", "on").submit().expect(200, "This plan ends at your next turn");
    assert!(first.orders().contains(&"order accept x".to_owned()), "{:?}", first.orders());
    discard_round([second, third, first]);
    app.mail();
    second.play_any("discard");
    third.play_any("discard");
    third.play(&format!("offer {} to all", third.state()["view"]["hand"][0].as_str().unwrap()));
    second.play("decline");
    third.play_any("discard");
    assert!(to(first, app.mail()).is_empty(), "orders send no mail");
    second.play_any("discard");

    let page = first.page().expect(200, "What your plan did");
    let results = page.texts(".results li");
    assert_eq!((results.len(), &results[1]), (3, &format!("It declined an offer from {}.", third.name)));
    assert!(page.texts(".recap")[0].starts_with("Your plan gave up"), "{:?}", page.texts(".recap"));
    assert!(is_ticked(&page) && first.orders().is_empty() && !page.text().contains("In force"));
    app.pass(Span::minutes(6));
    let mail = to(first, app.mail()).remove(0).prose();
    assert!(mail.contains("What your plan did") && results.iter().all(|result| mail.contains(result)), "{mail}");
}

#[test]
fn any_number_of_cards_can_be_ranked_and_a_mistake_among_them_loses_nothing() {
    let app = App::start();
    let game = trio(&app);
    let ([first], events) = (game.in_turn(), game.events());
    let refused = first_form(first).set("plan", "on").set("p1", "n1, o2 zz").submit().expect(422, "zz");
    let again = refused.move_forms().remove(0);
    assert_eq!((again.value("p1"), again.value("plan"), game.events()), (Some("n1, o2 zz"), Some("on"), events));
    again.set("p1", "n1, o2 R3 c1 B2 w3 M1").submit().expect(200, "In force");
    assert!(first.orders()[0].starts_with("order give spare N1 O2 R3 C1 B2 W3 M1 for "), "{:?}", first.orders());
}

#[test]
fn a_refused_move_stores_no_plan_and_a_second_press_renews_none() {
    let app = App::start();
    let game = trio(&app);
    let [first] = game.in_turn();
    assert_eq!(first.page().move_forms().remove(0).set("plan", "on").submit().status, 422);
    assert_eq!(first.orders(), [""; 0]);
    let form = first_form(first).set("plan", "on");
    form.submit().press("Stop, and ask me each time");
    assert_eq!((form.submit().status, first.orders()), (200, vec![]));
}

#[test]
fn the_tick_and_the_choices_are_remembered_from_table_to_table_until_the_plan_is_stopped() {
    let app = App::start();
    let game = trio(&app);
    let [first] = game.in_turn();
    first_form(first).set("plan", "on").set("p2", ", decline").set("p3", "").submit();
    let page_at_new_table = |game: &str| {
        let game = app.table(game, &["Ada", "Bo", "Cy"], 0, &[]);
        let same = game.players.iter().find(|player| player.name == first.name).unwrap();
        while !same.is_awaited() {
            game.in_turn::<1>()[0].play_any("");
        }
        same.page()
    };
    let form = page_at_new_table("antidote").move_forms().remove(0);
    assert_eq!([form.value("plan"), form.value("p2"), form.value("p3")], ["on", ", decline", ""].map(Some));
    first.page().press("Stop, and ask me each time");
    assert_eq!(first.orders(), [""; 0]);
    assert!(!is_ticked(&page_at_new_table("antidote")) && !is_ticked(&page_at_new_table("chuzhak")));
}

#[test]
fn taking_the_tick_away_stops_the_plan() {
    let app = App::start();
    let game = trio(&app);
    let [first, second, third] = game.in_turn();
    first.page().follow("Standing orders").press("Make this my plan").expect(200, "In force");
    first_form(first).untick("plan").submit();
    assert_eq!(first.orders(), [""; 0]);
    discard_round([second, third, first]);
    second.play_any("discard");
    assert!(!is_ticked(&first.page()));
}

#[test]
fn the_page_that_confirms_a_mails_move_offers_the_plan_too() {
    let app = App::start();
    let game = trio(&app);
    let [first, second] = game.in_turn();
    first.play_any("discard");
    let link =
        to(second, app.mail())[0].text.split_whitespace().find(|word| word.contains("/confirm?")).unwrap().to_owned();
    let mistyped = second.browser.get(&link).form("Play this move").set("plan", "on").set("p1", "zz");
    let again = mistyped.submit().expect(422, "zz").form("Play this move");
    assert_eq!((again.value("move"), again.value("plan")), (mistyped.value("move"), Some("on")));
    again.set("p1", "").submit().expect(200, "In force");
    assert!(!second.is_awaited());
}

#[test]
fn a_plan_made_by_itself_leaves_the_open_question_to_its_player_and_answers_the_next() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy", "Di"], 0, &[]);
    let [first, second, third, fourth] = game.in_turn();
    first.play_any("discard");
    third.page().follow("Standing orders").expect(200, "stays yours to make").press("Make this my plan");
    fourth.order("order until my turn: give spare");
    assert_eq!(game.awaited().len(), 3);
    assert!(!third.orders().concat().contains("deal"), "the form showed no such choice");
    for player in [second, third, fourth, second] {
        player.play_any("discard");
    }
    assert!(!third.is_awaited());
}

#[test]
fn enter_in_the_hands_form_makes_no_move_and_a_button_without_a_card_asks_for_one() {
    let app = App::start();
    let game = trio(&app);
    let [first] = game.in_turn();
    let events = game.events();
    let card = first.legal("discard").replace("discard ", "");
    let first_button = first.page().form(" ").set("w0", &card).set("plan", "on").set("p1", "N1");
    let again = first_button.submit().form("Discard");
    assert_eq!([again.value("w0"), again.value("plan"), again.value("p1")], [&*card, "on", "N1"].map(Some));
    first.page().press("Discard").expect(422, "Choose a card first");
    assert_eq!(game.events(), events);
}

#[test]
fn no_card_to_keep_is_suggested() {
    let app = App::start();
    let suggestion = |game: &Game| first_form(game.in_turn::<1>()[0]).value("p1").unwrap().to_owned();
    let game = (0..20).map(|_| trio(&app)).find(|game| !suggestion(game).is_empty()).unwrap();
    let ([first], suggested) = (game.in_turn(), suggestion(&game));
    assert_eq!(first.order(&format!("order keep {suggested}")).status, 200);
    first_form(first).set("plan", "on").submit();
    assert!(first.orders().contains(&format!("order keep {suggested}")));
}

#[test]
fn among_bots_no_plan_is_offered() {
    let app = App::start();
    let game = app.table("antidote", &["Ada"], 2, &[]);
    let page = game.players[0].page();
    assert!(!page.move_forms().is_empty() && page.texts("[name=plan]").is_empty());
    app.pass(Span::minutes(6));
    assert!(!app.mail()[0].text.contains("Leave a plan"));
}

#[test]
fn the_api_takes_orders_from_their_seat_alone_and_shows_them_to_no_other() {
    let app = App::start();
    let (game, other_game) = (trio(&app), trio(&app));
    let [first, second, third] = game.in_turn();
    second.order("order give spare for 5");
    assert_eq!(second.order("order accept any").json()["orders"][1], "order accept any");
    let public = app.browser().get(&format!("/api/v1/tables/{}", game.table)).json();
    assert!(first.orders().is_empty() && public["orders"] == serde_json::json!([]));
    let refused = second.order("order finish");
    assert_eq!((refused.status, &refused.json()["code"]), (422, &"antidote-order-usage".into()));
    let stranger = app.browser().with_header("authorization", &format!("Bearer {}", other_game.players[0].token));
    let body = ("application/json", &br#"{"order": "order decline"}"#[..]);
    assert_eq!(stranger.request("POST", &format!("/api/v1/tables/{}/orders", game.table), Some(body)).status, 401);
    assert_eq!(other_game.players[0].orders(), [""; 0]);

    first.order("order deal");
    let state = first.play(&format!("offer {} to all", first.state()["view"]["hand"][0].as_str().unwrap()));
    assert_eq!(state["waiting_for"], serde_json::json!([second.seat()]), "dealt without waiting for {}", third.name);
}

#[test]
fn a_bot_that_keeps_a_seat_obeys_its_orders() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=none"]);
    let [absent, present] = game.in_turn();
    let hand: Vec<String> = serde_json::from_value(absent.state()["view"]["hand"].take()).unwrap();
    // An X that has been seen is the first card that the bot would give up.
    let kept = hand.iter().find(|card| card.ends_with('X')).unwrap();
    absent.order(&format!("order keep {kept}, decline"));
    app.pass(Span::days(8));
    present.page().press("Agree to the bot");
    while present.is_awaited() {
        let hand: Vec<String> = serde_json::from_value(present.state()["view"]["hand"].take()).unwrap();
        let x = hand.iter().find(|card| card.ends_with('X'));
        if let Some(x) = x.filter(|_| present.state()["legal_moves"].to_string().contains("offer")) {
            let state = present.play(&format!("offer {x} to {} promising x", absent.seat()));
            assert_eq!(state["view"]["phase"]["turn"]["failed_trade"], "declined");
        }
        let moves: Vec<String> = serde_json::from_value(present.state()["legal_moves"].take()).unwrap();
        present.play(moves.iter().find(|text| *text == "decline").unwrap_or(&moves[0]));
    }
    assert_eq!(absent.state()["view"]["hand"], serde_json::json!([kept]));
}

#[test]
fn a_brisk_table_is_offered_with_its_own_estimate() {
    let app = App::start();
    let ada = app.sign_in("ada@example.org");
    let page = ada.get("/new/antidote").expect(200, "takes about 10 days").expect(200, "takes about 8 days");
    let brisk = || ada.get("/new/antidote").form("Make the table").set("pace", "brisk");
    brisk().submit().expect(200, "12 turns");
    brisk().set("turns", "20").submit().expect(200, "20 turns");
    assert!(!page.press("Make the table").text().contains("12 turns"));
}
