//! Loading tables, and what this process remembers of them.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;

use super::loaded::{LoadedTable, authenticate};
use super::log_cache::LogCache;
use crate::catalog::AnyTable;
use crate::engine::{Actor, Record, Seat, TableId};
use crate::service::{Error, Links, Result, SeatToken, Service};
use crate::store::{Conn, tables};

type MoveCounts = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Tables {
    cache: LogCache,
    /// The moves that this process has stored, by who made them.
    moves: MoveCounts,
}

impl Tables {
    pub fn new() -> Tables {
        let tables = Tables { cache: LogCache::new(), moves: Family::default() };
        // Each counter is made now, so that it is reported from the start.
        for by in [Actor::Player, Actor::Bot, Actor::Timeout, Actor::StandingOrder] {
            tables.counter(by);
        }
        tables
    }

    pub fn load(&self, conn: &mut Conn, id: &TableId) -> Result<LoadedTable> {
        let row = tables::find(conn, id)?.ok_or(Error::NotFound)?;
        let parsed = self.cache.read(conn, &row)?;
        LoadedTable::fold(conn, row, parsed)
    }

    /// As `load`, and no other transaction can change the table until this one ends.
    pub fn load_locked(&self, conn: &mut Conn, id: &TableId) -> Result<LoadedTable> {
        let row = tables::lock(conn, id)?.ok_or(Error::NotFound)?;
        let parsed = self.cache.read(conn, &row)?;
        LoadedTable::fold(conn, row, parsed)
    }

    /// Checks every stored event, whatever is cached.
    pub fn load_afresh(&self, conn: &mut Conn, id: &TableId) -> Result<(LoadedTable, Vec<Record>)> {
        let row = tables::find(conn, id)?.ok_or(Error::NotFound)?;
        let (parsed, records) = self.cache.read_afresh(conn, &row)?;
        Ok((LoadedTable::fold(conn, row, parsed)?, records))
    }

    /// The game as it stood after one of its events.
    pub fn load_past(&self, conn: &mut Conn, table: &LoadedTable, event: u32) -> Result<Box<dyn AnyTable>> {
        table.ledger().entry(event).ok_or(Error::NotFound)?;
        let (_, log) = self.cache.read(conn, &table.row)?;
        Ok(log.fold_through(event))
    }

    pub fn load_seat(&self, conn: &mut Conn, links: &Links, token: &SeatToken) -> Result<(LoadedTable, Seat)> {
        let key = authenticate(conn, links, token)?;
        let loaded = self.load(conn, &key.table_id)?;
        let seat = loaded.seat_with_id(key.id).ok_or(Error::BadLink)?;
        Ok((loaded, seat))
    }

    fn counter(&self, by: Actor) -> Counter {
        let label = match by {
            Actor::Player => "player",
            Actor::Bot => "bot",
            Actor::Timeout => "timeout",
            Actor::StandingOrder => "standing_order",
            Actor::Table => "table",
        };
        self.moves.get_or_create_owned(&[("by", label)])
    }

    /// This is called once the change is committed.
    pub fn count_moves(&self, changed: &LoadedTable) {
        for entry in changed.new_entries().iter().filter(|entry| entry.mover().is_some()) {
            self.counter(entry.by).inc();
        }
    }
}

pub fn move_counts(service: &Service) -> MoveCounts {
    service.tables.moves.clone()
}
