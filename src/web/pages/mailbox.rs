//! The local mailbox: all mail "sent" by a server that has no SMTP server to send it through.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::service::{Error, LocalMail, MailId, Result};
use crate::web::frame::{Page, Reply, Visit, get};

/// Mail is styled inline, which the site's own policy forbids.
const MAIL_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; base-uri 'none'";

pub fn routes(config: &mut ServiceConfig) {
    config.route("/mailbox/{key}", get(list)).route("/mailbox/{key}/{id}", get(as_html));
}

#[derive(Template)]
#[template(path = "mailbox.html")]
struct Mailbox<'a> {
    page: Page<'a>,
    mails: Vec<LocalMail>,
    older: Option<u32>,
    site: String,
}

impl Mailbox<'_> {
    /// Our own links stand alone on their lines.
    fn link<'l>(&self, line: &'l str) -> Option<&'l str> {
        Some(line.trim()).filter(|line| line.starts_with(&self.site) && !line.contains(' '))
    }
}

fn list(visit: &mut Visit) -> Result<Reply> {
    let number: u32 = visit.query.text("page").parse().unwrap_or(0);
    let (mails, more) = visit.service.local_mailbox(visit.param("key"), number)?;
    let (page, site) = (Page::new(visit, visit.words.get("mailbox-title")), visit.service.links.url("/"));
    Reply::html(&Mailbox { page, mails, older: more.then(|| number + 1), site })
}

fn as_html(visit: &mut Visit) -> Result<Reply> {
    let mail = visit
        .service
        .local_mail(visit.param("key"), MailId(visit.param("id").parse().map_err(|_| Error::NotFound)?))?;
    Ok(Reply::content("text/html; charset=utf-8", mail.html).with_header("Content-Security-Policy", MAIL_POLICY))
}
