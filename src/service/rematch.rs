//! Playing the same game again with the same people.

use super::lobby::{Invitee, Joiner, Order};
use super::sitting::Sitting;
use super::{Account, Client, Error, Nonce, Result, SeatToken, Service, Setup};
use crate::engine::{Seat, Stage, TableId, Viewer};
use crate::person::Contact;
use crate::refusal;
use crate::store::Conn;
use crate::store::invitations::{self, Answer};

/// Where a player who asked for a rematch goes next.
pub enum Rematch {
    Seated(SeatToken),
    Hosting(TableId),
    /// Someone else asked first. The path is of this player's invitation.
    Invited(String),
    /// It has started without them.
    Missed(TableId),
}

impl Service {
    /// The first to ask hosts it, with the same options and bots, and the others are invited.
    pub fn rematch(&self, token: &SeatToken, visitor: Option<&Account>, client: &Client) -> Result<Rematch> {
        let (rematch, _) = self.amend_as_owner(token, visitor, |old, seat| {
            if !old.ledger().stage.is_over() {
                return Err(refusal!("not-possible-now").into());
            }
            let setup = &Setup::like(&old.position(Viewer::Public))?;
            let Some(player) = old.sitter(seat).owner().cloned() else {
                // The same for every click, so that a second one leads to the table that the first made.
                let nonce = &Nonce::from(self.links.derive("rematch", &[token.to_string().as_bytes()]));
                return self.replay_alone(old, seat, &Order { setup, nonce, client });
            };
            let opened = old.row.rematch.clone().map(|table| self.way_into(old.conn, table, &player));
            match opened.transpose()?.flatten() {
                Some(way) => Ok(way),
                None => self.host_rematch(old, seat, &player, &Order { setup, nonce: &Nonce::fresh(), client }),
            }
        })?;
        Ok(rematch)
    }

    /// A seat with no account can invite nobody, so it can only play the bots again.
    fn replay_alone(&self, old: &mut Sitting, seat: Seat, order: &Order) -> Result<Rematch> {
        if old.sitters.iter().filter(|sitter| !sitter.row.vacated).count() > 1 {
            return Err(refusal!("rematch-needs-address").into());
        }
        let (name, bots) = (old.sitter(seat).row.name.clone(), old.ledger().seat_count() - 1);
        Ok(Rematch::Seated(self.open_against_bots(old.conn, order, None, &name, bots)?.0))
    }

    fn host_rematch(&self, old: &mut Sitting, seat: Seat, host: &Account, order: &Order) -> Result<Rematch> {
        let joiner = Joiner { name: old.sitter(seat).row.name.clone(), shout: String::new() };
        let others = old.sitters.iter().filter(|sitter| sitter.row.number != seat);
        let others: Vec<_> = others.map(|sitter| (sitter.row.clone(), sitter.owner().cloned())).collect();
        let table = self.open_hosted(old.conn, order, host, &joiner, |new| {
            others.into_iter().try_for_each(|(row, owner)| match owner {
                Some(owner) => {
                    let contact = Contact { name: row.name, address: owner.address };
                    new.invite(host, Invitee { contact, address_shown: false, substitute_for: None }, order.client)
                }
                None => new.seat_bot(row.bot),
            })
        })?;
        old.row.rematch = Some(table.clone());
        Ok(Rematch::Hosting(table))
    }

    /// None where the rematch came to nothing, so that another can be opened.
    fn way_into(&self, conn: &mut Conn, table: TableId, player: &Account) -> Result<Option<Rematch>> {
        let loaded = match self.load(conn, &table) {
            Ok(loaded) if loaded.ledger().stage != Stage::Abandoned => loaded,
            Ok(_) | Err(Error::NotFound) => return Ok(None),
            Err(error) => return Err(error),
        };
        let own = loaded.seat_of(player.id).map(|seat| &loaded.sitter(seat).row).filter(|row| !row.vacated);
        let invited = invitations::at_table(conn, &table)?;
        let invitation = invited
            .iter()
            .find(|invitation| invitation.answer == Answer::Pending && invitation.address == player.address);
        Ok(Some(match (own, invitation) {
            (Some(_), _) if loaded.row.host_id == Some(player.id) => Rematch::Hosting(table),
            (Some(row), _) => Rematch::Seated(self.links.seat(row)),
            (None, Some(invitation)) => Rematch::Invited(self.links.invitation_path(invitation.id)),
            (None, None) => Rematch::Missed(table),
        }))
    }
}
