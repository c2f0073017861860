//! What a player does with their line on a season's roster. Its link says which.

use crate::service::limits::Limit;
use crate::service::mail_queue::Notification;
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::seasons::{SeasonTx, entry, roster};
use crate::service::{Caller, Membership, Result, SeasonNews, Service, Status, Tx};
use crate::store::entrants::EntrantRow;

pub enum EntrantAction {
    /// Leaves the roster before the start.
    Leave,
    /// Asks to be left out of the season that follows this one, or to stay for it.
    SetLeavingAfter(bool),
    /// Adds words to the season's dice, before the start.
    Shout(String),
    /// Asks the organiser to give their running games to someone else, or takes that back.
    SetAskingOut(bool),
}

impl EntrantAction {
    fn rules(&self, tx: &mut SeasonTx, entrant: &EntrantRow) -> Result<Rules> {
        let holder = Permission::LinkHolder(entrant.account_id);
        Ok(match self {
            EntrantAction::Leave => Rules {
                who: holder,
                safeguard: Safeguard::None,
                limits: vec![],
                told: told_of_leaving(tx, entrant, SeasonNews::PlayerLeft)?,
            },
            EntrantAction::SetAskingOut(true) => Rules {
                who: holder,
                safeguard: Safeguard::None,
                limits: vec![],
                told: told_of_leaving(tx, entrant, SeasonNews::PlayerAsksOut)?,
            },
            EntrantAction::SetLeavingAfter(_) | EntrantAction::Shout(_) | EntrantAction::SetAskingOut(false) => {
                Rules { who: holder, safeguard: Safeguard::None, limits: vec![], told: vec![] }
            }
        })
    }

    fn apply(&self, tx: &mut SeasonTx, entrant: EntrantRow) -> Result<Outcome> {
        match self {
            EntrantAction::Leave if !entrant.membership.plays() => return Ok(Outcome::UNCHANGED),
            EntrantAction::Leave => roster::take_off(tx, entrant, Membership::Left)?,
            EntrantAction::SetLeavingAfter(leaving) => roster::set_leaving(tx, entrant, *leaving)?,
            EntrantAction::Shout(typed) => {
                tx.require(Status::Lobby)?;
                roster::put_with_shout(tx, entrant, typed)?;
            }
            EntrantAction::SetAskingOut(asks_out) if entrant.asks_out == *asks_out || !entrant.membership.plays() => {
                return Ok(Outcome::UNCHANGED);
            }
            EntrantAction::SetAskingOut(asks_out) => {
                tx.require(Status::Playing)?;
                tx.put(EntrantRow { asks_out: *asks_out, ..entrant })?;
            }
        }
        Ok(Outcome::DONE)
    }

    pub(in crate::service) fn perform_in(
        &self,
        tx: &mut Tx,
        unlocked: &EntrantRow,
        caller: &Caller,
    ) -> Result<Outcome> {
        let mut season = SeasonTx::lock(tx, &unlocked.season_id)?;
        let entrant = season.entrant(unlocked.id)?;
        let rules = self.rules(&mut season, &entrant)?;
        let Some(admitted) = rules.admit(&mut season.lend(), caller)? else { return Ok(Outcome::UNCHANGED) };
        season.cause = admitted.cause;
        let outcome = self.apply(&mut season, entrant)?;
        let outcome = admitted.complete(&mut season.lend(), outcome)?;
        season.save()?;
        Ok(outcome)
    }

    pub fn perform(&self, service: &Service, token: &str, caller: &Caller) -> Result<Outcome> {
        service.write(|tx| {
            let unlocked = entry::authenticate(service, tx.conn, token)?;
            self.perform_in(tx, &unlocked, caller)
        })
    }
}

fn told_of_leaving(tx: &mut SeasonTx, entrant: &EntrantRow, news: SeasonNews) -> Result<Vec<Notification>> {
    let is_news = entrant.membership.plays() && entrant.account_id != tx.row.organiser_id;
    if !is_news || Limit::NewsOfLeaving(entrant.id).count(&mut tx.lend())? < 0 {
        return Ok(Vec::new());
    }
    Ok(Vec::from_iter(tx.news_for(tx.row.organiser_id, news)))
}
