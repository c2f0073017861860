//! The mail edge: letters on their way out, and replies on their way in.

pub mod inbound;
pub mod letter;
mod mailer;
mod new_table;
mod poller;
mod receive;
mod reply_steps;
mod request_words;
mod round_trip;
mod settings;
pub mod transport;

pub use mailer::{Mailer, SMTP_WAIT};
pub use poller::{IMAP_WAIT, Poller};
pub use receive::{Arrival, receive};
pub use round_trip::round_trip;
pub use settings::MailSettings;
