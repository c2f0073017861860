//! Letters and blocks as plain text, aligned for a typewriter face.

use std::collections::BTreeMap;

use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::{Destination, Letter, Link, Section, Target};
use crate::present::{Block, Board, Cell, Face, Grid, Path, Row, Tone, Words};
use crate::say;

/// Leaves room for a reply to quote it.
const WIDTH: usize = 72;
const INDENT: &str = "  ";
const GAP: &str = "  ";

pub fn blocks(blocks: &[Block], words: Words) -> String {
    paragraphs(blocks.iter().map(|one| block(one, words)))
}

pub(super) fn letter(letter: &Letter) -> String {
    let draw = |section: &Section| self::section(section, letter.words);
    let first_link = letter.body.iter().position(|section| matches!(section, Section::Button(_))).unwrap_or(0);
    let (before, after) = letter.body.split_at(first_link);
    // A name can be a link, and the first link must be ours.
    let disarmed = |text: String| text.replace("://", ": //");
    let opening = before.iter().map(|section| match section {
        Section::Shortcuts(links) => {
            let safe = |link: &Link| Link { label: disarmed(link.label.clone()), to: link.to.clone() };
            draw(&Section::Shortcuts(links.iter().map(safe).collect()))
        }
        _ => disarmed(draw(section)),
    });
    let sections = [disarmed(underlined(&letter.title, '='))].into_iter().chain(opening).chain(after.iter().map(draw));
    paragraphs(sections.chain([lines(letter.foot.iter().map(draw))]))
}

/// Those that are not blank.
pub(super) fn count_lines(text: &str) -> usize {
    text.lines().filter(|line| !line.trim().is_empty()).count()
}

fn section(section: &Section, words: Words) -> String {
    match section {
        Section::Block(one) => block(one, words),
        Section::Button(Link { label, to }) if to.typed.is_none() => format!("{}:\n{}", wrapped(label, "", ""), to.url),
        Section::Button(Link { label, to }) | Section::Link(Link { label, to }) => {
            format!("{label}: {}", way_to(to, words))
        }
        Section::Shortcuts(all) => {
            lines(all.iter().map(|Link { label, to }| format!("* {label} {}", way_to(to, words))))
        }
        Section::Replies { .. } => String::new(),
        Section::Cards { label, cards } => hand(label, cards),
        Section::Board { board: squares, paths, .. } => {
            lines([board(squares, !paths.is_empty())].into_iter().chain(paths_by_effect(paths)))
        }
        Section::Labelled { label, text } => wrapped(&format!("{label}: {text}"), "", ""),
        Section::Line(line) => line.clone(),
        Section::Code(code) => format!("{INDENT}{code}"),
        Section::Chapter(name) => format!("\n{}", underlined(name, '=')),
        Section::Quote { by, text } => format!("{}\n{}", wrapped(by, "", INDENT), wrapped(text, "  | ", "  | ")),
    }
}

fn way_to(destination: &Destination, words: Words) -> String {
    destination
        .typed
        .as_ref()
        .map_or_else(|| destination.url.clone(), |typed| say!(words, "mail-by-reply", typed = typed))
}

fn block(block: &Block, words: Words) -> String {
    match block {
        Block::Heading(text) => wrapped(&format!("— {text} —"), "", ""),
        Block::Subheading(text) | Block::Text(text) | Block::Key(text) | Block::Hint(text) => wrapped(text, "", ""),
        Block::Ruling(text) => wrapped(&say!(words, "mail-ruling", text = text), "", ""),
        Block::List(items) => lines(items.iter().map(|item| wrapped(item, "* ", INDENT))),
        Block::Code(code) => lines(code.lines().map(|line| format!("{INDENT}{line}"))),
        Block::Cards(faces) => cards(faces),
        Block::Rows(rows) => lines(rows.iter().map(row)),
        Block::Grid(cells) => grid(cells),
        Block::Board(squares) => board(squares, false),
    }
}

