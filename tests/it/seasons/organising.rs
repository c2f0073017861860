//! The roster, and what an organiser does while a season runs.

use turnpost::engine::Span;

use super::{Club, recipients, replace, verify};
use crate::support::{App, link_in};

#[test]
fn the_roster_changes_until_the_start_and_whoever_is_affected_is_told() {
    let app = App::start();
    let (olga, bo) = (app.sign_in("olga@example.org"), app.sign_in("bo@example.org"));
    let form = olga.get("/new/chuzhak/season").form("Make the season");
    form.clone().set("title", "Cup").set("seats", "5").submit().expect(422, "2 to 4");
    let form = form.set("title", "Cup").set("seats", "2").set("games", "1");
    let manage = form.submit().expect(200, "this one has 1");
    assert_eq!(form.submit().url, manage.url, "a second press makes no second season");
    bo.get(&manage.url).expect(403, "");

    let invite = manage.form("Send invitations").set("addresses", "ada@example.org, cy@example.org, olga@example.org");
    (0..2).for_each(|_| drop(invite.submit().expect(200, "no answer yet")));
    let mail = app.mail();
    assert_eq!(recipients(&mail, "invites you"), ["ada", "cy"]);
    let [ada, cy] = [0, 1].map(|index| link_in(&mail[index], "/e/"));
    app.browser().get(&ada).press("No, thank you").expect(200, "You have declined").press("Join the season");
    app.browser()
        .get(&link_in(&mail[1], &format!("{}/refuse", url::Url::parse(&cy).unwrap().path())))
        .press("Never send me an invitation again")
        .expect(200, "no more invitations");
    let join = bo.get(&manage.href("/join/")).form("Join the season");
    join.submit().expect(200, "You are on the roster");
    let manage = olga.get(&manage.url).expect(200, "1 of the players, chosen by lot, will have one more");

    manage.forms("Remove").pop().unwrap().set("sure", "yes").submit().expect(200, "Everyone plays one game");
    assert_eq!(recipients(&app.mail(), "off the roster"), ["bo"]);
    join.submit().expect(200, "taken you off");
    (0..2).for_each(|_| drop(manage.confirm("Cancel the season").expect(200, "cancelled")));
    assert_eq!(recipients(&app.mail(), "Season cancelled").len(), 1);
    app.browser().get(&cy).expect(200, "cancelled before it started");
    manage.press("Start the season").expect(422, "over");
}

#[test]
fn one_mail_opens_however_many_tables() {
    let app = App::start();
    let club = Club::start(&app, "chuzhak", 3, 2, 24);
    let mail = app.mail();
    assert_eq!((mail.len(), recipients(&mail, "Spring: your tables are open").len()), (3, 3));
    let own = mail.iter().find(|mail| mail.recipient == "p1@example.org").unwrap();
    assert!(club.seats_of("P1").all(|seat| own.text.contains(&seat.token.path())));
    assert!(club.seats_of("P2").all(|seat| !own.text.contains(&seat.token.path())));
    assert!(own.html.len() < 100_000, "{} bytes", own.html.len());
    let page = app.browser().get(&club.path());
    assert_eq!(page.follow("More tables").texts(".tables .hint").len(), 16);
}

#[test]
fn the_organiser_nudges_pauses_and_closes() {
    let app = App::start();
    let club = Club::start(&app, "antidote", 6, 2, 1);
    app.play_out(&club.games[0]);
    app.pass(Span::hours(1));
    club.games[1].in_turn::<1>()[0].play_any("pass");
    app.pass(Span::hours(1));
    let ([slowest], manage) = (club.games[2].in_turn(), club.manage(&app));
    let page = app.browser().get(&club.path());
    assert!(
        page.texts("#waits + ul li")[0].starts_with(&format!("Waiting for {} since", slowest.name)),
        "{}",
        page.text()
    );

    let nudge = manage.form(&format!("Nudge {}", slowest.name));
    nudge.submit().expect(200, "A nudge has been sent");
    nudge.submit().expect(422, "No new nudge");
    let mail = app.mail();
    assert!(mail.len() == 1 && mail[0].recipient == slowest.address && mail[0].prose().contains("organiser sends"));

    let paused = manage.press("Pause the season");
    manage.press("Pause the season");
    assert_eq!(recipients(&app.mail(), "paused").len(), 6);
    assert!(!slowest.page().expect(200, "paused the whole season").body.contains("/resume"));
    slowest.browser.post(&format!("{}/resume", slowest.token.path()), &[]).expect(422, "paused the whole season");
    let events = club.games[2].events();
    app.pass(Span::days(10));
    assert_eq!((club.games[2].events(), app.mail().len()), (events, 0));
    let manage = paused.press("End the pause");
    let mut told = recipients(&app.mail(), "");
    told.dedup();
    assert_eq!(told.len(), 6);

    manage.form("Close the season").submit().expect(422, "Tick the box");
    (0..2).for_each(|_| drop(manage.form("Close the season").set("sure", "yes").submit().expect(200, "is over")));
    let mail = app.mail();
    assert_eq!((mail.len(), recipients(&mail, "Final standings").len()), (7, 7));
    mail[0].clone().says("Tables abandoned, with no points: 2 of 3");
    assert_eq!((club.line(&app, &slowest.name), &slowest.state()["status"]), ((0, 0.0), &"abandoned".into()));
    verify(&app, &club.path());
}

#[test]
fn a_replacement_must_be_new_to_the_season_and_may_decline() {
    let app = App::start();
    let club = Club::start(&app, "antidote", 4, 3, 3);
    let manage = club.manage(&app);
    replace(&manage, "P1", "p2@example.org").expect(422, "cannot take over");
    assert!(club.seats_of("P1").all(|seat| seat.page().status == 200));
    (0..2).for_each(|_| drop(replace(&manage, "P1", "sam@example.org").expect(200, "out of the season")));
    assert!(club.seats_of("P1").all(|seat| seat.page().status == 404));
    let mail = app.mail();
    assert_eq!(
        (recipients(&mail, "out of the season"), recipients(&mail, "invites you")),
        (vec!["p1".into()], vec!["sam".into()])
    );
    let invitation = link_in(mail.iter().find(|mail| mail.recipient == "sam@example.org").unwrap(), "/e/");
    let declined = app.browser().get(&invitation).press("No, thank you");
    assert_eq!(recipients(&app.mail(), "has declined"), ["olga"]);
    replace(&manage, "P1", "tess@example.org");
    declined.press("Join the season").expect(200, "has been withdrawn");
}
