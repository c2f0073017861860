//! Databases of earlier releases come through every migration. If this fails, mend the migration:
//! the dumps in `tests/recorded` were written by the release that they name, and never change.

mod first_release;
mod rebuilding;
mod second_release;

use serde::de::DeserializeOwned;
use turnpost::engine::Time;
use turnpost::mail;
use turnpost::service::Database;

use crate::support::{App, Options, Scratch};

/// Loads a release's database, and gives what its players were left holding.
fn restore<Held: DeserializeOwned>(scratch: &Scratch, release: &str) -> Held {
    let kind = if scratch.is_postgres() { "postgres" } else { "sqlite" };
    let read = |extension: &str| {
        let path = format!("{}/tests/recorded/{release}-release-{kind}.{extension}", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).unwrap()
    };
    scratch.sql(&read("sql")).unwrap();
    serde_json::from_str(&read("json")).unwrap()
}

fn start(scratch: Scratch, now: Time) -> App {
    let mail = Box::new(|settings: &mut mail::MailSettings| settings.reply_address = "play@club.example".parse().ok());
    App::with(Options { scratch: Some(scratch), now, mail, ..Options::default() })
}

/// Each column that the database now has, as `table.column`.
fn columns(scratch: &Scratch) -> Vec<String> {
    let mut columns = scratch.texts(match scratch.is_postgres() {
        true => "SELECT table_name || '.' || column_name AS text FROM information_schema.columns WHERE table_schema = 'public'",
        false => "SELECT t.name || '.' || c.name AS text FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'",
    });
    columns.retain(|column| !column.starts_with("__diesel"));
    columns
}

/// A column's values as text, sorted.
fn values(scratch: &Scratch, column: &str) -> Vec<String> {
    let (table, column) = column.split_once('.').unwrap();
    let quote = if scratch.is_postgres() { "quote_nullable" } else { "quote" };
    scratch.texts(&format!(r#"SELECT {quote}("{column}") AS text FROM {table}"#))
}

fn renamed(column: &str) -> String {
    let names = [
        ("proofs.", "email_tokens."),
        ("bars.", "suppressions."),
        ("outbox.errand", "outbox.job"),
        ("tables.outage_millis", "tables.downtime_millis"),
        ("invitations.seat_generation", "invitations.generation"),
    ];
    names.iter().fold(column.to_owned(), |column, (old, new)| column.replace(old, new))
}

/// Upgrades a restored database, and checks each column but those that start with one of `changed`.
/// Their new form is tried by playing on.
fn assert_values_survive(scratch: &Scratch, changed: &[&str]) {
    let mut kept = columns(scratch);
    kept.retain(|column| !changed.iter().any(|start| column.starts_with(start)));
    let before: Vec<_> = kept.iter().map(|column| values(scratch, column)).collect();
    assert!(before.iter().filter(|values| !values.is_empty()).count() > 90);
    Database::open(scratch.location()).unwrap();
    for (column, before) in kept.iter().zip(before) {
        assert_eq!(values(scratch, &renamed(column)), before, "{column}");
    }
}
