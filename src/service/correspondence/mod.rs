//! Mail that asks for something other than what a seat's link allows: an answer to an invitation, a new table, or a change
//! to an account.
//!
//! `From` proves nothing. So what takes a sign-in on the site is only tried out, and proposed in a mail to the account's
//! own address. A `yes` with that mail's token then does it.

mod correspondent;
mod invitee;
mod perform;

pub use correspondent::Correspondent;

use self::correspondent::{Proposal, account_at};
use self::perform::Performance;
use crate::catalog::interpret::Stakes;
use crate::engine::Refusal;
use crate::present::Words;
use crate::refusal;
use crate::service::limits::Limit;
use crate::service::mail_queue::Notification;
use crate::service::replies::{ParsedReply, REPLIES_REMEMBERED};
use crate::service::table::{change_each_seat, notify};
use crate::service::{Enquiry, Error, OwnerRequest, Response, ResponsePart, Result, Service, Topic, Tx};
use crate::store::{accounts, inbox};

const MOST_MESSAGE_ID_CHARS: usize = 1000;
/// No mail asks for more than a full table needs.
const MOST_REQUESTS: usize = 12;

/// What a mail comes to. With no parts, some other mail answers it.
struct Finding {
    topic: Topic,
    parts: Vec<ResponsePart>,
}

/// One mail, and whom it is answered at.
struct Exchange<'a> {
    service: &'a Service,
    from: &'a Correspondent,
    mail: &'a ParsedReply,
}

impl Correspondent {
    /// Whether a mail says yes or no to what its correspondent was asked.
    pub fn answer_in(&self, mail: &ParsedReply) -> Option<bool> {
        match (&self.proposal, &self.topic) {
            (Some(_), _) if mail.concerns_account() => None,
            (Some(_), _) => mail.consent(Stakes::High),
            (None, Topic::Invitation(_)) => mail.consent(Stakes::Low),
            (None, _) => None,
        }
    }

    /// Whether a mail is better taken at the seat that the answered one is about, if there is such a seat.
    pub fn leaves_to_seat(&self, mail: &ParsedReply) -> bool {
        self.answer_in(mail).is_none() && (self.proposal.is_none() || mail.concerns_seat() || mail.concerns_account())
    }
}

/// Does what a mail asks, and queues the response. The same mail again does nothing.
pub fn take(service: &Service, from: &Correspondent, mail: &ParsedReply) -> Result<()> {
    let exchange = Exchange { service, from, mail };
    let refused = |why| exchange.respond(|_| Ok(exchange.refusal(&why)));
    match exchange.attempt() {
        Err(Error::Refused(why)) => refused(why),
        Err(Error::TooMany { .. }) => refused(refusal!("reply-too-many")),
        Err(Error::Damaged { .. } | Error::NotFound | Error::BadLink) => refused(refusal!("not-possible-now")),
        other => other,
    }
}

