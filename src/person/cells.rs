//! People as rows of cells, in any order of columns, with or without a heading.

use super::contact::Address;
use super::list::{ContactList, no_address_in};
use crate::engine::Refusal;

// A heading is known by holding one of these.
const ADDRESS_HEADINGS: [&str; 5] = ["mail", "address", "메일", "почт", "адрес"];
const FAMILY_NAME_HEADINGS: [&str; 5] = ["last name", "lastname", "surname", "family name", "фамилия"];
const GIVEN_NAME_HEADINGS: [&str; 4] = ["first name", "firstname", "given name", "forename"];
const NAME_HEADINGS: [&str; 12] =
    ["name", "player", "member", "이름", "성명", "성함", "참가자", "имя", "фио", "зовут", "игрок", "участник"];
/// A column with one of these in its heading names something other than the player.
const OTHER_NAME_HEADINGS: [&str; 13] = [
    "middle",
    "number",
    " id",
    "team",
    "club",
    "parent",
    "school",
    "company",
    "팀",
    "소속",
    "보호자",
    "команд",
    "клуб",
];
const NICKNAME_HEADINGS: [&str; 4] = ["nick", "user", "닉네임", "ник"];
/// These fill a form's other columns, and nobody is called so.
const ANSWERS: [&str; 15] =
    ["yes", "no", "y", "n", "maybe", "true", "false", "да", "нет", "예", "네", "아니오", "아니요", "o", "x"];

type Row = Vec<String>;

/// Gives None unless the text is a table, with one person to a row.
pub fn rows(pasted: &str) -> Option<Vec<Row>> {
    [b'\t', b';', b',', b'|'].into_iter().filter(|delimiter| pasted.contains(char::from(*delimiter))).find_map(
        |delimiter| {
            let mut reader = csv::ReaderBuilder::new()
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(pasted.as_bytes());
            let cells = |record: csv::StringRecord| {
                record.iter().map(|cell| cell.trim().trim_matches('"').to_owned()).collect()
            };
            let mut rows: Vec<Row> = reader.records().map(|record| record.map(cells)).collect::<Result<_, _>>().ok()?;
            // Blank rows go, and so do the rule under a wiki's heading and a spreadsheet's own note of its delimiter.
            rows.retain(|row| row.concat().contains(char::is_alphanumeric) && !row[0].eq_ignore_ascii_case("sep="));
            is_table(&rows, delimiter).then_some(rows)
        },
    )
}

fn is_table(rows: &[Row], delimiter: u8) -> bool {
    let people: Vec<&Row> = rows.iter().filter(|row| addresses(row).next().is_some()).collect();
    let has_heading =
        rows.iter().take_while(|row| addresses(row).next().is_none()).any(|row| is_heading(row) && row.len() > 1);
    let is_one_person =
        |row: &&Row| row.len() > 1 && addresses(row).all(|address| Some(address) == addresses(row).next());
    // In a mail's To line, a comma or a semicolon parts people, and the address is only a part of its cell.
    let has_named_address = rows.iter().flatten().any(|cell| cell.contains('@') && cell.contains(['<', '[', '(']));
    let has_other_cells = people.iter().any(|row| row.iter().any(|cell| !cell.is_empty() && !cell.contains('@')));
    let is_regular = people.iter().all(is_one_person) && has_other_cells && (delimiter == b'\t' || !has_named_address);
    !people.is_empty() && (has_heading || is_regular)
}

fn address_in(cell: &str) -> Option<Address> {
    cell.trim_matches(['<', '>']).parse().ok()
}

fn addresses(row: &Row) -> impl Iterator<Item = Address> {
    row.iter().filter_map(|cell| address_in(cell))
}

fn holds(cell: &str, headings: &[&str]) -> bool {
    let cell = cell.to_lowercase().replace('_', " ");
    headings.iter().any(|heading| cell.contains(heading))
}

pub fn is_heading(row: &[String]) -> bool {
    row.iter().any(|cell| holds(cell, &ADDRESS_HEADINGS))
        && row.iter().all(|cell| !cell.contains('@') && !cell.contains(".com"))
}

