//! The database of the second release, 1bb0fdb.

use serde::Deserialize;
use serde_json::Value;
use turnpost::engine::{Span, TableId, Time};
use turnpost::mail::{self, Arrival};
use turnpost::paths;
use turnpost::service::table::{self, SeatView};
use turnpost::service::{SeatToken, admin, history};

use super::{assert_values_survive, restore, start};
use crate::support::{App, Browser, Scratch, link_in};
use crate::transport::sink::Received;

/// What the players were left holding.
#[derive(Deserialize)]
struct Held {
    now: Time,
    /// The cookie of Olga, who organises three of the seasons.
    session: String,
    /// Its first player is awaited and has had one reminder. The second has a plan.
    table: TableId,
    awaited_seat: String,
    awaited_address: String,
    awaited_move: String,
    deadline: Time,
    reply_to: String,
    /// Its table was paused 37 hours ago, as soon as it had started.
    paused_seat: String,
    sign_in: String,
    sign_in_form: String,
    sign_in_code: String,
    invitation: String,
    finished_season: String,
    standings: Value,
    running_season: String,
    /// An invitation to take over the games of P3 in the running season.
    replacement: String,
    /// Its roster is open, and the next five are links to it.
    open_season: String,
    pending: String,
    declined: String,
    withdrawn: String,
    joined: String,
    left: String,
    /// Its opening mail is still queued.
    new_season: String,
}

/// `change` is SQL for the database as that release left it.
fn upgraded_after(change: &str) -> (App, Held) {
    let scratch = Scratch::new();
    let held: Held = restore(&scratch, "second");
    scratch.sql(change).unwrap();
    (start(scratch, held.now), held)
}

fn upgraded() -> (App, Held) {
    upgraded_after("")
}

fn olga(app: &App, held: &Held) -> Browser {
    app.browser().with_header("cookie", &format!("turnpost_session={}", held.session))
}

fn view(app: &App, path: &str) -> SeatView {
    table::seat_view(&app.service, &SeatToken::from_client(paths::seat_token_in(path).unwrap())).unwrap()
}

#[track_caller]
fn only_to<'a>(mail: &'a [Received], address: &str) -> &'a Received {
    let own: Vec<_> = mail.iter().filter(|mail| mail.recipient == address).collect();
    assert_eq!(own.len(), 1, "{address}: {:?}", own.iter().map(|mail| &mail.subject).collect::<Vec<_>>());
    own[0]
}

#[test]
fn every_stored_value_survives() {
    let scratch = Scratch::new();
    restore::<Held>(&scratch, "second");
    let changed = [
        "seats.deadline_at",
        "seats.reminders",
        "outbox.errand",
        "entrants.",
        "invitations.",
        "counters.",
        "accounts.browser_language",
    ];
    assert_values_survive(&scratch, &changed);
}

#[test]
fn queued_mail_goes_out_once_and_nothing_is_told_again() {
    let (app, held) = upgraded();
    let mail = app.mail();
    assert!(only_to(&mail, "hal@example.org").text.contains("/i/"));
    assert!(only_to(&mail, "ida@example.org").text.contains("/sign-in/"));
    assert!(only_to(&mail, "wes@example.org").text.contains("withdrawn"));
    assert!(only_to(&mail, &held.awaited_address).header("In-Reply-To").unwrap().contains("reply-0"));
    for player in ["wim@example.org", "wyn@example.org"] {
        assert!(only_to(&mail, player).text.contains(&paths::season(&held.new_season)), "one mail opens both tables");
    }
    app.browser().get(&link_in(only_to(&mail, "quin@example.org"), "/e/")).expect(200, "Autumn");
    assert_eq!(mail.len(), 7, "no reminder and no announcement of a silence goes a second time");
    assert_eq!(admin::backlog(&app.service).unwrap().queued, 0);
}

