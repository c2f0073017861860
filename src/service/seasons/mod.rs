//! Seasons: a roster whose tables open together, their standings, and their players' ratings.

pub(super) mod acts;
pub(super) mod attendance;
pub(super) mod conduct;
mod describe;
pub(super) mod entry;
mod export;
mod opening;
mod organising;
pub(super) mod overview;
mod players;
pub(super) mod roster;
mod season;
pub(super) mod start;
pub(super) mod steps;
mod tx;
pub(super) mod upkeep;

pub use describe::{player_name, points_text, tie_break_text};
pub use entry::{EntryView, entry, join_view};
pub use export::export;
pub use organising::{Entrant, RosterView, roster_view};
pub use overview::{Overview, SeasonTable, StandingLine, TABLES_A_PAGE, latest_acts, overview, own_seasons};
pub use players::{PlayerView, SeasonResult, player};
pub use season::Season;
pub(super) use season::next_of;
pub use start::{NewSeason, SeasonPlan};
pub use steps::advance_all;
pub(super) use tx::SeasonTx;
