//! How the game uses the dice. This can never change, or old tables would not verify.

use rand::SeedableRng;
use serde_json::{Value, json};
use turnpost::engine::{BotKind, BotRng, Dice, Game, Hash};
use turnpost::games::chuzhak::{Chuzhak, Event, Options};

use super::given::{Given, LAB, cards};
use crate::conformance::{play_one, started};

/// The manual's vector was worked out from its text by a separate program.
#[test]
fn the_deal_matches_the_manuals_test_vector() {
    let manual = include_str!("../../../docs/chuzhak.md");
    let vector = manual.split("```").find_map(|block| block.strip_prefix("json\n{\"dealt\"")).unwrap();
    let expected: Value = serde_json::from_str(&format!("{{\"dealt\"{vector}")).unwrap();
    assert_eq!(json!(Chuzhak::new(&Options::default(), 3).advance(&mut Dice::new(Hash([0; 32]), 1))), expected);
}

#[test]
fn a_reshuffle_starts_from_the_discards_in_the_order_they_fell() {
    let mut given = Given::dealt(LAB, 2, "U UU UL UR UUU", "U U U");
    given.enter("a2").rolls(6).play("move UUU north").play("egg b5").enter("b2").rolls(6);
    given.play("redraw UU UL").play("egg c5").rolls(6).when("redraw UR U");
    let mut deck = cards("UUU UL UU U UR");
    Dice::new(Hash::ORIGIN, 9).shuffle(&mut deck);
    assert_eq!(given.game.advance(&mut Dice::new(Hash::ORIGIN, 9)), Some(Event::Reshuffled { deck }));
}

#[test]
fn only_deals_shuffles_and_rolls_are_draws() {
    let mut table = started::<Chuzhak>(&Options::default(), 4, 2);
    let mut rng = BotRng::seed_from_u64(2);
    while play_one(&mut table, BotKind::Random, &mut rng) {}
    for (number, event) in table.events() {
        let is_random =
            matches!(event, Event::Dealt { .. } | Event::Reshuffled { .. } | Event::Infection(_) | Event::Fight(_));
        assert_eq!(table.ledger().entry(number).unwrap().draw.is_some(), is_random, "{event:?}");
    }
}
