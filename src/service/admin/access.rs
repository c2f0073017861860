//! Signing a browser in as the operator from the command line, which works while mail does not.

use crate::engine::{Hash, Span};
use crate::paths;
use crate::service::users::Session;
use crate::service::{Error, Nonce, Result, Service};
use crate::store::operator_keys;

const LINK_LIFE: Span = Span::minutes(30);
pub const OPERATOR_SESSION_LIFE: Span = Span::hours(12);

fn link_key(token: &str) -> Hash {
    Hash::of(&[b"link ", token.as_bytes()])
}

fn session_key(session: &Session) -> Hash {
    Hash::of(&[b"session ", session.0.as_bytes()])
}

pub fn new_link(service: &Service) -> Result<String> {
    let token = Nonce::fresh().to_string();
    service.db.write(|conn| operator_keys::create(conn, link_key(&token), service.now() + LINK_LIFE))?;
    Ok(service.links.url(&paths::admin_link(&token)))
}

/// Looking does not use the link up, since a program that previews links looks first.
pub fn is_link_good(service: &Service, token: &str) -> Result<bool> {
    Ok(service.db.read(|conn| operator_keys::is_good(conn, link_key(token), service.now()))?)
}

/// Uses the link up. The session comes from the `form`'s nonce, so that the second press of a double click gets the same.
pub fn open_session(service: &Service, token: &str, form: &Nonce) -> Result<Session> {
    let session = Session(service.signer.derive("operator session", &[token.as_bytes(), form.as_bytes()]).to_string());
    service.write(|tx| {
        if operator_keys::take(tx.conn, link_key(token), tx.now)? {
            operator_keys::create(tx.conn, session_key(&session), tx.now + OPERATOR_SESSION_LIFE)?;
        }
        if operator_keys::is_good(tx.conn, session_key(&session), tx.now)? { Ok(()) } else { Err(Error::NotFound) }
    })?;
    Ok(session)
}

pub fn is_session_good(service: &Service, session: &Session) -> Result<bool> {
    Ok(service.db.read(|conn| operator_keys::is_good(conn, session_key(session), service.now()))?)
}

pub fn end_session(service: &Service, session: &Session) -> Result<()> {
    Ok(service.db.write(|conn| operator_keys::take(conn, session_key(session), service.now())).map(drop)?)
}
