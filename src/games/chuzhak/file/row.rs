//! One line of the grid.

use super::SEPARATOR;
use crate::engine::Refusal;
use crate::games::chuzhak::Tile;
use crate::refusal;

pub struct Row {
    pub line: usize,
    pub label: Option<usize>,
    /// None is a spreadsheet's empty cell.
    pub cells: Vec<Option<Tile>>,
}

/// A line of column letters.
#[derive(Clone, Copy)]
pub struct Letters {
    pub count: usize,
    /// The empty cells before `a`.
    pub indent: usize,
}

pub fn column_letters(content: &str) -> Option<Letters> {
    let letters: Vec<char> = content.chars().filter(|c| !matches!(*c, ' ' | SEPARATOR)).collect();
    let in_order = letters.len() > 1 && letters.iter().copied().eq(('A'..='Z').take(letters.len()));
    let indent = content.chars().take_while(|c| *c != 'A').filter(|c| *c == SEPARATOR).count();
    in_order.then_some(Letters { count: letters.len(), indent })
}

impl Row {
    pub fn parse(content: &str, line: usize) -> Result<Row, Refusal> {
        let (left, rest) = split_left_label(content);
        let (rest, right) = split_right_label(rest);
        if left.zip(right).is_some_and(|(left, right)| left != right) {
            return Err(refusal!("chuzhak-file-two-numbers", line = line));
        }
        let tile = |symbol: char| {
            Tile::from_symbol(symbol)
                .ok_or_else(|| refusal!("chuzhak-file-unknown-symbol", line = line, symbol = symbol.to_string()))
        };
        let is_spreadsheet =
            rest.contains(SEPARATOR) && rest.split(SEPARATOR).all(|cell| cell.trim().chars().count() <= 1);
        if let Some(cell) = crowded_cell(rest) {
            return Err(refusal!("chuzhak-file-crowded-cell", line = line, cell = cell));
        }
        let cells: Result<_, _> = if is_spreadsheet {
            rest.split(SEPARATOR).map(|cell| cell.trim().chars().next().map(tile).transpose()).collect()
        } else {
            rest.chars().filter(|c| !matches!(*c, ' ' | SEPARATOR)).map(|symbol| tile(symbol).map(Some)).collect()
        };
        Ok(Row { line, label: left.or(right), cells: cells? })
    }

    /// The places of the first square that is written out, and after the last.
    pub fn written(&self) -> Option<(usize, usize)> {
        Some((self.cells.iter().position(Option::is_some)?, self.cells.iter().rposition(Option::is_some)? + 1))
    }
}

/// A cell with several squares in it, in a row that otherwise has one to a cell. A whole row in one cell is fine.
fn crowded_cell(row: &str) -> Option<&str> {
    let cells: Vec<&str> = row.split(SEPARATOR).map(str::trim).collect();
    let singles = cells.iter().filter(|cell| cell.len() == 1).count();
    let crowded =
        cells.iter().filter(|cell| cell.len() > 1 && cell.chars().all(|symbol| Tile::from_symbol(symbol).is_some()));
    let is_slip = |cell: &&str| {
        singles > crowded.clone().count() || cell.len() == 2 && cells.len() > 2 && crowded.clone().count() == 1
    };
    crowded.clone().copied().find(is_slip)
}

fn split_left_label(content: &str) -> (Option<usize>, &str) {
    let from_label = content.trim_start_matches([' ', SEPARATOR]);
    let rest = from_label.trim_start_matches(|c: char| c.is_ascii_digit());
    match from_label[..from_label.len() - rest.len()].parse() {
        Ok(label) => (Some(label), rest.trim_start().strip_prefix([SEPARATOR, ':', '|']).unwrap_or(rest)),
        Err(_) => (None, content),
    }
}

fn split_right_label(content: &str) -> (&str, Option<usize>) {
    let to_label = content.trim_end_matches([' ', SEPARATOR]);
    let rest = to_label.trim_end_matches(|c: char| c.is_ascii_digit());
    match to_label[rest.len()..].parse() {
        Ok(label) => (rest.trim_end().strip_suffix([SEPARATOR, '|']).unwrap_or(rest), Some(label)),
        Err(_) => (content, None),
    }
}