pub fn read(rows: &[Row]) -> Result<ContactList, Refusal> {
    let mut list = ContactList::default();
    let first = rows.iter().position(|row| row.concat().contains('@')).unwrap_or(0);
    let (above, people) = rows.split_at(first);
    let heading = above.iter().rposition(|row| is_heading(row));
    for (place, row) in above.iter().enumerate().filter(|(place, _)| Some(*place) != heading) {
        if heading.is_some_and(|heading| place > heading) {
            return Err(no_address_in(&row.join(" ")));
        }
        list.left_out.push(format!("{:.120}", row.join(" ").trim()));
    }

    let named = heading
        .and_then(|heading| named_columns(&above[heading]))
        .filter(|columns| people.iter().any(|row| !name_in(row, columns).is_empty()));
    // With a second column that is headed as a name, either may be meant.
    let is_name = |cell: &&String| {
        holds(cell, &NAME_HEADINGS)
            && !holds(cell, &[&ADDRESS_HEADINGS[..], &NICKNAME_HEADINGS, &OTHER_NAME_HEADINGS].concat())
    };
    let headed_as_names = heading.map_or(0, |heading| above[heading].iter().filter(is_name).count());
    list.is_in_doubt |= named.as_ref().is_some_and(|columns| headed_as_names > columns.len());
    let columns = named.unwrap_or_else(|| guess_columns(people, &mut list));
    for row in people {
        let mut found = addresses(row);
        let Some(address) = found.next() else { return Err(no_address_in(&row.join(" "))) };
        list.is_in_doubt |= found.any(|other| other != address)
            || row.iter().any(|cell| cell.contains('@') && !cell.starts_with('@') && address_in(cell).is_none());
        list.add(&name_in(row, &columns), address);
    }
    Ok(list)
}

/// The columns of a name by their headings, a given name before a family name.
fn named_columns(heading: &Row) -> Option<Vec<usize>> {
    let find =
        |fits: &dyn Fn(&str) -> bool| heading.iter().position(|cell| fits(cell) && !holds(cell, &ADDRESS_HEADINGS));
    let is_family =
        |cell: &str| cell == "성" || cell.eq_ignore_ascii_case("last") || holds(cell, &FAMILY_NAME_HEADINGS);
    let is_given = |cell: &str| cell.eq_ignore_ascii_case("first") || holds(cell, &GIVEN_NAME_HEADINGS);
    // "Имя и фамилия" is one column.
    let family = find(&|cell| is_family(cell) && !holds(cell, &["имя", "first"]));
    let is_nickname = |cell: &str| {
        cell.to_lowercase().split_whitespace().any(|word| NICKNAME_HEADINGS.iter().any(|start| word.starts_with(start)))
    };
    let whole = find(&|cell| {
        holds(cell, &NAME_HEADINGS)
            && !is_nickname(cell)
            && !holds(cell, &OTHER_NAME_HEADINGS)
            && family.is_none_or(|family| heading[family] != cell)
    });
    match (find(&is_given).or(whole), family) {
        (Some(given), Some(family)) if given != family => Some(vec![given, family]),
        (given, family) => given.or(family).or(find(&is_nickname)).map(|column| vec![column]),
    }
}

/// With no heading, a name is in whichever column holds short runs of words.
fn guess_columns(people: &[Row], list: &mut ContactList) -> Vec<usize> {
    let cells = |column: usize| people.iter().filter_map(move |row| row.get(column)).filter(|cell| !cell.is_empty());
    let is_name = |cell: &String| {
        let letters = cell.chars().filter(|c| c.is_alphabetic()).count();
        letters > cell.chars().filter(char::is_ascii_digit).count()
            && !cell.contains(['@', '/'])
            && !ANSWERS.contains(&cell.to_lowercase().as_str())
    };
    let width = people.iter().map(Vec::len).max().unwrap_or(0);
    let mut likely: Vec<usize> = (0..width)
        .filter(|column| cells(*column).filter(|cell| is_name(cell)).count() * 2 > cells(*column).count())
        .collect();
    // In `ada, bo@…` the first may be a person whose address is missing.
    let is_lone_word = people.len() == 1
        && likely
            .iter()
            .any(|column| cells(*column).all(|cell| !cell.contains(' ') && cell.starts_with(char::is_lowercase)));
    let is_ragged = people
        .iter()
        .any(|row| likely.first().and_then(|column| row.get(*column)).is_some_and(|cell| cell.contains('@')));
    list.is_in_doubt |= likely.len() > 1 || is_lone_word || is_ragged;
    let is_one_word = |column: usize| cells(column).all(|cell| !cell.contains(' '));
    let is_split = matches!(likely[..], [one, other, ..] if other == one + 1 && is_one_word(one) && is_one_word(other));
    likely.truncate(if is_split { 2 } else { 1 });
    likely
}

/// A Korean family name comes first, with no space after it.
fn name_in(row: &Row, columns: &[usize]) -> String {
    let parts: Vec<&str> = columns.iter().filter_map(|column| row.get(*column)).map(String::as_str).collect();
    let is_hangul = |part: &str| !part.is_empty() && part.chars().all(|c| ('가'..='힣').contains(&c));
    match parts[..] {
        [one, other] if is_hangul(one) && is_hangul(other) && one.len() < other.len() => format!("{one}{other}"),
        [given, family] if is_hangul(given) && is_hangul(family) => format!("{family}{given}"),
        _ => parts.join(" ").trim().to_owned(),
    }
}
