//! Turns a claim into all that its mail will say, or finds that it should not go.

use super::claim::Claim;
use super::news::SeatNews;
use super::outgoing::{Content, OutgoingMail};
use super::record::{record_outcome, release};
use super::retry::SendOutcome;
use super::{ResponseView, TopicView, notices};
use crate::paths;
use crate::person::{Address, Contact};
use crate::present::Language;
use crate::service::invitations::view::view_of;
use crate::service::mail_queue::{Consent, MailJob, Notice};
use crate::service::reply_token::{self, Scope};
use crate::service::users::{CODE_LIFE, EMAIL_TOKEN_LIFE};
use crate::service::{Account, Error, Response, Result, Service, account, inviting};
use crate::store::invitations::{self, Answer, InvitationRow, Place};
use crate::store::outbox::OutboxRow;
use crate::store::suppressions::{self, Suppression};
use crate::store::{self, AccountId, Conn, EmailTokenId, InvitationId, MailId, accounts, email_tokens, outbox};

/// None where there is nothing to send, in which case the claim has been settled.
pub fn compose(service: &Service, claim: &Claim) -> Result<Option<OutgoingMail>> {
    let composed = service.read(|conn| match build(service, conn, claim)? {
        Some(mail) if matches!(mail.content, Content::Invitation(_)) => {
            Ok(Some((last_bounce(conn, &mail.to.address)?, mail)))
        }
        mail => Ok(mail.map(|mail| (None, mail))),
    });
    match composed {
        Ok(Some((None, mail))) => return Ok(Some(mail)),
        Ok(Some((Some(cause), mail))) => {
            service.write(|tx| record_outcome(tx, claim, &mail, &SendOutcome::Bounced(cause)))?;
        }
        Ok(None) => release(service, claim, None)?,
        Err(error @ Error::Store(store::Error::Unavailable(_))) => return Err(error),
        Err(error) => {
            tracing::error!(%error, "a mail could not be written");
            release(service, claim, Some(&SendOutcome::Delayed(error.to_string())))?;
        }
    }
    Ok(None)
}

/// An address with no account gets no invitation after a bounce, until a mail such as a sign-in reaches it.
fn last_bounce(conn: &mut Conn, address: &Address) -> Result<Option<String>> {
    Ok(match accounts::by_address(conn, address)? {
        Some(account) => account.bounce,
        None => outbox::finished(conn, address, 1)?.pop().filter(|last| last.bounced).and_then(|last| last.error),
    })
}

fn build(service: &Service, conn: &mut Conn, claim: &Claim) -> Result<Option<OutgoingMail>> {
    let job = MailJob::of(&claim.leader)?;
    let mail = match job.clone() {
        MailJob::EmailToken { id } => for_email_token(service, conn, claim.leader.id, id)?,
        MailJob::Invitation { id } => for_invitation(service, conn, claim.leader.id, id)?,
        MailJob::InvitationEnded { id } => for_ended_invitation(service, conn, claim.leader.id, id)?,
        MailJob::Response(response) => Some(for_response(service, conn, claim.leader.id, *response)?),
        MailJob::Erased => None,
        MailJob::Seat(_) => for_seat(service, conn, claim)?,
        MailJob::Notice { account, notice } => for_notice(service, conn, &claim.leader, account, notice)?,
    };
    let Some(mut mail) = mail else { return Ok(None) };
    // A reply names this id, which serves where a provider drops the token from the address.
    mail.message_id = format!("{}.{}", mail.message_id, mail.reply_token);
    let applies = |kind: &Suppression| *kind == Suppression::Blocked || job.policy().consent == Consent::Invited;
    Ok((!suppressions::on_address(conn, &mail.to.address)?.iter().any(applies)).then_some(mail))
}

fn plain_mail(service: &Service, id: MailId, to: Contact, language: Language, content: Content) -> OutgoingMail {
    OutgoingMail {
        id,
        to,
        language,
        date: service.now(),
        content,
        message_id: service.links.message_id(id),
        thread_id: None,
        reply_token: service.links.reply_token(id),
        unsubscribe_path: None,
    }
}

fn for_email_token(service: &Service, conn: &mut Conn, mail: MailId, id: EmailTokenId) -> Result<Option<OutgoingMail>> {
    let Some(token) = email_tokens::find(conn, id, service.now())? else { return Ok(None) };
    let content = match token.account_id {
        None => Content::SignIn {
            path: service.links.sign_in_path(id),
            good_for: EMAIL_TOKEN_LIFE,
            code: service.links.sign_in_code(id),
            code_good_for: CODE_LIFE,
        },
        Some(_) => Content::NewAddress { path: service.links.new_address_path(id), good_for: EMAIL_TOKEN_LIFE },
    };
    let language = Language::from_tag(&token.language).unwrap_or_default();
    Ok(Some(plain_mail(service, mail, Contact { name: String::new(), address: token.address }, language, content)))
}

