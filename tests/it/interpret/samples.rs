//! Sets of replies that were written and labelled without sight of the parser. Each line of a set has the situation, the
//! reply, and its move, `none`, or `corrected:` and the move that its writer ended on.

use std::collections::BTreeMap;

use turnpost::catalog::interpret::Reading;

use super::positions::Asked;
use crate::sources::files_in;

/// Prints each set's figures, for `docs/replies.md`.
#[test]
fn no_set_has_a_wrong_move_and_nine_in_ten_of_its_clear_replies_are_played() {
    let mut situations = BTreeMap::new();
    let mut faults = Vec::new();
    let sets = files_in("tests/replies");
    assert!(!sets.is_empty());
    for (path, set) in &sets {
        let mut clear = 0;
        let mut held = Vec::new();
        for line in set.lines() {
            let [situation, typed, label] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{path}: {line}") };
            let asked = situations.entry(situation).or_insert_with(|| Asked::to(situation));
            let is_clear = label != "none" && !label.starts_with("corrected:");
            clear += usize::from(is_clear);
            match asked.reads(&typed.replace("\\n", "\n")) {
                Reading::Moves(moves) if moves == [label.trim_start_matches("corrected:")] => {}
                Reading::Moves(moves) => faults.push(format!("{line}: played {moves:?}")),
                reading if is_clear => held.push(format!("{line}: {reading:?}")),
                _ => {}
            }
        }
        println!("{path}: {} of {clear} clear replies are not held\n{}", clear - held.len(), held.join("\n"));
        if held.len() * 10 > clear {
            faults.push(format!("{path}: {} of {clear} clear replies are held", held.len()));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
