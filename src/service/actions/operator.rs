//! What the operator does to an address, to the mail, or to a table that may be unreadable.

use std::collections::BTreeMap;

use super::table::TableAction;
use crate::engine::{Stage, TableId};
use crate::person::Address;
use crate::service::admin::commands;
use crate::service::outbox::MailRecord;
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::seasons::upkeep;
use crate::service::table::{change_each_seat, seating};
use crate::service::tx::Tx;
use crate::service::{Caller, MailId, Result, Service};
use crate::store::accounts;

pub enum OperatorAction {
    /// A blocked address cannot sign in, be invited or talk, and gets no mail.
    SetBlocked { address: Address, blocked: bool },
    /// Gives every seat of an address to the bot for good, and takes it off every roster.
    UnseatEverywhere(Address),
    /// Queues a failed mail again, and lifts the pause that a bounce put on its address.
    RetryMail { address: Option<Address>, ids: Vec<MailId> },
    /// Removes a table whole. Its log is not read, so a damaged one can go too.
    Purge(TableId),
    /// Works out again what a season's table gives each player.
    RebuildIndex(TableId),
}

impl OperatorAction {
    fn rules(&self) -> Rules {
        let who = Permission::Operator;
        match self {
            OperatorAction::SetBlocked { .. } | OperatorAction::RetryMail { .. } | OperatorAction::RebuildIndex(_) => {
                Rules { who, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
            // Each table is told by the rules of `TableAction::GiveToBot`.
            OperatorAction::UnseatEverywhere(_) | OperatorAction::Purge(_) => {
                Rules { who, safeguard: Safeguard::Confirmed, limits: vec![], told: vec![] }
            }
        }
    }

    fn apply(&self, tx: &mut Tx, caller: &Caller) -> Result<usize> {
        match self {
            OperatorAction::SetBlocked { address, blocked } => commands::set_blocked(tx, address, *blocked)?,
            OperatorAction::UnseatEverywhere(address) => return unseat_everywhere(tx, address, caller),
            OperatorAction::RetryMail { address, ids } => {
                commands::retry_mail(tx, address.as_ref(), ids)?;
                return Ok(ids.len());
            }
            OperatorAction::Purge(table) => commands::purge_table(tx, table)?,
            OperatorAction::RebuildIndex(table) => upkeep::rebuild_index(tx, table)?,
        }
        Ok(1)
    }

    /// Says how many seats, mails, tables or addresses it was done to.
    pub fn perform(&self, service: &Service, caller: &Caller) -> Result<usize> {
        service.write(|tx| {
            let Some(admitted) = self.rules().admit(tx, caller)? else { return Ok(0) };
            tx.cause = admitted.cause;
            let count = self.apply(tx, caller)?;
            admitted.complete(tx, Outcome::changed_if(count > 0))?;
            Ok(count)
        })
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
