//! Signing in by a mailed link or code, with no passwords. It settles who a caller is, and so comes before any action.

use unicode_normalization::UnicodeNormalization;

use super::email_links::{self, CODE_LIFE, EMAIL_TOKEN_LIFE, Purpose, form_id};
use super::mail_settings::save_mail_change;
use crate::engine::{Hash, Span};
use crate::person::{Address, Contact};
use crate::present::Language;
use crate::service::limits::Limit;
use crate::service::rules::{Outcome, Permission, Rules, Safeguard};
use crate::service::tx::Tx;
use crate::service::{Account, Caller, Error, Nonce, Result, Service, account, inviting};
use crate::store::accounts::{self, AccountRow};
use crate::store::email_tokens::{self, EmailTokenRow};
use crate::store::{Conn, EmailTokenId, sessions};
use crate::{paths, refusal};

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

/// Mails a link that signs in and then leads to `page`. It does the same whether or not the address has an account, so
/// that it cannot be used to find out.
pub fn ask_to_sign_in(
    service: &Service,
    typed: &str,
    page: &str,
    language: Language,
    caller: &Caller,
) -> Result<Address> {
    let address = inviting::typed_contact(typed)?.address;
    service.write(|tx| {
        // The link counts against the allowance of its own mail.
        let rules = Rules {
            who: Permission::LinkHolder(None),
            safeguard: Safeguard::Once(address.to_string()),
            limits: vec![],
            told: vec![],
        };
        let Some(admitted) = rules.admit(tx, caller)? else { return Ok(Outcome::UNCHANGED) };
        tx.cause = admitted.cause;
        let next_page = destination(service, tx.conn, page, &address)?;
        email_links::send(tx, &address, Purpose::SignIn { next_page }, language, &caller.nonce()?)?;
        admitted.complete(tx, Outcome::DONE)
    })?;
    Ok(address)
}

/// Where a sign-in that is asked for on this page should lead.
fn destination(service: &Service, conn: &mut Conn, page: &str, address: &Address) -> Result<String> {
    let mut token_for = |id: Option<EmailTokenId>| {
        let found = id.map_or(Ok(None), |id| email_tokens::find_even_if_ended(conn, id))?;
        Ok::<_, Error>(found.filter(|token| token.address == *address))
    };
    if let Some(ended) = paths::sign_in_token_in(page) {
        // It must be the same address, since the page may be a seat's.
        return Ok(token_for(service.links.sign_in_id(ended))?.map_or("/".to_owned(), |token| token.next_page));
    }
    let moving = token_for(paths::new_address_token_in(page).and_then(|token| service.links.new_address_id(token)))?;
    if moving.is_some() && accounts::by_address(conn, address)?.is_none() {
        return Err(refusal!("delivery-move-not-yet", address = address.as_str()).into());
    }
    Ok(page.to_owned())
}

/// The address that this form asked to sign in at and where that leads, while its link is good.
pub fn asked_by_form(service: &Service, form: &Nonce) -> Result<Option<(Address, String)>> {
    let found = service.db.read(|conn| email_tokens::of_form(conn, &form_id(service, form), service.now()))?;
    Ok(found.map(|token| (token.address, token.next_page)))
}

/// Where a link that has ended would have led this visitor, if it was theirs.
pub fn page_after_ended_link(service: &Service, token: &str, visitor: &Account) -> Result<Option<String>> {
    let Some(id) = service.links.sign_in_id(token) else { return Ok(None) };
    let found = service.db.read(|conn| email_tokens::find_even_if_ended(conn, id))?;
    Ok(found.filter(|token| token.address == visitor.address).map(|token| token.next_page))
}

/// Whose link this is, and where it leads. Looking does not use it up, since mail scanners look first.
pub fn peek_sign_in(service: &Service, token: &str) -> Result<(Address, String)> {
    let id = service.links.sign_in_id(token).ok_or(Error::BadLink)?;
    let found = service.db.read(|conn| email_tokens::find(conn, id, service.now()))?;
    let token = found.filter(|token| token.account_id.is_none()).ok_or(Error::BadLink)?;
    service.read(|conn| account::require_unblocked(conn, &token.address))?;
    Ok((token.address, token.next_page))
}

/// Uses the link up. The session comes from the `browser`'s own nonce, so that the second of a
/// double click is given the session that the first made, and nobody else can be.
pub fn sign_in(service: &Service, token: &str, browser: &Nonce, language: Language) -> Result<SignedIn> {
    let id = service.links.sign_in_id(token).ok_or(Error::BadLink)?;
    let session = Session(service.signer.derive("session", &[&id.0.to_be_bytes(), browser.as_bytes()]).to_string());
    let next_page = service.write(|tx| {
        let token = email_tokens::find(tx.conn, id, tx.now)?.filter(|token| token.account_id.is_none());
        open_session(tx, token, &session, language)
    })?;
    Ok(SignedIn { session, next_page })
}

