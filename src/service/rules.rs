//! The four things that are decided for every action: who may, whether they meant it, what it may cost, and who is
//! told. An action only states its `Rules`. They are enforced here and nowhere else.

use super::account::{self, Account};
use super::caller::{Caller, Identity};
use super::cause::{Agent, Cause};
use super::error::{Error, Result};
use super::limits::Limit;
use super::mail_queue::{Notification, queue_all};
use super::tx::Tx;
use crate::engine::{Refusal, Span, TableId};
use crate::person::ListToCheck;
use crate::refusal;
use crate::store::{AccountId, sent_forms};

const FORMS_REMEMBERED: Span = Span::days(1);

/// It has no default, so that an action cannot leave a question open.
pub struct Rules {
    pub who: Permission,
    pub safeguard: Safeguard,
    pub limits: Vec<Limit>,
    /// It is worked out before the change. What follows from any change to a table or a season, such as a turn, a start
    /// or an end, is told when that is saved, and is not listed here.
    pub told: Vec<Notification>,
}

/// Who may do an action, and so who is taken to have done it. Any link that names the action's subject has been
/// checked by then.
pub enum Permission {
    /// The link is enough. Whoever holds it acts as its account, where it has one.
    LinkHolder(Option<AccountId>),
    /// As `LinkHolder`, unless that account is blocked. A blocked player may finish their games, but reach nobody.
    UnblockedLinkHolder(Option<Box<Account>>),
    /// A link may have been forwarded, so this takes the sign-in of its account, where it has one.
    Owner(Option<AccountId>),
    SignedIn,
    /// Those whom `--hosts` allows may. By default that is anyone.
    AllowedHost,
    /// As `AllowedHost`, and it takes a sign-in.
    SignedInAllowedHost,
    Host(Option<AccountId>),
    HostOrOperator(Option<AccountId>),
    Organiser(Option<AccountId>),
    /// As `Organiser`, if `--hosts` still allows them.
    AllowedOrganiser(Option<AccountId>),
    Operator,
    /// Nobody may, as things stand.
    Nobody(Refusal),
}

/// What shows that whoever sent a form meant it.
pub enum Safeguard {
    /// It can be undone, and doing it twice does no harm.
    None,
    /// It would act twice, so a second sending does nothing. The text tells it from the other forms of its page.
    Once(String),
    /// It cannot be undone, so a box must be ticked.
    Confirmed,
}

/// What came of an action.
pub struct Outcome {
    pub(super) changed: bool,
    /// The path that the action leads to, if it leads away from where it was asked for.
    pub next: Option<String>,
    /// A sentence on each person of a list who was not invited.
    pub skipped: Vec<Refusal>,
    /// A pasted list as it was read, where that is in doubt. Nothing is done until it is sent again.
    pub to_check: Option<ListToCheck>,
    /// Another table that the action has started. Its bots move once the action is stored.
    pub(super) started: Option<TableId>,
}

impl Outcome {
    pub(super) const DONE: Outcome = Outcome::changed_if(true);
    /// It was so already, as when a button is pressed twice. Nothing is counted, and nobody is told.
    pub(super) const UNCHANGED: Outcome = Outcome::changed_if(false);

    pub(super) const fn changed_if(changed: bool) -> Outcome {
        Outcome { changed, next: None, skipped: Vec::new(), to_check: None, started: None }
    }

    pub(super) fn leading_to(self, path: String) -> Outcome {
        Outcome { next: Some(path), ..self }
    }
}

/// An action that has been let through. It is to be completed once its change is made.
#[must_use]
pub struct Admitted {
    pub cause: Cause,
    limits: Vec<Limit>,
    told: Vec<Notification>,
}

