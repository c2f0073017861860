//! The outbox. Mail is queued as an [`Errand`] in the transaction that calls for it, and made into
//! a [`Parcel`] only when it is sent, from the table as it then stands.

mod address;
mod bounce;
mod dispatch;
mod errand;
mod local;
mod news;
mod outcome;
mod parcel;
mod preferences;
mod schedule;
mod status;
mod triage;

pub use dispatch::{Route, SMTP_WAIT};
pub(super) use errand::Errand;
pub use errand::Occasion;
pub use news::SeatNews;
pub use outcome::{Fate, outage_pause};
pub use parcel::{Content, Parcel};
pub use preferences::{Hour, Preferences};
pub use status::{MailHealth, MailKind, MailRecord, MailStatus};

pub use crate::store::accounts::Delivery;
