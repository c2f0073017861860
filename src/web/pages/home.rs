//! The home page, "play now", the rules and the list of open tables.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::catalog::{Edition, Position};
use crate::engine::Viewer;
use crate::present::{Audience, Block, Label, story};
use crate::say;
use crate::service::{Dashboard, Error, Result, TableSummary};
use crate::web::frame::{Page, Reply, Visit, get, post};

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/", get(home))
        .route("/play", post(play_now))
        .route("/rules/{game}", get(rules))
        .route("/open", get(open_tables));
}

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    page: Page<'a>,
    games: Vec<(&'static str, Label)>,
    board: Dashboard,
    may_host: bool,
}

impl Home<'_> {
    fn audience<'a>(&self, table: &'a TableSummary) -> Audience<'a> {
        Audience { words: self.page.words(), viewer: Viewer::Public, names: &table.names }
    }

    fn players(&self, table: &TableSummary) -> String {
        self.audience(table).everyone()
    }

    fn awaited(&self, table: &TableSummary) -> String {
        self.audience(table).names_of(table.awaited.iter().copied())
    }

    fn lists(&self) -> [(&'static str, &[TableSummary]); 4] {
        let board = &self.board;
        [
            ("home-waiting-on-you", &board.waiting_on_you),
            ("home-playing", &board.playing),
            ("home-lobbies", &board.lobbies),
            ("home-ended", &board.ended),
        ]
    }
}

fn home(visit: &mut Visit) -> Result<Reply> {
    Reply::html(&Home {
        page: Page::new(visit, visit.words.get("home-title")),
        games: Edition::all().map(|edition| (edition.id, (edition.label)(visit.words))).collect(),
        board: visit.visitor().map(|player| visit.service.dashboard(player)).transpose()?.unwrap_or_default(),
        may_host: visit.service.may_host(visit.visitor()),
    })
}

fn play_now(visit: &mut Visit) -> Result<Reply> {
    let player = visit.visitor();
    let name = player.map_or_else(|| visit.words.get("guest-name"), |player| player.name.clone());
    let seat = visit.service.play_now(&visit.form.text("game"), player, &name, &visit.nonce(), &visit.client);
    visit.then(seat.map(|token| token.path()), home)
}

#[derive(Template)]
#[template(path = "rules.html")]
struct Rules<'a> {
    page: Page<'a>,
    game: &'static str,
    blocks: Vec<Block>,
    may_host: bool,
}

impl Rules<'_> {
    /// The opening, and then each heading with what follows it.
    fn chapters(&self) -> impl Iterator<Item = &[Block]> {
        self.blocks.chunk_by(|_, next| !matches!(next, Block::Heading(_)))
    }
}

fn rules(visit: &mut Visit) -> Result<Reply> {
    let edition = Edition::find(visit.param("game")).map_err(|_| Error::NotFound)?;
    Reply::html(&Rules {
        page: Page::of_game(visit, say!(visit.words, "rules-title", game = edition.title(visit.words)), edition),
        game: edition.id,
        blocks: (edition.rules_page)(visit.words),
        may_host: visit.service.may_host(visit.visitor()),
    })
}

#[derive(Template)]
#[template(path = "open.html")]
struct OpenTables<'a> {
    page: Page<'a>,
    tables: Vec<(Position, String)>,
}

fn open_tables(visit: &mut Visit) -> Result<Reply> {
    Reply::html(&OpenTables {
        page: Page::new(visit, visit.words.get("open-title")),
        tables: visit.service.open_tables()?,
    })
}
