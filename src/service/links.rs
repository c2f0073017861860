//! Signed links. A token is an id and a signature, so no token is ever stored.

use std::fmt;
use std::str::FromStr;

use data_encoding::BASE32_DNSSEC;

use super::Nonce;
use crate::engine::{Hash, TableId};
use crate::store::accounts::Account;
use crate::store::seats::SeatRow;
use crate::store::tables::TableRow;
use crate::store::{Generation, InvitationId, MailId, ProofId, SeatId};

/// With an id's 8 bytes, this makes a token of exactly 40 characters.
const SIGNATURE_BYTES: usize = 17;

/// The site's address: a scheme, a host and perhaps a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(String);

impl Default for PublicUrl {
    fn default() -> PublicUrl {
        PublicUrl("http://127.0.0.1:8080".to_owned())
    }
}

impl FromStr for PublicUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<PublicUrl, String> {
        let url = url::Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or("it must begin with http:// or https://, as in https://turnpost.example.org")?;
        if url.path() != "/" || url.query().is_some() || url.fragment().is_some() || !url.username().is_empty() {
            return Err(
                "Turnpost is served from the root of a host, so nothing may follow the host and port".to_owned()
            );
        }
        Ok(PublicUrl(url.origin().ascii_serialization()))
    }
}

/// Opens one seat. It has no `Debug`, to keep it out of logs.
#[derive(Clone, PartialEq, Eq)]
pub struct SeatToken(String);

impl SeatToken {
    /// A token as a client sent it, not yet checked.
    pub fn from_client(text: impl Into<String>) -> SeatToken {
        SeatToken(text.into())
    }

    pub fn path(&self) -> String {
        format!("/s/{self}")
    }

    pub(super) fn claimed_seat(&self) -> Option<SeatId> {
        Links::claimed_id(&self.0).map(SeatId)
    }
}

impl fmt::Display for SeatToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub struct Links {
    key: Hash,
    base: PublicUrl,
}

impl Links {
    pub(super) fn new(key: Hash, base: PublicUrl) -> Links {
        Links { key, base }
    }

    /// Every link that leaves the site is made here, and never from a Host header.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.base.0)
    }

    pub fn is_https(&self) -> bool {
        self.base.0.starts_with("https:")
    }

    /// A value that only this installation can make. No two purposes share one.
    pub(super) fn derive(&self, purpose: &str, parts: &[&[u8]]) -> Hash {
        let mut message = Vec::new();
        for part in [&purpose.as_bytes()].into_iter().chain(parts) {
            message.extend((part.len() as u32).to_be_bytes());
            message.extend(*part);
        }
        Hash::keyed(&self.key.0, &[&message])
    }

    pub(super) fn code(&self, purpose: &str, parts: &[&[u8]]) -> String {
        BASE32_DNSSEC.encode(&self.derive(purpose, parts).0[..15])
    }

    /// `bound_to` is signed but not carried, so changing it ends the token.
    pub(super) fn token(&self, purpose: &str, id: i64, bound_to: &[u8]) -> String {
        let signature = self.derive(purpose, &[&id.to_be_bytes(), bound_to]);
        BASE32_DNSSEC.encode(&[&id.to_be_bytes(), &signature.0[..SIGNATURE_BYTES]].concat())
    }

    /// The id in a token, which may yet be forged.
    pub(super) fn claimed_id(token: &str) -> Option<i64> {
        let bytes = BASE32_DNSSEC.decode(token.as_bytes()).ok()?;
        Some(i64::from_be_bytes(*bytes.first_chunk()?))
    }

    /// The id in a token that is bound to nothing else, if its signature is ours.
    pub(super) fn signed_id(&self, purpose: &str, token: &str) -> Option<i64> {
        Links::claimed_id(token).filter(|id| self.same(token, &self.token(purpose, *id, &[])))
    }

    /// Compares keyed hashes, so that the time taken says nothing about the right answer.
    pub fn same(&self, given: &str, expected: &str) -> bool {
        let blind = |text: &str| self.derive("compare", &[text.to_ascii_lowercase().as_bytes()]);
        blind(given) == blind(expected)
    }

    pub(super) fn seat(&self, seat: &SeatRow) -> SeatToken {
        self.seat_token(seat.id, seat.generation)
    }

    fn seat_token(&self, seat: SeatId, generation: Generation) -> SeatToken {
        SeatToken(self.token("seat", seat.0, &generation.0.to_be_bytes()))
    }

    /// A generation that one form always gives, so that its second sending can tell whether the
    /// link that its first made has since been replaced.
    pub(super) fn generation_for(&self, nonce: &Nonce, subject: &[u8]) -> Generation {
        let derived = self.derive("generation", &[nonce.as_bytes(), subject]);
        Generation(i64::from_be_bytes(std::array::from_fn(|place| derived.0[place])))
    }

    pub(super) fn opens(&self, token: &SeatToken, seat: SeatId, generation: Generation) -> bool {
        self.same(&token.0, &self.seat_token(seat, generation).0)
    }

    pub(super) fn proof_path(&self, id: ProofId) -> String {
        format!("/sign-in/{}", self.token("proof", id.0, &[]))
    }

    pub(super) fn proof_id(&self, token: &str) -> Option<ProofId> {
        self.signed_id("proof", token).map(ProofId)
    }

    pub(super) fn invitation_path(&self, id: InvitationId) -> String {
        format!("/i/{}", self.token("invitation", id.0, &[]))
    }

    pub(super) fn invitation_id(&self, token: &str) -> Option<InvitationId> {
        self.signed_id("invitation", token).map(InvitationId)
    }

    pub(super) fn join_code(&self, table: &TableRow) -> String {
        self.code("join", &[table.id.as_str().as_bytes(), &table.join_generation.0.to_be_bytes()])
    }

    pub(super) fn join_path(&self, table: &TableRow) -> String {
        format!("/t/{}/join/{}", table.id, self.join_code(table))
    }

    pub(super) fn feed_token(&self, account: &Account) -> String {
        self.token("feed", account.id.0, &account.generation.0.to_be_bytes())
    }

    pub fn feed_url(&self, account: &Account) -> String {
        self.url(&format!("/feed/{}", self.feed_token(account)))
    }

    pub fn mailbox_key(&self) -> String {
        self.code("mailbox", &[])
    }

    /// The part before the `@`. The same for every attempt at one mail.
    pub(super) fn message_id(&self, mail: MailId) -> String {
        self.token("message", mail.0, &[])
    }

    /// The part before the `@` of the id that all of a table's mail refers to.
    pub(super) fn thread_id(&self, table: &TableId) -> String {
        format!("table.{}", self.code("thread", &[table.as_str().as_bytes()]))
    }
}
