//! Addresses that must not be written to.

use diesel::prelude::*;

use super::schema::bars;
use super::types::word_column;
use super::{Conn, Result};
use crate::person::Address;

word_column! {
    Bar {
        /// Its owner refused all invitations.
        Invitations = "invitations",
        /// The operator blocked it.
        Blocked = "blocked",
    }
}

pub fn on_address(conn: &mut Conn, address: &Address) -> Result<Vec<Bar>> {
    Ok(on!(conn, |c| bars::table.filter(bars::address.eq(address)).select(bars::kind).load(c))?)
}

pub fn set(conn: &mut Conn, address: &Address, bar: Bar, barred: bool) -> Result<()> {
    if barred {
        let insert = diesel::insert_into(bars::table).values((bars::address.eq(address), bars::kind.eq(bar)));
        on!(conn, |c| insert.on_conflict_do_nothing().execute(c))?;
    } else {
        on!(conn, |c| diesel::delete(bars::table.find((address, bar))).execute(c))?;
    }
    Ok(())
}
