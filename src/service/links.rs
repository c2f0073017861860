//! Signed links. A token is an id and a signature, so no token is ever stored.

use std::fmt;
use std::str::FromStr;

use super::account::Account;
use super::nonce::Nonce;
use super::signer::{Signer, unverified_id};
use crate::engine::TableId;
use crate::paths;
use crate::store::entrants::EntrantRow;
use crate::store::invitations::{InvitationRow, Place};
use crate::store::seats::SeatRow;
use crate::store::tables::TableRow;
use crate::store::{EmailTokenId, Generation, MailId, SeasonId, SeatId};

/// The site's address: a scheme, a host and perhaps a port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(String);

impl Default for PublicUrl {
    fn default() -> PublicUrl {
        PublicUrl("http://127.0.0.1:8080".to_owned())
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, Self::Err> {
        let url = url::Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or("it must begin with http:// or https://, as in https://turnpost.example.org")?;
        if url.path() != "/" || url.query().is_some() || url.fragment().is_some() || !url.username().is_empty() {
            return Err("Turnpost is served from the root of a host, so nothing may follow the host and port");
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
        paths::seat(self)
    }

    pub(super) fn unverified_id(&self) -> Option<SeatId> {
        unverified_id(&self.0).map(SeatId)
    }
}

impl fmt::Display for SeatToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub struct Links {
    pub(super) signer: Signer,
    pub(super) base: PublicUrl,
}

impl Links {
    /// Every link that leaves the site is made here, and never from a Host header.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.base.0)
    }

    pub fn is_https(&self) -> bool {
        self.base.0.starts_with("https:")
    }

    pub(super) fn seat(&self, seat: &SeatRow) -> SeatToken {
        self.seat_token(seat.id, seat.generation)
    }

    fn seat_token(&self, seat: SeatId, generation: Generation) -> SeatToken {
        SeatToken(self.signer.token("seat", seat.0, &generation.0.to_be_bytes()))
    }

    pub(super) fn opens(&self, token: &SeatToken, seat: SeatId, generation: Generation) -> bool {
        self.signer.matches(&token.0, &self.seat_token(seat, generation).0)
    }

    /// It is the same for every sending of one form, so that the second can find the link that the first made.
    pub(super) fn generation_for(&self, nonce: &Nonce, subject: &[u8]) -> Generation {
        let derived = self.signer.derive("generation", &[nonce.as_bytes(), subject]);
        Generation(i64::from_be_bytes(std::array::from_fn(|place| derived.0[place])))
    }

    pub(super) fn sign_in_path(&self, id: EmailTokenId) -> String {
        paths::sign_in(self.signer.token("proof", id.0, &[]))
    }

    /// The code has eight digits.
    pub(super) fn sign_in_code(&self, id: EmailTokenId) -> String {
        let derived = self.signer.derive("sign-in code", &[&id.0.to_be_bytes()]);
        format!("{:08}", u64::from_be_bytes(std::array::from_fn(|place| derived.0[place])) % 100_000_000)
    }

    pub(super) fn sign_in_id(&self, token: &str) -> Option<EmailTokenId> {
        self.signer.verified_id("proof", token).map(EmailTokenId)
    }

    pub(super) fn new_address_path(&self, id: EmailTokenId) -> String {
        paths::new_address(self.signer.token("address", id.0, &[]))
    }

    pub(super) fn new_address_id(&self, token: &str) -> Option<EmailTokenId> {
        self.signer.verified_id("address", token).map(EmailTokenId)
    }

    /// The link of an invitation to a season becomes the entrant's own once it is accepted.
    pub(super) fn invitation_token(&self, invitation: &InvitationRow) -> String {
        match (&invitation.place, invitation.generation) {
            (Place::Season { .. }, Some(generation)) => self.entrant_token(invitation.id.0, generation),
            _ => self.signer.token("invitation", invitation.id.0, &[]),
        }
    }

    pub(super) fn invitation_path(&self, invitation: &InvitationRow) -> String {
        let token = self.invitation_token(invitation);
        match invitation.place {
            Place::Table { .. } => paths::invitation(token),
            Place::Season { .. } => paths::entry(token),
        }
    }

    pub(super) fn join_code(&self, table: &TableRow) -> String {
        self.signer.code("join", &[table.id.as_str().as_bytes(), &table.join_generation.0.to_be_bytes()])
    }

    pub(super) fn join_path(&self, table: &TableRow) -> String {
        paths::join(&table.id, self.join_code(table))
    }

    pub(super) fn entry_path(&self, entrant: &EntrantRow) -> String {
        paths::entry(self.entry_token(entrant))
    }

    pub(super) fn entry_token(&self, entrant: &EntrantRow) -> String {
        self.entrant_token(entrant.id.0, entrant.generation)
    }

    fn entrant_token(&self, id: i64, generation: Generation) -> String {
        self.signer.token("entrant", id, &generation.0.to_be_bytes())
    }

    pub(super) fn season_join_code(&self, id: &SeasonId, generation: Generation) -> String {
        self.signer.code("join season", &[id.0.as_str().as_bytes(), &generation.0.to_be_bytes()])
    }

    pub(super) fn feed_token(&self, account: &Account) -> String {
        self.signer.token("feed", account.id.0, &account.feed_generation.0.to_be_bytes())
    }

    pub fn feed_url(&self, account: &Account) -> String {
        self.url(&paths::feed(self.feed_token(account)))
    }

    /// It stops working after a change of address, since the old mailbox may then be someone else's.
    pub(super) fn unsubscribe_token(&self, account: &Account) -> String {
        self.signer.token("unsubscribe", account.id.0, account.address.as_str().as_bytes())
    }

    pub fn mailbox_key(&self) -> String {
        self.signer.code("mailbox", &[])
    }

    /// The part before the `@`. It is the same for every attempt at one mail.
    pub(super) fn message_id(&self, mail: MailId) -> String {
        self.signer.token("message", mail.0, &[])
    }

    /// It goes in the reply address of a mail that is about no seat.
    pub(super) fn reply_token(&self, mail: MailId) -> String {
        self.signer.token("reply to", mail.0, &[])
    }

    pub(super) fn mail_replied_to(&self, token: &str) -> Option<MailId> {
        self.signer.verified_id("reply to", token).map(MailId)
    }

    /// A full stop and a reply token may follow the mail's own token.
    pub(super) fn mail_id(&self, message_id: &str) -> Option<MailId> {
        self.signer.verified_id("message", message_id.split(['.', '@']).next()?).map(MailId)
    }

    pub fn is_our_message(&self, message_id: &str) -> bool {
        self.mail_id(message_id).is_some()
    }

    /// The part before the `@` of the id that all of a table's mail refers to.
    pub(super) fn thread_id(&self, table: &TableId) -> String {
        format!("table.{}", self.signer.code("thread", &[table.as_str().as_bytes()]))
    }
}
