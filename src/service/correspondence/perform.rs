//! Builds the actions that an owner's requests stand for, and does them as if that owner were signed in.

use super::correspondent::Correspondent;
use crate::engine::{BotKind, Refusal, Seat, Stage};
use crate::person::{ContactList, tidy_name};
use crate::present::Zone;
use crate::refusal;
use crate::service::actions::{
    AccountAction, EntrantAction, InvitationAction, NewTableAction, SeatAction, TableAction,
};
use crate::service::lobby::{Joiner, host};
use crate::service::replies::language_named;
use crate::service::table::{LoadedTable, TableTx, change_seat, change_table};
use crate::service::{
    Account, Answer, Caller, Error, Outcome, OwnerRequest, Result, SeasonId, Status, TablePlan, Topic, Tx, account,
};
use crate::store::{accounts, entrants, invitations, seasons, seats};

/// The requests of one mail, as far as they have been done.
pub struct Performance<'a> {
    from: &'a Correspondent,
    /// What the response will be about. A new table takes the place of what the mail was about.
    pub topic: Topic,
    /// A sentence on each person who was not invited.
    pub skipped: Vec<Refusal>,
}

impl<'a> Performance<'a> {
    /// Any refusal is an error, so that the transaction does all of them or none.
    pub fn of(tx: &mut Tx, from: &'a Correspondent, requests: &[OwnerRequest]) -> Result<Performance<'a>> {
        let mut performance = Performance { from, topic: from.topic.clone(), skipped: Vec::new() };
        for request in requests {
            let owner = performance.owner(tx, request)?;
            let outcome = performance.one(tx, &owner, request).map_err(|error| match error {
                Error::NotOwner => refusal!("reply-host-only").into(),
                Error::BadLink | Error::NotFound => refusal!("reply-about-no-table").into(),
                other => other,
            })?;
            performance.skipped.extend(outcome.skipped);
        }
        Ok(performance)
    }

    /// Someone whom `--hosts` names gets their account with their first table.
    fn owner(&self, tx: &mut Tx, request: &OwnerRequest) -> Result<Account> {
        let address = &self.from.address;
        account::require_unblocked(tx.conn, address)?;
        match (accounts::lock_by_address(tx.conn, address)?, request) {
            (Some(row), _) => Ok(row.into()),
            (None, OwnerRequest::NewTable(plan)) => {
                let name = tidy_name(&plan.host).unwrap_or_else(|_| address.suggested_name());
                Ok(accounts::find_or_create(tx.conn, address, &name, self.from.language.code(), tx.now)?.into())
            }
            (None, _) => Err(refusal!("reply-no-account").into()),
        }
    }

    fn one(&mut self, tx: &mut Tx, owner: &Account, request: &OwnerRequest) -> Result<Outcome> {
        let caller = &Caller::signed_in(owner.clone());
        let as_host = |action: TableAction| move |table: &mut TableTx, _| action.perform_in(table, caller);
        let as_player = |action: SeatAction| move |table: &mut TableTx, seat| action.perform_in(table, seat, caller);
        let action = match request {
            OwnerRequest::Name(name) => AccountAction::SetProfile { name: name.clone(), zone: owner.zone.clone() },
            OwnerRequest::Zone(zone) if Zone::named(zone).is_none() => return Err(refusal!("reply-zone-usage").into()),
            OwnerRequest::Zone(zone) => {
                AccountAction::SetProfile { name: account::usual_name(tx.conn, owner)?, zone: zone.clone() }
            }
            OwnerRequest::Language(typed) => AccountAction::ChooseLanguage(language_named(typed)?),
            OwnerRequest::Vacation { .. } if owner.away_until(tx.now).is_some() => {
                return Err(refusal!("reply-away-already").into());
            }
            OwnerRequest::Vacation { days } => {
                AccountAction::StartVacation { days: days.ok_or_else(|| refusal!("reply-vacation-usage"))?.into() }
            }
            OwnerRequest::EndVacation => AccountAction::EndVacation,
            OwnerRequest::SetSubscribed(subscribed) => AccountAction::SetSubscribed(*subscribed),
            OwnerRequest::NewTable(plan) => return self.new_table(tx, owner, plan),
            OwnerRequest::Invite(typed) => return self.at_seat(tx, |table, seat| invite(table, seat, typed, caller)),
            OwnerRequest::AddBot => return self.at_seat(tx, as_host(TableAction::AddBot(BotKind::default()))),
            OwnerRequest::Start => return self.at_seat(tx, as_host(TableAction::Start)),
            OwnerRequest::Cancel => return self.at_seat(tx, as_host(TableAction::Cancel)),
            OwnerRequest::KeepSeat => return self.at_seat(tx, as_player(SeatAction::KeepSeat)),
            OwnerRequest::ReplaceLink => return self.at_seat(tx, as_player(SeatAction::ReplaceLink)),
            OwnerRequest::Rematch => return self.rematch(tx, owner),
            OwnerRequest::Resign => match &self.topic {
                Topic::Season(season) => return leave_season(tx, owner, season),
                _ => return self.at_seat(tx, as_player(SeatAction::Resign)),
            },
        };
        action.perform_in(tx, owner, caller)
    }

    fn at_seat<T>(&self, tx: &mut Tx, work: impl FnOnce(&mut TableTx, Seat) -> Result<T>) -> Result<T> {
        let Topic::Seat { id, generation } = self.topic else { return Err(Error::NotFound) };
        let row = seats::find(tx.conn, id)?.filter(|row| row.generation == generation).ok_or(Error::BadLink)?;
        let token = tx.service.links.seat(&row);
        Ok(change_seat(tx, &token, work)?.0)
    }

    fn turn_to(&mut self, table: &LoadedTable, owner: &Account) {
        if let Some(row) = table.seat_of(owner.id).map(|seat| &table.occupant(seat).row) {
            self.topic = Topic::Seat { id: row.id, generation: row.generation };
        }
    }

    fn new_table(&mut self, tx: &mut Tx, owner: &Account, plan: &TablePlan) -> Result<Outcome> {
        let caller = &Caller::signed_in(owner.clone());
        let setup = plan.setup()?;
        let most = *setup.seats()?.end();
        // The host needs a seat, and so does one invitee at least.
        if usize::from(plan.bots) + 1 + plan.invitees.len().min(1) > usize::from(most) {
            return Err(refusal!("reply-too-many-bots", most = most).into());
        }
        let usual = account::usual_name(tx.conn, owner)?;
        let name = tidy_name(&plan.host).ok().filter(|_| usual == owner.address.suggested_name()).unwrap_or(usual);
        let made = NewTableAction::Hosted { setup, joiner: Joiner::named(name) }.perform_in(tx, caller)?;
        self.turn_to(&made, owner);

        let mut outcome = Outcome::DONE;
        change_table(tx, &made.row.id, &mut |table| {
            for _ in 0..plan.bots {
                TableAction::AddBot(plan.bot_kind).perform_in(table, caller)?;
            }
            if !plan.invitees.is_empty() {
                outcome = TableAction::Invite(ContactList::write(&plan.invitees)).perform_in(table, caller)?;
            }
            host::start_if_ready(table)
        })?;
        Ok(outcome)
    }

    /// Whoever asks second has been invited by the first, and accepts.
    fn rematch(&mut self, tx: &mut Tx, owner: &Account) -> Result<Outcome> {
        let caller = &Caller::signed_in(owner.clone());
        let (next, name) = self.at_seat(tx, |table, seat| {
            if table.row.season_id.is_some() {
                return Err(refusal!("reply-no-rematch-in-season").into());
            }
            SeatAction::Rematch { starts_itself: true }.perform_in(table, seat, caller)?;
            Ok((table.row.rematch.clone().ok_or(Error::NotFound)?, table.occupant(seat).row.name.clone()))
        })?;
        let mut invited = invitations::at_table(tx.conn, &next)?.into_iter();
        let own = invited
            .rfind(|row| row.address == owner.address && matches!(row.answer, Answer::Pending | Answer::Declined));
        if let Some(invitation) = own {
            let accept = InvitationAction::Accept { joiner: Joiner::named(name), language: self.from.language };
            accept.perform_in(tx, &invitation, caller)?;
        }
        let table = tx.service.tables.load(tx.conn, &next)?;
        table.seat_of(owner.id).ok_or_else(|| refusal!("reply-rematch-without-you"))?;
        self.turn_to(&table, owner);
        Ok(Outcome::DONE)
    }
}

/// The proposal has shown what was read, so a name that is a guess needs no second look.
fn invite(table: &mut TableTx, seat: Seat, typed: &str, caller: &Caller) -> Result<Outcome> {
    let list = ContactList::write(&ContactList::read(typed)?.contacts);
    match table.ledger().stage {
        Stage::Lobby => TableAction::Invite(list).perform_in(table, caller),
        _ => SeatAction::AskSubstitute(list).perform_in(table, seat, caller),
    }
}

fn leave_season(tx: &mut Tx, owner: &Account, season: &SeasonId) -> Result<Outcome> {
    let mut entered = entrants::of_account(tx.conn, owner.id)?.into_iter();
    let own = entered.find(|entrant| entrant.season_id == *season && entrant.membership.plays());
    let own = own.ok_or_else(|| refusal!("reply-not-on-roster"))?;
    let action = match seasons::find(tx.conn, season)?.ok_or(Error::NotFound)?.stage {
        Status::Lobby => EntrantAction::Leave,
        Status::Playing => EntrantAction::SetAskingOut(true),
        Status::Finished | Status::Abandoned => EntrantAction::SetLeavingAfter(true),
    };
    action.perform_in(tx, &own, &Caller::signed_in(owner.clone()))
}
