//! Table talk and whispers. Neither is in the log.

use super::loaded::LoadedTable;
use super::tx::TableTx;
use crate::engine::{Seat, Stage, Time, text};
use crate::refusal;
use crate::service::{Result, SeatToken, Service};
use crate::store::talk::{self, Muted, RemarkRow};
use crate::store::{Conn, SeatId};

pub const MAX_REMARK_CHARS: usize = 500;
/// Further whispers wait for a mail that goes for another reason, until the listener says something back.
const WHISPERS_MAILED: i64 = 3;

pub struct Remark {
    /// None once they have left the lobby, or handed their seat to a substitute.
    pub speaker: Option<Seat>,
    /// Only a whisper has one.
    pub listener: Option<Seat>,
    pub text: String,
    pub at: Time,
    pub(in crate::service) number: i32,
}

/// Up to `most` remarks, oldest first, but for the newest `skip`.
pub(super) fn heard(conn: &mut Conn, table: &LoadedTable, seat: Seat, skip: usize, most: usize) -> Result<Vec<Remark>> {
    let row = &table.occupant(seat).row;
    let accounts = table.occupant(seat).owner().map_or(&[][..], |owner| owner.muted.members());
    let heard = talk::heard_by(
        conn,
        &table.row.id,
        row.id,
        Muted { seats: row.ignored.members(), accounts },
        (skip as i64, most as i64),
    )?;
    let holder = |seat| table.occupant(seat).row.account_id;
    let remarks = heard.into_iter().map(|remark| Remark {
        speaker: table.seat_with_id(remark.speaker_id).filter(|seat| holder(*seat) == remark.account_id),
        listener: remark.listener_id.and_then(|id| table.seat_with_id(id)),
        text: remark.text,
        at: remark.said_at,
        number: remark.number,
    });
    Ok(remarks.collect())
}

pub fn earlier_talk(service: &Service, token: &SeatToken, skip: usize, most: usize) -> Result<Vec<Remark>> {
    service.read(|conn| {
        let (table, seat) = service.tables.load_seat(conn, &service.links, token)?;
        heard(conn, &table, seat, skip, most)
    })
}

pub fn say(tx: &mut TableTx, speaker: Seat, typed: &str) -> Result<()> {
    add_remark(tx, speaker, None, typed)
}

/// `seen` is the number of the last event that the speaker knew of when they chose the listener.
pub fn whisper(tx: &mut TableTx, speaker: Seat, listener: Seat, seen: usize, typed: &str) -> Result<()> {
    // In a lobby a listener could yet leave, and their whisper would then read as said to all.
    if tx.ledger().stage == Stage::Lobby {
        return Err(refusal!("table-has-not-started").into());
    }
    if tx.ledger().has_new_player_since(listener, seen) {
        return Err(refusal!("whisper-listener-changed", seat = listener).into());
    }
    let occupant = tx.occupants.get(listener.index()).filter(|occupant| listener != speaker && !occupant.row.vacated);
    let listener = occupant.ok_or_else(|| refusal!("nobody-to-whisper-to", seat = listener))?.row.id;
    add_remark(tx, speaker, Some(listener), typed)
}

/// Whether one more whisper is worth a mail of its own.
pub fn is_whisper_mailed(tx: &mut TableTx, speaker: Seat, listener: Seat) -> Result<bool> {
    if tx.ledger().seat(listener).is_none() || tx.ignores(listener, speaker) {
        return Ok(false);
    }
    let (conn, table) = tx.parts();
    let id = |seat| table.occupant(seat).row.id;
    Ok(talk::unanswered(conn, &table.row.id, id(speaker), id(listener))? < WHISPERS_MAILED)
}

fn add_remark(tx: &mut TableTx, speaker: Seat, listener_id: Option<SeatId>, typed: &str) -> Result<()> {
    let text = text::one_line(typed);
    if text.is_empty() {
        return Err(refusal!("remark-is-empty").into());
    }
    if text.chars().count() > MAX_REMARK_CHARS {
        return Err(refusal!("remark-too-long", limit = MAX_REMARK_CHARS).into());
    }
    // Erasing a player can take the last remarks away, and a number once mailed must not come round again.
    let mailed = tx.occupants.iter().map(|occupant| occupant.row.mailed_talk).max().unwrap_or(0);
    let table_id = tx.row.id.clone();
    let number = talk::last_number(tx.conn, &table_id)?.max(mailed) + 1;
    let speaker = &tx.occupant(speaker).row;
    let remark = RemarkRow {
        table_id,
        number,
        speaker_id: speaker.id,
        listener_id,
        account_id: speaker.account_id,
        text,
        said_at: tx.now,
    };
    Ok(talk::insert(tx.conn, &remark)?)
}
