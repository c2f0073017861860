//! Standing orders, and the stand-in at a deadline.

use rand::SeedableRng;
use serde_json::json;
use turnpost::engine::{BotRng, Line, Menu, Strategy};
use turnpost::games::antidote::{Antidote, Listed, Orders};
use turnpost::present::{Presenter, Words};

use super::lab::{Lab, cards};

/// Seat 2 has seen OX, so O1 is the card that it needs least.
fn lab() -> Lab {
    Lab::new("", &["R3 B1 B2 B3 NX", "N1 O1 C2 W3 OX", "O2 W1 W2 M3 syringe"])
}

pub fn set_order(lab: &Lab, orders: &mut Orders, line: &str) -> Result<(), &'static str> {
    *orders = Antidote::orders_in_force(&lab.observation(2), orders.clone());
    Antidote::set_order(&lab.observation(2), orders, &Line::parse(line).unwrap(), None).map_err(|refusal| refusal.id)
}

pub fn orders(lab: &Lab, lines: &[&str]) -> Orders {
    let mut orders = Orders::default();
    lines.iter().for_each(|line| set_order(lab, &mut orders, line).unwrap());
    orders
}

/// Seat 2's move.
pub fn follow_orders(lab: &Lab, orders: &mut Orders) -> Option<String> {
    let observation = lab.observation(2);
    *orders = Antidote::orders_in_force(&observation, orders.clone());
    Some(Antidote::follow_orders(&observation, orders, &mut BotRng::seed_from_u64(0))?.to_string())
}

fn timeout_move(lab: &Lab, seat: u8, orders: &Orders) -> String {
    Antidote::timeout_move(&lab.observation(seat), orders, &mut BotRng::seed_from_u64(0)).to_string()
}

#[test]
fn listed_cards_go_in_order_for_as_many_calls_by_others_as_were_named() {
    let mut lab = lab();
    let mut orders = orders(&lab, &["order give M3, W3, N1, C2, O1 for 2"]);
    assert_eq!(follow_orders(&lab, &mut orders), None);
    lab.play(1, "discard B1");
    assert_eq!(follow_orders(&lab, &mut orders), Some("discard W3".to_owned()));
    lab.play(2, "discard W3");
    lab.play(3, "discard O2");
    assert_eq!(follow_orders(&lab, &mut orders), None, "its own turn is not a call by another");
    lab.all("pass right", "B2 O1 M3");
    lab.play(3, "pass left W1");
    assert_eq!(follow_orders(&lab, &mut orders), Some("pass left M3".to_owned()));
    assert_eq!((follow_orders(&lab, &mut orders), orders), (None, Orders::default()));
}

#[test]
fn with_no_approved_card_in_hand_the_player_is_asked() {
    let mut lab = lab();
    let mut orders = orders(&lab, &["order give M3 W3 for 2"]);
    assert_eq!(orders.times, 1, "only W3 is in hand");
    lab.all("discard", "B1 W3 O2");
    lab.all("pass right", "B2 O1 M3");
    lab.play(3, "discard W1");
    assert_eq!(follow_orders(&lab, &mut orders), None, "M3 came unseen, so it must not decide whether the order fires");
}

#[test]
fn an_order_does_not_overrule_a_player_who_unseals() {
    let mut lab = lab();
    let mut orders = orders(&lab, &["order give W3 N1"]);
    lab.play(1, "discard B1");
    lab.play(2, "discard W3");
    lab.play(2, "unseal");
    assert_eq!((follow_orders(&lab, &mut orders), orders.times), (None, 0));
}

#[test]
fn offers_are_declined_until_that_order_is_revoked() {
    let mut lab = lab();
    let mut orders = orders(&lab, &["order decline all offers"]);
    lab.play(1, "offer NX to all promising x");
    assert_eq!(follow_orders(&lab, &mut orders), Some("decline".to_owned()));
    set_order(&lab, &mut orders, "order revoke decline").unwrap();
    assert_eq!(follow_orders(&lab, &mut orders), None);
}

#[test]
fn each_order_can_be_revoked_alone_or_all_at_once() {
    let lab = lab();
    let all = ["order give W3 N1", "order keep C2", "order decline"];
    for (place, name) in ["give", "keep", "decline"].into_iter().enumerate() {
        let mut rest = all.to_vec();
        rest.remove(place);
        assert_eq!(orders(&lab, &[&all[..], &[&format!("order revoke {name}")]].concat()), orders(&lab, &rest));
    }
    assert_eq!(orders(&lab, &[&all[..], &["order clear"]].concat()), Orders::default());
}

