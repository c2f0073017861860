//! The operator's pages. The operator usually plays too, so they show no hidden card, no talk and no seat's link.

mod access;
mod overview;
mod person;
mod table;

use actix_web::web::ServiceConfig;

use super::http::{Handler, RequestContext, Response};
use crate::person::Address;
use crate::service::Result;
use crate::service::actions::OperatorAction;
use crate::{paths, refusal};

pub fn routes(config: &mut ServiceConfig) {
    config.configure(overview::routes).configure(access::routes).configure(table::routes).configure(person::routes);
}

/// Goes back to the form's own page, and never to where the action leads, which may be a seat.
fn after<T>(ctx: &mut RequestContext, done: Result<T>, show: Handler) -> Result<Response> {
    match done {
        Ok(_) => Ok(Response::redirect(paths::with_flag(&ctx.path, "saved"))),
        Err(error) => ctx.show_again(error, show),
    }
}

/// An operator who blocked their own account would shut themselves out.
fn block(ctx: &RequestContext, address: Address) -> Result<OperatorAction> {
    if ctx.visitor().is_some_and(|own| own.address == address) {
        return Err(refusal!("admin-own-address").into());
    }
    Ok(OperatorAction::SetBlocked { address, blocked: true })
}
