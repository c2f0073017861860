//! A player's own settings, record and data.

use actix_web::web::ServiceConfig;
use askama::Template;

use crate::catalog::Edition;
use crate::engine::{Span, Time};
use crate::present::Zone;
use crate::refusal;
use crate::service::{Account, Error, PlayedGame, Profile, Result, VACATION_DAYS_A_YEAR, VACATION_DAYS_AT_ONCE};
use crate::web::frame::{Page, Reply, SESSION_COOKIE, Visit, get, post};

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
    feed_url: String,
}

fn show(visit: &mut Visit) -> Result<Reply> {
    let (account, now) = (visit.member()?, visit.service.now());
    // The database also has old spellings, such as `US/Pacific` and `Etc/GMT+3`, which only confuse.
    let regions =
        ["Africa/", "America/", "Antarctica/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/"];
    let is_listed = |name: &String| {
        *name == "UTC" || *name == account.zone || regions.iter().any(|region| name.starts_with(region))
    };
    Reply::html(&AccountPage {
        page: Page::new(visit, visit.words.get("account-title")),
        account,
        zones: Zone::names().into_iter().filter(is_listed).collect(),
        away_until: account.away_until(now),
        days_left: account.vacation_days_left(now),
        feed_url: visit.service.links.feed_url(account),
    })
}

fn change(visit: &mut Visit) -> Result<Reply> {
    let (player, service, form) = (visit.member()?, &visit.service, &visit.form);
    let done = match &*form.text("do") {
        "profile" => {
            service.set_profile(player, &Profile { name: form.text("name").into(), zone: form.text("zone").into() })
        }
        "leave" => service.start_vacation(player, form.text("days").trim().parse().unwrap_or(0)),
        "return" => service.end_vacation(player),
        "feed" => service.replace_feed(player),
        _ => Err(Error::NotFound),
    };
    visit.then(done.map(|()| "/account?saved".to_owned()), show)
}

fn delete(visit: &mut Visit) -> Result<Reply> {
    if !visit.form.has("sure") {
        return visit.show_again(refusal!("error-not-confirmed").into(), show);
    }
    visit.service.delete_account(visit.member()?)?;
    Ok(Reply::redirect("/?erased".to_owned()).with_cookie(visit, SESSION_COOKIE, "", Span::ZERO))
}

fn data(visit: &mut Visit) -> Result<Reply> {
    let data = visit.service.personal_data(visit.member()?)?;
    Ok(Reply::content("application/json", format!("{data:#}\n"))
        .with_header("Content-Disposition", "attachment; filename=turnpost-data.json"))
}

#[derive(Template)]
#[template(path = "record.html")]
struct Record<'a> {
    page: Page<'a>,
    /// For each game: its title, and how often the player played, survived and won.
    totals: Vec<(String, [usize; 3])>,
    games: Vec<PlayedGame>,
}

fn record(visit: &mut Visit) -> Result<Reply> {
    let games = visit.service.record(visit.member()?)?;
    let totals = Edition::all().map(|edition| {
        let count = |counts: fn(&PlayedGame) -> bool| {
            games.iter().filter(|game| game.position.edition.id == edition.id && counts(game)).count()
        };
        (edition.title(visit.words), [count(|_| true), count(PlayedGame::survived), count(PlayedGame::won)])
    });
    let totals = totals.collect();
    Reply::html(&Record { page: Page::new(visit, visit.words.get("record-title")), totals, games })
}
