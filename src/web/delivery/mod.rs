//! How and where a player gets mail.

use actix_web::web::ServiceConfig;

pub fn routes(_: &mut ServiceConfig) {}