fn for_invitation(service: &Service, conn: &mut Conn, mail: MailId, id: InvitationId) -> Result<Option<OutgoingMail>> {
    let Some(invitation) = invitations::find(conn, id)? else { return Ok(None) };
    let view = view_of(service, conn, &invitation)?;
    if !view.state.awaits_answer() {
        return Ok(None);
    }
    to_invitee(service, conn, mail, invitation, Content::Invitation(Box::new(view))).map(Some)
}

/// Someone whom an invitation never reached need not hear of its end, and nor need someone who has a newer one.
fn for_ended_invitation(
    service: &Service,
    conn: &mut Conn,
    mail: MailId,
    id: InvitationId,
) -> Result<Option<OutgoingMail>> {
    let Some(invitation) = invitations::find(conn, id)? else { return Ok(None) };
    let view = view_of(service, conn, &invitation)?;
    let is_newer = |other: &InvitationRow| {
        other.address == invitation.address && other.answer == Answer::Pending && other.id != id
    };
    let is_due = view.state.has_ended()
        && outbox::was_sent(conn, &invitation.address, &MailJob::Invitation { id }.to_json())?
        && !invitations::beside(conn, &invitation.place)?.iter().any(is_newer);
    if !is_due {
        return Ok(None);
    }
    to_invitee(service, conn, mail, invitation, Content::InvitationEnded(Box::new(view))).map(Some)
}

fn to_invitee(
    service: &Service,
    conn: &mut Conn,
    mail: MailId,
    invitation: InvitationRow,
    content: Content,
) -> Result<OutgoingMail> {
    let language = inviting::language_of(conn, &invitation)?;
    let thread_id = match &invitation.place {
        Place::Table { id, .. } => Some(service.links.thread_id(id)),
        Place::Season { .. } => None,
    };
    let unsubscribe_path = Some(paths::refuse(service.links.invitation_path(&invitation)));
    let to = Contact { name: invitation.name, address: invitation.address };
    Ok(OutgoingMail { thread_id, unsubscribe_path, ..plain_mail(service, mail, to, language, content) })
}

fn for_notice(
    service: &Service,
    conn: &mut Conn,
    mail: &OutboxRow,
    reader: AccountId,
    notice: Notice,
) -> Result<Option<OutgoingMail>> {
    let Some(reader) = account::find(conn, reader)? else { return Ok(None) };
    let Some(content) = notices::content(service, conn, notice, &reader, mail.created_at)? else { return Ok(None) };
    let unsubscribe_path = Some(unsubscribe_path(service, &reader));
    let to = Contact { name: reader.name, address: reader.address };
    Ok(Some(OutgoingMail { unsubscribe_path, ..plain_mail(service, mail.id, to, reader.mail_language, content) }))
}

fn unsubscribe_path(service: &Service, reader: &Account) -> String {
    paths::unsubscribe(service.links.unsubscribe_token(reader))
}

fn for_seat(service: &Service, conn: &mut Conn, claim: &Claim) -> Result<Option<OutgoingMail>> {
    let Some(news) = SeatNews::load(service, conn, &claim.leader)? else { return Ok(None) };
    let seat = news.row.clone();
    let owner = news.owner.clone();
    let mut token = news.reply_token.clone();
    let (language, thread_id, content) = if claim.as_digest {
        let all = news.with_batch(service, conn, &claim.batch)?;
        if all.iter().any(|news| news.row.id != seat.id) {
            token = reply_token::encode(&service.signer, &seat, &Scope::Digest);
        }
        (owner.mail_language, None, Content::Digest(all))
    } else {
        token = news.vote_token.clone().unwrap_or(token);
        (news.language, Some(service.links.thread_id(&seat.table_id)), Content::Seat(Box::new(news)))
    };
    let unsubscribe_path = Some(unsubscribe_path(service, &owner));
    let mail =
        plain_mail(service, claim.leader.id, Contact { name: seat.name, address: owner.address }, language, content);
    Ok(Some(OutgoingMail { thread_id, reply_token: token, unsubscribe_path, ..mail }))
}

fn for_response(service: &Service, conn: &mut Conn, mail: MailId, response: Response) -> Result<OutgoingMail> {
    let to = Contact { name: String::new(), address: response.to.clone() };
    let language = Language::from_tag(&response.language).unwrap_or_default();
    let view = ResponseView::load(service, conn, response)?;
    let table = if let TopicView::Table(position, _) = &view.about { Some(position.table()) } else { None };
    let thread_id = table.map(|table| service.links.thread_id(table));
    Ok(OutgoingMail { thread_id, ..plain_mail(service, mail, to, language, Content::Response(Box::new(view))) })
}
