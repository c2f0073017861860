//! Times and lengths of time, in the reader's language and zone.

use chrono::Datelike;
use chrono_tz::Tz;

use super::Words;
use crate::engine::{Span, Time};
use crate::say;

/// "Fri 25 Dec 2026, 14:05 CET".
pub fn moment(time: Time, zone: Tz, words: Words) -> String {
    let local = time.utc().with_timezone(&zone);
    let offset = local.format("%Z").to_string();
    say!(
        words,
        "when-moment",
        weekday = local.weekday().number_from_monday(),
        day = local.day(),
        month = local.month(),
        year = local.year().to_string(),
        time = local.format("%H:%M").to_string(),
        // Many zones have no letters, only an offset such as +03.
        zone = if offset.starts_with(['+', '-']) { format!("UTC{offset}") } else { offset },
    )
}

/// In the largest unit that measures it exactly.
pub fn span(span: Span, words: Words) -> String {
    let whole = |unit: Span| (span.millis() % unit.millis() == 0).then(|| span.millis() / unit.millis());
    if let Some(count) = whole(Span::days(1)) {
        say!(words, "when-days", count = count)
    } else if let Some(count) = whole(Span::hours(1)) {
        say!(words, "when-hours", count = count)
    } else if let Some(count) = whole(Span::minutes(1)) {
        say!(words, "when-minutes", count = count)
    } else {
        say!(words, "when-seconds", count = span.millis() / 1000)
    }
}
