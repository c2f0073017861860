//! Mailed links that prove an address. A row outlives its link, so that a late click can still lead somewhere.

use diesel::prelude::*;

use super::schema::email_tokens;
use super::{AccountId, Conn, EmailTokenId, Result};
use crate::engine::Time;
use crate::person::Address;

/// The expiry of a link that has been used.
const USED: Time = Time::from_millis(0);

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = email_tokens, treat_none_as_default_value = false)]
pub struct EmailTokenRow {
    pub id: EmailTokenId,
    pub address: Address,
    /// The account that is moving to this address. None for a sign-in.
    pub account_id: Option<AccountId>,
    pub next_page: String,
    pub language: String,
    pub created_at: Time,
    pub expires_at: Time,
    /// Stands for the form that asked for the link. Only that form takes a sign-in's code.
    pub asked_by: String,
}

pub fn insert(conn: &mut Conn, token: &EmailTokenRow) -> Result<()> {
    execute!(conn, diesel::insert_into(email_tokens::table).values(token))
}

pub fn find(conn: &mut Conn, id: EmailTokenId, now: Time) -> Result<Option<EmailTokenRow>> {
    Ok(on!(conn, |c| email_tokens::table.find(id).filter(email_tokens::expires_at.gt(now)).first(c)).optional()?)
}

pub fn find_even_if_ended(conn: &mut Conn, id: EmailTokenId) -> Result<Option<EmailTokenRow>> {
    Ok(on!(conn, |c| email_tokens::table.find(id).first(c)).optional()?)
}

/// The newest that asks to move this account, or with no account to sign in at this address.
pub fn newest(conn: &mut Conn, address: &Address, account: Option<AccountId>) -> Result<Option<EmailTokenRow>> {
    let signs_in = email_tokens::address.eq(address).and(email_tokens::account_id.is_null());
    let all = email_tokens::table.order(email_tokens::id.desc());
    Ok(match account {
        Some(account) => on!(conn, |c| all.filter(email_tokens::account_id.eq(account)).first(c)),
        None => on!(conn, |c| all.filter(signs_in).first(c)),
    }
    .optional()?)
}

pub fn set_expiry(conn: &mut Conn, id: EmailTokenId, expires_at: Time) -> Result<()> {
    let unused = email_tokens::table.find(id).filter(email_tokens::expires_at.gt(USED));
    execute!(conn, diesel::update(unused).set(email_tokens::expires_at.eq(expires_at)))
}

/// The sign-in at this address that a form asked for, while it is good.
pub fn asked_by(conn: &mut Conn, address: &Address, form: &str, now: Time) -> Result<Option<EmailTokenRow>> {
    let signs_in = email_tokens::address.eq(address).and(email_tokens::account_id.is_null());
    let asked = email_tokens::table.filter(signs_in).filter(email_tokens::asked_by.eq(form));
    Ok(on!(conn, |c| asked.filter(email_tokens::expires_at.gt(now)).first(c)).optional()?)
}

/// As `asked_by`, for a page that knows only its form.
pub fn of_form(conn: &mut Conn, form: &str, now: Time) -> Result<Option<EmailTokenRow>> {
    let asked = email_tokens::table.filter(email_tokens::asked_by.eq(form).and(email_tokens::account_id.is_null()));
    Ok(on!(conn, |c| asked.filter(email_tokens::expires_at.gt(now)).order(email_tokens::id.desc()).first(c))
        .optional()?)
}

/// Ends every sign-in link to an address. True for exactly one of any number of callers.
pub fn consume_sign_ins(conn: &mut Conn, address: &Address) -> Result<bool> {
    let signs_in = email_tokens::address.eq(address).and(email_tokens::account_id.is_null());
    let unused = email_tokens::table.filter(signs_in).filter(email_tokens::expires_at.gt(USED));
    Ok(on!(conn, |c| diesel::update(unused).set(email_tokens::expires_at.eq(USED)).execute(c))? > 0)
}

pub fn delete_for_address(conn: &mut Conn, address: &Address) -> Result<()> {
    execute!(conn, diesel::delete(email_tokens::table.filter(email_tokens::address.eq(address))))
}

pub fn prune(conn: &mut Conn, made_by: Time) -> Result<()> {
    execute!(conn, diesel::delete(email_tokens::table.filter(email_tokens::created_at.le(made_by))))
}

/// Ends an account's links to other new addresses, so that an old one cannot move it on or back.
pub fn delete_other_moves(conn: &mut Conn, account: AccountId, kept: EmailTokenId) -> Result<()> {
    let others = email_tokens::table.filter(email_tokens::account_id.eq(account)).filter(email_tokens::id.ne(kept));
    execute!(conn, diesel::delete(others))
}

/// The links that would move this account to another address.
pub fn moves_of(conn: &mut Conn, account: AccountId) -> Result<Vec<EmailTokenRow>> {
    Ok(on!(conn, |c| email_tokens::table.filter(email_tokens::account_id.eq(account)).load(c))?)
}
