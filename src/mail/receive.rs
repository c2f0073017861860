//! Takes an arriving mail to the service, from a pipe or from a mailbox.

use super::inbound::{self, Bounce, Inbound, Reply, Unreadable};
use super::request_words::Setting;
use super::transport::Cause;
use super::{MailSettings, new_table, reply_steps};
use crate::catalog::interpret::{PLAIN_WORDS, Stakes};
use crate::person::Address;
use crate::present::Language;
use crate::refusal;
use crate::service::correspondence::{self, Correspondent};
use crate::service::outbox::{self, Returned, SendOutcome};
use crate::service::replies::{Addressee, ParsedReply};
use crate::service::{self, Error, OwnerRequest, REPLY_TOKEN_CHARS, Service, Status, replies};

/// What an arriving mail turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// A player's, and acted on, now or before.
    Reply,
    /// About a mail of ours.
    Bounce,
    Automatic,
    /// It has no token of ours, and is no request from someone whom we know. So there is nobody whom we may answer.
    NotOurs,
    Unreadable(Unreadable),
}

/// An error means that nothing was done, and that the mail should be offered again.
pub fn receive(raw: &[u8], settings: &MailSettings, service: &Service) -> service::Result<Arrival> {
    match inbound::read(raw, settings.reply_address.as_ref().map(Address::as_str)) {
        Inbound::Reply(reply) => take_reply(&reply, settings, service),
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

fn take_reply(reply: &Reply, settings: &MailSettings, service: &Service) -> service::Result<Arrival> {
    let tokens = tokens(reply);
    if let Some(addressee) = replies::addressee(service, &tokens)? {
        return take_at_seat(reply, &addressee, service);
    }
    let Some(from) = Correspondent::by_token(service, &tokens)? else { return take_fresh(reply, settings, service) };
    let parsed = without_seat(reply, &from, settings);
    if from.leaves_to_seat(&parsed)
        && let Some(addressee) = from.seat(service)?
        && !asks_for_table(&parsed)
    {
        return take_at_seat(reply, &addressee, service);
    }
    correspondence::take(service, &from, &parsed).map(|()| Arrival::Reply)
}

fn take_at_seat(reply: &Reply, addressee: &Addressee, service: &Service) -> service::Result<Arrival> {
    let setting = if addressee.stage == Status::Lobby { Setting::Lobby } else { Setting::Game };
    let mut parsed = reply_steps::parse(reply, addressee.phrasebook, setting);
    if addressee.asks_about_rematch() && parsed.requests.is_empty() && parsed.consent(Stakes::Aside) == Some(true) {
        parsed.requests.push(OwnerRequest::Rematch);
    }
    let take = || {
        if parsed.concerns_seat() || !parsed.concerns_account() {
            replies::take_reply(service, addressee, &parsed)?;
        }
        if parsed.concerns_account()
            && let Some(from) = Correspondent::of_seat(service, addressee)?
        {
            correspondence::take(service, &from, &parsed)?;
        }
        Ok(())
    };
    match take() {
        Ok(()) => Ok(Arrival::Reply),
        Err(Error::BadLink | Error::NotFound) => Ok(Arrival::NotOurs),
        Err(error) => replies::hold_deadline(service, addressee).and(Err(error)),
    }
}

/// A mail with no good token. Its sender is only a claim, so it is answered at that address or not at all.
fn take_fresh(reply: &Reply, settings: &MailSettings, service: &Service) -> service::Result<Arrival> {
    let sender = reply.from.as_deref().and_then(|from| from.parse::<Address>().ok()).filter(|_| reply.is_to_us);
    let from = sender.map_or(Ok(None), |sender| Correspondent::of_sender(service, sender, written_in(reply)))?;
    let Some(from) = from else { return Ok(Arrival::NotOurs) };
    let mut parsed = without_seat(reply, &from, settings);
    if !parsed.concerns_account() && !parsed.wants_help && parsed.enquiries.is_empty() {
        let answers_us =
            !reply.tokens.is_empty() || reply.parent.as_ref().is_some_and(|id| service.links.is_our_message(id));
        if answers_us {
            parsed.mistake = Some(refusal!("reply-mail-is-dead"));
        } else if reply.parent.is_some() || reply.recipients.len() > 1 {
            // Friends go on writing to each other, with the club's address still in Cc.
            return Ok(Arrival::NotOurs);
        } else {
            reply_steps::take_request(&reply.subject, Setting::NoSeat, &mut parsed);
        }
    }
    correspondence::take(service, &from, &parsed).map(|()| Arrival::Reply)
}

fn without_seat(reply: &Reply, from: &Correspondent, settings: &MailSettings) -> ParsedReply {
    let mut parsed = reply_steps::parse(reply, &PLAIN_WORDS, Setting::NoSeat);
    let own: Vec<Address> = settings.reply_address.iter().cloned().chain(settings.from.address().parse()).collect();
    match new_table::read(reply, &own, from.language) {
        Some(Ok(plan)) => parsed.requests.push(OwnerRequest::NewTable(Box::new(plan))),
        // "New to this, but yes" is no slip in a command.
        Some(Err(why)) if from.answer_in(&parsed).is_none() => parsed.mistake = Some(why),
        Some(Err(_)) | None => {}
    }
    parsed
}

fn asks_for_table(parsed: &ParsedReply) -> bool {
    parsed.requests.iter().any(|request| matches!(request, OwnerRequest::NewTable(_)))
}

/// Gives None for Latin letters, since anyone may type our English words.
fn written_in(reply: &Reply) -> Option<Language> {
    let mut letters = reply.lines.iter().flat_map(|line| line.text.chars()).chain(reply.subject.chars());
    letters.find_map(|letter| match letter {
        '가'..='힣' => Language::from_tag("ko"),
        'а'..='я' => Language::from_tag("ru"),
        _ => None,
    })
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
