//! Sign-in links, sessions, and what a cookie alone may not do.

use turnpost::engine::Span;

use super::{lobby, only};
use crate::support::{App, link_in};

fn ask_for_link(app: &App, next: &str) -> String {
    app.browser()
        .post_once("/sign-in", &[("address", " Ada@Example.ORG "), ("next", next)])
        .expect(200, "ada@example.org");
    link_in(&only(app.mail()), "/sign-in/")
}

#[test]
fn a_link_survives_a_scanner_and_works_once() {
    let app = App::start();
    let link = ask_for_link(&app, "/");
    for _ in 0..2 {
        let scanner = app.browser();
        scanner.get(&link).expect(200, "signs you in as ada@example.org");
        scanner.get("/account").expect(403, "need to be signed in");
    }
    let (ada, latecomer) = (app.browser(), app.browser());
    let late_form = latecomer.get(&link).form("Sign in");
    ada.get(&link).press("Sign in").expect(200, "Your tables");
    late_form.submit().expect(410, "has been used");
    latecomer.get(&link).expect(410, "has been used");
}

#[test]
fn both_clicks_of_a_double_click_sign_in() {
    let app = App::start();
    let link = ask_for_link(&app, "/open");
    let page = app.browser().get(&link);
    // Neither click has seen the other's answer, so both carry only the cookie that the page set.
    let cookie = page.header("set-cookie").split(';').next().unwrap();
    for _ in 0..2 {
        let browser = app.browser();
        browser.with_header("cookie", cookie).post(&link, &[]).expect(200, "Nobody is looking");
        browser.get("/account").expect(200, "ada@example.org");
    }
}

#[test]
fn a_link_expires_half_an_hour_after_it_goes_out() {
    let app = App::start();
    app.sink.set_down(true);
    app.browser().post_once("/sign-in", &[("address", "ada@example.org")]);
    app.pass(Span::hours(2));
    app.sink.set_down(false);
    app.pass(Span::hours(1));
    let link = link_in(&only(app.mail()), "/sign-in/");
    app.pass(Span::minutes(29));
    let form = app.browser().get(&link).form("Sign in");
    app.pass(Span::minutes(2));
    form.submit().expect(410, "expired");
}

#[test]
fn a_form_sent_twice_sends_one_mail() {
    let app = App::start();
    let form = app.browser().get("/").form("Mail me a link").set("address", "ada@example.org");
    form.submit();
    form.submit().expect(200, "on its way");
    only(app.mail());
}

#[test]
fn a_bad_address_is_named_and_kept() {
    let app = App::start();
    let page = app.browser().get("/").form("Mail me a link").set("address", "ada.example.org").submit();
    let page = page.expect(422, "“ada.example.org” is not a mail address");
    assert_eq!(page.form("Mail me a link").value("address"), Some("ada.example.org"));
    assert!(app.mail().is_empty());
}

#[test]
fn signing_in_leads_on_only_within_the_site() {
    let app = App::start();
    for (next, ends_at) in
        [("/new/chuzhak", "/new/chuzhak"), ("//elsewhere.invalid", "/"), ("/\\elsewhere.invalid", "/")]
    {
        let page = app.browser().get(&ask_for_link(&app, next)).press("Sign in");
        assert_eq!(page.url, format!("{}{ends_at}", app.url));
    }
}

#[test]
fn links_never_come_from_the_host_header() {
    let app = App::start();
    app.browser()
        .with_header("x-forwarded-host", "elsewhere.invalid")
        .with_header("host", "elsewhere.invalid")
        .post_once("/sign-in", &[("address", "ada@example.org")]);
    assert!(link_in(&only(app.mail()), "/sign-in/").starts_with(&app.url));
}

#[test]
fn a_cookie_without_the_forms_token_does_nothing() {
    let app = App::start();
    let (ada, page) = lobby(&app, "antidote");
    let form = page.form("Add a bot");
    ada.post(&form.action, &[("do", "bot")]).expect(403, "too old");
    form.clone().set("csrf", "0").submit().expect(403, "too old");
    ada.post("/account/delete", &[("sure", "yes")]).expect(403, "too old");
    let token = form.value("csrf").unwrap();
    for (header, value) in
        [("origin", "http://elsewhere.invalid"), ("origin", "null"), ("sec-fetch-site", "cross-site")]
    {
        ada.with_header(header, value)
            .post(&form.action, &[("do", "bot"), ("csrf", token)])
            .expect(403, "another site");
    }
    assert!(!ada.get(&page.url).text().contains("Bot Pigeon"));
    ada.with_header("origin", &app.url)
        .post_once(&form.action, &[("do", "bot"), ("csrf", token)])
        .expect(200, "Bot Pigeon");
}

#[test]
fn a_seat_link_is_not_a_sign_in() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let page = game.players[0].page();
    assert_eq!(page.header("set-cookie"), "");
    assert_eq!(page.header("referrer-policy"), "same-origin");
    assert!(!page.body.contains("@example.org"));
    game.players[0].browser.get("/account").expect(403, "need to be signed in");
}

#[test]
fn signing_out_ends_the_session_on_the_server() {
    let app = App::start();
    let ada = app.browser();
    ada.get(&ask_for_link(&app, "/")).press("Sign in");
    let profile = ada.get("/account").form("Save");
    let copy = app.browser().with_header("cookie", &ada.cookies());
    copy.get("/account").expect(200, "ada@example.org");
    ada.get("/account").press("Sign out");
    copy.get("/account").expect(403, "need to be signed in");
    profile.submit().expect(403, "need to be signed in");
}
