//! Signing in on a device that gets no mail.

use turnpost::engine::Span;

use crate::support::{App, Browser, Form, link_in};

const BUTTON: &str = "Sign in with the code";

/// The form that takes the code, the code, and the link.
fn ask(app: &App, browser: &Browser, from: &str) -> (Form, String, String) {
    let form = browser.get(from).form("Mail me a link").set("address", "Ada@example.org");
    form.submit();
    let (page, mail) = (form.submit(), app.mail().remove(0));
    let code = mail.text.lines().find(|line| line.starts_with("  ")).unwrap().trim().to_owned();
    assert_eq!(code.len(), "1234 5678".len());
    (page.form(BUTTON), code, link_in(&mail, "/sign-in/"))
}

#[test]
fn a_code_signs_in_the_device_that_asked_however_it_is_typed_and_goes_on_to_its_page() {
    let app = App::start();
    let wide = |digit: char| digit.to_digit(10).map_or('-', |value| char::from_u32('０' as u32 + value).unwrap());
    let ways: [&dyn Fn(&str) -> String; 3] =
        [&str::to_owned, &|code| code.replace(' ', ""), &|code| code.chars().map(wide).collect()];
    for typed in ways {
        let (form, code, _) = ask(&app, &app.browser(), "/new/chuzhak");
        let form = form.set("code", &typed(&code));
        for _press in 0..2 {
            assert!(form.submit().expect(200, "Your own compartment").url.ends_with("/new/chuzhak"));
        }
        app.pass(Span::minutes(1));
        form.submit().expect(410, "has been used");
    }
}

#[test]
fn a_code_is_of_no_use_on_another_device() {
    let app = App::start();
    let (_, code, _) = ask(&app, &app.browser(), "/sign-in");
    let (other, ..) = ask(&app, &app.browser(), "/sign-in");
    other.set("code", &code).submit().expect(422, "not the code");
    let bare = app.browser().post_once("/sign-in/code", &[("address", "ada@example.org"), ("code", &code)]);
    bare.expect(410, "Ask for a new one");
}

#[test]
fn a_code_has_five_tries_and_a_quarter_of_an_hour_and_its_link_outlives_both() {
    let app = App::start();
    for wrong_tries in [4, 5] {
        let (mut form, code, link) = ask(&app, &app.browser(), "/sign-in");
        for left in (1..5).rev() {
            form = form.set("code", "0").submit().expect(422, &format!("Tries left: {left}")).form(BUTTON);
        }
        if wrong_tries == 4 {
            form.set("code", &code).submit().expect(200, "Your tables");
        } else {
            form.clone().set("code", "0").submit().expect(410, "too many tries");
            form.set("code", &code).submit().expect(410, "too many tries");
            app.browser().get(&link).press("Sign in").expect(200, "Your tables");
        }
    }
    let (form, code, link) = ask(&app, &app.browser(), "/sign-in");
    app.pass(Span::minutes(15));
    form.set("code", &code).submit().expect(410, "expired");
    app.browser().get(&link).press("Sign in").expect(200, "Your tables");
}

#[test]
fn using_one_link_or_code_ends_the_others_for_that_address() {
    let app = App::start();
    for by_code in [true, false] {
        let [used, other] = [(); 2].map(|()| ask(&app, &app.browser(), "/sign-in"));
        let page = match by_code {
            true => used.0.set("code", &used.1).submit(),
            false => app.browser().get(&used.2).press("Sign in"),
        };
        page.expect(200, "Your tables");
        other.0.set("code", &other.1).submit().expect(410, "has been used");
        [used.2, other.2].iter().for_each(|link| drop(app.browser().get(link).expect(410, "has been used")));
    }
}
