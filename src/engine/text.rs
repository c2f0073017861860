//! Text as people send it: in any script, and saved by any editor.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use icu_properties::props::{BidiClass, DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_width::UnicodeWidthStr;

/// Makes text safe for a sentence or a header: one line, single spaces, and nothing invisible
/// that could reverse the direction of the text around it.
pub fn one_line(typed: &str) -> String {
    let visible: String = typed.chars().filter(|c| c.is_whitespace() || !is_invisible(*c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A shout is checked against `one_line` when its log is verified, so this list never changes.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Invisible too, but emoji and Persian need them, so names and notes keep them.
pub fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// Whether a character may leave no mark: a space, a selector, a filler, or one that has no glyph.
pub fn is_blank(c: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    let has_no_glyph = GeneralCategoryGroup::Other.union(GeneralCategoryGroup::Separator).contains(category);
    // The empty Braille cell and the null notehead are symbols.
    has_no_glyph || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c) || "\u{2800}\u{1d159}".contains(c)
}

/// With each blank character but a plain space written out, as `<U+FE00>`. Where letters are built from parts that
/// could have been one character, and so look the same written either way, all but ASCII is.
pub fn spelled_out(text: &str) -> String {
    let is_composed = unicode_normalization::is_nfc(text);
    let spell = |c: char| {
        if c != ' ' && is_blank(c) || !is_composed && !c.is_ascii() {
            format!("<U+{:04X}>", u32::from(c))
        } else {
            c.to_string()
        }
    };
    text.chars().map(spell).collect()
}

/// With an ellipsis for whatever goes past so many columns.
pub fn cut_to_width(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    let fits = |end: &usize| text[..*end].width() < columns;
    let end = text.char_indices().map(|(start, _)| start).take_while(fits).last().unwrap_or(0);
    format!("{}…", text[..end].trim_end())
}

/// The Latin letter that a Cyrillic one looks like, or else the character itself.
pub fn latin_lookalike(c: char) -> char {
    const CYRILLIC: &str = "АВСЕНІЈКМОРЅТХУавсеніјкморѕтху";
    const LATIN: &[u8] = b"ABCEHIJKMOPSTXYabcehijkmopstxy";
    CYRILLIC.chars().position(|twin| twin == c).map_or(c, |place| LATIN[place].into())
}

/// Whether two names could be taken for each other: case, blanks and Cyrillic twins aside.
pub fn look_alike(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !is_blank(*c)).map(latin_lookalike).flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

/// Between isolation marks if it has right-to-left letters, which would reorder the words and numbers beside it.
/// Other text gets none, since the marks show as boxes in some text browsers.
pub fn isolated(text: &str) -> Cow<'_, str> {
    let is_right_to_left = |c: char| {
        matches!(CodePointMapData::<BidiClass>::new().get(c), BidiClass::RightToLeft | BidiClass::ArabicLetter)
    };
    match !text.is_ascii() && text.contains(is_right_to_left) && !text.contains('\u{2068}') {
        true => format!("\u{2068}{text}\u{2069}").into(),
        false => text.into(),
    }
}

/// Reads bytes in the encoding that their byte order mark names, or else that chardetng guesses, and says which it was.
/// The guess leans to the encoding of `country`, which is a top-level domain.
pub fn decode(bytes: &[u8], country: Option<&'static str>) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(country.map(str::as_bytes), Utf8Detection::Allow).decode(bytes);
    (text.into_owned(), encoding)
}

/// Reads a file whose text is hashed, so nothing is guessed: it is UTF-8, or UTF-16 with a byte order mark.
pub fn decode_unicode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, had_errors) = UTF_8.decode(bytes);
    (!had_errors && !text.contains('\0')).then_some(text)
}
