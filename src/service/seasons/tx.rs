//! A season and its roster, locked for a change. An account is locked before a season, and a season before its tables.

use std::collections::BTreeSet;

use super::acts::{self, Target};
use crate::engine::{Time, text};
use crate::person::MAX_NAME_CHARS;
use crate::refusal;
use crate::season::{ActKind, MAX_PLAYERS};
use crate::service::cause::Cause;
use crate::service::mail_queue::{Notice, Notification, queue_all};
use crate::service::tx::Tx;
use crate::service::{Error, Membership, Result, SeasonId, SeasonNews, Service, Status, inviting};
use crate::store::entrants::{self, EntrantRow};
use crate::store::invitations::{self, InvitationRow};
use crate::store::seasons::{self, Pending, SeasonRow};
use crate::store::{AccountId, Conn, EntrantId, Generation, accounts};

/// This counts those who have left or been removed too.
const MAX_ENTRANTS: usize = 3 * MAX_PLAYERS;

/// A `Tx` with one season.
pub struct SeasonTx<'a> {
    pub service: &'a Service,
    pub conn: &'a mut Conn,
    pub now: Time,
    pub cause: Cause,
    pub row: SeasonRow,
    pub roster: Vec<EntrantRow>,
    stored_stage: Status,
}

impl<'a> SeasonTx<'a> {
    pub fn lock(tx: &'a mut Tx, id: &SeasonId) -> Result<SeasonTx<'a>> {
        let row = seasons::lock(tx.conn, id)?.ok_or(Error::NotFound)?;
        let roster = entrants::of_season(tx.conn, id)?;
        let stored_stage = row.stage;
        Ok(SeasonTx { service: tx.service, conn: tx.conn, now: tx.now, cause: tx.cause, row, roster, stored_stage })
    }

    /// Tells of the season's end, whoever brought it about, and stores the season.
    pub fn save(mut self) -> Result<()> {
        if self.row.stage != self.stored_stage {
            let told = match self.row.stage {
                Status::Abandoned => self.tell_of_cancelling()?,
                Status::Finished => self.tell_of_finish()?,
                Status::Lobby | Status::Playing => Vec::new(),
            };
            queue_all(&mut self.lend(), told)?;
        }
        Ok(seasons::save(self.conn, &self.row)?)
    }

    /// Tells the invitees at once, and gives the mail for the players.
    fn tell_of_cancelling(&mut self) -> Result<Vec<Notification>> {
        for invitation in self.invitations()? {
            inviting::tell_of_end(&mut self.lend(), &invitation)?;
        }
        Ok(self.news_for_others(SeasonNews::Cancelled))
    }

    /// As `tell_of_cancelling`. Whoever has a line in the standings gets them, even if they were replaced.
    fn tell_of_finish(&mut self) -> Result<Vec<Notification>> {
        for invitation in self.invitations()?.iter().filter(|invitation| invitation.replaces().is_some()) {
            inviting::tell_of_end(&mut self.lend(), invitation)?;
        }
        let listed =
            self.roster.iter().filter(|entrant| entrant.membership.is_listed()).map(|entrant| entrant.account_id);
        let readers: BTreeSet<_> = listed.chain([self.row.organiser_id]).collect();
        Ok(readers.into_iter().filter_map(|reader| self.news_for(reader, SeasonNews::Over)).collect())
    }

    pub fn record(&mut self, kind: ActKind, target: Target) -> Result<()> {
        let id = self.row.id.clone();
        acts::record(&mut self.lend(), &id, kind, target)
    }

    /// Gives None for someone who has no account.
    pub fn news_for(&self, account: Option<AccountId>, news: SeasonNews) -> Option<Notification> {
        Some(Notification::to_account(account?, Notice::Season { id: self.row.id.clone(), news }))
    }

    /// It goes to every player but the organiser.
    pub fn news_for_others(&self, news: SeasonNews) -> Vec<Notification> {
        let others = self.players().filter(|player| player.account_id != self.row.organiser_id);
        others.filter_map(|player| self.news_for(player.account_id, news)).collect()
    }

    /// Lends the transaction to work that needs no season, such as a change to one of its tables.
    pub fn lend(&mut self) -> Tx<'_> {
        Tx { service: self.service, conn: self.conn, now: self.now, cause: self.cause }
    }

