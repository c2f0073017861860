//! Joining a table by the link that its host shares.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::table::Terms;
use crate::engine::Receipt;
use crate::present::Block;
use crate::say;
use crate::service::Result;
use crate::service::actions::TableAction;
use crate::service::lobby::{self, Closed};
use crate::web::http::{Page, RequestContext, Response, get, post};
use crate::web::pages::join::lobby::JoinView;

pub fn routes(config: &mut ServiceConfig) {
    config.route("/t/{table}/join/{code}", get(show)).route("/t/{table}/join/{code}", post(join));
}

#[derive(Template)]
#[template(path = "join.html")]
struct JoinPage<'a> {
    page: Page<'a>,
    terms: Terms,
    primer: Vec<Block>,
    /// Since it is seen before the shout is given, it proves that the table's secret came first.
    receipt: Receipt,
    closed: Option<Closed>,
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let position = match lobby::join_view(&ctx.service, &ctx.table()?, &ctx.params.code, ctx.visitor())? {
        JoinView::Seated(token) => return Ok(Response::redirect(token.path())),
        JoinView::Lobby(position) => position,
    };
    let edition = position.edition;
    let words = ctx.words;
    Response::html(&JoinPage {
        page: Page::of_game(ctx, say!(words, "join-title", game = edition.title(words)), edition),
        terms: Terms::new(&position, position.ledger.seats.len() + 1, words),
        primer: (edition.primer)(words),
        receipt: position.ledger.receipt(),
        closed: Closed::of(&position.ledger),
    })
}

fn join(ctx: &mut RequestContext) -> Result<Response> {
    let action = TableAction::Join { code: ctx.params.code.clone(), joiner: ctx.form.parse()? };
    let outcome = action.perform(&ctx.service, &ctx.table()?, &ctx.caller());
    ctx.after(outcome, ctx.path.clone(), show)
}
