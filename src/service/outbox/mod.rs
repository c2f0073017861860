//! Sending what is queued. A mailer takes each mail through [`claim_next`], [`compose`], its own
//! sending, and [`record`]. The text is written only then, from the table as it stands.

mod claim;
mod compose;
mod daily_limit;
mod enclosures;
mod failure;
mod local;
mod news;
mod notices;
mod outgoing;
mod record;
mod refusals;
mod responses;
mod retry;
mod schedule;
mod status;
mod triage;

pub use claim::{Claim, Route, choose_route, claim_next, renew};
pub use compose::compose;
pub use failure::{Returned, record_bounce};
pub use local::{LocalMail, deliver_locally, local_mail, local_mailbox};
pub use news::SeatNews;
pub use outgoing::{Content, OutgoingMail, SeatLoss};
pub use record::{record, release};
pub use responses::{ResponseView, TopicView};
pub use retry::{SendOutcome, outage_pause};
pub use status::{
    LinkStatus, MailHealth, MailRecord, MailStatus, first_mail_at, has_imap_outage, is_mail_held, link_status,
    mail_health, mail_status, set_imap_outage,
};
pub use triage::TABLES_A_DIGEST;
