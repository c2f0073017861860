//! A season as its pages, its mail and the API show it. All comes from indexes, and no log is read.

use std::collections::HashMap;

use super::season::{Season, next_of};
use crate::engine::{TableId, Time};
use crate::present::{Doer, Role};
use crate::season::{self, Act, Points, Ranked, Score, Standing, TieBreak};
use crate::service::screen::Screen;
use crate::service::{Account, AccountId, EntrantId, Error, Membership, Result, SeasonId, Service, Status, account};
use crate::store::entrants::{self, EntrantRow};
use crate::store::seasons::{self, SeasonRow, SeasonTableRow};
use crate::store::sittings::ScoreRow;
use crate::store::{Conn, accounts, season_acts, seats, sittings};

pub const TABLES_A_PAGE: usize = 20;
const LONGEST_WAITS: usize = 5;
const ENDED_SEASONS_SHOWN: usize = 5;

pub struct Overview {
    pub season: Season,
    pub standings: Vec<StandingLine>,
    pub tables: Vec<TableId>,
    pub running: usize,
    pub abandoned: usize,
    /// One page of the tables, those in play first.
    pub shown: Vec<SeasonTable>,
    /// The tables that have waited longest.
    pub slowest: Vec<SeasonTable>,
    pub is_organiser: bool,
    /// The path of the visitor's own entry.
    pub own: Option<String>,
    pub own_shout: String,
    pub next: Option<SeasonId>,
    /// Its organiser's name is empty where it is not shown.
    pub organiser: Option<Doer>,
}

pub struct StandingLine {
    pub standing: Standing,
    pub tie_break: Option<TieBreak>,
    pub has_dropped: bool,
    pub is_own: bool,
    /// Where the visitor may see this player's page.
    pub player: Option<AccountId>,
}

#[derive(Clone)]
pub struct SeasonTable {
    pub id: TableId,
    pub status: Status,
    pub waiting_since: Option<Time>,
    /// Each name, with its points once the table is finished.
    pub players: Vec<(String, Option<Points>)>,
    pub awaited: Vec<String>,
    pub awaits_visitor: bool,
}

/// With no `page` of tables, counted from 0, it has only their ids.
pub fn overview(service: &Service, id: &SeasonId, visitor: Option<&Account>, page: Option<usize>) -> Result<Overview> {
    service.read(|conn| overview_of(service, conn, id, visitor, page))
}

/// Up to `most` of what its organiser and the operator have done, the newest first, but for the newest `skip`.
pub fn latest_acts(
    service: &Service,
    id: &SeasonId,
    visitor: Option<&Account>,
    skip: usize,
    most: usize,
) -> Result<Vec<Act>> {
    service.read(|conn| {
        let rows: Vec<_> = season_acts::of_season(conn, id)?.into_iter().skip(skip).take(most).collect();
        let screen = Screen::load(conn, visitor)?;
        super::acts::named(conn, id, &rows, &screen)
    })
}

/// Those who have a line in the standings, in the order of the roster.
pub(super) fn listed(conn: &mut Conn, id: &SeasonId) -> Result<Vec<EntrantRow>> {
    Ok(entrants::of_season(conn, id)?.into_iter().filter(|entrant| entrant.membership.is_listed()).collect())
}

/// The tables that are `left_out` count for nothing.
pub(super) fn standings(
    conn: &mut Conn,
    season: &SeasonRow,
    listed: &[EntrantRow],
    left_out: &[TableId],
) -> Result<Vec<Ranked>> {
    let places: HashMap<EntrantId, usize> =
        listed.iter().enumerate().map(|(place, entrant)| (entrant.id, place)).collect();
    let mut rows = sittings::scores(conn, &season.id)?;
    rows.retain(|row| !left_out.contains(&row.table_id));
    let score = |row: &ScoreRow| {
        Some((
            *places.get(&row.entrant_id)?,
            Score { place: row.place, points: Points(row.points), in_game: row.score },
        ))
    };
    let tables: Vec<Vec<_>> = rows
        .chunk_by(|one, other| one.table_id == other.table_id)
        .map(|table| table.iter().filter_map(score).collect())
        .collect();
    Ok(season::standings(listed.iter().map(|entrant| entrant.name.clone()).collect(), &tables, season.format))
}

