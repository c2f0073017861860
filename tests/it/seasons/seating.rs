//! Who sits where.

use std::collections::{BTreeMap, BTreeSet};

use turnpost::season::Seating;

fn most_meetings(tables: &[Vec<usize>]) -> usize {
    let mut meetings = BTreeMap::new();
    for table in tables {
        for pair in
            table.iter().flat_map(|one| table.iter().map(move |other| (one, other))).filter(|(one, other)| one < other)
        {
            *meetings.entry(pair).or_default() += 1;
        }
    }
    meetings.into_values().max().unwrap()
}

#[test]
fn opponents_are_spread() {
    let most = |players, seats, games| most_meetings(&Seating::new(players, seats, games, &(2..=7)).unwrap().layout());
    assert!(most(13, 4, 4) <= 2);
    assert_eq!([most(25, 4, 4), most(200, 4, 4), most(6, 2, 5)], [1, 1, 1]);
}

#[test]
fn every_roster_is_seated_as_announced() {
    for players in 2..=200 {
        let small = (2..=7).flat_map(|seats| (1..=3).map(move |games| (seats, games))).filter(|_| players <= 16);
        for (seats, games) in small.chain([(players as u8 % 6 + 2, players % 3 + 1)]) {
            let seating = Seating::new(players, seats, games, &(2..=7)).unwrap();
            let tables = seating.layout();
            let short = tables.iter().filter(|table| table.len() == seating.size - 1).count();
            let full = tables.iter().filter(|table| table.len() == seating.size).count();
            assert_eq!((short, short + full), (seating.short, seating.tables), "{seating:?}");
            assert!(
                tables.iter().all(|table| table.len() >= 2 && BTreeSet::from_iter(table).len() == table.len()),
                "{seating:?}"
            );
            for player in 0..players {
                let played = tables.iter().filter(|table| table.contains(&player)).count();
                assert_eq!(played, games + usize::from(player < seating.extra), "{seating:?}");
            }
            let sizes = seating.size.max(3) - 1..=seating.size;
            let can_be_even = (1..=players * games)
                .any(|count| (count * sizes.start()..=count * sizes.end()).contains(&(players * games)));
            assert_eq!(seating.extra == 0, can_be_even, "{seating:?}");
        }
    }
    assert!([0, 1, 201].iter().all(|players| Seating::new(*players, 4, 4, &(2..=7)).is_err()));
}