#[test]
fn where_two_orders_name_one_card_the_later_holds() {
    let lab = lab();
    assert_eq!(orders(&lab, &["order give W3 N1", "order keep W3"]).give, [Listed::Card(cards("N1")[0])]);
    assert_eq!(orders(&lab, &["order keep W3 N1", "order give W3"]).keep, cards("N1"));
}

#[test]
fn a_bad_order_is_refused_and_changes_nothing() {
    let lab = lab();
    let before = orders(&lab, &["order give W3", "order keep C2"]);
    for (line, id) in [
        ("order", "antidote-order-usage"),
        ("order give", "antidote-order-usage"),
        ("order give for 2", "antidote-order-usage"),
        ("order keep N1 for 2", "antidote-order-usage"),
        ("order clear give", "antidote-order-usage"),
        ("order revoke", "antidote-order-usage"),
        ("order accept", "antidote-order-usage"),
        ("order accept R3", "antidote-order-bad-kind"),
        ("order accept U", "antidote-not-in-play"),
        ("order deal or", "antidote-order-usage"),
        ("order finish", "antidote-order-usage"),
        ("order finish syringe", "antidote-order-not-a-drink"),
        ("order finish R3", "antidote-not-in-hand"),
        ("order accept x, until tomorrow", "antidote-order-usage"),
        ("please accept x", "antidote-order-usage"),
        ("order give N1 Q2", "antidote-not-a-card"),
        ("order give N7", "antidote-not-in-play"),
        ("order give N1 for 0", "antidote-order-bad-times"),
        ("order give N1 for 21", "antidote-order-bad-times"),
        (&format!("order keep{}", " N1".repeat(21)), "antidote-order-too-long"),
    ] {
        let mut orders = before.clone();
        assert_eq!((set_order(&lab, &mut orders, line), &orders), (Err(id), &before), "{line}");
    }
}

#[test]
fn every_line_of_the_order_menu_is_taken_and_put_into_words() {
    let lab = Lab::new("", &["R3 B1", "N1 syringe", "O2 W1"]);
    for before in [Orders::default(), orders(&lab, &["order give N1", "order keep syringe", "order decline"])] {
        let menu = Menu::of(Antidote::order_items(&lab.observation(2).view, &before));
        assert_eq!(menu.verbs.len(), if before.decline { 7 } else { 6 });
        for line in menu.legal_moves() {
            let mut orders = before.clone();
            assert_eq!(set_order(&lab, &mut orders, &line), Ok(()), "{line}");
            assert_eq!(
                Antidote::orders(&lab.observation(2).view, &orders, Words::english()).is_empty(),
                line == "order clear"
            );
            assert_eq!(serde_json::from_value::<Orders>(json!(orders)).unwrap(), orders);
        }
    }
}

#[test]
fn lists_of_cards_end_with_their_round_of_a_match() {
    let hands = ["R3 B1", "N1 C2", "O2 W1"];
    let mut lab = Lab::new("rounds=3", &hands);
    let mut standing = orders(&lab, &["order give N1 for 5", "order keep C2", "order decline"]);
    lab.deal(&hands, json!({"round": 2}));
    lab.play(1, "discard B1");
    assert_eq!((follow_orders(&lab, &mut standing), standing), (None, orders(&lab, &["order decline"])));
}

#[test]
fn the_stand_in_declines_trades_proposes_none_and_spares_the_cards_to_keep() {
    let mut lab = lab();
    let none = Orders::default();
    lab.play(1, "offer NX to all promising x");
    assert_eq!(timeout_move(&lab, 2, &none), "decline");
    lab.play(2, "accept OX");
    lab.play(3, "decline");
    assert_eq!(timeout_move(&lab, 1, &none), "withdraw");
    lab.play(1, "withdraw");
    lab.all("discard", "B1 OX O2");
    assert_eq!(timeout_move(&lab, 2, &none), "discard O1");
    assert_eq!(timeout_move(&lab, 2, &orders(&lab, &["order keep O1 N1 C2"])), "discard W3");
}
