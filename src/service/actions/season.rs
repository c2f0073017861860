//! What is done to a season: by its organiser, by someone who joins it, and by the operator.

use crate::person::Address;
use crate::service::limits::Limit;
use crate::service::mail_queue::Notification;
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::seasons::{SeasonTx, conduct, entry, roster, start, steps, upkeep};
use crate::service::table::{notify, nudges};
use crate::service::{
    Answer, Caller, EntrantId, InvitationId, MailReason, Membership, Result, SeasonId, SeasonNews, Service, Status,
};
use crate::{paths, refusal};

pub enum SeasonAction {
    /// Invites each person of a pasted list.
    Invite(String),
    WithdrawInvitation(InvitationId),
    /// Takes a player off the roster before the start.
    Remove(EntrantId),
    Start,
    Cancel,
    /// Reminds a player at each table that waits for them, at most once a day.
    Nudge(EntrantId),
    /// Stops or starts every table's clocks. Only the organiser ends this pause, unless it runs out.
    SetPaused(bool),
    /// Gives a player's running seats to the bot for good. A typed `address` is invited to take them over.
    Replace {
        entrant: EntrantId,
        address: String,
    },
    /// Abandons the tables that are still running.
    Close,
    /// Starts another season with those who stay on the roster. It leads there.
    StartNext,
    /// Enters by the join link, whose `code` this is. It leads to the entrant's own page.
    Join {
        code: String,
        name: String,
    },
    SetOrganiser(Address),
}

