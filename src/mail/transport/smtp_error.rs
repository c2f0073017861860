//! At which step an SMTP conversation failed, and which `TransportError` that amounts to.

use std::error::Error as _;
use std::time::Duration;
use std::{io, iter};

use lettre::transport::smtp::Error;

use super::cause::Cause;
use super::error::TransportError;
use super::server::Server;
use crate::engine::text;

pub const TOKEN_REFUSED: &str =
    "refused the token: check that the command prints a fresh one for this user, with the right to use mail";
const MAX_REPLY_CHARS: usize = 400;

#[derive(Clone, Copy)]
pub(super) enum Step {
    /// TCP, TLS, the greeting and EHLO. Also RSET, whose errors are never reported.
    Connect,
    Login,
    TokenLogin,
    Sender,
    Recipient,
    /// The DATA command.
    Data,
    /// The message, its final dot and the reply to that.
    EndOfData,
    /// Its errors are never reported.
    Quit,
}

impl Step {
    /// Once the sender is accepted, a failure is one mail's own. If the server is really gone, the next mail finds out.
    pub fn blame(self, error: TransportError) -> TransportError {
        match (self, error) {
            (Step::Connect | Step::Login | Step::TokenLogin | Step::Sender, error) => error,
            (_, TransportError::Transient(why) | TransportError::Config(why)) => TransportError::Deferred(why),
            (_, error) => error,
        }
    }
}

pub fn from_lettre(step: Step, error: &Error, server: &Server, timeout: Duration) -> TransportError {
    let text = error.source().map(ToString::to_string).unwrap_or_default();
    if let Some(code) = error.status() {
        return classify(step, code.into(), &text);
    }
    let mut sources = iter::successors(error.source(), |&source| source.source());
    let cause = match sources.find_map(|source| source.downcast_ref::<io::Error>()) {
        Some(cause) => cause,
        // Only this text tells a closed connection from a malformed reply.
        None if text == "incomplete response" => &io::ErrorKind::UnexpectedEof.into(),
        None if error.is_response() => &io::Error::new(io::ErrorKind::InvalidData, "its answer is not SMTP"),
        // A server refuses a token with a challenge that holds the reason.
        None if error.is_client() && matches!(step, Step::TokenLogin) => return unsupported(TOKEN_REFUSED),
        None if error.is_client() => return unsupported("asks for more than a user and password"),
        None => &io::Error::other(text),
    };
    step.blame(TransportError::from_io(cause, server, timeout))
}

/// `advice` continues "the SMTP server".
pub fn unsupported(advice: &str) -> TransportError {
    TransportError::Config(format!("the SMTP server {advice}"))
}

/// Only a refusal of the connection, the login or the sender is an outage.
fn classify(step: Step, code: u16, text: &str) -> TransportError {
    let reply: String = text::one_line(&format!("{code} {text}")).chars().take(MAX_REPLY_CHARS).collect();
    let operator = |advice: &str| TransportError::Config(format!("the SMTP server {advice}. It said: {reply}"));
    match (step, code, Cause::of(&reply)) {
        (Step::Recipient | Step::Data | Step::EndOfData, ..=499, _) => TransportError::Deferred(reply),
        (_, ..=499, _) => TransportError::Transient(format!("the SMTP server cannot take mail now. It said: {reply}")),
        (Step::Login, ..) => {
            operator("refused the login: check the user and password (many providers need an app password)")
        }
        (Step::TokenLogin, ..) => operator(TOKEN_REFUSED),
        (_, 530 | 538, _) => operator("wants TLS or a login: add ?tls=required, or a user and password, to the URL"),
        (Step::Connect, ..) => operator("refused the connection: check the host and port"),
        (Step::Sender, ..) => operator("refused the sender: check that this account may send from that address"),
        (_, _, Cause::FullMailbox) => TransportError::Deferred(reply),
        (_, _, Cause::NoMailbox) => TransportError::Recipient(reply),
        (_, _, Cause::Sender | Cause::SendingLimit) => TransportError::Account(reply),
        (Step::Recipient, 501 | 504 | 553, Cause::Unstated) | (_, 552, _) => TransportError::Message(reply),
        _ => TransportError::Refused(reply),
    }
}
