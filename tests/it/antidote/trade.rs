//! Offers, terms, counters and deals.

use serde_json::json;
use turnpost::engine::{Actor, Rejection};

use super::lab::{Lab, seat};
use crate::conformance::NOW;

fn lab() -> Lab {
    Lab::new("", &["N2 R3 NX syringe", "C2 B1 OX syringe", "O1 W2 W3 M3"])
}

#[test]
fn accepting_an_offer_made_to_one_seat_swaps_at_once() {
    let mut lab = lab();
    let offered = json!({"offered": {"seat": 1, "to": {"seat": 2}, "card": "R3", "terms": {}}});
    assert_eq!(lab.play(1, "offer R3 to 2"), json!([offered]));
    assert_eq!((lab.awaited(), lab.refusal(3, "accept O1")), (vec![2], "nothing-is-asked"));
    let traded = json!({"traded": {"seat": 1, "with": 2, "gave": "R3", "got": "B1", "kinds": {}}});
    assert_eq!(lab.play(2, "accept B1"), json!([{"accepted": {"seat": 2, "card": "B1"}}, traded]));
    assert_eq!([lab.hand(1), lab.hand(2)], ["N2 B1 NX syringe", "R3 C2 OX syringe"]);
    assert_eq!(lab.awaited(), [2]);
}

#[test]
fn an_offer_needs_another_player_and_a_card_in_hand() {
    let lab = lab();
    assert_eq!(lab.refusal(1, "offer R3 to 1"), "antidote-not-another-player");
    assert_eq!(lab.refusal(1, "offer R3 to 4"), "antidote-not-another-player");
    assert_eq!(lab.refusal(1, "offer B1 to 2"), "antidote-not-in-hand");
    assert_eq!(lab.refusal(1, "offer R3 to 2 wanting U"), "antidote-not-in-play");
}

#[test]
fn with_an_offer_to_all_the_proposer_may_deal_at_the_first_answer_and_is_awaited_after_the_last() {
    let mut lab = lab();
    lab.play(1, "offer R3 to all");
    assert_eq!((lab.awaited(), lab.legal_moves(1)), (vec![2, 3], vec!["withdraw".to_owned()]));
    let decisions = [lab.decision(1), lab.decision(3)];
    assert_eq!(lab.play(2, "accept B1").as_array().unwrap().len(), 1);
    assert_eq!(lab.legal_moves(1), ["deal 2 R3", "deal 2 N2", "deal 2 NX", "deal 2 syringe", "withdraw"]);
    assert_eq!((lab.awaited(), [lab.decision(1), lab.decision(3)]), (vec![3], decisions.clone()));
    assert_eq!(lab.refusal(1, "deal 3"), "antidote-no-card-from");
    lab.play(3, "decline");
    assert_eq!((lab.awaited(), &lab.decision(1)), (vec![1], &decisions[0]));
    assert_eq!(lab.refusal(1, "deal 3"), "antidote-no-card-from");
    assert_eq!(lab.play(1, "deal 2")[0]["traded"]["gave"], "R3");
}

#[test]
fn an_early_deal_closes_the_offer_for_everyone_else() {
    let mut lab = lab();
    lab.play(1, "offer R3 to all");
    lab.play(2, "accept B1");
    lab.play(1, "deal 2");
    assert_eq!((lab.awaited(), lab.refusal(3, "accept O1")), (vec![2], "nothing-is-asked"));
}

#[test]
fn promises_are_enforced_for_every_kind() {
    let lab = Lab::new("placebo=true", &["R3 NX syringe placebo trial", "B1 B2 B3 C1 C2", "O1 O2 O3 W1 W2"]);
    let truths = [("R3", "number"), ("R3", "R"), ("NX", "x"), ("syringe", "syringe")];
    for card in ["R3", "NX", "syringe", "placebo", "trial"] {
        for kind in ["x", "number", "syringe", "R", "N"] {
            let tried = lab.table.try_move(seat(1), &format!("offer {card} to 2 promising {kind}"));
            let expected = if truths.contains(&(card, kind)) { None } else { Some("antidote-false-promise") };
            assert_eq!(tried.err().map(|refusal| refusal.id), expected, "{card} as {kind}");
        }
    }
}

#[test]
fn an_accept_must_meet_what_is_wanted_but_a_counter_need_not() {
    let mut lab = lab();
    lab.play(1, "offer R3 to 2 wanting x");
    assert_eq!(lab.refusal(2, "accept B1"), "antidote-not-wanted");
    assert_eq!(lab.refusal(2, "counter B1 promising x"), "antidote-false-promise");
    assert_eq!(lab.legal_moves(2)[..2], ["accept OX", "counter C2"]);
    let countered = json!({"countered": {"seat": 2, "card": "B1", "terms": {"promising": "B"}}});
    assert_eq!(lab.play(2, "counter B1 promising B"), json!([countered]));
    assert_eq!(lab.awaited(), [1]);
    let traded = json!({"traded": {"seat": 1, "with": 2, "gave": "R3", "got": "B1", "kinds": {"got": "B"}}});
    assert_eq!(lab.play(1, "deal 2"), json!([traded]));
}

#[test]
fn a_deal_may_give_another_card_that_meets_the_offers_promise() {
    for answer in ["accept B1", "counter B1"] {
        let mut lab = lab();
        lab.play(1, "offer R3 to all promising number");
        lab.play(2, answer);
        assert_eq!(lab.refusal(1, "deal 2 NX"), "antidote-against-terms");
        assert_eq!(lab.refusal(1, "deal 2 O1"), "antidote-not-in-hand");
        lab.play(1, "deal 2 N2");
        assert_eq!([lab.hand(1), lab.hand(2)], ["R3 B1 NX syringe", "N2 C2 OX syringe"]);
    }
}

