//! The set-up, the options, and the dice of the deal.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde_json::json;
use turnpost::engine::{BotKind, BotRng, Dice, Game, Hash, Options, Seat, Viewer};
use turnpost::games::antidote::{Antidote, Card, Event, Formula, Kind, Variant};

use super::lab::{seat, settings};
use crate::conformance::{play_one, started};

fn deal(options: &str, seats: u8, draw: u32) -> Event {
    Antidote::new(&settings(options), seats).advance(&mut Dice::new(Hash([0; 32]), draw)).unwrap()
}

fn every_hand(deal: &Event) -> Vec<Vec<Card>> {
    let Event::Dealt { hands, dummy, .. } = deal else { panic!("{deal:?} is no deal") };
    hands.iter().chain([dummy]).filter(|hand| !hand.is_empty()).cloned().collect()
}

fn count(cards: &[Card], matches: impl Fn(Card) -> bool) -> usize {
    cards.iter().filter(|card| matches(**card)).count()
}

#[test]
fn each_seat_count_gets_the_cards_of_the_set_up_table() {
    // Players, formulas, highest number, syringes, X or syringe each, hand.
    let table = [
        (2, 7, 3, 3, 3, 10),
        (3, 7, 3, 3, 3, 10),
        (4, 7, 4, 2, 2, 9),
        (5, 7, 5, 4, 2, 9),
        (6, 7, 6, 6, 2, 9),
        (7, 8, 7, 7, 2, 10),
    ];
    for (players, formulas, highest, syringes, each, size) in table {
        let event = deal("", players, 1);
        let Event::Dealt { antidote, .. } = event else { panic!("no deal") };
        let hands = every_hand(&event);
        assert_eq!(hands.len(), usize::from(players.max(3)));
        for hand in &hands {
            assert_eq!((hand.len(), count(hand, |card| !Kind::Number.covers(card))), (size, each));
        }
        let mut expected = vec![Card::Syringe; syringes];
        for formula in Formula::ALL.into_iter().take(formulas) {
            expected.extend((1..=highest).map(|number| Card::Number(formula, number)));
            expected.extend((formula != antidote).then_some(Card::X(formula)));
        }
        let mut dealt = hands.concat();
        dealt.sort();
        expected.sort();
        assert_eq!(dealt, expected, "{players} players");
    }
}

#[test]
fn the_placebo_effect_adds_one_card_to_each_hand_and_a_different_badge_each() {
    // Players, placebos, trials, syringes in all, hand.
    for (players, placebos, trials, syringes, size) in
        [(3, 2, 1, 3, 11), (4, 1, 2, 3, 10), (5, 2, 2, 5, 10), (6, 3, 3, 6, 10), (7, 3, 3, 8, 11)]
    {
        let event = deal("placebo=true", players, 1);
        let hands = every_hand(&event);
        assert!(hands.iter().all(|hand| hand.len() == size));
        let counts = [Card::Placebo, Card::Trial, Card::Syringe].map(|of| count(&hands.concat(), |card| card == of));
        assert_eq!(counts, [placebos, trials, syringes]);
        let Event::Dealt { badges, .. } = event else { panic!("no deal") };
        assert_eq!(badges.iter().collect::<BTreeSet<_>>().len(), usize::from(players));
        assert!(players == 7 || !badges.contains(&Formula::U));
    }
}

#[test]
fn any_formula_may_be_boxed_and_any_player_may_start() {
    for (players, formulas) in [(2, 7), (7, 8)] {
        let (mut boxed, mut starters) = (BTreeSet::new(), BTreeSet::new());
        for draw in 1..=60 {
            let Event::Dealt { antidote, starter, .. } = deal("", players, draw) else { panic!("no deal") };
            boxed.insert(antidote);
            starters.insert(starter.number());
        }
        assert_eq!(boxed, Formula::ALL.into_iter().take(formulas).collect());
        assert_eq!(starters, (1..=players).collect());
    }
}

/// The vectors of `docs/antidote.md`, which a separate program worked out from that page.
#[test]
fn the_deal_uses_the_dice_as_documented() {
    let manual = include_str!("../../../docs/antidote.md");
    let vectors = manual.lines().filter(|line| line.starts_with(r#"{"dealt":"#));
    let vectors: Vec<Event> = vectors.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(vectors, [deal("", 2, 1), deal("placebo=true", 4, 1)]);
}

#[test]
fn a_seat_sees_only_its_own_hand_and_badge() {
    let table = started::<Antidote>(&settings("placebo=true"), 3, 5);
    let open = json!(table.observation(Viewer::Open).unwrap().notices[0])["dealt"].clone();
    let second = json!(table.observation(Viewer::Seat(seat(2))).unwrap().notices[0])["dealt"].clone();
    let backs = json!(vec!["?"; 11]);
    assert_eq!(second["hands"], json!([backs, open["hands"][1], backs]));
    assert_eq!(second["badges"], json!(["?", open["badges"][1], "?"]));
    assert_eq!(second["antidote"], "?");
    assert_ne!(open["antidote"], "?");
}

#[test]
fn expansions_need_three_players() {
    assert_eq!(Antidote::seats(&settings("rounds=3")), 2..=7);
    assert_eq!(Antidote::seats(&settings("placebo=true")), 3..=7);
    assert_eq!(Antidote::seats(&settings("romance=true")), 3..=7);
}

#[test]
fn options_out_of_range_are_refused_when_typed_and_when_read_from_a_log() {
    let stored = json!({"placebo": false, "romance": false, "rounds": 1, "turns": 500});
    assert_eq!(json!(Variant::default()), stored);
    for (key, value) in [("rounds", 2), ("rounds", 0), ("turns", 0), ("turns", 501), ("colour", 1)] {
        assert!(Variant::from_pairs(&[(key.to_owned(), value.to_string())]).is_err());
        let mut changed = stored.clone();
        changed[key] = json!(value);
        assert!(serde_json::from_value::<Variant>(changed).is_err(), "{key}={value}");
    }
}

#[test]
fn events_refuse_unknown_fields_and_cards() {
    assert!(serde_json::from_value::<Event>(json!({"sealed": {"seat": 1, "card": "R3"}})).is_ok());
    for fields in [
        json!({"seat": 1, "card": "R3", "more": 1}),
        json!({"seat": 1, "card": "r3"}),
        json!({"seat": 1, "card": "R8"}),
        json!({"seat": 1, "card": "?"}),
        json!({"seat": 0, "card": "R3"}),
    ] {
        assert!(serde_json::from_value::<Event>(json!({"sealed": fields})).is_err(), "{fields}");
    }
}

/// A forged log may hold any events in any order, and must be refused rather than crash the reader.
#[test]
fn events_of_another_table_in_any_order_cause_no_panic() {
    let mut rng = BotRng::seed_from_u64(1);
    let mut table = started::<Antidote>(&settings("placebo=true romance=true"), 7, 1);
    while play_one(&mut table, BotKind::Random, &mut rng) {}
    let mut events: Vec<&Event> = table.events().map(|(_, event)| event).collect();
    for seats in [2, 3, 7] {
        events.shuffle(&mut rng);
        let mut game = Antidote::new(&Variant::default(), seats);
        for event in &events {
            game.apply(event);
            game.advance(&mut Dice::new(Hash([0; 32]), 1));
            game.outcome();
            let asked = game.question(Seat::FIRST).is_some();
            assert_eq!(game.view(Viewer::Seat(Seat::FIRST)).task.is_some(), asked);
        }
    }
}
