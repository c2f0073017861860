//! A database left by an earlier build. If this fails, add a migration: never make the file again.

use std::fs::File;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use turnpost::engine::{Receipt, Span};
use turnpost::service::history;

use super::{fixture, verify_bytes};
use crate::support::{App, Options, Scratch, act};

/// What the players of a table were left holding.
#[derive(Serialize, Deserialize)]
struct Kept {
    table: String,
    /// Of the seat that is awaited.
    token: String,
    address: String,
    decision: String,
    legal_move: String,
    view: Value,
    receipt: String,
}

fn reopened() -> (App, Vec<Kept>) {
    let scratch = Scratch::sqlite();
    std::fs::copy(fixture("club.db"), &scratch.database).unwrap();
    let kept = serde_json::from_reader(File::open(fixture("club-links.json")).unwrap()).unwrap();
    (App::with(Options { scratch: Some(scratch), ..Options::default() }), kept)
}

#[test]
fn an_old_database_opens_and_its_mail_links_and_decisions_still_work() {
    let (app, tables) = reopened();
    let mail = app.mail();
    assert_eq!(tables.len(), 2);
    for kept in tables {
        let link = format!("/s/{}", kept.token);
        assert!(mail.iter().any(|mail| mail.recipient == kept.address && mail.text.contains(&link)), "queued mail");
        let page = app.browser().get(&link).expect(200, "my notes").expect(200, "good luck");
        assert!(page.text().contains(&kept.receipt));
        let client = app.browser().with_header("authorization", &format!("Bearer {}", kept.token));
        let state = || client.get(&format!("/api/v1/tables/{}", kept.table)).json();
        let before = state();
        assert!(kept.view.as_object().unwrap().iter().all(|(key, value)| before["view"][key] == *value));
        assert_eq!(client.post(&link, &[("decision", &kept.decision), ("move", &kept.legal_move)]).status, 200);
        assert!(state()["events"].as_u64() > before["events"].as_u64());
        let receipt: Receipt = kept.receipt.parse().unwrap();
        verify_bytes(page.follow("Export").body.as_bytes(), &[receipt]).unwrap();
    }
}

#[test]
fn its_tables_play_on_to_an_end_that_verifies() {
    let (app, tables) = reopened();
    let export = |kept: &Kept| history::export(&app.service, &kept.table.parse().unwrap()).unwrap();
    for _ in 0..20 {
        app.pass(Span::days(3));
    }
    for kept in &tables {
        let verified = verify_bytes(export(kept).as_bytes(), &[kept.receipt.parse().unwrap()]).unwrap();
        assert_eq!(verified.ledger.stage.name(), "finished");
    }
}

fn leave_running(app: &App, game: &str, options: &[&str], order: &str) -> Kept {
    let game = app.table(game, &["Ada", "Bo"], 1, options);
    game.awaited()[0].play_any("");
    let [player, other] = game.in_turn();
    act::save_notes(&app.service, &player.token, "my notes").unwrap();
    act::say(&app.service, &other.token, None, "good luck").unwrap();
    act::order(&app.service, &other.token, order).unwrap();
    let mut state = player.state();
    let kept = json!({
        "table": game.table, "token": player.token.to_string(), "address": player.address,
        "decision": state["decision"], "legal_move": state["legal_moves"][0], "receipt": state["receipt"],
        "view": state["view"].take(),
    });
    serde_json::from_value(kept).unwrap()
}

/// Each write fails if its file exists.
#[test]
#[ignore = "needs tests/recorded/club.db to be missing, to make it"]
fn record_missing_database() {
    if !fixture("club.db").exists() {
        let app = App::with(Options { scratch: Some(Scratch::sqlite()), ..Options::default() });
        let tables = [
            leave_running(&app, "antidote", &["turns=4"], "order keep R3"),
            leave_running(&app, "chuzhak", &[], "order eggs on"),
        ];
        // Mail to someone who has just moved would wait a few minutes.
        app.scratch.sql("UPDATE outbox SET due_at = created_at WHERE due_at IS NOT NULL").unwrap();
        serde_json::to_writer(File::create_new(fixture("club-links.json")).unwrap(), &tables).unwrap();
        app.scratch.sql(&format!("PRAGMA page_size = 1024; VACUUM INTO '{}'", fixture("club.db").display())).unwrap();
    }
    an_old_database_opens_and_its_mail_links_and_decisions_still_work();
}
