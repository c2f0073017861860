//! Drawing a season's seats, and opening its tables a few at a time.

use super::overview::listed;
use super::season::Season;
use super::tx::SeasonTx;
use crate::engine::{Secret, TableId};
use crate::season::Draw;
use crate::service::lobby::create;
use crate::service::table::{change_table, seating};
use crate::service::{Error, Membership, Result, Service};
use crate::store::entrants::EntrantRow;
use crate::store::planned_tables::{self, PlannedTable};
use crate::store::seasons::SeasonRow;
use crate::store::sittings::{self, SittingRow};
use crate::store::{locks, outbox};

/// It takes no lock, since spreading the opponents takes a while and the roster is closed by now.
pub fn draw(service: &Service, season: &SeasonRow) -> Result<Vec<PlannedTable>> {
    let players = service.read(|conn| listed(conn, &season.id))?;
    let seating = Season::of(season, service.now())?.seating(players.len())?;
    let secret = season.secret().map_or_else(|| service.env.secret(), Ok)?;
    let shouts: Vec<String> = players.iter().map(|player| player.shout.clone()).collect();
    let mut ids = (0..seating.tables).map(|_| create::random_id()).collect::<Result<Vec<TableId>>>()?;
    ids.sort();
    let planned = ids.into_iter().zip(Draw::all(&secret, &shouts, &seating)).map(|(table_id, draw)| PlannedTable {
        season_id: season.id.clone(),
        table_id,
        entrants: draw.players.into_iter().map(|place| players[place].id).collect(),
        secret: draw.secret.bytes().to_vec(),
    });
    Ok(planned.collect())
}

/// False once there is none left. Only then does the players' mail go.
pub fn open_some(tx: &mut SeasonTx, most: i64) -> Result<bool> {
    let season = Season::of(&tx.row, tx.now)?;
    let planned = planned_tables::take(tx.conn, &season.id, most)?;
    for table in &planned {
        open(tx, &season, table)?;
    }
    if planned.is_empty() {
        locks::tables_of_season(tx.conn, &season.id)?;
        outbox::release_season(tx.conn, &season.id, tx.now)?;
    }
    Ok(!planned.is_empty())
}

fn open(tx: &mut SeasonTx, season: &Season, planned: &PlannedTable) -> Result<()> {
    let seated: Vec<EntrantRow> = planned.entrants.members().iter().map(|id| tx.entrant(*id)).collect::<Result<_>>()?;
    let people = seated.iter().map(|player| (player.name.clone(), player.account_id)).collect();
    let organiser = tx.row.organiser_id;
    let id = &planned.table_id;
    let secret =
        planned.secret.as_slice().try_into().map_err(|_| Error::Internal("a table's secret is damaged".to_owned()))?;
    let table = create::for_season(
        &mut tx.lend(),
        id.clone(),
        Secret::new(secret),
        &season.setup,
        &season.id,
        organiser,
        people,
    )?;
    for (seat, player) in table.seats().zip(&seated) {
        sittings::insert(tx.conn, &SittingRow::new(id.clone(), seat, 0, season.id.clone(), player.id))?;
    }
    // They have been blocked, or have deleted their account, since the start.
    for (seat, _) in table.seats().zip(&seated).filter(|(_, player)| player.membership == Membership::Dropped) {
        change_table(&mut tx.lend(), id, &mut |table| seating::unseat(table, seat))?;
    }
    Ok(())
}