impl SeasonAction {
    fn rules(&self, tx: &mut SeasonTx, caller: &Caller) -> Result<Rules> {
        let organiser = Permission::Organiser(tx.row.organiser_id);
        Ok(match self {
            // Each invitation counts against the allowance of its own mail.
            SeasonAction::Invite(_) | SeasonAction::Start => {
                Rules { who: organiser, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
            SeasonAction::WithdrawInvitation(_) | SeasonAction::Cancel | SeasonAction::Close => {
                Rules { who: organiser, safeguard: Safeguard::Confirmed, limits: vec![], told: vec![] }
            }
            SeasonAction::Remove(entrant) => {
                let account = tx.entrant(*entrant)?.account_id.filter(|id| Some(*id) != tx.row.organiser_id);
                let told = Vec::from_iter(tx.news_for(account, SeasonNews::Removed));
                Rules { who: organiser, safeguard: Safeguard::Confirmed, limits: vec![], told }
            }
            SeasonAction::Nudge(entrant) => {
                Rules { who: organiser, safeguard: Safeguard::None, limits: vec![], told: told_of_nudge(tx, *entrant)? }
            }
            SeasonAction::SetPaused(paused) => Rules {
                who: organiser,
                safeguard: Safeguard::None,
                limits: if *paused { vec![Limit::PausesOf(tx.row.id.clone())] } else { vec![] },
                told: if *paused { tx.news_for_players(SeasonNews::Paused) } else { vec![] },
            },
            SeasonAction::Replace { entrant, .. } => {
                let entrant = tx.entrant(*entrant)?;
                let account = entrant.account_id.filter(|_| entrant.membership.plays());
                let told = Vec::from_iter(tx.news_for(account, SeasonNews::Dropped));
                Rules { who: organiser, safeguard: Safeguard::Confirmed, limits: vec![], told }
            }
            SeasonAction::StartNext => Rules {
                who: Permission::AllowedOrganiser(tx.row.organiser_id),
                safeguard: Safeguard::None,
                // A second press only leads to the season that the first made.
                limits: if tx.row.next_id.is_none() { vec![Limit::SeasonsByAgent] } else { vec![] },
                told: vec![],
            },
            SeasonAction::Join { code, .. } => {
                Rules { who: who_may_join(tx, code, caller)?, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
            SeasonAction::SetOrganiser(_) => {
                Rules { who: Permission::Operator, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
        })
    }

    fn apply(&self, tx: &mut SeasonTx, caller: &Caller) -> Result<Outcome> {
        match self {
            SeasonAction::Invite(pasted) => {
                return Ok(Outcome { skipped: roster::invite_list(tx, pasted)?, ..Outcome::DONE });
            }
            SeasonAction::WithdrawInvitation(id) => roster::withdraw_invitation(tx, *id)?,
            SeasonAction::Remove(entrant) => return remove(tx, *entrant),
            SeasonAction::Start if tx.row.stage == Status::Playing => return Ok(Outcome::UNCHANGED),
            SeasonAction::Start => start::close_roster(tx)?,
            SeasonAction::Cancel => roster::cancel(tx)?,
            SeasonAction::Nudge(entrant) => conduct::nudge(tx, *entrant)?,
            SeasonAction::SetPaused(paused) => return Ok(Outcome::changed_if(conduct::set_paused(tx, *paused)?)),
            SeasonAction::Replace { entrant, address } => conduct::replace(tx, *entrant, address)?,
            SeasonAction::Close => conduct::close(tx)?,
            SeasonAction::StartNext => {
                return Ok(match &tx.row.next_id {
                    Some(next) => Outcome::UNCHANGED.leading_to(paths::season(next)),
                    None => Outcome::DONE.leading_to(paths::season(start::start_next(tx)?)),
                });
            }
            SeasonAction::Join { name, .. } => return join(tx, name, caller),
            SeasonAction::SetOrganiser(address) => upkeep::set_organiser(tx, address)?,
        }
        Ok(Outcome::DONE)
    }

    pub fn perform(&self, service: &Service, id: &SeasonId, caller: &Caller) -> Result<Outcome> {
        let (outcome, changed) = service.write(|tx| {
            let mut season = SeasonTx::lock(tx, id)?;
            let rules = self.rules(&mut season, caller)?;
            let Some(admitted) = rules.admit(&mut season.lend(), caller)? else {
                return Ok((Outcome::UNCHANGED, None));
            };
            season.cause = admitted.cause;
            let outcome = self.apply(&mut season, caller)?;
            let outcome = admitted.complete(&mut season.lend(), outcome)?;
            let changed =
                if matches!(self, SeasonAction::StartNext) { season.row.next_id.clone() } else { Some(id.clone()) };
            season.save()?;
            Ok((outcome, changed))
        })?;
        if let Some(id) = changed {
            steps::begin(service, &id);
        }
        Ok(outcome)
    }
}

/// Someone whom the organiser has removed, or whose invitation was withdrawn, needs a new one to come back.
fn who_may_join(tx: &mut SeasonTx, code: &str, caller: &Caller) -> Result<Permission> {
    entry::require_code(tx.service, &tx.row, code)?;
    let player = caller.account()?;
    let is_shut_out = match tx.of_account(player.id) {
        Some(own) => own.membership == Membership::Removed,
        None => roster::last_invitation(tx, player)?.is_some_and(|invitation| invitation.answer == Answer::Removed),
    };
    Ok(if is_shut_out { Permission::Nobody(refusal!("season-was-removed")) } else { Permission::SignedIn })
}

fn told_of_nudge(tx: &mut SeasonTx, entrant: EntrantId) -> Result<Vec<Notification>> {
    let told = conduct::seats_of(tx, entrant)?.into_iter().filter_map(|(table, seat)| {
        let decision = nudges::due(&table, seat, tx.now)?;
        notify::to_seat(&table, seat, MailReason::OrganiserNudge { decision })
    });
    Ok(told.collect())
}

fn remove(tx: &mut SeasonTx, entrant: EntrantId) -> Result<Outcome> {
    let entrant = tx.entrant(entrant)?;
    if !entrant.membership.is_listed() {
        return Ok(Outcome::UNCHANGED);
    }
    // An organiser who takes themselves off may join again.
    let is_own = entrant.account_id == tx.row.organiser_id;
    roster::take_off(tx, entrant, if is_own { Membership::Left } else { Membership::Removed })?;
    Ok(Outcome::DONE)
}

fn join(tx: &mut SeasonTx, name: &str, caller: &Caller) -> Result<Outcome> {
    let player = caller.account()?;
    if tx.of_account(player.id).is_some_and(|own| own.membership.is_listed()) {
        return Ok(Outcome::UNCHANGED.leading_to(paths::season(&tx.row.id)));
    }
    let entrant = roster::join(tx, player, name)?;
    Ok(Outcome::DONE.leading_to(tx.service.links.entry_path(&entrant)))
}
