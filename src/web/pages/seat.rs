//! A seat's page, and the forms on it.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::decision::{Decision, Lead};
use super::table::Overview;
use super::talk::Talk;
use super::votes::Vote;
use crate::engine::{DecisionId, Seat};
use crate::present::Block;
use crate::refusal;
use crate::service::Result;
use crate::service::actions::SeatAction;
use crate::service::table::{self, MAX_NOTES_CHARS, MAX_REMARK_CHARS, SeatView};
use crate::service::users::{self, TableSummary};
use crate::web::http::{HandFields, MoveFields, MoveForm, Page, RequestContext, Response, get, post};

/// Longer notes are a link away, for the page's budget.
const NOTES_BYTES_SHOWN: usize = 400;

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/s/{token}", get(show))
        .route("/s/{token}", post(play))
        .route("/s/{token}/say", post(say))
        .route("/s/{token}/notes", post(save_notes))
        .route("/s/{token}/take-back", post(take_back))
        .route("/s/{token}/nudge", post(nudge))
        .route("/s/{token}/vote", post(vote))
        .route("/s/{token}/resume", post(resume));
}

#[derive(Template)]
#[template(path = "seat.html")]
struct SeatPage<'a> {
    page: &'a Page<'a>,
    view: &'a SeatView,
    overview: &'a Overview,
    base: &'a str,
    ask: Option<String>,
    lead: Lead,
    decision: Option<&'a Decision>,
    hand_form: Option<HandFields<'a>>,
    forms: Vec<MoveForm<'a>>,
    /// What has just been sent and refused, or nothing.
    sent: &'a MoveFields,
    /// It is shown until the player's first game ends.
    primer: Vec<Block>,
    /// Another table that waits for this player, if they are signed in.
    next_table: Option<TableSummary>,
    /// The player is awaited, or need not wait for the others.
    can_move_on: bool,
    in_force: Vec<String>,
    order_results: Vec<String>,
    has_moved: bool,
    held_by_bot: bool,
    is_mail_queued: bool,
    votes: Vec<Vote>,
    talk: Talk<'a>,
    shows_notes: bool,
    notes_version: String,
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let view = ctx.seat()?;
    let position = view.position();
    let words = ctx.words;
    let base = view.token.path();
    let state = position.ledger.seat(view.seat).cloned().unwrap_or_default();
    let in_person = !state.held_by_bot;
    let can_move_on = in_person && position.ledger.awaits(view.seat) || view.has_opportunity;
    let sent: MoveFields = ctx.form.parse()?;
    let decision = if in_person { Decision::of(&view, &sent, can_move_on, ctx)? } else { None };
    let decision = decision.as_ref();
    let ask = position.ask(words).filter(|_| in_person);
    let step_title = decision.and_then(Decision::step_title);
    let question = ask.as_ref().filter(|_| step_title.is_none()).map(|ask| ask.text.clone());
    let headline = step_title.or(ask.filter(|_| can_move_on).map(|ask| ask.headline));
    let page = Page::of_game(ctx, headline.unwrap_or_else(|| Overview::status(&view.table, words)), position.edition);

    let in_force = position.orders_in_words(words);
    let order_results = position.order_results(words);
    let recap = position.recap(position.before_own_move(), words);
    let own_bytes = in_force.iter().chain(&order_results).chain(&recap).map(String::len).sum();
    let mut overview = Overview::new(&view.table, position.before_own_move(), own_bytes, &page);
    overview.refreshes &= !can_move_on;
    let is_newcomer = !overview.is_over && table::is_first_game(&ctx.service, &view)?;
    let response = Response::html(&SeatPage {
        page: &page,
        view: &view,
        overview: &overview,
        base: &base,
        lead: Lead::around(&overview.scene, decision, question.as_deref().unwrap_or_default(), &recap, words),
        ask: question,
        next_table: if can_move_on { None } else { next_table(ctx, &view)? },
        decision,
        hand_form: decision.and_then(|decision| decision.hand_fields(&base, &overview.scene.hand, &sent, words)),
        forms: decision.map(|decision| decision.move_forms(&base, &sent)).unwrap_or_default(),
        sent: &sent,
        primer: if is_newcomer { (position.edition.primer)(words) } else { Vec::new() },
        can_move_on,
        in_force,
        order_results,
        has_moved: state.last_own_move > 0,
        held_by_bot: state.held_by_bot && overview.is_playing,
        is_mail_queued: table::is_turn_mail_queued(&ctx.service, &view)?,
        votes: Vote::all(&view, words).into_iter().filter(|vote| vote.is_proposed).collect(),
        talk: Talk::new(&view, overview.budget.talk, &page),
        notes_version: table::notes_version(&view.notes),
        shows_notes: view.notes.len() <= NOTES_BYTES_SHOWN || ctx.flags.notes.is_set || page.was_sent("notes"),
    })?;
    Ok(overview.refreshing(response))
}

fn next_table(ctx: &RequestContext, view: &SeatView) -> Result<Option<TableSummary>> {
    let Some(player) = ctx.visitor().filter(|player| view.is_owned_by(Some(player))) else { return Ok(None) };
    users::next_table(&ctx.service, player)
}

/// Performs the action, and goes back to the seat's page with `suffix` on its address.
fn perform(ctx: &mut RequestContext, action: SeatAction, suffix: &str) -> Result<Response> {
    ctx.after(ctx.at_seat(action), ctx.seat_token().path() + suffix, show)
}

fn play(ctx: &mut RequestContext) -> Result<Response> {
    let form: MoveFields = ctx.form.parse()?;
    if form.opened().is_some() {
        return show(ctx);
    }
    if form.lacks_card() {
        return ctx.show_again(refusal!("seat-no-card-chosen").into(), show);
    }
    let decision = DecisionId::from_client(&form.decision);
    perform(ctx, SeatAction::Move { decision, text: form.line(), plan: form.plan_line() }, "")
}

fields! { struct TalkForm { to: String, text: String, seen: String } }

fn say(ctx: &mut RequestContext) -> Result<Response> {
    let TalkForm { to, text, seen } = ctx.form.parse()?;
    if to.is_empty() {
        return perform(ctx, SeatAction::Say(text), "#talk");
    }
    // A listener that cannot be read must not turn a whisper into talk for all.
    let listener = to.parse().unwrap_or(Seat::at(usize::MAX));
    perform(ctx, SeatAction::Whisper { listener, seen: seen.parse().unwrap_or(0), text }, "#talk")
}

fields! { struct NotesForm { notes: String, version: String } }

fn save_notes(ctx: &mut RequestContext) -> Result<Response> {
    let NotesForm { notes, version } = ctx.form.parse()?;
    perform(ctx, SeatAction::SaveNotes { text: notes, version }, "?notes&saved#notes")
}

fn take_back(ctx: &mut RequestContext) -> Result<Response> {
    perform(ctx, SeatAction::TakeBack, "")
}

fn nudge(ctx: &mut RequestContext) -> Result<Response> {
    perform(ctx, SeatAction::Nudge, "?nudged")
}

fields! { struct VoteForm { motion: String, vote: String } }

fn vote(ctx: &mut RequestContext) -> Result<Response> {
    let VoteForm { motion, vote } = ctx.form.parse()?;
    perform(ctx, SeatAction::Vote { motion: motion.parse()?, in_favour: vote == "yes" }, "")
}

fn resume(ctx: &mut RequestContext) -> Result<Response> {
    perform(ctx, SeatAction::Resume, "")
}
