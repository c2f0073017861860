//! Moves as people type them.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use turnpost::engine::{Game, Line, Refusal};
use turnpost::games::antidote::{Antidote, Move};
use turnpost::present::Words;

fn parse(typed: &str) -> Result<Move, Refusal> {
    Antidote::parse(&Line::parse(typed)?)
}

#[test]
fn every_move_of_the_rules_is_written_back_as_it_was_typed() {
    for text in [
        "discard R3",
        "discard syringe",
        "pass left RX",
        "pass right placebo",
        "pass trial",
        "unseal",
        "offer R3 to 2",
        r#"offer R3 to all promising R wanting x "Say "yes", Bo""#,
        "accept B1",
        "counter B1 promising number wanting syringe",
        "decline",
        "deal 2",
        "deal 2 N2",
        "withdraw",
        "syringe 2",
        "syringe 2 at 3",
        "swap R3 at 2",
        "keep",
        "trial left",
        "trial right",
        "trial own",
        "take 2",
        "romance",
        "drink 2",
    ] {
        assert_eq!(parse(text).map(|mv| mv.to_string()).as_deref(), Ok(text));
    }
}

#[test]
fn names_spacing_and_the_order_of_clauses_are_forgiven() {
    for (typed, meant) in [
        ("Discard r 3.", "discard R3"),
        ("discard Rubiximab 3", "discard R3"),
        ("discard rubiximab x", "discard RX"),
        ("discard Serum-N 1", "discard N1"),
        ("discard serum n x", "discard NX"),
        ("discard Osler’s Oil 2", "discard O2"),
        ("discard Osler's Oil X", "discard OX"),
        ("discard C9-Tonic 7", "discard C7"),
        ("discard Bootheide-4", "discard B4"),
        ("discard W²Rose 2", "discard W2"),
        ("discard w2 rose 3", "discard W3"),
        ("discard MX-Vile 5", "discard M5"),
        ("discard MX Vile X", "discard MX"),
        ("discard Agent-U ×", "discard UX"),
        ("discard clinical trial", "discard trial"),
        ("discard ｒ３", "discard R3"),
        ("discard СХ", "discard CX"),
        ("pass R3 left", "pass left R3"),
        ("offer R 3 to seat 2", "offer R3 to 2"),
        ("offer to everyone R3", "offer R3 to all"),
        ("offer R3 promising R to 2 wanting an X", "offer R3 to 2 promising R wanting x"),
        ("offer MX wanting MX-Vile to 2", "offer MX to 2 wanting M"),
        ("counter B1 “fair?” wanting n", r#"counter B1 wanting N "fair?""#),
        ("deal with seat 2 N 2", "deal 2 N2"),
        ("syringe seat 2 at position 3", "syringe 2 at 3"),
    ] {
        assert_eq!(parse(typed).map(|mv| mv.to_string()).as_deref(), Ok(meant), "{typed}");
    }
}

#[test]
fn what_has_no_one_reading_is_refused_with_what_to_type() {
    for (typed, advice) in [
        ("hello", "discard, pass"),
        ("discard", "discard R3"),
        ("discard R", "like R3 or RX"),
        ("discard X", "like R3 or RX"),
        ("discard R8", "like R3 or RX"),
        ("discard R33", "like R3 or RX"),
        ("discard W2Rose", "like R3 or RX"),
        ("discard MX-Vile", "like R3 or RX"),
        ("discard R3 B1", "discard R3"),
        ("discard R3 or B1", "discard R3"),
        (r#"discard R3 "bye""#, "without the part in quotation marks"),
        ("pass left R3 right", "pass left R3"),
        ("offer R3", "offer R3 to 2"),
        ("offer R3 2", "offer R3 to 2"),
        ("offer R3 to Bo", "offer R3 to 2"),
        ("offer R3 to 2 to 3", "offer R3 to 2"),
        ("offer R3 to 2 wanting B1", "Terms cannot name a single card"),
        ("offer R3 to 2 wanting B 1", "Terms cannot name a single card"),
        ("offer to 2 promising R 3", "Terms cannot name a single card"),
        ("offer R3 to 2 wanting x wanting number", "offer R3 to 2"),
        ("offer R3 to 2 wanting placebo", "x, number, syringe"),
        ("counter B1 to 2", "counter B1"),
        ("syringe 2 3", "syringe 2 at 3"),
        ("syringe 0", "syringe 2 at 3"),
        ("take -1", "take 2"),
        ("take 99999999999", "take 2"),
        ("swap R3 2", "swap R3 at 2"),
        ("keep R3", "keep"),
    ] {
        let said = Words::english().refusal(&parse(typed).expect_err(typed));
        assert!(said.contains(advice), "`{typed}`: {said}");
    }
}

/// Lines that are often moves, and otherwise near misses.
fn lines() -> impl Strategy<Value = String> {
    let pieces = [
        "R3",
        "nx",
        "w 2",
        "W²Rose",
        "mx",
        "vile",
        "x",
        "syringe",
        "trial",
        "left",
        "own",
        "2",
        "0",
        "256",
        "at 1",
        "to 2",
        "to all",
        "seat",
        "promising r",
        "wanting number",
        "wanting",
        "\"é «a» 🧪\"",
        "\"",
        "-",
        "’",
    ];
    let piece = prop_oneof![9 => select(pieces.to_vec()).prop_map(str::to_owned), 1 => "\\PC{0,4}"];
    let line = (select(Antidote::VERBS), prop::collection::vec(piece, 0..5));
    prop_oneof![9 => line.prop_map(|(verb, rest)| format!("{verb} {}", rest.join(" "))), 1 => any::<String>()]
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_line_is_refused_in_words_or_read_as_a_move_that_survives_being_written_down(typed in lines()) {
        match parse(&typed) {
            Ok(mv) => prop_assert_eq!(parse(&mv.to_string()), Ok(mv)),
            Err(refusal) => prop_assert_ne!(Words::english().refusal(&refusal), refusal.id),
        }
    }
}