    pub fn require(&self, stage: Status) -> Result<()> {
        match self.row.stage {
            Status::Playing if stage == Status::Playing => self.require_settled(),
            now if now == stage => Ok(()),
            Status::Lobby => Err(refusal!("season-has-not-started").into()),
            Status::Playing if stage == Status::Lobby => Err(refusal!("season-has-started").into()),
            Status::Playing => Err(refusal!("season-is-not-over").into()),
            _ => Err(refusal!("season-is-over").into()),
        }
    }

    /// Refuses while the tables are being opened or closed.
    pub fn require_settled(&self) -> Result<()> {
        match self.row.pending {
            _ if self.row.closed && self.row.stage == Status::Playing => Err(refusal!("season-is-finishing").into()),
            None | Some(Pending::Updating) => Ok(()),
            Some(Pending::Seating | Pending::Opening) => Err(refusal!("season-is-opening").into()),
            Some(Pending::Closing) => Err(refusal!("season-is-closing").into()),
        }
    }

    /// Has every table visited from the first, whatever an earlier sweep has reached.
    pub fn begin_sweep(&mut self, pending: Pending) {
        self.row.pending = Some(pending);
        self.row.swept_to = None;
    }

    pub fn invitations(&mut self) -> Result<Vec<InvitationRow>> {
        Ok(invitations::to_season(self.conn, &self.row.id)?)
    }

    pub fn entrant(&self, id: EntrantId) -> Result<EntrantRow> {
        self.roster.iter().find(|entrant| entrant.id == id).cloned().ok_or(Error::NotFound)
    }

    pub fn of_account(&self, account: AccountId) -> Option<EntrantRow> {
        self.roster.iter().find(|entrant| entrant.account_id == Some(account)).cloned()
    }

    pub fn players(&self) -> impl Iterator<Item = &EntrantRow> {
        self.roster.iter().filter(|entrant| entrant.membership.plays())
    }

    /// The line that a player would get at the end of the roster. `put` adds it.
    pub fn new_entrant(&self, name: String, account_id: Option<AccountId>) -> EntrantRow {
        EntrantRow {
            id: EntrantId::fresh(self.now),
            season_id: self.row.id.clone(),
            name,
            membership: Membership::Joined,
            account_id,
            replaces: None,
            generation: Generation::fresh(),
            number: self.roster.last().map_or(1, |last| last.number + 1),
            shout: String::new(),
            asks_out: false,
            excused: false,
            was_absent: false,
        }
    }

    /// Adds a line to the roster, or changes the one that has its id.
    pub fn put(&mut self, mut entrant: EntrantRow) -> Result<()> {
        if entrant.membership.is_listed() {
            entrant.name = self.distinct_name(entrant.name, entrant.id);
        }
        match self.roster.iter().position(|stored| stored.id == entrant.id) {
            Some(place) => {
                entrants::save(self.conn, &entrant)?;
                self.roster[place] = entrant;
            }
            None if self.roster.len() >= MAX_ENTRANTS => {
                return Err(refusal!("season-is-full", most = MAX_PLAYERS).into());
            }
            None => {
                if let Some(account) = entrant.account_id
                    && !accounts::keep(self.conn, account)?
                {
                    return Err(Error::NotOwner);
                }
                entrants::insert(self.conn, &entrant)?;
                self.roster.push(entrant);
            }
        }
        Ok(())
    }

    /// Deletes a line that never had a seat.
    pub fn strike_out(&mut self, id: EntrantId) -> Result<()> {
        self.roster.retain(|entrant| entrant.id != id);
        Ok(entrants::delete(self.conn, id)?)
    }

    /// Standings have no seat numbers to tell two players of one name apart, so the later one is "Sam (2)".
    fn distinct_name(&self, name: String, id: EntrantId) -> String {
        let others = || self.roster.iter().filter(|other| other.id != id && other.membership.is_listed());
        let is_free = |name: &String| name.is_empty() || others().all(|other| !text::look_alike(&other.name, name));
        let stem: String = name.chars().take(MAX_NAME_CHARS - " (200)".len()).collect();
        std::iter::once(name).chain((2..).map(|number| format!("{stem} ({number})"))).find(is_free).unwrap_or_default()
    }
}