#[test]
fn a_sign_in_takes_its_link_or_its_code() {
    let (app, held) = upgraded();
    app.browser().get(&held.sign_in).expect(200, "gus@example.org");
    let gus = app.browser();
    let code = [("address", "gus@example.org"), ("nonce", &held.sign_in_form), ("code", &held.sign_in_code)];
    gus.post("/sign-in/code", &code);
    gus.get("/account").expect(200, "gus@example.org");
}

#[test]
fn each_link_to_a_roster_says_what_it_did_and_an_open_one_still_joins() {
    let (app, held) = upgraded();
    let open = |link: &str| app.browser().get(link);
    open(&held.invitation).press("Take my seat").expect(200, "Olga");
    open(&held.withdrawn).expect(200, "withdrawn");
    open(&held.left).expect(200, "You have left the roster");
    let joined = open(&held.joined);
    assert_eq!(joined.forms("Leave the roster").len(), 1);
    assert_eq!(app.browser().post(&paths::refuse(&held.joined), &[]).status, 200);

    for link in [&held.pending, &held.declined] {
        assert_eq!(open(link).press("Join the season").text(), joined.text());
        assert_eq!(open(link).text(), joined.text(), "the link is now the entrant's own");
    }
    let manage = olga(&app, &held).get(&paths::manage_season(&held.open_season)).expect(200, "quin@example.org");
    let standings = manage.press("Start the season").text();
    assert!(["Pia", "Joy", "dan"].iter().all(|name| standings.to_lowercase().contains(&name.to_lowercase())));
    assert!(!standings.contains("Lea"));
}

#[test]
fn seasons_keep_their_standings_and_take_their_replacement() {
    let (app, held) = upgraded();
    let state = |season: &str| app.browser().get(&format!("/api/v1/seasons/{season}")).json();
    assert_eq!(state(&held.finished_season)["standings"], held.standings);

    app.mail();
    app.browser().get(&held.replacement).expect(200, "P3").press("Join the season");
    assert!(state(&held.running_season)["standings"].to_string().contains("Rita"));
    only_to(&app.mail(), "rita@example.org");
    for season in [&held.finished_season, &held.running_season, &held.new_season] {
        let export = app.browser().get(&format!("{}/export.json", paths::season(season))).body;
        assert_eq!(app.scratch.run_with_input(&["verify", "-"], export.as_bytes()).status, Some(0));
    }
}

#[test]
fn a_table_plays_on_from_its_reply_address_and_its_plan() {
    let (app, held) = upgraded();
    assert_eq!(view(&app, &held.awaited_seat).deadline(), Some(held.deadline));
    assert_eq!(app.scratch.texts("SELECT CAST(seat_id AS TEXT) AS text FROM waiting_replies").len(), 1);
    let reply = format!(
        "From: {}\r\nTo: {}\r\nMessage-ID: <1@example.org>\r\n\r\n{}\r\n",
        held.awaited_address, held.reply_to, held.awaited_move
    );
    assert_eq!(mail::receive(reply.as_bytes(), &app.mail_settings, &app.service).unwrap(), Arrival::Reply);
    assert!(history::export(&app.service, &held.table).unwrap().contains("standing_order"));
}

#[test]
fn a_pause_gives_its_time_back_even_where_only_its_event_was_stored() {
    for change in ["", "UPDATE tables SET paused_at = NULL"] {
        let (app, held) = upgraded_after(change);
        app.browser().post(&format!("{}/resume", held.paused_seat), &[]);
        assert_eq!(view(&app, &held.paused_seat).deadline(), Some(held.now + Span::days(3)), "{change}");
    }
}

#[test]
fn a_clock_that_was_suspended_starts_over() {
    let (app, held) =
        upgraded_after("UPDATE seats SET deadline_at = NULL; UPDATE tables SET due_at = 0; DELETE FROM counters");
    assert_eq!(view(&app, &held.awaited_seat).deadline(), Some(held.now + Span::days(3)));
}
