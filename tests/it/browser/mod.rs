//! Real browsers, validators and the page budget.

mod budget;
mod chromium;
mod decisions;
mod first_screen;
mod gallery;
mod heaviest;
mod layout;
mod lynx;
mod standards;
mod w3m;

use std::process::Command;

use scraper::{Html, Selector};
use serde_json::Value;

use crate::support::{App, Game, Page};

/// What a script of `tests/browser` prints.
fn node(script: &str, args: &[String]) -> String {
    let script = format!("{}/tests/browser/{script}", env!("CARGO_MANIFEST_DIR"));
    let output = Command::new("node").arg(&script).args(args).output().expect("node is on PATH");
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Every move of a game that has ended.
fn logged_moves(app: &App, game: &Game) -> Vec<String> {
    let export = app.browser().get(&format!("/t/{}/export.json", game.table)).json();
    let played = |event: &Value| event["private"]["move"].as_str().map(str::to_owned);
    export["events"].as_array().unwrap().iter().filter_map(played).collect()
}

/// Among the links and fields that a text browser stops at, the places of the first form's last radio button, if it has
/// one, and of its first button that makes a move.
fn stops_to_press(page: &Page) -> Vec<usize> {
    let document = Html::parse_document(&page.body);
    let selector = Selector::parse("a, input:not([type=hidden]), select").unwrap();
    let stops: Vec<_> = document.select(&selector).collect();
    let button =
        stops.iter().position(|stop| stop.attr("type") == Some("submit") && stop.attr("aria-hidden").is_none());
    let radio = stops[..button.unwrap()].iter().rposition(|stop| stop.attr("type") == Some("radio"));
    radio.into_iter().chain(button).collect()
}

/// The move that a page's first form makes, with the last of its radio buttons ticked.
fn last_choices(page: &Page) -> String {
    let form = page.move_forms().remove(0);
    let fields = form.choices.iter().filter(|(name, _)| name.starts_with('w'));
    let chosen = fields.map(|(name, offered)| form.value(name).unwrap_or(offered.last().unwrap()));
    [form.start()].into_iter().chain(chosen).collect::<Vec<_>>().join(" ")
}
