//! Seats with a reply that could not be taken and will be offered again. Their deadlines wait for it.

use diesel::prelude::*;

use super::schema::waiting_replies::dsl::{expires_at, seat_id, waiting_replies};
use super::{Conn, Result, SeatId};
use crate::engine::Time;

pub fn set(conn: &mut Conn, seat: SeatId, until: Time) -> Result<()> {
    let insert = diesel::insert_into(waiting_replies).values((seat_id.eq(seat), expires_at.eq(until)));
    execute!(conn, insert.on_conflict(seat_id).do_update().set(expires_at.eq(until)))
}

pub fn exists(conn: &mut Conn, seat: SeatId, now: Time) -> Result<bool> {
    let until: Option<Time> = on!(conn, |c| waiting_replies.find(seat).select(expires_at).first(c)).optional()?;
    Ok(until > Some(now))
}

pub fn delete(conn: &mut Conn, seat: SeatId) -> Result<()> {
    execute!(conn, diesel::delete(waiting_replies.find(seat)))
}

pub fn prune(conn: &mut Conn, now: Time) -> Result<()> {
    execute!(conn, diesel::delete(waiting_replies.filter(expires_at.le(now))))
}

/// After the machine's clock has gone back, no wait may end later than `time`.
pub fn bring_back_to(conn: &mut Conn, time: Time) -> Result<()> {
    execute!(conn, diesel::update(waiting_replies.filter(expires_at.gt(time))).set(expires_at.eq(time)))
}
