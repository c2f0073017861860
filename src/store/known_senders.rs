//! Other addresses from which a player has confirmed that they reply.

use diesel::prelude::*;

use super::schema::known_senders::dsl::{account_id, added_at, address, known_senders};
use super::{AccountId, Conn, Result};
use crate::engine::Time;

const MOST_FOR_AN_ACCOUNT: usize = 5;

/// The newest comes first.
pub fn of_account(conn: &mut Conn, account: AccountId) -> Result<Vec<String>> {
    Ok(on!(conn, |c| known_senders.filter(account_id.eq(account)).order(added_at.desc()).select(address).load(c))?)
}

/// The oldest makes room for it.
pub fn add(conn: &mut Conn, account: AccountId, sender: &str, now: Time) -> Result<()> {
    let others = of_account(conn, account)?.into_iter().filter(|known| known != sender);
    for oldest in others.skip(MOST_FOR_AN_ACCOUNT - 1) {
        execute!(conn, diesel::delete(known_senders.find((account, &oldest))))?;
    }
    let row = (account_id.eq(account), address.eq(sender), added_at.eq(now));
    execute!(conn, diesel::insert_into(known_senders).values(row).on_conflict_do_nothing())
}

pub fn delete_all(conn: &mut Conn, account: AccountId) -> Result<()> {
    execute!(conn, diesel::delete(known_senders.filter(account_id.eq(account))))
}

/// Takes an address off every account's list.
pub fn forget(conn: &mut Conn, sender: &str) -> Result<()> {
    execute!(conn, diesel::delete(known_senders.filter(address.eq(sender))))
}
