//! One-click unsubscribe (RFC 8058). The signed link authorises it, so it needs no sign-in.

use askama::Template;

use super::settings::ConfirmationsForm;
use crate::paths;
use crate::service::actions::{AccountAction, AccountKey};
use crate::service::{Account, Delivery, Outcome, Result, users};
use crate::web::http::{Page, RequestContext, Response};

#[derive(Template)]
#[template(path = "mail_settings/unsubscribe.html")]
struct UnsubscribePage<'a> {
    page: Page<'a>,
    path: String,
    is_subscribed: bool,
    account: Account,
}

pub(super) fn show(ctx: &mut RequestContext) -> Result<Response> {
    let account = users::subscriber(&ctx.service, &ctx.params.token)?;
    let is_subscribed = account.mail.delivery != Delivery::Never;
    let title = ctx.words.get(match (is_subscribed, ctx.flags.undone.is_set) {
        (true, true) => "unsubscribe-undone",
        (true, false) => "unsubscribe-title",
        (false, _) => "unsubscribe-done-title",
    });
    Response::html(&UnsubscribePage {
        page: Page::new(ctx, title),
        path: paths::unsubscribe(&ctx.params.token),
        is_subscribed,
        account,
    })
}

fn perform(ctx: &RequestContext, action: AccountAction) -> Result<Outcome> {
    action.perform(&ctx.service, AccountKey::Unsubscribe(&ctx.params.token), &ctx.caller())
}

/// A mail provider's POST must be answered without a redirect.
pub(super) fn stop(ctx: &mut RequestContext) -> Result<Response> {
    perform(ctx, AccountAction::SetSubscribed(false))?;
    show(ctx)
}

pub(super) fn undo(ctx: &mut RequestContext) -> Result<Response> {
    perform(ctx, AccountAction::SetSubscribed(true))?;
    Ok(Response::redirect(paths::with_flag(&paths::unsubscribe(&ctx.params.token), "undone")))
}

pub(super) fn set_confirmations(ctx: &mut RequestContext) -> Result<Response> {
    let ConfirmationsForm { wanted } = ctx.form.parse()?;
    perform(ctx, AccountAction::SetConfirmations(wanted.is_set))?;
    Ok(Response::redirect(paths::unsubscribe(&ctx.params.token)))
}
