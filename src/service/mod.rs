//! The use cases. Each is a method of [`Service`], and each blocks on the database.

mod accounts;
pub mod audit;
mod bots;
mod checkup;
mod clock;
mod clocks;
mod company;
mod error;
mod limits;
mod links;
mod loaded;
mod lobby;
mod motions;
pub mod operator;
mod play;
pub mod post;
mod recent_logs;
mod rematch;
pub mod replies;
mod seating;
mod signal;
mod sitting;
mod views;

use std::sync::Arc;

pub use accounts::{Dashboard, FeedItem, PlayedGame, Profile, Session, SignedIn, TableSummary};
pub use clock::{Clock, SystemClock};
pub use clocks::{VACATION_DAYS_A_YEAR, VACATION_DAYS_AT_ONCE};
pub use company::{MAX_NOTES_CHARS, MAX_REMARK_CHARS};
pub use error::{Error, Result};
pub use limits::Client;
pub use links::{Links, PublicUrl, SeatToken};
pub use lobby::{Guest, HostView, InvitationState, InvitationView, Joiner, NewSeat, Nonce, Setup};
pub use motions::{Ballot, Motion};
pub use rematch::Rematch;
pub use signal::Signal;
pub use views::{Place, Said, SeatView, TableView};

pub use crate::store::accounts::Account;
pub use crate::store::invitations::Answer;
pub use crate::store::mailbox::LocalMail;
pub use crate::store::{Database, InvitationId, Location, MailId, SeatId};

use crate::engine::{Hash, Time};
use crate::store::settings::{self, Setting};

/// What the operator has decided.
#[derive(Clone, Debug)]
pub struct Policy {
    pub rate_limits: bool,
    /// Addresses, and domains as `@example.org`, that may make tables. Empty for anyone.
    pub hosts: Vec<String>,
    /// Makes bots repeatable, for tests. It has no bearing on the dice.
    pub bot_seed: Option<u64>,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy { rate_limits: true, hosts: Vec::new(), bot_seed: None }
    }
}

pub struct Service {
    db: Database,
    clock: Arc<dyn Clock>,
    recent_logs: recent_logs::RecentLogs,
    pub links: Links,
    pub policy: Policy,
    /// Raised when mail has been queued, so that it need not wait for the worker's next look.
    pub mail_queued: Signal,
    pub moves: operator::MoveTally,
}

impl Service {
    /// With no `public_url`, links point where the server's last did.
    pub fn new(db: Database, clock: Arc<dyn Clock>, public_url: Option<PublicUrl>, policy: Policy) -> Result<Service> {
        let (key, remembered) = db.write(|conn| {
            let key = settings::get_or_set(conn, Setting::LinkKey, &Hash(clock::system_random()?).to_string())?;
            Ok::<_, Error>((key, settings::get(conn, Setting::PublicUrl)?))
        })?;
        let key: Hash = key.parse().map_err(|_| Error::Internal("the key that signs links is damaged".to_owned()))?;
        let base = public_url.or_else(|| remembered?.parse().ok()).unwrap_or_default();
        let (recent_logs, mail_queued, moves) = Default::default();
        Ok(Service { db, clock, recent_logs, links: Links::new(key, base), policy, mail_queued, moves })
    }

    /// Leaves the server's address for commands that are run without one.
    pub fn remember_public_url(&self) -> Result<()> {
        Ok(self.db.write(|conn| settings::set(conn, Setting::PublicUrl, &self.links.url("")))?)
    }

    /// Whether the database answers.
    pub fn check_health(&self) -> Result<()> {
        Ok(self.db.read(|conn| settings::get(conn, Setting::Heartbeat)).map(drop)?)
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    /// For tests, which look behind the service to check it.
    pub fn database(&self) -> &Database {
        &self.db
    }
}
