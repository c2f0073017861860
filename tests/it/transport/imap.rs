//! Polling, against a server that misbehaves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use turnpost::engine::{Span, Time};
use turnpost::mail::transport::{Handled, Imap, Polled, TransportError};
use turnpost::mail::{MailSettings, Poller};
use turnpost::service::outbox;

use super::TIMEOUT;
use super::imap_mock::Mock;
use crate::support::App;

pub const NOW: Time = Time::from_millis(1_800_000_000_000);
const HEAD: &str = "From: ada@example.org\r\n\r\n";

pub fn mail(body: &str) -> Vec<u8> {
    format!("{HEAD}{body}").into_bytes()
}

/// Handles each mail as its body says, and gives the bodies that were offered.
pub fn poll(imap: &mut Imap) -> (Vec<String>, Result<Polled, TransportError>) {
    poll_at(imap, NOW)
}

fn poll_at(imap: &mut Imap, now: Time) -> (Vec<String>, Result<Polled, TransportError>) {
    let mut offered = Vec::new();
    let polled = imap.poll(now, |raw| {
        let body = str::from_utf8(raw).unwrap().strip_prefix(HEAD).unwrap();
        offered.push(body.to_owned());
        match body {
            "later" => Handled::TryAgain,
            "aside" => Handled::SetAside,
            "panic" => panic!("a poison mail"),
            _ => Handled::Done,
        }
    });
    (offered, polled)
}

/// Whether an IDLE is ended by the server, and not by its limit.
pub fn is_woken(imap: &mut Imap) -> bool {
    let start = Instant::now();
    imap.wait(TIMEOUT) && start.elapsed() < TIMEOUT
}

fn imap(mock: &Mock) -> Imap {
    Imap::new(&mock.url().parse().unwrap(), None, TIMEOUT).unwrap()
}

fn poller(app: &App, mock: &Mock) -> Poller {
    let settings = MailSettings { imap: mock.url().parse().ok(), ..MailSettings::default() };
    Poller::new(Arc::new(settings), &app.service).unwrap().unwrap()
}

/// Polls until the worker would rest, and says whether deadlines are held then.
fn step(app: &App, poller: &mut Poller) -> bool {
    assert!((0..5).any(|_| !poller.step(&app.service, || false).is_ok_and(|polled| polled.more)));
    outbox::has_imap_outage(&app.service).unwrap()
}

#[test]
fn without_keywords_only_handled_mail_is_marked_read() {
    let mock = Mock::start(&["huge", "damaged", "later", "aside", "panic", "move"]);
    let mut imap = imap(&mock);
    let (offered, polled) = poll(&mut imap);
    assert_eq!(offered, ["later", "aside", "panic", "move"]);
    assert_eq!(polled.unwrap(), Polled { done: 1, set_aside: 3, try_again: 2, more: false });
    mock.deliver("opened by the owner", "\\Seen");
    assert_eq!(poll(&mut imap).0, ["opened by the owner", "later"]);
    assert_eq!(mock.flags(), ["", "", "", "", "", "\\Seen", "\\Seen"]);
    assert_eq!(mock.count("LOGIN"), 1);
}

#[test]
fn no_mail_is_fetched_twice_across_polls_and_restarts() {
    for keeps_keywords in [false, true] {
        let (app, mock) = (crate::mail::app(), Mock::start(&["one", "two"]));
        mock.state().keeps_keywords = keeps_keywords;
        let mut first = poller(&app, &mock);
        (0..20).for_each(|_| assert!(!step(&app, &mut first)));
        assert_eq!((mock.count("LOGIN"), mock.count("PEEK"), mock.count("(FLAGS)")), (1, 2, 1));
        mock.deliver("came and was opened while stopped", "\\Seen");
        step(&app, &mut poller(&app, &mock));
        assert_eq!((mock.count("LOGIN"), mock.count("PEEK"), mock.count("FETCH 3 (FLAGS)")), (2, 3, 1));
    }
}

#[test]
fn mail_marked_by_an_older_release_or_another_node_is_not_fetched() {
    let mock = Mock::start(&[]);
    mock.state().keeps_keywords = true;
    mock.deliver("old", "\\Seen turnpostdone");
    mock.deliver("old", "TurnpostSetAside");
    mock.deliver("move", "\\Seen");
    mock.deliver("aside", "");
    assert_eq!(poll(&mut imap(&mock)).0, ["move", "aside"]);
    assert_eq!(mock.flags()[2..], ["\\Seen TurnpostDone", "TurnpostSetAside"]);
    assert_eq!(poll(&mut imap(&mock)).1.unwrap(), Polled::default());
    assert_eq!(mock.count("PEEK"), 2);
}

