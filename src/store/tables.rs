//! What is kept about a table outside its log.

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::Text;

use super::downtimes::Downtimes;
use super::prepared::update;
use super::schema::{tables, tombstones};
use super::set::Set;
use super::types::word_column;
use super::{AccountId, Conn, Generation, Result, SeasonId};
use crate::engine::{Ledger, Secret, Span, Stage, TableId, Time};

word_column! {
    /// How a table came to be here.
    Origin {
        /// Made by a signed-in player.
        Hosted = "hosted",
        /// "Play now", with no address. Purged once it has been left alone.
        Guest = "guest",
        /// Made on the command line.
        Operator = "operator",
        /// Played on another server, and here only to be browsed.
        Imported = "imported",
    }
}

word_column! {
    /// The log's stage, as an index.
    Status {
        Lobby = "lobby",
        Playing = "playing",
        Finished = "finished",
        Abandoned = "abandoned",
    }
}

impl From<&Stage> for Status {
    fn from(stage: &Stage) -> Status {
        match stage {
            Stage::Lobby => Status::Lobby,
            Stage::Playing => Status::Playing,
            Stage::Finished(_) => Status::Finished,
            Stage::Abandoned => Status::Abandoned,
        }
    }
}

#[derive(Clone, PartialEq, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = tables, treat_none_as_null = true, treat_none_as_default_value = false)]
pub struct TableRow {
    pub id: TableId,
    pub game: String,
    pub secret: Vec<u8>,
    pub stage: Status,
    pub origin: Origin,
    pub host_id: Option<AccountId>,
    /// Shown in the list of open tables.
    pub listed: bool,
    pub join_generation: Generation,
    pub rematch: Option<TableId>,
    /// Time lost to downtime that has yet to be given back.
    pub downtime_millis: i64,
    /// A hash chain cannot show that its own end is missing.
    pub last_event: i32,
    pub created_at: Time,
    /// When the worker should next look at it.
    pub due_at: Option<Time>,
    /// What its host calls it, or nothing.
    pub name: String,
    pub season_id: Option<SeasonId>,
    /// At a season's table: since when a player has been awaited, or when it ended.
    pub waiting_since: Option<Time>,
    /// The events whose shout or note is kept off pages and mail.
    pub hidden: Set<u32>,
    /// Those whom its host has removed.
    pub removed: Set<AccountId>,
    /// A lobby with no seat left.
    pub is_full: bool,
    /// Only bots are playing.
    pub unattended: bool,
    pub downtimes: Downtimes,
    /// When its present pause began, by the clock. The log's times never go back, so after a wrong clock they can be later.
    pub paused_at: Option<Time>,
    pub paused_by_season: bool,
    /// How often its players have voted to pause it.
    pub own_pauses: i32,
    /// One person at most has a seat here.
    pub solo: bool,
    /// It starts once everyone who is invited has answered.
    pub starts_itself: bool,
    /// Its season was closed after this event, and bots have played every seat since.
    pub closed_at: Option<i32>,
}

impl TableRow {
    pub fn new(id: TableId, game: &str, secret: &Secret, origin: Origin, now: Time) -> TableRow {
        TableRow {
            id,
            game: game.to_owned(),
            secret: secret.bytes().to_vec(),
            stage: Status::Lobby,
            origin,
            host_id: None,
            listed: false,
            join_generation: Generation::fresh(),
            rematch: None,
            downtime_millis: 0,
            last_event: 0,
            created_at: now,
            due_at: None,
            name: String::new(),
            season_id: None,
            waiting_since: None,
            hidden: Set::default(),
            removed: Set::default(),
            is_full: false,
            unattended: false,
            downtimes: Downtimes::default(),
            paused_at: None,
            paused_by_season: false,
            own_pauses: 0,
            solo: false,
            starts_itself: false,
            closed_at: None,
        }
    }

    /// Brings the columns that repeat the log up to date.
    pub fn sync_with(&mut self, ledger: &Ledger) {
        self.stage = (&ledger.stage).into();
        self.last_event = ledger.receipt().number.cast_signed();
        self.is_full = ledger.stage == Stage::Lobby && ledger.is_full();
        self.unattended = ledger.stage == Stage::Playing && ledger.seats.iter().all(|seat| seat.held_by_bot);
    }

    /// A secret of the wrong length fails the log's check at event 1.
    pub fn secret(&self) -> Secret {
        Secret::new(self.secret.as_slice().try_into().unwrap_or_default())
    }
}

pub fn insert(conn: &mut Conn, row: &TableRow) -> Result<()> {
    execute!(conn, diesel::insert_into(tables::table).values(row))
}

pub fn find(conn: &mut Conn, id: &TableId) -> Result<Option<TableRow>> {
    Ok(on!(conn, |c| tables::table.find(id).get_result(c)).optional()?)
}

/// As `find`, and no other transaction can change the table until this one ends.
pub fn lock(conn: &mut Conn, id: &TableId) -> Result<Option<TableRow>> {
    match conn {
        Conn::Sqlite(..) => find(conn, id),
        Conn::Postgres(c) => Ok(tables::table.find(id).for_no_key_update().first(&mut **c).optional()?),
    }
}

