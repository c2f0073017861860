//! An entrant's own page, and joining a season by the link that its organiser shares. The link of an invitation to a
//! season becomes the entrant's own once it is accepted, so until then it shows the invitation.

use actix_web::web::ServiceConfig;
use askama::Template;
use serde::Deserialize;

use crate::paths;
use crate::present::Block;
use crate::service::actions::{EntrantAction, SeasonAction};
use crate::service::seasons::{self, EntryView, Season};
use crate::service::{Error, Membership, Result, Status};
use crate::web::http::{Handler, Page, RequestContext, Response, get, post};
use crate::web::pages::invitation;

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/e/{token}", get(|ctx| first_of(ctx, show, invitation::show)))
        .route("/e/{token}", post(invitation::accept))
        .route("/e/{token}/decline", post(invitation::decline))
        .route("/e/{token}/refuse", get(|ctx| first_of(ctx, invitation::show, show)))
        .route("/e/{token}/refuse", post(|ctx| first_of(ctx, invitation::refuse_all, show)))
        .route("/e/{token}/allow", post(invitation::allow_again))
        .route("/e/{token}/roster", post(act))
        .route("/seasons/{season}/join/{code}", get(join_page))
        .route("/seasons/{season}/join/{code}", post(join));
}

/// One token may open an invitation, an entrant, or both.
fn first_of(ctx: &mut RequestContext, first: Handler, second: Handler) -> Result<Response> {
    match first(ctx) {
        Err(Error::BadLink) => second(ctx),
        response => response,
    }
}

#[derive(Template)]
#[template(path = "seasons/entry.html")]
struct EntryPage<'a> {
    page: Page<'a>,
    view: &'a EntryView,
    about: Vec<Block>,
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let view = seasons::entry(&ctx.service, &ctx.params.token)?;
    let page = Page::of_game(ctx, view.season.name.clone(), view.season.edition);
    Response::html(&EntryPage { page, about: view.season.about(ctx.words), view: &view })
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
enum EntryForm {
    Leave,
    LeaveAfter,
    Stay,
    Shout(ShoutForm),
    AskOut,
    PlayOn,
}

fields! { struct ShoutForm { shout: String } }

fn act(ctx: &mut RequestContext) -> Result<Response> {
    let action = match ctx.form.parse()? {
        EntryForm::Leave => EntrantAction::Leave,
        EntryForm::LeaveAfter => EntrantAction::SetLeavingAfter(true),
        EntryForm::Stay => EntrantAction::SetLeavingAfter(false),
        EntryForm::Shout(form) => EntrantAction::Shout(form.shout),
        EntryForm::AskOut => EntrantAction::SetAskingOut(true),
        EntryForm::PlayOn => EntrantAction::SetAskingOut(false),
    };
    let outcome = action.perform(&ctx.service, &ctx.params.token, &ctx.caller());
    ctx.after(outcome, paths::entry(&ctx.params.token), show)
}

#[derive(Template)]
#[template(path = "seasons/join.html")]
struct JoinPage<'a> {
    page: Page<'a>,
    season: &'a Season,
    about: Vec<Block>,
}

fn join_page(ctx: &mut RequestContext) -> Result<Response> {
    let (season, own) = seasons::join_view(&ctx.service, &ctx.season()?, &ctx.params.code, ctx.visitor())?;
    if let Some(path) = own {
        return Ok(Response::redirect(path));
    }
    let page = Page::of_game(ctx, season.name.clone(), season.edition);
    Response::html(&JoinPage { page, about: season.about(ctx.words), season: &season })
}

fn join(ctx: &mut RequestContext) -> Result<Response> {
    let action = SeasonAction::Join { code: ctx.params.code.clone(), joiner: ctx.form.parse()? };
    let outcome = action.perform(&ctx.service, &ctx.season()?, &ctx.caller());
    ctx.after(outcome, ctx.path.clone(), join_page)
}
