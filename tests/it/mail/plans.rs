//! Plans and eggs by mail.

use turnpost::engine::Span;

use super::{addressed_to, app, first_turn};
use crate::support::link_in;
use crate::transport::sink::Received;

fn plan_line(mail: &Received) -> Option<&str> {
    mail.text.lines().find_map(|line| line.strip_prefix("  ").filter(|line| line.starts_with("order ")))
}

#[test]
fn the_line_that_a_turn_mail_offers_sets_the_plan_with_the_move() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first, second, third] = game.in_turn();
    let reply = format!("{}\n{}", call.examples()[0], plan_line(&call).unwrap());
    app.ask(&call, &reply).says("Played: discard").says("Done: order until my turn");
    second.play_any("discard");
    third.play_any("discard");
    second.play_any("discard");
    app.pass(Span::hours(1));
    assert!(!first.is_awaited() && addressed_to(first, &app.mail()).is_empty());
}

#[test]
fn a_plan_under_a_move_that_is_not_played_is_not_stored() {
    let app = app();
    let (game, old_call) = first_turn(&app, "antidote");
    let [first, second, third] = game.in_turn();
    let line = plan_line(&old_call).unwrap();
    app.ask(&old_call, &format!("discard U7\n{line}")).says("You do not hold");
    assert!(first.orders().is_empty());
    for player in [first, second, third, second] {
        player.play_any("discard");
    }
    app.ask(&old_call, &format!("{}\n{line}", first.legal("discard"))).says("because the move before it was not");
    assert!(first.is_awaited() && first.orders().is_empty());
}

#[test]
fn the_word_plan_makes_the_plan_that_the_mail_shows_and_alone_it_answers_nothing() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    let [first, second, third] = game.in_turn();
    first.play_any("discard");
    let mail = app.mail();
    let [call, other_call] = [second, third].map(|player| addressed_to(player, &mail).remove(0));
    app.ask(&call, "план").says("Done");
    assert!(second.is_awaited());
    let shown = plan_line(&other_call).unwrap().split([':', ',']).nth(1).unwrap();
    app.ask(&other_call, &format!("{}\nPlan, please", third.legal("discard"))).says("Played");
    assert!(third.orders()[0].starts_with(&format!("order{shown} for")), "{:?}", third.orders());
}

#[test]
fn a_plan_may_share_the_line_of_its_move_and_waits_where_its_mail_is_old() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first, second] = game.in_turn();
    app.ask(&call, &format!("{}, plan", first.legal("discard"))).says("Played").says("Done: order");
    assert!(!first.orders().is_empty());

    second.play_any("discard");
    app.mail();
    app.ask(&call, "plan").says("did not show the plan").says("if you mean: order");
}

#[test]
fn a_slip_in_a_plan_holds_its_move_and_second_thoughts_hold_an_order() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let text = first.legal("discard");
    app.ask(&call, &format!("order finish {}\nNo, wait", &text["discard ".len()..])).says("may take it back");
    let held = app.ask(&call, &format!("{text}\norder until my turn: give spare zz")).says("zz");
    assert!(first.is_awaited() && first.orders().is_empty());
    app.ask(&held, "yes").says("Played");
    assert!(first.orders().is_empty());
}

#[test]
fn a_plan_by_reply_dates_from_before_its_move_and_is_remembered() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    let [first, second, third] = game.in_turn();
    first.play_any("discard");
    third.play_any("discard");
    let call = addressed_to(second, &app.mail()).remove(0);
    let turn = app.ask(&call, &format!("{}\norder until my turn: give spare, decline", second.legal("discard")));
    assert_eq!(second.orders(), [""; 0], "its turn has come");
    assert!(plan_line(&turn).unwrap().contains("decline"));
    assert_eq!(second.page().move_forms()[0].value("plan"), Some("on"));
}

#[test]
fn the_link_that_a_turn_mail_offers_leads_to_the_plan() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    app.browser().get(&link_in(&call, &format!("{}/orders", first.token.path()))).press("Make this my plan");
    assert_eq!(first.orders().last().unwrap(), "order until my turn");
}

#[test]
fn a_turn_mail_teaches_the_egg_in_the_same_reply_and_offers_a_human_no_order() {
    let app = app();
    let (game, _) = first_turn(&app, "chuzhak");
    let [first] = game.in_turn();
    first.play_any("start");
    app.pass(Span::minutes(6));
    let call = addressed_to(first, &app.mail()).remove(0).says("such as “egg f7”");
    assert_eq!(plan_line(&call), None);
    app.ask(&call, &format!("{}\negg f7", first.legal("redraw"))).says("Played: egg f7");
    app.pass(Span::minutes(6));
    assert!(addressed_to(first, &app.mail()).is_empty());
}

#[test]
fn the_mail_that_tells_a_new_alien_offers_to_place_their_eggs() {
    let app = app();
    let game = app.table("chuzhak", &["Ada", "Bo", "Cy"], 0, &[]);
    let is_alien = |state: serde_json::Value| state["view"]["aliens"][0] == state["seat"];
    // Standing still spends the vaccines.
    while !is_alien(game.in_turn::<1>()[0].state()) {
        let [player] = game.in_turn();
        let moves: Vec<String> = serde_json::from_value(player.state()["legal_moves"].take()).unwrap();
        player.play(moves.iter().find(|text| !text.starts_with("move")).unwrap());
    }
    let [alien] = game.in_turn();
    app.pass(Span::minutes(6));
    let call = addressed_to(alien, &app.mail()).pop().unwrap().says("alien");
    assert_eq!(plan_line(&call), Some("order eggs on"));
    alien.page().expect(200, "From now on, place my eggs for me");
    app.ask(&call, "order eggs on").says("The bot places your eggs for you");
    assert!(!alien.is_awaited());
}
