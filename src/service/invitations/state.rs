//! Where an invitation stands.

use crate::present::Words;
use crate::service::lobby::Closed;
use crate::service::table::LoadedTable;
use crate::service::{Links, Result, SeatToken, Status, account};
use crate::store::invitations::{Answer, InvitationRow};
use crate::store::seasons::SeasonRow;
use crate::store::{Conn, accounts, sittings};

pub enum InvitationState {
    Open,
    /// It holds the seat's link, unless that has since been replaced or the invitation is to a season.
    Accepted(Option<SeatToken>),
    /// A place can mostly be taken after all. A substitute's cannot, since its player has been told to play on.
    Declined {
        may_accept: bool,
    },
    Withdrawn,
    /// It was accepted, and then its player left the lobby.
    Left,
    /// It was accepted, and then the host removed its player.
    Removed,
    Closed(Closed),
}

impl InvitationState {
    pub(in crate::service) fn at_table(
        conn: &mut Conn,
        invitation: &InvitationRow,
        table: &LoadedTable,
        links: &Links,
    ) -> Result<InvitationState> {
        let is_for_lobby = invitation.substitute_for().is_none();
        let closed = Closed::of(table.ledger()).filter(|why| is_for_lobby || *why != Closed::Started);
        let invitee = accounts::by_address(conn, &invitation.address)?.map(|account| account.id);
        let closed = closed.or(account::is_blocked(conn, &invitation.address)?.then_some(Closed::Blocked));
        Ok(match invitation.answer {
            Answer::Pending | Answer::Declined => InvitationState::unaccepted(invitation, closed),
            Answer::Removed if invitation.generation.is_none() => InvitationState::Withdrawn,
            // They have come back since, by another way.
            Answer::Removed if invitee.is_some_and(|id| table.seat_of(id).is_some()) => InvitationState::Accepted(None),
            Answer::Removed if invitee.is_some_and(|id| table.row.removed.contains(id)) => InvitationState::Removed,
            Answer::Removed => InvitationState::Left,
            Answer::Accepted => {
                let own = table.occupants.iter().find(|other| Some(other.row.generation) == invitation.generation);
                InvitationState::Accepted(own.map(|occupant| links.seat(&occupant.row)))
            }
        })
    }

    /// Once it is accepted, the entrant's own page says what became of them.
    pub(in crate::service) fn in_season(
        conn: &mut Conn,
        invitation: &InvitationRow,
        season: &SeasonRow,
    ) -> Result<InvitationState> {
        let closed = match (season.stage, invitation.replaces()) {
            _ if account::is_blocked(conn, &invitation.address)? => Some(Closed::Blocked),
            (Status::Lobby, _) => None,
            (Status::Playing, None) => Some(Closed::Started),
            (Status::Playing, Some(replaced)) if !season.closed && sittings::is_playing(conn, replaced)? => None,
            (Status::Playing | Status::Finished, _) => Some(Closed::Over),
            (Status::Abandoned, _) => Some(Closed::Cancelled),
        };
        Ok(match invitation.answer {
            Answer::Pending | Answer::Declined => InvitationState::unaccepted(invitation, closed),
            Answer::Removed => InvitationState::Withdrawn,
            Answer::Accepted => InvitationState::Accepted(None),
        })
    }

    fn unaccepted(invitation: &InvitationRow, closed: Option<Closed>) -> InvitationState {
        if invitation.answer == Answer::Declined && closed != Some(Closed::Cancelled) {
            return InvitationState::Declined { may_accept: closed.is_none() && invitation.substitute_for().is_none() };
        }
        closed.map_or(InvitationState::Open, InvitationState::Closed)
    }

    /// Whether it has ended for good, and not by its invitee's choice.
    pub fn has_ended(&self) -> bool {
        matches!(
            self,
            InvitationState::Withdrawn
                | InvitationState::Removed
                | InvitationState::Closed(Closed::Cancelled | Closed::Over)
        )
    }

    /// A full table may yet have room again.
    pub fn awaits_answer(&self) -> bool {
        matches!(self, InvitationState::Open | InvitationState::Closed(Closed::Full))
    }

    pub fn may_accept(&self) -> bool {
        matches!(self, InvitationState::Open | InvitationState::Declined { may_accept: true })
    }

    pub(super) fn explanation_at_table(&self, words: Words) -> Option<String> {
        Some(match self {
            InvitationState::Open => return None,
            InvitationState::Accepted(_) => words.get("invitation-accepted"),
            InvitationState::Declined { may_accept: true } => {
                format!("{} {}", words.get("invitation-declined"), words.get("invitation-change-mind"))
            }
            InvitationState::Declined { may_accept: false } => words.get("invitation-declined"),
            InvitationState::Withdrawn => words.get("invitation-withdrawn"),
            InvitationState::Left => words.get("link-ended-left"),
            InvitationState::Removed => words.get("join-was-removed"),
            InvitationState::Closed(why) => why.explanation(words),
        })
    }
}
