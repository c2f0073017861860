//! The rules: transformation, who lays the eggs, and the end.

use serde_json::json;
use turnpost::engine::Game;
use turnpost::games::chuzhak::Step;

use super::given::{Given, seat};

/// All are on the board with no vaccine, and seat 1 is about to roll.
fn doomed(seats: u8) -> Given {
    let mut given = Given::lab(seats, 0, 2);
    for (start, egg) in [("a2", "a5"), ("b2", "b5"), ("c2", "c5"), ("e2", "a4")].into_iter().take(seats.into()) {
        given.enter(start).wait(egg);
    }
    given
}

/// Plays a turn that opens with this roll, and says whose turn it was and who laid its egg.
fn turn(given: &mut Given, roll: u8, egg: &str) -> (u8, u8) {
    let mover = given.public("turn").as_u64().unwrap() as u8;
    if given.rolls(roll).step() == Step::Move {
        given.play("redraw U U");
    }
    let layer = given.asked().unwrap();
    given.play(&format!("egg {egg}"));
    (mover, layer)
}

#[test]
fn infection_with_no_vaccine_transforms_at_once_and_the_new_alien_lays_the_egg() {
    let mut given = doomed(2);
    assert_eq!(given.roll(3), json!({"infection": {"seat": 1, "roll": 3, "toll": "transformed"}}));
    assert_eq!(given.then(), json!([{"retired": {"seat": 1, "cards": ["U", "U", "UU", "UUR", "UUU"]}}]));
    assert_eq!(given.player(1), "alien null 0 2");
    assert_eq!((given.asked(), given.step()), (Some(1), Step::Egg));
    assert!(!given.game.follows_on(seat(1)), "the player has yet to visit");
    assert!(given.allows("egg a2"), "the pawn has left the board");
}

#[test]
fn the_alien_lays_after_every_turn_and_has_none_of_its_own() {
    let mut given = doomed(3);
    let turns = [(1, "a4"), (6, "b4"), (6, "c4"), (6, "d4")].map(|(roll, egg)| turn(&mut given, roll, egg));
    assert_eq!(turns, [(1, 1), (2, 1), (3, 1), (2, 1)]);
}

#[test]
fn an_aliens_egg_does_not_follow_on_from_the_movers_turn() {
    let mut given = doomed(2);
    turn(&mut given, 1, "a4");
    given.rolls(6).play("redraw U U");
    assert_eq!(given.asked(), Some(1));
    assert!(!given.game.follows_on(seat(1)) && !given.game.follows_on(seat(2)));
}

#[test]
fn of_several_aliens_the_longest_idle_lays_and_the_newest_first() {
    let mut given = doomed(4);
    let script = [(1, "b4"), (1, "c4"), (6, "d4"), (6, "a3"), (1, "b3"), (6, "d3"), (6, "e3"), (6, "d2")];
    let turns = script.map(|(roll, egg)| turn(&mut given, roll, egg));
    assert_eq!(turns, [(1, 1), (2, 2), (3, 1), (4, 2), (3, 3), (4, 1), (4, 2), (4, 3)]);
}

#[test]
fn a_player_who_escapes_discards_their_hand_and_lays_one_last_egg() {
    let mut given = Given::with_eggs("e2", ["a5", "b5"], 2);
    given.when("move UU north");
    assert_eq!(given.then(), json!([{"retired": {"seat": 1, "cards": ["U", "U", "UUR", "UUU"]}}]));
    assert_eq!(given.public("discards"), json!(["U", "U", "U", "U", "UU", "U", "U", "UUR", "UUU"]));
    assert!(given.game.follows_on(seat(1)));
    given.play("egg e4");
    assert_eq!([turn(&mut given, 6, "a4"), turn(&mut given, 6, "b4")], [(2, 2), (2, 2)]);
}

#[test]
fn the_egg_after_an_escape_is_an_aliens_if_there_is_one() {
    let mut given = Given::lab(3, 0, 2);
    given.enter("a2").rolls(1).play("egg a5").enter("e2").rolls(6).play("move UU north");
    assert_eq!((given.asked(), given.step()), (Some(1), Step::Egg));
}

#[test]
fn a_player_who_has_yet_to_start_keeps_the_game_and_the_eggs_going() {
    let mut given = Given::lab(2, 0, 2);
    given.enter("a2").rolls(1);
    assert!(given.game.follows_on(seat(1)), "the fall came straight after the player's own start");
    assert_eq!(given.play("egg a5").asked(), Some(2));
}

#[test]
fn all_who_escape_win_in_order_of_arrival_and_no_egg_follows_the_last() {
    let mut given = Given::lab(3, 0, 2);
    given.enter("d2").wait("a5").enter("a2").rolls(1).play("egg b5");
    given.enter("e2").rolls(6).play("move UU north").play("egg c5").rolls(6);
    assert_eq!(given.game.outcome(), None);
    given.play("move UUU north");
    assert_eq!((given.asked(), given.public("turn")), (None, json!(null)));
    assert_eq!(json!(given.game.outcome()), json!({"winners": [3, 1], "survivors": [3, 1], "scores": [1, 0, 1]}));
}

#[test]
fn nobody_wins_where_all_transform() {
    let mut given = doomed(2);
    given.rolls(1).play("egg a4").rolls(2);
    assert_eq!(given.asked(), None);
    assert_eq!(json!(given.game.outcome()), json!({"winners": [], "survivors": [], "scores": [0, 0]}));
}
