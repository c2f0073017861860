//! Mail that failed for good. One whose address takes no mail pauses all mail to that address.

use super::{Content, Errand, Fate, Occasion, Parcel};
use crate::person::Address;
use crate::service::{Account, Error, Result, Service};
use crate::store::outbox::{self, Mail};
use crate::store::{Conn, InvitationId, SeatId, accounts, invitations, seats, tables};

impl Service {
    /// Takes another server's word that a mail failed, if it names one that we really sent.
    /// False if the Message-ID is none of ours.
    pub fn take_bounce(&self, message_id: &str, fate: &Fate) -> Result<bool> {
        let Some(id) = self.links.mail_with_message_id(message_id) else { return Ok(false) };
        self.write(|conn| {
            let sent = outbox::find(conn, id)?.filter(|mail| mail.sent_at.is_some());
            if let (Some(mail), Fate::Failed(_) | Fate::Bounced(_)) = (sent, fate) {
                let failed = self.after(&mail, fate);
                self.record_failure(conn, &failed)?;
                outbox::save(conn, &failed)?;
            }
            Ok(true)
        })
    }

    pub(super) fn record_failure(&self, conn: &mut Conn, mail: &Mail) -> Result<()> {
        let (Some(address), Some(cause)) = (&mail.address, &mail.error) else { return Ok(()) };
        tracing::warn!(mail = mail.id.0, bounced = mail.bounced, "a mail failed for good");
        if mail.bounced {
            self.pause_mail(conn, address, cause)?;
        }
        match (Errand::of(mail)?, mail.seat_id) {
            (Errand::Invitation { id }, _) => self.fail_invitation(conn, id, cause),
            (Errand::Seat(_), Some(seat)) => fail_seat(conn, seat, cause),
            _ => Ok(()),
        }
    }

    fn pause_mail(&self, conn: &mut Conn, address: &Address, cause: &str) -> Result<()> {
        let Some(account) = accounts::lock_by_address(conn, address)?.filter(|account| account.bounce.is_none()) else {
            return Ok(());
        };
        accounts::save(conn, &Account { bounce: Some(cause.to_owned()), ..account })?;
        self.amend_each_seat(conn, account.id, |sitting, seat| {
            match sitting.row.host_id.and_then(|host| sitting.seat_of(host)).filter(|host| *host != seat) {
                Some(host) => sitting.tell_once(host, &Occasion::Unreachable {}, sitting.now),
                None => Ok(()),
            }
        })
    }

    fn fail_invitation(&self, conn: &mut Conn, id: InvitationId, cause: &str) -> Result<()> {
        let Some(invitation) = invitations::find(conn, id)? else { return Ok(()) };
        let told =
            self.amend_within(conn, &invitation.table_id, |sitting| match sitting.seat_of(invitation.inviter_id) {
                Some(seat) => sitting.tell_once(seat, &Occasion::Undelivered { invitation: id }, sitting.now),
                None => Ok(()),
            });
        match told {
            Ok(_) | Err(Error::Damaged { .. } | Error::NotFound) => {
                Ok(invitations::set_mail_error(conn, id, Some(cause))?)
            }
            Err(error) => Err(error),
        }
    }

    /// An address with no account stays paused until a mail reaches it, such as a sign-in.
    pub(super) fn reason_not_to_invite(&self, conn: &mut Conn, parcel: &Parcel) -> Result<Option<String>> {
        if !matches!(parcel.content, Content::Invitation(_)) {
            return Ok(None);
        }
        Ok(match accounts::by_address(conn, &parcel.to.address)? {
            Some(account) => account.bounce,
            None => outbox::concluded(conn, &parcel.to.address, 1)?
                .pop()
                .filter(|last| last.bounced)
                .and_then(|last| last.error),
        })
    }
}

fn fail_seat(conn: &mut Conn, id: SeatId, cause: &str) -> Result<()> {
    let Some(row) = seats::find(conn, id)? else { return Ok(()) };
    tables::lock(conn, &row.table_id)?;
    if let Some(mut row) = seats::find(conn, id)? {
        row.mail_error = Some(cause.to_owned());
        seats::save(conn, &row)?;
    }
    Ok(())
}
