//! A player's own settings, record and data.

use actix_web::web::ServiceConfig;
use askama::Template;
use serde::Deserialize;

use crate::engine::{Span, Time};
use crate::paths;
use crate::present::Zone;
use crate::service::actions::{AccountAction, AccountKey};
use crate::service::users::{self, Record, VACATION_DAYS_AT_ONCE};
use crate::service::{Account, Result, VACATION_DAYS_A_YEAR};
use crate::web::http::{Page, RequestContext, Response, SESSION_COOKIE, get, post};

const USUAL_VACATION_DAYS: u16 = 7;

pub fn routes(config: &mut ServiceConfig) {
    config
        .route("/account", get(show))
        .route("/account", post(change))
        .route("/account/delete", post(delete))
        .route("/account/record", get(record))
        .route("/account/data.json", get(data));
}

#[derive(Template)]
#[template(path = "account.html")]
struct AccountPage<'a> {
    page: Page<'a>,
    account: &'a Account,
    zones: Vec<String>,
    away_until: Option<Time>,
    days_left: i32,
    /// The link that answers a reply may ask for so many days.
    days_asked: String,
    feed_url: String,
    refuses_invitations: bool,
}

fn show(ctx: &mut RequestContext) -> Result<Response> {
    let account = ctx.signed_in()?;
    let now = ctx.service.now();
    // The database also has old spellings, such as `US/Pacific` and `Etc/GMT+3`, which only confuse.
    let regions =
        ["Africa/", "America/", "Antarctica/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/"];
    let is_listed = |name: &String| {
        *name == "UTC" || *name == account.zone || regions.iter().any(|region| name.starts_with(region))
    };
    Response::html(&AccountPage {
        page: Page::new(ctx, ctx.words.get("account-title")),
        account,
        zones: Zone::names().into_iter().filter(is_listed).collect(),
        away_until: account.away_until(now),
        days_left: account.vacation_days_left(now),
        days_asked: ctx.query.parse::<VacationForm>()?.days.parse::<u16>().unwrap_or(USUAL_VACATION_DAYS).to_string(),
        feed_url: ctx.service.links.feed_url(account),
        refuses_invitations: users::refuses_invitations(&ctx.service, account)?,
    })
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum AccountForm {
    Profile(ProfileForm),
    Leave(VacationForm),
    Return,
    Feed,
    Allow,
    Unmute,
}

fields! { struct ProfileForm { name: String, zone: String } }
fields! { struct VacationForm { days: String } }

fn change(ctx: &mut RequestContext) -> Result<Response> {
    let action = match ctx.form.parse()? {
        AccountForm::Profile(ProfileForm { name, zone }) => AccountAction::SetProfile { name, zone },
        AccountForm::Leave(VacationForm { days }) => {
            AccountAction::StartVacation { days: days.trim().parse().unwrap_or(0) }
        }
        AccountForm::Return => AccountAction::EndVacation,
        AccountForm::Allow => AccountAction::AllowInvitations,
        AccountForm::Unmute => AccountAction::UnmuteAll,
        AccountForm::Feed => AccountAction::ReplaceFeed,
    };
    let outcome = action.perform(&ctx.service, AccountKey::Own, &ctx.caller());
    ctx.after(outcome, paths::with_flag(paths::ACCOUNT, "saved"), show)
}

fn delete(ctx: &mut RequestContext) -> Result<Response> {
    match AccountAction::Delete.perform(&ctx.service, AccountKey::Own, &ctx.caller()) {
        Ok(_) => {
            Ok(Response::redirect(paths::with_flag("/", "erased")).with_cookie(ctx, SESSION_COOKIE, "", Span::ZERO))
        }
        Err(error) => ctx.show_again(error, show),
    }
}

fn data(ctx: &mut RequestContext) -> Result<Response> {
    let data = users::personal_data(&ctx.service, ctx.signed_in()?)?;
    Ok(Response::content("application/json", format!("{data:#}\n"))
        .with_header("Content-Disposition", "attachment; filename=turnpost-data.json"))
}

#[derive(Template)]
#[template(path = "record.html")]
struct RecordPage<'a> {
    page: Page<'a>,
    record: Record,
}

fn record(ctx: &mut RequestContext) -> Result<Response> {
    let record = users::record(&ctx.service, ctx.signed_in()?)?;
    Response::html(&RecordPage { page: Page::new(ctx, ctx.words.get("record-title")), record })
}
