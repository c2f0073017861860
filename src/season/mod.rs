//! A season's arithmetic: who sits where, what a table scores, the standings and the ratings. No I/O.

mod acts;
mod export;
mod format;
mod points;
mod proof;
mod ratings;
mod seating;
mod standings;

pub use acts::{Act, ActKind, Grounds};
pub use export::{MAX_FILE_BYTES, SeasonFault, SeasonFile, TableFile, VerifiedSeason, is_season_file};
pub use format::Format;
pub use points::{Points, Score, Scoring, Sitting};
pub use proof::{Draw, Proof, receipt};
pub use ratings::{Rating, ratings};
pub use seating::{MAX_GAMES_EACH, MAX_PLAYERS, Seating};
pub use standings::{Ranked, Standing, TieBreak, standings};
