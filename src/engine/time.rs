//! Instants and lengths of time, as values. The clock itself is passed in from outside.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use chrono::{DateTime, SecondsFormat, Utc};

use super::{Refusal, serde_as_text};
use crate::refusal;

/// An instant in UTC. Whole milliseconds, so that it hashes the same from any database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(i64);

impl Time {
    pub const fn from_millis(millis: i64) -> Time {
        Time(millis)
    }

    pub const fn millis(self) -> i64 {
        self.0
    }

    pub fn utc(self) -> DateTime<Utc> {
        DateTime::from_timestamp_millis(self.0).unwrap_or_default()
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.utc().to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}

impl FromStr for Time {
    type Err = chrono::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        DateTime::parse_from_rfc3339(text).map(|time| Time(time.timestamp_millis()))
    }
}

serde_as_text!(Time, |text| text.parse().ok(), "a time such as 2027-01-15T08:00:00.000Z");

/// A length of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span(i64);

impl Span {
    pub const ZERO: Span = Span(0);
    const LONGEST_DEADLINE: Span = Span::days(365);

    pub const fn from_millis(millis: i64) -> Span {
        Span(millis)
    }

    pub const fn seconds(count: i64) -> Span {
        Span(count.saturating_mul(1000))
    }

    pub const fn minutes(count: i64) -> Span {
        Span::seconds(count.saturating_mul(60))
    }

    pub const fn hours(count: i64) -> Span {
        Span::minutes(count.saturating_mul(60))
    }

    pub const fn days(count: i64) -> Span {
        Span::hours(count.saturating_mul(24))
    }

    pub const fn millis(self) -> i64 {
        self.0
    }

    pub const fn divided_by(self, parts: i64) -> Span {
        Span(self.0 / parts)
    }

    pub const fn times(self, count: i64) -> Span {
        Span(self.0.saturating_mul(count))
    }

    /// Reads `3d`, `12h`, `30m` or `1s`.
    pub fn parse(text: &str) -> Option<Span> {
        let text = text.trim().to_lowercase();
        let units = [('d', Span::days(1)), ('h', Span::hours(1)), ('m', Span::minutes(1)), ('s', Span::seconds(1))];
        let span =
            units.iter().find_map(|(letter, unit)| Some(unit.times(text.strip_suffix(*letter)?.trim().parse().ok()?)));
        span.filter(|span| *span > Span::ZERO)
    }

    /// As `parse`, or `none`.
    pub fn parse_deadline(text: &str) -> Result<Option<Span>, Refusal> {
        let text = text.trim().to_lowercase();
        if text == "none" {
            return Ok(None);
        }
        let span = Span::parse(&text).filter(|span| *span <= Span::LONGEST_DEADLINE);
        span.map(Some).ok_or_else(|| refusal!("bad-deadline", value = text))
    }
}

impl Add for Span {
    type Output = Span;

    fn add(self, other: Span) -> Span {
        Span::from_millis(self.millis().saturating_add(other.millis()))
    }
}

impl Add<Span> for Time {
    type Output = Time;

    fn add(self, span: Span) -> Time {
        Time(self.0.saturating_add(span.0))
    }
}

impl Sub<Span> for Time {
    type Output = Time;

    fn sub(self, span: Span) -> Time {
        Time(self.0.saturating_sub(span.0))
    }
}

impl Sub for Time {
    type Output = Span;

    fn sub(self, earlier: Time) -> Span {
        Span(self.0.saturating_sub(earlier.0))
    }
}