#[test]
fn a_counters_own_want_replaces_the_offers_promise() {
    let mut lab = lab();
    lab.play(1, "offer R3 to 2 promising number");
    lab.play(2, "counter OX wanting x");
    assert_eq!(lab.refusal(1, "deal 2"), "antidote-against-terms");
    assert_eq!(lab.play(1, "deal 2 NX")[0]["traded"]["kinds"], json!({"gave": "x"}));
}

#[test]
fn an_answer_once_given_stands() {
    for answer in ["accept B1", "counter B1", "decline"] {
        let mut lab = lab();
        lab.play(1, "offer R3 to all");
        lab.play(2, answer);
        for second_thought in ["unseal", "withdraw", "decline", "accept C2"] {
            assert_eq!(lab.refusal(2, second_thought), "nothing-is-asked");
        }
    }
}

#[test]
fn a_counter_may_be_met_with_a_new_offer_to_that_seat_twice_a_turn() {
    let mut lab = lab();
    lab.play(1, "offer R3 to all");
    assert_eq!(lab.refusal(1, "offer N2 to 2"), "antidote-offer-stands");
    lab.play(3, "accept O1");
    lab.play(2, "counter B1");
    assert_eq!(lab.refusal(1, "offer N2 to 3"), "antidote-offer-stands");
    assert_eq!(lab.refusal(1, "offer N2 to all"), "antidote-offer-stands");
    for _ in 0..2 {
        lab.play(1, "offer N2 to 2");
        assert_eq!(lab.refusal(1, "deal 3"), "antidote-no-card-from");
        lab.play(2, "counter C2");
    }
    assert_eq!(lab.refusal(1, "offer NX to 2"), "antidote-no-more-offers");
    lab.play(1, "deal 2");
    lab.play(2, "offer B1 to 1");
    lab.play(1, "counter R3");
    assert!(lab.legal_moves(2).contains(&"offer OX to 1".to_owned()), "the next turn has its own two");
}

#[test]
fn an_accept_binds_to_the_very_offer_that_was_shown() {
    let mut lab = lab();
    lab.play(1, "offer R3 to 2 promising R");
    let shown = lab.decision(2);
    lab.play(2, "counter C2");
    lab.play(1, "offer N2 to 2");
    assert_eq!(lab.table.submit(NOW, Actor::Player, seat(2), &shown, "accept B1"), Err(Rejection::Stale));
}

#[test]
fn everyone_sees_terms_and_answers_but_only_the_traders_see_the_cards_on_the_swap() {
    let mut lab = lab();
    lab.play(1, r#"offer R3 to all promising number "It is the N2, honest""#);
    lab.play(2, "counter B1 wanting number");
    let table = json!({
        "proposer": 1, "to": "all", "card": "?", "renewals": 0,
        "terms": {"promising": "number", "note": "It is the N2, honest"},
        "answers": [null, {"counter": {"card": "?", "terms": {"wanting": "number"}}}, null],
    });
    assert_eq!(lab.view(3)["phase"]["trading"], table);
    assert_eq!(lab.view(1)["phase"]["trading"]["answers"], table["answers"]);
    assert_eq!(lab.view(2)["phase"]["trading"]["card"], "?");
    lab.play(1, "deal 2");
    let seen = |seat| ["gave", "got"].map(|field| lab.last_notice(seat)["traded"][field].clone());
    assert_eq!([seen(1), seen(2), seen(3)], [["R3", "B1"], ["R3", "B1"], ["?", "?"]]);
}

#[test]
fn an_addressee_with_no_card_that_fits_is_asked_all_the_same() {
    let mut lab = lab();
    lab.play(1, "offer R3 to 3 wanting x");
    assert_eq!(lab.awaited(), [3]);
    assert_eq!(lab.legal_moves(3), ["counter O1", "counter W2", "counter W3", "counter M3", "decline"]);
}

#[test]
fn when_all_decline_the_proposer_must_take_a_different_action() {
    let mut lab = lab();
    lab.play(1, "offer R3 to all");
    lab.play(2, "decline");
    assert_eq!(lab.play(3, "decline"), json!([{"declined": {"seat": 3}}, {"lapsed": {"seat": 1}}]));
    assert_eq!((lab.awaited(), lab.refusal(1, "offer N2 to 2")), (vec![1], "antidote-trade-has-failed"));
    lab.all("discard", "N2 C2 O1");
    assert!(lab.legal_moves(2).contains(&"offer B1 to 1".to_owned()));
}

#[test]
fn the_proposer_may_withdraw_at_any_time_and_must_then_take_a_different_action() {
    for answers in 0..=2 {
        let mut lab = lab();
        let first = lab.decision(1);
        lab.play(1, "offer R3 to all");
        for (number, answer) in [(2, "accept B1"), (3, "counter O1")].into_iter().take(answers) {
            lab.play(number, answer);
        }
        assert_eq!(lab.refusal(1, "discard R3"), "antidote-expects-deal");
        assert_eq!(lab.play(1, "withdraw"), json!([{"withdrew": {"seat": 1}}]));
        assert_eq!((lab.awaited(), lab.refusal(1, "offer N2 to 2")), (vec![1], "antidote-trade-has-failed"));
        assert_eq!(lab.hand(1), "N2 R3 NX syringe");
        assert_eq!(lab.table.submit(NOW, Actor::Player, seat(1), &first, "offer R3 to all"), Err(Rejection::Stale));
    }
}
