//! The lines that give the deck and the starting tokens.

use super::{SEPARATOR, excerpt, upper_latin};
use crate::engine::Refusal;
use crate::games::chuzhak::draft::{Draft, Located};
use crate::games::chuzhak::{Card, MAX_CARDS, MAX_STARTING_TOKENS, MAX_STEPS, Tile};
use crate::refusal;

// What the site calls them in each of its languages, without spaces and hyphens.
const DECK: &[&str] = &["deck", "cards", "덱", "카드", "колода", "карты"];
const VACCINES: &[&str] = &["vaccine", "vaccines", "백신", "вакцина", "вакцины", "вакцин"];
const FIRST_AID: &[&str] = &["firstaid", "구급", "аптечка", "аптечки", "аптечек"];
const TOKENS: &[&str] = &["", "token", "tokens", "토큰"];

const CARD_COLUMN: &[&str] = &["card", "cards", "카드", "карта", "карты"];
const COUNT_COLUMN: &[&str] =
    &["count", "copies", "quantity", "qty", "number", "장수", "수량", "매수", "количество", "штук"];

/// As "Card, Count" is, above a deck that has a row for each card.
pub fn is_deck_heading(words: &[&str]) -> bool {
    let names = |card, count| is_one_of(card, CARD_COLUMN, &[""]) && is_one_of(count, COUNT_COLUMN, &[""]);
    matches!(words, [one, other] if names(one, other) || names(other, one))
}

/// Whether the name of a setting stands to the right of a row's squares.
pub fn stands_beside_row(content: &str) -> bool {
    let is_setting = |cell: &str| {
        let name = cell.replace([' ', '-', '_', ':'], "");
        [DECK, VACCINES, FIRST_AID].iter().any(|names| is_one_of(&name, names, TOKENS))
    };
    let mut cells = content.split(SEPARATOR).map(str::trim).filter(|cell| !cell.is_empty());
    let is_in_a_cell = cells.next().is_some_and(|first| first.len() == 1 || is_number(first)) && cells.any(is_setting);
    let is_after_floor = content.split_once('.').is_some_and(|(before, after)| {
        before.chars().all(|c| c == ' ' || c.is_ascii_digit() || Tile::from_symbol(c).is_some())
            && after.contains('.')
            && after.split(' ').any(is_setting)
    });
    is_in_a_cell || is_after_floor
}

fn is_one_of(folded: &str, names: &[&str], endings: &[&str]) -> bool {
    let spells = |name: &str, ending: &str| upper_latin(name.chars().chain(ending.chars())).eq(folded.chars());
    names.iter().any(|name| endings.iter().any(|ending| spells(name, ending)))
}

/// As "Cards and board from my box" is: a plain word follows the deck's name, with no colon between and no card after.
pub fn is_title(content: &str, after_name: &[&str]) -> bool {
    let name_stands_alone = content
        .split([':', '=', SEPARATOR])
        .find(|part| !part.trim().is_empty())
        .is_some_and(|part| !part.trim().contains(' '));
    let is_plain_word =
        |word: &&str| word.chars().all(char::is_alphabetic) && !is_of_a_deck(word) && !word.starts_with('U');
    !name_stands_alone
        && after_name.first().is_some_and(is_plain_word)
        && !after_name.iter().any(|word| word.len() > 1 && Card::is_spelt(word))
}

/// The words and numbers of a folded line, less the times sign of `UUx3` and `3 x UU`.
pub fn words(content: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in content.split([' ', SEPARATOR, ':', '=', '*', '×']) {
        let parts = || word.split('X').filter(|part| !part.is_empty());
        // In `UX,4` the X is a slip of the finger, since a times sign stands alone or beside its number.
        let has_times_sign = word == "X" || !word.contains('X') || parts().any(is_number);
        if has_times_sign && parts().all(is_of_a_deck) {
            words.extend(parts());
        } else {
            words.push(word);
        }
    }
    words
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_of_a_deck(word: &str) -> bool {
    is_number(word) || Card::is_spelt(word)
}

/// The cards and counts on a line, if it belongs to the deck.
pub fn deck_words<'a>(words: &'a [&'a str], in_deck: bool) -> Option<&'a [&'a str]> {
    let goes_on = in_deck && words.iter().all(|word| is_of_a_deck(word)) && !words.iter().all(|word| is_number(word));
    match words {
        [name, cards @ ..] if is_one_of(name, DECK, &[""]) => Some(cards),
        _ => goes_on.then_some(words),
    }
}

pub fn add_cards(draft: &mut Draft, words: &[&str], line: usize) -> Result<(), Refusal> {
    let deck = &mut draft.deck.get_or_insert(Located { line, value: Vec::new() }).value;
    let bad_card = |word| refusal!("chuzhak-file-bad-card", line = line, word = excerpt(word), limit = MAX_STEPS);
    if let Some(word) = words.iter().find(|word| !is_of_a_deck(word)) {
        return Err(bad_card(word));
    }
    for (name, count) in counted(words).ok_or_else(|| refusal!("chuzhak-file-unclear-counts", line = line))? {
        let card = Card::parse(name).ok_or_else(|| bad_card(name))?;
        let count = count.parse().ok().filter(|count| *count <= MAX_CARDS - deck.len());
        let count = count.ok_or_else(|| refusal!("chuzhak-file-too-many-cards", line = line, limit = MAX_CARDS))?;
        deck.extend(std::iter::repeat_n(card, count));
    }
    Ok(())
}

/// Pairs each card with its count. In `UU 3 UR` the 3 could be either's, so all have one or none.
fn counted<'a>(words: &[&'a str]) -> Option<Vec<(&'a str, &'a str)>> {
    if !words.iter().any(|word| is_number(word)) {
        return Some(words.iter().map(|name| (*name, "1")).collect());
    }
    let count_comes_first = is_number(words[0]);
    let pair = |pair: &[&'a str]| {
        let &[one, other] = pair else { return None };
        let (name, count) = if count_comes_first { (other, one) } else { (one, other) };
        (is_number(count) && !is_number(name)).then_some((name, count))
    };
    words.chunks(2).map(pair).collect()
}

/// False where the line is not about tokens.
pub fn set_tokens(draft: &mut Draft, content: &str, line: usize) -> Result<bool, Refusal> {
    let content = content.trim_matches([' ', SEPARATOR]);
    let (key, value) = content.split_at(content.find(|c: char| c.is_ascii_digit() || ":=,".contains(c)).unwrap_or(0));
    let setting = match key.trim_end().replace([' ', '-', '_'], "").as_str() {
        _ if key.ends_with('-') => return Ok(false),
        name if is_one_of(name, VACCINES, TOKENS) => &mut draft.vaccines,
        name if is_one_of(name, FIRST_AID, TOKENS) => &mut draft.first_aid,
        _ => return Ok(false),
    };
    let value = value.trim_start_matches([' ', ':', '=', SEPARATOR]).trim_end_matches('개').parse();
    let value = value.map_err(|_| refusal!("chuzhak-file-bad-tokens", line = line, limit = MAX_STARTING_TOKENS))?;
    match setting.replace(Located { line, value }) {
        Some(earlier) => Err(refusal!("chuzhak-file-said-twice", line = line, earlier = earlier.line)),
        None => Ok(true),
    }
}
