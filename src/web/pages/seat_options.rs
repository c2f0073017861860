//! What a player does with a seat besides playing it: its mail, its link, and leaving.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::votes::Vote;
use crate::engine::Stage;
use crate::paths;
use crate::person::Address;
use crate::service::actions::SeatAction;
use crate::service::table::SeatView;
use crate::service::{Error, Result, lobby};
use crate::web::http::{Flag, Page, RequestContext, Response, get, post};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/s/{token}/options", get(options))
        .route("/s/{token}/mute", post(mute))
        .route("/s/{token}/ignore", post(ignore))
        .route("/s/{token}/address", get(address))
        .route("/s/{token}/address", post(attach))
        .route("/s/{token}/replace-link", post(replace_link))
        .route("/s/{token}/substitute", post(ask_substitute))
        .route("/s/{token}/keep", post(keep_seat))
        .route("/s/{token}/resign", post(resign));
}

#[derive(Template)]
#[template(path = "options.html")]
struct Options<'a> {
    page: Page<'a>,
    view: &'a SeatView,
    base: String,
    url: String,
    votes: Vec<Vote>,
    is_owner: bool,
    /// Who has been offered the seat.
    substitute: Option<Address>,
}

fn options(ctx: &mut RequestContext) -> Result<Response> {
    let view = ctx.seat()?;
    Response::html(&Options {
        page: Page::of_game(ctx, ctx.words.get("options-title"), view.position().edition),
        view: &view,
        base: view.token.path(),
        url: ctx.service.links.url(&view.token.path()),
        votes: Vote::all(&view, ctx.words),
        is_owner: view.is_owned_by(ctx.visitor()),
        substitute: ctx
            .visitor()
            .map_or(Ok(None), |player| lobby::substitute_asked(&ctx.service, &view.token, player))?,
    })
}

/// Performs the action, and goes back to the options with `suffix` on their address.
fn perform(ctx: &mut RequestContext, action: SeatAction, suffix: &str) -> Result<Response> {
    ctx.after(ctx.at_seat(action), paths::options(ctx.seat_token()) + suffix, options)
}

fields! { struct MuteForm { muted: Flag } }

fn mute(ctx: &mut RequestContext) -> Result<Response> {
    let MuteForm { muted } = ctx.form.parse()?;
    perform(ctx, SeatAction::SetMuted(muted.is_set), "")
}

fields! { struct IgnoreForm { seat: String, ignored: Flag } }

fn ignore(ctx: &mut RequestContext) -> Result<Response> {
    let IgnoreForm { seat, ignored } = ctx.form.parse()?;
    let other = seat.parse().map_err(|_| Error::NotFound)?;
    perform(ctx, SeatAction::SetIgnored { other, ignored: ignored.is_set }, "#players")
}

#[derive(Template)]
#[template(path = "seat_address.html")]
struct AddressPage<'a> {
    page: Page<'a>,
    base: String,
    url: String,
    has_account: bool,
}

fn address(ctx: &mut RequestContext) -> Result<Response> {
    let view = ctx.seat()?;
    Response::html(&AddressPage {
        page: Page::of_game(ctx, ctx.words.get("guest-title"), view.position().edition),
        base: view.token.path(),
        url: ctx.service.links.url(&view.token.path()),
        has_account: view.has_account(),
    })
}

fn attach(ctx: &mut RequestContext) -> Result<Response> {
    ctx.after(ctx.at_seat(SeatAction::AttachAccount), paths::seat_address(ctx.seat_token()), address)
}

fn replace_link(ctx: &mut RequestContext) -> Result<Response> {
    match ctx.at_seat(SeatAction::ReplaceLink) {
        Ok(outcome) => {
            let token = outcome.next.as_deref().and_then(paths::seat_token_in).ok_or(Error::BadLink)?;
            Ok(Response::redirect(paths::with_flag(&paths::options(token), "replaced")))
        }
        Err(error) => ctx.show_again(error, options),
    }
}

fields! { struct SubstituteForm { address: String } }

fn ask_substitute(ctx: &mut RequestContext) -> Result<Response> {
    let SubstituteForm { address } = ctx.form.parse()?;
    perform(ctx, SeatAction::AskSubstitute(address), "?asked")
}

fn keep_seat(ctx: &mut RequestContext) -> Result<Response> {
    perform(ctx, SeatAction::KeepSeat, "")
}

fn resign(ctx: &mut RequestContext) -> Result<Response> {
    perform(ctx, SeatAction::Resign, "")
}
