//! Standing orders, through the site.

use turnpost::engine::Span;
use turnpost::service::Nonce;

use super::to;
use crate::support::{App, Page, Player};

fn order(player: &Player, line: &str) -> Page {
    player.browser.post(&format!("{}/orders?nonce={}", player.token.path(), Nonce::fresh()), &[("move", line)])
}

fn hand(player: &Player) -> Vec<String> {
    serde_json::from_value(player.state()["view"]["hand"].take()).unwrap()
}

fn a_number_in(hand: &[String]) -> &String {
    hand.iter().find(|card| card.ends_with(|c: char| c.is_ascii_digit())).unwrap()
}

#[test]
fn an_order_runs_before_its_player_is_mailed_and_is_then_spent() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [caller, second, absent] = game.in_turn();
    let card = a_number_in(&hand(absent)).clone();
    order(absent, &format!("order give {card} for 1")).expect(200, &card);
    caller.play_any("discard");
    app.pass(Span::hours(1));
    assert!(!absent.is_awaited() && to(absent, app.mail()).is_empty());
    second.play_any("discard");
    assert!(!hand(absent).contains(&card));
    absent
        .page()
        .expect(200, "What your plan did")
        .follow("Standing orders")
        .expect(200, "You have no standing orders");
}

#[test]
fn with_no_listed_card_in_hand_the_player_is_told_so_and_is_asked() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [caller, second, absent] = game.in_turn();
    order(absent, &format!("order give {} for 1", a_number_in(&hand(second)))).expect(200, "you will be asked");
    caller.play_any("discard");
    assert!(absent.is_awaited());
    assert_eq!(to(absent, app.mail()).len(), 1);
}

#[test]
fn unsealing_overrules_an_order() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [caller, absent] = game.in_turn();
    order(absent, &format!("order give {} for 3", a_number_in(&hand(absent))));
    caller.play_any("discard");
    absent.play("unseal");
    assert!(absent.is_awaited());
}

#[test]
fn an_order_set_on_the_form_answers_the_offer_that_is_waiting() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [proposer, addressee] = game.in_turn();
    proposer.play_any("offer");
    let forms = addressee.page().follow("Standing orders").forms("Set this order, and use it now if it fits");
    forms.iter().find(|form| form.start() == "order decline").unwrap().submit();
    proposer.page().follow("history").expect(200, &format!("{} declines", addressee.name));
    order(addressee, "order clear").expect(200, "You have no standing orders");
    assert_eq!(order(addressee, "order pizza").status, 422);
}

#[test]
fn eggs_can_be_left_to_the_bot() {
    let app = App::start();
    let game = app.table("chuzhak", &["Ada", "Bo"], 0, &[]);
    let [mover, other] = game.in_turn();
    order(mover, "order eggs on");
    mover.play_any("start");
    assert_eq!(mover.play_any("redraw")["view"]["eggs"].as_array().unwrap().len(), 1);
    assert!(other.is_awaited());
}

#[test]
fn a_double_click_does_not_renew_an_order_that_the_first_used_up() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [caller, second] = game.in_turn();
    caller.play_any("discard");
    let forms = second.page().follow("Standing orders").move_forms();
    let line = format!("order give {} for 1", a_number_in(&hand(second)));
    for _ in 0..2 {
        second.browser.post(&forms[0].action, &[("move", &line)]).expect(200, "You have no standing orders");
    }
    assert!(!second.is_awaited());
}
