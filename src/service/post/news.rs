//! All that a letter about one seat is written from, and whether it is still worth sending.

use super::Occasion;
use crate::engine::Stage;
use crate::person::Contact;
use crate::present::Language;
use crate::service::replies::Scope;
use crate::service::{Account, Answer, Result, Said, SeatView, Service};
use crate::store::outbox::Mail;
use crate::store::seats::SeatRow;
use crate::store::{Conn, InvitationId, SeatId, invitations, seats};

pub struct SeatNews {
    pub occasion: Occasion,
    pub view: SeatView,
    /// The last event that an earlier mail told of.
    pub since: u32,
    /// What a reply must carry to act on the seat as it is shown here.
    pub ticket: String,
    /// Whom an undelivered invitation was for, as far as the inviter may know.
    pub invitee: Option<String>,
    pub(super) seat_id: SeatId,
    told_talk: i32,
}

/// Whom a seat's news goes to.
pub(super) struct Reader {
    pub row: SeatRow,
    pub owner: Account,
    pub language: Language,
}

impl Reader {
    pub fn contact(&self) -> Contact {
        Contact { name: self.row.name.clone(), address: self.owner.address.clone() }
    }
}

impl SeatNews {
    /// What others have said that no mail has carried yet.
    pub fn new_talk(&self) -> impl Iterator<Item = &Said> {
        self.view.talk.iter().filter(|said| said.number > self.told_talk && said.speaker != Some(self.view.seat))
    }

    fn is_held_by_bot(&self) -> bool {
        self.view.position().ledger.seat(self.view.seat).is_some_and(|state| state.held_by_bot)
    }

    /// Whether the table waits for this player.
    pub fn is_awaited(&self) -> bool {
        self.view.position().ledger.awaits(self.view.seat) && !self.is_held_by_bot()
    }

    /// Whether this player has a move, if only to take one back.
    pub fn may_move(&self) -> bool {
        self.view.position().decision().is_some() && !self.is_held_by_bot()
    }

    fn is_still_news(&self) -> bool {
        let (view, ledger) = (&self.view, &self.view.position().ledger);
        match &self.occasion {
            Occasion::Reminder { .. } if view.deadline().is_none() => false,
            Occasion::BotTookOver {} => self.is_held_by_bot() && !ledger.stage.is_over(),
            Occasion::Lobby {} => ledger.stage == Stage::Lobby,
            Occasion::Whispers {} => self.new_talk().any(|said| said.listener.is_some()),
            Occasion::Unreachable {} => view.table.places.iter().any(|place| place.unreachable),
            Occasion::Undelivered { .. } => self.invitee.is_some(),
            Occasion::Motion { motion } => view.ballots.iter().any(|ballot| {
                ballot.motion == *motion && !ballot.in_favour.is_empty() && ballot.yet_to_agree.contains(&view.seat)
            }),
            occasion => occasion
                .decision()
                .is_none_or(|decision| self.is_awaited() && ledger.decision(view.seat).as_ref() == Some(decision)),
        }
    }
}

impl Service {
    /// None where it is no longer news, or there is nobody to tell.
    pub(super) fn news(&self, conn: &mut Conn, mail: &Mail) -> Result<Option<(Reader, SeatNews)>> {
        let (Some(occasion), Some(id)) = (Occasion::of(mail), mail.seat_id) else { return Ok(None) };
        let Some(row) = seats::find(conn, id)? else { return Ok(None) };
        let loaded = self.load(conn, &row.table_id)?;
        let Some(seat) = loaded.seat_with_id(id) else { return Ok(None) };
        let Some(owner) = loaded.sitter(seat).owner().cloned() else { return Ok(None) };
        let view = self.seat_view(conn, &loaded, seat)?;
        let language = view.language.unwrap_or_else(|| owner.mail_language());
        let news = SeatNews {
            invitee: match occasion {
                Occasion::Undelivered { invitation } => invitee(conn, invitation)?,
                _ => None,
            },
            ticket: self.links.ticket(&row, &loaded.ledger().decision(seat).map_or(Scope::Seat, Scope::Decision)),
            occasion,
            view,
            since: row.mailed_event.cast_unsigned(),
            seat_id: id,
            told_talk: row.mailed_talk,
        };
        Ok(news.is_still_news().then_some((Reader { row, owner, language }, news)))
    }
}

fn invitee(conn: &mut Conn, id: InvitationId) -> Result<Option<String>> {
    let pending = invitations::find(conn, id)?.filter(|invitation| invitation.answer == Answer::Pending);
    Ok(pending
        .map(|invitation| if invitation.address_shown { invitation.address.to_string() } else { invitation.name }))
}