#[test]
fn a_cursor_holds_only_for_its_own_folder_and_numbering() {
    let (mock, other) = (Mock::start(&["move"]), Mock::start(&["elsewhere"]));
    let mut first = imap(&mock);
    assert_eq!(poll(&mut first).0, ["move"]);
    let resumed = |mock| poll(&mut imap(mock).resume(first.cursor().clone())).0;
    assert!(resumed(&mock).is_empty());
    assert_eq!(resumed(&other), ["elsewhere"]);
    mock.state().uid_validity += 1;
    assert_eq!(resumed(&mock), ["move"]);
}

#[test]
fn mail_too_old_to_be_known_again_is_not_searched_for() {
    let (app, mock) = (crate::mail::app(), Mock::start(&[]));
    app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    app.skip(Span::days(200));
    step(&app, &mut poller(&app, &mock));
    let since = (app.service.now() - Span::days(88)).utc().format("SINCE %d-%b-%Y").to_string();
    assert_eq!(mock.count(&since), 1, "{:?}", mock.state().commands);
}

#[test]
fn a_server_that_will_not_mark_mail_stops_nothing() {
    let mock = Mock::start(&["one", "two"]);
    mock.state().refuses = Some("STORE");
    let mut imap = imap(&mock);
    assert_eq!(poll(&mut imap).1.unwrap().done, 2);
    assert!(poll(&mut imap).0.is_empty());
}

#[test]
fn a_full_batch_of_mail_that_must_wait_holds_up_no_other() {
    let mock = Mock::start(&[["later"; 500].as_slice(), &["move"]].concat());
    let mut imap = imap(&mock);
    assert_eq!(poll(&mut imap).1.unwrap(), Polled { try_again: 500, more: true, ..Polled::default() });
    let (offered, polled) = poll(&mut imap);
    assert_eq!(
        (offered[0].as_str(), polled.unwrap()),
        ("move", Polled { done: 1, try_again: 500, ..Polled::default() })
    );
}

#[test]
fn a_mail_that_breaks_the_connection_holds_up_no_other() {
    for fault in ["drop", "hang", "lie"] {
        let mock = Mock::start(&[fault, "move"]);
        let mut imap = Imap::new(&mock.url().parse().unwrap(), None, Duration::from_secs(2)).unwrap();
        assert_eq!(poll(&mut imap).1.unwrap(), Polled { try_again: 1, more: true, ..Polled::default() });
        assert_eq!(poll(&mut imap).0, ["move"]);
        mock.state().mails[0].0 = "mended".to_owned();
        assert_eq!(poll(&mut imap).0, ["mended"]);
    }
}

#[test]
fn a_failing_mail_holds_deadlines_for_half_an_hour_and_is_still_tried_afterwards() {
    for fault in ["damaged", "drop"] {
        let (app, mock) = (crate::mail::app(), Mock::start(&[fault]));
        let mut first = poller(&app, &mock);
        for minute in 0..60 {
            assert_eq!(step(&app, &mut first), minute < 30, "{fault}, minute {minute}");
            app.skip(Span::minutes(1));
        }
        assert!((10..40).contains(&mock.count("PEEK")), "{}", mock.count("PEEK"));
        mock.state().mails[0].0 = "mended".to_owned();
        app.skip(Span::minutes(10));
        assert_eq!(poller(&app, &mock).step(&app.service, || false).unwrap().set_aside, 1);
    }
}

#[test]
fn a_failing_mail_is_forgotten_once_it_is_deleted_or_five_days_old() {
    let mock = Mock::start(&["later", "later"]);
    let mut imap = imap(&mock);
    assert_eq!(poll(&mut imap).0.len(), 2);
    mock.state().mails.pop();
    assert_eq!(poll_at(&mut imap, NOW + Span::days(6)).0.len(), 1);
    assert_eq!(poll_at(&mut imap, NOW + Span::days(7)).1.unwrap(), Polled::default());
}

#[test]
fn a_dropped_connection_is_an_outage_only_if_it_cannot_be_opened_again() {
    let (app, mock) = (crate::mail::app(), Mock::start(&[]));
    mock.state().capabilities = "IDLE";
    let mut poller = poller(&app, &mock);
    assert!(!step(&app, &mut poller));
    mock.drop_connections();
    mock.deliver("one", "");
    assert!(poller.wait(&app.service) && !step(&app, &mut poller));
    assert_eq!((mock.count("LOGIN"), mock.count("PEEK")), (2, 1));
    mock.drop_connections();
    mock.state().refuses = Some("LOGIN");
    assert!(step(&app, &mut poller));
    mock.state().refuses = None;
    assert!(step(&app, &mut poller), "the failure stands until a login is allowed");
    app.skip(Span::minutes(6));
    assert!(!step(&app, &mut poller));
}

