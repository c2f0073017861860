//! The blocks that pages and mail are built from. All text in them is plain, and escaped when drawn.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(String),
    Subheading(String),
    Text(String),
    /// What the reader's choice turns on, set off from other text.
    Key(String),
    /// Small print: a legend or a tip.
    Hint(String),
    /// A paragraph of the rules that is our own choice, drawn with the mark "Ruling".
    Ruling(String),
    List(Vec<String>),
    /// Lines shown as they are, such as notation or a file.
    Code(String),
    Cards(Vec<Face>),
    Rows(Vec<Row>),
    Grid(Grid),
    Board(Board),
}

/// A colour from the site's palette. The text must say the same without it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    /// Faded: an emptied place, something out of play.
    Faint,
    /// The back of a card, or a pawn.
    Dark,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Violet,
    Pink,
}

/// A card as it is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Face {
    /// As it is typed in a move: `R3`, `syringe`, `UUR`; `?` for a back.
    pub code: String,
    /// A short name beneath the code, or nothing.
    pub name: String,
    pub tone: Tone,
    /// Drawn so that it stands out from other cards of its tone.
    pub marked: bool,
    /// A few words above the code, such as its position or "face down", or nothing.
    pub tag: String,
    /// A small drawing in monospaced ASCII, top line first, or nothing.
    pub art: Vec<String>,
}

/// Somebody's cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub label: String,
    pub cards: Vec<Face>,
    /// Said in place of the cards where there are none.
    pub empty: String,
}

/// A table of text. The first cell of each row heads that row. Four short columns fit a phone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// Squares with coordinates. A square is named by its column and then its row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub caption: String,
    pub columns: Vec<String>,
    /// Top row first, each with its label.
    pub rows: Vec<(String, Vec<Cell>)>,
    /// A sample of each kind of square, and what it is.
    pub legend: Vec<(Cell, String)>,
}

impl Board {
    pub fn cells(&self) -> impl Iterator<Item = &Cell> + Clone {
        self.rows.iter().flat_map(|(_, cells)| cells)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// One or two ASCII characters that tell the square without colour.
    pub glyph: String,
    pub tone: Tone,
    /// The class under which the game's stylesheet draws this square, in place of its glyph.
    pub picture: Option<&'static str>,
    /// The glyph's first character is a mark, which is drawn over the picture.
    pub is_marked: bool,
    /// The viewer's own pawn stands here.
    pub is_own: bool,
    /// The notation for choosing this square, where the board is a form's input.
    pub choice: Option<String>,
}
