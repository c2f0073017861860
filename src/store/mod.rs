//! The database. Each query is written once, and compiled for SQLite and for PostgreSQL.

/// Runs one query on whichever connection this is.
macro_rules! on {
    ($conn:expr, |$c:ident| $query:expr) => {
        match $conn {
            $crate::store::Conn::Sqlite($c, _) => $query,
            $crate::store::Conn::Postgres($c) => {
                let $c = &mut **$c;
                $query
            }
        }
    };
}

pub mod accounts;
pub mod admin;
pub mod bars;
mod connection;
pub mod counters;
pub mod events;
pub mod inbox;
pub mod invitations;
mod log_text;
pub mod mailbox;
pub mod outbox;
mod prepared;
pub mod proofs;
mod schema;
pub mod seats;
pub mod sessions;
pub mod settings;
pub mod tables;
pub mod talk;
mod types;

pub use connection::{Conn, Database, Location, QuietSpell};
pub use log_text::LogText;
pub use types::{AccountId, Generation, InvitationId, MailId, ProofId, SeatId};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot open the database: {0}")]
    Open(String),
    #[error("this database was written by a newer Turnpost (migration {0}); upgrade Turnpost to open it")]
    Newer(String),
    #[error("the database failed: {0}")]
    Query(String),
    #[error("nothing was copied: {0}")]
    Copy(String),
}

impl From<diesel::result::Error> for Error {
    fn from(error: diesel::result::Error) -> Error {
        Error::Query(error.to_string())
    }
}
