//! What the operator asks about: tables, blocked addresses, the mail, and whether each log is sound.

use crate::catalog::Position;
use crate::engine::{Damage, Seat, Span, TableId, Time};
use crate::person::{Address, Contact};
use crate::service::error::ignore_unreadable;
use crate::service::outbox::MailRecord;
use crate::service::table::LoadedTable;
use crate::service::{Account, AccountId, Error, Result, SeasonId, Service, Status, account};
use crate::store::admin::{self, Backlog};
use crate::store::{outbox, seasons, seats, tables};

pub struct TableFilter {
    pub statuses: Vec<Status>,
    /// Part of a player's name or address, in any letter case. The start of the table's id, or its name, will do too.
    pub player: Option<String>,
    /// Nothing has happened there for at least this long.
    pub idle: Option<Span>,
}

pub struct ListedTable {
    pub position: Position,
    pub season: Option<SeasonId>,
    /// They are in order of seat.
    pub addresses: Vec<Option<Address>>,
    /// For each seat, whether it is a bot's for good.
    pub is_vacated: Vec<bool>,
    /// For each seat, whether its player is blocked or their mail has come back.
    pub is_unreachable: Vec<bool>,
    pub awaited: Vec<(Seat, Time)>,
}

impl ListedTable {
    /// It has what a spectator sees, and no more of the game.
    fn of(table: &LoadedTable) -> ListedTable {
        ListedTable {
            position: table.public_position(None),
            season: table.row.season_id.clone(),
            addresses: table.occupants.iter().map(|occupant| Some(occupant.owner()?.address.clone())).collect(),
            is_unreachable: table
                .occupants
                .iter()
                .map(|occupant| occupant.owner().is_some_and(|owner| owner.is_blocked || owner.bounce.is_some()))
                .collect(),
            is_vacated: table.occupants.iter().map(|occupant| occupant.row.vacated).collect(),
            awaited: table.seats().filter_map(|seat| Some((seat, table.ledger().awaited_since(seat)?))).collect(),
        }
    }
}

pub struct DamagedTable {
    pub id: TableId,
    pub game: String,
    pub status: Status,
    pub season: Option<SeasonId>,
    pub damage: Damage,
}

/// Shows `each` the tables that fit, oldest first. Gives those of a wanted status whose logs are damaged.
pub fn list_tables(
    service: &Service,
    filter: &TableFilter,
    mut each: impl FnMut(ListedTable),
) -> Result<Vec<DamagedTable>> {
    let mut damaged = Vec::new();
    let wanted = filter.player.as_deref().unwrap_or_default().trim().to_lowercase();
    let is_wanted = |text: &str| text.to_lowercase().contains(&wanted);
    for id in service.db.read(|conn| tables::with_status(conn, &filter.statuses))? {
        let table = match service.read(|conn| service.tables.load(conn, &id)) {
            Err(Error::NotFound) => continue,
            Err(Error::Damaged { damage, .. }) => {
                let row = service.db.read(|conn| tables::find(conn, &id))?.ok_or(Error::NotFound)?;
                damaged.push(DamagedTable { id, game: row.game, status: row.stage, season: row.season_id, damage });
                continue;
            }
            table => table?,
        };
        let listed = ListedTable::of(&table);
        let is_named = id.as_str().starts_with(wanted.trim_start_matches('#'))
            || wanted.contains(id.as_str())
            || is_wanted(&table.row.name);
        let has_player = table.names().iter().any(|name| is_wanted(name))
            || listed.addresses.iter().flatten().any(|address| is_wanted(address.as_str()));
        if (is_named || has_player) && filter.idle.is_none_or(|idle| service.now() - table.ledger().last_time() >= idle)
        {
            each(listed);
        }
    }
    Ok(damaged)
}

pub fn table(service: &Service, id: &TableId) -> Result<ListedTable> {
    Ok(ListedTable::of(&service.read(|conn| service.tables.load(conn, id))?))
}

/// Those with this in their name or address, in any letter case.
pub fn find_people(service: &Service, typed: &str) -> Result<Vec<(AccountId, Contact)>> {
    let wanted = typed.trim().to_lowercase();
    let all = service.db.read(admin::people)?.into_iter();
    let found =
        all.filter(|(_, name, address)| name.to_lowercase().contains(&wanted) || address.as_str().contains(&wanted));
    Ok(found.map(|(id, name, address)| (id, Contact { name, address })).collect())
}

/// A person, and the open tables at which they sit.
pub fn person(service: &Service, id: AccountId) -> Result<(Account, Vec<ListedTable>)> {
    service.read(|conn| {
        let person = account::find(conn, id)?.ok_or(Error::NotFound)?;
        let mut tables = Vec::new();
        for (seat, stage) in seats::of_account(conn, id)? {
            if !seat.vacated && matches!(stage, Status::Lobby | Status::Playing) {
                tables.extend(
                    ignore_unreadable(service.tables.load(conn, &seat.table_id))?.as_ref().map(ListedTable::of),
                );
            }
        }
        Ok((person, tables))
    })
}

/// The tables of every season.
pub fn season_tables(service: &Service) -> Result<Vec<TableId>> {
    Ok(service.db.read(seasons::all_tables)?)
}

pub fn blocked(service: &Service) -> Result<Vec<Address>> {
    Ok(service.db.read(admin::blocked)?)
}

pub fn failed_mail(service: &Service) -> Result<Vec<MailRecord>> {
    let failed = service.db.read(|conn| outbox::given_up(conn, Time::from_millis(0)))?;
    Ok(failed.into_iter().map(MailRecord::from).collect())
}

pub fn backlog(service: &Service) -> Result<Backlog> {
    Ok(service.db.read(|conn| admin::backlog(conn, service.now()))?)
}

/// Reads every log afresh. Says how many tables are sound, and what is wrong with each of the others.
pub fn check_logs(service: &Service) -> Result<(usize, Vec<Error>)> {
    let mut sound = 0;
    let mut damaged = Vec::new();
    for id in service.db.read(tables::ids)? {
        match service.read(|conn| service.tables.load_afresh(conn, &id)) {
            Ok(_) => sound += 1,
            // It has been purged meanwhile.
            Err(Error::NotFound) => {}
            Err(damage @ Error::Damaged { .. }) => damaged.push(damage),
            Err(error) => return Err(error),
        }
    }
    Ok((sound, damaged))
}
