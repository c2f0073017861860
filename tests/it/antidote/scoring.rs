//! The end of a round, and the match.

use std::collections::BTreeSet;

use serde_json::json;

use super::lab::{Lab, numbers, settings};
use crate::conformance::{NOW, unsettled};

/// Plays a round in which each seat keeps the card given. It stops before the next deal.
fn finish(lab: &mut Lab, round: u32, last_cards: [&str; 3]) {
    let hands = last_cards.map(|card| format!("{card} syringe"));
    lab.deal(&hands.each_ref().map(String::as_str), json!({"round": round}));
    (1..=3).for_each(|seat| lab.play_only(seat, "discard syringe"));
    assert!(lab.table.step(NOW) && lab.table.step(NOW), "the cards are laid, and the box opens");
}

fn undealt(options: &str, seed: u64) -> Lab {
    Lab { table: unsettled(&settings(options), 3, seed) }
}

fn game(options: &str, rounds: &[[&str; 3]]) -> Lab {
    let mut lab = undealt(options, 0);
    (1..).zip(rounds).for_each(|(round, last_cards)| finish(&mut lab, round, *last_cards));
    lab.table.settle(NOW);
    lab
}

#[test]
fn the_game_ends_when_everyone_holds_one_card_and_the_hands_and_box_are_shown() {
    let mut lab = Lab::new("", &["R3 B1 B2", "N1 C2 C3", "O1 W2 NX"]);
    lab.all("discard", "B1 N1 O1");
    assert_eq!(lab.awaited(), [2]);
    lab.all("discard", "B2 C3 W2");
    let hands = json!([{"card": "R3"}, {"card": "C2"}, {"card": "NX"}]);
    assert_eq!(lab.last_notice(0), json!({"opened": {"round": 1, "antidote": "R", "hands": hands}}));
    assert_eq!(json!(lab.outcome()), json!({"winners": [1], "survivors": [1], "scores": [3, -2, -1], "antidote": "R"}));
}

#[test]
fn any_card_with_no_number_kills_and_costs_one() {
    let outcome = game("placebo=true", &[["syringe", "placebo", "trial"]]).outcome();
    assert_eq!(outcome.scores, [-1, -1, -1]);
}

#[test]
fn the_survivor_with_the_highest_score_wins() {
    let outcome = game("", &[["R1", "R2", "B3"]]).outcome();
    assert_eq!((numbers(&outcome.winners), numbers(&outcome.survivors)), (vec![2], vec![1, 2]));
}

#[test]
fn if_nobody_lives_nobody_wins() {
    let outcome = game("", &[["N1", "C2", "B3"]]).outcome();
    assert_eq!((outcome.winners, outcome.scores), (vec![], vec![-1, -2, -3]));
}

#[test]
fn in_a_match_the_scores_add_up_and_the_highest_total_wins_living_or_not() {
    let outcome = game("rounds=3", &[["R3", "R1", "B3"], ["R3", "C2", "R2"], ["N1", "R3", "R1"]]).outcome();
    assert_eq!(outcome.scores, [3 + 3 - 1, 1 - 2 + 3, -3 + 2 + 1]);
    assert_eq!((numbers(&outcome.winners), numbers(&outcome.survivors)), (vec![1], vec![2, 3]));
    assert_eq!(outcome.details["rounds"][1], json!({"antidote": "R", "scores": [3, -2, 2], "survivors": [1, 3]}));
}

#[test]
fn equal_totals_share_a_match() {
    let outcome = game("rounds=3", &[["R3", "R1", "B3"], ["R1", "R3", "B3"], ["N1", "C1", "B3"]]).outcome();
    assert_eq!(numbers(&outcome.winners), [1, 2]);
}

#[test]
fn each_round_is_dealt_afresh() {
    let mut lab = Lab::new("rounds=3 romance=true turns=1", &["R3 B1", "N1 C2", "O1 W2"]);
    lab.play(1, "romance");
    lab.all("discard", "B1 N1 O1");
    lab.play(1, "drink 1");
    let view = lab.view(1);
    assert_eq!([&view["round"], &view["turns_taken"], &view["hand_size"]], [2, 0, 10]);
    assert_eq!([&view["workstations"], &view["romances"]], [&json!([[], [], []]), &json!([null, null, null])]);
    assert!(lab.legal_moves(lab.turn()).contains(&"romance".to_owned()));
}

#[test]
fn a_rounds_winner_starts_the_next_and_the_dice_choose_among_several_or_none() {
    // A real deck cannot tie two plain scores, but badges and romance can.
    for (last_cards, expected) in
        [(["R1", "B3", "R2"], &[3][..]), (["B3", "R2", "R2"], &[2, 3]), (["B3", "N1", "C2"], &[1, 2, 3])]
    {
        let starter = |seed| {
            let mut lab = undealt("rounds=3", seed);
            finish(&mut lab, 1, last_cards);
            lab.table.settle(NOW);
            lab.turn()
        };
        assert_eq!(Vec::from_iter((0..16).map(starter).collect::<BTreeSet<_>>()), expected);
    }
}