#[test]
fn the_spam_folder_is_read_too() {
    let mock = Mock::start(&["move"]);
    mock.state().junk_folder = Some("[Gmail]/&BCEEPwQwBDw-");
    let url = mock.url().parse().unwrap();
    let options =
        crate::support::Options { mail: Box::new(|settings| settings.imap = Some(url)), ..Default::default() };
    let app = crate::support::App::with(options);
    let mut poller = turnpost::mail::Poller::new(app.mail_settings.clone(), &app.service).unwrap().unwrap();
    (0..2).for_each(|_| assert_eq!(poller.step(&app.service, || false).unwrap().set_aside, 0));
    assert_eq!(mock.count("BODY.PEEK"), 1);
}

#[test]
fn no_password_goes_to_a_server_that_forbids_it() {
    let mock = Mock::start(&["move"]);
    mock.state().capabilities = "LoginDisabled";
    assert!(imap(&mock).check().unwrap_err().to_string().contains("takes no password"));
    assert_eq!(mock.count("secret"), 0);
}

#[test]
fn logins_stay_few_whatever_the_server_does() {
    for (refuses, drops_at, logins) in [
        (None, None, 1),
        (Some("LOGIN"), None, 11),
        (Some("SEARCH"), None, 11),
        (None, Some("LOGIN"), 22),
        (None, Some("SEARCH"), 22),
        (None, Some("PEEK"), 16),
        (None, Some("IDLE"), 22),
    ] {
        let mock = Mock::start(&["move"]);
        mock.state().capabilities = "IDLE";
        (mock.state().refuses, mock.state().drops_at) = (refuses, drops_at);
        let mut imap = imap(&mock);
        for tick in 0..360 {
            let _ = poll_at(&mut imap, NOW + Span::seconds(10 * tick));
            imap.wait(Duration::ZERO);
        }
        assert_eq!(mock.count("LOGIN"), logins, "in an hour, with {refuses:?} refused and {drops_at:?} dropped");
    }
}

#[test]
fn an_idle_ends_for_mail_that_comes_before_it_or_during_it() {
    let mock = Mock::start(&[]);
    mock.state().capabilities = "Idle";
    let mut imap = imap(&mock);
    assert!(poll(&mut imap).0.is_empty());
    mock.deliver("before", "");
    assert!(is_woken(&mut imap));
    assert_eq!(poll(&mut imap).0, ["before"]);
    mock.state().arrives_in_idle = Some("during");
    assert!(is_woken(&mut imap));
    assert_eq!(poll(&mut imap).0, ["during"]);
    assert!(imap.wait(Duration::from_millis(20)));
    assert!(poll(&mut imap).0.is_empty());
    assert_eq!((mock.count("LOGIN"), mock.count("IDLE"), mock.count("DONE")), (1, 2, 2));
}

#[test]
fn a_server_without_idle_is_polled_on_the_same_connection() {
    for (capabilities, idles) in [("X-IDLE", 0), ("IDLE", 1)] {
        let mock = Mock::start(&[]);
        (mock.state().capabilities, mock.state().refuses) = (capabilities, Some("IDLE"));
        let mut imap = imap(&mock);
        for body in ["one", "two"] {
            mock.deliver(body, "");
            assert_eq!(poll(&mut imap).0, [body]);
            assert!(!imap.wait(TIMEOUT));
        }
        assert_eq!((mock.count("LOGIN"), mock.count("IDLE")), (1, idles));
    }
}

#[test]
fn the_client_names_itself_only_where_that_is_offered() {
    for (capabilities, sent) in [("id", 1), ("IDLE UIDPLUS", 0)] {
        let mock = Mock::start(&[]);
        mock.state().capabilities = capabilities;
        imap(&mock).check().unwrap();
        assert_eq!(mock.count("ID (\"name\" \"Turnpost\""), sent);
    }
}

#[test]
fn answers_to_a_search_are_read_in_either_form() {
    for (answer, expected) in [
        ("* ESEARCH (TAG \"t5\") UID ALL 1:2,5:4,2", Ok("abde")),
        ("* esearch uid min 3 all 3 count 1", Ok("c")),
        ("* ESEARCH (TAG \"t5\") UID", Ok("")),
        ("* SEARCH 3 1 (MODSEQ 2)", Ok("ac")),
        ("* ESEARCH UID ALL 1:4294967295", Err("too long")),
        ("* ESEARCH UID ALL 1:1500000,1:1500000", Err("too long")),
        ("* ESEARCH UID ALL 1:x", Err("cannot be read")),
    ] {
        let mock = Mock::start(&["a", "b", "c", "d", "e"]);
        mock.state().search_answer = Some(answer);
        let (offered, polled) = poll(&mut imap(&mock));
        match expected {
            Ok(bodies) => assert_eq!((offered.concat().as_str(), polled.is_ok()), (bodies, true), "{answer}"),
            Err(complaint) => assert!(polled.unwrap_err().to_string().contains(complaint), "{answer}"),
        }
    }
}
