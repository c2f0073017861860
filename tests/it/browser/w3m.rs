//! Whole games in w3m, by its own keys. It asks in HTTP/1.0, and takes gzip.

use std::io::Write;
use std::process::{Command, Stdio};

use super::logged_moves;
use crate::support::{App, Player};

/// w3m needs a terminal, which `script` gives it.
fn w3m(app: &App, player: &Player, flags: &str, keys: &str) -> String {
    let line = format!("w3m -no-cookie -no-proxy {flags} {}", app.service.links.url(&player.token.path()));
    let mut command = Command::new("timeout");
    command.args(["60", "script", "-qefc", &line, "/dev/null"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.env_clear().envs(std::env::var("PATH").map(|path| ("PATH", path)));
    command.env("HOME", app.scratch.folder()).env("TERM", "vt100").env("LANG", "C.UTF-8");
    let mut child = command.env("COLUMNS", "80").env("LINES", "50").spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(keys.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let screen = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(output.status.success(), "w3m: {screen}");
    screen
}

/// Ticks the first form's last radio button, if it has one, and sends it. Gives the move that this should be.
fn make_move(app: &App, player: &Player) -> String {
    let page = player.page();
    // `[` goes to the first link.
    let press = |stop: usize| format!("[{}\n", "\t".repeat(stop));
    w3m(app, player, "", &(super::stops_to_press(&page).into_iter().map(press).collect::<String>() + "Q"));
    super::last_choices(&page)
}

fn play(game: &str) {
    let app = App::start();
    let game = app.table(game, &["Ada", "Bo"], 0, &[]);
    let mut moves = Vec::new();
    while let Some(player) = game.awaited().first() {
        let events = game.events();
        moves.push(make_move(&app, player));
        assert!(game.events() > events, "w3m did not make the move {:?}", moves.last());
    }
    assert_eq!(logged_moves(&app, &game), moves);
    assert!(w3m(&app, &game.players[0], "-dump", "").contains("The game is over"));
}

#[test]
#[ignore = "needs w3m"]
fn antidote_is_played_to_its_end() {
    play("antidote");
}

#[test]
#[ignore = "needs w3m"]
fn chuzhak_is_played_to_its_end() {
    play("chuzhak");
}
