//! What the edges are given to show: a table for anyone, and a seat for whoever holds its link.

use super::loaded::LoadedTable;
use super::orders::last_plan;
use super::talk::{Remark, heard};
use super::votes::{Ballot, ballots};
use super::{deadlines, nudges, pause};
use crate::catalog::{Orders, Position};
use crate::engine::{Seat, Span, Stage, TableId, Time};
use crate::present::{Language, PlanForm, Words, Zone};
use crate::service::{Account, Delivery, Links, MailReason, Result, SeatToken, Service};
use crate::store::entrants::{self, EntrantRow};
use crate::store::tables::{self, Status};
use crate::store::{AccountId, Conn, SeasonId, outbox, seats};

const LATEST_REMARKS: usize = 100;
/// It is a little more than the time that a player who has just moved has to move again.
const MAIL_EXPECTED_WITHIN: Span = Span::minutes(6);

pub struct TableView {
    pub position: Position,
    /// They are in order of seat.
    pub statuses: Vec<SeatStatus>,
    host: Option<AccountId>,
    /// It is set for a signed-in visitor who has a seat here.
    pub own_seat: Option<(Seat, SeatToken)>,
    /// It is set for a visitor who belongs to the table's season, whose link is for its members to share.
    pub season: Option<SeasonId>,
}

impl TableView {
    pub fn is_hosted_by(&self, visitor: Option<&Account>) -> bool {
        visitor.is_some_and(|visitor| self.host == Some(visitor.id))
    }
}

/// What everyone may know about a seat's player.
pub struct SeatStatus {
    /// It is set while they are awaited and the clock runs.
    pub deadline: Option<Time>,
    pub away_until: Option<Time>,
    /// Our mail does not reach them.
    pub unreachable: bool,
}

pub struct SeatView {
    pub table: TableView,
    pub seat: Seat,
    pub token: SeatToken,
    /// The oldest comes first.
    pub talk: Vec<Remark>,
    /// The other seats that a person holds.
    pub others: Vec<Seat>,
    pub notes: String,
    last_plan: Orders,
    /// Whether a person could be kept waiting by this seat.
    has_human_rival: bool,
    /// The player is not awaited, and could move the game on.
    pub has_opportunity: bool,
    /// The language chosen for this seat, or else for its account.
    pub language: Option<Language>,
    pub zone: Zone,
    /// Why mail does not reach this player.
    pub mail_error: Option<String>,
    pub ballots: Vec<Ballot>,
    pub is_muted: bool,
    /// The player has asked for no mail at all.
    pub is_unsubscribed: bool,
    pub is_blocked: bool,
    /// Its season is closed, so the seat cannot be taken back.
    pub is_closed: bool,
    /// Nobody is playing, and the game waits for this player until then.
    pub waits_until: Option<Time>,
    pub may_nudge: bool,
    pub hosts: bool,
    pub may_play_again: bool,
    pub has_rematch: bool,
    pub season: Option<SeasonId>,
    pub is_season_paused: bool,
    /// The other seats that a person holds or has held, and whether this player has muted each.
    pub speakers: Vec<(Seat, bool)>,
    owner: Option<AccountId>,
}

impl SeatView {
    pub fn position(&self) -> &Position {
        &self.table.position
    }

    pub fn deadline(&self) -> Option<Time> {
        self.table.statuses.get(self.seat.index())?.deadline
    }

    /// Whether a turn of theirs will be mailed.
    pub fn is_mailed(&self) -> bool {
        self.has_account() && !(self.is_muted || self.is_unsubscribed || self.is_blocked || self.mail_error.is_some())
    }

    pub fn has_account(&self) -> bool {
        self.owner.is_some()
    }

    /// Whether this visitor may replace the seat's link or give the seat away.
    pub fn is_owned_by(&self, visitor: Option<&Account>) -> bool {
        self.owner.is_none() || self.owner == visitor.map(|account| account.id)
    }

    /// None unless the table is in play.
    pub fn plan_form(&self, words: Words) -> Option<PlanForm> {
        let position = Some(self.position()).filter(|position| position.ledger.stage == Stage::Playing)?;
        position.observation.plan_form(&position.orders, &self.last_plan, words)
    }

    /// The plan to offer with a move. Bots keep nobody waiting, so among them there is none.
    pub fn offered_plan(&self, words: Words) -> Option<PlanForm> {
        self.has_human_rival.then(|| self.plan_form(words))?
    }
}

pub fn public_view(service: &Service, id: &TableId) -> Result<TableView> {
    visitor_view(service, id, None)
}

/// The public view, with the ways on that a signed-in visitor has.
pub fn visitor_view(service: &Service, id: &TableId, visitor: Option<&Account>) -> Result<TableView> {
    service.read(|conn| {
        let loaded = service.tables.load(conn, id)?;
        let mut view = view_of_table(&loaded, loaded.public_position(visitor), service.now());
        let Some(visitor) = visitor else { return Ok(view) };
        view.own_seat = loaded.seat_of(visitor.id).zip(loaded.token_of(&service.links, visitor));
        if let Some(season) = &loaded.row.season_id {
            let is_entered = |entrant: &EntrantRow| entrant.season_id == *season && entrant.membership.is_listed();
            let is_member =
                view.is_hosted_by(Some(visitor)) || entrants::of_account(conn, visitor.id)?.iter().any(is_entered);
            view.season = is_member.then(|| season.clone());
        }
        Ok(view)
    })
}

