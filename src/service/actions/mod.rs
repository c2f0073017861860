//! Everything that a person does, as values. A page, a reply or a command builds one and calls its `perform`.
//!
//! Each area has an enum and two matches over it. `rules` says who may, what shows that they meant it, what it counts
//! against and who is told. `apply` makes the change. Neither may have a `_` arm, so a new action does not compile
//! until both have decided on it.

#![deny(clippy::wildcard_enum_match_arm)]

mod account;
mod entrant;
mod invitation;
mod new_season;
mod new_table;
mod operator;
mod rematch;
mod season;
mod seat;
mod table;

pub use account::{AccountAction, AccountKey};
pub use entrant::EntrantAction;
pub use invitation::InvitationAction;
pub use new_season::NewSeasonAction;
pub use new_table::NewTableAction;
pub use operator::OperatorAction;
pub use season::SeasonAction;
pub use seat::{SeatAction, SeatOutcome};
pub use table::TableAction;
