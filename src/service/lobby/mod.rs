//! Making a table, and bringing people to it.

mod closed;
pub(super) mod create;
pub(super) mod guests;
pub(super) mod host;
pub(super) mod join;
pub(super) mod seats;
mod setup;
pub(super) mod substitutes;

pub use closed::Closed;
pub use create::{NewSeat, NewTable};
pub use host::{HostView, host_view};
pub use join::{JoinView, join_view, open_tables};
pub use setup::{Joiner, Setup};
pub use substitutes::substitute_asked;
