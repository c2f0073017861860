//! The database. Each query is written once, and compiled for SQLite and for PostgreSQL.

/// Runs one query on whichever connection this is.
macro_rules! on {
    ($conn:expr, |$c:ident| $query:expr) => {
        match $conn {
            $crate::store::Conn::Sqlite($c) => $query,
            $crate::store::Conn::Postgres($c) => {
                let $c = &mut **$c;
                $query
            }
        }
    };
}

/// Runs a statement whose count of rows does not matter.
macro_rules! execute {
    ($conn:expr, $statement:expr) => {
        on!($conn, |c| $statement.execute(c)).map(drop).map_err($crate::store::Error::from)
    };
}

pub mod accounts;
pub mod admin;
mod clock;
mod connection;
pub mod counters;
pub mod downtimes;
pub mod email_tokens;
pub mod ended_links;
pub mod entrants;
pub mod erased_mail;
pub mod event_agents;
pub mod events;
pub mod former_players;
pub mod inbox;
pub mod invitations;
pub mod known_senders;
pub mod locks;
pub mod mailbox;
pub mod operator_keys;
pub mod outbox;
mod payer;
pub mod planned_tables;
mod prepared;
mod schema;
pub mod season_acts;
pub mod seasons;
pub mod seats;
pub mod sent_forms;
pub mod sessions;
mod set;
pub mod settings;
pub mod sittings;
pub mod suppressions;
pub mod tables;
pub mod talk;
mod types;
pub mod votes;
pub mod waiting_replies;

pub use connection::{Backups, Conn, Database, Location, migrate_sqlite};
pub use payer::Payer;
pub use set::Set;
pub use types::{
    AccountId, ActId, EmailTokenId, EntrantId, FormerPlayerId, Generation, InvitationId, MailId, SeasonId, SeatId,
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot open the database: {0}")]
    Open(String),
    #[error("this database was written by a newer Turnpost (migration {0}); upgrade Turnpost to open it")]
    Newer(String),
    /// Busy, full or out of reach, so the same request may succeed later.
    #[error("the database failed: {0}")]
    Unavailable(String),
    #[error("the database refused a change: {0}")]
    Constraint(String),
    #[error("the database does not hold what was expected: {0}")]
    Data(String),
    #[error("nothing was copied: {0}")]
    Copy(String),
}

impl From<diesel::result::Error> for Error {
    fn from(error: diesel::result::Error) -> Error {
        use diesel::result::DatabaseErrorKind::*;
        use diesel::result::Error::{DatabaseError, DeserializationError, NotFound, SerializationError};

        let cause = error.to_string();
        match error {
            DatabaseError(
                UniqueViolation | ForeignKeyViolation | RestrictViolation | NotNullViolation | CheckViolation,
                _,
            ) => Error::Constraint(cause),
            // Diesel gives the refusals of our triggers no kind.
            DatabaseError(..) if cause.contains("append-only") => Error::Constraint(cause),
            DeserializationError(_) | SerializationError(_) | NotFound => Error::Data(cause),
            _ => Error::Unavailable(connection::with_pooler_advice(cause)),
        }
    }
}
