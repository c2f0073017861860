//! Puts the rows together, and works out which of a spreadsheet's empty cells are floor.

use std::ops::Range;

use super::row::{Letters, Row};
use crate::engine::Refusal;
use crate::games::chuzhak::Tile;
use crate::games::chuzhak::draft::Located;
use crate::refusal;

#[derive(Default)]
pub struct Grid {
    rows: Vec<Row>,
    letters: Vec<Located<Letters>>,
    /// The lines that hold only separators.
    empty_rows: Vec<usize>,
    /// Whether column letters have come below the rows.
    closed: bool,
}

impl Grid {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.letters.is_empty()
    }

    pub fn add_row(&mut self, row: Row) -> Result<(), Refusal> {
        if self.closed {
            return Err(refusal!("chuzhak-file-second-grid", line = row.line));
        }
        self.rows.push(row);
        Ok(())
    }

    pub fn add_letters(&mut self, letters: Letters, line: usize) -> Result<(), Refusal> {
        if self.closed {
            return Err(refusal!("chuzhak-file-second-grid", line = line));
        }
        self.closed = !self.rows.is_empty();
        self.letters.push(Located { line, value: letters });
        Ok(())
    }

    pub fn add_empty_row(&mut self, line: usize) {
        self.empty_rows.push(line);
    }

    pub fn rows(&self) -> Result<Vec<Located<Vec<Tile>>>, Refusal> {
        self.check_numbers()?;
        let columns = self.columns();
        let has_empty_floor = self.rows.iter().any(|row| within(row, &columns).any(|cell| cell.is_none()));
        if has_empty_floor {
            self.check_edges(&columns)?;
            self.check_gaps(&columns)?;
        }
        let tiles = |row: &Row| {
            // Squares beyond the letters stay in, so that the row is seen to be too long.
            let (first, end) = row.written().unwrap_or((columns.start, columns.end));
            let own = first.min(columns.start)..end.max(columns.end);
            Located { line: row.line, value: within(row, &own).map(|cell| cell.unwrap_or(Tile::Floor)).collect() }
        };
        let rows: Vec<Located<Vec<Tile>>> = self.rows.iter().map(tiles).collect();
        let (upper, lower) = rows.split_at(rows.len() / 2);
        if !upper.is_empty()
            && !self.is_numbered()
            && upper.iter().map(|row| &row.value).eq(lower.iter().map(|row| &row.value))
        {
            return Err(refusal!("chuzhak-file-grid-twice", line = lower[0].line));
        }
        for Located { line, value: Letters { count, .. } } in &self.letters {
            if !rows.is_empty() && rows.iter().all(|row| row.value.len() != *count) {
                let width = rows[0].value.len();
                return Err(refusal!("chuzhak-file-letters", line = *line, found = *count, width = width));
            }
        }
        Ok(rows)
    }

    fn is_numbered(&self) -> bool {
        self.rows.iter().any(|row| row.label.is_some())
    }

    fn check_numbers(&self) -> Result<(), Refusal> {
        let mut expected = self.rows.iter().rev().zip(1_usize..);
        match expected.find(|(row, number)| self.is_numbered() && row.label != Some(*number)) {
            Some((row, number)) => Err(refusal!("chuzhak-file-row-number", line = row.line, number = number)),
            None => Ok(()),
        }
    }

    /// The cells of each row that belong to the board.
    fn columns(&self) -> Range<usize> {
        let written = || self.rows.iter().filter_map(Row::written);
        let first = written().map(|(first, _)| first).min().unwrap_or(0);
        let start = match self.letters.first() {
            _ if self.is_numbered() => 0,
            Some(letters) => letters.value.indent.min(first),
            None => first,
        };
        let end = written().map(|(_, end)| end).max().unwrap_or(0);
        start..self.letters.first().map_or(end, |letters| start + letters.value.count)
    }

    /// Where floor is dotted in every other column, an empty one may be only a gap.
    fn check_gaps(&self, columns: &Range<usize>) -> Result<(), Refusal> {
        let Some(top) = self.rows.first().filter(|_| self.letters.is_empty()) else { return Ok(()) };
        let empty_cells = |row: &Row| within(row, columns).map(|cell| cell.is_none()).collect::<Vec<_>>();
        let has_dots = self.rows.iter().any(|row| row.cells.contains(&Some(Tile::Floor)));
        if has_dots && self.rows.iter().all(|row| empty_cells(row) == empty_cells(top)) {
            return Err(refusal!("chuzhak-file-unclear-gap", line = top.line));
        }
        Ok(())
    }

    /// Where floor is left empty, only labels tell an empty row or column of the board from a margin.
    fn check_edges(&self, columns: &Range<usize>) -> Result<(), Refusal> {
        let has_margin = |row: &&Row| columns.start > 0 || row.cells.len() > columns.end;
        if let Some(row) = self.rows.iter().find(has_margin).filter(|_| self.letters.is_empty()) {
            return Err(refusal!("chuzhak-file-unclear-column", line = row.line));
        }
        let (Some(top), Some(bottom)) = (self.rows.first(), self.rows.last()) else { return Ok(()) };
        let touches_the_grid = |line: &&usize| (top.line - 1..=bottom.line + 1).contains(*line);
        match self.empty_rows.iter().find(touches_the_grid).filter(|_| !self.is_numbered()) {
            Some(line) => Err(refusal!("chuzhak-file-unclear-row", line = *line)),
            None => Ok(()),
        }
    }
}

fn within<'a>(row: &'a Row, columns: &Range<usize>) -> impl Iterator<Item = Option<Tile>> + use<'a> {
    row.cells.iter().copied().take(columns.end).skip(columns.start)
}
