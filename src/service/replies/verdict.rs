//! How a line of a reply is reported back to its writer.

use crate::engine::{Refusal, Seat, text};
use crate::present::Words;
use crate::service::table::TableTx;
use crate::service::{Error, LineOutcome, Result, Verdict};

const EXCERPT_CHARS: usize = 120;

pub fn excerpt(typed: &str) -> String {
    let line = text::one_line(typed);
    match line.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

pub fn refused(tx: &TableTx, seat: Seat, typed: &str, cause: &Refusal) -> LineOutcome {
    let reason = Words::new(tx.occupant(seat).mail_language()).refusal(cause);
    LineOutcome { line: excerpt(typed), verdict: Verdict::Refused(reason) }
}

/// Errors that are not the player's doing undo the whole reply, which is then tried again.
pub fn verdict_on(tx: &TableTx, seat: Seat, error: Error) -> Result<Verdict> {
    let words = Words::new(tx.occupant(seat).mail_language());
    match error {
        Error::Stale => Ok(Verdict::Late),
        Error::Refused(refusal) => Ok(Verdict::Refused(words.refusal(&refusal))),
        Error::TooMany { .. } => Ok(Verdict::Refused(words.get("reply-too-much-talk"))),
        other => Err(other),
    }
}
