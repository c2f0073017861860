//! Boards and cards as blocks.

use crate::engine::Seat;
use crate::games::chuzhak::{Card, Compartment, Layout, Move, PublicState, Square, Tile, View};
use crate::present::{Board, Cell, Face, Tone, Words};
use crate::say;

/// What a square can show: its glyph, tone, picture in `static/chuzhak.css`, and name in the legend.
struct Symbol(&'static str, Tone, Option<&'static str>, &'static str);

const EGG: Symbol = Symbol("o", Tone::Yellow, Some("o"), "chuzhak-legend-egg");
const VACCINE: Symbol = Symbol("V", Tone::Blue, Some("v"), "chuzhak-legend-vaccine");
const FIRST_AID: Symbol = Symbol("+", Tone::Pink, Some("f"), "chuzhak-legend-first-aid");
const ALIEN: Symbol = Symbol("A", Tone::Violet, Some("a"), "chuzhak-legend-alien");
const ESCAPE: Symbol = Symbol("E", Tone::Green, Some("e"), "chuzhak-legend-escape");
const START: Symbol = Symbol("S", Tone::Teal, None, "chuzhak-legend-start");
const HATCH: Symbol = Symbol("H", Tone::Faint, None, "chuzhak-legend-hatch");
const FINISH: Symbol = Symbol("F", Tone::Faint, None, "chuzhak-legend-finish");

const PASSED: Symbol = Symbol("#", Tone::Orange, None, "chuzhak-legend-passed");
const STOP: Symbol = Symbol("X", Tone::Orange, None, "chuzhak-legend-stop");
const BOT_PASSES: Symbol = Symbol("~", Tone::Red, None, "chuzhak-legend-bot-passes");
const BOT_STOPS: Symbol = Symbol("B", Tone::Red, None, "chuzhak-legend-bot-stops");

impl Symbol {
    fn cell(&self) -> Cell {
        Cell { picture: self.2, ..cell(self.0, self.1) }
    }
}

pub fn cell(glyph: impl ToString, tone: Tone) -> Cell {
    Cell { glyph: glyph.to_string(), tone, ..Cell::default() }
}

/// A board of so many columns and rows.
pub fn sized(width: usize, height: usize, caption: String, draw: impl Fn(Square) -> Cell) -> Board {
    let row = |row| (0..width).filter_map(move |column| Square::new(column, row));
    Board {
        caption,
        columns: row(0).map(|square| square.letter().to_string()).collect(),
        rows: (0..height).rev().map(|index| ((index + 1).to_string(), row(index).map(&draw).collect())).collect(),
        legend: Vec::new(),
    }
}

pub fn board(layout: &Layout, caption: String, draw: impl Fn(Square) -> Cell) -> Board {
    sized(layout.width(), layout.height(), caption, draw)
}

/// Names each symbol that is on the board.
fn with_legend(board: Board, words: Words) -> Board {
    let symbols = [EGG, VACCINE, FIRST_AID, ALIEN, ESCAPE, START, HATCH, FINISH, PASSED, STOP, BOT_PASSES, BOT_STOPS];
    let shown = symbols.iter().filter(|symbol| board.cells().any(|cell| cell.glyph.contains(symbol.0)));
    Board { legend: shown.map(|symbol| (symbol.cell(), words.get(symbol.3))).collect(), ..board }
}

pub fn empty_board(compartment: &Compartment, caption: String, words: Words) -> Board {
    with_legend(board(compartment.layout(), caption, |square| start_or_printed(compartment, square)), words)
}

/// The board as it stands, with each square as `change` leaves it.
pub fn live_board(
    public: &PublicState,
    own: Option<Seat>,
    words: Words,
    change: impl Fn(Square, Cell) -> Cell,
) -> Board {
    let draw = |square| change(square, live(public, own, square));
    with_legend(board(public.layout(), words.get("chuzhak-board"), draw), words)
}

/// The squares of a move.
pub struct Way {
    via: Vec<Square>,
    to: Square,
}

impl Way {
    pub fn of(view: &View, mv: Move) -> Option<Way> {
        match mv {
            Move::Start(to) | Move::Egg(to) => Some(Way { via: Vec::new(), to }),
            Move::Play(..) | Move::To(_) => view.route_of(mv).map(|route| Way { via: route.via, to: route.to }),
            Move::Redraw(_) => None,
        }
    }
}

/// Where the two ways share a square, an end shows before a step, and the player's before the bot's.
pub fn board_with_ways(view: &View, own: Option<Way>, bots: Option<Way>, words: Words) -> Board {
    let ends = |way: &Option<Way>, square| way.as_ref().is_some_and(|way| way.to == square);
    let passes = |way: &Option<Way>, square| way.as_ref().is_some_and(|way| way.via.contains(&square));
    live_board(&view.public, view.seat, words, |square, cell| {
        let marks = [
            (ends(&own, square), STOP),
            (ends(&bots, square), BOT_STOPS),
            (passes(&own, square), PASSED),
            (passes(&bots, square), BOT_PASSES),
        ];
        let Some((_, mark)) = marks.into_iter().find(|(applies, _)| *applies) else { return cell };
        // An egg that is crossed stays in sight. A pawn that is passed shows by its number.
        let picture = cell.picture.filter(|_| cell.tone != Tone::Dark);
        Cell { picture, is_marked: picture.is_some(), ..marked(mark.0, &cell, mark.1) }
    })
}

/// The square with nothing on it. What is printed on an escape square never acts, so it is left out.
pub fn printed(layout: &Layout, square: Square) -> Cell {
    match layout.tile(square).unwrap_or(Tile::Floor) {
        Tile::Alien if layout.is_escape(square) => beside_pod("EA", "ea"),
        _ if layout.is_escape(square) => ESCAPE.cell(),
        Tile::Floor => cell(Tile::Floor.symbol(), Tone::Plain),
        Tile::Hatch => HATCH.cell(),
        Tile::Finish => FINISH.cell(),
        Tile::Vaccine => VACCINE.cell(),
        Tile::FirstAid => FIRST_AID.cell(),
        Tile::Alien => ALIEN.cell(),
    }
}

/// An egg or an alien on an escape square leaves the goal in sight.
fn beside_pod(glyph: &str, picture: &'static str) -> Cell {
    Cell { picture: Some(picture), ..cell(glyph, ESCAPE.1) }
}

/// A start square with no way out is not offered, so it is not drawn as one.
fn start_or_printed(compartment: &Compartment, square: Square) -> Cell {
    let printed = printed(compartment.layout(), square);
    let is_start = compartment.layout().is_start(square) && compartment.has_way_out(square);
    if is_start { marked(START.0, &printed, START.1) } else { printed }
}

/// A mark, followed by what lies under it unless that is floor.
fn marked(mark: impl ToString, under: &Cell, tone: Tone) -> Cell {
    let mut glyph = mark.to_string();
    glyph.extend(under.glyph.chars().take(1).filter(|symbol| *symbol != Tile::Floor.symbol()));
    cell(glyph, tone)
}

fn live(public: &PublicState, own: Option<Seat>, square: Square) -> Cell {
    let layout = public.layout();
    let ground = match public.has_egg(square) {
        true if layout.is_escape(square) => beside_pod("oE", "eo"),
        true => EGG.cell(),
        false => printed(layout, square),
    };
    match public.pawn_on(square) {
        Some(seat) => Cell { picture: ground.picture, is_own: own == Some(seat), ..marked(seat, &ground, Tone::Dark) },
        None if public.is_boarding() && !public.has_egg(square) => start_or_printed(&public.compartment, square),
        None => ground,
    }
}

pub fn face(card: Card) -> Face {
    Face { code: card.to_string(), art: art(card), ..Face::default() }
}

/// Each shape of a sorted list once, tagged with its number of copies.
pub fn tallied_faces(sorted: &[Card], words: Words) -> Vec<Face> {
    let tagged = |(card, count)| Face { tag: say!(words, "chuzhak-copies", count = count), ..face(card) };
    Card::tally(sorted).map(tagged).collect()
}

/// `@` is the pawn, `#` a square passed and `X` the square where it stops.
fn art(card: Card) -> Vec<String> {
    let path: Vec<(i8, i8)> = [(0, 0)].into_iter().chain(card.offsets()).collect();
    let span =
        |of: fn(&(i8, i8)) -> i8| path.iter().map(of).min().unwrap_or(0)..=path.iter().map(of).max().unwrap_or(0);
    let mark = |offset| match path.iter().position(|step| *step == offset) {
        None => ".",
        Some(0) => "@",
        Some(step) if step + 1 == path.len() => "X",
        Some(_) => "#",
    };
    let line = |up| span(|offset| offset.0).map(|right| mark((right, up))).collect::<Vec<_>>().join(" ");
    span(|offset| offset.1).rev().map(line).collect()
}
