//! A board as page HTML. It may have 676 squares, so its markup leaves out the quotes and end tags that HTML lets it.

use askama::Template;
use askama::filters::Safe;

use crate::present::{Board, Cell, Path, Tone};

#[derive(Template)]
#[template(path = "parts/board.html", whitespace = "suppress")]
pub struct Squares<'a> {
    board: &'a Board,
    /// Each square that can be chosen is a radio button of the field with this number.
    field: Option<usize>,
    /// The square that is chosen already.
    chosen: &'a str,
    /// Each square where one ends is a label for the first that does.
    paths: &'a [Path],
    /// A board that scrolls opens on this square.
    focus: Option<&'a Cell>,
}

#[derive(Template)]
#[template(path = "parts/legend.html", whitespace = "suppress")]
pub struct Legend<'a> {
    board: &'a Board,
}

pub fn squares(board: &Board) -> Safe<Squares<'_>> {
    let is_pawn = |cell: &&Cell| cell.tone == Tone::Dark;
    let focus = board.cells().find(|cell| cell.is_own).or_else(|| board.cells().find(is_pawn));
    let focus = focus.or_else(|| board.cells().find(|cell| cell.choice.is_some()));
    Safe(Squares { board, field: None, chosen: "", paths: &[], focus })
}

pub fn squares_to_choose<'a>(board: &'a Board, field: usize, chosen: &'a str) -> Safe<Squares<'a>> {
    Safe(Squares { field: Some(field), chosen, ..squares(board).0 })
}

pub fn squares_with_paths<'a>(board: &'a Board, paths: &'a [Path]) -> Safe<Squares<'a>> {
    Safe(Squares { paths, ..squares(board).0 })
}

pub fn legend(board: &Board) -> Safe<Legend<'_>> {
    Safe(Legend { board })
}

impl Squares<'_> {
    /// A text browser centres a heading but not a cell, so each heading is padded to a cell's width.
    fn padding(&self) -> String {
        "\u{a0}".repeat(if self.field.is_some() { "( ) V".len() - 1 } else { "1V".len() - 1 })
    }

    /// Its look, and the number of each path that crosses it.
    fn classes(&self, cell: &Cell, column: &str, row: &str) -> String {
        let name = format!("{column}{row}");
        let paths = self.paths.iter().enumerate().filter(|(_, path)| path.to == name || path.via.contains(&name));
        let is_focus = self.focus.is_some_and(|focus| std::ptr::eq(focus, cell));
        let own = [
            look(cell),
            cell.is_marked.then(|| tone_class(cell.tone)),
            cell.is_own.then_some("own"),
            is_focus.then_some("at"),
        ];
        let all = own.into_iter().flatten().map(str::to_owned).chain(paths.map(|(number, _)| format!("p{number}")));
        all.collect::<Vec<_>>().join(" ")
    }

    fn first_path_to(&self, cell: &Cell) -> Option<usize> {
        self.paths.iter().position(|path| cell.choice.as_ref() == Some(&path.to))
    }

    /// One `required` holds for all of a field's buttons.
    fn is_first_choice(&self, cell: &Cell) -> bool {
        self.board.cells().find(|cell| cell.choice.is_some()).is_some_and(|first| std::ptr::eq(first, cell))
    }
}

fn look(cell: &Cell) -> Option<&'static str> {
    cell.picture.or((!matches!(cell.tone, Tone::Plain | Tone::Dark)).then(|| tone_class(cell.tone)))
}

/// Whether it can stand in an attribute with no quotes.
fn is_bare(value: &str) -> bool {
    value.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// A glyph as its pawn or mark, and what lies under it. A number stays whole.
fn layers(cell: &Cell) -> (&str, &str) {
    let is_number = cell.glyph.bytes().all(|byte| byte.is_ascii_digit());
    cell.glyph.split_at_checked(1).filter(|_| !is_number).unwrap_or((&cell.glyph, ""))
}

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "tp",
        Tone::Faint => "tf",
        Tone::Dark => "td",
        Tone::Red => "tr",
        Tone::Orange => "to",
        Tone::Yellow => "ty",
        Tone::Green => "tg",
        Tone::Teal => "tt",
        Tone::Blue => "tb",
        Tone::Violet => "tv",
        Tone::Pink => "tk",
    }
}
