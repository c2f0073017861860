//! Who holds a seat: replacing its link, resigning, substitutes, taking it back, and a rematch.

use super::loaded::{Loaded, Sitter};
use super::lobby::{Invitee, Joiner};
use super::post::Occasion;
use super::sitting::Sitting;
use super::{Account, Client, Error, Nonce, Result, SeatToken, Service, Setup};
use crate::engine::{Actor, BotKind, Happening, Holder, Seat, Stage, TableId, Viewer};
use crate::person::Contact;
use crate::refusal;
use crate::store::invitations::{self, Answer};
use crate::store::tables::Status;
use crate::store::{AccountId, Conn, Generation, outbox, seats};

/// Where a player who asked for a rematch goes next.
pub enum Rematch {
    Seated(SeatToken),
    Hosting(TableId),
    /// Someone else asked first. The path is of this player's invitation.
    Invited(String),
    Missed(TableId),
}

impl Service {
    /// A link may have been forwarded, so this takes the owner's sign-in where the seat has one.
    fn amend_as_owner<T>(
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
        let derived = self.links.derive("generation", &[token.to_string().as_bytes(), nonce.as_bytes()]);
        let generation = Generation(i64::from_be_bytes(*derived.0.first_chunk().unwrap_or(&[0; 8])));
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

    /// Opens the same game again, with the same bots, and invites the same people. Once a table.
    pub fn rematch(&self, token: &SeatToken, visitor: Option<&Account>, client: &Client) -> Result<Rematch> {
        let (rematch, _) = self.amend_as_owner(token, visitor, |old, seat| {
            if !old.ledger().stage.is_over() {
                return Err(refusal!("not-possible-now").into());
            }
            let player = old.sitter(seat).owner().cloned();
            if let Some(table) = old.row.rematch.clone() {
                match self.way_into(old.conn, table, player.as_ref()) {
                    Err(Error::NotFound) => {}
                    found => return found,
                }
            }
            let (table, rematch) = self.open_rematch(old, seat, player, client)?;
            old.row.rematch = Some(table);
            Ok(rematch)
        })?;
        Ok(rematch)
    }

    fn open_rematch(
        &self,
        old: &mut Sitting,
        seat: Seat,
        player: Option<Account>,
        client: &Client,
    ) -> Result<(TableId, Rematch)> {
        let setup = Setup::like(&old.position(Viewer::Public))?;
        let (name, nonce) = (old.sitter(seat).row.name.clone(), Nonce::fresh());
        let Some(host) = player else {
            // Only where this is the one person at the table can a seat with no account start another.
            if old.sitters.iter().filter(|sitter| !sitter.row.vacated).count() > 1 {
                return Err(refusal!("rematch-needs-address").into());
            }
            let bots = old.ledger().seat_count() - 1;
            let (token, loaded) = self.open_against_bots(old.conn, &setup, None, &name, bots, &nonce, client)?;
            return Ok((loaded.row.id, Rematch::Seated(token)));
        };
        let others = old.sitters.iter().filter(|sitter| sitter.row.account_id != Some(host.id));
        let others: Vec<_> = others.map(|sitter| (sitter.row.clone(), sitter.owner().cloned())).collect();
        let joiner = Joiner { name, shout: String::new() };
        let table = self.open_hosted(old.conn, &setup, &host, &joiner, &nonce, client, |new| {
            others.into_iter().try_for_each(|(row, owner)| match owner {
                Some(owner) => {
                    let contact = Contact { name: row.name, address: owner.address };
                    new.invite(&host, Invitee { contact, address_shown: false, substitute_for: None }, client)
                }
                None => new.seat_bot(row.bot),
            })
        })?;
        Ok((table.clone(), Rematch::Hosting(table)))
    }

    fn way_into(&self, conn: &mut Conn, table: TableId, player: Option<&Account>) -> Result<Rematch> {
        let loaded = Loaded::read(conn, &table)?;
        let is_theirs =
            |sitter: &&Sitter| !sitter.row.vacated && sitter.row.account_id == player.map(|player| player.id);
        if let Some(sitter) = loaded.sitters.iter().find(is_theirs) {
            // With no account, only a repeated click leads here: once that game is under way, a new one opens.
            if player.is_some() || loaded.ledger().seat(sitter.row.number).is_some_and(|state| state.last_own_move == 0)
            {
                return Ok(Rematch::Seated(self.links.seat(&sitter.row)));
            }
            return Err(Error::NotFound);
        }
        let invitation = invitations::at_table(conn, &table)?.into_iter().find(|invitation| {
            invitation.answer == Answer::Pending && Some(&invitation.address) == player.map(|player| &player.address)
        });
        Ok(invitation
            .map_or(Rematch::Missed(table), |invitation| Rematch::Invited(self.links.invitation_path(invitation.id))))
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
