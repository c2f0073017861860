//! What the server tells its operator: the log and the metrics.

use serde_json::{Value, json};

use super::crowd::Table;
use super::node::until;
use crate::support::{Browser, Scratch, Server};
use crate::transport::sink::Sink;

/// Makes the awaited player's first legal move twice, and gives their state before it.
fn move_twice(server: &Server, table: &Table) -> Value {
    let path = format!("/api/v1/tables/{}", table.id);
    let seat = server.browser().get(&path).json()["waiting_for"][0].as_u64().unwrap();
    let client = server.browser().with_header("authorization", &format!("Bearer {}", table.tokens[seat as usize - 1]));
    let state = client.get(&path).json();
    let body = json!({"decision": state["decision"], "move": state["legal_moves"][0]}).to_string();
    for _ in 0..2 {
        let answer = client.request("POST", &format!("{path}/moves"), Some(("application/json", body.as_bytes())));
        assert_eq!(answer.status, 200);
    }
    state
}

#[test]
fn the_log_names_routes_and_keeps_secrets() {
    for format in ["json", "text"] {
        let (scratch, sink) = (Scratch::new(), Sink::start());
        sink.answer("MAIL", "421 4.7.0 too much mail for <ada.secret@example.org>");
        let smtp_url = sink.url_with_password();
        let server = scratch.serve(&["--log-level", "debug", "--log-format", format, "--smtp-url", &smtp_url]);
        let table = Table::make(&scratch, "antidote", "none").unwrap();
        let state = move_twice(&server, &table);
        for path in ["/s/TOKEN", "/s/TOKEN/no/such/page", "/?next=TOKEN"] {
            server.browser().get(&path.replace("TOKEN", &table.tokens[0]));
        }
        until("the mail server's answer is logged", || server.logged().contains("too much mail for <…@example.org>"));

        let log = server.logged();
        assert!(log.contains("/s/{token}") && log.contains("/api/v1/tables/{table}/moves"), "{log}");
        let cards = state["view"]["hand"].as_array().unwrap().iter().map(|card| card.as_str().unwrap());
        let words: Vec<&str> = log.split(|letter: char| !letter.is_alphanumeric()).collect();
        assert!(cards.into_iter().all(|card| !words.contains(&card)), "{log}");
        let secrets = [table.id.as_str(), "ada.", "hunter2", "\x1b"];
        assert!(table.tokens.iter().map(String::as_str).chain(secrets).all(|secret| !log.contains(secret)), "{log}");
        let is_json = |line| serde_json::from_str::<Value>(line).is_ok_and(|event| event["message"].is_string());
        assert!(log.lines().all(|line| is_json(line) == (format == "json")), "{log}");
    }
}

#[test]
fn metrics_count_requests_moves_and_waiting_mail_on_their_own_port() {
    let (scratch, sink) = (Scratch::new(), Sink::start());
    sink.set_down(true);
    let mut server = scratch.serve(&["--metrics-listen", "127.0.0.1:0", "--smtp-url", &sink.url()]);
    let url = server.next_line().strip_prefix("Metrics are at ").unwrap().to_owned();
    let value = |sample: &str| {
        let text = Browser::new(&url).get(&url).body;
        let found = text.lines().find_map(|line| line.strip_prefix(&format!("turnpost_{sample} ")));
        found.unwrap_or_else(|| panic!("no {sample} in {text}")).parse::<u64>().unwrap()
    };
    assert_eq!(["outbox_queued", "outbox_waiting", "outbox_age_seconds", "database_up"].map(value), [0, 0, 0, 1]);
    assert_eq!(["inbox_failing", "outbox_held"].map(value), [0, 0]);

    let table = Table::make(&scratch, "antidote", "none").unwrap();
    until("the mail has failed once", || server.logged().contains("stays queued"));
    scratch.sql("DELETE FROM outbox WHERE job LIKE '%started%'").unwrap();
    until("that is recorded", || {
        scratch.sql("UPDATE outbox SET created_at = 0").is_ok() && value("outbox_age_seconds") > 1_000_000
    });
    assert_eq!(["outbox_queued", "outbox_waiting", "outbox_held"].map(value), [1, 1, 1]);

    move_twice(&server, &table);
    assert_eq!(server.browser().get("/metrics").status, 404);
    assert_eq!([r#"moves_total{by="player"}"#, r#"moves_total{by="bot"}"#].map(value), [1, 0]);
    assert_eq!(value(r#"http_requests_total{method="POST",route="/api/v1/tables/{table}/moves",status="200"}"#), 2);
    assert_eq!(value(r#"http_requests_total{method="GET",route="other",status="404"}"#), 1);
    let totals = [r#"http_request_duration_seconds_bucket{le="+Inf"}"#, "http_request_duration_seconds_count"];
    assert_eq!(totals.map(value), [5, 5]);
}
