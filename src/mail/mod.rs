//! The mail edge: letters on their way out, and replies on their way in.

mod courier;
pub mod inbound;
pub mod letter;
mod receive;
mod settings;
pub mod wire;

pub use courier::Courier;
pub use receive::{Arrival, IMAP_WAIT, Poller, receive};
pub use settings::Settings;
