//! What the operator has decided.

use std::num::NonZeroU32;

use super::account::Account;
use crate::person::Address;

#[derive(Clone, Debug)]
pub struct Policy {
    pub rate_limits: bool,
    /// Addresses, and domains as `@example.org`, that may make tables. Empty for anyone.
    pub hosts: Vec<String>,
    /// The accounts at these addresses are operators when they are signed in.
    pub operators: Vec<Address>,
    /// The most mails to send in any 24 hours.
    pub daily_mail_limit: Option<NonZeroU32>,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy { rate_limits: true, hosts: Vec::new(), operators: Vec::new(), daily_mail_limit: None }
    }
}

impl Policy {
    /// Whether this visitor may make tables and seasons.
    pub fn may_host(&self, visitor: Option<&Account>) -> bool {
        self.hosts.is_empty() || visitor.is_some_and(|account| self.names_host(&account.address))
    }

    pub fn names_host(&self, address: &Address) -> bool {
        self.hosts.iter().any(|entry| match entry.strip_prefix('@') {
            Some(domain) => address.domain().eq_ignore_ascii_case(domain),
            None => address.as_str().eq_ignore_ascii_case(entry),
        })
    }
}
