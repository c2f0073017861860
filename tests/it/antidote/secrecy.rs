//! Two tables that differ only in what a viewer cannot know look the same to that viewer.

use std::collections::BTreeMap;

use rand::SeedableRng;
use serde_json::{Value, json};
use turnpost::engine::{BotKind, BotRng, Game, Line, Observation, Seat, Strategy, Table, Viewer, listed};
use turnpost::games::antidote::{Antidote, Orders};

use super::twin::twin;
use crate::conformance::{Subject, cases, play_one, started};

const MOVES_BETWEEN_CHECKS: u64 = 47;

fn seen(table: &Table<Antidote>, viewer: Viewer) -> Value {
    let observation = table.observation(viewer).unwrap();
    json!({"view": observation.view, "notices": observation.notices})
}

fn assert_alike(table: &Table<Antidote>, other: &Table<Antidote>, viewer: Viewer) {
    for viewer in [viewer, Viewer::Public] {
        let (one, another) = (table.observation(viewer).unwrap(), other.observation(viewer).unwrap());
        assert_eq!((&one.view, &one.notices), (&another.view, &another.notices));
        assert_eq!(Antidote::menu(&one.view), Antidote::menu(&another.view));
    }
    assert_eq!(table.ledger().seats, other.ledger().seats, "who is asked, and since when");
    let Some(seat) = viewer.seat() else { return };
    let verdict = |table: &Table<Antidote>, text: &str| table.try_move(seat, text).err();
    for text in table.game().unwrap().candidates() {
        assert_eq!(verdict(table, &text), verdict(other, &text), "`{text}`");
    }
}

