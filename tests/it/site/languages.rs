//! Which language each page and mail is in.

use turnpost::engine::Span;

use super::only;
use crate::support::{App, Page, link_in};

#[track_caller]
fn assert_in(page: &Page, language: &str) {
    assert!(page.body.contains(&format!("<html lang=\"{language}\"")), "{} is not in {language}", page.url);
}

fn has_script(text: &str, script: std::ops::RangeInclusive<char>) -> bool {
    text.chars().any(|c| script.contains(&c))
}

#[test]
fn the_browser_decides_until_the_player_does() {
    let app = App::start();
    for (header, language) in
        [("ko-KR,ko;q=0.9,en;q=0.8", "ko"), ("de, en;q=0.2, ru;q=0.7", "ru"), ("fr", "en"), ("\u{7e};;q=", "en")]
    {
        assert_in(&app.browser().with_header("accept-language", header).get("/"), language);
    }
    let browser = app.browser().with_header("accept-language", "ko");
    let rules = browser.get("/rules/chuzhak").press("Русский");
    assert!(rules.url.contains("/rules/chuzhak") && rules.text().contains("аптечк"));
    assert_in(&browser.get("/no-such-page"), "ru");
}

#[test]
fn a_seats_choice_holds_without_cookies_and_for_its_mail_alone() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [mover, korean, english] = game.in_turn();
    app.mail();
    korean.page().press("한국어");
    assert_in(&app.browser().get(&korean.token.path()), "ko");
    mover.play_any("discard");
    let mail = app.mail();
    let in_korean =
        |address: &str| has_script(&mail.iter().find(|mail| mail.recipient == address).unwrap().subject, '가'..='힣');
    assert!(in_korean(&korean.address) && !in_korean(&english.address));

    let decision = korean.state()["decision"].take();
    let refused =
        app.browser().post(&korean.token.path(), &[("decision", decision.as_str().unwrap()), ("move", "discard R7")]);
    assert!(has_script(&refused.texts(".alert")[0], '가'..='힣'));
    let page = app
        .browser()
        .post(&korean.token.path(), &[("decision", decision.as_str().unwrap()), ("move", &korean.legal("discard"))]);
    assert_eq!(page.status, 200, "notation is the same in every language");
}

#[test]
fn mail_follows_the_browser_that_signed_in_and_then_the_accounts_choice() {
    let app = App::start();
    let browser = app.browser().with_header("accept-language", "ru");
    browser.post_once("/sign-in", &[("address", "ada@example.org")]);
    let mail = only(app.mail());
    assert!(has_script(&mail.subject, 'а'..='я'));
    browser.post(&link_in(&mail, "/sign-in/"), &[]);
    app.table("antidote", &["Ada"], 1, &[]);
    assert!(has_script(&only(app.mail()).subject, 'а'..='я'));
    browser.get("/").press("English");
    app.pass(Span::hours(36));
    assert!(only(app.mail()).subject.contains("(reminder)"));
}
