//! `--option KEY=VALUE`.

use std::io::Read;

use super::{Failure, Outcome};
use crate::catalog::Edition;
use crate::engine::OptionKind;
use crate::present::{Language, Words};
use crate::say;

/// More than any game takes, so that the game's own limit is the one reported.
const MAX_FILE_BYTES: u64 = 1024 * 1024;

/// Splits each option, and puts a file's text in place of its name.
pub fn read(edition: &Edition, typed: &[String]) -> Outcome<Vec<(String, String)>> {
    let read_one = |option: &String| {
        let (key, value) =
            option.split_once('=').ok_or_else(|| Failure::usage(format!("--option {option}: write KEY=VALUE")))?;
        let key = key.trim().to_lowercase();
        if edition.is_built_in(value)
            || !edition.options.iter().any(|spec| spec.key == key && spec.kind == OptionKind::File)
        {
            return Ok((key, value.to_owned()));
        }
        let mut bytes = Vec::new();
        let read = std::fs::File::open(value).and_then(|file| file.take(MAX_FILE_BYTES).read_to_end(&mut bytes));
        let built_in = edition.built_in.join(", ");
        read.map_err(|error| {
            Failure::new(format!("{value}: {error}. Give a file, or one of these names: {built_in}"))
        })?;
        // A fault in the file is a failure, and not wrong usage.
        let checked = edition
            .option_file(&key, &bytes, Language::ENGLISH)
            .and_then(|text| (edition.read_options)(&[(key.clone(), text.clone())]).map(|_| text));
        let text = checked.map_err(|refusal| Failure::new(format!("{value}: {}", Failure::refused(refusal).cause)))?;
        for line in (edition.skipped_lines)(&key, &text) {
            eprintln!("{value}: {}", say!(Words::english(), "file-line-skipped", line = line.number, text = line.text));
        }
        Ok((key, text))
    };
    typed.iter().map(read_one).collect()
}
