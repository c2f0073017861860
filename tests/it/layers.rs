//! Imports run one way, and the inner layers stay pure.

use crate::sources::files_in;

/// Each layer, and those that it may name.
const LAYERS: [(&str, &[&str]); 13] = [
    ("engine", &[]),
    ("paths", &[]),
    ("person", &["engine"]),
    ("games", &["engine"]),
    ("present", &["engine", "games"]),
    ("catalog", &["engine", "games", "present"]),
    ("season", &["engine", "present", "catalog"]),
    ("store", &["engine", "person", "present", "season"]),
    ("service", &["engine", "paths", "person", "present", "catalog", "season", "store"]),
    ("mail", &["engine", "paths", "person", "present", "catalog", "season", "service"]),
    ("web", &["engine", "paths", "person", "present", "catalog", "season", "service"]),
    ("worker", &["engine", "service", "mail"]),
    ("cli", &["engine", "paths", "person", "present", "catalog", "season", "service", "mail", "web", "worker"]),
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

/// The top-level modules that a file names, however the path is spelt. `depth` is how many `super`s reach the root.
fn modules_named(source: &str, depth: usize) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut named = Vec::new();
    for root in ["crate::".to_owned(), "super::".repeat(depth)] {
        for rest in code.split(&root).skip(1) {
            let (mut nesting, mut at_start) = (0, true);
            for token in rest.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
                let word = token.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
                if at_start && !word.is_empty() {
                    named.push(word.to_owned());
                    at_start = false;
                }
                nesting += i32::from(token.ends_with('{')) - i32::from(token.ends_with('}'));
                at_start |= nesting == 1 && token.ends_with(',');
                if nesting == 0 {
                    break;
                }
            }
        }
    }
    named
}

#[test]
fn an_import_is_seen_however_it_is_spelt() {
    for source in [
        "use crate::store;",
        "use crate::store as rows;",
        "use crate::{say, store};",
        "use crate::{
    engine::{Seat, Time},
    store::Conn,
};",
        "use super::super::store;",
        "let conn: crate::store::Conn;",
    ] {
        assert!(modules_named(source, 2).contains(&"store".to_owned()), "{source}");
    }
    assert_eq!(
        modules_named(
            "use crate::{service::{Error, store}};
use super::store;",
            2
        ),
        ["service"]
    );
}

#[test]
fn imports_run_one_way() {
    for (path, source) in files_in("src").iter().filter(|(path, _)| path.ends_with(".rs")) {
        let module: Vec<&str> = path.trim_end_matches(".rs").trim_end_matches("/mod").split('/').skip(1).collect();
        if !matches!(module[0], "lib" | "main") {
            let layer = |name: &str| LAYERS.iter().find(|(layer, _)| *layer == name);
            let (own, allowed) = layer(module[0]).expect("a new layer needs its place in LAYERS");
            for named in modules_named(source, module.len()).iter().filter(|named| layer(named).is_some()) {
                assert!(named == own || allowed.contains(&&**named), "{path} names `{named}`");
            }
        }
    }
}

#[test]
fn the_service_hands_out_no_database_row() {
    let is_public = |line: &str| line.contains("pub use crate::store") || line.starts_with("pub type");
    assert_none(|layer, line| layer == "service" && is_public(line) && line.contains("Row"));
}

#[test]
fn paths_are_built_in_one_place() {
    let is_imap_path = |line: &str| line.contains("\"/{path}\"");
    assert_none(|layer, line| layer != "paths" && line.contains("format!(\"/") && !is_imap_path(line));
}

#[test]
fn the_rules_have_no_io_no_clock_and_no_chance_of_their_own() {
    let impure =
        ["std::fs", "std::net", "std::env", "std::process", "::now()", "rand::rng()", "rand::random", "diesel"];
    assert_none(|layer, line| {
        ["engine", "games", "present", "catalog", "season"].contains(&layer)
            && impure.iter().any(|name| line.contains(name))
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
