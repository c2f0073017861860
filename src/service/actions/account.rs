//! What a player does with their account.

use crate::present::Language;
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::tx::Tx;
use crate::service::users::{address, erasure, mail_settings, profile, subscriber, vacation};
use crate::service::{Account, Caller, Error, MailPreferences, Result, Service, account};
use crate::store::Generation;
use crate::store::accounts::{self, AccountRow};

pub enum AccountAction {
    /// A new name replaces the one at each of their tables and seasons.
    SetProfile {
        name: String,
        zone: String,
    },
    /// This also undoes any choice made for one of their seats.
    ChooseLanguage(Language),
    /// Sets whether anyone may see their player's page.
    SetPublic(bool),
    /// Ends the link of their feed, and makes another.
    ReplaceFeed,
    StartVacation {
        days: i32,
    },
    EndVacation,
    SetMailPreferences(MailPreferences),
    /// Sets whether a reply that went well, and reveals nothing, is answered.
    SetConfirmations(bool),
    /// Stops all mail about their tables, or starts it again.
    SetSubscribed(bool),
    /// Lifts the pause that a bounce put on their mail.
    ResumeMail,
    /// Lifts their refusal of all invitations.
    AllowInvitations,
    /// Shows them again everyone whom they have muted.
    UnmuteAll,
    /// Mails a link to the typed address, by which the account can move there.
    AskToMove(String),
    /// Moves the account, by the token of that link.
    ConfirmMove(String),
    /// Bots take over their games, and their name, address, talk and notes go.
    Delete,
}

/// Which account an action is for.
#[derive(Clone, Copy)]
pub enum AccountKey<'a> {
    /// The one that the caller is signed in to.
    Own,
    /// The one whose unsubscribe link has this token.
    Unsubscribe(&'a str),
}

impl AccountAction {
    fn rules(&self, account: &AccountRow) -> Rules {
        let owner = Permission::Owner(Some(account.id));
        match self {
            // The link in a mail is enough to get less mail, and to undo that.
            AccountAction::SetSubscribed(_) | AccountAction::SetConfirmations(_) => Rules {
                who: Permission::LinkHolder(Some(account.id)),
                safeguard: Safeguard::None,
                limits: vec![],
                told: vec![],
            },
            AccountAction::SetProfile { .. }
            | AccountAction::ChooseLanguage(_)
            | AccountAction::SetPublic(_)
            | AccountAction::ReplaceFeed
            | AccountAction::StartVacation { .. }
            | AccountAction::EndVacation
            | AccountAction::SetMailPreferences(_)
            | AccountAction::ResumeMail
            | AccountAction::AllowInvitations
            | AccountAction::UnmuteAll
            | AccountAction::ConfirmMove(_) => {
                Rules { who: owner, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
            // The link counts against the allowance of its own mail.
            AccountAction::AskToMove(typed) => {
                Rules { who: owner, safeguard: Safeguard::Once(typed.clone()), limits: vec![], told: vec![] }
            }
            AccountAction::Delete => {
                Rules { who: owner, safeguard: Safeguard::Confirmed, limits: vec![], told: vec![] }
            }
        }
    }

    fn apply(&self, tx: &mut Tx, row: AccountRow, caller: &Caller) -> Result<Outcome> {
        match self {
            AccountAction::SetProfile { name, zone } => profile::set_profile(tx, row, name, zone)?,
            AccountAction::ChooseLanguage(language) => profile::choose_language(tx, row, *language)?,
            AccountAction::SetPublic(public) => accounts::save(tx.conn, &AccountRow { public_page: *public, ..row })?,
            AccountAction::ReplaceFeed => {
                accounts::save(tx.conn, &AccountRow { generation: Generation::fresh(), ..row })?
            }
            AccountAction::StartVacation { days } => vacation::start(tx, row, *days)?,
            AccountAction::EndVacation => vacation::end(tx, row)?,
            AccountAction::SetMailPreferences(wanted) => mail_settings::set_preferences(tx, row, *wanted)?,
            AccountAction::SetConfirmations(wanted) => {
                accounts::save(tx.conn, &AccountRow { confirmations: *wanted, ..row })?
            }
            AccountAction::SetSubscribed(subscribed) => mail_settings::set_subscribed(tx, row, *subscribed)?,
            AccountAction::ResumeMail => mail_settings::resume(tx, row)?,
            AccountAction::AllowInvitations => mail_settings::allow_invitations(tx, &row)?,
            AccountAction::UnmuteAll => accounts::save(tx.conn, &AccountRow { muted: Default::default(), ..row })?,
            AccountAction::AskToMove(typed) => address::ask_to_move(tx, &Account::from(row), typed, &caller.nonce()?)?,
            AccountAction::ConfirmMove(token) => address::confirm_move(tx, row, token)?,
            AccountAction::Delete => erasure::erase_some(tx, &row)?,
        }
        Ok(Outcome::DONE)
    }

    pub(in crate::service) fn perform_in(&self, tx: &mut Tx, player: &Account, caller: &Caller) -> Result<Outcome> {
        let row = account::lock(tx.conn, player)?;
        let Some(admitted) = self.rules(&row).admit(tx, caller)? else { return Ok(Outcome::UNCHANGED) };
        tx.cause = admitted.cause;
        let outcome = self.apply(tx, row, caller)?;
        admitted.complete(tx, outcome)
    }

    pub fn perform(&self, service: &Service, key: AccountKey, caller: &Caller) -> Result<Outcome> {
        let player = match key {
            AccountKey::Own => caller.account()?.clone(),
            AccountKey::Unsubscribe(token) => subscriber(service, token)?,
        };
        let step = || service.write(|tx| self.perform_in(tx, &player, caller));
        if !matches!(self, AccountAction::Delete) {
            return step();
        }
        // Deleting takes many short transactions, so that other players' writes go between them. The account goes last,
        // so a deletion that is cut short can be asked for again.
        loop {
            match step() {
                Err(Error::NotOwner) if service.read(|conn| account::find(conn, player.id))?.is_none() => {
                    return Ok(Outcome::DONE);
                }
                stepped => stepped?,
            };
        }
    }
}
