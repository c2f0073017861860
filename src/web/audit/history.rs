//! The list of events, the table after any one of them, and the picture of a whole game.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::trail::{Link, Trail};
use crate::engine::{Entry, Seat, TableId, Viewer};
use crate::present::{Block, Scene, Words, story};
use crate::service::audit::{Door, History, Line};
use crate::service::{Error, Result};
use crate::web::frame::{Page, Reply, Visit, get};
use crate::{refusal, say};

const EVENTS_A_PAGE: usize = 50;

pub fn routes(config: &mut ServiceConfig) {
    for door in ["/t/{table}", "/s/{token}"] {
        config.route(&format!("{door}/history"), get(list)).route(&format!("{door}/history/{{event}}"), get(position));
    }
    config.route("/t/{table}/picture", get(picture));
}

#[derive(Template)]
#[template(path = "audit/history.html")]
struct ListPage<'a> {
    page: Page<'a>,
    base: String,
    table: &'a TableId,
    is_over: bool,
    has_picture: bool,
    eyes: Vec<Link>,
    filters: Vec<Link>,
    /// Each with the path of the table after it.
    lines: Vec<(Line, String)>,
    number: usize,
    pages: usize,
    steps: Vec<Link>,
    commitment: String,
}

#[derive(Template)]
#[template(path = "audit/position.html")]
struct PositionPage<'a> {
    page: Page<'a>,
    base: String,
    /// The page of the list that has this event.
    list: String,
    line: Line,
    awaited: Option<String>,
    scene: Scene,
    eyes: Vec<Link>,
    steps: Vec<Link>,
}

#[derive(Template)]
#[template(path = "audit/picture.html")]
struct PicturePage<'a> {
    page: Page<'a>,
    table: &'a TableId,
    ending: String,
    picture: Vec<Block>,
}

fn eyes(history: &History, trail: &Trail, words: Words) -> Vec<Link> {
    let link = |viewer: &Viewer| Link {
        label: match *viewer {
            Viewer::Open => words.get("audit-eyes-open"),
            Viewer::Public => words.get("audit-eyes-public"),
            Viewer::Seat(seat) => say!(words, "audit-eyes-seat", name = history.now.audience(words).name(seat)),
        },
        path: (*viewer != history.now.viewer).then(|| trail.path_with(|to| to.eyes = Some(*viewer))),
    };
    history.eyes.iter().map(link).collect()
}

fn filters(history: &History, trail: &Trail, words: Words) -> Vec<Link> {
    let link = |seat: Option<Seat>| Link {
        label: seat.map_or_else(|| words.get("audit-filter-none"), |seat| history.now.audience(words).name(seat)),
        path: (seat != trail.seat).then(|| trail.path_with(|to| (to.seat, to.page) = (seat, 1))),
    };
    [None].into_iter().chain(Seat::all(history.now.ledger.seat_count()).map(Some)).map(link).collect()
}

fn list(visit: &mut Visit) -> Result<Reply> {
    let trail = Trail::read(visit)?;
    let history = visit.service.history(&trail.door, trail.eyes, None)?;
    let (now, words, entries) = (&history.now, visit.words, history.entries(trail.seat));
    let pages = entries.len().div_ceil(EVENTS_A_PAGE).max(1);
    if !(1..=pages).contains(&trail.page) {
        return Err(Error::NotFound);
    }
    let shown = entries.iter().skip((trail.page - 1) * EVENTS_A_PAGE).take(EVENTS_A_PAGE);
    let line = |entry: &&Entry| (history.line(entry, words), trail.path_with(|to| to.event = Some(entry.number)));
    Reply::html(&ListPage {
        page: Page::of_game(visit, words.get("audit-history-title"), now.edition),
        base: trail.base(),
        table: now.table(),
        is_over: now.ledger.stage.is_over(),
        has_picture: now.ledger.stage.is_over() && now.ledger.draws > 0,
        eyes: eyes(&history, &trail, words),
        filters: filters(&history, &trail, words),
        lines: shown.map(line).collect(),
        number: trail.page,
        pages,
        steps: trail.steps(trail.page, pages, words, |to, page| to.page = page),
        commitment: now.ledger.header.commitment.to_string(),
    })
}

fn position(visit: &mut Visit) -> Result<Reply> {
    let trail = Trail::read(visit)?;
    let history = visit.service.history(&trail.door, trail.eyes, trail.event)?;
    let (then, words) = (history.then.as_ref().ok_or(Error::NotFound)?, visit.words);
    let entry = then.ledger.entries.last().ok_or(Error::NotFound)?;
    let (event, last) = (then.ledger.entries.len(), history.now.ledger.entries.len());
    let listed_before = history.entries(trail.seat).partition_point(|listed| listed.number <= entry.number);
    let page = listed_before.div_ceil(EVENTS_A_PAGE);
    Reply::html(&PositionPage {
        page: Page::of_game(visit, say!(words, "audit-position-title", event = event, last = last), then.edition),
        base: trail.base(),
        list: format!("{}#e{event}", trail.path_with(|to| (to.event, to.page) = (None, page))),
        line: history.line(entry, words),
        awaited: (!then.ledger.waiting_for().is_empty()).then(|| story::awaited(&then.ledger, &then.audience(words))),
        scene: then.scene(words),
        eyes: eyes(&history, &trail, words),
        steps: trail.steps(event, last, words, |to, event| to.event = Some(event as u32)),
    })
}

fn picture(visit: &mut Visit) -> Result<Reply> {
    let now = visit.service.history(&Door::Table(visit.table()?), None, None)?.now;
    if now.viewer != Viewer::Open {
        return Err(refusal!("audit-picture-later").into());
    }
    let audience = now.audience(visit.words);
    Reply::html(&PicturePage {
        page: Page::of_game(visit, visit.words.get("audit-picture-title"), now.edition),
        table: now.table(),
        ending: story::ending(&now.ledger, &audience),
        picture: now.sight.picture(&audience),
    })
}
