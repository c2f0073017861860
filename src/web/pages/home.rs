//! The home page, "play now", the rules and the list of open tables.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::catalog::{Edition, Position};
use crate::present::{Block, Label, story};
use crate::say;
use crate::service::actions::NewTableAction;
use crate::service::seasons::{self, Season};
use crate::service::users::{self, Dashboard, TableState, TableSummary};
use crate::service::{Error, Result, lobby};
use crate::web::http::{Page, RequestContext, Response, get, post, public};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/", get(home))
        .route("/play", post(play_now))
        .route("/rules/{game}", get(rules))
        .route("/s/{token}/rules", get(rules_at_seat))
        .route("/open", public(open_tables));
}

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    page: Page<'a>,
    games: Vec<(&'static str, Label)>,
    board: Dashboard,
    seasons: Vec<Season>,
    may_host: bool,
}

impl Home<'_> {
    /// Where the table stands, in a line.
    fn hint(&self, table: &TableSummary) -> String {
        let words = self.page.words();

        match (&table.state, table.deadline) {
            (_, Some(deadline)) => say!(words, "seat-deadline", time = self.page.moment(&deadline)),
            (TableState::Lobby { opened_at }, _) => say!(words, "home-opened", time = self.page.moment(opened_at)),
            (TableState::Playing { is_kept_by_bot: true, .. }, _) => words.get("home-kept-by-bot"),
            (TableState::Playing { is_paused: true, .. }, _) => words.get("home-paused"),
            (TableState::Playing { awaited, .. }, _) => story::waiting_for(awaited, &table.audience(words)),
            (TableState::Finished { winners }, _) => story::winners(winners, &table.audience(words)),
            (TableState::Abandoned, _) => words.get("story-abandoned"),
            (TableState::Cancelled, _) => words.get("table-was-cancelled"),
        }
    }

    fn lists(&self) -> [(&'static str, &[TableSummary]); 5] {
        let board = &self.board;
        [
            ("home-waiting-on-you", &board.waiting_on_you),
            ("home-playing", &board.playing),
            ("home-lobbies", &board.lobbies),
            ("home-against-bots", &board.against_bots),
            ("home-ended", &board.ended),
        ]
    }
}

fn home(ctx: &mut RequestContext) -> Result<Response> {
    let own = ctx.visitor().map(|player| seasons::own_seasons(&ctx.service, player));
    Response::html(&Home {
        seasons: own.transpose()?.unwrap_or_default(),
        page: Page::new(ctx, ctx.words.get("home-title")),
        games: Edition::all().map(|edition| (edition.id, (edition.label)(ctx.words))).collect(),
        board: ctx
            .visitor()
            .map(|player| users::dashboard(&ctx.service, player, ctx.offset()))
            .transpose()?
            .unwrap_or_default(),
        may_host: ctx.service.policy.may_host(ctx.visitor()),
    })
}

fields! { struct PlayNowForm { game: String } }

fn play_now(ctx: &mut RequestContext) -> Result<Response> {
    let PlayNowForm { game } = ctx.form.parse()?;
    let name = ctx
        .visitor()
        .map_or_else(|| Ok(ctx.words.get("guest-name")), |player| users::usual_name(&ctx.service, player))?;
    match NewTableAction::play_now(&game, name).and_then(|action| action.perform(&ctx.service, &ctx.caller())) {
        Ok(table) => {
            let own = table.seats.into_iter().find_map(|seat| seat.token);
            Ok(Response::redirect(own.ok_or(Error::BadLink)?.path()))
        }
        Err(error) => ctx.show_again(error, home),
    }
}

#[derive(Template)]
#[template(path = "rules.html")]
struct Rules<'a> {
    page: Page<'a>,
    game: &'static str,
    blocks: Vec<Block>,
    may_host: bool,
    /// The path of the seat that the reader came from.
    seat: Option<String>,
}

impl Rules<'_> {
    /// The opening, and then each heading with what follows it.
    fn chapters(&self) -> impl Iterator<Item = &[Block]> {
        self.blocks.chunk_by(|_, next| !matches!(next, Block::Heading(_)))
    }
}

fn rules(ctx: &mut RequestContext) -> Result<Response> {
    show_rules(ctx, Edition::find(&ctx.params.game).map_err(|_| Error::NotFound)?, None)
}

fn rules_at_seat(ctx: &mut RequestContext) -> Result<Response> {
    let view = ctx.seat()?;
    show_rules(ctx, view.position().edition, Some(view.token.path()))
}

fn show_rules(ctx: &RequestContext, edition: &'static Edition, seat: Option<String>) -> Result<Response> {
    Response::html(&Rules {
        page: Page::of_game(ctx, say!(ctx.words, "rules-title", game = edition.title(ctx.words)), edition),
        game: edition.id,
        blocks: (edition.rules_page)(ctx.words),
        may_host: ctx.service.policy.may_host(ctx.visitor()),
        seat,
    })
}

#[derive(Template)]
#[template(path = "open.html")]
struct OpenTables<'a> {
    page: Page<'a>,
    tables: Vec<(Position, String)>,
}

fn open_tables(ctx: &mut RequestContext) -> Result<Response> {
    Response::html(&OpenTables {
        page: Page::new(ctx, ctx.words.get("open-title")),
        tables: lobby::open_tables(&ctx.service, ctx.visitor())?,
    })
}
