//! What is done to a table as a whole: by its host, by someone who joins it, and by the operator.

use crate::engine::{Actor, BotKind, EventKind, Seat, Stage, TableId};
use crate::person::Address;
use crate::refusal;
use crate::service::admin::mend;
use crate::service::lobby::{Joiner, host, join, seats};
use crate::service::mail_queue::{Notice, Notification};
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::table::{LoadedTable, TableTx, moderation, notify, run_bots};
use crate::service::{Caller, InvitationId, MailReason, Result, SeatChange, SeatId, Service};

pub enum TableAction {
    /// Invites each person of a pasted list.
    Invite(String),
    ResendInvitation(InvitationId),
    WithdrawInvitation(InvitationId),
    AddBot(BotKind),
    /// Takes a player or a bot out of the lobby.
    RemoveSeat(SeatId),
    Rename(String),
    /// Shows the lobby in the list of open tables, or takes it off.
    SetListed(bool),
    Start,
    Cancel,
    /// Keeps an event's shout or trade note off pages and mail, or shows it again.
    SetHidden {
        event: u32,
        hidden: bool,
    },
    /// Takes a seat by the join link, whose `code` this is. It leads to that seat.
    Join {
        code: String,
        joiner: Joiner,
    },
    /// Ends a seat's links. It leads to the new one.
    RenewLink(Seat),
    /// Gives a seat to the account at another address, with its name, notes and orders. It leads to the new link.
    MoveSeat {
        seat: Seat,
        address: Address,
    },
    /// Gives a seat to the bot for good, so that its player cannot take it back.
    GiveToBot(Seat),
    /// Ends the table with no result.
    Abandon,
}

