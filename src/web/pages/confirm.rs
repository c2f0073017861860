//! Where a move's link in a mail leads: that one move, and a button. Only the button plays it.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::engine::DecisionId;
use crate::present::{Block, PlanForm, Preview};
use crate::service::actions::SeatAction;
use crate::service::{MailId, Result, table};
use crate::web::http::{Fields, MoveFields, Page, PlanFields, RequestContext, Response, get, post};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/s/{token}/confirm", get(show)).route("/s/{token}/confirm", post(play));
}

#[derive(Template)]
#[template(path = "confirm.html")]
struct ConfirmPage<'a> {
    page: Page<'a>,
    seat_path: String,
    sent: MoveFields,
    /// The answer whose link this is, if it held a reply from another address.
    held: String,
    /// None where the move can no longer be made.
    offer: Option<Offer>,
}

struct Offer {
    decision: DecisionId,
    text: String,
    sentence: String,
    lead: Vec<Block>,
    plan: Option<PlanForm>,
}

impl ConfirmPage<'_> {
    fn plan(&self) -> Option<PlanFields<'_>> {
        Some(PlanFields::with_move(self.offer.as_ref()?.plan.as_ref()?, &self.sent))
    }
}

fields! { struct HeldField { held: String } }

/// What came with the link, or with the form that has just been refused.
fn fields_of(ctx: &RequestContext) -> &Fields {
    if ctx.form.get("decision").is_some() { &ctx.form } else { &ctx.query }
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let asked: MoveFields = fields_of(ctx).parse()?;
    let decision = DecisionId::from_client(&asked.decision);
    match table::try_move(&ctx.service, &ctx.seat_token(), &decision, &asked.line()) {
        Ok(text) => page(ctx, Some((decision, text))),
        Err(error) => ctx.show_again(error, |ctx| page(ctx, None)),
    }
}

fn play(ctx: &mut RequestContext) -> Result<Response> {
    let form: MoveFields = ctx.form.parse()?;
    let decision = DecisionId::from_client(&form.decision);
    let outcome = ctx.at_seat(SeatAction::Move { decision, text: form.line(), plan: form.plan_line() });
    let HeldField { held } = ctx.form.parse()?;
    if let Some(answer) = held.parse().ok().filter(|_| outcome.is_ok()) {
        ctx.at_seat(SeatAction::TrustSender(MailId(answer)))?;
    }
    ctx.after(outcome, ctx.seat_token().path(), show)
}

fn page(ctx: &mut RequestContext, legal: Option<(DecisionId, String)>) -> Result<Response> {
    let view = ctx.seat()?;
    let (position, words) = (view.position(), ctx.words);
    let offer = legal.and_then(|(decision, text)| {
        let (Preview { sentence, board }, mut scene) = (position.explain(&text, words)?, position.scene(words));
        if let Some(board) = board {
            scene.lead.retain(|block| !matches!(block, Block::Board(_)));
            scene.lead.push(Block::Board(board));
        }
        Some(Offer { sentence, lead: scene.lead_and_hand(words), plan: view.offered_plan(words), decision, text })
    });
    let title = words.get(if offer.is_some() { "confirm-title" } else { "confirm-gone-title" });
    Response::html(&ConfirmPage {
        page: Page::of_game(ctx, title, position.edition),
        seat_path: view.token.path(),
        sent: ctx.form.parse()?,
        held: fields_of(ctx).parse::<HeldField>()?.held,
        offer,
    })
}
