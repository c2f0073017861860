//! One-click unsubscribe (RFC 8058). The link alone is the right to do it, so it needs no sign-in.

use askama::Template;

use crate::service::Result;
use crate::service::post::Delivery;
use crate::web::frame::{Page, Reply, Visit};

#[derive(Template)]
#[template(path = "delivery/unsubscribe.html")]
struct UnsubscribePage<'a> {
    page: Page<'a>,
    path: String,
    is_subscribed: bool,
}

fn path(visit: &Visit) -> String {
    format!("/unsubscribe/{}", visit.param("token"))
}

pub(super) fn show(visit: &mut Visit) -> Result<Reply> {
    let is_subscribed = visit.service.subscriber(visit.param("token"))?.delivery != Delivery::Never;
    let title = visit.words.get(if is_subscribed { "unsubscribe-title" } else { "unsubscribe-done-title" });
    Reply::html(&UnsubscribePage { page: Page::new(visit, title), path: path(visit), is_subscribed })
}

/// A mail provider's POST must be answered without a redirect.
pub(super) fn stop(visit: &mut Visit) -> Result<Reply> {
    visit.service.set_subscribed(visit.param("token"), false)?;
    show(visit)
}

pub(super) fn undo(visit: &mut Visit) -> Result<Reply> {
    visit.service.set_subscribed(visit.param("token"), true)?;
    Ok(Reply::redirect(format!("{}?undone", path(visit))))
}
