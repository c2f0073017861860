//! A game's table options, described so that the form and the command line need no code per game.

use std::fmt::Debug;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Arg, Refusal, text};
use crate::refusal;

/// Stored in event 1. Deserializing must refuse what `set` would, since exports come from anywhere.
pub trait Options: Default + Clone + Debug + Serialize + DeserializeOwned + Send + Sync {
    const SPECS: &'static [OptionSpec];
    /// The names that `set` takes in place of a file. The site offers the first, and commands keep to `default`.
    const BUILT_IN: &'static [&'static str] = &[];

    /// Takes one of `SPECS`. A flag arrives as `true` or `false`, a number within its range, and
    /// a file as its text.
    fn set(&mut self, key: &str, value: &str) -> Result<(), Refusal>;

    /// The lines of a file that `set` passes over, such as titles.
    fn skipped_lines(_key: &str, _file: &str) -> Vec<SkippedLine> {
        Vec::new()
    }

    fn from_pairs(pairs: &[(String, String)]) -> Result<Self, Refusal> {
        let mut options = Self::default();
        for (key, value) in pairs {
            let spec = Self::SPECS.iter().find(|spec| spec.key == key).ok_or_else(|| {
                let known: Vec<_> = Self::SPECS.iter().map(|spec| spec.key).collect();
                refusal!("unknown-option", key = key, known = known.join(", "))
            })?;
            options.set(key, &spec.tidy(value)?)?;
        }
        Ok(options)
    }
}

pub struct SkippedLine {
    pub number: usize,
    pub text: String,
}

/// The text of an option's file. It is likely to come from `country`, and `check` is the game's reading of it.
pub fn option_file(
    bytes: &[u8],
    country: &'static str,
    check: &dyn Fn(&str) -> Result<(), Refusal>,
) -> Result<String, Refusal> {
    let (content, encoding) = text::decode(bytes, Some(country));
    require_text(bytes, &content)?;
    let is_guessed = ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
    if is_guessed && check(&content).is_err_and(|refusal| !quotes_plain_line(&refusal)) {
        return Err(refusal!("file-encoding-guessed", encoding = encoding.name()));
    }
    Ok(content)
}

/// A line of ASCII reads the same in any encoding that is guessed, so a fault in one has another cause.
fn quotes_plain_line(refusal: &Refusal) -> bool {
    refusal.args.iter().any(|arg| matches!(arg, ("text", Arg::Text(line)) if line.is_ascii()))
}

/// People also bring files in their editor's own format, which each begin in a known way.
fn require_text(bytes: &[u8], content: &str) -> Result<(), Refusal> {
    let has = |name: &[u8]| bytes.windows(name.len()).any(|window| window == name);
    Err(match bytes {
        [b'P', b'K', 3, 4, ..] if has(b"opendocument.spreadsheet") => refusal!("file-is-spreadsheet", kind = ".ods"),
        [b'P', b'K', 3, 4, ..] if has(b"xl/") => refusal!("file-is-spreadsheet", kind = ".xlsx"),
        [b'P', b'K', 3, 4, ..] if has(b"opendocument.text") => refusal!("file-is-document", kind = ".odt"),
        [b'P', b'K', 3, 4, ..] if has(b"word/") => refusal!("file-is-document", kind = ".docx"),
        _ if content.starts_with("{\\rtf") => refusal!("file-is-document", kind = ".rtf"),
        _ if content.starts_with("%PDF") || content.trim_end_matches('\0').contains('\0') => {
            refusal!("file-is-not-text")
        }
        _ if content.chars().all(text::is_blank) => refusal!("file-is-empty"),
        _ => return Ok(()),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub key: &'static str,
    pub kind: OptionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    /// Off unless set.
    Flag,
    /// The first is the default.
    OneOf(&'static [&'static str]),
    Number {
        least: u32,
        most: u32,
        default: u32,
    },
    /// Text that is uploaded, pasted, or named as a file on the command line.
    File,
}

impl OptionSpec {
    fn tidy(&self, value: &str) -> Result<String, Refusal> {
        let word = value.trim().to_lowercase();
        let (tidied, expected) = match self.kind {
            OptionKind::File => return Ok(value.to_owned()),
            OptionKind::Flag => {
                let flag = match word.as_str() {
                    "true" | "yes" | "on" | "1" => Some(true),
                    "false" | "no" | "off" | "0" => Some(false),
                    _ => None,
                };
                (flag.map(|flag| flag.to_string()), "true, false".to_owned())
            }
            OptionKind::OneOf(values) => (values.contains(&word.as_str()).then(|| word.clone()), values.join(", ")),
            OptionKind::Number { least, most, .. } => {
                let number = word.parse().ok().filter(|number| (least..=most).contains(number));
                (number.map(|number: u32| number.to_string()), format!("{least}–{most}"))
            }
        };
        tidied.ok_or_else(|| refusal!("bad-option", key = self.key, value = word, expected = expected))
    }
}
