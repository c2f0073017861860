//! The use cases. Each public function blocks on the database, and opens its own transaction.
//!
//! Whatever a person changes is one of the [`actions`]. The other modules hold what is read, the changes that those
//! actions make, and the server's own work.

pub mod actions;
pub mod admin;
pub mod correspondence;
pub mod history;
pub mod inbox;
pub mod invitations;
pub mod lobby;
pub mod outbox;
pub mod replies;
pub mod seasons;
pub mod table;
pub mod users;

mod account;
mod caller;
mod cause;
mod environment;
mod error;
mod inviting;
mod limits;
mod links;
mod mail_queue;
mod nonce;
mod policy;
mod reply_report;
mod reply_token;
mod requests;
mod response;
mod rules;
mod screen;
mod signal;
mod signer;
mod tx;

use std::sync::Arc;

pub use account::{Account, Hour, MailPreferences, VACATION_DAYS_A_YEAR};
pub use caller::{Caller, Submission};
pub use cause::Client;
pub use environment::{Environment, SystemEnvironment};
pub use error::{Error, Result};
pub use inviting::Guest;
pub use links::{Links, PublicUrl, SeatToken};
pub use mail_queue::{MailKind, MailReason, SeasonNews};
pub use nonce::Nonce;
pub use policy::Policy;
pub use reply_report::{Closest, Command, CommandKind, Held, LineOutcome, ReplyReport, Request, Verdict};
pub use reply_token::REPLY_TOKEN_CHARS;
pub use requests::{Enquiry, OwnerRequest, SeatRequest, TablePlan};
pub use response::{PROPOSAL_LIFE, Response, ResponsePart, Topic};
pub use rules::Outcome;

use self::signal::Signal;
use self::signer::Signer;
use self::table::Tables;
use self::tx::Tx;
use crate::engine::{Hash, Time};
use crate::store::Conn;
pub use crate::store::accounts::Delivery;
pub use crate::store::ended_links::LinkEnd;
pub use crate::store::entrants::Membership;
pub use crate::store::invitations::Answer;
use crate::store::settings::{self, Setting};
pub use crate::store::tables::Status;
pub use crate::store::votes::Motion;
pub use crate::store::{
    AccountId, Database, EntrantId, Error as StoreError, InvitationId, Location, MailId, SeasonId, SeatId,
};

/// The state that the use cases share.
pub struct Service {
    db: Database,
    env: Arc<dyn Environment>,
    signer: Signer,
    tables: Tables,
    pub policy: Policy,
    pub links: Links,
    /// It is raised when mail may have been queued, so that the mailer need not wait for its next poll.
    pub mail_queued: Signal,
}

impl Service {
    /// With no `url`, links point where the server's last did.
    pub fn new(db: Database, env: Arc<dyn Environment>, url: Option<PublicUrl>, policy: Policy) -> Result<Service> {
        let new_key = Hash(environment::system_random()?).to_string();
        let key = db.write(|conn| settings::get_or_set(conn, Setting::LinkKey, &new_key))?;
        let key = key.parse().map_err(|_| Error::Internal("the key that signs links is damaged".to_owned()))?;
        let signer = Signer(key);
        let last_url = db.read(|conn| settings::get(conn, Setting::PublicUrl))?;
        let base = url.or_else(|| last_url?.parse().ok()).unwrap_or_default();
        Ok(Service {
            db,
            env,
            signer,
            tables: Tables::new(),
            policy,
            links: Links { signer, base },
            mail_queued: Signal::default(),
        })
    }

    pub fn now(&self) -> Time {
        self.env.now()
    }

    pub fn database(&self) -> &Database {
        &self.db
    }

    fn read<T>(&self, work: impl FnOnce(&mut Conn) -> Result<T>) -> Result<T> {
        self.db.read(work)
    }

    /// Runs a transaction that may queue mail.
    fn write<T: Send>(&self, work: impl FnOnce(&mut Tx) -> Result<T> + Send) -> Result<T> {
        let value = self.db.write(|conn| work(&mut Tx::new(self, conn)))?;
        self.mail_queued.raise();
        Ok(value)
    }
}
