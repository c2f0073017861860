//! Seasons: a roster whose tables open together, their standings, and their players' ratings.

pub(super) mod conduct;
mod describe;
pub(super) mod entry;
mod export;
mod opening;
pub(super) mod overview;
mod players;
pub(super) mod roster;
mod season;
pub(super) mod start;
pub(super) mod steps;
mod tx;
pub(super) mod upkeep;

pub use describe::{player_name, points_text, scoring_rules};
pub use entry::{EntryView, entry, join_view};
pub use export::export;
pub use overview::{
    Entrant, Overview, RosterView, SeasonTable, StandingLine, TABLES_A_PAGE, overview, own_seasons, roster_view,
};
pub use players::{PlayerView, SeasonResult, player};
pub use season::Season;
pub use start::{NewSeason, SeasonPlan};
pub use steps::advance_all;
pub(super) use tx::SeasonTx;
