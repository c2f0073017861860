//! The language switch at the foot of every page.

use actix_web::web::ServiceConfig;

use super::local_path;
use crate::engine::Span;
use crate::present::Language;
use crate::service::{Error, Result, SeatToken};
use crate::web::frame::{LANGUAGE_COOKIE, Reply, Visit, post};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/language", post(choose));
}

fn choose(visit: &mut Visit) -> Result<Reply> {
    let language = Language::from_tag(&visit.form.text("language")).ok_or(Error::NotFound)?;
    let back = local_path(&visit.form.text("back"));
    if let Some(player) = visit.visitor() {
        visit.service.choose_language(player, language)?;
    }
    let seat = back.strip_prefix("/s/").and_then(|rest| rest.split(['/', '?']).next()).map(SeatToken::from_client);
    let next = match seat.map(|token| visit.service.choose_seat_language(&token, language)) {
        Some(Ok(())) => back,
        // In the address too, for a browser that keeps no cookies.
        None | Some(Err(Error::BadLink)) => {
            format!("{back}{}lang={}", if back.contains('?') { '&' } else { '?' }, language.code())
        }
        Some(Err(error)) => return Err(error),
    };
    Ok(Reply::redirect(next).with_cookie(visit, LANGUAGE_COOKIE, language.code(), Span::days(365)))
}
