//! Counts within a window of time, for rate limits.

use diesel::prelude::*;

use super::schema::counters::dsl::{count, counters, expires_at, name};
use super::{Conn, Result};
use crate::engine::{Span, Time};

/// Counts one more. Gives the count so far in this window, and when the window ends.
pub fn add_one(conn: &mut Conn, counter: &str, window: Span, now: Time) -> Result<(i32, Time)> {
    execute!(conn, diesel::delete(counters.find(counter).filter(expires_at.le(now))))?;
    let insert = diesel::insert_into(counters).values((name.eq(counter), count.eq(1), expires_at.eq(now + window)));
    execute!(conn, insert.on_conflict(name).do_update().set(count.eq(count + 1)))?;
    Ok(on!(conn, |c| counters.find(counter).select((count, expires_at)).first(c))?)
}

/// The count so far and the end of its window. None outside a window.
pub fn current(conn: &mut Conn, counter: &str, now: Time) -> Result<Option<(i32, Time)>> {
    let open = counters.find(counter).filter(expires_at.gt(now));
    Ok(on!(conn, |c| open.select((count, expires_at)).first(c)).optional()?)
}

pub fn prune(conn: &mut Conn, now: Time) -> Result<()> {
    execute!(conn, diesel::delete(counters.filter(expires_at.le(now))))
}

pub fn delete_ending_after(conn: &mut Conn, time: Time) -> Result<()> {
    execute!(conn, diesel::delete(counters.filter(expires_at.gt(time))))
}
