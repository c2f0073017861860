//! The table's one option, and the normal form in which event 1 holds it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::compartment::STANDARD_FILE;
use super::draft::{Draft, Located};
use super::{Card, Compartment, Tile, file};
use crate::engine::{self, OptionKind, OptionSpec, Refusal, SkippedLine};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Options {
    pub compartment: Arc<Compartment>,
}

impl Default for Options {
    fn default() -> Options {
        Options { compartment: Compartment::standard() }
    }
}

fn built_in(name: &str) -> Option<&'static str> {
    match name.trim().to_lowercase().as_str() {
        "corridor" => Some(include_str!("corridor.txt")),
        "standard" => Some(STANDARD_FILE),
        "shaft" => Some(include_str!("shaft.txt")),
        _ => None,
    }
}

impl engine::Options for Options {
    const SPECS: &'static [OptionSpec] = &[OptionSpec { key: "compartment", kind: OptionKind::File }];

    const BUILT_IN: &'static [&'static str] = &["corridor", "standard", "shaft"];

    fn set(&mut self, _key: &str, file: &str) -> Result<(), Refusal> {
        self.compartment = Arc::new(Compartment::parse(built_in(file).unwrap_or(file))?);
        Ok(())
    }

    fn skipped_lines(_key: &str, text: &str) -> Vec<SkippedLine> {
        if built_in(text).is_some() {
            return Vec::new();
        }
        file::read(text).map(|draft| draft.skipped).unwrap_or_default()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    compartment: NormalForm,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NormalForm {
    grid: Vec<String>,
    deck: Vec<Card>,
    vaccines: u8,
    first_aid: u8,
}

impl NormalForm {
    fn of(compartment: &Compartment) -> NormalForm {
        NormalForm {
            grid: compartment.layout().lines(),
            deck: compartment.deck().to_vec(),
            vaccines: compartment.tokens().vaccines,
            first_aid: compartment.tokens().first_aid,
        }
    }

    fn draft(self) -> Option<Draft> {
        let row = |(symbols, line): (&String, usize)| {
            Some(Located { line, value: symbols.chars().map(Tile::from_symbol).collect::<Option<_>>()? })
        };
        Some(Draft {
            rows: self.grid.iter().zip(1..).map(row).collect::<Option<_>>()?,
            deck: Some(Located { line: 0, value: Some(self.deck).filter(|deck| deck.is_sorted())? }),
            vaccines: Some(Located { line: 0, value: self.vaccines }),
            first_aid: Some(Located { line: 0, value: self.first_aid }),
            skipped: Vec::new(),
        })
    }
}

impl From<Options> for Stored {
    fn from(options: Options) -> Stored {
        Stored { compartment: NormalForm::of(&options.compartment) }
    }
}

impl TryFrom<Stored> for Options {
    type Error = String;

    fn try_from(Stored { compartment }: Stored) -> Result<Options, String> {
        // Every page view comes through here, and the usual board need not be searched again.
        if compartment == NormalForm::of(&Compartment::standard()) {
            return Ok(Options::default());
        }
        let draft = compartment.draft().ok_or("the compartment has an unknown square, or its deck is out of order")?;
        let checked = draft.check().map_err(|why| format!("the compartment cannot be played ({})", why.id))?;
        Ok(Options { compartment: Arc::new(checked) })
    }
}
