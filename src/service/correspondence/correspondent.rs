//! Whom a mail may be answered at, and what it has shown its right to.

use crate::person::Address;
use crate::present::Language;
use crate::service::invitations::InvitationState;
use crate::service::invitations::view::view_of;
use crate::service::mail_queue::{MailJob, Notice};
use crate::service::replies::{self, Addressee};
use crate::service::reply_token::{self, Scope};
use crate::service::{Account, Answer, Error, MailId, OwnerRequest, PROPOSAL_LIFE, Result, Service, Topic, inviting};
use crate::store::invitations::{self, Place};
use crate::store::outbox::{self, OutboxRow};
use crate::store::{Conn, accounts, seats};

pub struct Correspondent {
    pub(super) address: Address,
    pub language: Language,
    /// They have a token from a mail that went to that address. Without one, anyone may have written.
    pub(super) has_token: bool,
    pub(super) topic: Topic,
    pub(super) proposal: Option<Proposal>,
}

/// What the answered mail asked for a yes to.
pub(super) struct Proposal {
    pub mail: MailId,
    pub requests: Vec<OwnerRequest>,
    pub has_expired: bool,
}

impl Correspondent {
    /// The reader of a mail that was about no seat, by the token in their reply.
    pub fn by_token(service: &Service, tokens: &[String]) -> Result<Option<Correspondent>> {
        let Some(id) = tokens.iter().find_map(|token| service.links.mail_replied_to(token)) else { return Ok(None) };
        service
            .read(|conn| outbox::find(conn, id)?.map_or(Ok(None), |mail| Correspondent::of_mail(service, conn, mail)))
    }

    fn of_mail(service: &Service, conn: &mut Conn, mail: OutboxRow) -> Result<Option<Correspondent>> {
        let (address, topic) = match MailJob::of(&mail)? {
            MailJob::Response(response) => {
                let has_expired = service.now() > mail.sent_at.unwrap_or(mail.created_at) + PROPOSAL_LIFE;
                let proposal = response.proposal().map(|requests| Proposal {
                    mail: mail.id,
                    requests: requests.to_vec(),
                    has_expired,
                });
                let language = Language::from_tag(&response.language).unwrap_or_default();
                let topic = settled(conn, response.topic)?;
                return Ok(Some(Correspondent { address: response.to, language, has_token: true, topic, proposal }));
            }
            MailJob::Invitation { id } | MailJob::InvitationEnded { id } => {
                let Some(invitation) = invitations::find(conn, id)? else { return Ok(None) };
                let language = inviting::language_of(conn, &invitation)?;
                let topic = settled(conn, Topic::Invitation(id))?;
                // An invitation follows its reader to a new address, and the old mailbox may then be someone else's.
                let is_theirs = mail.address.is_none_or(|address| address == invitation.address);
                let address = invitation.address;
                return Ok(is_theirs.then_some(Correspondent {
                    address,
                    language,
                    has_token: true,
                    topic,
                    proposal: None,
                }));
            }
            MailJob::Notice { notice: Notice::Season { id, .. }, .. } => (mail.address, Topic::Season(id)),
            MailJob::Notice { .. } | MailJob::EmailToken { .. } => (mail.address, Topic::Nothing),
            MailJob::Seat(_) | MailJob::Erased => return Ok(None),
        };
        let Some(address) = address else { return Ok(None) };
        let language = account_at(conn, &address)?.map(|account| account.mail_language).unwrap_or_default();
        Ok(Some(Correspondent { address, language, has_token: true, topic, proposal: None }))
    }

    /// The player of a seat, for what their reply asks of their account.
    pub fn of_seat(service: &Service, addressee: &Addressee) -> Result<Option<Correspondent>> {
        service.read(|conn| {
            let (table, seat) = service.tables.load_seat(conn, &service.links, &addressee.seat_token)?;
            let occupant = table.occupant(seat);
            let topic = match addressee.scope {
                Scope::Digest => Topic::Nothing,
                _ => Topic::Seat { id: occupant.row.id, generation: occupant.row.generation },
            };
            let language = occupant.mail_language();
            let address = occupant.owner().map(|owner| owner.address.clone());
            Ok(address.map(|address| Correspondent { address, language, has_token: true, topic, proposal: None }))
        })
    }

    /// The sender of a fresh mail, if they have an account or a setting names them. `written_in` is the mail's language.
    pub fn of_sender(
        service: &Service,
        address: Address,
        written_in: Option<Language>,
    ) -> Result<Option<Correspondent>> {
        let account = service.read(|conn| account_at(conn, &address))?;
        let is_named = service.policy.names_host(&address) || service.policy.operators.contains(&address);
        let is_known = account.as_ref().map_or(is_named, |account| !account.is_blocked);
        let chosen = account.as_ref().and_then(|account| account.chosen_language);
        let language = chosen.or(written_in).or(account.map(|account| account.mail_language)).unwrap_or_default();
        Ok(is_known.then_some(Correspondent {
            address,
            language,
            has_token: false,
            topic: Topic::Nothing,
            proposal: None,
        }))
    }

    /// The seat that the answered mail has come to be about, as an invitation is once it is accepted.
    pub fn seat(&self, service: &Service) -> Result<Option<Addressee>> {
        let seat = service.read(|conn| {
            let id = match &self.topic {
                Topic::Seat { id, generation } => {
                    return Ok(seats::find(conn, *id)?.filter(|seat| seat.generation == *generation));
                }
                Topic::Invitation(id) => *id,
                Topic::Nothing | Topic::Season(_) => return Ok(None),
            };
            let invitation = invitations::find(conn, id)?.ok_or(Error::NotFound)?;
            let InvitationState::Accepted(Some(token)) = view_of(service, conn, &invitation)?.state else {
                return Ok(None);
            };
            Ok(token.unverified_id().map_or(Ok(None), |id| seats::find(conn, id))?)
        })?;
        let token = seat.map(|seat| reply_token::encode(&service.signer, &seat, &Scope::Seat));
        replies::addressee(service, &Vec::from_iter(token))
    }
}

pub(super) fn account_at(conn: &mut Conn, address: &Address) -> Result<Option<Account>> {
    Ok(accounts::by_address(conn, address)?.map(Account::from))
}

/// What a topic has become. An accepted invitation to a season stands for that season, and a seat's link may have ended.
fn settled(conn: &mut Conn, topic: Topic) -> Result<Topic> {
    if let Topic::Seat { id, generation } = topic {
        let is_held = seats::find(conn, id)?.is_some_and(|seat| seat.generation == generation && !seat.vacated);
        return Ok(if is_held { topic } else { Topic::Nothing });
    }
    let Topic::Invitation(id) = topic else { return Ok(topic) };
    Ok(match invitations::find(conn, id)?.map(|invitation| (invitation.answer, invitation.place)) {
        Some((Answer::Accepted, Place::Season { id, .. })) => Topic::Season(id),
        Some(_) => topic,
        None => Topic::Nothing,
    })
}
