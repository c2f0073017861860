//! Times and lengths of time, in the reader's language and zone.

use chrono::{Datelike, Timelike};

use super::{Words, Zone};
use crate::engine::{Span, Time};
use crate::say;

/// "Fri 25 Dec 2026, 14:05 CET".
pub fn moment(time: Time, zone: &Zone, words: Words) -> String {
    let local = zone.wall(time);
    say!(
        words,
        "when-moment",
        weekday = local.weekday().number_from_monday(),
        day = local.day(),
        month = local.month(),
        year = local.year().to_string(),
        time = format!("{:02}:{:02}", local.hour(), local.minute()),
        zone = zone.label(time),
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
