//! What a host does before the start, and joining by the link that they share.

use super::{Invitee, Joiner, Nonce};
use crate::catalog::Position;
use crate::engine::{Actor, BotKind, Happening, Seat, Stage, TableId, Viewer};
use crate::person::{Address, Contact};
use crate::refusal;
use crate::service::error::unless_damaged;
use crate::service::loaded::Loaded;
use crate::service::sitting::Sitting;
use crate::service::{Account, Client, Error, Result, SeatToken, Service};
use crate::store::invitations::{self, Answer, Invitation};
use crate::store::{Generation, InvitationId, SeatId, tables};

const OPEN_TABLES_SHOWN: i64 = 30;

pub struct HostView {
    pub position: Position,
    /// Of each seat, since seat numbers shift when someone leaves.
    pub seat_ids: Vec<SeatId>,
    pub guests: Vec<Guest>,
    pub join_url: String,
    pub listed: bool,
    /// None once the host has given their seat away.
    pub own_seat: Option<SeatToken>,
}

/// Someone who was invited and is not at the table.
pub struct Guest {
    pub id: InvitationId,
    pub name: String,
    pub address: Option<Address>,
    pub answer: Answer,
    pub may_resend: bool,
    pub mail_error: Option<String>,
}

impl Loaded {
    fn require_host(&self, host: &Account) -> Result<()> {
        if self.row.host_id == Some(host.id) { Ok(()) } else { Err(Error::NotOwner) }
    }

    fn token_of(&self, service: &Service, account: &Account) -> Option<SeatToken> {
        let sitter = self.sitter(self.seat_of(account.id)?);
        sitter.owner().map(|_| service.links.seat(&sitter.row))
    }
}

impl Service {
    pub fn host_view(&self, id: &TableId, host: &Account) -> Result<HostView> {
        let (loaded, invited) =
            self.db.read(|conn| Ok::<_, Error>((self.load(conn, id)?, invitations::at_table(conn, id)?)))?;
        loaded.require_host(host)?;
        let guests =
            invited.into_iter().filter(|invitation| matches!(invitation.answer, Answer::Pending | Answer::Declined));
        let guests = guests.map(|invitation| Guest {
            id: invitation.id,
            may_resend: invitation.may_be_resent(),
            answer: invitation.answer,
            // A mail server's error may quote the address.
            mail_error: invitation.mail_error.map(|error| if invitation.address_shown { error } else { String::new() }),
            address: invitation.address_shown.then_some(invitation.address),
            name: invitation.name,
        });
        Ok(HostView {
            position: loaded.position(Viewer::Public),
            seat_ids: loaded.sitters.iter().map(|sitter| sitter.row.id).collect(),
            guests: guests.collect(),
            join_url: self.links.url(&self.links.join_path(&loaded.row)),
            listed: loaded.row.listed,
            own_seat: loaded.token_of(self, host),
        })
    }

    fn amend_lobby(
        &self,
        id: &TableId,
        host: &Account,
        work: impl FnOnce(&mut Sitting) -> Result<()> + Send,
    ) -> Result<()> {
        self.amend(id, |sitting| {
            sitting.require_host(host)?;
            sitting.require_lobby()?;
            work(sitting)
        })
        .map(drop)
    }

    /// Invites everyone in a pasted list, or nobody if any of it cannot be read.
    pub fn invite(&self, id: &TableId, host: &Account, pasted: &str, client: &Client) -> Result<()> {
        let contacts = Contact::parse_list(pasted)?;
        if contacts.is_empty() {
            return Err(refusal!("nobody-to-invite").into());
        }
        self.amend_lobby(id, host, |sitting| {
            let mut invitees =
                contacts.into_iter().map(|contact| Invitee { contact, address_shown: true, substitute_for: None });
            invitees.try_for_each(|invitee| sitting.invite(host, invitee, client))
        })
    }

    pub fn resend_invitation(
        &self,
        id: &TableId,
        host: &Account,
        invitation: InvitationId,
        nonce: &Nonce,
        client: &Client,
    ) -> Result<()> {
        self.amend_lobby(id, host, |sitting| {
            let invitation = sitting.invitation(invitation)?;
            match self.first_time(sitting.conn, nonce, &[&invitation.id.0.to_be_bytes()])? {
                true if invitation.may_be_resent() => sitting.send_invitation(invitation, client),
                true => Err(refusal!("invited-enough").into()),
                false => Ok(()),
            }
        })
    }

