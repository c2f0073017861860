//! Replies that are held, and the yes or no that settles them.

use turnpost::service::actions::SeatAction;
use turnpost::service::{Caller, table};

use super::{account, addressed_to, app, first_turn, only};
use crate::support::{App, Player, link_in};
use crate::transport::sink::Received;

fn two_cards(player: &Player) -> [String; 2] {
    [0, 1].map(|place| player.state()["view"]["hand"][place].as_str().unwrap().to_owned())
}

/// Replies from another address, and gives the one mail that the player gets back.
fn ask_from(app: &App, sender: &str, mail: &Received, typed: &str) -> Received {
    app.receive(mail.answered(typed).replacen(&format!("From: {}", mail.recipient), &format!("From: {sender}"), 1));
    let sent = app.mail();
    assert!(sent.iter().all(|mail| mail.recipient != sender));
    only(sent.into_iter().filter(|answer| answer.recipient == mail.recipient).collect())
}

#[test]
fn a_doubt_is_answered_in_a_few_lines_and_a_yes_plays_the_move_with_its_plan() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let [card, other] = two_cards(first);
    let answer = app.ask(&call, &format!("discard {card}\nSorry, I meant {other}\nplan"));
    let answer = answer
        .says("may take it back")
        .says(&format!("if you mean: discard {other} / order until my turn"))
        .says("Your hand");
    assert!(answer.text.lines().filter(|line| !line.is_empty()).count() <= 16, "{}", answer.text);
    assert_eq!(answer.text.matches("/confirm?").count(), 2);
    assert!(first.is_awaited() && first.orders().is_empty());

    app.ask(&call, "yes").says("No move was found");
    app.ask(&answer, "Yes please").says(&format!("Played: discard {other}")).says("Done: order until my turn");
    assert_eq!(first.orders().last().unwrap(), "order until my turn");
    app.ask(&answer, "yes").says("no longer waiting");
}

#[test]
fn a_no_to_a_held_acceptance_does_not_decline_the_offer_and_a_move_can_follow() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    let [first, second] = game.in_turn();
    first.play(&format!("offer {} to {}", two_cards(first)[0], second.seat()));
    let call = only(app.mail()).says("Counter…");
    second
        .browser
        .get(call.text.split_whitespace().find(|word| word.contains("open=")).unwrap())
        .form("Make the counter");
    let held = app.ask(&call, &format!("accept {}?", two_cards(second)[0]));
    let dropped = app.ask(&held, "No").says("Nothing has changed");
    app.ask(&held, "No").says("no longer waiting");
    app.ask(&held, "Yes").says("no longer waiting");
    assert!(second.is_awaited());
    app.ask(&dropped, "No thanks").says("Played: decline");
}

#[test]
fn a_later_doubt_takes_the_place_of_an_earlier_one() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let [card, other] = two_cards(first);
    let earlier = app.ask(&call, &format!("discard {card}?"));
    let later = app.ask(&earlier, &format!("discard {other}?"));
    app.ask(&earlier, "yes").says("no longer waiting");
    app.ask(&later, "yes").says(&format!("Played: discard {other}"));
}

#[test]
fn a_postscript_under_the_signature_holds_the_move_and_a_disclaimer_does_not() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let [card, other] = two_cards(first);
    for below in [format!("-- \nAda\n\nP.S. {other} is better"), "--\nOops, ignore that".to_owned()] {
        app.ask(&call, &format!("discard {card}\n\n{below}")).says("if you mean");
    }
    let disclaimer = "-- \nAda Park\nIf you have this by mistake, please ignore it.";
    app.ask(&call, &format!("discard {card}\n\n{disclaimer}")).says("Played");
}

#[test]
fn a_reply_too_long_to_read_is_held() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    app.ask(&call, &format!("{}\n\n{}", first.legal("discard"), "la la. ".repeat(100_000))).says("if you mean");
}

#[test]
fn a_yes_after_the_decision_is_over_plays_nothing() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first, second, third] = game.in_turn();
    let held = app.ask(&call, &format!("discard {}?", two_cards(first)[1]));
    for player in [first, second, third, second] {
        player.play_any("discard");
    }
    app.mail();
    app.ask(&held, "yes").says("Not played").says("Workstations");
    assert!(first.is_awaited());
}

#[test]
fn whole_mails_that_take_their_move_back_or_only_report_it_are_not_played() {
    for sample in ["unplayed-cancelled-ko", "unplayed-corrected-ru", "unplayed-corrected", "unplayed-reported"] {
        let app = app();
        let (game, call) = first_turn(&app, "antidote");
        let [first] = game.in_turn();
        let [card, other] = two_cards(first);
        app.receive(call.answered_by(sample).replace("{{CARD}}", &card).replace("{{OTHER}}", &other));
        only(app.mail()).says("Reply “yes”");
        assert!(first.is_awaited(), "{sample}");
    }
}

#[test]
fn a_friend_in_cc_can_neither_move_nor_plan_nor_talk_nor_confirm() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let typed = format!("{}\nplan\nsay I give up", first.legal("discard"));
    let held =
        ask_from(&app, "zed@example.net", &call, &typed).says("did not come from your address").says("zed@example.net");
    ask_from(&app, "zed@example.net", &call, "yes");
    ask_from(&app, "other@example.net", &held, "yes").says("other@example.net");
    app.ask(&held, "no");
    ask_from(&app, "zed@example.net", &call, &typed).says("did not come from your address");
    assert!(first.is_awaited() && first.orders().is_empty());
    assert!(table::seat_view(&app.service, &first.token).unwrap().talk.is_empty());
}

#[test]
fn another_address_is_remembered_once_its_move_is_confirmed_until_the_link_is_replaced() {
    for by_link in [false, true] {
        let app = app();
        let (game, call) = first_turn(&app, "antidote");
        let [first] = game.in_turn();
        let held = ask_from(&app, "me@work.example", &call, &first.legal("discard"));
        if by_link {
            first.browser.get(&link_in(&held, "/s/")).press("Play this move");
        } else {
            ask_from(&app, "Me@Work.example", &held, "yes").says("Played");
        }
        assert!(!first.is_awaited());
        ask_from(&app, "me@work.example", &call, "say hello").says("Done");
        let browser = app.sign_in(&first.address);
        assert!(browser.get("/account").follow("Download").body.contains("me@work.example"));

        let caller = Caller::signed_in(account(&app, &first.address));
        SeatAction::ReplaceLink.perform(&app.service, &first.token, &caller).unwrap();
        let fresh = only(addressed_to(first, &app.mail()));
        ask_from(&app, "me@work.example", &fresh, "say hello").says("did not come from your address");
    }
}
