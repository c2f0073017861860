//! What the edges are given to show: a table for anyone, and a seat for whoever holds its link.

use super::loaded::Loaded;
use super::{Ballot, Error, Result, SeatToken, Service};
use crate::catalog::{Orders, Position};
use crate::engine::{Seat, TableId, Time, Viewer};
use crate::present::{Language, Zone};
use crate::store::accounts::Account;
use crate::store::{AccountId, Conn, talk};

const REMARKS_SHOWN: i64 = 100;

pub struct TableView {
    pub position: Position,
    /// By seat.
    pub places: Vec<Place>,
}

/// What everyone may know about a seat's player.
pub struct Place {
    /// While they are awaited and the clock runs.
    pub deadline: Option<Time>,
    pub away_until: Option<Time>,
    /// Our mail does not reach them.
    pub unreachable: bool,
}

pub struct SeatView {
    pub table: TableView,
    pub seat: Seat,
    pub token: SeatToken,
    /// Oldest first.
    pub talk: Vec<Said>,
    /// The other seats that a person holds.
    pub others: Vec<Seat>,
    pub notes: String,
    pub orders: Orders,
    /// Chosen for this seat, or else for its account.
    pub language: Option<Language>,
    pub zone: Zone,
    /// Why mail does not reach this player.
    pub mail_error: Option<String>,
    pub ballots: Vec<Ballot>,
    pub may_nudge: bool,
    pub hosts: bool,
    pub has_rematch: bool,
    owner: Option<AccountId>,
}

pub struct Said {
    /// None once they have left the lobby, or handed their seat to a substitute.
    pub speaker: Option<Seat>,
    /// Set for a whisper.
    pub listener: Option<Seat>,
    pub text: String,
    pub at: Time,
    pub(super) number: i32,
}

impl SeatView {
    pub fn position(&self) -> &Position {
        &self.table.position
    }

    pub fn deadline(&self) -> Option<Time> {
        self.table.places.get(self.seat.index())?.deadline
    }

    pub fn has_account(&self) -> bool {
        self.owner.is_some()
    }

    /// Whether this visitor may replace the seat's link or give the seat away.
    pub fn is_owned_by(&self, visitor: Option<&Account>) -> bool {
        self.owner.is_none() || self.owner == visitor.map(|account| account.id)
    }
}

impl Account {
    pub fn time_zone(&self) -> Zone {
        Zone::named(&self.zone).unwrap_or(Zone::UTC)
    }

    pub fn choice_of_language(&self) -> Option<Language> {
        Language::from_tag(self.chosen_language.as_deref()?)
    }

    pub fn mail_language(&self) -> Language {
        self.choice_of_language().or_else(|| Language::from_tag(&self.browser_language)).unwrap_or_default()
    }
}

impl Service {
    pub fn table(&self, id: &TableId) -> Result<TableView> {
        Ok(self.table_view(&self.db.read(|conn| self.load(conn, id))?, Viewer::Public))
    }

    pub fn seat(&self, token: &SeatToken) -> Result<SeatView> {
        self.db.read(|conn| {
            let admitted = self.admit(conn, token)?;
            let loaded = self.load(conn, &admitted.table_id)?;
            self.seat_view(conn, &loaded, loaded.seat_with_id(admitted.id).ok_or(Error::BadLink)?)
        })
    }

    pub(super) fn table_view(&self, loaded: &Loaded, viewer: Viewer) -> TableView {
        let now = self.now();
        let places = loaded.seats().zip(&loaded.sitters).map(|(seat, sitter)| Place {
            deadline: loaded.running_deadline(seat),
            away_until: sitter.owner().and_then(|owner| owner.away_until(now)),
            unreachable: sitter.owner().is_some_and(|owner| owner.bounce.is_some() || sitter.row.mail_error.is_some()),
        });
        TableView { position: loaded.position(viewer), places: places.collect() }
    }

    pub(super) fn seat_view(&self, conn: &mut Conn, loaded: &Loaded, seat: Seat) -> Result<SeatView> {
        let (row, owner) = (&loaded.sitter(seat).row, loaded.sitter(seat).owner());
        let holder = |seat| loaded.sitter(seat).row.account_id;
        let talk = talk::heard_by(conn, &loaded.row.id, row.id, REMARKS_SHOWN)?.into_iter().map(|remark| Said {
            speaker: loaded.seat_with_id(remark.speaker_id).filter(|seat| holder(*seat) == remark.account_id),
            listener: remark.listener_id.and_then(|id| loaded.seat_with_id(id)),
            text: remark.text,
            at: remark.said_at,
            number: remark.number,
        });
        Ok(SeatView {
            table: self.table_view(loaded, Viewer::Seat(seat)),
            seat,
            token: self.links.seat(row),
            talk: talk.collect(),
            others: loaded.seats().filter(|other| *other != seat && !loaded.sitter(*other).row.vacated).collect(),
            notes: row.notes.clone(),
            orders: row.orders.clone(),
            language: row.language.as_deref().and_then(Language::from_tag).or_else(|| owner?.choice_of_language()),
            zone: owner.map_or(Zone::UTC, Account::time_zone),
            mail_error: owner.and_then(|owner| owner.bounce.clone()).or_else(|| row.mail_error.clone()),
            ballots: loaded.ballots(seat, self.now()),
            may_nudge: !loaded.seats_to_nudge(seat, self.now()).is_empty(),
            hosts: owner.is_some_and(|owner| loaded.row.host_id == Some(owner.id)),
            has_rematch: loaded.row.rematch.is_some(),
            owner: owner.map(|owner| owner.id),
        })
    }
}
