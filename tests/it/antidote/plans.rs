//! The orders that say yes, and the plan that ends at a player's turn.

use std::collections::BTreeSet;

use rand::SeedableRng;
use serde_json::json;
use turnpost::engine::{Actor, BotRng, Line, Strategy, Viewer};
use turnpost::games::antidote::{Antidote, CardHistory, Move, Orders, this_round};
use turnpost::present::{Audience, Presenter, Words};

use super::lab::Lab;
use super::orders::{follow_orders, orders, set_order};
use crate::conformance::{NOW, cases, started};

/// Seat 2 has ruled out O and C.
fn lab() -> Lab {
    Lab::new("", &["R3 B1 B2 B3 NX syringe", "R1 O1 O3 W3 OX CX", "O2 W1 W2 M3 MX N1"])
}

fn lines(lab: &Lab, orders: &Orders) -> Vec<String> {
    Antidote::order_lines(&Antidote::orders_in_force(&lab.observation(2), orders.clone()))
}

/// What seat 2's orders make of an offer by seat 1.
fn answer(offer: &str, given: &[&str]) -> Option<String> {
    let mut lab = lab();
    let mut orders = orders(&lab, given);
    lab.play(1, offer);
    follow_orders(&lab, &mut orders)
}

/// Seat 2 has just offered O1 to everyone.
fn own_offer() -> Lab {
    let mut lab = lab();
    lab.all("discard", "B1 O3 O2");
    lab.play(2, "offer O1 to all");
    lab
}

#[test]
fn spare_is_the_ruled_out_numbers_and_then_the_x_cards_but_no_card_to_keep() {
    let mut lab = lab();
    lab.play(1, "discard B1");
    let given = |given: &[&str]| follow_orders(&lab, &mut orders(&lab, given)).unwrap();
    assert_eq!(given(&["order give spare W3"]), "discard O3");
    assert_eq!(given(&["order give W3 spare"]), "discard W3");
    assert_eq!(given(&["order give spare W3", "order keep O3"]), "discard O1");
    assert_eq!(given(&["order give spare W3", "order keep O3 O1 CX"]), "discard OX");
    assert_eq!(given(&["order give spare W3", "order keep O3 O1 CX OX"]), "discard W3");
}

#[test]
fn spare_follows_the_notebook_as_it_is_when_the_order_fires() {
    let mut lab = Lab::new("", &["R3 B1 B2 NX", "N1 R1 W3 M1", "O2 W1 W2 MX"]);
    let mut orders = orders(&lab, &["order give spare W3 R1 M1"]);
    lab.play(1, "offer NX to 2");
    lab.play(2, "accept R1");
    lab.play(2, "offer W3 to 3");
    lab.play(3, "accept W1");
    lab.play(3, "discard O2");
    assert_eq!(follow_orders(&lab, &mut orders).unwrap(), "discard N1");
}

#[test]
fn accept_answers_every_offer_and_pays_with_the_first_listed_card_that_meets_its_terms() {
    for (offer, accept, expected) in [
        ("offer NX to all promising x", "order accept x", "accept O3"),
        ("offer NX to all promising x wanting x", "order accept x", "accept CX"),
        ("offer NX to 2 promising x wanting number", "order accept x", "accept O3"),
        ("offer NX to 2 promising x wanting syringe", "order accept x", "decline"),
        ("offer NX to 2 promising x wanting R", "order accept x", "decline"),
        ("offer NX to 2", "order accept x", "decline"),
        ("offer R3 to 2 promising R", "order accept R x", "accept O3"),
        ("offer R3 to 2 promising R", "order accept number", "accept O3"),
        ("offer R3 to 2 promising number", "order accept R", "decline"),
        ("offer R3 to 2", "order accept any", "accept O3"),
        ("offer R3 to 2", "Order: accept any X.", "decline"),
    ] {
        assert_eq!(answer(offer, &["order give spare W3", accept]).unwrap(), expected, "{offer}; {accept}");
    }
    assert_eq!(answer("offer R3 to 2", &["order accept any"]), None, "nothing is listed to pay with");
}

const PLAN: &str = "order until my turn: give spare W3, accept x, deal or discard";

#[test]
fn an_offer_that_wants_a_formula_is_declined_whether_or_not_that_is_ruled_out() {
    for formula in ["O", "C", "R", "W", "M"] {
        assert_eq!(answer(&format!("offer NX to all promising x wanting {formula}"), &[PLAN]).unwrap(), "decline");
    }
}

