//! A table's past, through the eyes that a visitor may use.

use crate::catalog::{Edition, Position};
use crate::engine::{Actor, Entry, Receipt, Seat, TableId, Time, Viewer};
use crate::present::{Words, story};
use crate::refusal;
use crate::service::loaded::Loaded;
use crate::service::{Error, Result, SeatToken, Service};
use crate::store::{Conn, events};

/// The link that a visitor came by.
#[derive(Clone)]
pub enum Door {
    Table(TableId),
    Seat(SeatToken),
}

pub struct History {
    /// The table as it stands, through the chosen eyes.
    pub now: Position,
    /// The same after the event that was asked for.
    pub then: Option<Position>,
    /// The eyes that this visitor may use.
    pub eyes: Vec<Viewer>,
}

/// One event in words.
pub struct Line {
    pub receipt: Receipt,
    pub at: Time,
    pub actor: String,
    pub sentence: String,
}

impl Service {
    /// With no `eyes`, a seat has its own, and anyone else the most that they may use.
    pub fn history(&self, door: &Door, eyes: Option<Viewer>, after: Option<u32>) -> Result<History> {
        self.db.read(|conn| {
            let (loaded, own) = self.enter(conn, door)?;
            let allowed = eyes_for(&loaded, own);
            let viewer = eyes.or(own.map(Viewer::Seat)).unwrap_or(allowed[0]);
            if viewer.seat().is_some_and(|seat| loaded.ledger().seat(seat).is_none()) {
                return Err(Error::NotFound);
            }
            if !allowed.contains(&viewer) {
                return Err(refusal!("audit-eyes-are-shut").into());
            }
            let then = after.map(|number| position_after(conn, &loaded, number, viewer)).transpose()?;
            Ok(History { now: loaded.position(viewer), then, eyes: allowed })
        })
    }

    fn enter(&self, conn: &mut Conn, door: &Door) -> Result<(Loaded, Option<Seat>)> {
        match door {
            Door::Table(id) => Ok((self.load(conn, id)?, None)),
            Door::Seat(token) => {
                let admitted = self.admit(conn, token)?;
                let loaded = self.load(conn, &admitted.table_id)?;
                let own = loaded.seat_with_id(admitted.id).ok_or(Error::BadLink)?;
                Ok((loaded, Some(own)))
            }
        }
    }
}

/// What counts is whether the table has ended by now, whichever event is looked at.
fn eyes_for(loaded: &Loaded, own: Option<Seat>) -> Vec<Viewer> {
    if loaded.ledger().stage.is_over() {
        [Viewer::Open, Viewer::Public].into_iter().chain(loaded.seats().map(Viewer::Seat)).collect()
    } else {
        [Viewer::Public].into_iter().chain(own.map(Viewer::Seat)).collect()
    }
}

fn position_after(conn: &mut Conn, loaded: &Loaded, number: u32, viewer: Viewer) -> Result<Position> {
    loaded.ledger().entry(number).ok_or(Error::NotFound)?;
    let mut records = events::load(conn, &loaded.row.id)?;
    records.truncate(number as usize);
    let (edition, table) = Edition::fold(loaded.row.secret(), &records)
        .map_err(|damage| Error::Damaged { table: loaded.row.id.clone(), damage })?;
    Ok(Position::new(edition, &*table, viewer, loaded.names()))
}

impl History {
    /// Every event, or those by or about one seat.
    pub fn entries(&self, seat: Option<Seat>) -> Vec<&Entry> {
        let Position { ledger, sight, .. } = &self.now;
        let subject = |entry: &Entry| story::seat_now(entry, ledger).or_else(|| sight.subject(entry.number));
        ledger.entries.iter().filter(|entry| seat.is_none() || subject(entry) == seat).collect()
    }

    pub fn line(&self, entry: &Entry, words: Words) -> Line {
        let actor = words.get(match entry.by {
            Actor::Player => "audit-by-player",
            Actor::Bot => "audit-by-bot",
            Actor::Timeout => "audit-by-timeout",
            Actor::StandingOrder => "audit-by-order",
            Actor::Table if entry.draw.is_some() => "audit-by-dice",
            Actor::Table => "audit-by-table",
        });
        let receipt = Receipt { number: entry.number, hash: entry.hash };
        Line { receipt, at: entry.at, actor, sentence: self.now.tell(entry, words) }
    }
}
