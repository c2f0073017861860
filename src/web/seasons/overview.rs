//! A season's page, for anyone who has its link.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::present::{Block, Language};
use crate::season::Act;
use crate::service::seasons::{self, Overview, SeasonTable, TABLES_A_PAGE, player_name, points_text, tie_break_text};
use crate::service::{Result, Status};
use crate::web::http::{Page, RequestContext, Response, public};
use crate::{paths, say};

const ACTS_A_PAGE: usize = 20;

pub fn routes(config: &mut ServiceConfig) {
    config.route("/seasons/{season}", public(show));
}

#[derive(Template)]
#[template(path = "seasons/season.html")]
struct SeasonPage<'a> {
    page: Page<'a>,
    view: &'a Overview,
    base: String,
    /// The page of the list of tables, counted from 1.
    number: usize,
    has_more: bool,
    /// It has one more than is shown, if there are earlier ones.
    acts: Vec<Act>,
    about: Vec<Block>,
    /// Asks for the CSV as a spreadsheet in the reader's language expects it.
    csv_query: String,
}

impl SeasonPage<'_> {
    fn players(&self, table: &SeasonTable) -> String {
        let words = self.page.words();
        let players = table.players.iter().map(|(name, points)| match points {
            Some(points) => format!("{} ({})", player_name(name, words), points_text(*points, words)),
            None => player_name(name, words),
        });
        players.collect::<Vec<_>>().join(" · ")
    }

    fn state(&self, table: &SeasonTable) -> String {
        let page = &self.page;
        let words = page.words();
        match (table.status, &table.waiting_since) {
            (Status::Playing, Some(since)) if table.awaits_visitor => {
                say!(words, "season-table-waits-for-you", time = page.moment(since))
            }
            (Status::Playing, Some(since)) if !table.awaited.is_empty() => {
                let names = words.list(table.awaited.iter().map(|name| player_name(name, words)));
                say!(words, "season-table-waits", names = names, time = page.moment(since))
            }
            (Status::Finished, _) => words.get("season-table-finished"),
            (Status::Abandoned, _) => words.get("season-table-abandoned"),
            _ => words.get("season-table-playing"),
        }
    }
}

fields! { struct PageQuery { page: String } }

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let id = ctx.season()?;
    let words = ctx.words;
    let number = usize::from(ctx.query.parse::<PageQuery>()?.page.parse::<u16>().unwrap_or(1).max(1));
    let view = seasons::overview(&ctx.service, &id, ctx.visitor(), Some(number - 1))?;
    let language = Some(words.language()).filter(|language| *language != Language::ENGLISH);
    Response::html(&SeasonPage {
        page: Page::of_game(ctx, view.season.name.clone(), view.season.edition),
        base: paths::season(&id),
        number,
        has_more: view.tables.len() > number * TABLES_A_PAGE,
        acts: seasons::latest_acts(&ctx.service, &id, ctx.visitor(), ctx.offset(), ACTS_A_PAGE + 1)?,
        about: view.season.about(words),
        csv_query: paths::with_query("", language.map(|language| ("lang", language.code()))),
        view: &view,
    })
}
