//! Reads a compartment file as people type and save it. `docs/compartments.md` describes the format.

mod grid;
mod prose;
mod row;
mod settings;

use unicode_normalization::UnicodeNormalization;

use self::grid::Grid;
use self::prose::{is_prose, resembles_a_row, resembles_a_setting, without_comment};
use self::row::Row;
use super::draft::{Draft, Located};
use super::{Card, Tile};
use crate::engine::{Arg, Refusal, SkippedLine, text};
use crate::refusal;

const MAX_KILOBYTES: usize = 64;
const MAX_QUOTED_CHARS: usize = 80;
/// What every separator of cells is turned into.
const SEPARATOR: char = ',';

/// Each line with its number.
fn lines(file: &str) -> impl Iterator<Item = (&str, usize)> {
    file.split("\r\n").flat_map(|part| part.split(['\n', '\r', '\u{85}', '\u{2028}'])).zip(1..)
}

/// Adds the line that a refusal names, since the box that a file is pasted into has no line numbers.
pub(super) fn quote_line(mut refusal: Refusal, file: &str) -> Refusal {
    let named = lines(file).find(|(_, line)| refusal.args.contains(&("line", Arg::from(*line))));
    refusal.args.extend(named.map(|(typed, _)| ("text", excerpt(typed).into())));
    refusal
}

pub(super) fn read(file: &str) -> Result<Draft, Refusal> {
    if file.len() > MAX_KILOBYTES * 1024 {
        return Err(refusal!("chuzhak-file-too-big", limit = MAX_KILOBYTES));
    }
    let mut reader = Reader::default();
    for (typed, line) in lines(file) {
        reader.take(typed, line)?;
    }
    let rows = reader.grid.rows()?;
    let width = rows.first().map_or(0, |row| row.value.len());
    if let Some(title) = reader.titles.iter().find(|title| resembles_a_row(&title.value, width)) {
        Row::parse(&title.value, title.line)?;
    }
    Ok(Draft { rows, ..reader.draft })
}

#[derive(Default)]
struct Reader {
    /// From a spreadsheet's `sep=` line.
    separator: Option<char>,
    grid: Grid,
    draft: Draft,
    /// Whether a line of bare cards would go on with the deck.
    in_deck: bool,
    /// Whether a heading has given the deck a column of counts.
    has_count_column: bool,
    /// Folded.
    titles: Vec<Located<String>>,
}

impl Reader {
    fn take(&mut self, typed: &str, line: usize) -> Result<(), Refusal> {
        if let Some(separator) = declared_separator(typed) {
            self.separator = Some(separator);
            return Ok(());
        }
        // The fence round a block of code comes along when a file is copied from a chat.
        if typed.trim_start().starts_with("```") {
            return Ok(());
        }
        let folded = self.fold(typed);
        let content = without_comment(&folded, line)?;
        if content.chars().all(|c| c == SEPARATOR || c == ' ') {
            if content.contains(SEPARATOR) && content.len() == folded.len() {
                self.grid.add_empty_row(line);
            } else if content.len() < folded.len() {
                self.skip(typed, line);
            }
            return Ok(());
        }
        let words = settings::words(content);
        if settings::is_deck_heading(&words) {
            (self.in_deck, self.has_count_column) = (true, true);
            return settings::add_cards(&mut self.draft, &[], line);
        }
        if settings::stands_beside_row(content) {
            return Err(refusal!("chuzhak-file-setting-beside", line = line));
        }
        if let Some(cards) = settings::deck_words(&words, self.in_deck)
            .filter(|cards| !self.grid.is_empty() || !settings::is_title(content, cards))
        {
            self.in_deck = true;
            if self.has_count_column && matches!(cards, [card] if Card::is_spelt(card)) {
                return Err(refusal!("chuzhak-file-no-count", line = line));
            }
            return settings::add_cards(&mut self.draft, cards, line);
        }
        self.in_deck = false;
        if settings::set_tokens(&mut self.draft, content, line)? {
            return Ok(());
        }
        match row::column_letters(content) {
            Some(letters) => self.grid.add_letters(letters, line),
            None if !is_prose(content) => self.grid.add_row(Row::parse(content, line)?),
            None if self.grid.is_empty() && !resembles_a_setting(content, &words) => {
                self.titles.push(Located { line, value: content.to_owned() });
                self.skip(typed, line);
                Ok(())
            }
            None => Err(refusal!("chuzhak-file-unknown-line", line = line)),
        }
    }

    fn skip(&mut self, typed: &str, line: usize) {
        self.draft.skipped.push(SkippedLine { number: line, text: excerpt(typed) });
    }

    /// Upper case and Latin, with one kind of separator and one kind of space, and without quotes.
    fn fold(&self, typed: &str) -> String {
        let separated: String = typed
            .chars()
            .map(|c| if matches!(c, '\t' | ';') || Some(c) == self.separator { SEPARATOR } else { c })
            .collect();
        let plain = text::one_line(&separated);
        let unquoted = plain.nfkc().filter(|c| !"\"'“”‘’".contains(*c) && !text::is_joiner(*c));
        upper_latin(unquoted).collect()
    }
}

fn upper_latin(chars: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    chars.map(text::latin_lookalike).flat_map(char::to_uppercase)
}

fn declared_separator(typed: &str) -> Option<char> {
    let (key, rest) = typed.trim_start_matches(['\u{feff}', '"']).split_at_checked(4)?;
    let could_separate = |c: &char| !c.is_alphanumeric() && *c != ' ' && Tile::from_symbol(*c).is_none();
    key.eq_ignore_ascii_case("sep=").then(|| rest.chars().next().filter(could_separate).unwrap_or(SEPARATOR))
}

fn excerpt(typed: &str) -> String {
    let line = text::one_line(typed);
    let cells = Some(line.trim_matches([',', ';', ' '])).filter(|cells| !cells.is_empty());
    cells.unwrap_or(&line).chars().take(MAX_QUOTED_CHARS).collect()
}
