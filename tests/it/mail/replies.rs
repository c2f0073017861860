//! Whose reply it is, which decision it lands on, and how it is answered.

use turnpost::engine::Span;
use turnpost::mail::Arrival;
use turnpost::service::actions::SeatAction;
use turnpost::service::{Caller, Policy, table};

use super::{REPLY_ADDRESS, account, addressed_to, app, first_turn, only, take_replies};
use crate::support::{App, Options};

#[test]
fn a_move_is_played_and_confirmed_to_the_seats_own_address() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first, second, third] = game.in_turn();
    let text = first.legal("discard");
    let raw = call.answered(&format!("Hello!\n\n{}.\n\nCheers,\nAda", text.to_uppercase()));
    let raw = format!("Reply-To: y@example.net\r\n{raw}");
    assert_eq!(app.receive(&raw), Arrival::Reply);
    let mail = app.mail();
    assert_eq!(mail.len(), 3);
    let answer = only(addressed_to(first, &mail)).says(&format!("Played: {text}"));
    assert!(answer.subject.starts_with("Your move is in"));
    assert_eq!(answer.header("Auto-Submitted").unwrap(), "auto-replied");
    assert!(raw.contains(&format!("Message-ID: {}", answer.header("In-Reply-To").unwrap())));
    for other in [second, third] {
        assert!(only(addressed_to(other, &mail)).subject.starts_with("Discard a card"));
    }
}

#[test]
fn a_ticket_fits_an_address_and_survives_a_change_of_case() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let address = call.reply_to();
    assert!(address.split('@').next().unwrap().len() <= 64 && address == address.to_lowercase());
    let raw = format!("From: {}\nTo: {}\n\n{}\n", first.address, address.to_uppercase(), first.legal("discard"));
    assert_eq!(app.receive(raw), Arrival::Reply);
    assert!(!first.is_awaited());
}

#[test]
fn a_token_with_any_character_changed_does_nothing() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let (address, text, before) = (call.reply_to(), game.in_turn::<1>()[0].legal("discard"), game.events());
    for place in "play+".len()..address.find('@').unwrap() {
        let mut forged = address.clone();
        forged.replace_range(place..=place, if &address[place..=place] == "7" { "8" } else { "7" });
        let raw = call.answered(&text).replace(&address, &forged);
        assert_eq!(app.receive(raw.replacen(&call.recipient, "thief@example.net", 1)), Arrival::NotOurs, "{place}");
        app.receive(raw);
    }
    let told = app.mail();
    assert!(
        told.iter()
            .all(|mail| mail.recipient == call.recipient && mail.prose().contains("can no longer be replied to"))
    );
    assert_eq!((game.events(), told.len()), (before, 10));
}

#[test]
fn without_the_plus_part_only_the_direct_parent_counts() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let stripped = call.answered(&first.legal("discard")).replace(&call.reply_to(), REPLY_ADDRESS);
    let further_down = stripped.replace("In-Reply-To:", "In-Reply-To: <own@example.org>\r\nReferences:");
    assert_eq!(app.receive(further_down), Arrival::NotOurs);
    assert!(first.is_awaited());
    assert_eq!(app.receive(stripped), Arrival::Reply);
    assert!(!first.is_awaited());
}

#[test]
fn replacing_the_link_ends_replies_to_earlier_mail() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let (text, before) = (first.legal("discard"), game.events());
    SeatAction::ReplaceLink
        .perform(&app.service, &first.token, &Caller::signed_in(account(&app, &first.address)))
        .unwrap();
    let raw = call.answered(&text);
    let renewed = only(app.mail());
    for raw in [raw, call.answered(&text).replace(&call.reply_to(), REPLY_ADDRESS)] {
        app.receive(raw);
        assert!(!only(app.mail()).says("can no longer be replied to").text.contains("/s/"));
    }
    assert_eq!(game.events(), before);
    app.ask(&renewed.says("new link"), &text).says("Played");
}

#[test]
fn a_late_reply_gets_the_present_position_and_does_not_land_on_it() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first, second, third] = game.in_turn();
    for player in [first, second, third, second] {
        player.play_any("discard");
    }
    app.mail();
    let (legal_now, before) = (first.legal("discard"), game.events());
    let answer = app.ask(&call, &legal_now).says("asks for no move that is still open").says("Your hand");
    assert_eq!(game.events(), before);
    app.ask(&answer, &legal_now).says("Played");
}

#[test]
fn the_same_message_twice_acts_once_and_is_answered_once() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let text = first.legal("discard");
    let raw = call.answered(&format!("say Good luck, all\n{text}"));
    app.receive(&raw);
    let (events, _) = (game.events(), app.mail());
    assert_eq!(app.receive(format!("Received: again\r\n{raw}")), Arrival::Reply);
    assert_eq!((game.events(), app.mail().len()), (events, 0));
    assert_eq!(table::seat_view(&app.service, &first.token).unwrap().talk.len(), 1);
    app.ask(&call, &text).says("Already played");
    assert_eq!(game.events(), events);
}

