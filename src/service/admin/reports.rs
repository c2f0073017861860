//! What the operator asks about: tables, blocked addresses, the mail, and whether each log is sound.

use crate::catalog::Position;
use crate::engine::{Damage, Seat, Span, TableId, Time};
use crate::person::Address;
use crate::service::outbox::MailRecord;
use crate::service::{Error, Result, SeasonId, Service, Status};
use crate::store::admin::{self, Backlog};
use crate::store::{outbox, seasons, tables};

pub struct TableFilter {
    pub statuses: Vec<Status>,
    /// Part of a name or an address, in any letter case.
    pub player: Option<String>,
    /// Nothing has happened there for at least this long.
    pub idle: Option<Span>,
}

pub struct ListedTable {
    pub position: Position,
    pub season: Option<SeasonId>,
    /// They are in order of seat.
    pub addresses: Vec<Option<Address>>,
    pub awaited: Vec<(Seat, Time)>,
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
        let addresses: Vec<_> =
            table.occupants.iter().map(|occupant| Some(occupant.owner()?.address.clone())).collect();
        let ledger = table.ledger();
        let names = table.names();
        let has_player = names.iter().any(|name| is_wanted(name))
            || addresses.iter().flatten().any(|address| is_wanted(address.as_str()));
        if has_player && filter.idle.is_none_or(|idle| service.now() - ledger.last_time() >= idle) {
            let awaited = table.seats().filter_map(|seat| Some((seat, ledger.awaited_since(seat)?))).collect();
            each(ListedTable {
                position: table.public_position(None),
                season: table.row.season_id.clone(),
                addresses,
                awaited,
            });
        }
    }
    Ok(damaged)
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
