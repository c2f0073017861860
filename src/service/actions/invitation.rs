//! What an invitee does with an invitation, to a table or to a season. Its link says which.

use crate::present::Language;
use crate::service::invitations::answer::{InvitationTx, Venue};
use crate::service::invitations::view;
use crate::service::lobby::Joiner;
use crate::service::mail_queue::{Notice, Notification};
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::table::notify;
use crate::service::{Caller, MailReason, Result, SeasonNews, Service, Tx};
use crate::store::accounts;
use crate::store::invitations::InvitationRow;
use crate::store::suppressions::{self, Suppression};

pub enum InvitationAction {
    /// An invitee with no account is given one, whose mail is in this `language`.
    Accept {
        joiner: Joiner,
        language: Language,
    },
    Decline,
    /// Declines this invitation, and every later one to its address.
    RefuseAll,
    /// Lifts that refusal.
    AllowAgain,
}

impl InvitationAction {
    fn rules(&self, tx: &mut InvitationTx) -> Result<Rules> {
        let address = tx.row.address.clone();
        let holder = Permission::LinkHolder(accounts::by_address(tx.lend().conn, &address)?.map(|account| account.id));
        Ok(match self {
            InvitationAction::Accept { .. } => {
                Rules { who: holder, safeguard: Safeguard::None, limits: vec![], told: told_of_accepting(tx) }
            }
            InvitationAction::Decline | InvitationAction::RefuseAll => Rules {
                who: holder,
                safeguard: Safeguard::None,
                limits: vec![],
                told: Vec::from_iter(told_of_declining(tx)),
            },
            InvitationAction::AllowAgain => {
                Rules { who: holder, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
        })
    }

    fn apply(&self, tx: &mut InvitationTx) -> Result<Outcome> {
        match self {
            InvitationAction::Accept { joiner, language } => Ok(Outcome::changed_if(tx.accept(joiner, *language)?)),
            InvitationAction::Decline => Ok(Outcome::changed_if(tx.decline()?)),
            InvitationAction::RefuseAll => {
                tx.decline()?;
                set_refused(tx, true)
            }
            InvitationAction::AllowAgain => set_refused(tx, false),
        }
    }

    pub(in crate::service) fn perform_in(
        &self,
        tx: &mut Tx,
        unlocked: &InvitationRow,
        caller: &Caller,
    ) -> Result<Outcome> {
        let mut invitation = InvitationTx::lock(tx, unlocked)?;
        let rules = self.rules(&mut invitation)?;
        let Some(admitted) = rules.admit(&mut invitation.lend(), caller)? else { return Ok(Outcome::UNCHANGED) };
        invitation.set_cause(admitted.cause);
        let outcome = self.apply(&mut invitation)?;
        let outcome = admitted.complete(&mut invitation.lend(), outcome)?;
        invitation.save()?;
        Ok(outcome)
    }

    pub fn perform(&self, service: &Service, token: &str, caller: &Caller) -> Result<Outcome> {
        service.write(|tx| {
            let unlocked = view::authenticate(service, tx.conn, token)?;
            self.perform_in(tx, &unlocked, caller)
        })
    }
}

/// A substitute gets the seat's new link, and the player who asked them hears that theirs has ended.
fn told_of_accepting(tx: &InvitationTx) -> Vec<Notification> {
    let Venue::Table(table) = &tx.venue else { return Vec::new() };
    let Some(seat) = tx.row.substitute_for().and_then(|id| table.seat_with_id(id)) else { return Vec::new() };
    let mut told = vec![Notification::to_seat(table.occupant(seat).row.id, None, MailReason::NewLink {})];
    told.extend(notify::to_leaver(table, seat, Notice::SeatTakenOver { table: table.row.id.clone() }));
    told
}

/// Whoever is waiting for the answer hears it. An organiser sees answers to the roster on their page.
fn told_of_declining(tx: &InvitationTx) -> Option<Notification> {
    if !tx.state.awaits_answer() {
        return None;
    }
    match &tx.venue {
        Venue::Table(table) => match tx.row.substitute_for().and_then(|id| table.seat_with_id(id)) {
            Some(asker) => notify::to_seat(table, asker, MailReason::SubstituteDeclined {}),
            None => notify::to_host(table),
        },
        Venue::Season(season) => {
            tx.row.replaces()?;
            season.news_for(season.row.organiser_id, SeasonNews::ReplacementDeclined)
        }
    }
}

fn set_refused(tx: &mut InvitationTx, refused: bool) -> Result<Outcome> {
    let address = tx.row.address.clone();
    suppressions::set(tx.lend().conn, &address, Suppression::Invitations, refused)?;
    Ok(Outcome::DONE)
}
