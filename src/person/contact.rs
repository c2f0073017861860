//! One person's address and name.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::char::is_combining_mark;

use crate::engine::{Refusal, text};
use crate::refusal;
use serde::{Deserialize, Serialize};

pub const MAX_NAME_CHARS: usize = 40;

/// A mail address in lower case, with its domain in ASCII. Safe in any header as it stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Address, Self::Error> {
        Address::exactly(stored).ok_or("not an address")
    }
}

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

    /// `ada+2@example.org` is mostly delivered to `ada@example.org`.
    pub fn shares_mailbox_with(&self, other: &Address) -> bool {
        let mailbox = |address: &Address| address.0.split(['+', '@']).next().map(str::to_owned);
        self.domain() == other.domain() && mailbox(self) == mailbox(other)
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    pub name: String,
    pub address: Address,
}

#[cfg(test)]
mod tests {
    use super::*;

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
