//! History, exports and the verifier.

mod events;
mod review;
mod url;
mod verify;

use actix_web::web::ServiceConfig;

use super::http::{RequestContext, Response, download};
use crate::service::{Result, history};

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(events::routes)
        .configure(review::routes)
        .configure(verify::routes)
        .route("/t/{table}/export.json", download(export))
        .route("/t/{table}/transcript.txt", download(transcript));
}

fn export(ctx: &mut RequestContext) -> Result<Response> {
    let table = ctx.table()?;
    let response = Response::content("application/json", history::export(&ctx.service, &table)?);
    Ok(response.with_header("Content-Disposition", format!("attachment; filename=\"{table}.json\"")))
}

fn transcript(ctx: &mut RequestContext) -> Result<Response> {
    Ok(Response::content(
        "text/plain; charset=utf-8",
        history::transcript(&ctx.service, &ctx.table()?, ctx.visitor(), ctx.words)?,
    ))
}
