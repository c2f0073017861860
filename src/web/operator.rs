//! Routes for whoever runs the server.

use actix_web::web::ServiceConfig;

use super::frame::{Reply, Visit, get};
use crate::service::Result;

pub fn routes(config: &mut ServiceConfig) {
    config.route("/healthz", get(health));
}

fn health(visit: &mut Visit) -> Result<Reply> {
    visit.service.check_health()?;
    Ok(Reply::content("text/plain; charset=utf-8", "ok\n"))
}
