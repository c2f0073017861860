//! People asked to a table or to a season.

use diesel::prelude::*;

use super::schema::invitations;
use super::types::word_column;
use super::{AccountId, Conn, EntrantId, Error, Generation, InvitationId, Result, SeasonId, SeatId};
use crate::engine::TableId;
use crate::person::Address;

word_column! {
    Answer {
        Pending = "pending",
        Accepted = "accepted",
        Declined = "declined",
        /// It was taken back, or its player has left. The row stays, so that the count of sends does.
        Removed = "removed",
    }
}

/// What an invitation offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// A seat in a lobby, or in the stead of another player.
    Table { id: TableId, substitute_for: Option<SeatId> },
    /// A line on a roster, or the running games of another player.
    Season { id: SeasonId, replaces: Option<EntrantId> },
}

#[derive(Clone, Debug)]
pub struct InvitationRow {
    pub id: InvitationId,
    pub place: Place,
    pub address: Address,
    /// What the inviter called them, or nothing.
    pub name: String,
    /// False where the inviter never typed it, as for a rematch.
    pub address_shown: bool,
    /// None once they have deleted their account.
    pub inviter_id: Option<AccountId>,
    pub answer: Answer,
    /// An accepted invitation leads to the seat or the entrant that has this generation. An invitation to a table gets
    /// it on being accepted. One to a season has it from the start, because its link becomes the entrant's own.
    pub generation: Option<Generation>,
    pub sends: i32,
    pub mail_error: Option<String>,
}

impl InvitationRow {
    pub fn substitute_for(&self) -> Option<SeatId> {
        match self.place {
            Place::Table { substitute_for, .. } => substitute_for,
            Place::Season { .. } => None,
        }
    }

    pub fn replaces(&self) -> Option<EntrantId> {
        match self.place {
            Place::Table { .. } => None,
            Place::Season { replaces, .. } => replaces,
        }
    }

    pub fn offers(&self, seat: SeatId) -> bool {
        self.substitute_for() == Some(seat) && self.answer == Answer::Pending
    }
}

/// The same row with its place spread over four columns.
#[derive(Queryable, Insertable, AsChangeset)]
#[diesel(table_name = invitations, treat_none_as_null = true, treat_none_as_default_value = false)]
struct Columns {
    id: InvitationId,
    table_id: Option<TableId>,
    substitute_for: Option<SeatId>,
    season_id: Option<SeasonId>,
    replaces: Option<EntrantId>,
    address: Address,
    name: String,
    address_shown: bool,
    inviter_id: Option<AccountId>,
    answer: Answer,
    generation: Option<Generation>,
    sends: i32,
    mail_error: Option<String>,
}

impl Columns {
    fn of(row: &InvitationRow) -> Columns {
        let (table_id, season_id) = match &row.place {
            Place::Table { id, .. } => (Some(id.clone()), None),
            Place::Season { id, .. } => (None, Some(id.clone())),
        };
        Columns {
            id: row.id,
            table_id,
            substitute_for: row.substitute_for(),
            season_id,
            replaces: row.replaces(),
            address: row.address.clone(),
            name: row.name.clone(),
            address_shown: row.address_shown,
            inviter_id: row.inviter_id,
            answer: row.answer,
            generation: row.generation,
            sends: row.sends,
            mail_error: row.mail_error.clone(),
        }
    }

    fn into_row(self) -> Result<InvitationRow> {
        let place = match (self.table_id, self.season_id) {
            (Some(id), None) => Place::Table { id, substitute_for: self.substitute_for },
            (None, Some(id)) => Place::Season { id, replaces: self.replaces },
            _ => return Err(Error::Data("an invitation is to one table or one season".to_owned())),
        };
        Ok(InvitationRow {
            id: self.id,
            place,
            address: self.address,
            name: self.name,
            address_shown: self.address_shown,
            inviter_id: self.inviter_id,
            answer: self.answer,
            generation: self.generation,
            sends: self.sends,
            mail_error: self.mail_error,
        })
    }
}

fn rows(found: Vec<Columns>) -> Result<Vec<InvitationRow>> {
    found.into_iter().map(Columns::into_row).collect()
}

pub fn insert(conn: &mut Conn, invitation: &InvitationRow) -> Result<()> {
    execute!(conn, diesel::insert_into(invitations::table).values(&Columns::of(invitation)))
}

/// The caller must hold the lock of its table or season.
pub fn save(conn: &mut Conn, invitation: &InvitationRow) -> Result<()> {
    execute!(conn, diesel::update(invitations::table.find(invitation.id)).set(&Columns::of(invitation)))
}

/// Renames an invitee wherever the name is their own, as in a rematch, and not one that an inviter typed.
pub fn rename(conn: &mut Conn, address: &Address, name: &str) -> Result<()> {
    let own = invitations::table.filter(invitations::address.eq(address).and(invitations::address_shown.eq(false)));
    execute!(conn, diesel::update(own).set(invitations::name.eq(name)))
}

pub fn set_mail_error(conn: &mut Conn, id: InvitationId, error: Option<&str>) -> Result<()> {
    execute!(conn, diesel::update(invitations::table.find(id)).set(invitations::mail_error.eq(error)))
}

pub fn find(conn: &mut Conn, id: InvitationId) -> Result<Option<InvitationRow>> {
    Ok(rows(on!(conn, |c| invitations::table.find(id).load(c))?)?.pop())
}

pub fn at_table(conn: &mut Conn, table: &TableId) -> Result<Vec<InvitationRow>> {
    rows(on!(conn, |c| invitations::table.filter(invitations::table_id.eq(table)).order(invitations::id).load(c))?)
}

pub fn to_season(conn: &mut Conn, season: &SeasonId) -> Result<Vec<InvitationRow>> {
    rows(on!(conn, |c| invitations::table.filter(invitations::season_id.eq(season)).order(invitations::id).load(c))?)
}

/// Every invitation to the table or season that `place` is at.
pub fn beside(conn: &mut Conn, place: &Place) -> Result<Vec<InvitationRow>> {
    match place {
        Place::Table { id, .. } => at_table(conn, id),
        Place::Season { id, .. } => to_season(conn, id),
    }
}

pub fn to_address(conn: &mut Conn, address: &Address) -> Result<Vec<InvitationRow>> {
    rows(on!(conn, |c| invitations::table.filter(invitations::address.eq(address)).order(invitations::id).load(c))?)
}

/// The inviter never typed the new address, so they are not shown it.
pub fn move_address(conn: &mut Conn, old: &Address, new: &Address) -> Result<()> {
    let moved = (
        invitations::address.eq(new),
        invitations::address_shown.eq(false),
        invitations::mail_error.eq(None::<String>),
    );
    execute!(conn, diesel::update(invitations::table.filter(invitations::address.eq(old))).set(moved))
}

pub fn delete_for_address(conn: &mut Conn, address: &Address) -> Result<()> {
    execute!(conn, diesel::delete(invitations::table.filter(invitations::address.eq(address))))
}
