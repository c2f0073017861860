//! A table read from the database and folded, with the people at it.

use super::doers::{self, EventDoer};
use super::log_cache::Parsed;
use crate::catalog::{AnyTable, Edition};
use crate::engine::{Damage, Entry, EventKind, Ledger, Opportunity, Seat, Span, Stage, Time};
use crate::present::Language;
use crate::refusal;
use crate::service::{Account, Error, Links, Result, SeatToken};
use crate::store::former_players::{self, FormerPlayerRow};
use crate::store::seats::{self, SeatKey, SeatRow};
use crate::store::tables::TableRow;
use crate::store::{AccountId, Conn, SeatId, accounts};

const WAIT_FOR_RETURN: Span = Span::days(30);

pub struct LoadedTable {
    pub row: TableRow,
    pub edition: &'static Edition,
    pub table: Box<dyn AnyTable>,
    /// They are in order of seat.
    pub occupants: Vec<Occupant>,
    pub former: Vec<FormerPlayerRow>,
    pub doers: Vec<EventDoer>,
    /// It has every blocked account whose name or words are at this table.
    pub blocked: Vec<AccountId>,
    /// How many events the log had when it was read.
    pub events_read: usize,
}

pub struct Occupant {
    pub row: SeatRow,
    pub account: Option<Account>,
}

impl Occupant {
    /// The account that may use this seat and is mailed about it.
    pub fn owner(&self) -> Option<&Account> {
        self.account.as_ref().filter(|_| !self.row.vacated)
    }

    /// The language chosen for this seat, or else for its account.
    pub fn chosen_language(&self) -> Option<Language> {
        self.row.language.as_deref().and_then(Language::from_tag).or_else(|| self.owner()?.chosen_language)
    }

    pub fn mail_language(&self) -> Language {
        self.chosen_language().or_else(|| Some(self.owner()?.mail_language)).unwrap_or_default()
    }
}

impl LoadedTable {
    /// Folds the log, and checks it against the rows beside it, which show an end that is cut off.
    pub(super) fn fold(conn: &mut Conn, row: TableRow, (edition, log): Parsed) -> Result<Self> {
        let occupants = seats::at_table(conn, &row.id)?.into_iter();
        let occupants: Vec<_> =
            occupants.map(|(row, account)| Occupant { row, account: account.map(Account::from) }).collect();
        let table = log.fold();
        let ledger = table.ledger();
        let last = ledger.receipt().number;
        let cut_short = last < row.last_event.cast_unsigned();
        if cut_short || occupants.len() != ledger.seats.len() || row.stage != (&ledger.stage).into() {
            return Err(Error::Damaged { table: row.id, damage: Damage::at(last + 1, "it is missing") });
        }
        let was_handed = ledger.seats.iter().any(|state| state.first_handed.is_some());
        let former = if was_handed { former_players::at_table(conn, &row.id)? } else { Vec::new() };
        let doers = doers::load(conn, &row, ledger)?;
        let blocked = if former.is_empty() && doers.is_empty() {
            occupants
                .iter()
                .flat_map(|occupant| &occupant.account)
                .filter(|account| account.is_blocked)
                .map(|account| account.id)
                .collect()
        } else {
            accounts::blocked(conn)?
        };
        Ok(LoadedTable { row, edition, events_read: ledger.entries.len(), table, occupants, former, doers, blocked })
    }

    pub fn ledger(&self) -> &Ledger {
        self.table.ledger()
    }

    /// The events that have been added since the table was read.
    pub fn new_entries(&self) -> &[Entry] {
        &self.ledger().entries[self.events_read..]
    }

