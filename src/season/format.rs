//! The version of a season's scoring and of its export.

use serde::{Deserialize, Serialize};

/// A season keeps the one that it ended under, and so its ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub enum Format {
    One = 1,
    /// Ties are broken, and a seat that the bot played for most of its game scores nothing.
    Two = 2,
}

impl Format {
    pub const LATEST: Format = Format::Two;
}

impl From<Format> for u32 {
    fn from(format: Format) -> u32 {
        format as u32
    }
}

impl TryFrom<u32> for Format {
    type Error = &'static str;

    fn try_from(number: u32) -> Result<Format, Self::Error> {
        [Format::One, Format::Two].into_iter().find(|format| *format as u32 == number).ok_or("an unknown format")
    }
}
