//! Sending and withdrawing invitations, to a table or to a season alike. The caller holds the lock of either.
//! `service::invitations` has the invitee's side.

use super::Outcome;
use super::error::{Error, Result};
use super::mail_queue::{MailJob, Notification};
use super::screen::Screen;
use super::tx::Tx;
use crate::engine::Refusal;
use crate::person::{Address, Contact, ContactList};
use crate::present::Language;
use crate::refusal;
use crate::season::MAX_PLAYERS;
use crate::service::Account;
use crate::store::invitations::{self, Answer, InvitationRow, Place};
use crate::store::suppressions::Suppression;
use crate::store::{Conn, EntrantId, Generation, InvitationId, accounts, suppressions};

/// How often one address is mailed about one place.
const MAX_SENDS: i32 = 3;
/// These two count withdrawn and declined invitations too.
const MAX_TO_A_TABLE: usize = 30;
const MAX_TO_A_SEASON: usize = 3 * MAX_PLAYERS;

pub struct Invitee {
    pub contact: Contact,
    /// False where the inviter never typed the address, as for a rematch.
    pub address_shown: bool,
    pub place: Place,
}

/// Why someone was sent nothing. It is no error, so that a list can be pasted twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skipped {
    Inviter,
    Seated,
    Invited,
    /// They have declined this invitation, or all of them.
    Declined,
    Blocked,
}

impl Skipped {
    pub fn explain(self, address: &Address) -> Refusal {
        let address = address.as_str();
        match self {
            Skipped::Inviter => refusal!("invite-skipped-self", address = address),
            Skipped::Seated => refusal!("invite-skipped-seated", address = address),
            Skipped::Invited => refusal!("invite-skipped-invited", address = address),
            Skipped::Declined => refusal!("invite-skipped-declined", address = address),
            Skipped::Blocked => refusal!("invite-skipped-blocked", address = address),
        }
    }
}

/// Someone who was invited and has not come, as their inviter sees them.
pub struct Guest {
    pub id: InvitationId,
    pub name: String,
    pub address: Option<Address>,
    pub answer: Answer,
    pub replaces: Option<EntrantId>,
    pub may_resend: bool,
    pub mail_error: Option<String>,
}

pub fn guests(conn: &mut Conn, invited: Vec<InvitationRow>, screen: &Screen) -> Result<Vec<Guest>> {
    let mut guests = Vec::new();
    for invitation in invited.into_iter().filter(|guest| matches!(guest.answer, Answer::Pending | Answer::Declined)) {
        guests.push(Guest {
            id: invitation.id,
            name: name_shown(conn, &invitation, screen)?,
            answer: invitation.answer,
            replaces: invitation.replaces(),
            may_resend: may_be_resent(&invitation),
            // A mail server's error may quote the address.
            mail_error: invitation.mail_error.map(|error| if invitation.address_shown { error } else { String::new() }),
            address: invitation.address_shown.then_some(invitation.address),
        });
    }
    Ok(guests)
}

/// What the inviter called them. One who typed nothing, as for a rematch, is shown the invitee's own name.
pub fn name_shown(conn: &mut Conn, invitation: &InvitationRow, screen: &Screen) -> Result<String> {
    if invitation.address_shown {
        return Ok(invitation.name.clone());
    }
    Ok(screen.name(accounts::by_address(conn, &invitation.address)?.map(|account| account.id), &invitation.name))
}

/// A stranger most likely reads the language of the friend who invites them.
pub fn language_of(conn: &mut Conn, invitation: &InvitationRow) -> Result<Language> {
    let inviter = invitation.inviter_id.map_or(Ok(None), |id| accounts::find(conn, id))?;
    let reader = accounts::by_address(conn, &invitation.address)?.or(inviter);
    Ok(reader.map(|reader| Account::from(reader).mail_language).unwrap_or_default())
}

/// Reads one address that was typed into a form.
pub fn typed_contact(typed: &str) -> Result<Contact> {
    let contact = Contact::parse_one(typed)?;
    contact.address.require_full_domain()?;
    Ok(contact)
}

/// Invites each person of a pasted list, or none if any of it cannot be read or is in doubt.
pub fn invite_list(pasted: &str, invite: &mut dyn FnMut(Contact) -> Result<Option<Skipped>>) -> Result<Outcome> {
    let list = ContactList::read(pasted)?;
    if list.contacts.is_empty() {
        return Err(refusal!("nobody-to-invite").into());
    }
    for contact in &list.contacts {
        contact.address.require_full_domain()?;
    }
    if let Some(to_check) = list.to_check() {
        return Ok(Outcome { to_check: Some(to_check), ..Outcome::UNCHANGED });
    }
    let mut skipped = Vec::new();
    for contact in list.contacts {
        let address = contact.address.clone();
        if let Some(why) = invite(contact)? {
            skipped.push(why.explain(&address));
        }
    }
    Ok(Outcome { skipped, ..Outcome::DONE })
}

