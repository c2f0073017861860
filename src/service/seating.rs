//! Who holds a seat: replacing its link, resigning, substitutes, and taking it back.

use super::loaded::Loaded;
use super::lobby::Invitee;
use super::post::Occasion;
use super::sitting::Sitting;
use super::{Account, Client, Error, Nonce, Result, SeatToken, Service};
use crate::engine::{Actor, BotKind, Happening, Holder, Seat, Stage, TableId};
use crate::person::{Address, Contact};
use crate::refusal;
use crate::store::invitations::{self, Answer, Invitation};
use crate::store::tables::Status;
use crate::store::{AccountId, Conn, Generation, SeatId, accounts, outbox, seats};

impl Service {
    /// A link may have been forwarded, so this takes the owner's sign-in where the seat has one.
    pub(super) fn amend_as_owner<T: Send>(
        &self,
        token: &SeatToken,
        visitor: Option<&Account>,
        work: impl FnOnce(&mut Sitting, Seat) -> Result<T> + Send,
    ) -> Result<(T, Loaded)> {
        self.amend_as(token, |sitting, seat| match sitting.sitter(seat).owner() {
            Some(owner) if Some(owner.id) != visitor.map(|visitor| visitor.id) => Err(Error::NotOwner),
            _ => work(sitting, seat),
        })
    }

    /// Ends every link to this seat, and gives the new one.
    pub fn replace_link(&self, token: &SeatToken, visitor: Option<&Account>, nonce: &Nonce) -> Result<SeatToken> {
        let generation = self.links.generation_for(nonce, token.to_string().as_bytes());
        let replaced = self.amend_as_owner(token, visitor, |sitting, seat| {
            sitting.seat_row(seat).generation = generation;
            sitting.withdraw_offer_of(seat, None)?;
            sitting.tell(seat, &Occasion::NewLink {}, sitting.now)?;
            Ok(self.links.seat(&sitting.sitter(seat).row))
        });
        match (replaced, token.claimed_seat()) {
            // The second of a double click finds the link already replaced, by this very form.
            (Err(Error::BadLink), Some(id)) => {
                let seat = self.db.read(|conn| seats::find(conn, id))?.filter(|seat| seat.generation == generation);
                seat.map(|seat| self.links.seat(&seat)).ok_or(Error::BadLink)
            }
            (replaced, _) => Ok(replaced?.0),
        }
    }

    /// Leaves for good: a bot plays on, or before the start the seat is simply freed.
    pub fn resign(&self, token: &SeatToken, visitor: Option<&Account>) -> Result<TableId> {
        let ((), loaded) = self.amend_as_owner(token, visitor, |sitting, seat| match sitting.ledger().stage {
            Stage::Lobby | Stage::Playing => sitting.withdraw_player(seat),
            _ => Err(refusal!("table-is-over").into()),
        })?;
        Ok(self.let_bots_answer(loaded).row.id)
    }

    /// Takes a seat back from the bot that was keeping it.
    pub fn take_back(&self, token: &SeatToken) -> Result<()> {
        self.amend_as(token, |sitting, seat| {
            if sitting.held_by_bot(seat) {
                sitting.hand_over(Actor::Player, seat, Holder::Player)?;
                sitting.restart_clock(seat);
            }
            Ok(())
        })
        .map(drop)
    }

    /// Invites someone to take this seat over. The player keeps it until they accept.
    /// It takes the place of any earlier such invitation.
    pub fn ask_substitute(&self, token: &SeatToken, player: &Account, typed: &str, client: &Client) -> Result<()> {
        let contact = Contact::parse_one(typed)?;
        self.amend_as_owner(token, Some(player), |sitting, seat| {
            if sitting.ledger().stage != Stage::Playing {
                return Err(refusal!("not-possible-now").into());
            }
            sitting.require_stranger(&contact.address, seat)?;
            sitting.withdraw_offer_of(seat, Some(&contact.address))?;
            let substitute_for = Some(sitting.sitter(seat).row.id);
            sitting.invite(player, Invitee { contact, address_shown: true, substitute_for }, client)
        })
        .map(drop)
    }

    /// Who has been asked to take this seat over and has not answered. Only its owner is told.
    pub fn substitute_asked(&self, token: &SeatToken, player: &Account) -> Result<Option<Address>> {
        self.db.read(|conn| {
            let seat = self.admit(conn, token)?;
            let mut invited = invitations::at_table(conn, &seat.table_id)?.into_iter();
            let own = invited.find(|invitation| invitation.offers(seat.id) && invitation.inviter_id == player.id);
            Ok(own.map(|invitation| invitation.address))
        })
    }

