//! What is done to a season: by its organiser, by someone who joins it, and by the operator.

use std::collections::BTreeSet;

use crate::person::Address;
use crate::season::ActKind;
use crate::service::limits::Limit;
use crate::service::lobby::Joiner;
use crate::service::mail_queue::Notification;
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::seasons::acts::Target;
use crate::service::seasons::attendance::Attendance;
use crate::service::seasons::{SeasonTx, conduct, entry, next_of, roster, start, steps, upkeep};
use crate::service::table::{notify, nudges};
use crate::service::{
    Caller, EntrantId, InvitationId, MailReason, Membership, Result, SeasonId, SeasonNews, Service, Status,
};
use crate::store::accounts;
use crate::store::entrants::EntrantRow;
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
    /// Ends the season early.
    Close,
    /// Opens the roster of another season, with those who stay. It leads there.
    OpenNext,
    /// Enters by the join link, whose `code` this is. It leads to the entrant's own page.
    Join {
        code: String,
        joiner: Joiner,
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
            SeasonAction::WithdrawInvitation(_) | SeasonAction::Cancel => {
                Rules { who: organiser, safeguard: Safeguard::Confirmed, limits: vec![], told: vec![] }
            }
            SeasonAction::Close => {
                // Where the tables are abandoned, the standings follow at once and say who closed it.
                let told = if conduct::organiser_plays(&tx.row, &tx.roster) {
                    tx.news_for_others(SeasonNews::Closed)
                } else {
                    vec![]
                };
                Rules { who: organiser, safeguard: Safeguard::Confirmed, limits: vec![], told }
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
                told: tx.news_for_others(if *paused { SeasonNews::Paused } else { SeasonNews::Resumed }),
            },
            SeasonAction::Replace { entrant, .. } => {
                let entrant = tx.entrant(*entrant)?;
                let account = entrant.account_id.filter(|_| entrant.membership.plays());
                let told = Vec::from_iter(tx.news_for(account, SeasonNews::Dropped));
                Rules {
                    who: who_may_replace(tx, &entrant, caller)?,
                    safeguard: Safeguard::Confirmed,
                    limits: vec![],
                    told,
                }
            }
            SeasonAction::OpenNext => Rules {
                who: Permission::AllowedOrganiser(tx.row.organiser_id),
                safeguard: Safeguard::None,
                // A second press only leads to the season that the first made.
                limits: if next_of(tx.conn, &tx.row)?.is_none() { vec![Limit::SeasonsByAgent] } else { vec![] },
                told: vec![],
            },
            SeasonAction::Join { code, .. } => {
                Rules { who: who_may_join(tx, code, caller)?, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
            SeasonAction::SetOrganiser(address) => Rules {
                who: Permission::Operator,
                safeguard: Safeguard::None,
                limits: vec![],
                told: told_of_new_organiser(tx, address)?,
            },
        })
    }

    fn apply(&self, tx: &mut SeasonTx, caller: &Caller) -> Result<Outcome> {
        match self {
            SeasonAction::Invite(pasted) => return roster::invite_list(tx, pasted),
            SeasonAction::WithdrawInvitation(id) => roster::withdraw_invitation(tx, *id)?,
            SeasonAction::Remove(entrant) => return remove(tx, *entrant),
            SeasonAction::Start if tx.row.stage == Status::Playing => return Ok(Outcome::UNCHANGED),
            SeasonAction::Start => start::close_roster(tx)?,
            SeasonAction::Cancel => roster::cancel(tx)?,
            SeasonAction::Nudge(entrant) => conduct::nudge(tx, *entrant)?,
            SeasonAction::SetPaused(paused) => return Ok(Outcome::changed_if(conduct::set_paused(tx, *paused)?)),
            SeasonAction::Replace { entrant, address } => conduct::replace(tx, *entrant, address)?,
            SeasonAction::Close => return Ok(Outcome::changed_if(conduct::close(tx)?)),
            SeasonAction::OpenNext => {
                return Ok(match next_of(tx.conn, &tx.row)? {
                    Some(next) => Outcome::UNCHANGED.leading_to(paths::manage_season(next)),
                    None => Outcome::DONE.leading_to(paths::manage_season(start::open_next(tx)?)),
                });
            }
            SeasonAction::Join { joiner, .. } => return join(tx, joiner, caller),
            SeasonAction::SetOrganiser(address) => return Ok(Outcome::changed_if(upkeep::set_organiser(tx, address)?)),
        }
        Ok(Outcome::DONE)
    }

    pub fn perform(&self, service: &Service, id: &SeasonId, caller: &Caller) -> Result<Outcome> {
        let outcome = service.write(|tx| {
            let mut season = SeasonTx::lock(tx, id)?;
            let rules = self.rules(&mut season, caller)?;
            let Some(admitted) = rules.admit(&mut season.lend(), caller)? else { return Ok(Outcome::UNCHANGED) };
            season.cause = admitted.cause;
            let outcome = self.apply(&mut season, caller)?;
            let outcome = admitted.complete(&mut season.lend(), outcome)?;
            season.save()?;
            Ok(outcome)
        })?;
        steps::begin(service, id);
        Ok(outcome)
    }
}

