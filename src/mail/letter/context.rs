//! What every letter is written with. Each link of a letter is made here, so with `--mail-only` none leads to the site.

use crate::mail::MailSettings;
use crate::person::Address;
use crate::present::Words;
use crate::service::Links;
use crate::service::outbox::OutgoingMail;

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub words: Words,
    /// A reply that a link opens has this token.
    pub reply_token: &'a str,
    pub unsubscribe_path: Option<&'a str>,
    links: &'a Links,
    settings: &'a MailSettings,
}

/// Where a link leads.
#[derive(Clone)]
pub(super) struct Destination {
    pub url: String,
    /// It is set where the link opens a reply with this in it. Plain text shows these words, and not the link.
    pub typed: Option<String>,
}

impl<'a> Context<'a> {
    pub fn new(mail: &'a OutgoingMail, links: &'a Links, settings: &'a MailSettings) -> Context<'a> {
        let unsubscribe_path = mail.unsubscribe_path.as_deref();
        Context { words: Words::new(mail.language), reply_token: &mail.reply_token, unsubscribe_path, links, settings }
    }

    /// For a part of a letter that is about another seat or question than the whole.
    pub fn with_token(self, reply_token: &'a str) -> Context<'a> {
        Context { reply_token, ..self }
    }

    pub fn takes_replies(&self) -> bool {
        self.settings.reply_address.is_some()
    }

    pub fn is_mail_only(&self) -> bool {
        self.settings.mail_only
    }

    pub fn club_address(&self) -> &str {
        self.settings.reply_address.as_ref().map_or("", Address::as_str)
    }

    /// Gives None where players cannot reach the site.
    pub fn page(&self, path: &str) -> Option<Destination> {
        (!self.is_mail_only()).then(|| Destination { url: self.links.url(path), typed: None })
    }

    /// Gives None where replies are not taken.
    pub fn reply(&self, typed: &str) -> Option<Destination> {
        // A new mail has no parent, so the subject is what is left if a provider drops the + part.
        let url = self.settings.mailto(self.reply_token, &format!("Turnpost {}", self.reply_token), typed)?;
        Some(Destination { url, typed: Some(typed.to_owned()) })
    }

    /// As `reply`, where an ordinary reply to the letter would not do. So plain text shows the link too.
    pub fn new_mail(&self, typed: &str) -> Option<Destination> {
        self.reply(typed).map(|reply| Destination { typed: None, ..reply })
    }

    /// The page, or else the reply that does the same.
    pub fn page_or_reply(&self, path: &str, typed: &str) -> Option<Destination> {
        self.page(path).or_else(|| self.reply(typed))
    }

    /// A reply, only where there is no page to do it on.
    pub fn reply_if_mail_only(&self, typed: &str) -> Option<Destination> {
        self.reply(typed).filter(|_| self.is_mail_only())
    }
}