impl Rules {
    /// Gives None for a form that has been sent before.
    pub fn admit(self, tx: &mut Tx, caller: &Caller) -> Result<Option<Admitted>> {
        let agent = self.who.grant(tx, caller)?;
        if !self.safeguard.is_met(tx, caller)? {
            return Ok(None);
        }
        let cause = Cause { agent, client: caller.form.as_ref().map(|form| form.client) };
        if caller.form.is_some() && matches!(self.safeguard, Safeguard::Once(_)) {
            Limit::FormsFromClient.spend(&mut Tx { cause, ..tx.lend() })?;
        }
        // A reply goes on after a line that is refused, so a limit must refuse before anything has changed.
        for limit in &self.limits {
            limit.require_room(&mut Tx { cause, ..tx.lend() })?;
        }
        Ok(Some(Admitted { cause, limits: self.limits, told: self.told }))
    }
}

impl Admitted {
    pub fn complete(self, tx: &mut Tx, outcome: Outcome) -> Result<Outcome> {
        if outcome.changed {
            let tx = &mut Tx { cause: self.cause, ..tx.lend() };
            for limit in &self.limits {
                limit.spend(tx)?;
            }
            queue_all(tx, self.told)?;
        }
        Ok(outcome)
    }
}

impl Permission {
    fn grant(self, tx: &mut Tx, caller: &Caller) -> Result<Agent> {
        let visitor = caller.visitor().map(|account| account.id);
        let is_operator = matches!(caller.identity, Identity::Operator);
        let signed_in_as = |wanted: Option<AccountId>| visitor.filter(|_| visitor == wanted).ok_or(Error::NotOwner);
        let require_allowed = |tx: &Tx| match tx.service.policy.may_host(caller.visitor()) {
            true => Ok(()),
            false => Err(refusal!("may-not-host")),
        };
        match self {
            Permission::LinkHolder(account) => Ok(Agent::Player(account)),
            Permission::UnblockedLinkHolder(None) | Permission::Owner(None) => Ok(Agent::Player(None)),
            Permission::UnblockedLinkHolder(Some(account)) => {
                account::require_unblocked(tx.conn, &account.address)?;
                Ok(Agent::Player(Some(account.id)))
            }
            Permission::SignedIn => Ok(Agent::Player(Some(caller.account()?.id))),
            Permission::Owner(owner) => Ok(Agent::Player(Some(signed_in_as(owner)?))),
            Permission::HostOrOperator(_) | Permission::Operator if is_operator => Ok(Agent::Operator),
            Permission::AllowedHost => {
                require_allowed(tx)?;
                Ok(Agent::Player(visitor))
            }
            Permission::SignedInAllowedHost => {
                let host = caller.account()?.id;
                require_allowed(tx)?;
                Ok(Agent::Host(host))
            }
            Permission::Host(host) | Permission::HostOrOperator(host) => Ok(Agent::Host(signed_in_as(host)?)),
            Permission::Organiser(organiser) => Ok(Agent::Organiser(signed_in_as(organiser)?)),
            Permission::AllowedOrganiser(organiser) => {
                let organiser = signed_in_as(organiser)?;
                require_allowed(tx)?;
                Ok(Agent::Organiser(organiser))
            }
            Permission::Operator => Err(Error::NotOwner),
            Permission::Nobody(why) => Err(why.into()),
        }
    }
}

impl Safeguard {
    /// False for a form that has been sent before.
    fn is_met(&self, tx: &mut Tx, caller: &Caller) -> Result<bool> {
        let Some(form) = &caller.form else { return Ok(true) };
        match self {
            Safeguard::None => Ok(true),
            Safeguard::Confirmed if form.is_confirmed => Ok(true),
            Safeguard::Confirmed => Err(refusal!("error-not-confirmed").into()),
            Safeguard::Once(content) => {
                let fingerprint = tx.service.signer.code("once", &[caller.nonce()?.as_bytes(), content.as_bytes()]);
                Ok(sent_forms::record(tx.conn, &fingerprint, tx.now, tx.now + FORMS_REMEMBERED)?)
            }
        }
    }
}
