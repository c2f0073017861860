//! Turns claimed errands into all that their mail will say, or finds that it is no longer needed.

use super::dispatch::Claim;
use super::news::Reader;
use super::{Errand, Occasion, SeatNews};
use crate::engine::{Span, Time};
use crate::person::Contact;
use crate::present::Language;
use crate::service::accounts::PROOF_LIFE;
use crate::service::replies::Scope;
use crate::service::{Error, InvitationState, InvitationView, Links, Result, Service};
use crate::store::bars::{self, Bar};
use crate::store::outbox::Mail;
use crate::store::{Conn, InvitationId, MailId, ProofId, accounts, invitations, proofs};

pub struct Parcel {
    pub id: MailId,
    pub to: Contact,
    pub language: Language,
    pub date: Time,
    pub content: Content,
    /// The part before the `@`, as is `thread_id`.
    pub message_id: String,
    pub thread_id: Option<String>,
    /// Goes in the reply address.
    pub ticket: Option<String>,
    pub unsubscribe_url: Option<String>,
}

pub enum Content {
    SignIn {
        url: String,
        good_for: Span,
    },
    NewAddress {
        url: String,
        good_for: Span,
    },
    Invitation(Box<InvitationView>),
    Seat(Box<SeatNews>),
    /// In order of table, and then of time.
    Digest(Vec<SeatNews>),
}

impl Content {
    pub(super) fn news(&self) -> &[SeatNews] {
        match self {
            Content::Seat(news) => std::slice::from_ref(news),
            Content::Digest(all) => all,
            _ => &[],
        }
    }

    /// The Message-ID of the player's own mail, where this answers one.
    pub fn answers(&self) -> Option<&str> {
        match self.news() {
            [SeatNews { occasion: Occasion::Answer(report), .. }] => Some(&report.message_id),
            _ => None,
        }
    }
}

impl Links {
    /// Ours are a mail's token, and then perhaps a full stop and a ticket.
    pub(super) fn mail_with_message_id(&self, message_id: &str) -> Option<MailId> {
        self.signed_id("message", message_id.split(['.', '@']).next()?).map(MailId)
    }
}

impl Service {
    /// None where the mail is no longer needed.
    pub(super) fn pack(&self, conn: &mut Conn, claim: &Claim) -> Result<Option<Parcel>> {
        let (mail, errand) = (&claim.mail, Errand::of(&claim.mail)?);
        let parcel = match errand {
            Errand::Proof { id } => self.pack_proof(conn, mail, id)?,
            Errand::Invitation { id } => self.pack_invitation(conn, mail, id)?,
            Errand::Seat(_) if claim.as_digest => self.pack_digest(conn, claim)?,
            Errand::Seat(_) => self.news(conn, mail)?.map(|(reader, news)| {
                let (thread_id, ticket) = (Some(self.links.thread_id(&reader.row.table_id)), news.ticket.clone());
                Parcel { thread_id, ..self.parcel_for_seat(mail, &reader, ticket, Content::Seat(Box::new(news))) }
            }),
        };
        let Some(parcel) = parcel else { return Ok(None) };
        let applies = |bar: &Bar| *bar == Bar::Blocked || matches!(errand, Errand::Invitation { .. });
        Ok((!bars::on_address(conn, &parcel.to.address)?.iter().any(applies)).then_some(parcel))
    }

    fn parcel(&self, mail: &Mail, to: Contact, language: Language, content: Content) -> Parcel {
        let (id, date, message_id) = (mail.id, self.now(), self.links.message_id(mail.id));
        Parcel { id, to, language, date, content, message_id, thread_id: None, ticket: None, unsubscribe_url: None }
    }

    fn parcel_for_seat(&self, mail: &Mail, reader: &Reader, ticket: String, content: Content) -> Parcel {
        let parcel = self.parcel(mail, reader.contact(), reader.language, content);
        Parcel {
            // A reply names this id, which serves where a provider drops the ticket from the address.
            message_id: format!("{}.{ticket}", parcel.message_id),
            ticket: Some(ticket),
            unsubscribe_url: Some(self.links.url(&self.links.unsubscribe_path(&reader.owner))),
            ..parcel
        }
    }

    fn pack_proof(&self, conn: &mut Conn, mail: &Mail, id: ProofId) -> Result<Option<Parcel>> {
        Ok(proofs::find(conn, id, self.now())?.map(|proof| {
            let content = match proof.account_id {
                None => Content::SignIn { url: self.links.url(&self.links.proof_path(id)), good_for: PROOF_LIFE },
                Some(_) => Content::NewAddress { url: self.links.url(&self.links.move_path(id)), good_for: PROOF_LIFE },
            };
            let language = Language::from_tag(&proof.language).unwrap_or_default();
            self.parcel(mail, Contact { name: String::new(), address: proof.address }, language, content)
        }))
    }

    fn pack_invitation(&self, conn: &mut Conn, mail: &Mail, id: InvitationId) -> Result<Option<Parcel>> {
        let Some(invitation) = invitations::find(conn, id)? else { return Ok(None) };
        let view = self.invitation_view(conn, &invitation)?;
        // A stranger most likely reads the language of the friend who invites them.
        let reader = match accounts::by_address(conn, &invitation.address)? {
            Some(invitee) => Some(invitee),
            None => accounts::find(conn, invitation.inviter_id)?,
        };
        let language = reader.map(|reader| reader.mail_language()).unwrap_or_default();
        let to = Contact { name: invitation.name, address: invitation.address };
        Ok(matches!(view.state, InvitationState::Open).then(|| Parcel {
            thread_id: Some(self.links.thread_id(&invitation.table_id)),
            unsubscribe_url: Some(self.links.url(&format!("{}/refuse", view.path))),
            ..self.parcel(mail, to, language, Content::Invitation(Box::new(view)))
        }))
    }

    fn pack_digest(&self, conn: &mut Conn, claim: &Claim) -> Result<Option<Parcel>> {
        let Some((reader, first)) = self.news(conn, &claim.mail)? else { return Ok(None) };
        let mut all = vec![first];
        for rider in &claim.riders {
            match self.news(conn, rider) {
                // A seat that has just changed hands is no longer this reader's to see.
                Ok(news) => {
                    all.extend(news.filter(|(other, _)| other.owner.id == reader.owner.id).map(|(_, news)| news))
                }
                Err(error @ Error::Damaged { .. }) => tracing::error!(%error, "a table is left out of a digest"),
                Err(error) => return Err(error),
            }
        }
        all.sort_by(|one, other| one.view.position().table().cmp(other.view.position().table()));
        let ticket = match all.iter().all(|news| news.seat_id == reader.row.id) {
            true => all[0].ticket.clone(),
            false => self.links.ticket(&reader.row, &Scope::Digest),
        };
        let reader = Reader { language: reader.owner.mail_language(), ..reader };
        Ok(Some(self.parcel_for_seat(&claim.mail, &reader, ticket, Content::Digest(all))))
    }
}
