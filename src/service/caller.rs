//! Who asks for an action, and what they have shown. An edge builds one, and an action's rules judge it.

use super::account::Account;
use super::cause::Client;
use super::error::{Error, Result};
use super::nonce::Nonce;
use crate::refusal;

#[derive(Clone)]
pub struct Caller {
    pub identity: Identity,
    /// A reply, the API and a command have none. Each has its own way to confirm, and to know a repeat.
    pub form: Option<Submission>,
}

#[derive(Clone)]
pub enum Identity {
    /// They may still hold a link, which is given beside the action.
    Anonymous,
    SignedIn(Box<Account>),
    /// They can run commands on the database.
    Operator,
}

/// What came with a form, besides its own fields.
#[derive(Clone)]
pub struct Submission {
    pub client: Client,
    /// It tells which showing of the form this was.
    pub nonce: Option<Nonce>,
    /// Whether the box that confirms was ticked.
    pub is_confirmed: bool,
}

impl Caller {
    pub const ANONYMOUS: Caller = Caller { identity: Identity::Anonymous, form: None };
    pub const OPERATOR: Caller = Caller { identity: Identity::Operator, form: None };

    pub fn signed_in(account: Account) -> Caller {
        Caller { identity: Identity::SignedIn(Box::new(account)), form: None }
    }

    pub fn with_form(self, form: Submission) -> Caller {
        Caller { form: Some(form), ..self }
    }

    pub(super) fn visitor(&self) -> Option<&Account> {
        match &self.identity {
            Identity::SignedIn(account) => Some(account),
            Identity::Anonymous | Identity::Operator => None,
        }
    }

    pub(super) fn account(&self) -> Result<&Account> {
        self.visitor().ok_or(Error::NotOwner)
    }

    /// It is the same for every sending of one form, and new each time for anything else.
    pub(super) fn nonce(&self) -> Result<Nonce> {
        match &self.form {
            Some(form) => form.nonce.clone().ok_or_else(|| refusal!("error-old-form").into()),
            None => Ok(Nonce::fresh()),
        }
    }
}
