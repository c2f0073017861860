//! The rules: playing a card, and what comes of it.

use serde_json::{Value, json};
use turnpost::games::chuzhak::{STANDARD_FILE, Step};

use super::given::Given;

fn standing(file: &str, start: &str, hand: &str) -> Given {
    let mut given = Given::dealt(file, 2, hand, "UU UU");
    given.enter(start).roll(6);
    given
}

fn in_lab(start: &str, first_aid: u8) -> Given {
    Given::with_eggs(start, ["a5", "b5"], first_aid)
}

/// What a move cost on the way, and what its square did.
fn effects(event: Value) -> Value {
    json!([event["moved"]["eggs"], event["moved"]["landing"]])
}

#[test]
fn a_card_is_rotated_to_where_its_top_points() {
    let from_c2 = standing(STANDARD_FILE, "c2", "UUR UU UU UU UL");
    let expected = json!({"moved": {
        "seat": 1, "card": "UUR", "heading": "north", "from": "c2", "via": ["c3", "c4"], "to": "d4",
        "eggs": "spared", "landing": "first_aid",
    }});
    assert_eq!(from_c2.clone().when("move UUR north"), expected);
    let east = &from_c2.clone().when("move UUR east")["moved"];
    assert_eq!((&east["via"], &east["to"]), (&json!(["d2", "e2"]), &json!("e1")));
}

#[test]
fn every_shape_ends_where_its_name_says_and_is_never_mirrored() {
    let floor = "........\n";
    let field = format!(".......F\n{}.....H..\n{}", floor.repeat(2), floor.repeat(4));
    // The hatch is on f5, so e5 is a start square with room on every side but the east.
    let ends = [
        ("UU", ["e7", "e3", "c5"]),
        ("UUU", ["e8", "e2", "b5"]),
        ("UR", ["f6", "d4", "d6"]),
        ("UL", ["d6", "f4", "d4"]),
        ("UUR", ["f7", "d3", "c6"]),
        ("UUL", ["d7", "f3", "c4"]),
        ("URU", ["f7", "d3", "c6"]),
        ("ULU", ["d7", "f3", "c4"]),
        ("URR", ["g6", "c4", "d7"]),
        ("ULL", ["c6", "g4", "d3"]),
        ("UURU", ["f8", "d2", "b6"]),
        ("UULU", ["d8", "f2", "b4"]),
    ];
    for (card, ends) in ends {
        for (heading, end) in ["north", "south", "west"].into_iter().zip(ends) {
            let event = standing(&field, "e5", &format!("{card} U U U U")).when(&format!("move {card} {heading}"));
            assert_eq!(event["moved"]["to"], end, "{card} {heading}");
        }
    }
}

#[test]
fn a_card_must_be_in_the_hand() {
    let given = standing(STANDARD_FILE, "c2", "UUR UU UU UU UL");
    assert_eq!(given.refusal("move UUL north"), "You do not hold UUL. Your hand is: UL, UU, UU, UU, UUR.");
}

#[test]
fn the_whole_card_stays_on_the_board_and_out_of_the_hatch_and_the_finish() {
    let from_c2 = standing(STANDARD_FILE, "c2", "UU UU UU UU UR");
    let past_the_finish = standing("...\nF..\n...\nHHH", "a2", "UU UU UU UU UR");
    for (given, play) in [(&from_c2, "UU south"), (&from_c2, "UR west"), (&past_the_finish, "UU north")] {
        let expected = format!("“move {play}” would take you off the board, or into the hatch or the finish.");
        assert_eq!(given.refusal(&format!("move {play}")), expected);
    }
}

#[test]
fn move_to_means_the_one_card_and_heading_that_end_there() {
    let given = standing(STANDARD_FILE, "c2", "UUR UUR UU UU UU");
    assert_eq!(given.clone().when("move to e1"), given.clone().when("move UUR east"));
    assert_eq!(given.refusal("move to h8"), "None of your cards can stop on h8. You can reach: c4, d4, e1, e2.");
}

#[test]
fn move_to_lists_the_choices_where_there_are_several() {
    let given = standing(STANDARD_FILE, "c2", "UUR URU ULL UU UU");
    let choices = "move ULL east, move URU north, move UUR north";
    assert_eq!(given.refusal("move to d4"), format!("There is more than one way to d4. Choose from: {choices}."));
}

#[test]
fn a_pawn_may_be_passed_but_not_stopped_on() {
    let mut given = in_lab("c2", 2);
    assert_eq!(given.refusal("move U east"), "There is a pawn on d2. You may pass it, but not stop there.");
    assert_eq!(given.when("move UU east")["moved"]["via"], json!(["d2"]));
}

#[test]
fn eggs_cost_one_first_aid_however_many_and_stay() {
    let mut given = Given::with_eggs("a2", ["a3", "a4"], 2);
    assert_eq!(effects(given.when("move UUU north")), json!(["paid", "nothing"]));
    assert_eq!(given.player(1), "human a5 3 1");
    assert_eq!(given.public("eggs"), json!(["a3", "a4"]));
}

