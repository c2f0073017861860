//! `/admin`: who gets in, what it says of the site's health, and what it does.

use turnpost::engine::{Seat, Span};
use turnpost::service::{Policy, admin};

use crate::support::{App, Browser, Options, act};

fn site() -> App {
    let policy = Policy { operators: vec!["olga@example.org".parse().unwrap()], ..Policy::default() };
    App::with(Options { policy, ..Options::default() })
}

fn by_link(app: &App) -> Browser {
    let browser = app.browser();
    browser.get(&admin::new_link(&app.service).unwrap()).press("Sign in").expect(200, "Is mail leaving?");
    browser
}

#[test]
fn to_anyone_else_the_pages_do_not_exist_and_a_forged_form_does_nothing() {
    let app = site();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    app.mail();
    let table = format!("/admin/tables/{}", game.table);
    let abandon = [("do", "abandon"), ("sure", "true")];
    let olga = app.sign_in("olga@example.org");
    let person = olga.get("/admin/find?q=ada").href("Ada");
    for stranger in [app.browser(), app.sign_in("ada@example.org")] {
        for path in ["/admin", "/admin/find", &table, &person, "/admin/link/guess"] {
            assert_eq!(stranger.get(path).status, 404, "{path}");
        }
        assert_eq!(stranger.post_once(&table, &abandon).status, 404);
        assert!(!stranger.get("/").body.contains("/admin"));
    }
    olga.get("/admin").form("Block").set("address", "Olga@example.org").submit().expect(422, "your own address");
    assert_ne!(olga.post_once(&table, &abandon).status, 200);
    assert_eq!(game.players[0].state()["status"], "playing");
}

#[test]
fn a_link_signs_one_browser_in_once_and_within_half_an_hour() {
    let app = site();
    let (link, late) = (admin::new_link(&app.service).unwrap(), admin::new_link(&app.service).unwrap());
    let (first, second) = (app.browser(), app.browser());
    let (own, other) = (first.get(&link).form("Sign in"), second.get(&link).form("Sign in"));
    own.submit().expect(200, "Is mail leaving?");
    own.submit().expect(200, "Is mail leaving?");
    assert_eq!([other.submit().status, second.get("/admin").status], [404, 404]);
    app.pass(Span::minutes(31));
    assert_eq!([second.get(&late).status, first.get("/admin").status], [404, 200]);
    app.pass(Span::hours(12));
    assert_eq!(first.get("/admin").status, 404);

    let browser = by_link(&app);
    let stolen = app.browser().with_header("cookie", &browser.cookies());
    browser.get("/admin").press("Sign out as the operator");
    assert_eq!(stolen.get("/admin").status, 404);
}

#[test]
fn while_mail_is_broken_the_operator_gets_in_and_every_page_of_theirs_says_so() {
    let app = site();
    app.sink.set_down(true);
    app.table("antidote", &["Ada", "Bo"], 0, &[]);
    app.work();
    let operator = by_link(&app);
    operator.get("/").expect(200, "Something is wrong").follow("See what.").expect(200, "No. Mail is kept");
    assert!(!app.browser().get("/").text().contains("Something is wrong"));

    app.sink.set_down(false);
    app.pass(Span::minutes(2));
    app.mail();
    let page = operator.get("/admin").expect(200, "Yes. The last one went");
    assert!(!page.text().contains("Something is wrong"));

    app.sink.refuse("olga@example.org");
    page.form("Send a test mail").set("address", "olga@example.org").submit();
    assert!(app.mail().is_empty());
    app.sink.accept_all();
    operator.get("/admin").expect(200, "olga@example.org").press("Try again");
    assert_eq!(Vec::from_iter(app.mail().iter().map(|mail| &mail.recipient)), ["olga@example.org"]);
}

#[test]
fn a_new_link_is_mailed_once_and_never_to_someone_whom_it_cannot_reach() {
    let app = site();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    app.mail();
    let forms = by_link(&app).get(&format!("/admin/tables/{}", game.table)).forms("Mail them a new link");
    forms[0].submit();
    assert_eq!(app.mail().len(), 1);
    forms[0].submit();
    assert!(app.mail().is_empty());
    act::set_blocked(&app.service, &"bo@example.org".parse().unwrap(), true).unwrap();
    forms[1].submit().expect(422, "Mail does not reach this player");
    assert_eq!(game.players[1].page().status, 200);
}

#[test]
fn a_table_is_mended_in_the_operators_name_and_no_secret_is_shown() {
    let app = site();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    act::say(&app.service, &game.players[0].token, Some(Seat::at(1)), "psst").unwrap();
    app.mail();
    let operator = by_link(&app);
    let found = operator.get("/admin/find?q=BO%40example");
    let table = found.follow("Antidote");
    let moved = table.forms("Move the seat")[1].clone().set("address", "bob@example.org").set("sure", "true").submit();
    let renewed = table.forms("Mail them a new link")[0].submit();
    let unsure = table.forms("Give the seat to the bot")[2].submit();
    assert_ne!(unsure.status, 200);
    let to_bot = table.forms("Give the seat to the bot")[2].clone().set("sure", "true").submit();
    let mail = app.mail();
    for address in ["bob@example.org", "ada@example.org"] {
        assert!(mail.iter().any(|mail| mail.recipient == address && mail.text.contains("/s/")), "{address}");
    }
    let person = found.follow("Bo");
    for page in [&found, &table, &moved, &renewed, &unsure, &to_bot, &person] {
        let is_card = |word: &str| matches!(word.as_bytes(), [b'A'..=b'Z', b'1'..=b'7' | b'X']);
        assert!(!page.body.contains("/s/") && !page.body.contains("psst"), "{}", page.body);
        assert!(!page.text().split_whitespace().any(is_card), "{}", page.text());
    }

    table.reload().confirm("Abandon the table").expect(200, "has ended");
    let history = app.browser().get(&format!("/t/{}/history", game.table)).text();
    assert_eq!(history.to_lowercase().matches("whoever runs this site").count(), 3, "{history}");
    person.press("Block").expect(200, "This address is blocked");
    assert_eq!(admin::blocked(&app.service).unwrap(), ["bo@example.org".parse().unwrap()]);
}
