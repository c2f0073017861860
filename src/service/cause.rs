//! Who is behind a change.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

use crate::engine::Actor;
use crate::present::Role;
use crate::store::AccountId;

/// Who did a thing, and in what capacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Agent {
    /// Someone acts for themselves. A guest and an invitee may have no account.
    Player(Option<AccountId>),
    Host(AccountId),
    Organiser(AccountId),
    Operator,
    /// A timer, a bot or the mailer did it.
    Server,
}

impl Agent {
    pub fn account(self) -> Option<AccountId> {
        match self {
            Agent::Player(account) => account,
            Agent::Host(account) | Agent::Organiser(account) => Some(account),
            Agent::Operator | Agent::Server => None,
        }
    }

    pub fn role(self) -> Role {
        match self {
            Agent::Player(_) => Role::Player,
            Agent::Host(_) => Role::Host,
            Agent::Organiser(_) => Role::Organiser,
            Agent::Operator => Role::Operator,
            Agent::Server => Role::Server,
        }
    }

    /// How a table's log names them. It tells only a seat's own player from everyone else.
    pub fn in_log(self) -> Actor {
        match self {
            Agent::Player(_) => Actor::Player,
            Agent::Host(_) | Agent::Organiser(_) | Agent::Operator | Agent::Server => Actor::Table,
        }
    }
}

/// Where a request came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Client(Option<IpAddr>);

impl Client {
    /// One IPv6 subscriber has a whole /64, so that counts as one client.
    pub fn at(address: Option<IpAddr>) -> Client {
        Client(address.map(|address| match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }))
    }
}

impl fmt::Display for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |address| address.fmt(f))
    }
}

/// On whose behalf a write is made. Its limits are counted against them.
#[derive(Clone, Copy)]
pub struct Cause {
    pub agent: Agent,
    /// Only a form has one.
    pub client: Option<Client>,
}

impl Cause {
    pub const SERVER: Cause = Cause { agent: Agent::Server, client: None };
}
