//! A season's standings for a spreadsheet, and its export.

use actix_web::web::ServiceConfig;

use crate::present::{Language, Words};
use crate::service::seasons::{self, StandingLine, player_name, points_text};
use crate::service::{Error, Result};
use crate::web::http::{RequestContext, Response, download, public};

/// Without it, Excel reads the file in the machine's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/seasons/{season}/standings.csv", public(standings))
        .route("/seasons/{season}/export.json", download(export));
}

fn export(ctx: &mut RequestContext) -> Result<Response> {
    let id = ctx.season()?;

    let response = Response::content("application/json", seasons::export(&ctx.service, &id)?);
    Ok(response.with_header("Content-Disposition", format!("attachment; filename=\"season-{id}.json\"")))
}

/// Only `?lang=` changes the file, so that a program always gets the same one.
fn standings(ctx: &mut RequestContext) -> Result<Response> {
    let words = Language::from_tag(&ctx.flags.lang).map_or_else(Words::english, Words::new);
    let overview = seasons::overview(&ctx.service, &ctx.season()?, None, None)?;
    let file = as_csv(&overview.standings, words).map_err(|error| Error::Internal(error.to_string()))?;
    Ok(Response::content("text/csv; charset=utf-8", file)
        .with_header("Content-Disposition", "attachment; filename=standings.csv"))
}

fn as_csv(lines: &[StandingLine], words: Words) -> csv::Result<Vec<u8>> {
    let delimiter = if words.get("decimal-mark") == "," { b';' } else { b',' };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(["season-rank", "season-player", "season-played", "season-points"].map(|id| words.get(id)))?;
    for StandingLine { standing, .. } in lines {
        let (name, points) = (as_text(&player_name(&standing.name, words)), points_text(standing.points, words));
        writer.write_record([standing.rank.to_string(), name, standing.played.to_string(), points])?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

/// Puts an apostrophe before whatever could begin a formula, also where a spreadsheet splits at the other delimiter.
fn as_text(name: &str) -> String {
    let (mut text, mut may_begin) = (String::new(), true);
    for c in name.chars() {
        text.extend((may_begin && "=+-@＝＋－＠".contains(c)).then_some('\''));
        text.push(c);
        may_begin = matches!(c, ',' | ';') || (may_begin && matches!(c, ' ' | '"'));
    }
    text
}