/// Writes back a row that was read with `lock`.
pub fn save(conn: &mut Conn, row: &TableRow) -> Result<()> {
    execute!(conn, update(tables::table, tables::id.eq(&row.id), row))
}

pub fn ids(conn: &mut Conn) -> Result<Vec<TableId>> {
    Ok(on!(conn, |c| tables::table.order(tables::id).select(tables::id).load(c))?)
}

/// Oldest first.
pub fn with_status(conn: &mut Conn, statuses: &[Status]) -> Result<Vec<TableId>> {
    let query = tables::table.filter(tables::stage.eq_any(statuses)).order((tables::created_at, tables::id));
    Ok(on!(conn, |c| query.select(tables::id).load(c))?)
}

pub fn season_of(conn: &mut Conn, id: &TableId) -> Result<Option<SeasonId>> {
    Ok(on!(conn, |c| tables::table.find(id).select(tables::season_id).get_result(c)).optional()?.flatten())
}

/// As `save`. A move changes only the log's length and when the table is due, and writing just that
/// spares its other indexes.
pub fn save_changes(conn: &mut Conn, stored: &TableRow, row: &TableRow) -> Result<()> {
    let TableRow { last_event, due_at, .. } = *row;
    if *row != (TableRow { last_event, due_at, ..stored.clone() }) {
        return save(conn, row);
    }
    let (this, length) = (tables::id.eq(&row.id), tables::last_event.eq(last_event));
    match due_at == stored.due_at {
        true => on!(conn, |c| update(tables::table, this, length).execute(c))?,
        false => on!(conn, |c| update(tables::table, this, (length, tables::due_at.eq(due_at))).execute(c))?,
    };
    Ok(())
}

pub fn due(conn: &mut Conn, unattended: bool, now: Time, most: i64) -> Result<Vec<TableId>> {
    let due = tables::table.filter(tables::unattended.eq(unattended)).filter(tables::due_at.le(now));
    Ok(on!(conn, |c| due.order(tables::due_at).limit(most).select(tables::id).load(c))?)
}

/// The caller must hold the table's lock. Does nothing unless `host` hosts it.
pub fn clear_host(conn: &mut Conn, id: &TableId, host: AccountId) -> Result<()> {
    let hosted = tables::table.find(id).filter(tables::host_id.eq(host));
    execute!(conn, diesel::update(hosted).set(tables::host_id.eq(None::<AccountId>)))
}

pub fn postpone(conn: &mut Conn, id: &TableId, due_at: Time) -> Result<()> {
    execute!(conn, diesel::update(tables::table.find(id)).set(tables::due_at.eq(due_at)))
}

/// Ends a table whose log is damaged, and so can take no event. The caller must hold its lock.
pub fn write_off(conn: &mut Conn, id: &TableId) -> Result<()> {
    let open = tables::table.find(id).filter(tables::stage.eq_any([Status::Lobby, Status::Playing]));
    execute!(
        conn,
        diesel::update(open).set((
            tables::stage.eq(Status::Abandoned),
            tables::due_at.eq(None::<Time>),
            tables::listed.eq(false)
        ))
    )
}

/// Adds `lost` to the downtime of every table that falls due by `due_by`, and makes it due now.
pub fn add_downtime(conn: &mut Conn, lost: Span, due_by: Time, now: Time) -> Result<()> {
    let running = tables::table.filter(tables::due_at.le(due_by));
    let change = (tables::downtime_millis.eq(tables::downtime_millis + lost.millis()), tables::due_at.eq(now));
    match conn {
        Conn::Sqlite(c) => diesel::update(running).set(change).execute(c)?,
        Conn::Postgres(c) => {
            // One UPDATE would lock the rows in whatever order it found them.
            let in_order = running.select(tables::id).order(sql::<Text>(r#"id COLLATE "C""#));
            let ids: Vec<TableId> = in_order.for_no_key_update().load(&mut **c)?;
            diesel::update(tables::table.filter(tables::id.eq_any(ids))).set(change).execute(&mut **c)?
        }
    };
    Ok(())
}

/// The newest lobbies that anyone may join.
pub fn listed(conn: &mut Conn, most: i64) -> Result<Vec<TableId>> {
    let open = tables::table.filter(tables::listed).filter(tables::is_full.eq(false));
    Ok(on!(conn, |c| open.order(tables::created_at.desc()).limit(most).select(tables::id).load(c))?)
}

/// Removes a table whole: a trigger on the tombstone takes its log, seats, talk and invitations.
pub fn purge(conn: &mut Conn, id: &TableId, now: Time) -> Result<()> {
    let tombstone = (tombstones::table_id.eq(id), tombstones::purged_at.eq(now));
    execute!(conn, diesel::insert_into(tombstones::table).values(tombstone))
}

/// Whether no table has this id, or ever had.
pub fn is_unused(conn: &mut Conn, id: &TableId) -> Result<bool> {
    let purged: Option<Time> =
        on!(conn, |c| tombstones::table.find(id).select(tombstones::purged_at).first(c)).optional()?;
    Ok(purged.is_none() && find(conn, id)?.is_none())
}
