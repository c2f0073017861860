//! The Placebo Effect: placebos, clinical trials and ID badges.

use serde_json::json;
use turnpost::engine::Outcome;

use super::lab::{Lab, numbers};

fn lab() -> Lab {
    Lab::new("placebo=true", &["R3 B1 NX placebo trial", "N1 C2 OX syringe trial", "O1 W2 M3 syringe trial"])
}

/// Seat 2 takes the placebo of seat 1, whose workstation then holds a syringe, B1 and a trial.
fn placebo_taken() -> Lab {
    let hands = ["R3 B1 NX placebo trial trial", "N1 N2 C2 OX syringe trial", "O1 O2 W2 M3 M1 M2"];
    let mut lab = Lab::with("placebo=true", &hands, json!({"starter": 2}), 0);
    lab.all("discard", "placebo N1 O1");
    lab.all("discard", "B1 N2 O2");
    lab.all("discard", "trial trial W2");
    lab.play(2, "syringe 1 at 1");
    lab
}

/// The workstations hold NX B1, C2 OX, and W2 with the trial that seat 3 must now direct.
fn trial() -> Lab {
    let mut lab = lab();
    lab.all("discard", "NX C2 W2");
    lab.all("discard", "B1 OX trial");
    lab
}

#[test]
fn a_discarded_placebo_passes_for_an_x_and_a_trial_lies_face_up() {
    let mut lab = lab();
    lab.all("discard", "placebo OX trial");
    assert_eq!(lab.view(0)["workstations"], json!([["?"], ["?"], ["trial"]]));
    assert_eq!(lab.view(1)["workstations"], json!([["placebo"], ["?"], ["trial"]]));
    assert_eq!(lab.refusal(2, "syringe 3 at 1"), "antidote-nothing-to-extract");
}

#[test]
fn a_syringe_taking_a_placebo_is_announced_and_the_owner_may_keep_their_hand() {
    let mut lab = placebo_taken();
    assert_eq!(lab.last_notice(0), json!({"extracted": {"seat": 2, "from": 1, "position": 1, "card": "placebo"}}));
    assert_eq!((lab.awaited(), lab.refusal(1, "discard R3")), (vec![1], "antidote-expects-swap"));
    assert_eq!(lab.play(1, "keep"), json!([{"kept": {"seat": 1}}]));
    assert_eq!((lab.hand(1), lab.awaited()), ("R3 NX trial".to_owned(), vec![3]));
}

#[test]
fn the_owner_may_swap_for_any_card_but_a_trial_and_the_new_one_lies_as_if_discarded() {
    let mut lab = placebo_taken();
    assert_eq!(lab.refusal(1, "swap R3 at 3"), "antidote-bad-position");
    assert_eq!(lab.refusal(1, "swap B1 at 2"), "antidote-not-in-hand");
    lab.play(1, "swap NX at 1");
    assert_eq!(lab.last_notice(0), json!({"swapped": {"seat": 1, "position": 1, "laid": "?", "taken": "syringe"}}));
    assert_eq!(lab.view(0)["workstations"][0], json!(["?", "B1", "trial"]));
    assert_eq!(lab.hand(1), "R3 syringe trial");
}

#[test]
fn a_trial_that_is_swapped_in_has_no_effect() {
    let mut lab = placebo_taken();
    lab.play(1, "swap trial at 2");
    assert_eq!((lab.awaited(), lab.view(3)["task"].clone()), (vec![3], json!("act")));
}

#[test]
fn a_placebo_drawn_from_a_hand_is_not_announced() {
    let mut lab = Lab::new("placebo=true", &["R3 syringe", "placebo placebo", "O1 W2"]);
    lab.play(1, "syringe 2");
    assert_eq!((lab.last_notice(3)["stole"]["card"].clone(), lab.view(2)["task"].clone()), (json!("?"), json!("act")));
}

#[test]
fn a_trial_needs_every_workstation_to_hold_another_card() {
    let mut lab = lab();
    lab.all("discard", "trial C2 W2");
    assert_eq!((lab.awaited(), lab.view(2)["task"].clone()), (vec![2], json!("act")));
    lab.all("discard", "B1 trial O1");
    assert_eq!((lab.awaited(), lab.view(2)["task"].clone()), (vec![2], json!("direct")));
}

#[test]
fn two_trials_in_one_discard_do_nothing() {
    let mut lab = lab();
    lab.all("discard", "B1 C2 W2");
    lab.all("discard", "trial trial O1");
    assert_eq!((lab.awaited(), lab.view(3)["task"].clone()), (vec![3], json!("act")));
}