#[test]
fn a_move_that_is_not_understood_gets_the_reason_and_the_legal_moves() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let before = game.events();
    let answer = app.ask(&call, "discard everything").says("Not done: “discard everything”.");
    let hand: Vec<String> = serde_json::from_value(game.in_turn::<1>()[0].state()["view"]["hand"].take()).unwrap();
    let (_, shown) = answer.text.split_once("Your hand:").unwrap();
    assert!(hand.iter().all(|card| shown.contains(card)), "{shown}");
    app.ask(&call, &format!("dsicard {}", hand[0])).says(&format!("if you mean: discard {}", hand[0]));
    assert_eq!(game.events(), before);
}

#[test]
fn our_own_examples_are_never_moves() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let before = game.events();
    app.ask(&call, "").says("No move was found");
    for (kind, body) in [("plain", &call.text), ("html", &call.html)] {
        let head =
            format!("From: {}\nTo: {}\nContent-Type: text/{kind}; charset=utf-8", call.recipient, call.reply_to());
        app.receive(format!("{head}\n\n{body}"));
        only(app.mail()).says("No move was found");
    }
    let call = app.ask(&call, "help");
    let example = &call.examples()[0];
    app.receive(call.answered("").replace(&format!(">   {example}\r\n"), &format!("{example}\r\n")));
    only(app.mail()).says("inside the quoted mail");
    assert_eq!(game.events(), before);
}

#[test]
fn a_move_below_our_real_html_is_read() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let text = game.in_turn::<1>()[0].legal("discard");
    let head = format!("From: {}\nTo: {}\nContent-Type: text/html; charset=utf-8", call.recipient, call.reply_to());
    app.receive(format!("{head}\n\n<blockquote type=cite>{}</blockquote><div>{text}</div>", call.html));
    assert_eq!(game.awaited().len(), 2);
}

#[test]
fn programs_are_neither_obeyed_nor_answered() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let (raw, before) = (call.answered(&game.in_turn::<1>()[0].legal("discard")), game.events());
    for header in ["Auto-Submitted: auto-replied", "List-Id: <club.example>", "Precedence: bulk", "Return-Path: <>"] {
        assert_eq!(app.receive(format!("{header}\r\n{raw}")), Arrival::Automatic, "{header}");
    }
    assert_eq!(app.receive(&call.raw), Arrival::Automatic);
    assert_eq!((game.events(), app.mail().len()), (before, 0));
}

#[test]
fn a_program_that_passes_for_a_person_cannot_keep_a_loop_going() {
    let policy = Policy { rate_limits: false, ..Policy::default() };
    let app = App::with(Options { policy, mail: Box::new(take_replies), ..Options::default() });
    let (game, call) = first_turn(&app, "antidote");
    let echo = |last: &_| {
        app.pass(Span::minutes(10));
        app.reply(last, "We have your request").pop()
    };
    let answers: Vec<_> = std::iter::successors(echo(&call), echo).take(50).collect();
    assert_eq!(answers.len(), 10);
    answers[9].clone().says("may get no answer");
    app.ask(&call, &game.in_turn::<1>()[0].legal("discard")).says("Played");
}

#[test]
fn help_and_status_are_answered_from_any_mail_of_the_table() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    game.in_turn::<1>()[0].play_any("discard");
    let before = game.events();
    app.ask(&call, "Status?").says("Your hand").says("Waiting for");
    app.ask(&call, "HELP").says("What else a reply can do").says("order give");
    assert_eq!(game.events(), before);
}

#[test]
fn with_no_reply_address_a_mail_offers_links_but_no_typing() {
    let app = App::start();
    first_turn(&app, "antidote").0.awaited()[0].play_any("discard");
    let call = app.mail().remove(0);
    assert_eq!(call.header("Reply-To"), None);
    assert!(!call.text.contains("reply") && call.text.contains("/confirm?"), "{}", call.text);
}

#[test]
fn rival_lines_are_refused_at_any_step_of_a_turn() {
    let app = app();
    let (game, call) = first_turn(&app, "chuzhak");
    let [first] = game.in_turn();
    let hand = first.state()["view"]["hand"].take();
    let redraw = format!("redraw {} {}", hand[0].as_str().unwrap(), hand[1].as_str().unwrap());
    let events = game.events();
    app.ask(&call, &format!("start c2\n{redraw}\negg f7\negg e7")).says("more than one move");
    assert_eq!(game.events(), events);
}

#[test]
fn terms_on_the_next_line_belong_to_the_offer() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first, second] = game.in_turn();
    let offer = first.legal("offer").replacen(' ', ": ", 1);
    app.receive(call.answered(&format!("{offer}\nwanting x")));
    second.page().expect(200, "Wanted in return: an X card");
}
