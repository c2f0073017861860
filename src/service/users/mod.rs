//! A person's own side of the site: signing in, their tables and settings, and leaving.

pub(super) mod address;
mod dashboard;
mod email_links;
pub(super) mod erasure;
pub(super) mod mail_settings;
mod personal_data;
pub(super) mod profile;
mod record;
mod sign_in;
pub(super) mod vacation;

pub use address::peek_new_address;
pub(super) use dashboard::open_tables;
pub use dashboard::{
    Dashboard, FeedItem, Paged, TableState, TableSummary, dashboard, feed, feed_owner, next_table, waiting_tables,
};
pub(super) use email_links::{CODE_LIFE, EMAIL_TOKEN_LIFE};
pub use mail_settings::{refuses_invitations, subscriber};
pub use personal_data::personal_data;
pub use profile::usual_name;
pub use record::{PlayedGame, Record, record};
pub use sign_in::{
    Session, SignedIn, ask_to_sign_in, asked_by_form, csrf_token, is_csrf_token, page_after_ended_link, peek_sign_in,
    sign_in, sign_in_by_code, sign_out, visitor,
};
pub use vacation::VACATION_DAYS_AT_ONCE;
