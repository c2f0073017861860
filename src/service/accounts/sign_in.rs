//! Signing in by a mailed link, with no passwords.

use crate::engine::{Hash, Span};
use crate::person::{Address, Contact};
use crate::present::Language;
use crate::service::limits::Limit;
use crate::service::post::Errand;
use crate::service::{Account, Client, Error, Nonce, Result, Service};
use crate::store::bars::{self, Bar};
use crate::store::proofs::{self, Proof};
use crate::store::{AccountId, ProofId, accounts, sessions};

/// From when the mail goes out, so that an outage does not deliver a dead link.
pub(in crate::service) const PROOF_LIFE: Span = Span::minutes(30);
/// After this long unsent, nobody is waiting for it any more.
const PROOF_QUEUE_LIFE: Span = Span::days(1);

/// The value of a session cookie. It has no `Debug`, to keep it out of logs.
#[derive(Clone)]
pub struct Session(pub String);

impl Session {
    pub const LIFE: Span = Span::days(180);

    fn hash(&self) -> Hash {
        Hash::of(&[self.0.as_bytes()])
    }
}

pub struct SignedIn {
    pub session: Session,
    /// A path on this site. None for the second of a double click, when the link is already used up.
    pub next_page: Option<String>,
}

impl Service {
    /// Does the same whether or not the address has an account, so that it cannot be used to ask.
    pub fn request_sign_in(
        &self,
        typed: &str,
        next_page: &str,
        language: Language,
        nonce: &Nonce,
        client: &Client,
    ) -> Result<Address> {
        self.request_proof(typed, None, next_page, language, nonce, client)
    }

    /// Mails a link to the address: to sign in, or to move `account_id` there.
    pub(in crate::service) fn request_proof(
        &self,
        typed: &str,
        account_id: Option<AccountId>,
        next_page: &str,
        language: Language,
        nonce: &Nonce,
        client: &Client,
    ) -> Result<Address> {
        let address = Contact::parse_one(typed)?.address;
        let now = self.now();
        self.write(|conn| {
            if !self.first_time(conn, nonce, &[address.as_str().as_bytes()])? {
                return Ok(());
            }
            self.spend(conn, Limit::SignInsFrom(client))?;
            self.spend(conn, Limit::SignInsTo(&address))?;
            let proof = Proof {
                id: ProofId::fresh(now),
                address: address.clone(),
                account_id,
                next_page: next_page.to_owned(),
                language: language.code().to_owned(),
                created_at: now,
                expires_at: now + PROOF_QUEUE_LIFE,
            };
            proofs::insert(conn, &proof)?;
            Errand::Proof { id: proof.id }.queue(conn, None, now, now)
        })?;
        Ok(address)
    }

    /// Whose link this is, and where it leads. Looking does not use it up, since mail scanners look first.
    pub fn peek_sign_in(&self, token: &str) -> Result<(Address, String)> {
        let id = self.links.proof_id(token).ok_or(Error::BadLink)?;
        let proof = self.db.read(|conn| proofs::find(conn, id, self.now()))?;
        proof
            .filter(|proof| proof.account_id.is_none())
            .map(|proof| (proof.address, proof.next_page))
            .ok_or(Error::BadLink)
    }

    /// Uses the link up. The session comes from the `browser`'s own nonce, so that the second of a
    /// double click is given the session that the first made, and nobody else can be.
    pub fn sign_in(&self, token: &str, browser: &Nonce, language: Language) -> Result<SignedIn> {
        let id = self.links.proof_id(token).ok_or(Error::BadLink)?;
        let session = Session(self.links.derive("session", &[&id.0.to_be_bytes(), browser.as_bytes()]).to_string());
        let now = self.now();
        let next_page = self.write(|conn| {
            let proof = proofs::find(conn, id, now)?.filter(|proof| proof.account_id.is_none());
            let (Some(proof), true) = (proof, proofs::use_up(conn, id)?) else {
                return sessions::account(conn, session.hash(), now)?.map(|_| None).ok_or(Error::BadLink);
            };
            self.require_unblocked(conn, &proof.address)?;
            let found =
                accounts::find_or_create(conn, &proof.address, &proof.address.suggested_name(), language.code(), now)?;
            let account = accounts::lock(conn, found.id)?.ok_or(Error::BadLink)?;
            // This mail arrived, so whatever made an earlier one bounce is over.
            let arrived = Account { browser_language: language.code().to_owned(), bounce: None, ..account.clone() };
            self.redirect_mail(conn, &account, &arrived)?;
            sessions::create(conn, session.hash(), found.id, now + Session::LIFE)?;
            Ok(Some(proof.next_page))
        })?;
        Ok(SignedIn { session, next_page })
    }

    /// The account that a cookie is signed in to.
    pub fn visitor(&self, session: &Session) -> Result<Option<Account>> {
        self.db.read(|conn| match sessions::account(conn, session.hash(), self.now())? {
            Some(account) if !bars::on_address(conn, &account.address)?.contains(&Bar::Blocked) => Ok(Some(account)),
            _ => Ok(None),
        })
    }

    pub fn sign_out(&self, session: &Session) -> Result<()> {
        Ok(self.db.write(|conn| sessions::end(conn, session.hash()))?)
    }

    /// Goes in every form that a cookie authorises. Another site cannot know it.
    pub fn csrf_token(&self, session: &Session) -> String {
        self.links.code("csrf", &[session.0.as_bytes()])
    }
}