    pub fn paused_since(&self) -> Option<Time> {
        self.row.paused_at.filter(|_| self.ledger().paused && self.ledger().stage == Stage::Playing)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.ledger().seat_count())
    }

    /// `seat` must be one of this table's.
    pub fn occupant(&self, seat: Seat) -> &Occupant {
        &self.occupants[seat.index()]
    }

    pub fn seat_row(&mut self, seat: Seat) -> &mut SeatRow {
        &mut self.occupants[seat.index()].row
    }

    pub fn seat_with_id(&self, id: SeatId) -> Option<Seat> {
        self.occupants.iter().position(|occupant| occupant.row.id == id).map(Seat::at)
    }

    pub fn seat_of(&self, account: AccountId) -> Option<Seat> {
        self.occupants.iter().position(|occupant| occupant.row.account_id == Some(account)).map(Seat::at)
    }

    pub fn host_seat(&self) -> Option<Seat> {
        self.seat_of(self.row.host_id?)
    }

    /// The link to this account's seat, unless it has left it.
    pub fn token_of(&self, links: &Links, account: &Account) -> Option<SeatToken> {
        let occupant = self.occupant(self.seat_of(account.id)?);
        occupant.owner().map(|_| links.seat(&occupant.row))
    }

    pub fn held_by_bot(&self, seat: Seat) -> bool {
        self.ledger().seat(seat).is_some_and(|state| state.held_by_bot)
    }

    /// The seats that people are playing now.
    pub fn humans(&self) -> Vec<Seat> {
        self.seats().filter(|seat| !self.held_by_bot(*seat)).collect()
    }

    /// Whether everyone who is awaited is on vacation.
    pub fn waits_for_vacation(&self, now: Time) -> bool {
        let is_away = |seat| self.occupant(seat).owner().is_some_and(|owner| owner.away_until(now).is_some());
        self.ledger().waiting_for().into_iter().all(|seat| is_away(seat) && !self.held_by_bot(seat))
    }

    /// An opportunity that is worth telling the seat's player of. Giving up is worth it only where no answer can be expected.
    pub fn opportunity(&self, seat: Seat, now: Time) -> Option<Opportunity> {
        let opportunity = self.ledger().opportunity(seat).filter(|_| !self.held_by_bot(seat));
        opportunity.filter(|opportunity| *opportunity > Opportunity::Cancel || self.waits_for_vacation(now))
    }

    /// When so much time will have passed since an event with a server running.
    pub fn time_after(&self, event: &Entry, span: Span) -> Time {
        event.at + span + self.row.downtimes.since(event.number)
    }

    /// While the bot keeps every player's seat, there is nobody to keep the game going for, so it waits until this time.
    /// A season cannot wait.
    pub fn waits_for_return(&self) -> Option<Time> {
        let is_kept = self.occupants.iter().any(|occupant| !occupant.row.vacated)
            && self.seats().all(|seat| self.held_by_bot(seat));
        if !is_kept || self.row.season_id.is_some() || self.ledger().stage != Stage::Playing {
            return None;
        }
        let handover = self.ledger().entries.iter().rfind(|entry| matches!(entry.what, EventKind::Handed { .. }))?;
        Some(self.time_after(handover, WAIT_FOR_RETURN))
    }

    /// A bot with an opportunity waits for people's answers, so that they have their chance, but not through a vacation.
    pub fn bots_to_move(&self, now: Time) -> impl Iterator<Item = Seat> {
        let is_waiting = self.waits_for_return().is_some_and(|until| until > now);
        let stops_waiting =
            move |seat| self.ledger().opportunity(seat) > Some(Opportunity::Cancel) && self.waits_for_vacation(now);
        self.seats().filter(move |seat| {
            !is_waiting && self.held_by_bot(*seat) && (self.ledger().awaits(*seat) || stops_waiting(*seat))
        })
    }

    pub fn names(&self) -> Vec<String> {
        self.occupants.iter().map(|occupant| occupant.row.name.clone()).collect()
    }

    /// Whether the listener has muted the speaker.
    pub fn ignores(&self, listener: Seat, speaker: Seat) -> bool {
        let speaker = &self.occupant(speaker).row;
        self.occupant(listener).row.ignored.contains(speaker.id) || self.has_muted(listener, speaker.account_id)
    }

    pub fn has_muted(&self, listener: Seat, person: Option<AccountId>) -> bool {
        self.occupant(listener).owner().zip(person).is_some_and(|(owner, person)| owner.muted.contains(person))
    }

    /// Guards a page that only the host may read.
    pub fn require_host(&self, host: &Account) -> Result<()> {
        if self.row.host_id == Some(host.id) { Ok(()) } else { Err(Error::NotOwner) }
    }

    pub fn require_lobby(&self) -> Result<()> {
        match self.ledger().stage {
            Stage::Lobby => Ok(()),
            Stage::Playing => Err(refusal!("table-has-started").into()),
            Stage::Finished(_) | Stage::Abandoned => Err(refusal!("table-is-over").into()),
        }
    }

    pub fn require_not_over(&self) -> Result<()> {
        if self.ledger().stage.is_over() { Err(refusal!("table-is-over").into()) } else { Ok(()) }
    }

    /// Checks a seat's number that came from outside.
    pub fn require_seat(&self, seat: Seat) -> Result<&Occupant> {
        let missing = || refusal!("seat-not-at-table", seat = seat, count = self.ledger().seat_count()).into();
        self.occupants.get(seat.index()).ok_or_else(missing)
    }
}

/// The seat that a token opens.
pub fn authenticate(conn: &mut Conn, links: &Links, token: &SeatToken) -> Result<SeatKey> {
    let seat = seats::key(conn, token.unverified_id().ok_or(Error::BadLink)?)?;
    seat.filter(|seat| links.opens(token, seat.id, seat.generation)).ok_or(Error::BadLink)
}