#[test]
fn an_egg_counts_where_the_pawn_stops_but_not_where_it_sets_out() {
    let mut given = Given::with_eggs("a2", ["a4", "c5"], 2);
    given.play("move UU north").play("egg b5").wait("c4").rolls(6);
    assert_eq!(given.player(1), "human a4 3 1");
    assert_eq!(effects(given.when("move U east")), json!(["spared", "nothing"]));
}

#[test]
fn eggs_transform_a_player_with_no_first_aid_before_the_square_can_help() {
    let mut given = Given::on("..F\n+..\n...\n...\nHHH\nfirst aid: 0", 2);
    given.enter("a2").wait("a3").enter("c2").wait("b4").rolls(6);
    assert_eq!(effects(given.when("move UU north")), json!(["transformed", "nothing"]));
    assert_eq!(given.player(1), "alien null 3 0");
}

#[test]
fn an_egg_on_an_escape_square_must_be_paid_for() {
    assert_eq!(effects(Given::with_eggs("e2", ["e4", "a5"], 1).when("move UU north")), json!(["paid", "escape"]));
    let mut penniless = Given::with_eggs("e2", ["e4", "a5"], 0);
    assert_eq!(effects(penniless.when("move UU north")), json!(["transformed", "nothing"]));
    assert_eq!(penniless.public("escaped"), json!([]));
}

#[test]
fn stopping_on_an_escape_square_escapes_and_leaves_the_board() {
    let mut given = in_lab("e2", 2);
    assert_eq!(effects(given.when("move UU north")), json!(["spared", "escape"]));
    assert_eq!(given.player(1), "escaped null 3 2");
}

#[test]
fn passing_an_escape_square_is_not_enough() {
    let mut given = standing("...\n.F.\n...\nHHH", "a2", "UU UU UU UU UU");
    assert_eq!(effects(given.when("move UU north")), json!(["spared", "nothing"]));
    assert_eq!(given.player(1), "human a4 3 2");
}

#[test]
fn an_escape_square_does_nothing_else() {
    for symbol in ['A', 'V', '+'] {
        let mut given = standing(&format!("{symbol}F\n..\n..\nHH"), "a2", "UU UU UU UU UU");
        given.play("move UU north");
        assert_eq!((given.player(1).as_str(), given.step()), ("escaped null 3 2", Step::Egg));
    }
}

#[test]
fn a_supply_square_gives_a_token_to_a_pawn_that_stops() {
    for (start, player, supply) in [("a2", "human a3 4 2", [33, 36]), ("b2", "human b3 3 3", [34, 35])] {
        let mut given = in_lab(start, 2);
        given.play("move U north");
        assert_eq!(given.player(1), player);
        assert_eq!(given.public("supply"), json!({"vaccines": supply[0], "first_aid": supply[1]}));
    }
}

#[test]
fn a_square_that_is_only_passed_does_not_act() {
    for start in ["a2", "b2", "c2"] {
        assert_eq!(effects(in_lab(start, 2).when("move UU north")), json!(["spared", "nothing"]));
    }
}

#[test]
fn a_square_under_an_egg_does_not_act() {
    for (start, player) in [("a2", "human a3 3 1"), ("b2", "human b3 3 1")] {
        let mut given = Given::with_eggs(start, ["a3", "b3"], 2);
        assert_eq!(effects(given.when("move U north")), json!(["paid", "nothing"]));
        assert_eq!(given.player(1), player);
    }
}

#[test]
fn an_empty_supply_gives_nothing_and_spent_tokens_do_not_refill_it() {
    for (start, player) in [("a2", "human a3 9 10"), ("b2", "human b3 9 10")] {
        let mut given = Given::lab(4, 10, 10);
        given.enter(start).rolls(1);
        assert_eq!(effects(given.when("move U north")), json!(["spared", "nothing"]));
        assert_eq!(given.player(1), player);
        assert_eq!(given.public("supply"), json!({"vaccines": 0, "first_aid": 0}));
    }
}

#[test]
fn a_fight_costs_first_aid_on_1_to_3() {
    for (roll, toll, left) in
        [(1, "paid", 1), (2, "paid", 1), (3, "paid", 1), (4, "spared", 2), (5, "spared", 2), (6, "spared", 2)]
    {
        let mut given = in_lab("c2", 2);
        assert_eq!(effects(given.when("move U north")), json!(["spared", "fight"]));
        assert_eq!(given.roll(roll), json!({"fight": {"seat": 1, "roll": roll, "toll": toll}}));
        assert_eq!(given.player(1), format!("human c3 3 {left}"));
        assert_eq!(given.then(), json!([{"drew": {"seat": 1, "cards": ["U"]}}]));
    }
}

#[test]
fn a_lost_fight_transforms_a_player_with_no_first_aid() {
    for (roll, player) in [(3, "alien null 3 0"), (4, "human c3 3 0")] {
        assert_eq!(in_lab("c2", 0).play("move U north").rolls(roll).player(1), player);
    }
}

#[test]
fn eggs_are_paid_for_before_the_fight() {
    let mut given = Given::on("..F\nA..\n...\n...\nHHH\nfirst aid: 1", 2);
    given.enter("a2").wait("a3").enter("c2").wait("b4").rolls(6);
    assert_eq!(effects(given.when("move UU north")), json!(["paid", "fight"]));
    assert_eq!(given.roll(2)["fight"]["toll"], "transformed");
}
