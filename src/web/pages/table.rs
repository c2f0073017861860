//! The public view of a table, and the parts that other pages share with it.

use actix_web::web::ServiceConfig;
use askama::Template;

use super::page_budget::{PageBudget, latest};
use crate::catalog::Position;
use crate::engine::{Seat, Stage, TableId, Viewer};
use crate::present::{Audience, Block, Scene, Words, story};
use crate::service::Result;
use crate::service::table::{self, TableView};
use crate::web::http::{Page, RequestContext, Response, public};
use crate::{paths, say};

const NEWS_SHOWN: usize = 30;
const RECENT_EVENTS: u32 = 10;
const REFRESH_SECONDS: &str = "60";

pub fn routes(config: &mut ServiceConfig) {
    config.route("/t/{table}", public(show));
}

/// What someone would want to know before they sit down.
pub struct Terms {
    pub table: TableId,
    pub game: &'static str,
    pub facts: Vec<String>,
    pub preview: Vec<Block>,
}

impl Terms {
    pub fn new(position: &Position, expected_players: usize, words: Words) -> Terms {
        let ledger = &position.ledger;
        let (least, most) = (*ledger.seat_range.start(), *ledger.seat_range.end());
        let mut facts = vec![
            say!(words, "terms-seated", names = position.audience(words).everyone(), least = least, most = most),
            position.length(expected_players, words),
            story::deadline(ledger.header.deadline(), words),
        ];
        facts.splice(0..0, (!position.name.is_empty()).then(|| say!(words, "terms-name", name = &position.name)));
        Terms {
            table: position.table().clone(),
            game: position.edition.id,
            facts,
            preview: position.observation.preview(words),
        }
    }
}

/// A table as any page shows it, whoever is looking.
pub struct Overview {
    pub table: TableId,
    /// Where the table stands, in a few words.
    pub status: String,
    pub scene: Scene,
    pub budget: PageBudget,
    /// Each event's number, and what happened.
    pub news: Vec<(u32, String)>,
    pub earlier_news: usize,
    /// Each seat's label, and what there is to say about it.
    pub players: Vec<(String, Vec<String>)>,
    /// Before the start.
    pub terms: Option<Terms>,
    pub receipt: String,
    pub is_playing: bool,
    pub is_over: bool,
    pub was_dealt: bool,
    pub is_paused: bool,
    pub refreshes: bool,
}

impl Overview {
    /// Its news is of the events after number `since`, and leaves room for `own_bytes` of other text.
    pub fn new(view: &TableView, since: u32, own_bytes: usize, page: &Page) -> Overview {
        let (position, words) = (&view.position, page.words());
        let ledger = &position.ledger;
        let scene = position.scene(words);
        let budget = PageBudget::beside(&scene, own_bytes);
        let events = position.news(since);
        let last = &events[events.len().saturating_sub(NEWS_SHOWN)..];
        let mut news: Vec<_> = last.iter().map(|entry| (entry.number, position.tell(entry, words))).collect();
        news.drain(..news.len() - latest(news.iter().map(|(_, line)| line), budget.news));
        let label = |seat| position.audience(words).seat_label(seat);
        Overview {
            table: position.table().clone(),
            status: Overview::status(view, words),
            scene,
            budget,
            earlier_news: events.len() - news.len(),
            news,
            players: Seat::all(ledger.seat_count()).map(|seat| (label(seat), labels_for(view, seat, page))).collect(),
            terms: (ledger.stage == Stage::Lobby).then(|| Terms::new(position, ledger.seats.len(), words)),
            receipt: ledger.receipt().to_string(),
            is_playing: ledger.stage == Stage::Playing,
            is_over: ledger.stage.is_over(),
            was_dealt: ledger.draws > 0,
            is_paused: ledger.paused && !ledger.stage.is_over(),
            refreshes: page.ctx.flags.refresh.is_set && !ledger.stage.is_over(),
        }
    }

    pub fn status(view: &TableView, words: Words) -> String {
        let position = &view.position;
        let viewer = view.own_seat.as_ref().map_or(position.viewer, |(seat, _)| Viewer::Seat(*seat));
        match position.ledger.stage {
            Stage::Lobby => words.get("table-in-lobby"),
            Stage::Playing => story::awaited(&position.ledger, &Audience { viewer, ..position.audience(words) }),
            _ => story::ending(&position.ledger, &position.audience(words)),
        }
    }

    /// Has the browser load the page again by itself, if the visitor asked for that.
    pub fn refreshing(&self, response: Response) -> Response {
        if self.refreshes { response.with_header("Refresh", REFRESH_SECONDS) } else { response }
    }
}

fn labels_for(view: &TableView, seat: Seat, page: &Page) -> Vec<String> {
    let (ledger, words) = (&view.position.ledger, page.words());
    let Some(status) = view.statuses.get(seat.index()).filter(|_| !ledger.stage.is_over()) else { return Vec::new() };
    let awaited = match status.deadline {
        Some(deadline) => Some(say!(words, "player-awaited-until", time = page.moment(&deadline))),
        None => ledger.awaits(seat).then(|| words.get("player-awaited")),
    };
    let remarks = [
        awaited,
        ledger.seat(seat).is_some_and(|state| state.held_by_bot).then(|| words.get("player-is-bot")),
        status.away_until.map(|until| say!(words, "player-away", time = page.moment(&until))),
        status.unreachable.then(|| words.get("player-unreachable")),
    ];
    remarks.into_iter().flatten().collect()
}

#[derive(Template)]
#[template(path = "table.html")]
struct Public<'a> {
    page: Page<'a>,
    overview: &'a Overview,
    base: String,
    view: &'a TableView,
    hosts: bool,
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let view = table::visitor_view(&ctx.service, &ctx.table()?, ctx.visitor())?;
    let position = &view.position;
    let page = Page::of_game(ctx, Overview::status(&view, ctx.words), position.edition);
    let overview = Overview::new(&view, position.ledger.receipt().number.saturating_sub(RECENT_EVENTS), 0, &page);
    Ok(overview.refreshing(Response::html(&Public {
        page,
        overview: &overview,
        base: paths::table(position.table()),
        view: &view,
        hosts: view.is_hosted_by(ctx.visitor()),
    })?))
}
