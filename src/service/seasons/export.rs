//! A season as a file, with every table's log read afresh.

use serde_json::value::RawValue;

use super::acts;
use super::overview::{listed, standings};
use crate::engine::{Hash, audit};
use crate::season::{Proof, SeasonFile, TableFile};
use crate::service::screen::Screen;
use crate::service::table::Reader;
use crate::service::table::season_index::sitting;
use crate::service::{Error, Result, SeasonId, Service, Status};
use crate::store::entrants::EntrantRow;
use crate::store::seasons::{self, Pending, SeasonRow};
use crate::store::{Conn, season_acts, sittings};

pub fn export(service: &Service, id: &SeasonId) -> Result<String> {
    let internal = |error: serde_json::Error| Error::Internal(error.to_string());
    service.read(|conn| {
        let row = seasons::find(conn, id)?.ok_or(Error::NotFound)?;
        let screen = Screen::load(conn, None)?;
        let players = screen.roster(listed(conn, id)?);
        let mut tables = Vec::new();
        let mut damaged = Vec::new();
        for table in seasons::tables_of(conn, id)? {
            let (loaded, records) = match service.tables.load_afresh(conn, &table.id) {
                Err(Error::Damaged { table, .. }) => {
                    damaged.push(table);
                    continue;
                }
                read => read?,
            };
            let export =
                audit::export(loaded.ledger(), &loaded.row.secret(), &records, &loaded.names_for(Reader::ANYONE));
            tables.push((
                RawValue::from_string(export).map_err(internal)?,
                sittings::at_table(conn, &table.id)?,
                loaded.row.closed_at,
            ));
        }

        let mut file =
            SeasonFile::new(row.format, id.to_string(), row.name.clone(), row.seats as u8, row.games_each as usize);
        file.standings = standings(conn, &row, &players, &damaged)?.into_iter().map(|line| line.standing).collect();
        file.players = players.iter().map(|player| player.name.clone()).collect();
        file.proof = proof(conn, &row, &players)?;
        let done = season_acts::of_season(conn, id)?;
        file.acts = acts::named(conn, id, &done, &screen)?.into_iter().rev().collect();
        file.damaged = damaged;
        for (export, seated, closed_at) in &tables {
            let place = |entrant| players.iter().position(|player| player.id == entrant);
            let seated = seated.iter().filter_map(|row| Some((sitting(row), place(row.entrant_id)?)));
            file.tables.push(TableFile::new(export, seated, closed_at.map(i32::cast_unsigned)));
        }
        Ok(serde_json::to_string_pretty(&file).map_err(internal)? + "\n")
    })
}

fn proof(conn: &mut Conn, season: &SeasonRow, players: &[EntrantRow]) -> Result<Option<Proof>> {
    let Some(secret) = season.secret() else { return Ok(None) };
    let is_open = season.stage == Status::Playing && season.pending != Some(Pending::Opening);
    let is_over = (is_open || season.stage == Status::Finished) && !seasons::has_running_table(conn, &season.id)?;
    let starters = players.iter().filter(|player| player.replaces.is_none());
    Ok(Some(Proof {
        commitment: secret.commitment(),
        shouts: starters.map(|player| player.shout.clone()).collect(),
        secret: is_over.then_some(Hash(secret.bytes())),
    }))
}
