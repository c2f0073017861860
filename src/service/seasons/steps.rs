//! What a season's start, pause or close does to its tables. An action only records it as pending. It is then done in
//! short transactions, so that other writes go between them, and any worker finishes what a crash has cut short.

use std::time::Instant;

use super::conduct::{end_pause, finish_if_played_out, update_table};
use super::tx::SeasonTx;
use super::{acts, opening};
use crate::service::cause::{Agent, Cause};
use crate::service::{Location, Result, SeasonId, Service, Status};
use crate::store::planned_tables::{self, PlannedTable};
use crate::store::seasons::{self, Pending};

const TABLES_A_STEP: i64 = 20;
/// It is enough for a club's season, whose next page then shows the result.
const STEPS_IN_A_REQUEST: usize = 8;

/// Takes one step for each season that needs one, and says how many there were. It also ends the seasons that are played
/// out, since a table that ends holds its own lock and so cannot take its season's.
pub fn advance_all(service: &Service) -> Result<usize> {
    for id in service.db.read(|conn| seasons::with_pause_run_out(conn, service.now()))? {
        service.write(|tx| {
            let mut season = SeasonTx::lock(tx, &id)?;
            if season.row.paused_until <= Some(season.now) {
                end_pause(&mut season)?;
            }
            season.save()
        })?;
    }
    let pending = service.db.read(seasons::with_pending)?;
    for id in &pending {
        step(service, id)?;
    }
    let played_out = service.db.read(seasons::played_out)?;
    for id in &played_out {
        service.write(|tx| {
            let mut season = SeasonTx::lock(tx, id)?;
            finish_if_played_out(&mut season)?;
            season.save()
        })?;
    }
    Ok(pending.len() + played_out.len())
}

/// Takes the first steps for an action that has just been stored. The rest is left to the worker, as is any that fails.
pub fn begin(service: &Service, id: &SeasonId) {
    for _ in 0..STEPS_IN_A_REQUEST {
        match step(service, id) {
            Ok(true) => {}
            Ok(false) => return,
            Err(error) => return tracing::warn!(%error, "a season's tables are left to the worker"),
        }
    }
}

pub fn complete(service: &Service, id: &SeasonId) -> Result<()> {
    while step(service, id)? {}
    Ok(())
}

/// Says whether anything is left to do.
fn step(service: &Service, id: &SeasonId) -> Result<bool> {
    let Some(row) = service.db.read(|conn| seasons::find(conn, id))? else { return Ok(false) };
    let drawn = match row.pending {
        None => return Ok(false),
        Some(Pending::Seating) => opening::draw(service, &row)?,
        Some(_) => Vec::new(),
    };
    let started = Instant::now();
    let is_pending = service.write(|tx| {
        let mut season = SeasonTx::lock(tx, id)?;
        let organiser = season.row.organiser_id.map_or(Agent::Operator, Agent::Organiser);
        season.cause = Cause { agent: acts::last_agent(season.conn, id)?.unwrap_or(organiser), client: None };
        advance(&mut season, &drawn)?;
        let is_pending = season.row.pending.is_some();
        season.save()?;
        Ok(is_pending)
    })?;
    // Another process only polls for SQLite's lock, and would never find it free.
    if is_pending && matches!(service.db.location(), Location::Sqlite(_)) {
        std::thread::sleep(started.elapsed());
    }
    Ok(is_pending)
}

/// Another node may have taken a step since the seats were `drawn`.
fn advance(tx: &mut SeasonTx, drawn: &[PlannedTable]) -> Result<()> {
    match tx.row.pending {
        None => {}
        Some(Pending::Seating) => {
            planned_tables::insert(tx.conn, drawn)?;
            tx.row.pending = Some(Pending::Opening);
        }
        Some(Pending::Opening) => {
            let has_more = opening::open_some(tx, TABLES_A_STEP)?;
            tx.row.pending = has_more.then_some(Pending::Opening);
        }
        Some(Pending::Updating | Pending::Closing) => sweep(tx)?,
    }
    Ok(())
}

fn sweep(tx: &mut SeasonTx) -> Result<()> {
    let mut next = seasons::tables_after(tx.conn, &tx.row.id, tx.row.swept_to.as_ref(), TABLES_A_STEP)?;
    tx.row.swept_to = next.last().cloned();
    // The database's order may not be the order of locking.
    next.sort();
    for id in &next {
        update_table(tx, id)?;
    }
    if next.is_empty() && tx.row.pending.take() == Some(Pending::Closing) {
        tx.row.stage = Status::Finished;
    }
    Ok(())
}