    pub fn keep_seat(&self, token: &SeatToken, player: &Account) -> Result<()> {
        self.amend_as_owner(token, Some(player), |sitting, seat| sitting.withdraw_offer_of(seat, None)).map(drop)
    }

    /// Changes each table that an account sits at and that is not over, in one transaction.
    pub(super) fn amend_each_seat(
        &self,
        conn: &mut Conn,
        account: AccountId,
        mut work: impl FnMut(&mut Sitting, Seat) -> Result<()>,
    ) -> Result<()> {
        let mut held = seats::of_account(conn, account)?;
        held.retain(|(seat, stage)| !seat.vacated && matches!(stage, Status::Lobby | Status::Playing));
        // Locks are always taken in one order, so two players at the same tables cannot deadlock.
        held.sort_by(|(one, _), (other, _)| one.table_id.cmp(&other.table_id));
        for (row, _) in held {
            let amended = self.amend_within(conn, &row.table_id, |sitting| match sitting.seat_of(account) {
                Some(seat) => work(sitting, seat),
                None => Ok(()),
            });
            match amended {
                Ok(_) | Err(Error::Damaged { .. } | Error::NotFound) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

impl Invitation {
    fn offers(&self, seat: SeatId) -> bool {
        self.substitute_for == Some(seat) && self.answer == Answer::Pending
    }
}

impl Sitting<'_> {
    /// Those who may vote have changed, so every vote starts afresh.
    pub fn hand_over(&mut self, by: Actor, seat: Seat, to: Holder) -> Result<()> {
        self.sitters.iter_mut().for_each(|sitter| sitter.row.votes.clear());
        self.note(by, Some(seat), Happening::Handed { to })
    }

    pub fn withdraw_player(&mut self, seat: Seat) -> Result<()> {
        let hosts = self.row.host_id.is_some() && self.row.host_id == self.sitter(seat).row.account_id;
        match self.ledger().stage {
            Stage::Lobby if hosts => self.note(Actor::Table, None, Happening::Abandoned {})?,
            Stage::Lobby => return self.unseat(seat),
            Stage::Playing if !self.held_by_bot(seat) => {
                self.hand_over(Actor::Player, seat, Holder::Bot)?;
            }
            _ => {}
        }
        self.clear_seat(seat)?;
        self.seat_row(seat).vacated = true;
        Ok(())
    }

    pub fn substitute(&mut self, seat: Seat, newcomer: Account, name: String) -> Result<()> {
        self.hand_over(Actor::Player, seat, Holder::Substitute)?;
        self.clear_seat(seat)?;
        let row = self.seat_row(seat);
        (row.name, row.account_id, row.vacated) = (name, Some(newcomer.id), false);
        self.sitters[seat.index()].account = Some(newcomer);
        self.restart_clock(seat);
        self.tell(seat, &Occasion::NewLink {}, self.now)
    }

    /// Takes back any invitation to take over this seat, but one to `except`.
    fn withdraw_offer_of(&mut self, seat: Seat, except: Option<&Address>) -> Result<()> {
        let (id, table) = (self.sitter(seat).row.id, self.row.id.clone());
        for invitation in invitations::at_table(self.conn, &table)? {
            if invitation.offers(id) && Some(&invitation.address) != except {
                invitations::save(self.conn, &Invitation { answer: Answer::Removed, ..invitation })?;
            }
        }
        Ok(())
    }

    /// Someone who holds a seat, or has handed one over, knows its cards and can have no other.
    pub fn require_stranger(&mut self, address: &Address, seat: Seat) -> Result<()> {
        let Some(account) = accounts::by_address(self.conn, address)? else { return Ok(()) };
        let (id, table) = (self.sitter(seat).row.id, self.row.id.clone());
        let handed_over_another = invitations::at_table(self.conn, &table)?.iter().any(|invitation| {
            let accepted = invitation.answer == Answer::Accepted && invitation.inviter_id == account.id;
            accepted && invitation.substitute_for.is_some_and(|other| other != id)
        });
        if handed_over_another || self.seat_of(account.id).is_some() {
            Err(refusal!("already-seated").into())
        } else {
            Ok(())
        }
    }

    /// Ends the seat's link, and drops all that was its player's own.
    fn clear_seat(&mut self, seat: Seat) -> Result<()> {
        let id = self.sitter(seat).row.id;
        outbox::forget_seat(self.conn, id)?;
        self.withdraw_offer_of(seat, None)?;
        let row = self.seat_row(seat);
        (row.generation, row.bot) = (Generation::fresh(), BotKind::default());
        row.notes.clear();
        (row.orders, row.language, row.mail_error, row.mailed_decision) = (None, None, None, None);
        Ok(())
    }
}
