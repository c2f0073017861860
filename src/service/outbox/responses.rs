//! All that a response is written from.

use crate::catalog::{Edition, Position};
use crate::engine::Viewer;
use crate::service::error::ignore_unreadable;
use crate::service::invitations::InvitationView;
use crate::service::invitations::view::view_of;
use crate::service::reply_token::{self, Scope};
use crate::service::seasons::Overview;
use crate::service::seasons::overview::overview_of;
use crate::service::users::{self, TableSummary};
use crate::service::{Account, Response, ResponsePart, Result, Service, Topic};
use crate::store::{Conn, accounts, invitations, seats};

pub struct ResponseView {
    pub response: Response,
    pub about: TopicView,
    /// The reader's open tables, each with the token for a reply about it.
    pub tables: Vec<(TableSummary, String)>,
}

pub enum TopicView {
    Nothing,
    /// It is the table as a spectator sees it, and whether the reader is its host.
    Table(Box<Position>, bool),
    Invitation(Box<InvitationView>),
    Season(Box<Overview>),
}

impl TopicView {
    pub fn edition(&self) -> Option<&'static Edition> {
        match self {
            TopicView::Nothing => None,
            TopicView::Table(position, _) => Some(position.edition),
            TopicView::Invitation(invitation) => Some(invitation.edition()),
            TopicView::Season(overview) => Some(overview.season.edition),
        }
    }

    fn load(service: &Service, conn: &mut Conn, topic: &Topic, reader: Option<&Account>) -> Result<TopicView> {
        Ok(match topic {
            Topic::Nothing => TopicView::Nothing,
            Topic::Seat { id, .. } => {
                let Some(row) = seats::find(conn, *id)? else { return Ok(TopicView::Nothing) };
                let table = service.tables.load(conn, &row.table_id)?;
                let mut position = table.public_position(reader);
                // A table's title leaves its reader out, as it does in their other mail.
                position.viewer = table.seat_with_id(*id).map_or(position.viewer, Viewer::Seat);
                TopicView::Table(Box::new(position), reader.is_some_and(|reader| table.row.host_id == Some(reader.id)))
            }
            Topic::Invitation(id) => match invitations::find(conn, *id)? {
                Some(invitation) => TopicView::Invitation(Box::new(view_of(service, conn, &invitation)?)),
                None => TopicView::Nothing,
            },
            Topic::Season(id) => TopicView::Season(Box::new(overview_of(service, conn, id, reader, None)?)),
        })
    }
}

impl ResponseView {
    pub(super) fn load(service: &Service, conn: &mut Conn, response: Response) -> Result<ResponseView> {
        let reader = accounts::by_address(conn, &response.to)?.map(Account::from);
        let about = ignore_unreadable(TopicView::load(service, conn, &response.topic, reader.as_ref()))?;
        let mut tables = Vec::new();
        if let Some(reader) = reader.filter(|_| response.parts.contains(&ResponsePart::Tables)) {
            for (id, summary) in users::open_tables(service, conn, &reader)? {
                let token = seats::find(conn, id)?.map(|row| reply_token::encode(&service.signer, &row, &Scope::Seat));
                tables.extend(token.map(|token| (summary, token)));
            }
        }
        Ok(ResponseView { response, about: about.unwrap_or(TopicView::Nothing), tables })
    }
}
