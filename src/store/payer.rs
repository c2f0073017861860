//! Whom a mail is charged to.

use super::AccountId;
use super::types::value_column;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Payer {
    /// For what they do to others, and ask for themselves.
    Account(AccountId),
    /// For the course of their own games. It is kept apart, so that inviting many costs nobody their own turn mail.
    Reader(AccountId),
    /// Someone with no account. It holds a hash of where their request came from.
    Client(String),
    /// The operator, or nobody in particular. The site has no allowance.
    Site,
}

impl Payer {
    fn to_text(&self) -> String {
        match self {
            Payer::Account(id) => format!("account {}", id.0),
            Payer::Reader(id) => format!("reader {}", id.0),
            Payer::Client(hash) => format!("client {hash}"),
            Payer::Site => "site".to_owned(),
        }
    }

    fn from_text(text: &str) -> Option<Payer> {
        match text.split_once(' ') {
            Some(("account", id)) => Some(Payer::Account(AccountId(id.parse().ok()?))),
            Some(("reader", id)) => Some(Payer::Reader(AccountId(id.parse().ok()?))),
            Some(("client", hash)) => Some(Payer::Client(hash.to_owned())),
            _ => (text == "site").then_some(Payer::Site),
        }
    }
}

value_column!(Payer, Text, String, |payer| payer.to_text(), |text| Payer::from_text(&text).ok_or("not a payer")?);