#[test]
fn a_plan_leaves_to_its_player_a_formula_that_it_does_not_name_and_an_offer_after_their_counter() {
    for plan in [PLAN, "order until my turn: decline"] {
        assert_eq!(answer("offer R3 to 2 promising R", &[plan]), None);
        assert_eq!(answer("offer R3 to 2 promising R wanting O", &[plan]), None);
    }
    for line in [PLAN, "order decline", "order finish R1"] {
        let mut lab = lab();
        lab.play(1, "offer B1 to 2");
        let mut orders = orders(&lab, &[line]);
        lab.play(2, "counter O1 wanting x");
        lab.play(1, "offer NX to 2 promising x");
        assert_eq!(follow_orders(&lab, &mut orders), None, "{line}");
    }
}

#[test]
fn only_finish_makes_or_calls_the_last_discard() {
    let hands = ["R3 B1", "OX syringe", "O2 W1"];
    for (line, expected) in [(PLAN, None), ("order give spare", None), ("order finish OX", Some("discard syringe"))] {
        let mut called = Lab::new("", &hands);
        let mut given = orders(&called, &[line]);
        called.play(1, "discard B1");
        assert_eq!(follow_orders(&called, &mut given).as_deref(), expected, "{line}");

        let mut declined = Lab::with("", &hands, json!({"starter": 2}), 0);
        let mut given = orders(&declined, &[line]);
        declined.play(2, "offer OX to 1");
        declined.play(1, "decline");
        assert_eq!(follow_orders(&declined, &mut given).as_deref(), expected, "{line}");
    }
}

#[test]
fn a_list_ends_when_a_syringe_draws_any_card_from_the_hand() {
    for card in ["R1", "O3"] {
        let mut lab = lab();
        let mut orders = orders(&lab, &["order give spare for 4"]);
        lab.play_only(1, "syringe 2");
        lab.impose(json!({"stole": {"seat": 1, "from": {"seat": 2}, "card": card}}));
        assert_eq!(lines(&lab, &orders), [""; 0], "{card}");
        set_order(&lab, &mut orders, "order give spare").unwrap();
        assert_eq!(orders.times, 1);
    }
}

#[test]
fn no_plan_is_suggested_to_a_player_who_drinks_from_elsewhere_and_a_new_role_ends_the_list() {
    for (role, is_suggested) in [("claudius", false), ("hermia", false), ("lysander", false), ("iago", true)] {
        let mut lab = Lab::with("romance=true", &["R3 B1 B2", "O1 O3 OX", "O2 W1 W2"], json!({"starter": 2}), 0);
        let mut orders = orders(&lab, &[PLAN]);
        lab.play_only(2, "romance");
        lab.impose(json!({"drew": {"seat": 2, "role": role}}));
        lab.play(3, "discard O2");
        assert_eq!(follow_orders(&lab, &mut orders), None, "{role}");
        assert_eq!(Antidote::usual_plan(&lab.observation(2)).is_some(), is_suggested, "{role}");
    }
}

/// Every player sends the suggested plan with each move that they make in person.
#[test]
fn over_whole_games_a_plan_gives_up_only_what_is_ruled_out_or_named_and_never_chooses_the_drink() {
    let mut given_up = 0;
    for (seed, (options, seats)) in (0..).zip(cases::<Antidote>()).step_by(2) {
        let mut table = started::<Antidote>(&options, seats, seed);
        let rng = &mut BotRng::seed_from_u64(seed);
        let mut plans = vec![(String::new(), Orders::default()); seats.into()];
        while let Some(&seat) = table.ledger().waiting_for().first() {
            let observation = table.observation(Viewer::Seat(seat)).unwrap();
            let (line, orders) = &mut plans[seat.index()];
            *orders = Antidote::orders_in_force(&observation, orders.clone());
            let ordered = Antidote::follow_orders(&observation, orders, rng);
            if let Some(Move::Discard(card) | Move::Pass { card, .. } | Move::Accept(card)) = ordered {
                let suspects = CardHistory::of(this_round(&observation.notices)).suspects(&observation.view);
                let is_ruled_out = card.formula().is_some_and(|formula| !suspects.contains(&formula));
                assert!(is_ruled_out || line.contains(&card.to_string()), "`{line}` gave up {card}, seed {seed}");
                assert!(observation.view.hand_size > 2 || !matches!(ordered, Some(Move::Discard(_))), "seed {seed}");
                given_up += 1;
            }
            let chosen = ordered.clone().unwrap_or_else(|| Antidote::strong(&observation, rng));
            if let Some(plan) = Antidote::usual_plan(&observation).filter(|_| ordered.is_none()) {
                plan.split(", finish").next().unwrap().clone_into(line);
                Antidote::set_order(&observation, orders, &Line::parse(line).unwrap(), Some(&chosen)).unwrap();
            }
            table.play(NOW, Actor::Player, seat, &chosen.to_string()).unwrap();
            table.settle(NOW);
        }
    }
    assert!(given_up > 1000, "{given_up}");
}

