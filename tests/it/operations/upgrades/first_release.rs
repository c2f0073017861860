//! The database of the first release, 7d7d132.

use serde::Deserialize;
use turnpost::catalog::Edition;
use turnpost::engine::{Span, TableId, Time};
use turnpost::mail::{self, Arrival};
use turnpost::service::{Database, MailReason, admin, history};

use super::{assert_values_survive, restore, start};
use crate::support::{App, Scratch};

/// What the players were left holding.
#[derive(Deserialize)]
pub struct Held {
    pub now: Time,
    /// Ada's cookie.
    session: String,
    finished: TableId,
    table: TableId,
    /// The first is awaited. The second has a standing order, and has voted to pause and to abandon.
    /// The third has voted to pause.
    pub seats: [String; 3],
    first_address: String,
    first_move: String,
    reply_to: String,
    /// Of a digest of three tables, whose first attempt was cut off by a crash.
    digest_id: String,
    sign_in: String,
    new_address: String,
    invitation: String,
    join: String,
    unsubscribe: String,
    feed: String,
}

/// `change` is SQL for the database as that release left it.
fn upgraded_after(change: impl FnOnce(&Held) -> String) -> (App, Held) {
    let scratch = Scratch::new();
    let held: Held = restore(&scratch, "first");
    scratch.sql(&change(&held)).unwrap();
    (start(scratch, held.now), held)
}

fn upgraded() -> (App, Held) {
    upgraded_after(|_| String::new())
}

#[test]
fn every_stored_value_survives() {
    let scratch = Scratch::new();
    restore::<Held>(&scratch, "first");
    assert_values_survive(
        &scratch,
        &[
            "seats.votes",
            "seats.deadline_at",
            "seats.reminders",
            "tables.due_at",
            "outbox.errand",
            "accounts.browser_language",
        ],
    );
}

#[test]
fn queued_mail_goes_out() {
    let (app, held) = upgraded();
    app.pass(Span::minutes(6));
    let mail = app.mail();
    let to = |address: &str| mail.iter().filter(|mail| mail.recipient == address).collect::<Vec<_>>();
    assert!(to("hal@example.org")[0].text.contains("/i/") && to("ida@example.org")[0].text.contains("/sign-in/"));
    assert!(to(&held.first_address).iter().any(|mail| mail.text.contains("psst")));
    assert!(to(&held.first_address).iter().any(|mail| mail.header("In-Reply-To").unwrap().contains("reply-0")));
    let [digest] = to("flo@example.org")[..] else { panic!("the digest is one mail") };
    assert_eq!(digest.subject, "3 tables are waiting for you");
    assert!(digest.message_id.starts_with(&held.digest_id));
    assert_eq!(admin::backlog(&app.service).unwrap().queued, 0);
}

