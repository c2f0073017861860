//! History, exports and the verifier.

mod history;
mod trail;
mod verify;

use actix_web::web::ServiceConfig;

use super::frame::{Reply, Visit, get};
use crate::service::Result;

pub fn routes(config: &mut ServiceConfig) {
    config
        .configure(history::routes)
        .configure(verify::routes)
        .route("/t/{table}/export.json", get(export))
        .route("/t/{table}/transcript.txt", get(transcript));
}

fn export(visit: &mut Visit) -> Result<Reply> {
    let table = visit.table()?;
    let reply = Reply::content("application/json", visit.service.export(&table)?);
    Ok(reply.with_header("Content-Disposition", format!("attachment; filename=\"{table}.json\"")))
}

fn transcript(visit: &mut Visit) -> Result<Reply> {
    Ok(Reply::content("text/plain; charset=utf-8", visit.service.transcript(&visit.table()?, visit.words)?))
}