pub fn overview_of(
    service: &Service,
    conn: &mut Conn,
    id: &SeasonId,
    visitor: Option<&Account>,
    page: Option<usize>,
) -> Result<Overview> {
    let row = seasons::find(conn, id)?.ok_or(Error::NotFound)?;
    let screen = Screen::load(conn, visitor)?;
    let listed = screen.roster(listed(conn, id)?);
    let visitor = visitor.map(|visitor| visitor.id);
    let own = listed.iter().find(|entrant| visitor.is_some() && entrant.account_id == visitor);
    let mut tables = seasons::tables_of(conn, id)?;
    let is_running = |table: &SeasonTableRow| table.stage == Status::Playing;
    let ids = tables.iter().map(|table| table.id.clone()).collect();
    let running = tables.iter().filter(|table| is_running(table)).count();
    tables.sort_by_key(|table| (!is_running(table), table.waiting_since));
    let mut describe =
        |skip: usize, most: usize| describe(conn, &Vec::from_iter(tables.iter().skip(skip).take(most)), &listed, own);
    let shown = page.map_or(Ok(Vec::new()), |page| describe(page.saturating_mul(TABLES_A_PAGE), TABLES_A_PAGE))?;
    let slowest = match (page, running.min(LONGEST_WAITS)) {
        (None, _) => Vec::new(),
        (Some(0), count) => shown[..count].to_vec(),
        (_, count) => describe(0, count)?,
    };
    let is_organiser = visitor.is_some() && row.organiser_id == visitor;
    let is_member = (is_organiser || own.is_some()) && row.stage != Status::Abandoned;
    let public = if is_member { Vec::new() } else { accounts::public_in(conn, id)? };
    let line = |Ranked { player, standing, tie_break }| {
        let entrant = &listed[player];
        let player = entrant.account_id.filter(|id| !entrant.name.is_empty() && (is_member || public.contains(id)));
        StandingLine {
            standing,
            tie_break,
            has_dropped: entrant.membership == Membership::Dropped,
            is_own: own.is_some_and(|own| own.id == entrant.id),
            player,
        }
    };
    // The worker may not have noticed the end yet.
    let stage = if row.stage == Status::Playing && row.pending.is_none() && running == 0 {
        Status::Finished
    } else {
        row.stage
    };
    let organiser = row.organiser_id.map(|organiser| account::name_in_season(conn, organiser, Some(id))).transpose()?;
    Ok(Overview {
        organiser: organiser.map(|name| Doer { role: Role::Organiser, name: screen.name(row.organiser_id, &name) }),
        own_shout: own.map(|own| own.shout.clone()).unwrap_or_default(),
        next: next_of(conn, &row)?,
        standings: standings(conn, &row, &listed, &[])?.into_iter().map(line).collect(),
        own: own.map(|own| service.links.entry_path(own)),
        season: Season::of(&SeasonRow { stage, ..row }, service.now())?,
        tables: ids,
        running,
        abandoned: tables.iter().filter(|table| table.stage == Status::Abandoned).count(),
        shown,
        slowest,
        is_organiser,
    })
}

fn describe(
    conn: &mut Conn,
    tables: &[&SeasonTableRow],
    listed: &[EntrantRow],
    own: Option<&EntrantRow>,
) -> Result<Vec<SeasonTable>> {
    let name =
        |id| listed.iter().find(|entrant| entrant.id == id).map(|entrant| entrant.name.clone()).unwrap_or_default();
    let ids: Vec<&TableId> = tables.iter().map(|table| &table.id).collect();
    let sittings = sittings::at_tables(conn, &ids)?;
    let awaited = seats::awaited(conn, &ids)?;
    let described = tables.iter().map(|table| {
        let seated = sittings.iter().filter(|sitting| sitting.table_id == table.id);
        let is_awaited = |seat| awaited.iter().any(|(id, other)| *other == seat && *id == table.id);
        let awaited = seated.clone().filter(|sitting| !sitting.given_up && is_awaited(sitting.seat));
        SeasonTable {
            id: table.id.clone(),
            status: table.stage,
            waiting_since: table.waiting_since,
            players: seated.map(|sitting| (name(sitting.entrant_id), sitting.points.map(Points))).collect(),
            awaits_visitor: awaited.clone().any(|sitting| own.is_some_and(|own| own.id == sitting.entrant_id)),
            awaited: awaited.map(|sitting| name(sitting.entrant_id)).collect(),
        }
    });
    Ok(described.collect())
}

/// The seasons that a player's home page lists.
pub fn own_seasons(service: &Service, player: &Account) -> Result<Vec<Season>> {
    service.read(|conn| {
        let entered = entrants::of_account(conn, player.id)?;
        let is_own = |row: &SeasonRow| {
            let is_listed = entered.iter().any(|entrant| entrant.season_id == row.id && entrant.membership.is_listed());
            (is_listed || row.organiser_id == Some(player.id)) && row.stage != Status::Abandoned
        };
        let own = seasons::of_account(conn, player.id)?.into_iter().filter(is_own);
        let (ended, open): (Vec<_>, Vec<_>) = own.partition(|row| row.stage == Status::Finished);
        let seasons =
            open.iter().chain(ended.iter().take(ENDED_SEASONS_SHOWN)).map(|row| Season::of(row, service.now()));
        seasons.collect()
    })
}