#[test]
fn accept_and_decline_replace_each_other() {
    let lab = lab();
    assert_eq!(lines(&lab, &orders(&lab, &["order decline", "order accept x"])), ["order accept x"]);
    assert_eq!(lines(&lab, &orders(&lab, &["order accept x", "order decline"])), ["order decline"]);
}

#[test]
fn deal_takes_the_first_acceptance_and_leaves_counters_to_the_player() {
    let mut lab = own_offer();
    let mut orders = orders(&lab, &["order deal"]);
    assert_eq!(follow_orders(&lab, &mut orders), None);
    lab.play(3, "counter W1");
    assert_eq!(follow_orders(&lab, &mut orders), None);
    lab.play(1, "accept B2");
    assert_eq!(follow_orders(&lab, &mut orders).unwrap(), "deal 1");
    let mut lab = own_offer();
    lab.play(3, "accept W1");
    assert_eq!(follow_orders(&lab, &mut orders).unwrap(), "deal 3");
}

#[test]
fn among_several_acceptances_the_deal_is_at_random() {
    let mut lab = own_offer();
    lab.play(3, "accept W1");
    lab.play(1, "accept B2");
    let deal = |seed| {
        let (mut orders, rng) = (orders(&lab, &["order deal"]), &mut BotRng::seed_from_u64(seed));
        Antidote::follow_orders(&lab.observation(2), &mut orders, rng).unwrap().to_string()
    };
    assert_eq!((0..20).map(deal).collect::<BTreeSet<_>>(), ["deal 1", "deal 3"].map(str::to_owned).into());
}

#[test]
fn only_deal_or_discard_plays_on_when_all_decline_and_not_after_a_withdrawal() {
    let mut lab = own_offer();
    let [mut deal, mut or_discard] =
        ["order deal", "order deal or discard"].map(|line| orders(&lab, &["order give W3", line]));
    lab.play(3, "decline");
    lab.play(1, "decline");
    assert_eq!(follow_orders(&lab, &mut deal), None);
    assert_eq!(follow_orders(&lab, &mut or_discard).unwrap(), "discard W3");
    let mut lab = own_offer();
    lab.play(2, "withdraw");
    assert_eq!(follow_orders(&lab, &mut or_discard), None);
}

#[test]
fn finish_plays_every_turn_and_keeps_the_drink_even_where_it_is_listed_or_ruled_out() {
    let mut lab = lab();
    let mut orders = orders(&lab, &["order give O1 spare", "order accept any", "order finish O1"]);
    lab.play(1, "offer NX to 2");
    assert_eq!(follow_orders(&lab, &mut orders).unwrap(), "decline");
    lab.play(2, "decline");
    while let Some(&seat) = lab.awaited().first() {
        let text = if seat == 2 { follow_orders(&lab, &mut orders).unwrap() } else { lab.legal_moves(seat).remove(0) };
        lab.play(seat, &text);
    }
    assert_eq!(lab.hand(2), "O1");
}

#[test]
fn finish_ends_when_a_syringe_draws_any_card_from_the_hand() {
    for card in ["R1", "W3"] {
        let mut lab = lab();
        let mut orders = orders(&lab, &["order finish R1"]);
        lab.play_only(1, "syringe 2");
        lab.impose(json!({"stole": {"seat": 1, "from": {"seat": 2}, "card": card}}));
        assert_eq!((follow_orders(&lab, &mut orders), lines(&lab, &orders)), (None, vec![]), "{card}");
        set_order(&lab, &mut orders, "order finish O1").unwrap();
        assert!(follow_orders(&lab, &mut orders).unwrap().starts_with("discard"));
    }
}

#[test]
fn finish_ends_when_its_player_gives_the_drink_away() {
    let mut lab = lab();
    let mut orders = orders(&lab, &["order finish R1"]);
    lab.all("discard", "B1 R1 O2");
    assert_eq!(follow_orders(&lab, &mut orders), None);
}

#[test]
fn a_plan_covers_every_call_until_its_players_next_turn_and_leaves_other_orders_standing() {
    let mut lab = lab();
    let plan = "order give spare, accept x, deal, until my turn";
    let mut orders = orders(&lab, &["order keep R1", plan]);
    lab.all("discard", "B1 O3 O2");
    assert_eq!(lines(&lab, &orders), ["order keep R1"]);
    set_order(&lab, &mut orders, plan).unwrap();
    lab.all("discard", "B2 W3 W1");
    for (caller, other, given) in [((3, "W2"), (1, "B3"), "O1"), ((1, "NX"), (3, "M3"), "CX")] {
        lab.play(caller.0, &format!("discard {}", caller.1));
        assert_eq!(follow_orders(&lab, &mut orders), Some(format!("discard {given}")));
        lab.play(2, &format!("discard {given}"));
        lab.play(other.0, &format!("discard {}", other.1));
    }
    assert_eq!((lab.turn(), lines(&lab, &orders)), (2, vec!["order keep R1".to_owned()]));
}

