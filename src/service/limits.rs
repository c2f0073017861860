//! How often things may be done. They are counted in the database, so limits hold across restarts and nodes.

use super::cause::{Agent, Cause};
use super::error::{Error, Result};
use super::tx::Tx;
use crate::engine::{Span, Time};
use crate::person::Address;
use crate::store::{EntrantId, SeasonId, SeatId, counters};

const CODE_TRIES: i32 = 5;

/// Something that is counted. "Agent" and "client" are those of the transaction's cause, and where it has none, as for
/// the operator's commands, nothing is counted.
pub enum Limit {
    LinksTo(Address),
    LinksFromClient,
    TablesByAgent,
    TablesFromClient,
    SeasonsByAgent,
    /// Each pause mails the whole roster twice, and adds to every log.
    PausesOf(SeasonId),
    /// Each stands on a season's page for good.
    HidingsByAgent,
    InvitationsByAgent,
    InvitationsTo(Address),
    InvitationsFromClient,
    RemarksBy(SeatId),
    RemarksFromClient,
    /// Forms that are remembered, so that a second sending does nothing.
    FormsFromClient,
    /// Answers to a seat's replies since its player's last move. This cuts off a program that answers our answers.
    /// Replies that went well are counted apart, so that much talk does not leave a mistake unanswered.
    Answers {
        seat: SeatId,
        last_move: u32,
        went_well: bool,
    },
    /// Responses to replies that went to one address. This too cuts off a program that answers them.
    ResponsesTo(Address),
    /// Responses to fresh mail, whose sender may be forged.
    FreshMailFrom(Address),
    /// The same for all who have no account, since `--hosts` may name a whole domain.
    FreshMailFromStrangers,
    /// Requests to have all of a player's turn mail again.
    RepeatsFor(Address),
    /// Codes typed into the page that answered one sign-in form.
    CodeTries(String),
    /// Sendings of a code that was right, since a slow browser sends its form twice.
    CodePresses(String),
    /// Mails that tell an organiser of one player's leaving, who can join and leave without end.
    NewsOfLeaving(EntrantId),
}

struct Rule {
    what: &'static str,
    whom: String,
    most: i32,
    window: Span,
}

impl Limit {
    fn rule(&self, cause: Cause) -> Option<Rule> {
        const HOUR: Span = Span::hours(1);
        const DAY: Span = Span::days(1);
        let rule = |what, whom: String, most, window| Rule { what, whom, most, window };
        let agent = || cause.agent.account().map(|account| account.0.to_string());
        let client = || cause.client.map(|client| client.to_string());
        Some(match self {
            Limit::LinksTo(address) => rule("sign-ins to", address.to_string(), 10, HOUR),
            Limit::LinksFromClient => rule("sign-ins from", client()?, 60, HOUR),
            Limit::TablesByAgent => rule("tables by", agent()?, 50, DAY),
            Limit::TablesFromClient => rule("tables from", client()?, 100, HOUR),
            Limit::SeasonsByAgent => rule("seasons by", agent()?, 5, DAY),
            Limit::PausesOf(season) => rule("pauses of", season.to_string(), 3, DAY),
            Limit::HidingsByAgent => rule("hidings by", agent()?, 50, DAY),
            Limit::InvitationsByAgent => match cause.agent {
                Agent::Organiser(_) => rule("season invitations by", agent()?, 400, DAY),
                _ => rule("invitations by", agent()?, 150, DAY),
            },
            Limit::InvitationsTo(address) => rule("invitations to", address.to_string(), 20, DAY),
            Limit::InvitationsFromClient => rule("invitations from", client()?, 300, DAY),
            Limit::RemarksBy(seat) => rule("remarks by", seat.0.to_string(), 120, HOUR),
            Limit::RemarksFromClient => rule("remarks from", client()?, 300, HOUR),
            Limit::FormsFromClient => rule("forms from", client()?, 1000, HOUR),
            Limit::Answers { seat, last_move, went_well } => {
                rule("answers", format!("{} {last_move} {went_well}", seat.0), 10, DAY)
            }
            Limit::ResponsesTo(address) => rule("responses to", address.to_string(), 30, DAY),
            Limit::FreshMailFrom(address) => rule("fresh mail from", address.to_string(), 10, DAY),
            Limit::FreshMailFromStrangers => rule("fresh mail from strangers", String::new(), 30, DAY),
            Limit::RepeatsFor(address) => rule("repeats for", address.to_string(), 3, DAY),
            Limit::CodeTries(form) => rule("code tries", form.clone(), CODE_TRIES, DAY),
            Limit::CodePresses(form) => rule("code presses", form.clone(), CODE_TRIES, Span::minutes(1)),
            Limit::NewsOfLeaving(entrant) => rule("news of leaving", entrant.0.to_string(), 1, DAY),
        })
    }

    /// Counts one more, and says how many are then left. It counts with rate limits off too.
    pub fn count(&self, tx: &mut Tx) -> Result<i32> {
        let Some(rule) = self.rule(tx.cause) else { return Ok(i32::MAX) };
        let (count, _) = rule.add_one(tx)?;
        Ok(rule.most - count)
    }

    /// Whether any has been counted in the present window.
    pub fn has_begun(&self, tx: &mut Tx) -> Result<bool> {
        self.rule(tx.cause).map_or(Ok(false), |rule| Ok(rule.current(tx)?.is_some()))
    }

    /// Refuses where `spend` would, and counts nothing.
    pub fn require_room(&self, tx: &mut Tx) -> Result<()> {
        let Some(rule) = self.enforced_rule(tx) else { return Ok(()) };
        match rule.current(tx)? {
            Some((count, ends)) if count >= rule.most => Err(Error::TooMany { retry_in: ends - tx.now }),
            _ => Ok(()),
        }
    }

    /// Counts one more, and refuses if that is too many.
    pub fn spend(&self, tx: &mut Tx) -> Result<()> {
        let Some(rule) = self.enforced_rule(tx) else { return Ok(()) };
        let (count, ends) = rule.add_one(tx)?;
        if count > rule.most { Err(Error::TooMany { retry_in: ends - tx.now }) } else { Ok(()) }
    }

    fn enforced_rule(&self, tx: &Tx) -> Option<Rule> {
        self.rule(tx.cause).filter(|_| tx.service.policy.rate_limits)
    }
}

impl Rule {
    /// The name is hashed, so that the table of counters is no list of addresses.
    fn counter(&self, tx: &Tx) -> String {
        tx.service.signer.code(self.what, &[self.whom.as_bytes()])
    }

    fn add_one(&self, tx: &mut Tx) -> Result<(i32, Time)> {
        let counter = self.counter(tx);
        Ok(counters::add_one(tx.conn, &counter, self.window, tx.now)?)
    }

    fn current(&self, tx: &mut Tx) -> Result<Option<(i32, Time)>> {
        let counter = self.counter(tx);
        Ok(counters::current(tx.conn, &counter, tx.now)?)
    }
}
