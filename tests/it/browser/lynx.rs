//! Whole games in lynx with cookies off, by its own keys.

use std::process::{Command, Stdio};

use super::logged_moves;
use crate::support::{App, Player};

const SETTINGS: &str = "SET_COOKIES:FALSE\nCHARACTER_SET:utf-8\nINFOSECS:0\nMESSAGESECS:0\nALERTSECS:0\n";
const NUMBERED_FIELDS: &str = "DEFAULT_KEYPAD_MODE:LINKS_AND_FIELDS_ARE_NUMBERED\n";

fn lynx(app: &App, player: &Player, settings: &str, args: &[&str]) -> String {
    let mut command = Command::new("timeout");
    command.args(["60", "lynx", "-cfg"]).arg(app.scratch.write("lynx.cfg", [SETTINGS, settings].concat())).args(args);
    command.arg(app.service.links.url(&player.token.path())).stdin(Stdio::null());
    command.env_clear().envs(std::env::var("PATH").map(|path| ("PATH", path)));
    let output =
        command.env("HOME", app.scratch.folder()).env("TERM", "vt100").env("LANG", "C.UTF-8").output().unwrap();
    assert!(output.status.success(), "lynx: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// Ticks the last radio button of the first form and sends it. Gives the move that this should be.
fn make_move(app: &App, player: &Player) -> String {
    let page = player.page();
    let keys = super::stops_to_press(&page).into_iter().map(|stop| {
        let go_there: String = format!("{}g", stop + 1).chars().map(|key| format!("key {key}\n")).collect();
        go_there + "key ^J\nkey ^J\n"
    });
    let script = app.scratch.write("keys", keys.collect::<String>() + "key Q\n");
    lynx(app, player, NUMBERED_FIELDS, &[&format!("-cmd_script={}", script.display())]);
    super::last_choices(&page)
}

fn play(game: &str) {
    let app = App::start();
    let game = app.table(game, &["Ada", "Bo"], 0, &[]);
    let mut moves = Vec::new();
    while let Some(player) = game.awaited().first() {
        let events = game.events();
        moves.push(make_move(&app, player));
        assert!(game.events() > events, "lynx did not make the move {:?}", moves.last());
    }
    assert_eq!(logged_moves(&app, &game), moves);
    assert!(lynx(&app, &game.players[0], "", &["-dump"]).contains("The game is over"));
}

#[test]
#[ignore = "needs lynx"]
fn antidote_is_played_to_its_end() {
    play("antidote");
}

#[test]
#[ignore = "needs lynx"]
fn chuzhak_is_played_to_its_end() {
    play("chuzhak");
}

/// The board's twelve rows, each of which has something under each column's letter.
fn aligned_rows(screen: &str) -> Vec<&str> {
    let letters: Vec<String> = ('a'..='l').map(String::from).collect();
    let mut lines = screen.lines().skip_while(|line| !line.split_whitespace().eq(&letters));
    let head = lines.next().expect(screen);
    let rows: Vec<&str> = lines.take(12).collect();
    for (row, number) in rows.iter().zip((1..=12).rev()) {
        assert!(row.trim_start().starts_with(&format!("{number} ")), "{screen}");
        let is_filled = |(at, _): (usize, &str)| row.as_bytes().get(at).is_some_and(|byte| *byte != b' ');
        assert!(head.match_indices(char::is_alphabetic).all(is_filled), "{screen}");
    }
    rows
}

#[test]
#[ignore = "needs lynx"]
fn the_board_is_aligned_in_80_columns_at_every_step_of_a_turn() {
    let app = App::start();
    let game = app.table("chuzhak", &["Ada", "Bo"], 0, &[]);
    let [player] = game.in_turn();
    for (verb, mark) in [("start", "( ) S"), ("", "*"), ("egg", "( ) V")] {
        let screen = lynx(&app, player, "", &["-dump", "-width=80"]);
        assert!(aligned_rows(&screen).concat().contains(mark), "{screen}");
        player.play_any(verb);
    }
}
