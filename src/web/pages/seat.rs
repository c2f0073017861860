//! A seat's page, and the forms on it.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::table::Overview;
use super::talk::Talk;
use super::votes::Vote;
use crate::engine::{DecisionId, Seat, Verb};
use crate::present::{Block, Form, Scene, Words};
use crate::service::Result;
use crate::service::actions::SeatAction;
use crate::service::table::{self, MAX_NOTES_CHARS, MAX_REMARK_CHARS, SeatView};
use crate::service::users::{self, TableSummary};
use crate::web::http::{MoveFields, MoveForm, Page, RequestContext, Response, get, post};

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
    recap: Option<String>,
    /// The card that a link chose, where the forms are all folded.
    picked_card: Option<&'a str>,
    lead: Lead,
    decision: Option<&'a DecisionId>,
    forms: Vec<MoveForm<'a>>,
    /// The move that has just been refused.
    typed_move: String,
    example: String,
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
    votes: Vec<Vote>,
    talk: Talk<'a>,
    shows_notes: bool,
    notes_version: String,
}

/// What a player needs in order to choose, set around the forms so that they come as early as they can.
struct Lead {
    above: Vec<Block>,
    below: Vec<Block>,
    /// The usual form has one, and needs the screen for it.
    has_board: bool,
}

impl Lead {
    /// A form that is shown at once comes before the hand, and what it shows itself is not shown twice.
    fn around(scene: &Scene, forms: &[(Verb, Form)], words: Words) -> Lead {
        let Some((_, usual)) = Form::usual(forms).filter(|(_, form)| !form.inputs.is_empty()) else {
            return Lead { above: scene.lead_and_hand(words), below: Vec::new(), has_board: false };
        };
        let mut above = scene.lead.clone();
        above.retain(|block| usual.board().is_none() || !matches!(block, Block::Board(_)));
        let shows_hand = usual.cards().iter().map(|(_, face)| face).eq(&scene.hand);
        Lead {
            above,
            below: if shows_hand { Vec::new() } else { scene.hand_blocks(words) },
            has_board: usual.board().is_some(),
        }
    }
}

// A link in a mail chooses a card or a square, for as long as its decision is open.
fields! { struct PickQuery { decision: String, pick: String } }

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let view = ctx.seat()?;
    let position = view.position();
    let words = ctx.words;
    let base = view.token.path();
    let audience = position.audience(words);
    let state = position.ledger.seat(view.seat).cloned().unwrap_or_default();
    let in_person = !state.held_by_bot;
    let can_move_on = in_person && position.ledger.awaits(view.seat) || view.has_opportunity;
    let ask = position.ask(words).filter(|_| in_person);
    let title = ask
        .as_ref()
        .filter(|_| can_move_on)
        .map_or_else(|| Overview::status(position, words), |ask| ask.headline.clone());
    let page = Page::of_game(ctx, title, position.edition);

    let forms = if in_person { position.observation.forms(&audience) } else { Vec::new() };
    let in_force = position.orders_in_words(words);
    let order_results = position.order_results(words);
    let recap = position.recap(position.before_own_move(), words);
    let own_bytes = in_force.iter().chain(&order_results).chain(&recap).map(String::len).sum();
    let mut overview = Overview::new(&view.table, position.before_own_move(), own_bytes, &page);
    overview.refreshes &= !can_move_on;
    let lead = Lead::around(&overview.scene, &forms, words);
    let decision = position.decision().filter(|_| in_person);
    let sent: MoveFields = ctx.form.parse()?;
    let plan = can_move_on.then(|| view.offered_plan(words)).flatten();
    let is_newcomer = !overview.is_over && table::is_first_game(&ctx.service, &view)?;
    let link: PickQuery = ctx.query.parse()?;
    let picked = if decision.as_ref().is_some_and(|open| open.as_str() == link.decision) { &link.pick } else { "" };
    let move_forms =
        decision.as_ref().map(|decision| MoveForm::for_decision(&sent, &base, &forms, decision, picked, plan.as_ref()));
    let picked_card = overview.scene.hand.iter().find(|face| face.code == picked && Form::usual(&forms).is_none());
    let response = Response::html(&SeatPage {
        page: &page,
        view: &view,
        overview: &overview,
        base: &base,
        ask: ask.map(|ask| ask.text),
        recap,
        picked_card: picked_card.map(|face| face.code.as_str()),
        next_table: if can_move_on { None } else { next_table(ctx, &view)? },
        lead,
        decision: decision.as_ref(),
        forms: move_forms.unwrap_or_default(),
        typed_move: sent.line(),
        example: forms.first().and_then(|(verb, _)| verb.moves().into_iter().next()).unwrap_or_default(),
        primer: if is_newcomer { (position.edition.primer)(words) } else { Vec::new() },
        can_move_on,
        in_force,
        order_results,
        has_moved: state.last_own_move > 0,
        held_by_bot: state.held_by_bot && overview.is_playing,
        votes: Vote::all(&view, words).into_iter().filter(|vote| vote.is_proposed).collect(),
        talk: Talk::new(&view, overview.budget.talk, &page),
        notes_version: table::notes_version(&view.notes),
        shows_notes: view.notes.len() <= NOTES_BYTES_SHOWN || ctx.flags.notes.is_set || page.was_sent("notes"),
    })?;
    Ok(overview.refreshing(response))
}

fn next_table(ctx: &RequestContext, view: &SeatView) -> Result<Option<TableSummary>> {
    let Some(player) = ctx.visitor().filter(|player| view.is_owned_by(Some(player))) else { return Ok(None) };
    Ok(users::waiting_tables(&ctx.service, player, 0, 1)?.items.pop())
}

/// Performs the action, and goes back to the seat's page with `suffix` on its address.
fn perform(ctx: &mut RequestContext, action: SeatAction, suffix: &str) -> Result<Response> {
    ctx.after(ctx.at_seat(action), ctx.seat_token().path() + suffix, show)
}

fn play(ctx: &mut RequestContext) -> Result<Response> {
    let form: MoveFields = ctx.form.parse()?;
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
    perform(ctx, SeatAction::SaveNotes { text: notes, version }, "?notes#notes")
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
