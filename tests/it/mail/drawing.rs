//! Blocks as plain text.

use turnpost::mail::letter::plain;
use turnpost::present::{Block, Face, Grid, Words};

fn drawn(block: Block) -> String {
    plain::blocks(&[block], Words::english())
}

fn grid(rows: &[&[&str]]) -> Block {
    let mut rows = rows.iter().map(|row| row.iter().map(|cell| (*cell).to_owned()).collect());
    Block::Grid(Grid { head: rows.next().unwrap(), rows: rows.collect() })
}

#[test]
fn columns_line_up_past_wide_and_combining_characters() {
    let text = drawn(grid(&[&["Player", "Score"], &["김민준", "3"], &["Zoe\u{308}", "-1"]]));
    assert_eq!(text, "  Player  Score\n  김민준  3\n  Zoe\u{308}     -1");
}

#[test]
fn a_grid_too_wide_for_a_line_becomes_a_list() {
    let why = "word ".repeat(13) + "end";
    let text = drawn(grid(&[&["Player", "Score", "Why"], &["Ada", "3", &why]]));
    assert_eq!(text, format!("* Ada\n  Score: 3\n  Why: {}\n    end", "word ".repeat(13).trim_end()));
}

#[test]
fn drawn_cards_stand_on_one_line() {
    let face = |code: &str, art: &[&str]| Face {
        code: code.into(),
        art: art.iter().map(|line| (*line).into()).collect(),
        ..Face::default()
    };
    let text = drawn(Block::Cards(vec![face("UU", &["X", "#", "@"]), face("UR", &["# X", "@ ."])]));
    assert_eq!(text, "  X\n  #     # X\n  @     @ .\n  UU    UR");
}