#[test]
fn in_a_trial_to_the_left_all_take_at_once_and_the_positions_stay_empty() {
    let mut lab = trial();
    assert_eq!((lab.awaited(), lab.refusal(3, "take 1")), (vec![3], "antidote-expects-trial"));
    assert_eq!(lab.play(3, "trial left"), json!([{"directed": {"seat": 3, "reach": "left"}}]));
    assert_eq!((lab.awaited(), lab.legal_moves(2)), (vec![1, 2, 3], vec!["take 1".to_owned()]));
    assert_eq!(lab.refusal(2, "take 2"), "antidote-bad-position");
    lab.play(1, "take 1");
    assert_eq!(lab.last_notice(2), json!({"picked": {"seat": 1, "position": "?"}}));
    lab.play(1, "unseal");
    lab.all("take", "2 1 2");
    assert_eq!(
        [1, 2, 3].map(|seat| lab.hand(seat)),
        ["R3 OX placebo trial", "N1 W2 syringe trial", "O1 B1 M3 syringe"]
    );
    assert_eq!(lab.view(0)["workstations"], json!([["?", null], ["C2", null], [null, "trial"]]));
    assert_eq!([1, 2, 3].map(|seat| lab.last_notice(seat)["took"]["takes"][0]["card"].clone()), ["OX", "OX", "?"]);
    assert_eq!(lab.refusal(3, "syringe 2 at 2"), "antidote-bad-position");
    lab.all("discard", "R3 N1 O1");
    assert_eq!(lab.view(0)["workstations"][1], json!(["C2", null, "N1"]));
}

#[test]
fn a_trial_may_draw_from_the_right_or_from_ones_own_workstation() {
    for (reach, taken) in [("right", ["W2", "NX", "C2"]), ("own", ["NX", "C2", "W2"])] {
        let mut lab = trial();
        lab.play(3, &format!("trial {reach}"));
        let took = lab.all("take", "1 1 1")[1]["took"]["takes"].clone();
        assert_eq!([0, 1, 2].map(|seat| took[seat]["card"].clone()), taken);
    }
}

#[test]
fn a_trial_may_take_a_syringe_or_a_placebo_with_no_announcement() {
    let mut lab = lab();
    lab.all("discard", "placebo syringe W2");
    lab.all("discard", "B1 N1 trial");
    lab.play(3, "trial left");
    lab.all("take", "1 1 1");
    assert_eq!([lab.hand(1), lab.hand(3)], ["R3 NX syringe trial", "O1 M3 syringe placebo"]);
    assert_eq!(lab.last_notice(2)["took"]["takes"][2]["card"], "?");
    assert_eq!(lab.view(3)["task"], "act");
}

#[test]
fn a_trial_comes_before_the_check_for_the_end() {
    let mut lab = Lab::new("placebo=true", &["R3 B1 trial", "N1 C2 C3", "O1 W2 M3"]);
    lab.all("discard", "R3 N1 O1");
    lab.all("discard", "trial C2 W2");
    lab.play(1, "trial own");
    lab.all("take", "1 1 1");
    assert_eq!((lab.hand(1), lab.awaited()), ("R3 B1".to_owned(), vec![3]));
}

fn with_badges(last_cards: [&str; 4], badges: [&str; 4]) -> Outcome {
    let hands = last_cards.map(|card| format!("{card} syringe"));
    let mut lab = Lab::with("placebo=true", &hands.each_ref().map(String::as_str), json!({"badges": badges}), 0);
    lab.all("discard", "syringe syringe syringe syringe");
    lab.outcome()
}

#[test]
fn the_antidotes_badge_costs_one_for_each_death_ones_own_included() {
    assert_eq!(with_badges(["R4", "B1", "C2", "R1"], ["R", "N", "O", "W"]).scores, [4 - 2, -1, -2, 1]);
    assert_eq!(with_badges(["R4", "B1", "C2", "R1"], ["N", "R", "O", "W"]).scores, [4, -1 - 2, -2, 1]);
}

#[test]
fn another_badge_costs_one_for_each_who_drank_a_number_of_it_oneself_included() {
    assert_eq!(with_badges(["R4", "B1", "B2", "BX"], ["B", "N", "O", "W"]).scores, [4 - 2, -1, -2, -1]);
    assert_eq!(with_badges(["R4", "B1", "B2", "BX"], ["N", "B", "O", "W"]).scores, [4, -1 - 2, -2, -1]);
}

#[test]
fn a_badge_takes_no_survivor_below_zero_and_can_tie_or_decide_the_win() {
    let alone = with_badges(["R1", "B1", "B2", "B3"], ["R", "N", "O", "W"]);
    assert_eq!((alone.scores, numbers(&alone.winners)), (vec![0, -1, -2, -3], vec![1]));
    assert_eq!(numbers(&with_badges(["R3", "R2", "B2", "C3"], ["B", "N", "O", "W"]).winners), [1, 2]);
    assert_eq!(numbers(&with_badges(["R3", "R2", "B2", "C3"], ["R", "N", "O", "W"]).winners), [2]);
}
