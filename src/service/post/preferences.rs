//! When and whether a player is mailed: by their own choice, or by a link that unsubscribes.

use std::fmt;
use std::str::FromStr;

use super::Delivery;
use crate::engine::Refusal;
use crate::refusal;
use crate::service::{Account, Error, Links, Result, Service};
use crate::store::{AccountId, Conn, accounts, outbox};

/// A full hour on the player's own clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hour(i32);

impl Hour {
    pub fn all() -> impl Iterator<Item = Hour> {
        (0..24).map(Hour)
    }
}

impl fmt::Display for Hour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:00", self.0)
    }
}

impl FromStr for Hour {
    type Err = Refusal;

    fn from_str(text: &str) -> std::result::Result<Hour, Refusal> {
        Hour::all().find(|hour| hour.to_string() == text).ok_or_else(|| refusal!("delivery-bad-choice"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub delivery: Delivery,
    pub digest_hour: Hour,
    /// From the first hour until the second.
    pub quiet: Option<(Hour, Hour)>,
}

impl Account {
    pub fn mail_preferences(&self) -> Preferences {
        let quiet = self.quiet_from.map(Hour).zip(self.quiet_until.map(Hour));
        Preferences { delivery: self.delivery, digest_hour: Hour(self.digest_hour), quiet }
    }

    fn takes_mail(&self) -> bool {
        self.bounce.is_none() && self.delivery != Delivery::Never
    }
}

impl Links {
    pub(super) fn unsubscribe_path(&self, account: &Account) -> String {
        format!("/unsubscribe/{}", self.unsubscribe_token(account))
    }

    /// Ends with a change of address, since the old mailbox may then be someone else's.
    fn unsubscribe_token(&self, account: &Account) -> String {
        self.token("unsubscribe", account.id.0, account.address.as_str().as_bytes())
    }
}

impl Service {
    pub fn set_mail_preferences(&self, player: &Account, wanted: Preferences) -> Result<()> {
        if wanted.quiet.is_some_and(|(from, until)| from == until) {
            return Err(refusal!("delivery-quiet-all-day").into());
        }
        let (quiet_from, quiet_until) = wanted.quiet.map(|(from, until)| (from.0, until.0)).unzip();
        let (delivery, digest_hour) = (wanted.delivery, wanted.digest_hour.0);
        self.amend_mail(player, |account| Account { delivery, digest_hour, quiet_from, quiet_until, ..account })
    }

    /// Lifts the pause that a bounce put on a player's mail.
    pub fn resume_mail(&self, player: &Account) -> Result<()> {
        self.amend_mail(player, |account| Account { bounce: None, ..account })
    }

    /// Whose unsubscribe link this is.
    pub fn subscriber(&self, token: &str) -> Result<Account> {
        let id = AccountId(Links::claimed_id(token).ok_or(Error::BadLink)?);
        let account = self.db.read(|conn| accounts::find(conn, id))?;
        account.filter(|account| self.links.same(token, &self.links.unsubscribe_token(account))).ok_or(Error::BadLink)
    }

    /// Stops all mail about a player's tables, or starts it again.
    pub fn set_subscribed(&self, token: &str, subscribed: bool) -> Result<()> {
        self.amend_mail(&self.subscriber(token)?, |account| match (subscribed, account.delivery) {
            (false, _) => Account { delivery: Delivery::Never, ..account },
            (true, Delivery::Never) => Account { delivery: Delivery::Instant, ..account },
            (true, _) => account,
        })
    }

    fn amend_mail(&self, player: &Account, change: impl FnOnce(Account) -> Account + Send) -> Result<()> {
        self.write(|conn| {
            let before = accounts::lock(conn, player.id)?.ok_or(Error::NotOwner)?;
            self.redirect_mail(conn, &before, &change(before.clone()))
        })
    }

    /// Saves a locked account, and has its waiting mail follow the change.
    pub(in crate::service) fn redirect_mail(&self, conn: &mut Conn, before: &Account, after: &Account) -> Result<()> {
        accounts::save(conn, after)?;
        let missed_calls = after.takes_mail() && (!before.takes_mail() || before.address != after.address);
        if !missed_calls && before.mail_preferences() == after.mail_preferences() {
            return Ok(());
        }
        if missed_calls {
            self.amend_each_seat(conn, after.id, |sitting, seat| sitting.call_again(seat))?;
        }
        // Held mail is looked at again, and held anew if that is still wanted.
        for mail in self.waiting_for(conn, after)?.iter().filter(|mail| mail.attempts == 0) {
            outbox::reschedule(conn, mail, self.now())?;
        }
        Ok(())
    }
}
