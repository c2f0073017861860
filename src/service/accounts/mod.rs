//! Signing in, a player's own tables and settings, and leaving.

mod dashboard;
mod personal_data;
mod profile;
mod sign_in;

pub use dashboard::{Dashboard, FeedItem, PlayedGame, TableSummary};
pub use profile::Profile;
pub(super) use sign_in::PROOF_LIFE;
pub use sign_in::{Session, SignedIn};
