//! People's addresses and names, read as people type and paste them.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::char::is_combining_mark;

use crate::engine::{Refusal, text};
use crate::refusal;

pub const MAX_NAME_CHARS: usize = 40;
const MAX_LIST_CHARS: usize = 4000;
const CONJUNCTIONS: [&str; 11] = ["and", "or", "или", "또는", "&", "+", "и", "및", "그리고", "와", "과"];

/// A mail address in lower case, with its domain in ASCII. Safe in any header as it stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(String);

impl Address {
    /// Takes only what an address is written as. Quoted local parts and address literals are
    /// refused: nobody has one, and they are how headers get injected.
    pub fn exactly(text: String) -> Option<Address> {
        let (local, domain) = text.rsplit_once('@')?;
        let made_of = |part: &str, others: &str| {
            let fits = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || others.contains(c);
            !part.is_empty() && part.chars().all(fits)
        };
        let label = |label: &str| made_of(label, "-") && label.len() <= 63 && label.trim_matches('-') == label;
        let sound = local.split('.').all(|atom| made_of(atom, "!#$%&'*+-/=?^_`{|}~")) && domain.split('.').all(label);
        (sound && local.len() <= 64 && text.len() <= 254).then_some(Address(text))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn domain(&self) -> &str {
        self.0.rsplit('@').next().unwrap_or_default()
    }

    /// Refuses an address such as `bad@gmail`. Typed into a form, a domain with no dot is a slip.
    pub fn require_full_domain(&self) -> Result<(), Refusal> {
        if self.domain().contains('.') || self.domain() == "localhost" {
            return Ok(());
        }
        Err(refusal!("address-lacks-dot", address = self.as_str()))
    }

    /// A name for someone who gave none: the address's first word, so that it does not give the rest away.
    pub fn suggested_name(&self) -> String {
        let word = self.0.split(|c: char| !c.is_ascii_alphanumeric()).find(|word| !word.is_empty());
        let letters = word.unwrap_or_default().chars().take(MAX_NAME_CHARS).enumerate();
        letters.map(|(place, c)| if place == 0 { c.to_ascii_uppercase() } else { c }).collect()
    }
}

impl FromStr for Address {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Address, Refusal> {
        let shown: String = text::one_line(typed).chars().take(300).collect();
        let refused = || refusal!("bad-address", address = &shown);
        let lower = shown.to_lowercase();
        let bare = lower.strip_prefix("mailto:").unwrap_or(&lower).trim_end_matches('.');
        let (local, domain) = bare.rsplit_once('@').ok_or_else(refused)?;
        let Ok(url::Host::Domain(domain)) = url::Host::parse(domain) else { return Err(refused()) };
        Address::exactly(format!("{local}@{domain}")).ok_or_else(refused)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A name as it will be shown to others: one line, in any script.
pub fn tidy_name(typed: &str) -> Result<String, Refusal> {
    let name = text::one_line(typed);
    match name.chars().filter(|c| !text::is_blank(*c) && !is_combining_mark(*c)).count() {
        0 => Err(refusal!("name-is-empty")),
        _ if name.chars().count() > MAX_NAME_CHARS => Err(refusal!("name-too-long", limit = MAX_NAME_CHARS)),
        _ => Ok(name),
    }
}

/// An address, with the name that stood beside it or an empty one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contact {
    pub name: String,
    pub address: Address,
}

impl Contact {
    /// Reads addresses parted by commas, semicolons, new lines or spaces, each perhaps with a name
    /// before it. Words that lead to no address are refused rather than skipped.
    pub fn parse_list(pasted: &str) -> Result<Vec<Contact>, Refusal> {
        if pasted.chars().count() > MAX_LIST_CHARS {
            return Err(refusal!("list-too-long", limit = MAX_LIST_CHARS));
        }
        let mut contacts: Vec<Contact> = Vec::new();
        let mut name: Vec<&str> = Vec::new();
        let mut after_comma = false;
        let pieces = pieces(pasted);
        let is_address = |piece: &Piece| matches!(piece, Piece::Bare(_) | Piece::Angled(_));
        // Outlook, whose names have commas, parts people with semicolons alone.
        let parts_people =
            |piece: &Piece| matches!(piece, Piece::Comma) || matches!(piece, Piece::Name(word) if is_conjunction(word));
        let commas_part_people = pieces
            .windows(3)
            .any(|three| is_address(&three[0]) && parts_people(&three[1]) && !matches!(three[2], Piece::End));
        for piece in &pieces {
            match piece {
                Piece::Comma if commas_part_people && !name.is_empty() => {
                    return Err(refusal!("bad-address", address = name.join(" ")));
                }
                Piece::Comma => after_comma = !name.is_empty(),
                Piece::Name(word) if name.is_empty() && is_list_mark(word, !contacts.is_empty()) => {}
                Piece::Name(words) => name.push(if name.is_empty() { without_number(words) } else { words }),
                // Outlook writes `Lovelace, Ada <ada@…>`; but in `ada, bo@…` an address is missing.
                Piece::Bare(_) if after_comma => return Err(refusal!("bad-address", address = name.join(" "))),
                Piece::Bare(address) | Piece::Angled(address) => {
                    let address: Address = address.parse()?;
                    let words = name.drain(..).filter(|word| !word.contains('@')).collect::<Vec<_>>().join(" ");
                    after_comma = false;
                    if contacts.iter().all(|contact| contact.address != address) {
                        let name = text::one_line(words.trim_matches(['\'', ':', ' ', '-']));
                        let name =
                            tidy_name(&name.chars().take(MAX_NAME_CHARS).collect::<String>()).unwrap_or_default();
                        contacts.push(Contact { name, address });
                    }
                }
                Piece::End if name.is_empty() => {}
                Piece::End => return Err(refusal!("bad-address", address = text::one_line(&name.join(" ")))),
            }
        }
        Ok(contacts)
    }