/// As `sign_in`, with the mail's code typed into the page that answered the `form` which asked for it.
pub fn sign_in_by_code(service: &Service, to: &str, form: &Nonce, typed: &str, language: Language) -> Result<SignedIn> {
    let address = Contact::parse_one(to)?.address;
    let digits: String = typed.nfkc().filter(char::is_ascii_digit).collect();
    let secret: [&[u8]; 3] = [form.as_bytes(), address.as_str().as_bytes(), digits.as_bytes()];
    let session = Session(service.signer.derive("code session", &secret).to_string());
    // A wrong code is no error until the count of tries is committed.
    let next_page = service.write(|tx| match try_code(tx, &address, form, &digits) {
        Ok(token) => match open_session(tx, token, &session, language) {
            Err(Error::BadLink) => Ok(Err(Error::BadLink)),
            opened => opened.map(Ok),
        },
        Err(wrong @ (Error::BadLink | Error::Refused(_))) => Ok(Err(wrong)),
        Err(error) => Err(error),
    })??;
    Ok(SignedIn { session, next_page })
}

/// Gives the token that a right code uses up, or None where this may be a second press of a code that has been used.
fn try_code(tx: &mut Tx, address: &Address, form: &Nonce, digits: &str) -> Result<Option<EmailTokenRow>> {
    let asked_by = form_id(tx.service, form);
    let token = email_tokens::asked_by(tx.conn, address, &asked_by, tx.now)?;
    let token = token.filter(|token| tx.now < token.expires_at - EMAIL_TOKEN_LIFE + CODE_LIFE);
    let presses = Limit::CodePresses(asked_by.clone());
    if let Some(token) = &token {
        let tries_left = Limit::CodeTries(asked_by).count(tx)?;
        let is_right = tx.service.signer.matches(digits, &tx.service.links.sign_in_code(token.id));
        if !is_right && tries_left > 0 {
            return Err(refusal!("sign-in-wrong-code", tries = tries_left).into());
        }
        if !is_right || tries_left < 0 {
            return Err(Error::BadLink);
        }
    } else if !presses.has_begun(tx)? {
        return Err(Error::BadLink);
    }
    if presses.count(tx)? < 0 { Err(Error::BadLink) } else { Ok(token) }
}

/// Ends every link and code for the token's address. Gives the page to go on to, or None where the session was open already.
fn open_session(
    tx: &mut Tx,
    token: Option<EmailTokenRow>,
    session: &Session,
    language: Language,
) -> Result<Option<String>> {
    let token = match token {
        Some(token) if email_tokens::consume_sign_ins(tx.conn, &token.address)? => token,
        _ => return sessions::account(tx.conn, session.hash(), tx.now)?.map(|_| None).ok_or(Error::BadLink),
    };
    account::require_unblocked(tx.conn, &token.address)?;
    let name = token.address.suggested_name();
    let found = accounts::find_or_create(tx.conn, &token.address, &name, language.code(), tx.now)?;
    let before = accounts::lock(tx.conn, found.id)?.ok_or(Error::BadLink)?;
    // This mail arrived, so whatever made an earlier one bounce is over.
    let mut after = AccountRow { bounce: None, ..before.clone() };
    // A later browser may be a borrowed one, and says nothing of the language that they read.
    if after.browser_language.is_empty() {
        language.code().clone_into(&mut after.browser_language);
    }
    save_mail_change(tx, before, after)?;
    sessions::create(tx.conn, session.hash(), found.id, tx.now + Session::LIFE)?;
    Ok(Some(token.next_page))
}

/// The account that a cookie is signed in to.
pub fn visitor(service: &Service, session: &Session) -> Result<Option<Account>> {
    service.read(|conn| match sessions::account(conn, session.hash(), service.now())? {
        Some(row) if !account::is_blocked(conn, &row.address)? => Ok(Some(row.into())),
        _ => Ok(None),
    })
}

pub fn sign_out(service: &Service, session: &Session) -> Result<()> {
    Ok(service.db.write(|conn| sessions::delete(conn, session.hash()))?)
}

/// It goes in every form that a cookie authorises. Another site cannot know it.
pub fn csrf_token(service: &Service, session: &Session) -> String {
    service.signer.code("csrf", &[session.0.as_bytes()])
}

pub fn is_csrf_token(service: &Service, session: &Session, given: &str) -> bool {
    service.signer.matches(given, &csrf_token(service, session))
}
