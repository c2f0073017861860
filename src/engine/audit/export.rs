//! Writes a log as a file, one event to a line.

use serde_json::json;

use crate::engine::{FORMAT, Hash, Ledger, Record, Secret};

/// `ledger` is the fold of `records`. The secret and the private parts go in only once it has ended.
pub fn export(ledger: &Ledger, secret: &Secret, records: &[Record], names: &[String]) -> String {
    let is_over = ledger.stage.is_over();
    let event = |record: &Record| {
        let Record { number, public, private, hash } = record;
        let digest = secret.private_digest(*number, private);
        let opened = if is_over { format!(r#","private":{private}"#) } else { String::new() };
        format!(r#"    {{"public":{public}{opened},"private_digest":"{digest}","hash":"{hash}"}}"#)
    };
    let events: Vec<String> = records.iter().map(event).collect();
    let mut members = vec![
        ("format", FORMAT.to_string()),
        ("table", json!(ledger.header.table).to_string()),
        ("game", json!(ledger.header.game).to_string()),
        ("status", json!(ledger.stage.name()).to_string()),
        ("receipt", json!(ledger.receipt().to_string()).to_string()),
    ];
    members.extend(is_over.then(|| ("secret", json!(Hash(secret.bytes())).to_string())));
    members.push(("names", json!(names).to_string()));
    members.push(("events", format!("[\n{}\n  ]", events.join(",\n"))));
    let lines: Vec<String> = members.iter().map(|(key, value)| format!(r#"  "{key}": {value}"#)).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}
