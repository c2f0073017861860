//! A table's history, its export and import, and what a check of an export shows.

mod export;
mod receipts;
mod report;
mod review;
mod season_report;
mod view;

pub(super) use export::export_in;
pub use export::{check_table, export, import, transcript};
pub use receipts::read_receipts;
pub use report::{Report, explain};
pub(super) use review::review_of;
pub use review::{SeatReview, review};
pub use season_report::check;
pub use view::{Access, EventLine, History, history};
