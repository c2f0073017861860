//! Several lines in one reply, and the links that confirm a move.

use turnpost::engine::Span;

use super::{addressed_to, app, first_turn, only};
use crate::support::link_in;

#[test]
fn the_steps_of_a_turn_share_a_reply() {
    let app = app();
    let (game, call) = first_turn(&app, "chuzhak");
    let [first, second] = game.in_turn();
    let hand = first.state()["view"]["hand"].take();
    let redraw = format!("redraw {} {}", hand[0].as_str().unwrap(), hand[1].as_str().unwrap());
    let mail = app.reply(&call, &format!("{}\n{redraw}\negg e7", first.legal("start")));
    only(addressed_to(first, &mail)).says("Played: egg e7");
    assert_eq!(first.state()["view"]["eggs"], serde_json::json!(["e7"]));
    assert!(only(addressed_to(second, &mail)).subject.starts_with("Your turn"));
}

#[test]
fn the_answer_is_the_next_turn_mail_and_no_second_one_follows() {
    let app = app();
    let (game, call) = first_turn(&app, "chuzhak");
    let answer = app.ask(&call, &game.in_turn::<1>()[0].legal("start")).says("Played: start").says("Move by ");
    assert!(answer.examples()[0].starts_with("move "));
    app.pass(Span::hours(1));
    assert_eq!(app.mail().len(), 0);
    app.ask(&answer, &answer.examples()[0]).says("Played: move");
}

#[test]
fn a_step_that_fails_keeps_those_before_it_and_stops_those_after() {
    let app = app();
    let (game, call) = first_turn(&app, "chuzhak");
    let [first] = game.in_turn();
    let answer = app.ask(&call, &format!("{}\nmove to l12\negg e7", first.legal("start")));
    answer.says("Played: start").says("Not done: “move to l12”").says("“egg e7”, because the move before it was not");
    assert_eq!(first.state()["view"]["step"], "move");
}

#[test]
fn a_move_of_the_next_turn_holds_the_reply() {
    let app = app();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [first, second] = game.in_turn();
    first.play_any("discard");
    let call = only(app.mail());
    // The last card turns the discards over and makes it this player's turn, when a pass is legal.
    let kept = second.state()["view"]["hand"].as_array().unwrap().last().unwrap().as_str().unwrap().to_owned();
    let events = game.events();
    app.ask(&call, &format!("{}\npass left {kept}", second.legal("discard"))).says("more than one move");
    assert_eq!(game.events(), events);
}

#[test]
fn two_moves_for_one_decision_are_not_guessed_between() {
    for (name, verb) in [("antidote", "discard"), ("chuzhak", "start")] {
        let app = app();
        let (game, call) = first_turn(&app, name);
        let (moves, before) = (game.in_turn::<1>()[0].state()["legal_moves"].take(), game.events());
        let [one, other] = [0, 1].map(|place| moves[place].as_str().unwrap());
        assert!(one.starts_with(verb) && other.starts_with(verb));
        app.ask(&call, &format!("{one}\n{other}")).says("more than one move");
        assert_eq!(game.events(), before);
    }
}

#[test]
fn prose_that_begins_like_another_move_does_not_spoil_the_real_one() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let text = game.in_turn::<1>()[0].legal("discard");
    app.ask(&call, &format!("Keep your fingers crossed\n{text}\nTake care")).says(&format!("Played: {text}"));
}

#[test]
fn a_sealed_card_is_changed_by_replying_to_its_confirmation() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let (text, hand) = (first.legal("discard"), first.state()["view"]["hand"].take());
    let other = format!("discard {}", hand.as_array().unwrap().last().unwrap().as_str().unwrap());
    let confirmation = app.ask(&call, &text);
    app.ask(&confirmation, &format!("unseal\n{other}")).says("Played: unseal").says(&format!("Played: {other}"));
}

#[test]
fn a_confirm_page_shows_one_move_and_only_its_button_plays_it() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    let [caller, first] = game.in_turn();
    caller.play_any("discard");
    let call = super::addressed_to(first, &app.mail()).remove(0);
    let links: Vec<&str> = call.text.split_whitespace().filter(|word| word.contains("/confirm?")).collect();
    let before = game.events();
    let page =
        app.browser().get(links[0]).expect(200, &format!("{}.", first.legal("discard").replace("discard", "Discard")));
    assert!(links.iter().all(|link| app.browser().get(link).forms("Play this move").len() == 1));
    app.browser().get(&format!("{}+nonsense", links[0])).expect(422, "no longer open");
    assert_eq!(game.events(), before);
    assert_eq!(page.press("Play this move").url, link_in(&call, "/s/"));
    assert!(!first.is_awaited());
    assert!(app.browser().get(links[1]).expect(409, "no longer open").forms("Play this move").is_empty());
}
