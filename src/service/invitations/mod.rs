//! An invitation as its invitee meets it, whether it is to a table or to a season. `service::inviting` sends them.

pub(super) mod answer;
mod state;
pub(super) mod view;

pub use state::InvitationState;
pub use view::{InvitationView, Offer, invitation};
