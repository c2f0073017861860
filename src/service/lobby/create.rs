//! Making a table: as its host, against bots at once, on the command line, or for a season.

use super::seats::{deal, seat_bot, seat_named, seat_player};
use super::setup::{Joiner, Setup};
use crate::engine::{BotKind, Seat, Secret, TableId};
use crate::person::{Address, tidy_name};
use crate::refusal;
use crate::service::environment::system_random;
use crate::service::table::{LoadedTable, TableTx};
use crate::service::tx::Tx;
use crate::service::{Account, Links, Result, SeatToken, account};
use crate::store::tables::{self, Origin, TableRow};
use crate::store::{AccountId, Generation, SeasonId};

/// A table as it was made, for whoever made it.
pub struct NewTable {
    pub id: TableId,
    pub seats: Vec<NewSeat>,
}

pub struct NewSeat {
    pub seat: Seat,
    pub name: String,
    /// A bot has none.
    pub token: Option<SeatToken>,
}

impl NewTable {
    pub(in crate::service) fn of(loaded: &LoadedTable, links: &Links) -> NewTable {
        let seats = loaded.occupants.iter().map(|occupant| NewSeat {
            seat: occupant.row.number,
            name: occupant.row.name.clone(),
            token: (!occupant.row.vacated).then(|| links.seat(&occupant.row)),
        });
        NewTable { id: loaded.row.id.clone(), seats: seats.collect() }
    }
}

pub fn random_id() -> Result<TableId> {
    Ok(TableId::from_random(system_random()?))
}

/// Opens a lobby with its host in seat 1.
pub fn hosted(tx: &mut Tx, id: TableId, setup: &Setup, host: &Account, joiner: &Joiner) -> Result<LoadedTable> {
    let mut table = open(tx, id, setup, Origin::Hosted)?;
    table.row.host_id = Some(host.id);
    table.row.listed = setup.listed;
    table.row.starts_itself = setup.starts_itself;
    seat_player(&mut table, Some(host.clone()), joiner)?;
    table.save()
}

/// Starts a game of one player against bots. Their seat's link has this `generation`.
pub fn against_bots(
    tx: &mut Tx,
    id: TableId,
    setup: &Setup,
    player: Option<&Account>,
    name: &str,
    generation: Generation,
    bots: &[BotKind],
) -> Result<LoadedTable> {
    let origin = if player.is_some() { Origin::Hosted } else { Origin::Guest };
    let mut table = open(tx, id, setup, origin)?;
    table.row.host_id = player.map(|player| player.id);
    let seat = seat_player(&mut table, player.cloned(), &Joiner::named(name.to_owned()))?;
    table.seat_row(seat).generation = generation;
    start_with(table, bots)
}

/// Starts a table at once, with these players in this order and then the bots.
pub fn ready(
    tx: &mut Tx,
    id: TableId,
    setup: &Setup,
    players: &[(String, Option<Address>)],
    bots: &[BotKind],
) -> Result<LoadedTable> {
    let range = setup.seats()?;
    let count = players.len() + bots.len();
    if !u8::try_from(count).is_ok_and(|count| range.contains(&count)) {
        return Err(refusal!("wrong-player-count", least = *range.start(), most = *range.end(), count = count).into());
    }
    let mut table = open(tx, id, setup, Origin::Operator)?;
    for (name, address) in players {
        let name = tidy_name(name)?;
        let account = address
            .as_ref()
            .map(|address| account::find_or_create(table.conn, address, &name, table.now))
            .transpose()?;
        seat_player(&mut table, account, &Joiner::named(name))?;
    }
    start_with(table, bots)
}

/// Starts one of a season's tables, which its organiser hosts.
pub fn for_season(
    tx: &mut Tx,
    id: TableId,
    secret: Secret,
    setup: &Setup,
    season: &SeasonId,
    organiser: Option<AccountId>,
    players: Vec<(String, Option<AccountId>)>,
) -> Result<LoadedTable> {
    let origin = if organiser.is_some() { Origin::Hosted } else { Origin::Operator };
    let mut table = open_with(tx, id, secret, setup, origin)?;
    table.row.season_id = Some(season.clone());
    table.row.host_id = organiser;
    for (name, id) in players {
        let account = id.map_or(Ok(None), |id| account::find(table.conn, id))?;
        seat_named(&mut table, account, name, String::new())?;
    }
    start_with(table, &[])
}

fn start_with(mut table: TableTx, bots: &[BotKind]) -> Result<LoadedTable> {
    for bot in bots {
        seat_bot(&mut table, *bot)?;
    }
    deal(&mut table)?;
    table.save()
}

fn open<'a>(tx: &'a mut Tx, id: TableId, setup: &Setup, origin: Origin) -> Result<TableTx<'a>> {
    let secret = tx.service.env.secret()?;
    open_with(tx, id, secret, setup, origin)
}

fn open_with<'a>(tx: &'a mut Tx, id: TableId, secret: Secret, setup: &Setup, origin: Origin) -> Result<TableTx<'a>> {
    let mut row = TableRow::new(id.clone(), setup.edition.id, &secret, origin, tx.now);
    row.name = setup.name().to_owned();
    tables::insert(tx.conn, &row)?;
    let table = setup.open(id, secret, tx.now)?;
    let loaded = LoadedTable {
        row,
        edition: setup.edition,
        table,
        occupants: Vec::new(),
        former: Vec::new(),
        doers: Vec::new(),
        blocked: Vec::new(),
        events_read: 0,
    };
    TableTx::open(tx, loaded)
}
