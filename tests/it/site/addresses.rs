//! Addresses with no dot in their domain.

use super::{lobby, only, options_as_owner};
use crate::support::{App, Page};

fn ask_for_link(app: &App, address: &str) -> Page {
    app.browser().get("/sign-in").form("Mail me a link").set("address", address).submit()
}

#[test]
fn every_form_asks_again_and_keeps_what_was_typed() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let options = options_as_owner(&app, &game.players[1]);
    let (ada, hosting) = lobby(&app, "antidote");
    app.mail();
    for (page, button, field, typed) in [
        (app.browser().get("/sign-in"), "Mail me a link", "address", "Bad@gmail"),
        (ada.get("/account/mail"), "Send a link to confirm it", "address", "bad@gmail."),
        (hosting, "Send invitations", "addresses", "cy@example.org, Di <bad@gmail>"),
        (options, "Invite them", "address", "bad@gmail"),
    ] {
        let page = page.form(button).set(field, typed).submit().expect(422, "“bad@gmail” has no dot");
        assert_eq!(page.form(button).value(field), Some(typed));
    }
    assert!(app.mail().is_empty());
}

#[test]
fn a_form_takes_no_dotless_domain_but_localhost_and_a_command_takes_any() {
    let app = App::start();
    let made = app.scratch.run(&["new-table", "chuzhak", "--player", "Ada <ada@club>", "--player", "Bo"]);
    assert_eq!(made.status, Some(0), "{}", made.err);
    app.mail();
    // Cy has no account, and is answered as Ada is.
    for address in ["ada@club", "cy@club"] {
        ask_for_link(&app, address).expect(422, "has no dot");
    }
    ask_for_link(&app, "ada@localhost").expect(200, "on its way");
    assert_eq!(only(app.mail()).recipient, "ada@localhost");
    assert_eq!(app.scratch.run(&["block", "eve@elsewhere"]).status, Some(0));
}
