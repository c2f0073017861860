//! The printed board: what each square is, and where a card leads.

use std::collections::VecDeque;

use super::{Card, Heading, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Hatch,
    Finish,
    Vaccine,
    FirstAid,
    Alien,
}

impl Tile {
    pub fn from_symbol(symbol: char) -> Option<Tile> {
        let all = [Tile::Floor, Tile::Hatch, Tile::Finish, Tile::Vaccine, Tile::FirstAid, Tile::Alien];
        all.into_iter().find(|tile| tile.symbol() == symbol)
    }

    pub fn symbol(self) -> char {
        match self {
            Tile::Floor => '.',
            Tile::Hatch => 'H',
            Tile::Finish => 'F',
            Tile::Vaccine => 'V',
            Tile::FirstAid => '+',
            Tile::Alien => 'A',
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Row 1 first.
    rows: Vec<Vec<Tile>>,
    /// Column by column.
    squares: Vec<Square>,
    open: SquareSet,
    starts: SquareSet,
    escapes: SquareSet,
}

impl Layout {
    /// From rows of equal length, the top one first.
    pub(super) fn new(mut rows: Vec<Vec<Tile>>) -> Layout {
        rows.reverse();
        let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
        let squares = (0..width).flat_map(|column| (0..height).filter_map(move |row| Square::new(column, row)));
        let none = SquareSet::default;
        let mut layout = Layout { rows, squares: squares.collect(), open: none(), starts: none(), escapes: none() };
        for &square in &layout.squares {
            if matches!(layout.tile(square), Some(Tile::Hatch | Tile::Finish)) {
                continue;
            }
            layout.open.insert(square);
            for neighbour in square.neighbours() {
                match layout.tile(neighbour) {
                    Some(Tile::Hatch) => layout.starts.insert(square),
                    Some(Tile::Finish) => layout.escapes.insert(square),
                    _ => {}
                }
            }
        }
        layout
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.squares.iter().copied()
    }

    /// None off the board.
    pub fn tile(&self, square: Square) -> Option<Tile> {
        self.rows.get(square.row())?.get(square.column()).copied()
    }

    /// Whether a pawn may enter.
    pub fn is_open(&self, square: Square) -> bool {
        self.open.contains(square)
    }

    pub fn is_start(&self, square: Square) -> bool {
        self.starts.contains(square)
    }

    pub fn is_escape(&self, square: Square) -> bool {
        self.escapes.contains(square)
    }

    pub fn starts(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|square| self.is_start(*square))
    }

    pub fn escapes(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|square| self.is_escape(*square))
    }

    /// The squares that a card enters, unless it leaves the board or runs into the hatch or the finish.
    pub fn path(&self, from: Square, card: Card, heading: Heading) -> Option<Vec<Square>> {
        card.offsets().map(|offset| from.shifted(heading.turn(offset)).filter(|square| self.is_open(*square))).collect()
    }

    /// The squares from which some run of these cards stops on an escape square.
    pub(super) fn squares_with_a_way_out(&self, deck: &[Card]) -> SquareSet {
        let ends = Card::tally(deck).filter_map(|(card, _)| Some((card, card.offsets().last()?)));
        let plays: Vec<_> =
            ends.flat_map(|(card, end)| Heading::ALL.map(|heading| (card, heading, heading.turn(end)))).collect();
        let mut found = SquareSet::default();
        let mut queue: VecDeque<Square> = self.escapes().collect();
        while let Some(end) = queue.pop_front() {
            for &(card, heading, (east, north)) in &plays {
                let Some(from) = end.shifted((-east, -north)) else { continue };
                if self.is_open(from) && !found.contains(from) && self.path(from, card, heading).is_some() {
                    found.insert(from);
                    queue.push_back(from);
                }
            }
        }
        found
    }

    /// A line of symbols for each row, the top one first.
    pub fn lines(&self) -> Vec<String> {
        self.rows.iter().rev().map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
    }
}
