//! A player's page.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::engine::Span;
use crate::paths;
use crate::present::when;
use crate::service::actions::{AccountAction, AccountKey};
use crate::service::seasons::{self, PlayerView, player_name, points_text};
use crate::service::{AccountId, Error, Result};
use crate::web::http::{Flag, Page, RequestContext, Response, post, public};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/players/{id}", public(show)).route("/account/public", post(set_public));
}

#[derive(Template)]
#[template(path = "seasons/player.html")]
struct PlayerPage<'a> {
    page: Page<'a>,
    view: &'a PlayerView,
}

impl PlayerPage<'_> {
    fn decimal(&self, number: &f64) -> String {
        format!("{number:.1}").replace('.', &self.page.words().get("decimal-mark"))
    }

    /// In whole minutes, or from two hours on in whole hours.
    fn usual_wait(&self) -> Option<String> {
        let promptness = self.view.promptness;
        let mean = promptness.waited.millis().checked_div(promptness.answers.into())?;
        let unit = if mean < Span::hours(2).millis() { Span::minutes(1) } else { Span::hours(1) };
        Some(when::span(unit.times(((mean + unit.millis() / 2) / unit.millis()).max(1)), self.page.words()))
    }
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let id = ctx.params.id.parse().map(AccountId).map_err(|_| Error::NotFound)?;
    let view = seasons::player(&ctx.service, id, ctx.visitor())?;
    Response::html(&PlayerPage { page: Page::new(ctx, player_name(&view.name, ctx.words)), view: &view })
}

fields! { struct PublicForm { public: Flag } }

fn set_public(ctx: &mut RequestContext) -> Result<Response> {
    let player = ctx.signed_in()?;
    let PublicForm { public } = ctx.form.parse()?;
    AccountAction::SetPublic(public.is_set).perform(&ctx.service, AccountKey::Own, &ctx.caller())?;
    Ok(Response::redirect(paths::player(player.id.0)))
}
