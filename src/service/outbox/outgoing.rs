//! All that one mail is written from.

use super::ResponseView;
use super::news::SeatNews;
use crate::catalog::{Edition, Position};
use crate::engine::{Span, TableId, Time};
use crate::person::Contact;
use crate::present::{Doer, Language};
use crate::season::Act;
use crate::service::invitations::InvitationView;
use crate::service::seasons::Overview;
use crate::service::{MailId, MailReason, SeasonNews};

pub struct OutgoingMail {
    pub id: MailId,
    pub to: Contact,
    pub language: Language,
    pub date: Time,
    pub content: Content,
    /// The part before the `@`, as is `thread_id`.
    pub message_id: String,
    pub thread_id: Option<String>,
    /// It goes in the reply address.
    pub reply_token: String,
    pub unsubscribe_path: Option<String>,
}

pub enum Content {
    SignIn {
        path: String,
        good_for: Span,
        code: String,
        code_good_for: Span,
    },
    NewAddress {
        path: String,
        good_for: Span,
    },
    Invitation(Box<InvitationView>),
    InvitationEnded(Box<InvitationView>),
    Seat(Box<SeatNews>),
    /// Its news is in order of table, and then of time.
    Digest(Vec<SeatNews>),
    /// It has the act that it tells of, if there is one.
    Season(Box<Overview>, SeasonNews, Option<Act>),
    /// It holds the table as a spectator sees it.
    SeatLost(Box<Position>, SeatLoss),
    TableLost {
        table: TableId,
        edition: &'static Edition,
        is_damaged: bool,
    },
    Response(Box<ResponseView>),
    /// It holds the new name.
    Renamed(String),
}

/// How the reader lost their seat.
pub enum SeatLoss {
    GivenToBot,
    RemovedBy(Doer),
    Moved,
    TakenOverBy(Doer),
}

impl Content {
    pub(super) fn news(&self) -> &[SeatNews] {
        match self {
            Content::Seat(news) => std::slice::from_ref(news),
            Content::Digest(all) => all,
            _ => &[],
        }
    }

    /// The Message-ID of the player's own mail, where this answers one.
    pub fn answers(&self) -> Option<&str> {
        if let Content::Response(view) = self {
            return Some(view.response.message_id.as_str()).filter(|id| !id.is_empty());
        }
        match self.news() {
            [SeatNews { reason: MailReason::Answer(report), .. }] => Some(&report.message_id),
            _ => None,
        }
    }
}
