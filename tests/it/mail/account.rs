//! Unsubscribing, delivery status, and a change of address.

use turnpost::engine::Span;

use super::{account, addressed_to, app, first_turn, only};
use crate::support::{Browser, Page, link_in};

fn ask_to_move(browser: &Browser, address: &str) -> Page {
    browser.get("/account/mail").form("Send a link to confirm it").set("address", address).submit()
}

#[test]
fn one_click_unsubscribes_and_a_look_does_not() {
    let app = app();
    let (game, call) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    assert_eq!(call.header("List-Unsubscribe-Post"), None, "one click is not advertised without HTTPS");
    let link = link_in(&call, "/unsubscribe/");
    assert_eq!(call.header("List-Unsubscribe").unwrap(), format!("<{link}>"));
    app.browser().get(&link).expect(200, "Stop mail");
    app.browser().post(&format!("{}x", &link[..link.len() - 1]), &[]).expect(404, "link");
    app.pass(Span::hours(37));
    only(app.mail()).says("reminder");

    let body = b"--b\r\nContent-Disposition: form-data; name=\"List-Unsubscribe\"\r\n\r\nOne-Click\r\n--b--\r\n";
    let done = app.browser().request("POST", &link, Some(("multipart/form-data; boundary=b", body)));
    app.pass(Span::hours(30));
    assert_eq!(app.mail().len(), 0);
    app.ask(&call, "status").says("Your hand");
    done.expect(200, "You are unsubscribed").press("Start my mail again").expect(200, "started again");
    assert!(only(addressed_to(first, &app.mail())).subject.starts_with("Your turn"));
}

#[test]
fn a_player_sees_what_became_of_their_mail() {
    let app = app();
    let ada = app.sign_in("ada@example.org");
    app.sink.set_down(true);
    app.table("chuzhak", &["Ada"], 1, &[]);
    app.work();
    let page = ada.get("/account/mail").expect(200, "cannot send mail just now").expect(200, "Your move Delayed");
    assert!(!page.text().contains("127.0.0.1"), "the operator's server is not the player's business");
    app.sink.set_down(false);
    app.pass(Span::minutes(1));
    ada.get("/account/mail").expect(200, "Your move Sent").expect(200, "Link to sign in or confirm Sent");
    app.browser().get("/account/mail").expect(403, "Sign in");
}

#[test]
fn an_address_changes_only_once_it_is_confirmed() {
    let app = app();
    let ada = app.sign_in("ada@example.org");
    app.table("chuzhak", &["Ada"], 1, &[]);
    let old_call = only(app.mail());
    ask_to_move(&ada, "Ada <NEW@example.net>").expect(200, "on its way");
    let page = ada.get(&link_in(&only(app.mail()), "/address/")).expect(200, "to new@example.net");
    ada.get("/account/mail").expect(200, "goes to ada@example.org");
    for _double_click in 0..2 {
        page.press("Confirm this address").expect(200, "goes to new@example.net");
    }
    assert_eq!(only(app.mail()).says("Make your move").recipient, "new@example.net");
    app.browser().get(&link_in(&old_call, "/unsubscribe/")).expect(404, "link");
    app.sign_in("new@example.net").get("/").expect(200, "Chuzhak");
}

#[test]
fn the_link_moves_only_the_account_that_asked_and_signs_nobody_in() {
    let app = app();
    let (ada, bo) = (app.sign_in("ada@example.org"), app.sign_in("bo@example.org"));
    ask_to_move(&ada, "new@example.net");
    let link = link_in(&only(app.mail()), "/address/");
    for other in [app.browser(), bo] {
        assert_eq!((other.get(&link).status, other.post(&link, &[]).status), (403, 403));
        assert_eq!(other.get(&link.replace("/address/", "/sign-in/")).status, 410);
    }
    assert_eq!(ada.post(&link, &[]).status, 403, "it takes the form's CSRF token");
    app.pass(Span::minutes(31));
    assert_eq!(ada.get(&link).status, 404);
}

#[test]
fn asking_does_not_reveal_who_has_an_account() {
    let app = app();
    let (ada, _) = (app.sign_in("ada@example.org"), app.sign_in("bo@example.org"));
    let [taken, free] = ["bo@example.org", "free@example.org"].map(|address| ask_to_move(&ada, address).text());
    assert_eq!(taken, free);
    let to_bo = app.mail().into_iter().find(|mail| mail.recipient == "bo@example.org").unwrap();
    ada.get(&link_in(&to_bo, "/address/")).press("Confirm this address").expect(422, "an account of its own");
    assert_ne!(account(&app, "ada@example.org").id, account(&app, "bo@example.org").id);
}

#[test]
fn bad_choices_are_refused_and_kept_in_the_form() {
    let app = app();
    let ada = app.sign_in("ada@example.org");
    let form = ada.get("/account/mail").form("Save").set("quiet", "yes").set("quiet_until", "22:00");
    let refused = form.submit().expect(422, "another hour");
    assert_eq!(refused.form("Save").value("quiet_until"), Some("22:00"));
    let mut form = refused.form("Save").set("quiet_until", "06:00");
    form.values.iter_mut().filter(|(name, _)| name == "digest_hour").for_each(|(_, value)| *value = "24:00".into());
    form.submit().expect(422, "not one of the choices");
    assert_eq!(
        ask_to_move(&ada, "ada").expect(422, "not a mail address").form("Send a link to confirm it").value("address"),
        Some("ada")
    );
    assert_eq!(account(&app, "ada@example.org").mail.quiet, None);
}
