//! A table's history as plain text, to read and to keep.

use super::Door;
use crate::engine::{Seat, TableId};
use crate::present::Words;
use crate::say;
use crate::service::{Result, Service};

impl Service {
    /// With all cards open once the table has ended; before that, as anyone may see it.
    pub fn transcript(&self, id: &TableId, words: Words) -> Result<String> {
        let history = self.history(&Door::Table(id.clone()), None, None)?;
        let (position, ledger) = (&history.now, &history.now.ledger);
        let mut lines = vec![
            say!(words, "audit-transcript-title", game = position.edition.title(words), table = id.as_str()),
            words.get(if ledger.stage.is_over() { "audit-transcript-open" } else { "audit-transcript-public" }),
            String::new(),
        ];
        lines.extend(Seat::all(ledger.seat_count()).map(|seat| position.audience(words).seat_label(seat)));
        lines.push(String::new());
        let width = ledger.receipt().number.to_string().len();
        lines.extend(ledger.entries.iter().map(|entry| {
            let (line, time) = (history.line(entry, words), entry.at.utc().format("%Y-%m-%d %H:%M:%S"));
            format!("{:>width$}  {time}  [{}] {}", entry.number, line.actor, line.sentence)
        }));
        lines.push(String::new());
        lines.push(say!(words, "audit-commitment", hash = ledger.header.commitment.to_string()));
        lines.push(say!(words, "audit-last-receipt", receipt = ledger.receipt().to_string()));
        Ok(lines.join("\n") + "\n")
    }
}
