//! People as a mail's To line has them, or as someone types them: parted by commas, semicolons, new lines or spaces.

use super::cells;
use super::contact::Address;
use super::list::{ContactList, no_address_in};
use crate::engine::Refusal;

const CONJUNCTIONS: [&str; 11] = ["and", "or", "или", "또는", "&", "+", "и", "및", "그리고", "와", "과"];
/// Mail programs put one of these before a line of recipients.
const LABELS: [&str; 11] =
    ["to", "cc", "bcc", "from", "кому", "копия", "от", "받는 사람", "받는사람", "참조", "숨은 참조"];

enum Piece {
    Name(String),
    /// It stood in round brackets.
    Aside(String),
    Bare(String),
    Angled(String),
    Comma,
    End,
}

impl Piece {
    fn is_address(&self) -> bool {
        matches!(self, Piece::Bare(_) | Piece::Angled(_))
    }

    fn words(&self) -> Option<&str> {
        if let Piece::Name(words) = self { Some(words) } else { None }
    }
}

pub fn read(pasted: &str) -> Result<ContactList, Refusal> {
    // A list that was cut short may end in a part of an address, which could be someone else's whole one.
    if let Some((_, last)) = pasted.rsplit_once('<').filter(|(_, last)| !last.contains('>')) {
        return Err(no_address_in(&format!("<{last}")));
    }
    let mut list = ContactList::default();
    let mut lines: Vec<&str> = pasted.lines().map(without_label).filter(|line| !line.trim().is_empty()).collect();
    let is_title = |line: &&str| {
        !line.contains('@') && (line.trim_end().ends_with(':') || cells::is_heading(&[(*line).to_owned()]))
    };
    if lines.len() > 1 && lines.first().is_some_and(is_title) {
        lines.remove(0);
    }
    let pieces = pieces(&unfolded(&lines));
    // Words above an address may be its name, or someone who has no address.
    list.is_in_doubt = lines.windows(2).any(|pair| is_name_above_address(pair[0], pair[1]));
    // Outlook, whose names have commas, parts people with semicolons alone.
    let parts_people = |piece: &Piece| matches!(piece, Piece::Comma) || piece.words().is_some_and(is_conjunction);
    let commas_part_people = pieces
        .windows(3)
        .any(|three| three[0].is_address() && parts_people(&three[1]) && !matches!(three[2], Piece::End));
    let ends_entry = |piece: &Piece| matches!(piece, Piece::End) || commas_part_people && matches!(piece, Piece::Comma);
    for entry in pieces.split(ends_entry) {
        read_entry(entry, &mut list)?;
    }
    Ok(list)
}

fn without_label(line: &str) -> &str {
    let (label, rest) = line.split_once([':', '\t']).unwrap_or((line, ""));
    if LABELS.contains(&label.trim().to_lowercase().as_str()) { rest } else { line }
}

fn is_name_above_address(above: &str, line: &str) -> bool {
    above.contains(char::is_alphabetic) && !above.contains('@') && line.trim().parse::<Address>().is_ok()
}

/// A long header may be broken anywhere between words, and goes on after a space or before a bracket.
fn unfolded(lines: &[&str]) -> String {
    let mut text = String::new();
    for line in lines {
        let is_open = text.rsplit(['\n', ',', ';']).next().is_some_and(|last| !last.contains('@'));
        let is_folded = is_open && line.contains('<') && line.starts_with([' ', '\t', '<']);
        let goes_on = is_folded || text.lines().next_back().is_some_and(|above| is_name_above_address(above, line));
        text.push(if goes_on { ' ' } else { '\n' });
        text.push_str(line);
    }
    text
}

