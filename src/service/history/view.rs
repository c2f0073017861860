//! A table's past, as any viewer that a visitor may choose saw it.

use crate::catalog::Position;
use crate::engine::{Actor, Entry, Receipt, Seat, TableId, Time, Viewer};
use crate::present::{Role, Words, story};
use crate::refusal;
use crate::service::table::{LoadedTable, Reader};
use crate::service::{Account, Error, Result, SeatToken, Service};
use crate::store::Conn;

/// The link that a visitor came by.
#[derive(Clone)]
pub enum Access {
    Table(TableId),
    /// It is the table's link too, and the visitor's mutes apply.
    SignedIn(TableId, Box<Account>),
    Seat(SeatToken),
}

impl Access {
    pub fn by_table(id: TableId, visitor: Option<&Account>) -> Access {
        match visitor {
            Some(visitor) => Access::SignedIn(id, Box::new(visitor.clone())),
            None => Access::Table(id),
        }
    }

    /// `own` is the seat that the link opens.
    pub(super) fn reader(&self, own: Option<Seat>) -> Reader<'_> {
        match self {
            Access::SignedIn(_, visitor) => Reader::Visitor(Some(visitor)),
            Access::Table(_) | Access::Seat(_) => own.map_or(Reader::ANYONE, Reader::Seat),
        }
    }
}

pub struct History {
    /// The table as it stands, for the chosen viewer.
    pub now: Position,
    /// The same after the event that was asked for.
    pub then: Option<Position>,
    /// Those that this visitor may choose.
    pub viewers: Vec<Viewer>,
    /// The seat whose decisions the visitor steps through.
    pub player: Option<Seat>,
}

/// One event in words.
pub struct EventLine {
    pub receipt: Receipt,
    pub at: Time,
    pub actor: String,
    pub sentence: String,
}

/// Also gives the link's own seat.
pub(super) fn load(service: &Service, conn: &mut Conn, access: &Access) -> Result<(LoadedTable, Option<Seat>)> {
    match access {
        Access::Table(id) | Access::SignedIn(id, _) => Ok((service.tables.load(conn, id)?, None)),
        Access::Seat(token) => service.tables.load_seat(conn, &service.links, token).map(|(at, seat)| (at, Some(seat))),
    }
}

/// With no `viewer`, a seat sees as itself, and anyone else the most that they may.
pub fn history(service: &Service, access: &Access, viewer: Option<Viewer>, after: Option<u32>) -> Result<History> {
    service.read(|conn| {
        let (loaded, own) = load(service, conn, access)?;
        let viewers = allowed_viewers(&loaded, own);
        let viewer = viewer.or(own.map(Viewer::Seat)).unwrap_or(viewers[0]);
        if viewer.seat().is_some_and(|seat| loaded.ledger().seat(seat).is_none()) {
            return Err(Error::NotFound);
        }
        if !viewers.contains(&viewer) {
            return Err(refusal!("audit-viewer-not-allowed").into());
        }
        let now = loaded.position(viewer, access.reader(own));
        let mut then = after.map(|number| position_after(service, conn, &loaded, number, &now)).transpose()?;
        if let Some(then) = &mut then {
            then.hide_notes(loaded.events_covered_for(access.reader(own)));
        }
        Ok(History { now, then, viewers, player: viewer.seat().or(own) })
    })
}

/// The one who sees most comes first. What counts is whether the table has ended by now, whichever event is shown.
pub fn allowed_viewers(loaded: &LoadedTable, own: Option<Seat>) -> Vec<Viewer> {
    if loaded.ledger().stage.is_over() {
        [Viewer::Open, Viewer::Public].into_iter().chain(loaded.seats().map(Viewer::Seat)).collect()
    } else {
        [Viewer::Public].into_iter().chain(own.map(Viewer::Seat)).collect()
    }
}

fn position_after(
    service: &Service,
    conn: &mut Conn,
    loaded: &LoadedTable,
    number: u32,
    now: &Position,
) -> Result<Position> {
    let table = service.tables.load_past(conn, loaded, number)?;
    Ok(Position::new(loaded.edition, &*table, now.viewer, now.names_at(number).to_vec()))
}

impl History {
    /// The events just before each move of the player's, and so the positions in which they chose.
    pub fn decisions(&self) -> Vec<u32> {
        let own =
            self.now.ledger.entries.iter().filter(|entry| entry.mover().is_some_and(|seat| Some(seat) == self.player));
        own.map(|entry| entry.number - 1).collect()
    }

    /// Every event, or those by or about one seat.
    pub fn entries(&self, seat: Option<Seat>) -> Vec<&Entry> {
        let Position { ledger, observation, .. } = &self.now;
        let subject = |entry: &Entry| story::seat_now(entry, ledger).or_else(|| observation.subject(entry.number));
        ledger.entries.iter().filter(|entry| seat.is_none() || subject(entry) == seat).collect()
    }
}

impl EventLine {
    pub fn new(position: &Position, entry: &Entry, words: Words) -> EventLine {
        let role = position.doer(entry.number).filter(|_| story::has_doer(&entry.what)).map(|doer| doer.role);
        let actor = words.get(match entry.by {
            _ if role == Some(Role::Host) => "audit-by-host",
            _ if role == Some(Role::Organiser) => "audit-by-organiser",
            _ if role == Some(Role::Operator) => "audit-by-operator",
            Actor::Player => "audit-by-player",
            Actor::Bot if position.ledger.is_by_stand_in(entry) => "audit-by-stand-in",
            Actor::Bot => "audit-by-bot",
            Actor::Timeout => "audit-by-timeout",
            Actor::StandingOrder => "audit-by-order",
            Actor::Table if entry.draw.is_some() => "audit-by-dice",
            Actor::Table => "audit-by-table",
        });
        let receipt = Receipt { number: entry.number, hash: entry.hash };
        EventLine { receipt, at: entry.at, actor, sentence: position.describe(entry, words) }
    }
}
