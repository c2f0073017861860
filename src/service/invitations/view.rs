//! An invitation as its page and its mail show it.

use super::state::InvitationState;
use crate::catalog::{Edition, Position};
use crate::engine::{Seat, Stage};
use crate::person::Address;
use crate::present::Words;
use crate::say;
use crate::service::lobby::Closed;
use crate::service::screen::Screen;
use crate::service::seasons::Season;
use crate::service::signer::unverified_id;
use crate::service::table::LoadedTable;
use crate::service::{Account, Error, Result, Service, account};
use crate::store::invitations::{self, Answer, InvitationRow, Place};
use crate::store::suppressions::{self, Suppression};
use crate::store::{Conn, InvitationId, accounts, entrants, seasons};

pub struct InvitationView {
    pub offer: Offer,
    pub state: InvitationState,
    pub path: String,
    /// It is empty once they have deleted their account, and where the reader is not shown their name.
    inviter: String,
    pub address: Address,
    /// The form is filled in with this.
    pub name: String,
    pub refuses_all: bool,
}

/// What someone is invited to.
pub enum Offer {
    Table {
        position: Box<Position>,
        substitute_for: Option<Seat>,
        /// This counts those who are seated and those who are still invited.
        expected_players: usize,
    },
    Season {
        season: Box<Season>,
        /// The name of the player whose seats they would take over.
        replaces: Option<String>,
    },
}

impl InvitationView {
    pub fn inviter(&self, words: Words) -> String {
        if self.inviter.is_empty() { words.get("story-someone") } else { self.inviter.clone() }
    }

    pub fn edition(&self) -> &'static Edition {
        match &self.offer {
            Offer::Table { position, .. } => position.edition,
            Offer::Season { season, .. } => season.edition,
        }
    }

    /// Who invites the reader, and to what.
    pub fn title(&self, words: Words) -> String {
        let name = self.inviter(words);
        match &self.offer {
            Offer::Table { .. } => say!(words, "invitation-title", name = name, game = self.edition().title(words)),
            Offer::Season { season, .. } => say!(words, "season-invitation", name = name, season = &season.name),
        }
    }

    /// Says where the invitation stands, unless it is simply open.
    pub fn explanation(&self, words: Words) -> Option<String> {
        let Offer::Season { season, .. } = &self.offer else { return self.state.explanation_at_table(words) };
        match self.state {
            InvitationState::Declined { may_accept: true } => Some(words.get("season-declined")),
            InvitationState::Closed(Closed::Blocked) => Some(Closed::Blocked.explanation(words)),
            InvitationState::Closed(Closed::Cancelled) => Some(words.get("season-cancelled")),
            InvitationState::Closed(_) | InvitationState::Declined { may_accept: false } => {
                Some(format!("{} {}", words.get("season-invitation-lapsed"), season.status_text(words)))
            }
            _ => self.state.explanation_at_table(words),
        }
    }
}

/// The invitation whose link this is.
pub fn authenticate(service: &Service, conn: &mut Conn, token: &str) -> Result<InvitationRow> {
    let found = invitations::find(conn, InvitationId(unverified_id(token).ok_or(Error::BadLink)?))?;
    let is_signed =
        |invitation: &InvitationRow| service.signer.matches(token, &service.links.invitation_token(invitation));
    found.filter(is_signed).ok_or(Error::BadLink)
}

pub fn invitation(service: &Service, token: &str) -> Result<InvitationView> {
    service.read(|conn| {
        let invitation = authenticate(service, conn, token)?;
        view_of(service, conn, &invitation)
    })
}

pub fn view_of(service: &Service, conn: &mut Conn, invitation: &InvitationRow) -> Result<InvitationView> {
    let reader = accounts::by_address(conn, &invitation.address)?.map(Account::from);
    let screen = Screen::load(conn, reader.as_ref())?;
    let season_id = if let Place::Season { id, .. } = &invitation.place { Some(id) } else { None };
    let mut inviter =
        invitation.inviter_id.map_or(Ok(String::new()), |id| account::name_in_season(conn, id, season_id))?;
    let (offer, state) = match &invitation.place {
        Place::Table { id, .. } => {
            let table = service.tables.load(conn, id)?;
            if let Some(seat) = invitation.inviter_id.and_then(|id| table.seat_of(id)) {
                inviter = table.occupant(seat).row.name.clone();
            }
            (
                offer_at(conn, &table, invitation, reader.as_ref())?,
                InvitationState::at_table(conn, invitation, &table, &service.links)?,
            )
        }
        Place::Season { id, replaces } => {
            let row = seasons::find(conn, id)?.ok_or(Error::BadLink)?;
            let replaced = replaces.map_or(Ok(None), |id| entrants::find(conn, id))?;
            let season = Box::new(Season::of(&row, service.now())?);
            let offer = Offer::Season {
                season,
                replaces: replaced.map(|entrant| screen.name(entrant.account_id, &entrant.name)),
            };
            (offer, InvitationState::in_season(conn, invitation, &row)?)
        }
    };
    let known_as = reader.map(|reader| account::usual_name(conn, &reader)).transpose()?;
    let called = Some(invitation.name.clone()).filter(|name| !name.is_empty());
    Ok(InvitationView {
        offer,
        state,
        path: service.links.invitation_path(invitation),
        inviter: screen.name(invitation.inviter_id, &inviter),
        address: invitation.address.clone(),
        name: known_as.or(called).unwrap_or_else(|| invitation.address.suggested_name()),
        refuses_all: suppressions::on_address(conn, &invitation.address)?.contains(&Suppression::Invitations),
    })
}

fn offer_at(
    conn: &mut Conn,
    table: &LoadedTable,
    invitation: &InvitationRow,
    reader: Option<&Account>,
) -> Result<Offer> {
    let mut expected_players = table.occupants.len();
    if table.ledger().stage == Stage::Lobby {
        let invited = invitations::at_table(conn, &table.row.id)?;
        expected_players += invited.iter().filter(|other| other.answer == Answer::Pending).count();
    }
    Ok(Offer::Table {
        position: Box::new(table.public_position(reader)),
        substitute_for: invitation.substitute_for().and_then(|id| table.seat_with_id(id)),
        expected_players,
    })
}
