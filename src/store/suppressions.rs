//! Addresses that must not be written to.

use diesel::prelude::*;

use super::schema::suppressions;
use super::types::word_column;
use super::{Conn, Result};
use crate::engine::Hash;
use crate::person::Address;

word_column! {
    Suppression {
        /// Its owner refused all invitations.
        Invitations = "invitations",
        /// The operator blocked it.
        Blocked = "blocked",
    }
}

/// It stands for the address of someone who has deleted their account, and still wants no invitations.
fn hashed(address: &Address) -> String {
    Hash::of(&[b"suppression", address.as_str().as_bytes()]).to_string()
}

pub fn on_address(conn: &mut Conn, address: &Address) -> Result<Vec<Suppression>> {
    let is_own = suppressions::address.eq(address).or(suppressions::address.eq(hashed(address)));
    Ok(on!(conn, |c| suppressions::table.filter(is_own).select(suppressions::kind).load(c))?)
}

pub fn set(conn: &mut Conn, address: &Address, kind: Suppression, suppressed: bool) -> Result<()> {
    if suppressed {
        return insert(conn, address.as_str(), kind);
    }
    let is_own = suppressions::address.eq(address).or(suppressions::address.eq(hashed(address)));
    execute!(conn, diesel::delete(suppressions::table.filter(is_own).filter(suppressions::kind.eq(kind))))
}

fn insert(conn: &mut Conn, key: &str, kind: Suppression) -> Result<()> {
    let row = (suppressions::address.eq(key), suppressions::kind.eq(kind));
    execute!(conn, diesel::insert_into(suppressions::table).values(row).on_conflict_do_nothing())
}

/// Keeps any refusal of invitations, but not the address itself. Says whether there is one.
pub fn forget_address(conn: &mut Conn, address: &Address) -> Result<bool> {
    let refuses = on_address(conn, address)?.contains(&Suppression::Invitations);
    if refuses {
        set(conn, address, Suppression::Invitations, false)?;
        insert(conn, &hashed(address), Suppression::Invitations)?;
    }
    Ok(refuses)
}
