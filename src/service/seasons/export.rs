//! A season as a file, with every table's log read afresh.

use serde_json::value::RawValue;

use super::overview::{listed, standings};
use crate::engine::audit;
use crate::season::{SeasonFile, TableFile};
use crate::service::table::season_index::sitting;
use crate::service::{Error, Result, SeasonId, Service};
use crate::store::{seasons, sittings};

pub fn export(service: &Service, id: &SeasonId) -> Result<String> {
    let internal = |error: serde_json::Error| Error::Internal(error.to_string());
    service.read(|conn| {
        let row = seasons::find(conn, id)?.ok_or(Error::NotFound)?;
        let players = listed(conn, id)?;
        let mut tables = Vec::new();
        for table in seasons::tables_of(conn, id)? {
            let (loaded, records) = service.tables.load_afresh(conn, &table.id)?;
            let export = audit::export(loaded.ledger(), &loaded.row.secret(), &records, &loaded.names());
            tables.push((RawValue::from_string(export).map_err(internal)?, sittings::at_table(conn, &table.id)?));
        }
        let mut file = SeasonFile::new(id.to_string(), row.name, row.seats as u8, row.games_each as usize);
        file.standings = standings(conn, id, &players)?.into_iter().map(|(_, line)| line).collect();
        file.players = players.iter().map(|player| player.name.clone()).collect();
        for (export, seated) in &tables {
            let place = |entrant| players.iter().position(|player| player.id == entrant);
            file.tables.push(TableFile::new(
                export,
                seated.iter().filter_map(|row| Some((sitting(row), place(row.entrant_id)?))),
            ));
        }
        Ok(serde_json::to_string_pretty(&file).map_err(internal)? + "\n")
    })
}
