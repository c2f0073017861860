//! Confirming a change of address.

use actix_web::http::StatusCode;
use askama::Template;

use crate::person::Address;
use crate::service::actions::{AccountAction, AccountKey};
use crate::service::{Error, Result, users};
use crate::web::http::{HttpError, Page, RequestContext, Response};
use crate::{paths, refusal};

#[derive(Template)]
#[template(path = "mail_settings/address.html")]
struct AddressPage<'a> {
    page: Page<'a>,
    /// The old address and the new. None until the account's owner signs in.
    change: Option<(&'a Address, Address)>,
    is_done: bool,
}

pub(super) fn show(ctx: &mut RequestContext) -> Result<Response> {
    let change = match users::peek_new_address(&ctx.service, &ctx.params.token, ctx.visitor()) {
        Err(Error::NotOwner) => None,
        Err(Error::Refused(done)) => {
            return Response::html(&AddressPage {
                page: Page::new(ctx, ctx.words.refusal(&done)),
                change: None,
                is_done: true,
            });
        }
        Err(Error::BadLink) => {
            return Ok(HttpError::new(StatusCode::NOT_FOUND, refusal!("delivery-move-ended")).response(ctx));
        }
        new => Some((&ctx.signed_in()?.address, new?)),
    };
    let status = if change.is_some() { StatusCode::OK } else { StatusCode::FORBIDDEN };
    let page = Page::new(ctx, ctx.words.get("mail-new-address"));
    Ok(Response::html(&AddressPage { page, change, is_done: false })?.with_status(status))
}

pub(super) fn confirm(ctx: &mut RequestContext) -> Result<Response> {
    let outcome =
        AccountAction::ConfirmMove(ctx.params.token.clone()).perform(&ctx.service, AccountKey::Own, &ctx.caller());
    ctx.after(outcome, paths::with_flag(paths::MAIL_SETTINGS, "saved"), show)
}
