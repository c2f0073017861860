//! A reply to an invitation. Its token stands for the invitation's link.

use super::Finding;
use super::correspondent::{Correspondent, account_at};
use crate::person::tidy_name;
use crate::present::Words;
use crate::service::actions::InvitationAction;
use crate::service::invitations::view::view_of;
use crate::service::lobby::Joiner;
use crate::service::replies::{ParsedReply, language_named};
use crate::service::{Caller, Delivery, Error, InvitationId, OwnerRequest, ResponsePart, Result, Topic, Tx};
use crate::store::invitations::{self, Place};

pub(super) fn answer(
    tx: &mut Tx,
    from: &Correspondent,
    id: InvitationId,
    yes: bool,
    mail: &ParsedReply,
) -> Result<Finding> {
    let invitation = invitations::find(tx.conn, id)?.ok_or(Error::NotFound)?;
    let mut name = view_of(tx.service, tx.conn, &invitation)?.name;
    if name == invitation.address.suggested_name() && mail.sender.as_deref() == Some(invitation.address.as_str()) {
        name = tidy_name(&mail.sender_name).ok().filter(|name| !name.contains('@')).unwrap_or(name);
    }
    let mut language = from.language;
    let mut parts = Vec::new();
    for request in &mail.requests {
        match request {
            OwnerRequest::Name(typed) => name.clone_from(typed),
            OwnerRequest::Language(typed) => language = language_named(typed)?,
            _ => parts = vec![ResponsePart::Remark(Words::new(from.language).get("reply-only-the-answer"))],
        }
    }
    let action = if yes {
        InvitationAction::Accept { joiner: Joiner::named(name), language }
    } else {
        InvitationAction::Decline
    };
    let outcome = action.perform_in(tx, &invitation, &Caller::ANONYMOUS)?;

    // A new seat has a mail of its own, which is answer enough unless its reader has mail held back.
    let is_seated = yes && outcome.changed && matches!(invitation.place, Place::Table { .. });
    let gets_mail_at_once = account_at(tx.conn, &from.address)?.is_some_and(|player| {
        player.takes_mail() && player.mail.delivery == Delivery::Instant && player.mail.quiet.is_none()
    });
    if !(is_seated && gets_mail_at_once && parts.is_empty()) {
        parts.insert(0, ResponsePart::Invitation);
    }
    Ok(Finding { topic: Topic::Invitation(id), parts })
}

/// To unsubscribe from an invitation is to refuse all of them.
pub(super) fn set_subscribed(tx: &mut Tx, from: &Correspondent, id: InvitationId, wanted: bool) -> Result<Finding> {
    let invitation = invitations::find(tx.conn, id)?.ok_or(Error::NotFound)?;
    let (action, said) = match wanted {
        true => (InvitationAction::AllowAgain, "reply-invitations-allowed"),
        false => (InvitationAction::RefuseAll, "reply-invitations-refused"),
    };
    action.perform_in(tx, &invitation, &Caller::ANONYMOUS)?;
    Ok(Finding { topic: Topic::Invitation(id), parts: vec![ResponsePart::Remark(Words::new(from.language).get(said))] })
}