/// For each kind of secret that the open view shows, whether the two tables differ in it.
fn differences(table: &Table<Antidote>, other: &Table<Antidote>) -> [(&'static str, bool); 10] {
    let [one, another] = [table, other].map(|table| json!(table.game().unwrap().view(Viewer::Open)));
    let secrets = [
        "/open/antidote",
        "/open/hands",
        "/open/dummy",
        "/workstations",
        "/badges",
        "/romances",
        "/phase/sealing/sealed",
        "/phase/picking/sealed",
        "/phase/trading/card",
        "/phase/trading/answers",
    ];
    secrets.map(|secret| (secret, one.pointer(secret) != another.pointer(secret)))
}

#[test]
fn twins_give_a_viewer_the_same_view_notices_menu_and_refusals_though_every_kind_of_secret_differs() {
    let mut differed = BTreeMap::<&str, u32>::new();
    for (seed, (options, seats)) in (0..).zip(cases::<Antidote>()) {
        let (mut table, mut rng) = (started::<Antidote>(&options, seats, seed), BotRng::seed_from_u64(seed));
        let mut moves = seed;
        while play_one(&mut table, BotKind::Random, &mut rng) && !table.ledger().stage.is_over() {
            moves += 1;
            if moves.is_multiple_of(MOVES_BETWEEN_CHECKS) {
                println!("{options:?}, {seats} seats, seed {seed}, move {moves}");
                let viewer = match moves / MOVES_BETWEEN_CHECKS % 4 {
                    0 => Viewer::Public,
                    1 => Viewer::Seat(Seat::FIRST),
                    _ => Viewer::Seat(table.ledger().waiting_for()[0]),
                };
                let other = twin(&table, viewer, moves);
                assert_alike(&table, &other, viewer);
                assert_eq!(table.game().unwrap().inventory(), other.game().unwrap().inventory());
                for (secret, differs) in differences(&table, &other) {
                    *differed.entry(secret).or_default() += u32::from(differs);
                }
            }
        }
    }
    println!("{differed:?}");
    assert!(differed.values().all(|count| *count > 0), "{differed:?}");
}

/// What a seat knew after each event of a table.
fn observations(table: &Table<Antidote>, seat: Seat) -> Vec<Observation<Antidote>> {
    let events: Vec<_> = table.events().map(|(_, event)| event).collect();
    let mut game = Antidote::new(table.options(), table.ledger().seat_count());
    let after = |count: usize| {
        game.apply(events[count - 1]);
        Observation::new(&game, events[..count].iter().copied(), Viewer::Seat(seat))
    };
    (1..=events.len()).map(after).collect()
}

/// Gives an order at the first of these moments. Says for how many cards it vouches, and at which moments it would move.
/// `DRINK` is the first card in hand that can be one, and `HAND` is all but the last two.
fn firings(moments: &[Observation<Antidote>], line: &str) -> Option<(Value, Vec<bool>)> {
    let hand = &moments[0].view.hand;
    let drink = hand.iter().find(|card| card.formula().is_some())?;
    let line = line.replace("DRINK", &drink.to_string()).replace("HAND", &listed(hand.iter().rev().skip(2)));
    let mut orders = Orders::default();
    Antidote::set_order(&moments[0], &mut orders, &Line::parse(&line).unwrap(), None).ok()?;
    let fires = |moment: &Observation<Antidote>| {
        let mut orders = Antidote::orders_in_force(moment, orders.clone());
        Antidote::follow_orders(moment, &mut orders, &mut BotRng::seed_from_u64(0)).is_some()
    };
    Some((json!([orders.times, json!(orders)["stock"]]), moments.iter().map(fires).collect()))
}

/// The number of calls that a list covers is fixed when it is given. Nothing hidden may matter after that.
#[test]
fn once_it_is_given_an_order_fires_at_the_same_moments_whatever_cards_are_hidden() {
    let lines = [
        "order give HAND",
        "order give spare for 9",
        "order decline",
        "order accept x",
        "order give spare HAND, accept R x",
        "order give spare, accept any, deal or discard",
        "order give spare HAND, decline, until my turn",
        "order deal",
    ];
    let mut fired = BTreeMap::<&str, usize>::new();
    for (seed, (options, seats)) in (0..).zip(cases::<Antidote>()).step_by(3) {
        let mut table = started::<Antidote>(&options, seats, seed);
        let rng = &mut BotRng::seed_from_u64(seed);
        for bot in [BotKind::Strong, BotKind::Random].repeat(30) {
            play_one(&mut table, bot, rng);
        }
        if table.ledger().stage.is_over() {
            continue;
        }
        let other = twin(&table, Viewer::Public, seed);
        let seat = Seat::at(seed as usize % usize::from(seats));
        let [moments, other_moments] = [&table, &other].map(|table| observations(table, seat));
        for (start, line) in [0, 9, 25].into_iter().flat_map(|start| lines.map(|line| (start, line))) {
            let both = firings(&moments[start..], line).zip(firings(&other_moments[start..], line));
            let Some((one, another)) = both.filter(|(one, another)| one.0 == another.0) else { continue };
            assert_eq!(one.1, another.1, "`{line}` at seat {seat} from event {start}, {options:?}, seed {seed}");
            *fired.entry(line).or_default() += one.1.iter().filter(|fires| **fires).count();
        }
        // `finish` also ends when its player gives the drink away in person, which is no choice of the order's.
        for start in 0..moments.len() {
            let [one, another] =
                [&moments, &other_moments].map(|moments| firings(&moments[start..=start], "order finish DRINK"));
            assert!(one.zip(another).is_none_or(|(one, another)| one == another), "`finish`, seed {seed}");
        }
    }
    assert!(lines.iter().all(|line| fired[line] > 0), "{fired:?}");
}

#[test]
fn a_twin_looks_different_to_anyone_who_knows_more() {
    let (mut table, mut rng) = (started::<Antidote>(&Default::default(), 4, 1), BotRng::seed_from_u64(1));
    for _ in 0..20 {
        play_one(&mut table, BotKind::Random, &mut rng);
    }
    let other = twin(&table, Viewer::Seat(Seat::FIRST), 1);
    for viewer in Seat::all(4).skip(1).map(Viewer::Seat).chain([Viewer::Open]) {
        assert_ne!(seen(&table, viewer), seen(&other, viewer));
    }
    assert_eq!(seen(&table, Viewer::Open), seen(&twin(&table, Viewer::Open, 1), Viewer::Open));
}
