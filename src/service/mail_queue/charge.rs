//! Whom a mail is charged to, and how much mail one payer may cause.

use super::policy::Allowance;
use crate::engine::Span;
use crate::service::cause::Agent;
use crate::service::tx::Tx;
use crate::service::{Result, Service};
use crate::store::outbox::{self, OutboxRow};
use crate::store::{AccountId, Conn, Payer};

const EXTRAS_AN_HOUR: i64 = 20;
const HOUR: Span = Span::hours(1);
const DAY: Span = Span::days(1);

pub(super) struct Charge {
    pub payer: Payer,
    pub is_extra: bool,
    /// Mail beyond its payer's allowance waits. Nothing is refused for it, so a player can always leave or unsubscribe.
    pub delay: Span,
}

impl Charge {
    pub fn of(tx: &mut Tx, allowance: Allowance, reader: Option<AccountId>) -> Result<Charge> {
        let is_own_doing = reader.is_some() && reader == tx.cause.agent.account();
        let allowance = match allowance {
            Allowance::ExtraForOneself if is_own_doing => Allowance::Extra,
            Allowance::ExtraForOneself => Allowance::Course,
            other => other,
        };
        let payer = payer(tx, allowance, reader);
        // An organiser's mail goes to a whole roster at once, so their actions have limits of their own.
        let is_extra = allowance == Allowance::Extra && matches!(tx.cause.agent, Agent::Player(_) | Agent::Host(_));
        let is_spent = is_extra
            && tx.service.policy.rate_limits
            && outbox::count_extras(tx.conn, &payer, tx.now - HOUR)? >= EXTRAS_AN_HOUR;
        Ok(Charge { payer, is_extra, delay: if is_spent { HOUR } else { Span::ZERO } })
    }
}

/// Whether a mail still has the time that it was given for being beyond its payer's allowance.
pub fn is_put_off(mail: &OutboxRow) -> bool {
    mail.is_extra && mail.wanted_at == mail.created_at + HOUR
}

/// The mail of a game in play is its reader's own. Otherwise a rival who had spent their share would hold it up.
fn payer(tx: &Tx, allowance: Allowance, reader: Option<AccountId>) -> Payer {
    let actor = match tx.cause.agent {
        _ if allowance == Allowance::Unproved => Some(Payer::Client("unproved".to_owned())),
        agent if allowance == Allowance::Course && reader.is_some() && agent.account() == reader => None,
        Agent::Operator => Some(Payer::Site),
        Agent::Server => None,
        Agent::Player(_) if allowance == Allowance::Course && reader.is_some() => None,
        Agent::Player(Some(account)) | Agent::Host(account) | Agent::Organiser(account) => {
            Some(Payer::Account(account))
        }
        Agent::Player(None) => tx
            .cause
            .client
            .map(|client| Payer::Client(tx.service.signer.code("payer", &[client.to_string().as_bytes()]))),
    };
    actor.or(reader.map(Payer::Reader)).unwrap_or(Payer::Site)
}

/// How many more messages the provider will take today. None where it has no limit.
pub fn left_today(service: &Service, conn: &mut Conn) -> Result<Option<i64>> {
    let Some(limit) = service.policy.daily_mail_limit else { return Ok(None) };
    Ok(Some(i64::from(limit.get()) - outbox::count_since(conn, service.now() - DAY)?))
}

/// No payer may have more of the daily limit than is left for everyone else. So one alone gets half of it at most, and
/// never the last of it.
pub fn has_had_share(service: &Service, conn: &mut Conn, payer: &Payer) -> Result<bool> {
    let Some(left) = left_today(service, conn)?.filter(|_| *payer != Payer::Site) else { return Ok(false) };
    Ok(outbox::count_for(conn, payer, service.now() - DAY)? >= left.max(1))
}

/// Whether a player's own games have made so much mail that its waiting is their doing, and not the server's.
pub fn is_own_backlog(service: &Service, conn: &mut Conn, payer: &Payer) -> Result<bool> {
    let Some(limit) = service.policy.daily_mail_limit.filter(|_| matches!(payer, Payer::Reader(_))) else {
        return Ok(false);
    };
    let used = outbox::count_for(conn, payer, service.now() - DAY)?;
    Ok(used * 4 >= i64::from(limit.get()) && has_had_share(service, conn, payer)?)
}
