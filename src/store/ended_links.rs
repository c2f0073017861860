//! Seat links that no longer work, kept so that each can say why.

use diesel::prelude::*;

use super::schema::ended_links;
use super::seats::SeatRow;
use super::types::word_column;
use super::{Conn, Generation, Result, SeatId};
use crate::engine::TableId;

word_column! {
    LinkEnd {
        /// By the host, from the lobby.
        Removed = "removed",
        /// By the player, who left the lobby, resigned or deleted their account.
        Left = "left",
        Replaced = "replaced",
        /// The seat went to a substitute, or to another address.
        HandedOver = "handed_over",
        /// By the operator.
        Unseated = "unseated",
        /// By a season's organiser.
        Dropped = "dropped",
    }
}

#[derive(Queryable, Insertable)]
#[diesel(table_name = ended_links)]
pub struct EndedLinkRow {
    pub seat_id: SeatId,
    pub reason: LinkEnd,
    pub generation: Generation,
    pub table_id: TableId,
}

/// Of a seat's links that end for one reason only the last is kept, so that the rows are bounded.
pub fn record(conn: &mut Conn, seat: &SeatRow, reason: LinkEnd) -> Result<()> {
    if seat.vacated {
        return Ok(());
    }
    let row = EndedLinkRow { seat_id: seat.id, reason, generation: seat.generation, table_id: seat.table_id.clone() };
    execute!(conn, diesel::delete(ended_links::table.find((row.seat_id, row.reason))))?;
    execute!(conn, diesel::insert_into(ended_links::table).values(&row))
}

pub fn of_seat(conn: &mut Conn, seat: SeatId) -> Result<Vec<EndedLinkRow>> {
    Ok(on!(conn, |c| ended_links::table.filter(ended_links::seat_id.eq(seat)).load(c))?)
}