#[test]
fn every_released_reason_for_a_mail_is_still_read() {
    let released = r#"[{"turn":{"decision":"00"}},{"reminder":{"decision":"00","last":true}},
        {"nudge":{"by":2,"decision":"00"}},{"resumed":{"decision":"00"}},{"timed_out":{"event":7}},
        {"improvised":{"event":7}},{"bot_took_over":{}},{"motion":{"motion":{"replace":{"seat":2,"since":7}}}},
        {"whispers":{}},{"lobby":{}},{"substitute_declined":{}},{"new_link":{}},{"over":{}},{"unreachable":{}},
        {"answer":{"account_request":{"vacation":{"days":7}},"closest":null,"is_last":false,"is_misaddressed":false,
        "message_id":"a@b","outcomes":[],"skipped":[],"wants_help":false,"wants_status":false,"wrote_in_quote":false}},
        {"undelivered":{"invitation":7}},{"answer":{"is_last":false,"is_misaddressed":false,"message_id":"a@b",
        "outcomes":[{"line":"a","verdict":"played_before"},{"line":"b","verdict":{"refused":"why"}}],
        "skipped":["c"],"wants_help":false,"wants_status":true,"wrote_in_quote":false}}]"#;
    let scratch = Scratch::new();
    restore::<Held>(&scratch, "first");
    scratch.sql("DELETE FROM outbox").unwrap();
    for (id, reason) in serde_json::from_str::<Vec<serde_json::Value>>(released).unwrap().iter().enumerate() {
        let row = format!(r#"{id}, '{{"seat":{reason}}}', 0, 0"#);
        scratch.sql(&format!("INSERT INTO outbox (id, errand, created_at, attempts) VALUES ({row})")).unwrap();
    }
    Database::open(scratch.location()).unwrap();
    let jobs = scratch.texts("SELECT job AS text FROM outbox");
    assert_eq!(jobs.len(), 17);
    assert_eq!(
        jobs.iter().filter(|job| job.contains(r#""wants_help":true"#)).count(),
        1,
        "a vacation now gets the help"
    );
    for job in jobs {
        let mut written: serde_json::Value = serde_json::from_str(&job).unwrap();
        let reason: MailReason = serde_json::from_value(written["seat"].clone()).expect(&job);
        assert_eq!(serde_json::json!(reason), written["seat"].take(), "it has just the form that is written now");
    }
}

#[test]
fn a_queued_mail_on_an_improvised_move_still_goes() {
    let (app, held) = upgraded_after(|_| {
        r#"DELETE FROM outbox WHERE errand NOT LIKE '%whispers%';
           UPDATE outbox SET errand = '{"seat":{"improvised":{"event":7}}}'"#
            .to_owned()
    });
    app.pass(Span::minutes(6));
    let mail = app.mail();
    assert!(mail.iter().any(|mail| mail.recipient == held.first_address && mail.text.contains(&held.seats[0])));
}

#[test]
fn such_a_mail_does_not_go_to_a_player_who_has_unsubscribed() {
    let (app, held) = upgraded_after(|_| {
        r#"DELETE FROM outbox WHERE errand NOT LIKE '%whispers%';
           UPDATE outbox SET errand = '{"seat":{"improvised":{"event":7}}}';
           UPDATE accounts SET delivery = 'none'"#
            .to_owned()
    });
    app.pass(Span::minutes(6));
    assert!(app.mail().iter().all(|mail| mail.recipient != held.first_address));
}

#[test]
fn someone_who_handed_a_seat_over_is_given_no_other() {
    let (app, held) = upgraded_after(|held| {
        format!(
            "INSERT INTO invitations (id, table_id, address, name, address_shown, inviter_id, substitute_for, answer, sends)
             SELECT 1, table_id, 'x@example.org', '', TRUE, (SELECT id FROM accounts WHERE address = 'flo@example.org'),
                 id, 'accepted', 1
             FROM seats WHERE table_id = '{}' AND number = 1",
            held.table
        )
    });
    let move_to =
        |seat: &str, address: &str| app.scratch.run(&["seat", held.table.as_str(), seat, "--address", address]);
    // The log of such a table has a handover too.
    assert_eq!(move_to("1", "x@example.org").err, "");
    assert_eq!(move_to("2", "flo@example.org").status, Some(1));
    assert_eq!(move_to("2", "y@example.org").err, "");
}

#[test]
fn old_links_and_cookies_still_open_their_pages() {
    let (app, held) = upgraded();
    let ada = app.browser().with_header("cookie", &format!("turnpost_session={}", held.session));
    ada.get("/account").expect(200, "ada@example.org");
    ada.get(&held.new_address).expect(200, "ada@example.net");
    app.browser().get(&held.seats[0]).expect(200, "my notes").expect(200, "psst");
    app.browser().get(&held.sign_in).expect(200, "gus@example.org");
    app.browser().get(&held.invitation).expect(200, "boris@example.org");
    for link in [&held.join, &held.unsubscribe, &held.feed] {
        assert_eq!(app.browser().get(link).status, 200, "{link}");
    }
    assert_eq!(admin::blocked(&app.service).unwrap(), ["eve@example.org".parse().unwrap()]);
}

#[test]
fn a_table_plays_on_from_its_reply_address_orders_and_votes() {
    let (app, held) = upgraded();
    let reply = format!(
        "From: {}\r\nTo: {}\r\nMessage-ID: <1@example.org>\r\n\r\n{}\r\n",
        held.first_address, held.reply_to, held.first_move
    );
    assert_eq!(mail::receive(reply.as_bytes(), &app.mail_settings, &app.service).unwrap(), Arrival::Reply);
    assert!(history::export(&app.service, &held.table).unwrap().contains("standing_order"));

    let vote = |seat: &str, motion| {
        app.browser().post(&format!("{seat}/vote"), &[("motion", motion), ("vote", "yes"), ("sure", "yes")])
    };
    vote(&held.seats[0], "pause").expect(200, "paused");
    vote(&held.seats[0], "abandon");
    vote(&held.seats[2], "abandon");
    for (table, stage) in [(&held.table, "abandoned"), (&held.finished, "finished")] {
        let (_, verified) = Edition::verify(history::export(&app.service, table).unwrap().as_bytes(), &[]).unwrap();
        assert_eq!(verified.ledger.stage.name(), stage);
    }
}
