//! A seat's standing orders: the plan by itself, and each order on its own.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::engine::Stage;
use crate::present::Block;
use crate::service::actions::SeatAction;
use crate::service::{Nonce, Result};
use crate::web::http::{MoveFields, MoveForm, Page, PlanFields, RequestContext, Response, get, post};
use crate::{paths, say};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/s/{token}/orders", get(show))
        .route("/s/{token}/orders", post(set_order))
        .route("/s/{token}/plan", post(set_plan));
}

#[derive(Template)]
#[template(path = "orders.html")]
struct OrdersPage<'a> {
    page: &'a Page<'a>,
    base: &'a str,
    in_force: Vec<String>,
    is_asked: bool,
    plan: Option<PlanFields<'a>>,
    lead: Vec<Block>,
    forms: Vec<MoveForm<'a>>,
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let view = ctx.seat()?;
    let position = view.position();
    let words = ctx.words;
    let base = view.token.path();
    let page = Page::of_game(ctx, words.get("orders-title"), position.edition);
    let mut forms = position.observation.order_forms(&position.orders, &position.audience(words));
    forms.retain(|_| position.ledger.stage == Stage::Playing);
    let is_asked = position.ledger.awaits(view.seat) || view.has_opportunity;
    for (_, form) in forms.iter_mut().filter(|(verb, _)| is_asked && verb.may_move) {
        form.submit = say!(words, "orders-go-now", action = &form.submit);
    }
    let action = paths::with_query(&paths::orders(&view.token), [("nonce", Nonce::fresh().to_string())]);
    let sent: MoveFields = ctx.form.parse()?;
    let plan = view.plan_form(words);
    let refused_plan = Some(&sent).filter(|sent| sent.has_plan());
    Response::html(&OrdersPage {
        page: &page,
        base: &base,
        in_force: position.orders_in_words(words),
        is_asked,
        plan: plan.as_ref().map(|plan| PlanFields { plan, sent: refused_plan, is_optional: false }),
        lead: position.scene(words).lead_and_hand(words),
        forms: MoveForm::all(&sent, &action, &forms),
    })
}

fields! { struct OrderQuery { nonce: String } }

fn set_order(ctx: &mut RequestContext) -> Result<Response> {
    // These forms are made like a move's, which have no field for a nonce.
    let OrderQuery { nonce } = ctx.query.parse()?;
    ctx.form.set("nonce", nonce);
    let action = SeatAction::Order(ctx.form.parse::<MoveFields>()?.line());
    ctx.after(ctx.at_seat(action), ctx.path.clone(), show)
}

fn set_plan(ctx: &mut RequestContext) -> Result<Response> {
    let action = SeatAction::Plan(ctx.form.parse::<MoveFields>()?.plan_line().unwrap_or_default());
    ctx.after(ctx.at_seat(action), ctx.seat_token().path(), show)
}