/// Invites someone who is not there yet, in the name of the transaction's agent.
pub fn invite(tx: &mut Tx, invitee: Invitee) -> Result<Option<Skipped>> {
    let Invitee { contact: Contact { name, address }, address_shown, place } = invitee;
    let invited = invitations::beside(tx.conn, &place)?;
    let earlier: Vec<_> = invited.iter().filter(|other| other.address == address && other.place == place).collect();
    let suppressions = suppressions::on_address(tx.conn, &address)?;
    if suppressions.contains(&Suppression::Blocked) {
        return Ok(Some(Skipped::Blocked));
    }
    let is_suppressed = !suppressions.is_empty();
    // One that was never sent was declined by a refusal of all, and that may have been lifted.
    let stands = |answer| earlier.iter().any(|other| other.answer == answer && (is_suppressed || other.sends > 0));
    if stands(Answer::Pending) {
        return Ok(Some(Skipped::Invited));
    }
    if stands(Answer::Declined) {
        return Ok(Some(Skipped::Declined));
    }

    let sends = earlier.iter().map(|other| other.sends).max().unwrap_or(0);
    if sends >= MAX_SENDS {
        return Err(invited_enough(&place, &address));
    }
    require_room(&place, invited.len())?;
    for unsent in earlier.into_iter().filter(|other| other.answer == Answer::Declined) {
        set_answer(tx.conn, unsent.clone(), Answer::Removed)?;
    }

    let invitation = InvitationRow {
        id: InvitationId::fresh(tx.now),
        generation: matches!(place, Place::Season { .. }).then(Generation::fresh),
        place,
        address,
        name,
        address_shown,
        inviter_id: tx.cause.agent.account(),
        answer: if is_suppressed { Answer::Declined } else { Answer::Pending },
        sends,
        mail_error: None,
    };
    invitations::insert(tx.conn, &invitation)?;
    if is_suppressed {
        return Ok(Some(Skipped::Declined));
    }
    send(tx, invitation)?;
    Ok(None)
}

fn invited_enough(place: &Place, address: &Address) -> Error {
    match place {
        Place::Table { .. } => refusal!("invited-enough").into(),
        Place::Season { .. } => refusal!("season-invited-enough", address = address.as_str()).into(),
    }
}

fn require_room(place: &Place, invited: usize) -> Result<(), Refusal> {
    match place {
        Place::Table { .. } if invited >= MAX_TO_A_TABLE => {
            Err(refusal!("too-many-invitations", limit = MAX_TO_A_TABLE))
        }
        Place::Season { .. } if invited >= MAX_TO_A_SEASON => Err(refusal!("season-is-full", most = MAX_PLAYERS)),
        _ => Ok(()),
    }
}

fn may_be_resent(invitation: &InvitationRow) -> bool {
    invitation.answer == Answer::Pending && invitation.sends < MAX_SENDS
}

pub fn resend(tx: &mut Tx, invitation: InvitationRow) -> Result<()> {
    if !may_be_resent(&invitation) {
        return Err(invited_enough(&invitation.place, &invitation.address));
    }
    send(tx, invitation)
}

fn send(tx: &mut Tx, invitation: InvitationRow) -> Result<()> {
    Notification::to_address(&invitation.address, MailJob::Invitation { id: invitation.id }).queue(tx)?;
    Ok(invitations::save(tx.conn, &InvitationRow { sends: invitation.sends + 1, mail_error: None, ..invitation })?)
}

pub fn withdraw(tx: &mut Tx, invitation: InvitationRow) -> Result<()> {
    tell_of_end(tx, &invitation)?;
    set_answer(tx.conn, invitation, Answer::Removed)
}

/// Tells someone who has yet to answer that their invitation has ended.
pub fn tell_of_end(tx: &mut Tx, invitation: &InvitationRow) -> Result<()> {
    if invitation.answer == Answer::Pending {
        Notification::to_address(&invitation.address, MailJob::InvitationEnded { id: invitation.id }).queue(tx)?;
    }
    Ok(())
}

pub fn set_answer(conn: &mut Conn, invitation: InvitationRow, answer: Answer) -> Result<()> {
    Ok(invitations::save(conn, &InvitationRow { answer, ..invitation })?)
}

/// Picks one invitation out of those to a table or a season.
pub fn one_of(invited: Vec<InvitationRow>, id: InvitationId) -> Result<InvitationRow> {
    invited.into_iter().find(|invitation| invitation.id == id).ok_or(Error::NotFound)
}
