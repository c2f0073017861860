//! Inviting by address, and the invitee's answer.

use super::Joiner;
use crate::catalog::Position;
use crate::engine::{Seat, Span, Stage, Viewer};
use crate::person::{Address, Contact, tidy_name};
use crate::present::Language;
use crate::refusal;
use crate::service::limits::Limit;
use crate::service::loaded::Loaded;
use crate::service::post::{Errand, Occasion};
use crate::service::sitting::Sitting;
use crate::service::{Account, Client, Error, Result, SeatToken, Service};
use crate::store::bars::{self, Bar};
use crate::store::invitations::{self, Answer, Invitation};
use crate::store::{Conn, InvitationId, SeatId, accounts};

const MAX_SENDS: i32 = 3;
const MAX_INVITATIONS_A_TABLE: usize = 30;
/// Answers that come close together reach the host in one mail.
const ANSWER_BATCH: Span = Span::minutes(2);

pub(in crate::service) struct Invitee {
    pub contact: Contact,
    pub address_shown: bool,
    pub substitute_for: Option<SeatId>,
}

pub struct InvitationView {
    pub position: Position,
    pub path: String,
    pub inviter: String,
    pub address: Address,
    /// To fill the form with.
    pub name: String,
    pub substitute_for: Option<Seat>,
    /// Those seated and those still invited.
    pub expected_players: usize,
    pub state: InvitationState,
    pub refuses_all: bool,
}

pub enum InvitationState {
    Open,
    /// With the seat's link, unless that has since been replaced.
    Accepted(Option<SeatToken>),
    Declined,
    /// Taken back, or too late.
    Lapsed,
}

impl Invitation {
    pub(super) fn may_be_resent(&self) -> bool {
        self.answer == Answer::Pending && self.sends < MAX_SENDS
    }
}

impl Service {
    fn invitation_at(&self, conn: &mut Conn, token: &str) -> Result<Invitation> {
        invitations::find(conn, self.links.invitation_id(token).ok_or(Error::BadLink)?)?.ok_or(Error::BadLink)
    }

    pub fn invitation(&self, token: &str) -> Result<InvitationView> {
        self.db.read(|conn| {
            let invitation = self.invitation_at(conn, token)?;
            self.invitation_view(conn, &invitation)
        })
    }

    pub(in crate::service) fn invitation_view(
        &self,
        conn: &mut Conn,
        invitation: &Invitation,
    ) -> Result<InvitationView> {
        let loaded = self.load(conn, &invitation.table_id)?;
        let inviter = match loaded.seat_of(invitation.inviter_id) {
            Some(seat) => loaded.sitter(seat).row.name.clone(),
            None => accounts::find(conn, invitation.inviter_id)?.map(|inviter| inviter.name).unwrap_or_default(),
        };
        let known_as = accounts::by_address(conn, &invitation.address)?.map(|account| account.name);
        let called = Some(invitation.name.clone()).filter(|name| !name.is_empty());
        let invited = invitations::at_table(conn, &invitation.table_id)?;
        let pending = invited.iter().filter(|other| other.answer == Answer::Pending && other.substitute_for.is_none());
        Ok(InvitationView {
            position: loaded.position(Viewer::Public),
            path: self.links.invitation_path(invitation.id),
            inviter,
            address: invitation.address.clone(),
            name: known_as.or(called).unwrap_or_else(|| invitation.address.suggested_name()),
            substitute_for: invitation.substitute_for.and_then(|id| loaded.seat_with_id(id)),
            expected_players: loaded.sitters.len()
                + if loaded.ledger().stage == Stage::Lobby { pending.count() } else { 0 },
            state: self.state_of(invitation, &loaded),
            refuses_all: bars::on_address(conn, &invitation.address)?.contains(&Bar::Invitations),
        })
    }

    fn state_of(&self, invitation: &Invitation, loaded: &Loaded) -> InvitationState {
        let good_during = if invitation.substitute_for.is_some() { Stage::Playing } else { Stage::Lobby };
        match invitation.answer {
            Answer::Pending if loaded.ledger().stage == good_during => InvitationState::Open,
            Answer::Pending | Answer::Removed => InvitationState::Lapsed,
            Answer::Declined => InvitationState::Declined,
            Answer::Accepted => {
                let seat =
                    loaded.sitters.iter().find(|sitter| Some(sitter.row.generation) == invitation.seat_generation);
                InvitationState::Accepted(seat.map(|sitter| self.links.seat(&sitter.row)))
            }
        }
    }

    /// Runs `work` only if the invitation is still open, so an answer sent twice acts once.
    fn answer(&self, token: &str, work: impl FnOnce(&mut Sitting, Invitation) -> Result<()> + Send) -> Result<()> {
        self.write(|conn| {
            let found = self.invitation_at(conn, token)?;
            self.amend_within(conn, &found.table_id, |sitting| {
                let invitation = sitting.invitation(found.id)?;
                match self.state_of(&invitation, sitting) {
                    InvitationState::Open => work(sitting, invitation),
                    _ => Ok(()),
                }
            })
            .map(drop)
        })
    }