    /// Reads exactly one address, perhaps with a name.
    pub fn parse_one(typed: &str) -> Result<Contact, Refusal> {
        match <[Contact; 1]>::try_from(Contact::parse_list(typed)?) {
            Ok([contact]) => Ok(contact),
            Err(_) => Err(refusal!("one-address-needed")),
        }
    }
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

enum Piece {
    Name(String),
    Bare(String),
    Angled(String),
    Comma,
    End,
}

fn pieces(pasted: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut chars = pasted.chars().peekable();
    while let Some(c) = chars.next() {
        let mut until = |ends: &[char]| chars.by_ref().take_while(|c| !ends.contains(c)).collect::<String>();
        match c {
            ',' | '，' | '、' => pieces.push(Piece::Comma),
            ';' | '；' | '\n' | '\r' => pieces.push(Piece::End),
            '<' => pieces.push(Piece::Angled(until(&['>']))),
            '"' | '“' | '«' | '(' => {
                let inside = until(if c == '(' { &[')'] } else { &['"', '”', '»'] });
                match inside.parse::<Address>() {
                    Ok(_) => pieces.push(Piece::Bare(inside)),
                    Err(_) if c == '(' && !inside.contains('@') => {}
                    Err(_) => pieces.push(Piece::Name(inside)),
                }
            }
            _ if c.is_whitespace() => {}
            _ => {
                let mut word = String::from(c);
                while let Some(next) = chars.next_if(|c| !c.is_whitespace() && !",，、;；<".contains(*c)) {
                    word.push(next);
                }
                let is_address = word.contains('@');
                pieces.push(if is_address {
                    Piece::Bare(word.trim_matches('\'').to_owned())
                } else {
                    Piece::Name(word)
                });
            }
        }
    }
    pieces.push(Piece::End);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(pasted: &str) -> Vec<String> {
        Contact::parse_list(pasted)
            .unwrap()
            .iter()
            .map(|contact| format!("{}|{}", contact.name, contact.address))
            .collect()
    }

    #[test]
    fn lists_are_read_as_people_paste_them() {
        assert_eq!(
            read("a@x.org, B@X.org;c@x.org\r\nd@x.org e@x.org,"),
            ["|a@x.org", "|b@x.org", "|c@x.org", "|d@x.org", "|e@x.org"]
        );
        assert_eq!(
            read("Ada Lovelace <Ada@X.org>, \"Bo, jr\" <bo@x.org>"),
            ["Ada Lovelace|ada@x.org", "Bo, jr|bo@x.org"]
        );
        assert_eq!(read("Lovelace, Ada <ada@x.org>; 김민준 <kim@x.kr>"), ["Lovelace Ada|ada@x.org", "김민준|kim@x.kr"]);
        assert_eq!(
            read("Ada\tada@x.org\n'bo@x.org' <bo@x.org>\nmailto:cy@x.org."),
            ["Ada|ada@x.org", "|bo@x.org", "|cy@x.org"]
        );
        assert_eq!(read("ada@x.org (Ada), Bo (bo@x.org), ADA@x.org"), ["|ada@x.org", "Bo|bo@x.org"]);
        assert_eq!(read("ivan@почта.рф"), ["|ivan@xn--80a1acny.xn--p1ai"]);
    }

    #[test]
    fn numbers_bullets_and_conjunctions_are_no_names() {
        for pasted in [
            "a@x.org and b@x.org",
            "a@x.org, and b@x.org",
            "a@x.org or b@x.org",
            "a) a@x.org\n#2 b@x.org",
            "a@x.org И b@x.org",
            "a@x.org 및 b@x.org",
            "1. a@x.org\n2. b@x.org",
            "1) a@x.org 2) b@x.org",
            "• a@x.org\n* b@x.org",
            "1\ta@x.org\n2\tb@x.org",
            "\u{3164} <a@x.org>, b@x.org",
        ] {
            assert_eq!(read(pasted), ["|a@x.org", "|b@x.org"], "{pasted}");
        }
        assert_eq!(read("1.Amy <a@x.org> and Tom and Sue <b@x.org>"), ["Amy|a@x.org", "Tom and Sue|b@x.org"]);
    }

    #[test]
    fn nobody_is_silently_left_out() {
        for pasted in [
            "Amy <a@x.org>, Tom, Sue <s@x.org>",
            "Tom, Sue <s@x.org>, Amy <a@x.org>",
            "Amy <a@x.org> and Tom, Sue <s@x.org>",
        ] {
            assert_eq!(Contact::parse_list(pasted), Err(refusal!("bad-address", address = "Tom")));
        }
        for pasted in ["ada", "ada, bo@x.org", "a@x.org; bo.x.org", "a@@x.org", "a@x..org", "Ada <ada>", "a b@"] {
            assert_eq!(Contact::parse_list(pasted).unwrap_err().id, "bad-address", "{pasted}");
        }
    }

    #[test]
    fn an_address_cannot_carry_a_header() {
        for typed in
            ["a@x.org\r\nBcc: b@x.org", "\"a b\"@x.org", "a@[127.0.0.1]", "a>@x.org", "ä@x.org", "a@x.org,b@x.org"]
        {
            assert!(typed.parse::<Address>().is_err(), "{typed}");
        }
    }

    #[test]
    fn names_keep_their_script_and_lose_their_controls() {
        assert_eq!(tidy_name("  Иван\r\n\u{202e}Грозный\0 ").unwrap(), "Иван Грозный");
        for blank in ["\u{200b}\u{200d}", "\u{301}", "\u{3164}", "\u{2800} \u{2800}", "\u{115f}\u{fe0f}"] {
            assert_eq!(tidy_name(blank).unwrap_err().id, "name-is-empty");
        }
    }
}
