//! Turns a queued errand into all that its mail will say, or finds that it is no longer needed.

use super::{Errand, Occasion};
use crate::engine::{Span, Stage, TableId, Time};
use crate::person::{Address, Contact};
use crate::present::Language;
use crate::service::accounts::PROOF_LIFE;
use crate::service::loaded::Loaded;
use crate::service::{Error, InvitationState, InvitationView, Result, Said, SeatView, Service};
use crate::store::bars::{self, Bar};
use crate::store::outbox::Mail;
use crate::store::{Conn, InvitationId, ProofId, SeatId, accounts, invitations, proofs, seats};

pub struct Parcel {
    pub to: Contact,
    pub language: Language,
    /// The parts before the `@`.
    pub message_id: String,
    pub thread_id: Option<String>,
    pub date: Time,
    pub content: Content,
    pub(super) mail: Mail,
    pub(super) errand: Errand,
}

pub enum Content {
    SignIn { url: String, good_for: Span },
    Invitation(Box<InvitationView>),
    Seat(Box<SeatNews>),
}

pub struct SeatNews {
    pub occasion: Occasion,
    pub view: SeatView,
    /// The last event that an earlier mail told of.
    pub since: u32,
    told_talk: i32,
}

impl SeatNews {
    /// What others have said that no mail has carried yet.
    pub fn new_talk(&self) -> impl Iterator<Item = &Said> {
        self.view.talk.iter().filter(|said| said.number > self.told_talk && said.speaker != Some(self.view.seat))
    }

    fn is_still_news(&self) -> bool {
        let (view, ledger) = (&self.view, &self.view.position().ledger);
        let held_by_bot = ledger.seat(view.seat).is_some_and(|state| state.held_by_bot);
        match &self.occasion {
            Occasion::Reminder { .. } if view.deadline().is_none() => false,
            Occasion::BotTookOver {} => held_by_bot,
            Occasion::Lobby {} => ledger.stage == Stage::Lobby,
            Occasion::Whispers {} => self.new_talk().any(|said| said.listener.is_some()),
            Occasion::Motion { motion } => view.ballots.iter().any(|ballot| {
                ballot.motion == *motion && !ballot.in_favour.is_empty() && ballot.yet_to_agree.contains(&view.seat)
            }),
            occasion => occasion.decision().is_none_or(|decision| {
                ledger.awaits(view.seat) && !held_by_bot && ledger.decision(view.seat).as_ref() == Some(decision)
            }),
        }
    }
}

/// A parcel less what every kind has in common.
struct Draft {
    to: Contact,
    language: Language,
    table: Option<TableId>,
    content: Content,
}

impl Service {
    /// None where the mail is no longer needed.
    pub(super) fn pack(&self, conn: &mut Conn, mail: &Mail) -> Result<Option<Parcel>> {
        let errand = serde_json::from_str(&mail.errand)
            .map_err(|error| Error::Internal(format!("unreadable errand: {error}")))?;
        let draft = match (&errand, mail.seat_id) {
            (Errand::Proof { id }, _) => self.draft_proof(conn, *id)?,
            (Errand::Invitation { id }, _) => self.draft_invitation(conn, *id)?,
            (Errand::Seat(occasion), Some(seat)) => self.draft_news(conn, seat, occasion)?,
            (Errand::Seat(_), None) => None,
        };
        let Some(Draft { to, language, table, content }) = draft else { return Ok(None) };
        if is_barred(conn, &to.address, &errand)? {
            return Ok(None);
        }
        let (message_id, thread_id) = (self.links.message_id(mail.id), table.map(|table| self.links.thread_id(&table)));
        Ok(Some(Parcel { to, language, message_id, thread_id, date: self.now(), content, mail: mail.clone(), errand }))
    }

    fn draft_proof(&self, conn: &mut Conn, id: ProofId) -> Result<Option<Draft>> {
        Ok(proofs::find(conn, id, self.now())?.map(|proof| Draft {
            to: Contact { name: String::new(), address: proof.address },
            language: Language::from_tag(&proof.language).unwrap_or_default(),
            table: None,
            content: Content::SignIn { url: self.links.url(&self.links.proof_path(id)), good_for: PROOF_LIFE },
        }))
    }

    fn draft_invitation(&self, conn: &mut Conn, id: InvitationId) -> Result<Option<Draft>> {
        let Some(invitation) = invitations::find(conn, id)? else { return Ok(None) };
        let view = self.invitation_view(conn, &invitation)?;
        // A stranger most likely reads the language of the friend who invites them.
        let reader = match accounts::by_address(conn, &invitation.address)? {
            Some(invitee) => Some(invitee),
            None => accounts::find(conn, invitation.inviter_id)?,
        };
        Ok(matches!(view.state, InvitationState::Open).then(|| Draft {
            to: Contact { name: invitation.name, address: invitation.address },
            language: reader.map(|reader| reader.mail_language()).unwrap_or_default(),
            table: Some(invitation.table_id),
            content: Content::Invitation(Box::new(view)),
        }))
    }

    fn draft_news(&self, conn: &mut Conn, id: SeatId, occasion: &Occasion) -> Result<Option<Draft>> {
        let Some(row) = seats::find(conn, id)? else { return Ok(None) };
        let loaded = Loaded::read(conn, &row.table_id)?;
        let Some(seat) = loaded.seat_with_id(id) else { return Ok(None) };
        let Some(owner) = loaded.sitter(seat).owner() else { return Ok(None) };
        let view = self.seat_view(conn, &loaded, seat)?;
        let language = view.language.unwrap_or_else(|| owner.mail_language());
        let news = SeatNews {
            occasion: occasion.clone(),
            view,
            since: row.mailed_event.cast_unsigned(),
            told_talk: row.mailed_talk,
        };
        Ok(news.is_still_news().then(|| Draft {
            to: Contact { name: row.name, address: owner.address.clone() },
            language,
            table: Some(row.table_id),
            content: Content::Seat(Box::new(news)),
        }))
    }
}

fn is_barred(conn: &mut Conn, address: &Address, errand: &Errand) -> Result<bool> {
    let applies = |bar: &Bar| *bar == Bar::Blocked || matches!(errand, Errand::Invitation { .. });
    Ok(bars::on_address(conn, address)?.iter().any(applies))
}