/// An entry is mostly one person. With several addresses in it, each has the words before it.
fn read_entry(entry: &[Piece], list: &mut ContactList) -> Result<(), Refusal> {
    let is_alone = entry.iter().filter(|piece| piece.is_address()).count() == 1;
    for part in entry.split_inclusive(Piece::is_address) {
        let before = name_of(part, !list.contacts.is_empty());
        let (Some(Piece::Bare(address)) | Some(Piece::Angled(address))) = part.last() else {
            if !before.is_empty() && !is_alone {
                return Err(no_address_in(&before));
            }
            continue;
        };
        let address: Address = address.parse()?;
        let rest = if is_alone { &entry[part.len()..] } else { &[] };
        let after = name_of(rest, true);
        if !after.is_empty()
            && rest.iter().any(|piece| matches!(piece, Piece::Comma) || piece.words().is_some_and(is_conjunction))
        {
            return Err(no_address_in(&after));
        }
        let aside =
            rest.iter().find_map(|piece| if let Piece::Aside(words) = piece { Some(words.clone()) } else { None });
        let name =
            [before.clone(), after.clone()].into_iter().chain(aside).find(|name| !name.is_empty()).unwrap_or_default();
        // `Lovelace, Ada <ada@…>` is one person to Outlook, and could be two.
        let has_comma =
            part.iter().skip_while(|piece| piece.words().is_none()).any(|piece| matches!(piece, Piece::Comma));
        let is_odd = name.split(' ').count() > 4 || name.contains(|c: char| c.is_ascii_digit() || ":[]=!?".contains(c));
        let is_quoted = matches!(part, [Piece::Name(_), Piece::Angled(_)]);
        // As in "Please invite", a sentence has one capital where a name has several.
        let is_sentence = name.starts_with(char::is_uppercase)
            && name.split(' ').any(|word| word.starts_with(char::is_lowercase))
            && matches!(part.last(), Some(Piece::Bare(_)));
        list.is_in_doubt |= has_comma || is_sentence || is_odd && !is_quoted || !before.is_empty() && !after.is_empty();
        list.add(&name, address);
    }
    Ok(())
}

fn name_of(pieces: &[Piece], follows_someone: bool) -> String {
    let mut name = String::new();
    for piece in pieces {
        match piece {
            Piece::Name(word) if name.is_empty() && is_list_mark(word, follows_someone) => {}
            Piece::Name(word) if name.is_empty() => name += without_number(word),
            Piece::Name(word) => name = format!("{name} {word}"),
            Piece::Comma if !name.is_empty() => name.push(','),
            _ => {}
        }
    }
    name.trim_end_matches([':', ',', ' ', '-', '–', '—', '=']).to_owned()
}

/// A bullet, a number such as `1.`, or an "and" that comes after someone.
fn is_list_mark(word: &str, follows_someone: bool) -> bool {
    let after_number = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '#');
    matches!(after_number, "" | "." | ")" | ":" | "-" | "–" | "—" | "*" | "•" | "·")
        || word.chars().count() == 2 && word.ends_with(')')
        || follows_someone && is_conjunction(word)
}

fn is_conjunction(word: &str) -> bool {
    CONJUNCTIONS.contains(&word.to_lowercase().as_str())
}

/// `Amy` from `1.Amy`.
fn without_number(word: &str) -> &str {
    word.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']).unwrap_or(word)
}

fn pieces(pasted: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut chars = pasted.chars().peekable();
    while let Some(c) = chars.next() {
        let mut until = |ends: &[char]| chars.by_ref().take_while(|c| !ends.contains(c)).collect::<String>();
        let piece = match c {
            ',' | '，' | '、' => Piece::Comma,
            ';' | '；' | '\n' => Piece::End,
            // Outlook writes `<ada@…<mailto:ada@…>>`.
            '<' => Piece::Angled(until(&['>']).split('<').next().unwrap_or_default().to_owned()),
            '"' | '“' | '«' | '(' | '[' => {
                let inside = until(match c {
                    '(' => &[')'],
                    '[' => &[']'],
                    '"' => &['"'],
                    _ => &['"', '”', '»'],
                });
                match inside.parse::<Address>() {
                    Ok(_) => Piece::Bare(inside),
                    Err(_) if inside.contains('@') && !inside.contains(' ') => Piece::Bare(inside),
                    Err(_) if c == '(' => Piece::Aside(inside),
                    Err(_) => Piece::Name(inside),
                }
            }
            _ if c == '>' || c.is_whitespace() => continue,
            _ => {
                let mut word = String::from(c);
                while let Some(next) = chars.next_if(|c| !c.is_whitespace() && !",，、;；<([".contains(*c)) {
                    word.push(next);
                }
                if word.contains('@') { Piece::Bare(word.trim_matches('\'').to_owned()) } else { Piece::Name(word) }
            }
        };
        let repeats = |earlier: &Piece| match (earlier, &piece) {
            (Piece::Bare(one) | Piece::Angled(one), Piece::Bare(other) | Piece::Angled(other)) => {
                one.parse::<Address>().is_ok_and(|one| other.parse() == Ok(one))
            }
            _ => false,
        };
        if !pieces.last().is_some_and(repeats) {
            pieces.push(piece);
        }
    }
    pieces
}