fn paragraphs(drawn: impl Iterator<Item = String>) -> String {
    drawn.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn lines(drawn: impl Iterator<Item = String>) -> String {
    drawn.map(|line| line.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

fn wrapped(text: &str, first: &str, others: &str) -> String {
    let whole_words =
        Options::new(WIDTH).word_separator(WordSeparator::AsciiSpace).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, whole_words.break_words(false).initial_indent(first).subsequent_indent(others))
}

fn underlined(text: &str, stroke: char) -> String {
    format!("{}\n{}", wrapped(text, "", ""), stroke.to_string().repeat(text.width().min(WIDTH)))
}

/// Rows of cells, each column as wide as its widest.
fn columns(rows: &[Vec<&str>], gap: &str) -> String {
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let padded = |(cell, width): (&&str, &usize)| format!("{cell}{}", " ".repeat(width - cell.width()));
    lines(rows.iter().map(|row| INDENT.to_owned() + &row.iter().zip(&widths).map(padded).collect::<Vec<_>>().join(gap)))
}

/// A list in which no line breaks inside an item.
fn unbroken(opening: &str, items: &[String], between: &str) -> String {
    let items: Vec<String> = items.iter().map(|item| item.replace(' ', "\u{a0}")).collect();
    wrapped(&format!("{opening}{}", items.join(between)), "", INDENT).replace('\u{a0}', " ")
}

/// A list of the paths with no effect, and then one for each effect.
fn paths_by_effect(paths: &[Path]) -> impl Iterator<Item = String> {
    let mut lists: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    paths
        .iter()
        .for_each(|path| lists.entry(&path.effects).or_default().push(format!("{}: {}", path.to, path.pick.value)));
    lists.into_iter().map(|(effects, ways)| {
        unbroken(&if effects.is_empty() { "* ".to_owned() } else { format!("* ({effects}) ") }, &ways, ", ")
    })
}

/// Where cards are moves on the site, each has a line for its link.
fn hand(label: &str, cards: &[(Face, Option<Target>)]) -> String {
    if !cards.iter().any(|(_, target)| matches!(target, Some(Target::Move(to)) if to.typed.is_none())) {
        let card = |(face, _): &(Face, _)| match face.tone {
            Tone::Faint => format!("{} ({})", face.code, face.name),
            _ => face.code.clone(),
        };
        return unbroken(&format!("{label}: "), &cards.iter().map(card).collect::<Vec<_>>(), ", ");
    }
    let rows = cards.iter().map(|(face, target)| {
        vec![&*face.code, &face.name, &face.tag, target.as_ref().map_or("", |target| &target.destination().url)]
    });
    format!("{label}:\n{}", columns(&rows.collect::<Vec<_>>(), " "))
}

/// Cards with drawings stand side by side, and others one to a line.
fn cards(faces: &[Face]) -> String {
    if faces.iter().all(|face| face.art.is_empty()) {
        let rows: Vec<_> = faces.iter().map(|face| vec![face.code.as_str(), &face.name, &face.tag]).collect();
        return columns(&rows, GAP);
    }
    let texts = faces.iter().flat_map(|face| face.art.iter().chain([&face.code, &face.name, &face.tag]));
    let gap = GAP.repeat(2);
    let abreast = (WIDTH / (texts.map(|text| text.width()).max().unwrap_or(0) + gap.len())).max(1);
    paragraphs(faces.chunks(abreast).map(|faces| columns(&side_by_side(faces), &gap)))
}

fn side_by_side(faces: &[Face]) -> Vec<Vec<&str>> {
    let height = faces.iter().map(|face| face.art.len()).max().unwrap_or(0);
    let art = (0..height).rev().map(|from_foot| {
        faces.iter().map(|face| face.art.iter().rev().nth(from_foot).map_or("", String::as_str)).collect()
    });
    let captions: [fn(&Face) -> &str; 3] = [|face| &face.code, |face| &face.name, |face| &face.tag];
    let rows = art.chain(captions.map(|caption| faces.iter().map(caption).collect()));
    rows.filter(|row: &Vec<&str>| row.iter().any(|cell| !cell.is_empty())).collect()
}

fn row(row: &Row) -> String {
    let card = |face: &Face| match face.tag.as_str() {
        "" => face.code.clone(),
        tag => format!("{} ({tag})", face.code),
    };
    let cards = if row.cards.is_empty() { vec![row.empty.clone()] } else { row.cards.iter().map(card).collect() };
    unbroken(&format!("{}: ", row.label), &cards, " ")
}

fn grid(grid: &Grid) -> String {
    let rows: Vec<Vec<&str>> =
        [&grid.head].into_iter().chain(&grid.rows).map(|row| row.iter().map(String::as_str).collect()).collect();
    let aligned = columns(&rows, GAP);
    if aligned.lines().all(|line| line.width() <= WIDTH) {
        return aligned;
    }
    // A client would wrap a wider one into nonsense, so each row becomes a short list.
    lines(grid.rows.iter().flat_map(|row| {
        let cells = grid.head.iter().zip(row).skip(1).filter(|(_, cell)| !cell.is_empty());
        let cells = cells.map(|(head, cell)| wrapped(&format!("{head}: {cell}"), INDENT, "    "));
        row.first().map(|first| wrapped(first, "* ", INDENT)).into_iter().chain(cells)
    }))
}

fn board(board: &Board, marks_choices: bool) -> String {
    let margin = board.rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0);
    let line = |label: &str, cells: Vec<String>| {
        format!("{INDENT}{label:>margin$}  {}", cells.iter().map(|cell| format!("{cell:<3}")).collect::<String>())
    };
    let glyph = |cell: &Cell| match (marks_choices && cell.choice.is_some(), cell.tone) {
        (true, Tone::Plain) => "*".to_owned(),
        (true, _) => format!("{}*", cell.glyph),
        (false, _) => cell.glyph.clone(),
    };
    let rows = board.rows.iter().map(|(label, cells)| line(label, cells.iter().map(glyph).collect()));
    let legend: Vec<String> = board.legend.iter().map(|(cell, name)| format!("{} {name}", cell.glyph)).collect();
    let legend = (!legend.is_empty()).then(|| legend.join(" · "));
    lines([line("", board.columns.clone())].into_iter().chain(rows).chain(legend))
}
