//! Imports run one way, and the inner layers stay pure.

use crate::sources::files_in;

/// Each layer, and those that it may name.
const LAYERS: [(&str, &[&str]); 11] = [
    ("engine", &[]),
    ("person", &["engine"]),
    ("games", &["engine"]),
    ("present", &["engine", "games"]),
    ("catalog", &["engine", "games", "present"]),
    ("store", &["engine", "person"]),
    ("service", &["engine", "person", "present", "catalog", "store"]),
    ("mail", &["engine", "person", "present", "catalog", "service"]),
    ("web", &["engine", "person", "present", "catalog", "service"]),
    ("worker", &["engine", "service", "mail"]),
    ("cli", &["engine", "person", "present", "catalog", "service", "mail", "web", "worker"]),
];

/// Each line of code in `src`, with its layer and where it stands.
fn code() -> Vec<(String, String, String)> {
    let files = files_in("src")
        .into_iter()
        .filter(|(path, _)| path.ends_with(".rs") && !matches!(&**path, "src/lib.rs" | "src/main.rs"));
    let lines = files.flat_map(|(path, source)| {
        let layer = path["src/".len()..].split(['/', '.']).next().unwrap().to_owned();
        let lines = source.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with("//"));
        lines.map(|(line, number)| (layer.clone(), format!("{path}:{number}"), line.to_owned())).collect::<Vec<_>>()
    });
    lines.collect()
}

#[track_caller]
fn assert_none(is_fault: impl Fn(&str, &str) -> bool) {
    let faults: Vec<_> = code().into_iter().filter(|(layer, _, line)| is_fault(layer, line)).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn imports_run_one_way() {
    assert_none(|layer, line| {
        let (_, allowed) =
            LAYERS.iter().find(|(name, _)| *name == layer).expect("a new layer needs its place in LAYERS");
        let names = |other: &str| {
            ["crate::", "crate::{", "super::super::"].iter().any(|path| line.contains(&format!("{path}{other}::")))
        };
        LAYERS.iter().any(|(other, _)| *other != layer && !allowed.contains(other) && names(other))
    });
}

#[test]
fn the_rules_have_no_io_no_clock_and_no_chance_of_their_own() {
    let impure =
        ["std::fs", "std::net", "std::env", "std::process", "::now()", "rand::rng()", "rand::random", "diesel"];
    assert_none(|layer, line| {
        ["engine", "games", "present", "catalog"].contains(&layer) && impure.iter().any(|name| line.contains(name))
    });
}

#[test]
fn only_the_catalog_names_the_games() {
    let names_a_game = |line: &str| ["antidote", "chuzhak"].iter().any(|game| line.to_lowercase().contains(game));
    assert_none(|layer, line| !["games", "present", "catalog"].contains(&layer) && names_a_game(line));
}

#[test]
fn a_presenter_never_holds_the_state_or_an_event() {
    let words = |line: &str| line.split(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect::<Vec<_>>();
    assert_none(|layer, line| {
        layer == "present" && words(line).iter().any(|word| word == "Event")
            || (["web", "mail"].contains(&layer) && line.contains("AnyTable"))
    });
}