    pub fn remove_invitation(&self, id: &TableId, host: &Account, invitation: InvitationId) -> Result<()> {
        self.amend_lobby(id, host, |sitting| {
            let invitation = sitting.invitation(invitation)?;
            if invitation.answer == Answer::Pending {
                invitations::save(sitting.conn, &Invitation { answer: Answer::Removed, ..invitation })?;
            }
            Ok(())
        })
    }

    /// Removing a person also ends the join link, or they could walk straight back in.
    pub fn remove_seat(&self, id: &TableId, host: &Account, seat: SeatId) -> Result<()> {
        self.amend_lobby(id, host, |sitting| {
            let Some(seat) = sitting.seat_with_id(seat).filter(|seat| *seat != Seat::FIRST) else { return Ok(()) };
            if !sitting.held_by_bot(seat) {
                sitting.row.join_generation = Generation::fresh();
            }
            sitting.unseat(seat)
        })
    }

    pub fn add_bot(&self, id: &TableId, host: &Account, bot: BotKind, nonce: &Nonce) -> Result<()> {
        self.amend_lobby(id, host, |sitting| {
            match self.first_time(sitting.conn, nonce, &[bot.to_string().as_bytes()])? {
                true => sitting.seat_bot(bot),
                false => Ok(()),
            }
        })
    }

    pub fn set_listed(&self, id: &TableId, host: &Account, listed: bool) -> Result<()> {
        self.amend_lobby(id, host, |sitting| {
            sitting.row.listed = listed;
            Ok(())
        })
    }

    /// Deals. A second click finds the table started, and does nothing.
    pub fn start_table(&self, id: &TableId, host: &Account) -> Result<()> {
        let ((), loaded) = self.amend(id, |sitting| {
            sitting.require_host(host)?;
            if sitting.ledger().stage == Stage::Playing { Ok(()) } else { sitting.start() }
        })?;
        self.let_bots_answer(loaded);
        Ok(())
    }

    pub fn cancel_table(&self, id: &TableId, host: &Account) -> Result<()> {
        self.amend(id, |sitting| {
            sitting.require_host(host)?;
            if sitting.ledger().stage == Stage::Abandoned {
                return Ok(());
            }
            sitting.require_lobby()?;
            sitting.note(Actor::Table, None, Happening::Abandoned {})
        })
        .map(drop)
    }

    /// The lobby behind a join link, and the visitor's seat if they have one there.
    pub fn join_view(
        &self,
        id: &TableId,
        code: &str,
        visitor: Option<&Account>,
    ) -> Result<(Position, Option<SeatToken>)> {
        let loaded = self.db.read(|conn| self.load(conn, id))?;
        self.require_join_code(&loaded, code)?;
        Ok((loaded.position(Viewer::Public), visitor.and_then(|account| loaded.token_of(self, account))))
    }

    pub fn join(&self, id: &TableId, code: &str, player: &Account, joiner: &Joiner) -> Result<SeatToken> {
        let (token, _) = self.amend(id, |sitting| {
            self.require_join_code(sitting, code)?;
            if let Some(token) = sitting.token_of(self, player) {
                return Ok(token);
            }
            let seat = sitting.seat_player(Some(player.clone()), joiner)?;
            sitting.close_invitation(&player.address, Answer::Accepted)?;
            sitting.tell_host()?;
            Ok(self.links.seat(&sitting.sitter(seat).row))
        })?;
        Ok(token)
    }

    fn require_join_code(&self, loaded: &Loaded, code: &str) -> Result<()> {
        if self.links.same(code, &self.links.join_code(&loaded.row)) { Ok(()) } else { Err(Error::BadLink) }
    }

    /// The lobbies whose hosts made them public and that have room, each with its join path.
    pub fn open_tables(&self) -> Result<Vec<(Position, String)>> {
        self.db.read(|conn| {
            let mut open = Vec::new();
            for id in tables::listed(conn, OPEN_TABLES_SHOWN)? {
                let Some(loaded) = unless_damaged(self.load(conn, &id))? else { continue };
                if loaded.ledger().seat_count() < *loaded.ledger().seat_range.end() {
                    open.push((loaded.position(Viewer::Public), self.links.join_path(&loaded.row)));
                }
            }
            Ok(open)
        })
    }
}

impl Sitting<'_> {
    fn require_lobby(&self) -> Result<()> {
        match self.ledger().stage {
            Stage::Lobby => Ok(()),
            Stage::Playing => Err(refusal!("table-has-started").into()),
            _ => Err(refusal!("table-is-over").into()),
        }
    }
}
