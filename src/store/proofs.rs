//! Mailed links that prove an address. A row is deleted when its link is used.

use diesel::prelude::*;

use super::schema::proofs;
use super::{AccountId, Conn, ProofId, Result};
use crate::engine::Time;
use crate::person::Address;

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = proofs, treat_none_as_default_value = false)]
pub struct Proof {
    pub id: ProofId,
    pub address: Address,
    /// The account that is moving to this address. None for a sign-in.
    pub account_id: Option<AccountId>,
    pub next_page: String,
    pub language: String,
    pub created_at: Time,
    pub expires_at: Time,
}

pub fn insert(conn: &mut Conn, proof: &Proof) -> Result<()> {
    on!(conn, |c| diesel::insert_into(proofs::table).values(proof).execute(c))?;
    Ok(())
}

pub fn find(conn: &mut Conn, id: ProofId, now: Time) -> Result<Option<Proof>> {
    Ok(on!(conn, |c| proofs::table.find(id).filter(proofs::expires_at.gt(now)).first(c)).optional()?)
}

pub fn set_expiry(conn: &mut Conn, id: ProofId, expires_at: Time) -> Result<()> {
    on!(conn, |c| diesel::update(proofs::table.find(id)).set(proofs::expires_at.eq(expires_at)).execute(c))?;
    Ok(())
}

/// True for exactly one of any number of callers.
pub fn use_up(conn: &mut Conn, id: ProofId) -> Result<bool> {
    Ok(on!(conn, |c| diesel::delete(proofs::table.find(id)).execute(c))? == 1)
}

pub fn forget(conn: &mut Conn, address: &Address) -> Result<()> {
    on!(conn, |c| diesel::delete(proofs::table.filter(proofs::address.eq(address))).execute(c))?;
    Ok(())
}

pub fn prune(conn: &mut Conn, now: Time) -> Result<()> {
    on!(conn, |c| diesel::delete(proofs::table.filter(proofs::expires_at.le(now))).execute(c))?;
    Ok(())
}

/// Ends an account's links to other new addresses, so that an old one cannot move it on or back.
pub fn forget_other_moves(conn: &mut Conn, account: AccountId, kept: ProofId) -> Result<()> {
    let others = proofs::table.filter(proofs::account_id.eq(account)).filter(proofs::id.ne(kept));
    on!(conn, |c| diesel::delete(others).execute(c))?;
    Ok(())
}
