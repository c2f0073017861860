//! Forms that have been sent, so that a second sending does nothing.

use diesel::prelude::*;

use super::schema::sent_forms::dsl::{expires_at, fingerprint, sent_forms};
use super::{Conn, Result};
use crate::engine::Time;

/// False if the form was recorded before, and that record still stands.
pub fn record(conn: &mut Conn, form: &str, now: Time, until: Time) -> Result<bool> {
    execute!(conn, diesel::delete(sent_forms.find(form).filter(expires_at.le(now))))?;
    let insert = diesel::insert_into(sent_forms).values((fingerprint.eq(form), expires_at.eq(until)));
    Ok(on!(conn, |c| insert.on_conflict_do_nothing().execute(c))? == 1)
}

pub fn prune(conn: &mut Conn, now: Time) -> Result<()> {
    execute!(conn, diesel::delete(sent_forms.filter(expires_at.le(now))))
}
