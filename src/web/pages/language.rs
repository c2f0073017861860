//! The language switch at the foot of every page.

use actix_web::web::ServiceConfig;

use super::local_path;
use crate::engine::Span;
use crate::paths;
use crate::present::Language;
use crate::service::actions::{AccountAction, AccountKey, SeatAction};
use crate::service::{Error, Result, SeatToken};
use crate::web::http::{LANGUAGE_COOKIE, RequestContext, Response, post};

pub fn routes(config: &mut ServiceConfig) {
    config.route("/language", post(choose));
}

fields! { struct LanguageForm { language: String, back: String } }

fn choose(ctx: &mut RequestContext) -> Result<Response> {
    let form: LanguageForm = ctx.form.parse()?;
    let language = Language::from_tag(&form.language).ok_or(Error::NotFound)?;
    let back = local_path(&form.back);
    if ctx.visitor().is_some() {
        AccountAction::ChooseLanguage(language).perform(&ctx.service, AccountKey::Own, &ctx.caller())?;
    }
    let seat = paths::seat_token_in(&back).map(SeatToken::from_client);
    let next = match seat.map(|token| SeatAction::SetLanguage(language).perform(&ctx.service, &token, &ctx.caller())) {
        Some(Ok(_)) => back,
        // It goes in the address too, for a browser that keeps no cookies.
        None | Some(Err(Error::BadLink)) => paths::with_query(&back, [("lang", language.code())]),
        Some(Err(error)) => return Err(error),
    };
    Ok(Response::redirect(next).with_cookie(ctx, LANGUAGE_COOKIE, language.code(), Span::days(365)))
}
