//! The list of events, the table after any one of them, and the picture of a whole game.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::url::{HistoryUrl, Link};
use crate::engine::{Entry, Seat, TableId, Viewer};
use crate::present::{Block, Scene, Words, story};
use crate::service::history::{self, Access, EventLine, History};
use crate::service::{Error, Result};
use crate::web::http::{Page, RequestContext, Response, public};
use crate::{paths, refusal, say};

const EVENTS_A_PAGE: usize = 50;
/// Of the same turn, told above a position's own event.
const EARLIER_EVENTS: usize = 8;

pub fn routes(config: &mut ServiceConfig) {
    for base in [paths::table("{table}"), paths::seat("{token}")] {
        config.route(&paths::history(&base), public(list)).route(&paths::event(&base, "{event}"), public(position));
    }
    config.route("/t/{table}/picture", public(picture));
}

#[derive(Template)]
#[template(path = "history/events.html")]
struct ListPage<'a> {
    page: Page<'a>,
    base: String,
    table: &'a TableId,
    is_over: bool,
    has_picture: bool,
    viewers: Vec<Link>,
    filters: Vec<Link>,
    /// Each with the path of the table after it.
    lines: Vec<(EventLine, String)>,
    number: usize,
    pages: usize,
    steps: Vec<Link>,
    commitment: String,
    /// The table after the deal, from which to step through the game.
    start: Option<String>,
}

#[derive(Template)]
#[template(path = "history/position.html")]
struct PositionPage<'a> {
    page: Page<'a>,
    base: String,
    /// The page of the list that has this event.
    list: String,
    earlier: Vec<String>,
    line: EventLine,
    awaited: Option<String>,
    /// What the player chose here.
    next_move: Option<String>,
    scene: Scene,
    viewers: Vec<Link>,
    /// Each row with what it steps by.
    steps: Vec<(String, Vec<Link>)>,
}

#[derive(Template)]
#[template(path = "history/picture.html")]
struct PicturePage<'a> {
    page: Page<'a>,
    table: &'a TableId,
    ending: String,
    picture: Vec<Block>,
}

fn viewers(history: &History, url: &HistoryUrl, words: Words) -> Vec<Link> {
    let link = |viewer: &Viewer| Link {
        label: match *viewer {
            Viewer::Open => words.get("audit-viewer-open"),
            Viewer::Public => words.get("audit-viewer-public"),
            Viewer::Seat(seat) => say!(words, "audit-viewer-seat", name = history.now.audience(words).name(seat)),
        },
        path: (*viewer != history.now.viewer).then(|| url.path_with(|to| to.viewer = Some(*viewer))),
    };
    history.viewers.iter().map(link).collect()
}

fn filters(history: &History, url: &HistoryUrl, words: Words) -> Vec<Link> {
    let link = |seat: Option<Seat>| Link {
        label: seat.map_or_else(|| words.get("audit-filter-none"), |seat| history.now.audience(words).name(seat)),
        path: (seat != url.seat).then(|| url.path_with(|to| (to.seat, to.page) = (seat, 1))),
    };
    [None].into_iter().chain(Seat::all(history.now.ledger.seat_count()).map(Some)).map(link).collect()
}

fn list(ctx: &mut RequestContext) -> Result<Response> {
    let url = HistoryUrl::read(ctx)?;
    let history = history::history(&ctx.service, &url.access, url.viewer, None)?;
    let (now, words, entries) = (&history.now, ctx.words, history.entries(url.seat));
    let pages = entries.len().div_ceil(EVENTS_A_PAGE).max(1);
    if !(1..=pages).contains(&url.page) {
        return Err(Error::NotFound);
    }
    let shown = entries.iter().skip((url.page - 1) * EVENTS_A_PAGE).take(EVENTS_A_PAGE);
    let line = |entry: &&Entry| (EventLine::new(now, entry, words), url.path_with(|to| to.event = Some(entry.number)));
    Response::html(&ListPage {
        page: Page::of_game(ctx, words.get("audit-history-title"), now.edition),
        base: url.base(),
        table: now.table(),
        is_over: now.ledger.stage.is_over(),
        has_picture: now.ledger.stage.is_over() && now.ledger.draws > 0,
        viewers: viewers(&history, &url, words),
        filters: filters(&history, &url, words),
        lines: shown.map(line).collect(),
        number: url.page,
        pages,
        steps: url.steps(url.page, pages, words, |to, page| to.page = page),
        start: now.observation.turn_ends().first().map(|deal| url.path_with(|to| to.event = Some(*deal))),
        commitment: now.ledger.header.commitment.to_string(),
    })
}

fn position(ctx: &mut RequestContext) -> Result<Response> {
    let url = HistoryUrl::read(ctx)?;
    let history = history::history(&ctx.service, &url.access, url.viewer, url.event)?;
    let (then, words) = (history.then.as_ref().ok_or(Error::NotFound)?, ctx.words);
    let entry = then.ledger.entries.last().ok_or(Error::NotFound)?;
    let (event, last) = (then.ledger.entries.len(), history.now.ledger.entries.len());
    let listed_before = history.entries(url.seat).partition_point(|listed| listed.number <= entry.number);
    let page = listed_before.div_ceil(EVENTS_A_PAGE);
    let (now, mut turn_ends, decisions) = (&history.now, history.now.observation.turn_ends(), history.decisions());
    // The last turn may be under way, or have ended the game.
    turn_ends.push(now.ledger.receipt().number);
    let mut earlier = now.news(turn_ends.iter().copied().rfind(|end| *end < entry.number).unwrap_or(entry.number));
    earlier.retain(|other| other.number < entry.number);
    let next_move = now.ledger.entry(entry.number + 1).filter(|_| decisions.contains(&entry.number));
    let turns = [words.get("audit-previous-turn"), words.get("audit-next-turn")];
    let mut steps = vec![(String::new(), url.steps_among(&turn_ends, entry.number, turns))];
    steps.extend(history.player.map(|seat| {
        let labels = [words.get("audit-previous-decision"), words.get("audit-next-decision")];
        (format!("{}:", now.audience(words).name(seat)), url.steps_among(&decisions, entry.number, labels))
    }));
    steps.push((
        words.get("audit-step-event"),
        url.steps(event, last, words, |to, event| to.event = Some(event as u32)),
    ));
    Response::html(&PositionPage {
        earlier: earlier[earlier.len().saturating_sub(EARLIER_EVENTS)..]
            .iter()
            .map(|other| now.tell(other, words))
            .collect(),
        next_move: next_move.map(|next| now.tell(next, words)),
        page: Page::of_game(ctx, say!(words, "audit-position-title", event = event, last = last), then.edition),
        base: url.base(),
        list: format!("{}#e{event}", url.path_with(|to| (to.event, to.page) = (None, page))),
        line: EventLine::new(&history.now, entry, words),
        awaited: (!then.ledger.waiting_for().is_empty()).then(|| story::awaited(&then.ledger, &then.audience(words))),
        scene: then.scene(words),
        viewers: viewers(&history, &url, words),
        steps,
    })
}

fn picture(ctx: &mut RequestContext) -> Result<Response> {
    let now = history::history(&ctx.service, &Access::by_table(ctx.table()?, ctx.visitor()), None, None)?.now;
    if now.viewer != Viewer::Open {
        return Err(refusal!("audit-picture-later").into());
    }
    let audience = now.audience(ctx.words);
    Response::html(&PicturePage {
        page: Page::of_game(ctx, ctx.words.get("audit-picture-title"), now.edition),
        table: now.table(),
        ending: story::ending(&now.ledger, &audience),
        picture: now.observation.picture(&audience),
    })
}
