//! Takes an arriving mail to the service, from a pipe or from a mailbox.

use super::inbound::{self, Bounce, Inbound, Reply, Unreadable};
use super::transport::Cause;
use super::{MailSettings, reply_steps};
use crate::person::Address;
use crate::service::outbox::{self, Returned, SendOutcome};
use crate::service::{self, Error, REPLY_TOKEN_CHARS, Service, replies};

/// What an arriving mail turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// A player's, and acted on, now or before.
    Reply,
    /// About a mail of ours.
    Bounce,
    Automatic,
    /// It shows no right to any seat, so there is nobody whom we may answer.
    NotOurs,
    Unreadable(Unreadable),
}

/// An error means that nothing was done, and that the mail should be offered again.
pub fn receive(raw: &[u8], settings: &MailSettings, service: &Service) -> service::Result<Arrival> {
    match inbound::read(raw, settings.reply_address.as_ref().map(Address::as_str)) {
        Inbound::Reply(reply) => take_reply(reply, service),
        Inbound::Bounce(bounce) => take_bounce(bounce, service),
        Inbound::Automatic => Ok(Arrival::Automatic),
        Inbound::Unreadable(why) => Ok(Arrival::Unreadable(why)),
    }
}

fn take_bounce(bounce: Bounce, service: &Service) -> service::Result<Arrival> {
    let outcome = bounce.cause.map(|cause| match cause {
        Cause::NoMailbox => SendOutcome::Bounced(bounce.diagnostic),
        Cause::SendingLimit => SendOutcome::Delayed(bounce.diagnostic),
        _ => SendOutcome::Failed(bounce.diagnostic),
    });
    let token =
        bounce.reply_address.as_deref().and_then(|address| Some(address.split_once('@')?.0.rsplit_once('+')?.1));
    let returned = Returned {
        message_id: bounce.original_message_id.as_deref().unwrap_or_default(),
        reply_token: token.unwrap_or_default(),
        recipient: bounce.recipient.as_deref().unwrap_or_default(),
    };
    let is_ours = outbox::record_bounce(service, &returned, outcome)?;
    Ok(if is_ours { Arrival::Bounce } else { Arrival::NotOurs })
}

fn take_reply(reply: Reply, service: &Service) -> service::Result<Arrival> {
    let Some(addressee) = replies::addressee(service, &tokens(&reply))? else { return Ok(Arrival::NotOurs) };
    match replies::take_reply(service, &addressee, &reply_steps::parse(reply, addressee.phrasebook)) {
        Ok(()) => Ok(Arrival::Reply),
        Err(Error::BadLink | Error::NotFound) => Ok(Arrival::NotOurs),
        Err(error) => replies::hold_deadline(service, &addressee).and(Err(error)),
    }
}

/// From the address. Where a provider has dropped the + part, from the id of the mail that this
/// directly answers, or else from the subject that a digest's link gave it.
fn tokens(reply: &Reply) -> Vec<String> {
    let fallback = match &reply.parent {
        Some(id) => id.split('@').next().and_then(|local| local.split('.').nth(1)),
        None => reply.subject.split(' ').find(|word| word.len() == REPLY_TOKEN_CHARS),
    };
    let addressed: Vec<String> =
        reply.tokens.iter().filter(|token| token.len() == REPLY_TOKEN_CHARS).cloned().collect();
    if addressed.is_empty() { fallback.map(str::to_owned).into_iter().collect() } else { addressed }
}