/// Someone whom the organiser has removed, or whose invitation was withdrawn, needs a new one to come back.
fn who_may_join(tx: &mut SeasonTx, code: &str, caller: &Caller) -> Result<Permission> {
    entry::require_code(tx.service, &tx.row, code)?;
    let player = caller.account()?;
    let is_shut_out = match tx.of_account(player.id) {
        Some(own) => own.membership == Membership::Removed,
        None => entry::is_uninvited(&tx.invitations()?, player),
    };
    Ok(if is_shut_out { Permission::Nobody(refusal!("season-was-removed")) } else { Permission::SignedIn })
}

/// Only the organiser is told why not.
fn who_may_replace(tx: &mut SeasonTx, entrant: &EntrantRow, caller: &Caller) -> Result<Permission> {
    let is_organiser = caller.visitor().is_some_and(|visitor| Some(visitor.id) == tx.row.organiser_id);
    let attendance = Attendance::read(tx.conn, &tx.row.id)?;
    Ok(match conduct::may_replace(&tx.row, &tx.roster, entrant, &attendance) {
        Err(why) if is_organiser => Permission::Nobody(why),
        _ => Permission::Organiser(tx.row.organiser_id),
    })
}

fn told_of_new_organiser(tx: &mut SeasonTx, address: &Address) -> Result<Vec<Notification>> {
    let newcomer = accounts::by_address(tx.conn, address)?.map(|account| account.id);
    let is_open = matches!(tx.row.stage, Status::Lobby | Status::Playing);
    let players = tx.players().filter(|_| is_open).map(|player| player.account_id);
    let readers: BTreeSet<_> = players.chain([tx.row.organiser_id]).filter(|reader| *reader != newcomer).collect();
    Ok(readers.into_iter().filter_map(|reader| tx.news_for(reader, SeasonNews::NewOrganiser)).collect())
}

fn told_of_nudge(tx: &mut SeasonTx, entrant: EntrantId) -> Result<Vec<Notification>> {
    let told = conduct::seats_of(tx, entrant)?.into_iter().filter_map(|(table, seat)| {
        let decision = nudges::due(&table, seat, tx.now).filter(|_| !table.has_muted(seat, tx.row.organiser_id))?;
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
    let target = Target { entrant: Some(entrant.id), ..Target::default() };
    roster::take_off(tx, entrant, if is_own { Membership::Left } else { Membership::Removed })?;
    if !is_own {
        tx.record(ActKind::Remove, target)?;
    }
    Ok(Outcome::DONE)
}

fn join(tx: &mut SeasonTx, joiner: &Joiner, caller: &Caller) -> Result<Outcome> {
    let player = caller.account()?;
    if tx.of_account(player.id).is_some_and(|own| own.membership.is_listed()) {
        return Ok(Outcome::UNCHANGED.leading_to(paths::season(&tx.row.id)));
    }
    let entrant = roster::join(tx, player, joiner)?;
    Ok(Outcome::DONE.leading_to(tx.service.links.entry_path(&entrant)))
}