impl TableAction {
    fn rules(&self, table: &TableTx, caller: &Caller) -> Result<Rules> {
        let host = Permission::Host(table.row.host_id);
        Ok(match self {
            // Each invitation counts against the allowance of its own mail.
            TableAction::Invite(_) | TableAction::Rename(_) | TableAction::SetListed(_) | TableAction::Start => {
                Rules { who: host, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
            TableAction::ResendInvitation(id) => Rules {
                who: host,
                safeguard: Safeguard::Once(format!("resend {}", id.0)),
                limits: vec![],
                told: vec![],
            },
            TableAction::AddBot(bot) => {
                Rules { who: host, safeguard: Safeguard::Once(bot.to_string()), limits: vec![], told: vec![] }
            }
            TableAction::WithdrawInvitation(_) | TableAction::Cancel => {
                Rules { who: host, safeguard: Safeguard::Confirmed, limits: vec![], told: vec![] }
            }
            TableAction::RemoveSeat(id) => {
                let person = host::removable_seat(table, *id).filter(|seat| !table.held_by_bot(*seat));
                let notice = Notice::RemovedByHost { table: table.row.id.clone() };
                Rules {
                    who: host,
                    // A bot can be added again.
                    safeguard: if person.is_some() { Safeguard::Confirmed } else { Safeguard::None },
                    limits: vec![],
                    told: Vec::from_iter(person.and_then(|seat| notice_to(table, seat, notice))),
                }
            }
            TableAction::SetHidden { .. } => Rules {
                who: Permission::HostOrOperator(table.row.host_id),
                safeguard: Safeguard::None,
                limits: vec![],
                told: vec![],
            },
            TableAction::Join { code, .. } => Rules {
                who: who_may_join(table, code, caller)?,
                safeguard: Safeguard::None,
                limits: vec![],
                told: vec![],
            },
            TableAction::RenewLink(seat) => Rules {
                who: Permission::Operator,
                safeguard: Safeguard::None,
                limits: vec![],
                told: notify::to_seats(table, [*seat], &MailReason::NewLink {}),
            },
            TableAction::MoveSeat { seat, address } => Rules {
                who: Permission::Operator,
                safeguard: Safeguard::Confirmed,
                limits: vec![],
                told: told_of_move(table, *seat, address)?,
            },
            TableAction::GiveToBot(seat) => Rules {
                who: Permission::Operator,
                safeguard: Safeguard::Confirmed,
                limits: vec![],
                told: told_of_bot(table, *seat)?,
            },
            TableAction::Abandon => {
                Rules { who: Permission::Operator, safeguard: Safeguard::Confirmed, limits: vec![], told: vec![] }
            }
        })
    }

    fn apply(&self, tx: &mut TableTx, caller: &Caller) -> Result<Outcome> {
        match self {
            TableAction::Invite(pasted) => {
                return Ok(Outcome { skipped: host::invite_list(tx, pasted)?, ..Outcome::DONE });
            }
            TableAction::ResendInvitation(id) => host::resend_invitation(tx, *id)?,
            TableAction::WithdrawInvitation(id) => host::withdraw_invitation(tx, *id)?,
            TableAction::AddBot(bot) => {
                tx.require_lobby()?;
                seats::seat_bot(tx, *bot)?;
            }
            TableAction::RemoveSeat(id) => host::remove_seat(tx, *id)?,
            TableAction::Rename(typed) => host::rename(tx, typed)?,
            TableAction::SetListed(listed) => host::set_listed(tx, *listed)?,
            TableAction::Start => host::start(tx)?,
            TableAction::Cancel => host::cancel(tx)?,
            TableAction::SetHidden { event, hidden } => moderation::set_hidden(tx, *event, *hidden)?,
            TableAction::Join { joiner, .. } => {
                return Ok(Outcome::DONE.leading_to(join::join(tx, caller.account()?, joiner)?.path()));
            }
            TableAction::RenewLink(seat) => return Ok(Outcome::DONE.leading_to(mend::renew_link(tx, *seat)?.path())),
            TableAction::MoveSeat { seat, address } => {
                return Ok(Outcome::DONE.leading_to(mend::move_seat(tx, *seat, address)?.path()));
            }
            TableAction::GiveToBot(seat) => mend::give_to_bot(tx, *seat)?,
            TableAction::Abandon => tx.append(Actor::Table, None, EventKind::Abandoned {})?,
        }
        Ok(Outcome::DONE)
    }

    /// Does the action at a table that is locked already.
    pub(super) fn perform_in(&self, tx: &mut TableTx, caller: &Caller) -> Result<Outcome> {
        let rules = self.rules(tx, caller)?;
        let Some(admitted) = rules.admit(&mut tx.lend(), caller)? else { return Ok(Outcome::UNCHANGED) };
        tx.cause = admitted.cause;
        let outcome = self.apply(tx, caller)?;
        admitted.complete(&mut tx.lend(), outcome)
    }

    /// Stores the action durably, and lets the bots answer.
    pub fn perform(&self, service: &Service, id: &TableId, caller: &Caller) -> Result<Outcome> {
        let (outcome, loaded) = service.write(|tx| {
            if matches!(self, TableAction::MoveSeat { .. }) {
                mend::lock_season_of(tx.conn, id)?;
            }
            let mut table = TableTx::lock(tx, id)?;
            let outcome = self.perform_in(&mut table, caller)?;
            Ok((outcome, table.save()?))
        })?;
        service.tables.count_moves(&loaded);
        run_bots(service, loaded);
        Ok(outcome)
    }
}

/// Someone whom the host has removed needs an invitation to come back.
fn who_may_join(table: &TableTx, code: &str, caller: &Caller) -> Result<Permission> {
    join::require_code(table.service, table, code)?;
    let player = caller.account()?.id;
    let is_shut_out = table.row.removed.contains(player) && table.seat_of(player).is_none();
    Ok(if is_shut_out { Permission::Nobody(refusal!("join-was-removed")) } else { Permission::SignedIn })
}

/// For a player who is about to lose their seat, and so cannot be mailed through it.
fn notice_to(table: &LoadedTable, seat: Seat, notice: Notice) -> Option<Notification> {
    Some(Notification::to_account(table.occupant(seat).owner()?.id, notice))
}

fn to_others(table: &LoadedTable, seat: Seat, change: SeatChange) -> Vec<Notification> {
    let others = table.seats().filter(|other| *other != seat);
    notify::to_seats(table, others, &MailReason::SeatChanged { seat, change })
}

fn told_of_move(table: &LoadedTable, seat: Seat, address: &Address) -> Result<Vec<Notification>> {
    let occupant = table.require_seat(seat)?;
    let mut told = vec![Notification::to_seat(occupant.row.id, None, MailReason::NewLink {})];
    let changes_hands = occupant.owner().is_none_or(|owner| owner.address != *address);
    if changes_hands && table.ledger().stage == Stage::Playing {
        told.extend(to_others(table, seat, SeatChange::Address));
    }
    Ok(told)
}

fn told_of_bot(table: &LoadedTable, seat: Seat) -> Result<Vec<Notification>> {
    if table.require_seat(seat)?.row.vacated {
        return Ok(Vec::new());
    }
    let mut told = to_others(table, seat, SeatChange::ToBot);
    told.extend(notice_to(table, seat, Notice::SeatGivenToBot { table: table.row.id.clone() }));
    Ok(told)
}
