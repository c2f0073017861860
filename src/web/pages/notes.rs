//! A table's shouts and trade notes, for its host to hide.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::paths;
use crate::service::Result;
use crate::service::actions::TableAction;
use crate::service::table::{self, Note};
use crate::web::http::{Flag, Page, RequestContext, Response, get, post};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/t/{table}/notes", get(show)).route("/t/{table}/notes", post(hide));
}

#[derive(Template)]
#[template(path = "notes.html")]
struct Notes<'a> {
    page: Page<'a>,
    notes: Vec<Note>,
    back: String,
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let table = ctx.table()?;
    let notes = table::notes(&ctx.service, &table, ctx.signed_in()?)?;
    Response::html(&Notes { page: Page::new(ctx, ctx.words.get("hide-title")), notes, back: paths::host(table) })
}

fields! { struct HideForm { event: String, hidden: Flag } }

fn hide(ctx: &mut RequestContext) -> Result<Response> {
    let table = ctx.table()?;
    let HideForm { event, hidden } = ctx.form.parse()?;
    let action = TableAction::SetHidden { event: event.parse().unwrap_or(0), hidden: hidden.is_set };
    ctx.after(action.perform(&ctx.service, &table, &ctx.caller()), paths::notes(table), show)
}
