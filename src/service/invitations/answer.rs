//! An invitation whose table or season is locked, and what its invitee's answer does there.

use super::state::InvitationState;
use crate::person::tidy_name;
use crate::present::Language;
use crate::refusal;
use crate::service::cause::Cause;
use crate::service::lobby::seats::{seat_player, seat_substitute};
use crate::service::lobby::{Closed, Joiner, host};
use crate::service::seasons::{SeasonTx, conduct, roster};
use crate::service::table::TableTx;
use crate::service::tx::Tx;
use crate::service::{Account, Error, Result, account, inviting};
use crate::store::accounts;
use crate::store::invitations::{self, Answer, InvitationRow, Place};

pub struct InvitationTx<'a> {
    pub venue: Venue<'a>,
    pub row: InvitationRow,
    pub state: InvitationState,
}

/// What the invitation is to.
pub enum Venue<'a> {
    Table(Box<TableTx<'a>>),
    Season(Box<SeasonTx<'a>>),
}

impl<'a> InvitationTx<'a> {
    /// The row is read again under the lock, since it may have been answered or withdrawn meanwhile.
    pub fn lock(tx: &'a mut Tx, unlocked: &InvitationRow) -> Result<InvitationTx<'a>> {
        match &unlocked.place {
            Place::Table { id, .. } => {
                let mut table = TableTx::lock(tx, id)?;
                let row = invitations::find(table.conn, unlocked.id)?.ok_or(Error::BadLink)?;
                let links = &table.service.links;
                let (conn, loaded) = table.parts();
                let state = InvitationState::at_table(conn, &row, loaded, links)?;
                Ok(InvitationTx { venue: Venue::Table(Box::new(table)), row, state })
            }
            Place::Season { id, .. } => {
                let season = SeasonTx::lock(tx, id)?;
                let row = invitations::find(season.conn, unlocked.id)?.ok_or(Error::BadLink)?;
                let state = InvitationState::in_season(season.conn, &row, &season.row)?;
                Ok(InvitationTx { venue: Venue::Season(Box::new(season)), row, state })
            }
        }
    }

    pub fn lend(&mut self) -> Tx<'_> {
        match &mut self.venue {
            Venue::Table(table) => table.lend(),
            Venue::Season(season) => season.lend(),
        }
    }

    pub fn set_cause(&mut self, cause: Cause) {
        match &mut self.venue {
            Venue::Table(table) => table.cause = cause,
            Venue::Season(season) => season.cause = cause,
        }
    }

    pub fn save(self) -> Result<()> {
        match self.venue {
            Venue::Table(mut table) => {
                host::start_if_ready(&mut table)?;
                table.save().map(drop)
            }
            Venue::Season(season) => season.save(),
        }
    }

    /// False where it can no longer be accepted, as on a second press.
    pub fn accept(&mut self, joiner: &Joiner, language: Language) -> Result<bool> {
        if let (InvitationState::Closed(Closed::Full), Venue::Table(table)) = (&self.state, &self.venue) {
            return Err(refusal!("table-is-full", most = *table.ledger().seat_range.end()).into());
        }
        if !self.state.may_accept() {
            return Ok(false);
        }
        let invitation = self.row.clone();
        let name = tidy_name(&joiner.name)?;
        let tx = self.lend();
        account::require_unblocked(tx.conn, &invitation.address)?;
        // The link came by mail, so using it proves the address. It signs nobody in.
        let player: Account =
            accounts::find_or_create(tx.conn, &invitation.address, &name, language.code(), tx.now)?.into();
        match &mut self.venue {
            Venue::Table(table) => take_seat(table, invitation, player, &Joiner { name, shout: joiner.shout.clone() })?,
            Venue::Season(season) => {
                let entrant = roster::accept(season, invitation, &player, joiner)?;
                conduct::take_over(season, &entrant, &player)?;
            }
        }
        Ok(true)
    }

    /// False where it awaits no answer, as on a second press.
    pub fn decline(&mut self) -> Result<bool> {
        if !self.state.awaits_answer() {
            return Ok(false);
        }
        let invitation = self.row.clone();
        inviting::set_answer(self.lend().conn, invitation, Answer::Declined)?;
        Ok(true)
    }
}

fn take_seat(table: &mut TableTx, invitation: InvitationRow, player: Account, joiner: &Joiner) -> Result<()> {
    let seat = match invitation.substitute_for().and_then(|id| table.seat_with_id(id)) {
        Some(seat) => {
            seat_substitute(table, seat, player, joiner.name.clone())?;
            seat
        }
        None => seat_player(table, Some(player), joiner)?,
    };
    let generation = Some(table.occupant(seat).row.generation);
    Ok(invitations::save(table.conn, &InvitationRow { answer: Answer::Accepted, generation, ..invitation })?)
}