impl Exchange<'_> {
    fn attempt(&self) -> Result<()> {
        let (from, mail) = (self.from, self.mail);
        if let Some(why) = &mail.mistake {
            return Err(why.clone().into());
        }
        let mut requests = mail.requests.iter().take(MOST_REQUESTS).cloned().collect::<Vec<_>>();
        requests.sort_by_key(OwnerRequest::rank);
        let is_from_reader = from.has_token && mail.sender.as_deref() == Some(from.address.as_str());
        match (from.answer_in(mail), &from.proposal, &from.topic, &requests[..]) {
            (Some(yes), Some(proposal), ..) => self.respond(|tx| self.confirm(tx, proposal, yes)),
            (Some(yes), None, Topic::Invitation(id), _) => self.respond(|tx| invitee::answer(tx, from, *id, yes, mail)),
            (_, _, Topic::Invitation(id), [OwnerRequest::SetSubscribed(wanted)]) => {
                self.respond(|tx| invitee::set_subscribed(tx, from, *id, *wanted))
            }
            (.., [OwnerRequest::SetSubscribed(_)]) if is_from_reader => self.respond(|tx| self.perform(tx, &requests)),
            (.., []) => self.respond(|_| Ok(self.found(self.without_request()))),
            _ => {
                self.try_out(&requests)?;
                self.respond(|_| Ok(self.found(vec![ResponsePart::Proposal(requests.clone())])))
            }
        }
    }

    fn found(&self, parts: Vec<ResponsePart>) -> Finding {
        Finding { topic: self.from.topic.clone(), parts }
    }

    fn remark(&self, id: &str) -> ResponsePart {
        ResponsePart::Remark(Words::new(self.from.language).get(id))
    }

    fn refusal(&self, why: &Refusal) -> Finding {
        self.found(vec![ResponsePart::Refused(Words::new(self.from.language).refusal(why))])
    }

    /// A question that got neither a yes nor a no is put again, since the next reply will be to this mail.
    fn without_request(&self) -> Vec<ResponsePart> {
        let is_enquiry = self.mail.wants_help || self.mail.wants_tables || !self.mail.enquiries.is_empty();
        match (&self.from.proposal, &self.from.topic) {
            (Some(proposal), _) if !is_enquiry && !proposal.has_expired => {
                vec![self.remark("reply-neither-yes-nor-no"), ResponsePart::Proposal(proposal.requests.clone())]
            }
            (_, Topic::Invitation(_)) if is_enquiry => vec![ResponsePart::Invitation],
            (_, Topic::Invitation(_)) => vec![self.remark("reply-neither-yes-nor-no"), ResponsePart::Invitation],
            _ if is_enquiry => Vec::new(),
            _ => vec![self.remark("reply-not-understood"), ResponsePart::Help],
        }
    }

    /// Finds any refusal before its owner is asked to confirm. Nothing of it is stored.
    fn try_out(&self, requests: &[OwnerRequest]) -> Result<()> {
        let tried: Result<()> = self.service.write(|tx| {
            // A forged mail past its allowance must not cost even this.
            if self.from.has_token || Limit::FreshMailFrom(self.from.address.clone()).count(tx)? >= 0 {
                Performance::of(tx, self.from, requests)?;
            }
            Err(Error::Stale)
        });
        if matches!(tried, Err(Error::Stale)) { Ok(()) } else { tried }
    }

    fn confirm(&self, tx: &mut Tx, proposal: &Proposal, yes: bool) -> Result<Finding> {
        if proposal.has_expired {
            return Err(refusal!("reply-proposal-expired").into());
        }
        let used = self.service.signer.derive("proposal", &[&proposal.mail.0.to_be_bytes()]);
        if !inbox::record(tx.conn, used, tx.now)? {
            return Err(refusal!("reply-proposal-used").into());
        }
        if yes {
            self.perform(tx, &proposal.requests)
        } else {
            Ok(self.found(vec![self.remark("reply-proposal-dropped")]))
        }
    }

    fn perform(&self, tx: &mut Tx, requests: &[OwnerRequest]) -> Result<Finding> {
        let Performance { topic, skipped, .. } = Performance::of(tx, self.from, requests)?;
        let skipped = skipped.iter().map(|why| ResponsePart::Remark(Words::new(self.from.language).refusal(why)));
        Ok(Finding { topic, parts: [ResponsePart::Done(requests.to_vec())].into_iter().chain(skipped).collect() })
    }

    /// Stores what `work` does together with its response.
    fn respond(&self, work: impl FnOnce(&mut Tx) -> Result<Finding> + Send) -> Result<()> {
        let (from, address) = (self.from, &self.from.address);
        self.service.write(|tx| {
            let account = accounts::lock_by_address(tx.conn, address)?;
            inbox::prune(tx.conn, tx.now - REPLIES_REMEMBERED)?;
            if !inbox::record(tx.conn, self.mail.fingerprint(&self.service.signer, address.as_str()), tx.now)? {
                return Ok(());
            }
            let Finding { topic, mut parts } = work(&mut tx.lend())?;
            let has_room = match from.has_token {
                true => Limit::ResponsesTo(address.clone()).count(tx)? >= 0,
                false => {
                    Limit::FreshMailFrom(address.clone()).count(tx)? >= 0
                        && (account.is_some() || Limit::FreshMailFromStrangers.count(tx)? >= 0)
                }
            };
            if !has_room {
                return Ok(());
            }
            parts.extend(self.enquiries(tx, &topic)?);
            if parts.is_empty() {
                return Ok(());
            }
            let reader = account_at(tx.conn, address)?;
            // The request may have been for another language.
            let is_new_language = parts.iter().any(|part| {
                matches!(part, ResponsePart::Done(done) if done.iter().any(|one| matches!(one, OwnerRequest::Language(_))))
            });
            let language = reader.as_ref().filter(|_| is_new_language).map_or(from.language, |reader| reader.mail_language);
            let response = Response {
                to: address.clone(),
                language: language.code().to_owned(),
                message_id: self.mail.message_id.chars().take(MOST_MESSAGE_ID_CHARS).collect(),
                is_unproved: !from.has_token,
                topic,
                parts,
            };
            Notification::response(response, reader.map(|reader| reader.id)).queue(tx).map(drop)
        })
    }

    /// What the mail asks to be sent. A seat's own answer has sent all but the list of tables.
    fn enquiries(&self, tx: &mut Tx, topic: &Topic) -> Result<Vec<ResponsePart>> {
        let mut parts = Vec::new();
        if self.mail.wants_tables {
            self.repeat_turn_mail(tx)?;
            parts.push(ResponsePart::Tables);
        }
        if matches!(self.from.topic, Topic::Seat { .. }) && self.from.answer_in(self.mail).is_none() {
            return Ok(parts);
        }
        parts.extend(self.mail.wants_help.then_some(ResponsePart::Help));
        parts.extend(self.mail.enquiries.iter().map(|enquiry| match (enquiry, topic) {
            (Enquiry::Rules, _) => ResponsePart::Rules,
            (Enquiry::Standings, Topic::Season(_)) => ResponsePart::Standings,
            _ => self.remark("reply-about-no-table"),
        }));
        parts.dedup();
        Ok(parts)
    }

    fn repeat_turn_mail(&self, tx: &mut Tx) -> Result<()> {
        let Some(player) = account_at(tx.conn, &self.from.address)? else { return Ok(()) };
        if Limit::RepeatsFor(player.address.clone()).count(tx)? < 0 {
            return Ok(());
        }
        change_each_seat(tx, player.id, &mut notify::repeat_turn_mail)
    }
}
