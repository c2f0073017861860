//! The outbox. Mail is queued as an [`Errand`] in the transaction that calls for it, and made into
//! a [`Parcel`] only when it is sent, from the table as it then stands.

mod dispatch;
mod errand;
mod local;
mod parcel;

pub use dispatch::{Fate, Route, SMTP_WAIT, outage_pause};
pub(super) use errand::Errand;
pub use errand::Occasion;
pub use parcel::{Content, Parcel, SeatNews};
