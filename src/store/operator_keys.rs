//! What signs a browser in as the operator with no account. Only a hash of each link and cookie is kept.

use diesel::prelude::*;

use super::schema::operator_keys;
use super::{Conn, Result};
use crate::engine::{Hash, Time};

pub fn create(conn: &mut Conn, key: Hash, expires_at: Time) -> Result<()> {
    let row = (operator_keys::key_hash.eq(&key.0[..]), operator_keys::expires_at.eq(expires_at));
    execute!(conn, diesel::insert_into(operator_keys::table).values(row))
}

pub fn is_good(conn: &mut Conn, key: Hash, now: Time) -> Result<bool> {
    let good = operator_keys::table.find(&key.0[..]).filter(operator_keys::expires_at.gt(now));
    Ok(on!(conn, |c| good.count().get_result::<i64>(c))? > 0)
}

/// True for exactly one of any number of callers, if the key was good.
pub fn take(conn: &mut Conn, key: Hash, now: Time) -> Result<bool> {
    let good = operator_keys::table.find(&key.0[..]).filter(operator_keys::expires_at.gt(now));
    Ok(on!(conn, |c| diesel::delete(good).execute(c))? > 0)
}

pub fn prune(conn: &mut Conn, now: Time) -> Result<()> {
    execute!(conn, diesel::delete(operator_keys::table.filter(operator_keys::expires_at.le(now))))
}
