//! When and whether a player is mailed: by their own choice, or by a link that unsubscribes.

use crate::refusal;
use crate::service::mail_queue::is_put_off;
use crate::service::signer::unverified_id;
use crate::service::table::{change_each_seat, notify};
use crate::service::tx::Tx;
use crate::service::{Account, Delivery, Error, MailPreferences, Result, Service, account};
use crate::store::accounts::{self, AccountRow};
use crate::store::outbox::{self, OutboxRow};
use crate::store::suppressions::{self, Suppression};
use crate::store::{AccountId, locks};

pub fn set_preferences(tx: &mut Tx, before: AccountRow, wanted: MailPreferences) -> Result<()> {
    if wanted.quiet.is_some_and(|(from, until)| from == until) {
        return Err(refusal!("delivery-quiet-all-day").into());
    }
    let after = AccountRow {
        delivery: wanted.delivery,
        digest_hour: wanted.digest_hour.0,
        quiet_from: wanted.quiet.map(|(from, _)| from.0),
        quiet_until: wanted.quiet.map(|(_, until)| until.0),
        ..before.clone()
    };
    save_mail_change(tx, before, after)
}

pub fn set_subscribed(tx: &mut Tx, before: AccountRow, subscribed: bool) -> Result<()> {
    let delivery = match before.delivery {
        _ if !subscribed => Delivery::Never,
        Delivery::Never => before.last_delivery,
        unchanged => unchanged,
    };
    save_mail_change(tx, before.clone(), AccountRow { delivery, ..before })
}

/// Lifts the pause that a bounce put on a player's mail.
pub fn resume(tx: &mut Tx, before: AccountRow) -> Result<()> {
    save_mail_change(tx, before.clone(), AccountRow { bounce: None, ..before })
}

pub fn refuses_invitations(service: &Service, player: &Account) -> Result<bool> {
    Ok(service.db.read(|conn| suppressions::on_address(conn, &player.address))?.contains(&Suppression::Invitations))
}

pub fn allow_invitations(tx: &mut Tx, player: &AccountRow) -> Result<()> {
    Ok(suppressions::set(tx.conn, &player.address, Suppression::Invitations, false)?)
}

/// Whose unsubscribe link this is.
pub fn subscriber(service: &Service, token: &str) -> Result<Account> {
    let id = AccountId(unverified_id(token).ok_or(Error::BadLink)?);
    let found = service.read(|conn| account::find(conn, id))?;
    found
        .filter(|account| service.signer.matches(token, &service.links.unsubscribe_token(account)))
        .ok_or(Error::BadLink)
}

/// Saves a locked account, and applies the change to the mail that waits for it.
pub fn save_mail_change(tx: &mut Tx, before: AccountRow, mut after: AccountRow) -> Result<()> {
    if before.delivery != Delivery::Never {
        after.last_delivery = before.delivery;
    }
    accounts::save(tx.conn, &after)?;
    let row = after.clone();
    let before = Account::from(before);
    let after = Account::from(after);
    let is_reached_anew = !before.takes_mail() || before.address != after.address;
    if !is_reached_anew && before.mail == after.mail {
        return Ok(());
    }
    locks::tables_of_account(tx.conn, &row, &[])?;
    if after.takes_mail() && is_reached_anew {
        change_each_seat(tx, after.id, &mut notify::repeat_turn_mail)?;
    }
    // Held mail is looked at again, and held anew if that is still wanted. What waits for an allowance goes on waiting.
    let is_held = |mail: &&OutboxRow| mail.attempts == 0 && !is_put_off(mail);
    for mail in outbox::queued_for_account(tx.conn, after.id)?.iter().filter(is_held) {
        outbox::hold(tx.conn, mail, mail.wanted_at.min(tx.service.now()))?;
    }
    Ok(())
}