#[test]
fn the_lines_of_the_orders_in_force_give_the_same_orders_again() {
    let lab = lab();
    let given =
        orders(&lab, &["order until my next turn: give spare then W3, accept R or x, deal or discard, keep O1"]);
    let mut given = Antidote::orders_in_force(&lab.observation(2), given);
    set_order(&lab, &mut given, "order finish r1").unwrap();
    let lines = lines(&lab, &given);
    let expected = ["give spare W3 for 1", "keep O1", "accept R x", "finish R1", "until my turn"];
    assert_eq!(lines, expected.map(|clause| format!("order {clause}")));
    assert_eq!(orders(&lab, &lines.iter().map(String::as_str).collect::<Vec<_>>()), given);
}

#[test]
fn each_new_order_can_be_revoked_and_ends_with_its_round() {
    let hands = ["R3 B1", "N1 C2", "O2 W1"];
    for (kind, line) in [("accept", "order accept x"), ("deal", "order deal"), ("finish", "order finish N1")] {
        let mut lab = Lab::new("rounds=3", &hands);
        let given = orders(&lab, &[line]);
        assert_eq!(lines(&lab, &given), [line]);
        assert_eq!(orders(&lab, &[line, &format!("order revoke {kind}")]), Orders::default());
        lab.deal(&hands, json!({"round": 2}));
        assert_eq!(lines(&lab, &given), [""; 0]);
    }
}

#[test]
fn the_first_releases_orders_are_read_and_written_as_they_were() {
    let stored = json!({"give": ["O1", "W3"], "times": 2, "decline": true, "keep": ["R3"], "round": null});
    let orders: Orders = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!(lines(&lab(), &orders), ["order give O1 W3 for 2", "order keep R3", "order decline"]);
    assert_eq!(json!(orders), stored);
}

#[test]
fn the_suggested_plan_lists_a_card_for_each_turn_and_keeps_the_best_hope_and_any_syringe() {
    let plan = |hand| {
        let lab = Lab::with("", &["R3", hand, "O2", "O3"], json!({"starter": 2}), 0);
        Antidote::usual_plan(&lab.observation(2)).unwrap().replace("order until my turn: give spare", "")
    };
    assert_eq!(plan("N1 R1 R4 C2 B2 W3 M4 OX"), " R1 N1 C2, accept x, deal or discard");
    assert_eq!(plan("R1 R2 W3 OX syringe"), " R1 R2, accept x, deal or discard");
    assert_eq!(plan("R1 R2 NX OX CX BX WX MX"), ", accept R, deal or discard, finish R2");
}

#[test]
fn the_suggested_plan_gives_up_first_the_formulas_that_others_discard() {
    let mut lab = Lab::new("", &["M1 B1 B2 B3", "N1 R2 M3 O1", "M2 W1 W2 W3"]);
    lab.all("discard", "M1 O1 M2");
    assert!(Antidote::usual_plan(&lab.observation(2)).unwrap().contains("give spare M3 N1,"));
}

#[test]
fn an_orders_result_says_what_came_of_it_and_only_a_new_x_rules_anything_out() {
    let mut lab = lab();
    let names = ["Ada", "Bo", "Cy"].map(str::to_owned);
    let result = |lab: &Lab, index| {
        let observation = lab.observation(2);
        let audience = Audience { words: Words::english(), viewer: observation.viewer, names: &names };
        Antidote::order_result(&observation, index, &audience).unwrap()
    };
    lab.play(1, "pass left NX");
    lab.play(2, "pass OX");
    assert_eq!(result(&lab, 2), "It has sealed OX for the call by Ada.");
    lab.play(3, "pass O2");
    assert_eq!(result(&lab, 2), "It passed OX to Cy, and Ada passed you NX. That rules out Serum-N (N).");
    lab.all("discard", "B1 O1 W1");
    assert_eq!(result(&lab, 5), "It called a discard on your turn, and gave up O1.");
    lab.play(3, "offer OX to all");
    lab.play(2, "accept O3");
    assert_eq!(result(&lab, 10), "It has accepted an offer from Cy, with O3.");
    lab.play(3, "deal 2");
    assert_eq!(result(&lab, 10), "It traded O3 to Cy for OX.");
    lab.play(1, "offer B2 to all");
    lab.play(2, "accept W3");
    lab.play(3, "accept W2");
    lab.play(1, "deal 3");
    assert_eq!(result(&lab, 13), "It accepted an offer from Ada, who made no deal with you.");
}