    /// The link came by mail, so using it proves the address. It signs nobody in.
    pub fn accept_invitation(&self, token: &str, joiner: &Joiner, language: Language) -> Result<()> {
        self.answer(token, |sitting, mut invitation| {
            let name = tidy_name(&joiner.name)?;
            self.require_unblocked(sitting.conn, &invitation.address)?;
            let account =
                accounts::find_or_create(sitting.conn, &invitation.address, &name, language.code(), sitting.now)?;
            let seat = match invitation.substitute_for.and_then(|id| sitting.seat_with_id(id)) {
                Some(seat) => {
                    sitting.require_stranger(&account.address, seat)?;
                    sitting.substitute(seat, account, name)?;
                    seat
                }
                None => sitting.seat_player(Some(account), joiner)?,
            };
            (invitation.answer, invitation.seat_generation) =
                (Answer::Accepted, Some(sitting.sitter(seat).row.generation));
            invitations::save(sitting.conn, &invitation)?;
            sitting.tell_host()
        })
    }

    pub fn decline_invitation(&self, token: &str) -> Result<()> {
        self.answer(token, |sitting, invitation| {
            let asker = invitation.substitute_for.and_then(|id| sitting.seat_with_id(id));
            invitations::save(sitting.conn, &Invitation { answer: Answer::Declined, ..invitation })?;
            match asker {
                Some(seat) => sitting.tell(seat, &Occasion::SubstituteDeclined {}, sitting.now),
                None => sitting.tell_host(),
            }
        })
    }

    /// Refuses every invitation to this one's address from now on, or allows them again.
    pub fn refuse_invitations(&self, token: &str, refuse: bool) -> Result<()> {
        if refuse {
            self.decline_invitation(token)?;
        }
        self.write(|conn| {
            let invitation = self.invitation_at(conn, token)?;
            Ok(bars::set(conn, &invitation.address, Bar::Invitations, refuse)?)
        })
    }

    pub(in crate::service) fn require_unblocked(&self, conn: &mut Conn, address: &Address) -> Result<()> {
        if bars::on_address(conn, address)?.contains(&Bar::Blocked) {
            Err(refusal!("address-blocked").into())
        } else {
            Ok(())
        }
    }
}

impl Sitting<'_> {
    pub(super) fn invitation(&mut self, id: InvitationId) -> Result<Invitation> {
        invitations::find(self.conn, id)?.filter(|invitation| invitation.table_id == self.row.id).ok_or(Error::NotFound)
    }

    /// Someone who is seated, invited or has declined is left in peace, so a list can be pasted twice.
    pub fn invite(&mut self, inviter: &Account, invitee: Invitee, client: &Client) -> Result<()> {
        let Invitee { contact: Contact { name, address }, address_shown, substitute_for } = invitee;
        let table_id = self.row.id.clone();
        let invited = invitations::at_table(self.conn, &table_id)?;
        let earlier: Vec<_> =
            invited.iter().filter(|other| other.address == address && other.substitute_for == substitute_for).collect();
        let seated =
            self.sitters.iter().filter_map(|sitter| sitter.account.as_ref()).any(|account| account.address == address);
        if seated || earlier.iter().any(|other| matches!(other.answer, Answer::Pending | Answer::Declined)) {
            return Ok(());
        }
        let sends = earlier.iter().map(|other| other.sends).max().unwrap_or(0);
        if sends >= MAX_SENDS {
            return Err(refusal!("invited-enough").into());
        } else if invited.len() >= MAX_INVITATIONS_A_TABLE {
            return Err(refusal!("too-many-invitations", limit = MAX_INVITATIONS_A_TABLE).into());
        }
        let barred = !bars::on_address(self.conn, &address)?.is_empty();
        let invitation = Invitation {
            id: InvitationId::fresh(self.now),
            table_id,
            address,
            name,
            address_shown,
            inviter_id: inviter.id,
            substitute_for,
            answer: if barred { Answer::Declined } else { Answer::Pending },
            seat_generation: None,
            sends,
            mail_error: None,
        };
        invitations::insert(self.conn, &invitation)?;
        if barred { Ok(()) } else { self.send_invitation(invitation, client) }
    }

    pub(super) fn send_invitation(&mut self, invitation: Invitation, client: &Client) -> Result<()> {
        for limit in [
            Limit::InvitationsBy(invitation.inviter_id),
            Limit::InvitationsTo(&invitation.address),
            Limit::InvitationsFrom(client),
        ] {
            self.service.spend(self.conn, limit)?;
        }
        Errand::Invitation { id: invitation.id }.queue(self.conn, None, self.now, self.now)?;
        Ok(invitations::save(self.conn, &Invitation { sends: invitation.sends + 1, mail_error: None, ..invitation })?)
    }

    /// Settles the invitation of someone who came or went by another way.
    pub(super) fn close_invitation(&mut self, address: &Address, answer: Answer) -> Result<()> {
        let table = self.row.id.clone();
        for invitation in invitations::at_table(self.conn, &table)? {
            if invitation.address == *address && invitation.answer != Answer::Removed {
                invitations::save(self.conn, &Invitation { answer, ..invitation })?;
            }
        }
        Ok(())
    }

    pub(super) fn tell_host(&mut self) -> Result<()> {
        match self.row.host_id.and_then(|host| self.seat_of(host)).filter(|_| self.ledger().stage == Stage::Lobby) {
            Some(host) => self.tell_once(host, &Occasion::Lobby {}, self.now + ANSWER_BATCH),
            None => Ok(()),
        }
    }
}
