//! The JSON API.

use actix_web::guard;
use actix_web::http::{StatusCode, header};
use actix_web::web::ServiceConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::http::{HttpError, Poll, RequestContext, Response, get, long_poll, post, public};
use crate::catalog::Position;
use crate::engine::{DecisionId, Outcome, Refusal, Seat, Stage, TableId, Time};
use crate::present::Words;
use crate::service::actions::SeatAction;
use crate::service::table::{self, SeatView};
use crate::service::{Caller, Error, Result, SeatToken, seasons, users};
use crate::{paths, refusal};

const WAITING_TABLES_A_PAGE: usize = 100;

pub fn routes(config: &mut ServiceConfig) {
    let has_token = guard::fn_guard(|request| {
        request.head().headers().get(header::AUTHORIZATION).is_some_and(|value| value.to_str().is_ok())
    });
    config.route("/api/v1/tables/{table}", get(show).guard(has_token)).route("/api/v1/tables/{table}", public(show));
    config.route("/api/v1/tables/{table}/moves", post(play)).route("/api/v1/tables/{table}/events", long_poll(events));
    config.route("/api/v1/tables/{table}/orders", post(set_order)).route("/api/v1/openapi.json", get(describe));
    config.route("/api/v1/waiting", get(waiting)).route("/api/v1/seasons/{season}", public(season));
}

fn describe(_: &mut RequestContext) -> Result<Response> {
    Ok(Response::content("application/json", include_str!("../../static/openapi.json")))
}

#[derive(Serialize)]
struct State<'a> {
    table: &'a TableId,
    game: &'a str,
    name: &'a str,
    status: &'a str,
    seat: Option<Seat>,
    names: &'a [String],
    events: u32,
    receipt: String,
    waiting_for: Vec<Seat>,
    decision: Option<DecisionId>,
    legal_moves: Vec<String>,
    orders: Vec<String>,
    view: serde_json::Value,
    result: Option<&'a Outcome>,
}

#[derive(Deserialize)]
struct MoveBody {
    /// Null is what a seat with no move was told, so it is stale rather than malformed.
    #[serde(deserialize_with = "Option::deserialize")]
    decision: Option<DecisionId>,
    #[serde(rename = "move")]
    played: String,
}

#[derive(Deserialize)]
struct OrderBody {
    order: String,
}

fn state(position: &Position) -> Result<Response> {
    let ledger = &position.ledger;
    Response::json(&State {
        table: position.table(),
        game: position.edition.id,
        name: &position.name,
        status: ledger.stage.name(),
        seat: position.viewer.seat(),
        names: &position.names,
        events: ledger.receipt().number,
        receipt: ledger.receipt().to_string(),
        waiting_for: ledger.waiting_for(),
        decision: position.decision(),
        legal_moves: position.observation.menu().legal_moves(),
        orders: position.observation.order_lines(&position.orders),
        view: position.observation.view(),
        result: if let Stage::Finished(outcome) = &ledger.stage { Some(outcome) } else { None },
    })
}

fn bearer(ctx: &RequestContext) -> Result<Option<&str>> {
    let Some(header) = ctx.header("authorization") else { return Ok(None) };
    match header.trim().split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim())),
        _ => Err(Error::BadLink),
    }
}

fn own_view(ctx: &RequestContext, token: &SeatToken) -> Result<SeatView> {
    let table = ctx.table()?;
    Some(table::seat_view(&ctx.service, token)?).filter(|view| *view.position().table() == table).ok_or(Error::BadLink)
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let table = ctx.table()?;
    match bearer(ctx)? {
        None => state(&table::public_view(&ctx.service, &table)?.position),
        Some(token) => state(own_view(ctx, &SeatToken::from_client(token))?.position()),
    }
}

fn events(ctx: &mut RequestContext) -> Result<Response> {
    let view = own_view(ctx, &SeatToken::from_client(bearer(ctx)?.ok_or(Error::BadLink)?))?;
    let Position { ledger, observation, .. } = view.position();
    let notices = observation.notices_after(Poll::of(ctx)?.after).into_iter();
    let notices: Vec<_> =
        notices.map(|(number, notice)| serde_json::json!({"event": number, "notice": notice})).collect();
    Response::json(&serde_json::json!({"events": ledger.receipt().number, "notices": notices}))
}

#[derive(Serialize)]
struct WaitingTable<'a> {
    table: &'a TableId,
    game: &'a str,
    title: String,
    seat: Seat,
    deadline: Option<Time>,
    token: String,
    url: String,
}

/// It takes the token of a player's feed, since a seat's may have been forwarded.
fn waiting(ctx: &mut RequestContext) -> Result<Response> {
    let player = users::feed_owner(&ctx.service, bearer(ctx)?.ok_or(Error::BadLink)?)?;
    let page = users::waiting_tables(&ctx.service, &player, ctx.offset(), WAITING_TABLES_A_PAGE)?;
    let next = page.next.map(|next| ctx.service.links.url(&paths::with_offset(&ctx.path, next)));
    let tables = page.items.iter().map(|table| WaitingTable {
        table: &table.id,
        game: table.edition.id,
        title: table.title(Words::new(player.mail_language)),
        seat: table.seat,
        deadline: table.deadline,
        token: table.token.to_string(),
        url: ctx.service.links.url(&table.path),
    });
    Response::json(&serde_json::json!({"tables": tables.collect::<Vec<_>>(), "next": next}))
}

fn season(ctx: &mut RequestContext) -> Result<Response> {
    let seasons::Overview { season, standings, tables, .. } =
        seasons::overview(&ctx.service, &ctx.season()?, None, None)?;
    Response::json(&serde_json::json!({
        "season": season.id,
        "name": season.name,
        "game": season.edition.id,
        "status": season.status.word(),
        "tables": tables,
        "standings": standings.iter().map(|line| &line.standing).collect::<Vec<_>>(),
    }))
}

/// Performs the action that a request's body stands for. A bad token counts before a bad body.
fn perform<T: DeserializeOwned>(
    ctx: &RequestContext,
    bad_body: fn(String) -> Refusal,
    action_of: fn(T) -> SeatAction,
) -> Result<Response> {
    let table = ctx.table()?;
    let token = SeatToken::from_client(bearer(ctx)?.ok_or(Error::BadLink)?);
    match serde_json::from_slice(&ctx.body) {
        Ok(body) => {
            state(&action_of(body).perform_at(&ctx.service, Some(&table), &token, &Caller::ANONYMOUS)?.position()?)
        }
        Err(error) => {
            table::seat_view(&ctx.service, &token)?;
            let status = if error.is_data() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::BAD_REQUEST };
            Ok(HttpError::new(status, bad_body(error.to_string())).response(ctx))
        }
    }
}

fn play(ctx: &mut RequestContext) -> Result<Response> {
    let bad_body = |cause| refusal!("api-bad-body", cause = cause);
    perform(ctx, bad_body, |body: MoveBody| {
        let decision = body.decision.unwrap_or_else(|| DecisionId::from_client(""));
        SeatAction::Move { decision, text: body.played, plan: None }
    })
}

fn set_order(ctx: &mut RequestContext) -> Result<Response> {
    let bad_body = |cause| refusal!("api-bad-order-body", cause = cause);
    perform(ctx, bad_body, |body: OrderBody| SeatAction::Order(body.order))
}
