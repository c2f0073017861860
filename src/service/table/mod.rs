//! A table in play: reading it, the one write path, the changes that its players make, and its timers.

mod bots;
pub(super) mod deadlines;
mod doers;
mod expiry;
mod loaded;
mod log_cache;
pub(super) mod moderation;
pub(super) mod notes;
pub(super) mod notify;
pub(super) mod nudges;
pub(super) mod orders;
pub(super) mod pause;
pub(super) mod play;
mod screening;
pub(super) mod season_index;
pub(super) mod seating;
pub(super) mod senders;
mod tables;
pub(super) mod talk;
mod timers;
mod tx;
mod view;
pub(super) mod votes;
mod write;

pub(super) use bots::run_bots;
pub(super) use expiry::LONGEST_PAUSE;
pub(super) use loaded::{LoadedTable, Occupant, authenticate};
pub use moderation::{Note, notes};
pub use notes::{MAX_NOTES_CHARS, notes_version};
pub use play::try_move;
pub(super) use screening::Reader;
pub use seating::link_end;
pub(super) use tables::Tables;
pub use tables::move_counts;
pub use talk::{MAX_REMARK_CHARS, Remark, earlier_talk};
pub use timers::run_timers;
pub(super) use tx::TableTx;
pub(super) use view::view_of_seat;
pub use view::{
    SeatStatus, SeatView, TableView, has_news, is_first_game, is_turn_mail_queued, public_view, seat_view, visitor_view,
};
pub use votes::Ballot;
pub(super) use write::{change_each_seat, change_seat, change_table};
