//! What is done to a table as a whole: by its host, by someone who joins it, and by the operator.

use crate::engine::{Actor, BotKind, EventKind, Seat, TableId};
use crate::person::{Address, Contact};
use crate::refusal;
use crate::season::ActKind;
use crate::service::admin::mend;
use crate::service::error::ignore_unreadable;
use crate::service::limits::Limit;
use crate::service::lobby::{Joiner, host, join, seats};
use crate::service::mail_queue::{Notice, Notification};
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::seasons::acts::{self, Target};
use crate::service::seasons::upkeep;
use crate::service::table::{LoadedTable, TableTx, change_table, moderation, notify, run_bots};
use crate::service::{Caller, InvitationId, MailReason, Result, SeatId, Service};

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
    /// Gives a seat to the account at another address, with its notes and orders. In a season, its player's other seats
    /// go too. It leads to the new link.
    MoveSeat {
        seat: Seat,
        to: Contact,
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
                    told: Vec::from_iter(person.and_then(|seat| notify::to_leaver(table, seat, notice))),
                }
            }
            TableAction::SetHidden { event, hidden } => Rules {
                who: Permission::HostOrOperator(table.row.host_id),
                safeguard: Safeguard::None,
                limits: vec![Limit::HidingsByAgent],
                told: if *hidden { told_of_hiding(table, *event, caller) } else { vec![] },
            },
            TableAction::Join { code, .. } => Rules {
                who: who_may_join(table, code, caller)?,
                safeguard: Safeguard::None,
                limits: vec![],
                told: vec![],
            },
            TableAction::RenewLink(seat) => Rules {
                who: Permission::Operator,
                safeguard: Safeguard::Once(format!("link {seat}")),
                limits: vec![],
                told: notify::to_seats(table, [*seat], &MailReason::LinkFromOperator {}),
            },
            TableAction::MoveSeat { seat, to } => Rules {
                who: Permission::Operator,
                safeguard: Safeguard::Confirmed,
                limits: vec![],
                told: told_of_move(table, *seat, &to.address)?,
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
            TableAction::Invite(pasted) => return host::invite_list(tx, pasted),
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
            TableAction::SetHidden { event, hidden } => {
                if !moderation::set_hidden(tx, *event, *hidden)? {
                    return Ok(Outcome::UNCHANGED);
                }
                let writer = moderation::writer_of(tx, *event);
                record_in_season(tx, if *hidden { ActKind::Hide } else { ActKind::Show }, writer)?;
            }
            TableAction::Join { joiner, .. } => {
                return Ok(Outcome::DONE.leading_to(join::join(tx, caller.account()?, joiner)?.path()));
            }
            TableAction::RenewLink(seat) => return Ok(Outcome::DONE.leading_to(mend::renew_link(tx, *seat)?.path())),
            TableAction::MoveSeat { seat, to } => {
                return Ok(Outcome::DONE.leading_to(mend::move_seat(tx, *seat, to)?.path()));
            }
            TableAction::GiveToBot(seat) => {
                let was_held = !tx.require_seat(*seat)?.row.vacated;
                mend::give_to_bot(tx, *seat)?;
                if was_held {
                    record_in_season(tx, ActKind::SeatToBot, Some(*seat))?;
                }
            }
            TableAction::Abandon => {
                tx.append(Actor::Table, None, EventKind::Abandoned {})?;
                record_in_season(tx, ActKind::Abandon, None)?;
            }
        }
        Ok(Outcome::DONE)
    }

    /// Does the action at a table that is locked already.
    pub(in crate::service) fn perform_in(&self, tx: &mut TableTx, caller: &Caller) -> Result<Outcome> {
        let rules = self.rules(tx, caller)?;
        let Some(admitted) = rules.admit(&mut tx.lend(), caller)? else { return Ok(Outcome::UNCHANGED) };
        tx.cause = admitted.cause;
        let outcome = self.apply(tx, caller)?;
        admitted.complete(&mut tx.lend(), outcome)
    }

    /// Stores the action durably, and lets the bots answer.
    pub fn perform(&self, service: &Service, id: &TableId, caller: &Caller) -> Result<Outcome> {
        let (outcome, loaded) = service.write(|tx| {
            let other_seats = if let TableAction::MoveSeat { seat, .. } = self {
                mend::lock_other_seats(tx.conn, id, *seat)?
            } else {
                Vec::new()
            };
            let mut table = TableTx::lock(tx, id)?;
            let outcome = self.perform_in(&mut table, caller)?;
            let loaded = table.save()?;
            if let TableAction::MoveSeat { to, .. } = self {
                for (id, seat) in other_seats {
                    let action = TableAction::MoveSeat { seat, to: to.clone() };
                    ignore_unreadable(change_table(tx, &id, &mut |table| action.perform_in(table, caller).map(drop)))?;
                }
            }
            Ok((outcome, loaded))
        })?;
        service.tables.count_moves(&loaded);
        run_bots(service, loaded);
        Ok(outcome)
    }
}

/// Someone whom the host has removed needs an invitation to come back.
fn who_may_join(table: &TableTx, code: &str, caller: &Caller) -> Result<Permission> {
    let player = caller.visitor().map(|player| player.id);
    if player.is_some_and(|player| table.row.removed.contains(player)) {
        return Ok(Permission::Nobody(refusal!("join-was-removed")));
    }
    if player.and_then(|player| table.seat_of(player)).is_none() {
        join::require_code(table.service, table, code)?;
    }
    Ok(Permission::SignedIn)
}

/// A season's page shows what is done at its tables, and to whose seat.
fn record_in_season(tx: &mut TableTx, kind: ActKind, seat: Option<Seat>) -> Result<()> {
    let Some(season) = tx.row.season_id.clone() else { return Ok(()) };
    let table = tx.row.id.clone();
    let entrant = seat.map_or(Ok(None), |seat| upkeep::entrant_at(tx.conn, &table, seat))?;
    acts::record(&mut tx.lend(), &season, kind, Target { entrant, table: Some(table), ..Target::default() })
}

fn told_of_hiding(table: &LoadedTable, event: u32, caller: &Caller) -> Vec<Notification> {
    let own = caller.visitor().and_then(|host| table.seat_of(host.id));
    notify::to_seats(
        table,
        moderation::writer_of(table, event).filter(|writer| Some(*writer) != own),
        &MailReason::NoteHidden { event },
    )
}

/// Once a table is over, nothing waits on its link, so the move is no news.
fn told_of_move(table: &LoadedTable, seat: Seat, address: &Address) -> Result<Vec<Notification>> {
    let occupant = table.require_seat(seat)?;
    let changes_hands = occupant.owner().is_none_or(|owner| owner.address != *address);
    if changes_hands && table.ledger().stage.is_over() {
        return Ok(Vec::new());
    }
    let mut told = vec![Notification::to_seat(occupant.row.id, None, MailReason::LinkFromOperator {})];
    told.extend(
        notify::to_leaver(table, seat, Notice::SeatMoved { table: table.row.id.clone() }).filter(|_| changes_hands),
    );
    Ok(told)
}

fn told_of_bot(table: &LoadedTable, seat: Seat) -> Result<Vec<Notification>> {
    table.require_seat(seat)?;
    Ok(Vec::from_iter(notify::to_leaver(table, seat, Notice::SeatGivenToBot { table: table.row.id.clone() })))
}
