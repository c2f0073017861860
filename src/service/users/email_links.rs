//! Mailing a link that proves an address: to sign in there, or to move an account there.

use crate::engine::Span;
use crate::person::Address;
use crate::present::Language;
use crate::service::mail_queue::{MailJob, Notification};
use crate::service::tx::Tx;
use crate::service::{AccountId, Nonce, Result, Service};
use crate::store::EmailTokenId;
use crate::store::email_tokens::{self, EmailTokenRow};

/// It runs from when the mail goes out, so that an outage does not deliver a dead link.
pub const EMAIL_TOKEN_LIFE: Span = Span::minutes(30);
/// A code is short enough to guess at, so it has less time than its link, and few tries.
pub const CODE_LIFE: Span = Span::minutes(15);
/// After this long unsent, nobody is waiting for it any more.
const UNSENT_TOKEN_LIFE: Span = Span::days(1);

pub enum Purpose {
    SignIn { next_page: String },
    Move(AccountId),
}

pub fn send(tx: &mut Tx, address: &Address, purpose: Purpose, language: Language, form: &Nonce) -> Result<()> {
    let (account_id, next_page) = match purpose {
        Purpose::SignIn { next_page } => (None, next_page),
        Purpose::Move(account) => (Some(account), "/".to_owned()),
    };
    let token = EmailTokenRow {
        id: EmailTokenId::fresh(tx.now),
        address: address.clone(),
        account_id,
        next_page,
        language: language.code().to_owned(),
        created_at: tx.now,
        expires_at: tx.now + UNSENT_TOKEN_LIFE,
        asked_by: form_id(tx.service, form),
    };
    email_tokens::insert(tx.conn, &token)?;
    Notification::to_address(address, MailJob::EmailToken { id: token.id }).queue(tx)?;
    Ok(())
}

pub fn form_id(service: &Service, form: &Nonce) -> String {
    service.signer.code("sign-in form", &[form.as_bytes()])
}