/// Whether the player has been awaited for a while, and the mail that says so has yet to go.
pub fn is_turn_mail_queued(service: &Service, view: &SeatView) -> Result<bool> {
    let position = view.position();
    let is_overdue =
        position.ledger.awaited_since(view.seat).is_some_and(|since| service.now() - since > MAIL_EXPECTED_WITHIN);
    let Some(seat) = view.token.unverified_id().filter(|_| is_overdue && view.is_mailed()) else { return Ok(false) };
    let asks = |reason: MailReason| {
        matches!(reason, MailReason::Turn { .. } | MailReason::Repeat { .. })
            && reason.decision() == position.decision().as_ref()
    };
    Ok(service.db.read(|conn| outbox::queued_for(conn, seat))?.iter().filter_map(MailReason::of).any(asks))
}

pub fn seat_view(service: &Service, token: &SeatToken) -> Result<SeatView> {
    service.read(|conn| {
        let (loaded, seat) = service.tables.load_seat(conn, &service.links, token)?;
        view_of_seat(conn, &service.links, &loaded, seat, service.now())
    })
}

/// Whether the seat's player has yet to see this game through, as far as we know.
pub fn is_first_game(service: &Service, view: &SeatView) -> Result<bool> {
    let Some(owner) = view.owner else { return Ok(true) };
    Ok(!service.db.read(|conn| seats::has_finished(conn, owner, view.position().edition.id))?)
}

fn view_of_table(loaded: &LoadedTable, position: Position, now: Time) -> TableView {
    let statuses = loaded.seats().zip(&loaded.occupants).map(|(seat, occupant)| SeatStatus {
        deadline: deadlines::running(loaded, seat),
        away_until: occupant.owner().and_then(|owner| owner.away_until(now)),
        unreachable: occupant.owner().is_some_and(|owner| owner.bounce.is_some() || occupant.row.mail_error.is_some()),
    });
    TableView { position, statuses: statuses.collect(), host: loaded.row.host_id, own_seat: None, season: None }
}

impl LoadedTable {
    /// Whether another person has a seat here.
    pub fn has_company(&self, seat: Seat) -> bool {
        self.seats().any(|other| other != seat && !self.occupant(other).row.vacated)
    }
}

pub fn view_of_seat(conn: &mut Conn, links: &Links, loaded: &LoadedTable, seat: Seat, now: Time) -> Result<SeatView> {
    let row = &loaded.occupant(seat).row;
    let owner = loaded.occupant(seat).owner();
    let is_blocked = owner.is_some_and(|owner| owner.is_blocked);
    let rows = loaded.occupants.iter().map(|occupant| &occupant.row);
    let speakers = rows.filter(|other| other.id != row.id && (!other.vacated || other.account_id.is_some()));
    Ok(SeatView {
        table: view_of_table(loaded, loaded.own_position(seat), now),
        seat,
        token: links.seat(row),
        talk: heard(conn, loaded, seat, 0, LATEST_REMARKS)?,
        others: loaded.seats().filter(|other| *other != seat && !loaded.occupant(*other).row.vacated).collect(),
        notes: row.notes.clone(),
        last_plan: last_plan(conn, loaded, seat)?,
        has_human_rival: loaded.humans().iter().any(|other| *other != seat),
        has_opportunity: loaded.opportunity(seat, now).is_some(),
        language: loaded.occupant(seat).chosen_language(),
        zone: owner.map_or(Zone::UTC, Account::time_zone),
        mail_error: owner.and_then(|owner| owner.bounce.clone()).or_else(|| row.mail_error.clone()),
        ballots: ballots(loaded, seat, now),
        is_muted: row.muted,
        is_unsubscribed: owner.is_some_and(|owner| owner.mail.delivery == Delivery::Never),
        is_blocked,
        is_closed: loaded.row.closed_at.is_some(),
        waits_until: loaded.waits_for_return().filter(|until| *until > now),
        may_nudge: !is_blocked && nudges::may_nudge(loaded, seat) && !nudges::reached(loaded, seat, now).is_empty(),
        hosts: owner.is_some_and(|owner| loaded.row.host_id == Some(owner.id)),
        may_play_again: loaded.seats().count() > 1 && !is_blocked && (owner.is_some() || !loaded.has_company(seat)),
        has_rematch: loaded.row.rematch.is_some(),
        season: loaded.row.season_id.clone(),
        is_season_paused: pause::is_the_seasons(conn, loaded, now)?,
        speakers: speakers.map(|other| (other.number, loaded.ignores(seat, other.number))).collect(),
        owner: owner.map(|owner| owner.id),
    })
}

/// It reads one row, so it can be asked often. A table that is gone counts as news.
pub fn has_news(service: &Service, id: &TableId, after: u32) -> Result<bool> {
    let row = service.db.read(|conn| tables::find(conn, id))?;
    Ok(row.is_none_or(|row| {
        row.last_event.cast_unsigned() > after || matches!(row.stage, Status::Finished | Status::Abandoned)
    }))
}
