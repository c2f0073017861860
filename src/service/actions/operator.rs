//! What the operator does to an address, to the mail, or to a table that may be unreadable.

use std::collections::BTreeMap;

use super::table::TableAction;
use crate::engine::{Stage, TableId};
use crate::person::Address;
use crate::present::Language;
use crate::refusal;
use crate::service::admin::commands;
use crate::service::mail_queue::{Notice, Notification};
use crate::service::outbox::MailRecord;
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::seasons::upkeep;
use crate::service::table::{change_each_seat, seating};
use crate::service::tx::Tx;
use crate::service::users::profile;
use crate::service::{Caller, Error, MailId, Response, ResponsePart, Result, Service, Status, Topic, account};
use crate::store::{accounts, seats, tables};

pub enum OperatorAction {
    /// A blocked address cannot sign in, be invited or talk, and gets no mail.
    SetBlocked { address: Address, blocked: bool },
    /// Gives every seat of an address to the bot for good, and takes it off every roster.
    UnseatEverywhere(Address),
    /// Queues a failed mail again, and lifts the pause that a bounce put on its address.
    RetryMail { address: Option<Address>, ids: Vec<MailId> },
    /// Changes a player's name at every table and in every season.
    Rename { address: Address, name: String },
    /// Queues a mail that shows whether mail arrives. A reply to it shows whether replies do.
    SendTestMail { to: Address, language: Language },
    /// Ends a table whose log is damaged, and so cannot be abandoned as others are.
    WriteOff(TableId),
    /// Removes a table whole. Its log is not read, so a damaged one can go too.
    Purge(TableId),
    /// Works out again what a season's table gives each player.
    RebuildIndex(TableId),
}

impl OperatorAction {
    fn rules(&self, tx: &mut Tx) -> Result<Rules> {
        let who = Permission::Operator;
        Ok(match self {
            OperatorAction::SetBlocked { .. } | OperatorAction::RetryMail { .. } | OperatorAction::RebuildIndex(_) => {
                Rules { who, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
            // Each table is told by the rules of `TableAction::GiveToBot`.
            OperatorAction::UnseatEverywhere(_) => {
                Rules { who, safeguard: Safeguard::Confirmed, limits: vec![], told: vec![] }
            }
            OperatorAction::SendTestMail { to, language } => {
                let (language, parts) = (language.code().to_owned(), vec![ResponsePart::Test]);
                let mail = Response {
                    to: to.clone(),
                    language,
                    message_id: String::new(),
                    is_unproved: false,
                    topic: Topic::Nothing,
                    parts,
                };
                Rules {
                    who,
                    safeguard: Safeguard::Once(to.to_string()),
                    limits: vec![],
                    told: vec![Notification::response(mail, None)],
                }
            }
            OperatorAction::Rename { address, .. } => {
                let told = accounts::by_address(tx.conn, address)?
                    .map(|player| Notification::to_account(player.id, Notice::Renamed {}));
                Rules { who, safeguard: Safeguard::None, limits: vec![], told: Vec::from_iter(told) }
            }
            OperatorAction::WriteOff(table) | OperatorAction::Purge(table) => {
                let told = told_of_loss(tx, table, matches!(self, OperatorAction::WriteOff(_)))?;
                Rules { who, safeguard: Safeguard::Confirmed, limits: vec![], told }
            }
        })
    }

    fn apply(&self, tx: &mut Tx, caller: &Caller) -> Result<usize> {
        match self {
            OperatorAction::SetBlocked { address, blocked } => commands::set_blocked(tx, address, *blocked)?,
            OperatorAction::UnseatEverywhere(address) => return unseat_everywhere(tx, address, caller),
            OperatorAction::RetryMail { address, ids } => {
                commands::retry_mail(tx, address.as_ref(), ids)?;
                return Ok(ids.len());
            }
            OperatorAction::Rename { address, name } => {
                let account = accounts::lock_by_address(tx.conn, address)?
                    .ok_or_else(|| refusal!("no-such-account", address = address.as_str()))?;
                profile::rename(tx, account, name)?;
            }
            OperatorAction::SendTestMail { to, .. } => account::require_unblocked(tx.conn, to)?,
            OperatorAction::WriteOff(table) => commands::write_off(tx, table)?,
            OperatorAction::Purge(table) => commands::purge_table(tx, table)?,
            OperatorAction::RebuildIndex(table) => upkeep::rebuild_index(tx, table)?,
        }
        Ok(1)
    }

    /// Says how many seats, mails, tables or addresses it was done to.
    pub fn perform(&self, service: &Service, caller: &Caller) -> Result<usize> {
        service.write(|tx| {
            let Some(admitted) = self.rules(tx)?.admit(tx, caller)? else { return Ok(0) };
            tx.cause = admitted.cause;
            let count = self.apply(tx, caller)?;
            admitted.complete(tx, Outcome::changed_if(count > 0))?;
            Ok(count)
        })
    }

    /// Abandons a table, or writes it off where its log is damaged.
    pub fn abandon(service: &Service, table: &TableId, caller: &Caller) -> Result<()> {
        match TableAction::Abandon.perform(service, table, caller) {
            Err(Error::Damaged { .. }) => OperatorAction::WriteOff(table.clone()).perform(service, caller).map(drop),
            abandoned => abandoned.map(drop),
        }
    }

    /// One action for each address, so that no transaction locks two accounts.
    pub fn retry_all(failed: &[MailRecord]) -> Vec<OperatorAction> {
        let mut by_address: BTreeMap<Option<Address>, Vec<MailId>> = BTreeMap::new();
        for mail in failed {
            by_address.entry(mail.address.clone()).or_default().push(mail.id);
        }
        by_address.into_iter().map(|(address, ids)| OperatorAction::RetryMail { address, ids }).collect()
    }
}

/// Only the players of a table that has yet to end are waiting to hear from it.
fn told_of_loss(tx: &mut Tx, id: &TableId, is_damaged: bool) -> Result<Vec<Notification>> {
    let table = tables::find(tx.conn, id)?.ok_or(Error::NotFound)?;
    let is_open = matches!(table.stage, Status::Lobby | Status::Playing);
    let notice = Notice::TableLost { table: table.id, game: table.game, is_damaged };
    let players = seats::at_table(tx.conn, id)?
        .into_iter()
        .filter_map(|(seat, _)| seat.account_id.filter(|_| is_open && !seat.vacated));
    Ok(players.map(|player| Notification::to_account(player, notice.clone())).collect())
}

fn unseat_everywhere(tx: &mut Tx, address: &Address, caller: &Caller) -> Result<usize> {
    let Some(account) = accounts::lock_by_address(tx.conn, address)? else { return Ok(0) };
    upkeep::drop_player(tx, &account)?;
    let mut count = 0;
    change_each_seat(tx, account.id, &mut |table, seat| {
        count += 1;
        if table.ledger().stage == Stage::Lobby {
            return seating::unseat(table, seat);
        }
        TableAction::GiveToBot(seat).perform_in(table, caller).map(drop)
    })?;
    Ok(count)
}
