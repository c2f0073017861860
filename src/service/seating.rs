//! Who holds a seat: replacing its link, resigning, substitutes, and taking it back.

use super::loaded::{Loaded, Sitter};
use super::lobby::Invitee;
use super::post::Occasion;
use super::sitting::Sitting;
use super::{Account, Client, Error, Nonce, Result, SeatToken, Service};
use crate::engine::{Actor, BotKind, Happening, Holder, Seat, Stage, TableId};
use crate::person::Contact;
use crate::refusal;
use crate::store::invitations::{self, Answer};
use crate::store::tables::Status;
use crate::store::{AccountId, Conn, Generation, outbox, seats};

impl Service {
    /// A link may have been forwarded, so this takes the owner's sign-in where the seat has one.
    pub(super) fn amend_as_owner<T>(
        &self,
        token: &SeatToken,
        visitor: Option<&Account>,
        work: impl FnOnce(&mut Sitting, Seat) -> Result<T>,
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
                sitting.note(Actor::Player, Some(seat), Happening::Handed { to: Holder::Player })?;
                sitting.restart_clock(seat);
            }
            Ok(())
        })
        .map(drop)
    }

    /// Invites someone to take this seat over. The player keeps it until they accept.
    pub fn ask_substitute(&self, token: &SeatToken, player: &Account, typed: &str, client: &Client) -> Result<()> {
        let contact = Contact::parse_one(typed)?;
        self.amend_as_owner(token, Some(player), |sitting, seat| {
            let seated =
                |sitter: &Sitter| sitter.account.as_ref().is_some_and(|account| account.address == contact.address);
            if sitting.ledger().stage != Stage::Playing {
                return Err(refusal!("not-possible-now").into());
            } else if sitting.sitters.iter().any(seated) {
                return Err(refusal!("already-seated").into());
            }
            let substitute_for = Some(sitting.sitter(seat).row.id);
            sitting.invite(player, Invitee { contact, address_shown: true, substitute_for }, client)
        })
        .map(drop)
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

impl Sitting<'_> {
    pub fn withdraw_player(&mut self, seat: Seat) -> Result<()> {
        let hosts = self.row.host_id.is_some() && self.row.host_id == self.sitter(seat).row.account_id;
        match self.ledger().stage {
            Stage::Lobby if hosts => self.note(Actor::Table, None, Happening::Abandoned {})?,
            Stage::Lobby => return self.unseat(seat),
            Stage::Playing if !self.held_by_bot(seat) => {
                self.note(Actor::Player, Some(seat), Happening::Handed { to: Holder::Bot })?;
            }
            _ => {}
        }
        self.clear_seat(seat)?;
        self.seat_row(seat).vacated = true;
        Ok(())
    }

    pub fn substitute(&mut self, seat: Seat, newcomer: Account, name: String) -> Result<()> {
        self.note(Actor::Player, Some(seat), Happening::Handed { to: Holder::Substitute })?;
        self.clear_seat(seat)?;
        let row = self.seat_row(seat);
        (row.name, row.account_id, row.vacated) = (name, Some(newcomer.id), false);
        self.sitters[seat.index()].account = Some(newcomer);
        self.restart_clock(seat);
        self.tell(seat, &Occasion::NewLink {}, self.now)
    }

    /// Ends the seat's link, and drops all that was its player's own.
    fn clear_seat(&mut self, seat: Seat) -> Result<()> {
        let (id, table) = (self.sitter(seat).row.id, self.row.id.clone());
        outbox::forget_seat(self.conn, id)?;
        for mut invitation in invitations::at_table(self.conn, &table)? {
            if invitation.substitute_for == Some(id) && invitation.answer == Answer::Pending {
                invitation.answer = Answer::Removed;
                invitations::save(self.conn, &invitation)?;
            }
        }
        let row = self.seat_row(seat);
        (row.generation, row.bot) = (Generation::fresh(), BotKind::default());
        (row.notes, row.votes) = (String::new(), String::new());
        (row.orders, row.language, row.mail_error, row.mailed_decision) = (None, None, None, None);
        Ok(())
    }
}
