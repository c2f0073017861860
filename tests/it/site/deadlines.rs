//! Deadlines and all that moves them, with the clock in the test's hand.

use turnpost::engine::{Actor, Span, Stage, Time};
use turnpost::service::table;

use super::{only, subjects, to};
use crate::support::{App, Game, Player, link_in};

fn deadline(app: &App, player: &Player) -> Option<Time> {
    table::seat_view(&app.service, &player.token).unwrap().deadline()
}

fn timeouts(app: &App, game: &Game) -> usize {
    let entries = table::public_view(&app.service, &game.table).unwrap().position.ledger.entries;
    entries.iter().filter(|entry| entry.by == Actor::Timeout && entry.mover().is_some()).count()
}

/// Two players with three days a move, the first of whom has had their turn mail.
fn duel(app: &App) -> Game {
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    only(app.mail());
    game
}

#[test]
fn two_reminders_come_and_then_one_move_is_made() {
    let app = App::start();
    let game = duel(&app);
    let [mover] = game.in_turn();
    let after = |span| {
        app.pass(span);
        to(mover, app.mail())
    };
    assert!(after(Span::hours(35)).is_empty());
    assert!(only(after(Span::hours(1))).subject.contains("(reminder)"));
    assert!(after(Span::hours(28)).is_empty());
    assert!(only(after(Span::hours(1))).subject.contains("(last reminder)"));
    assert_eq!((after(Span::hours(6)).len(), timeouts(&app, &game)), (0, 0));
    assert!(only(after(Span::hours(1))).text.contains("Time ran out"));
    app.restart_after(Span::ZERO);
    assert_eq!(timeouts(&app, &game), 1);
}

#[test]
fn times_are_given_in_the_players_zone() {
    let app = App::start();
    let game = duel(&app);
    let [mover] = game.in_turn();
    app.sign_in(&mover.address).get("/account").form("Save").set("zone", "Asia/Seoul").submit();
    // The test's clock starts on 15 January 2027 at 08:00 UTC.
    mover.page().expect(200, "Move by Mon 18 Jan 2027, 17:00 KST");
    app.pass(Span::hours(36));
    assert!(only(app.mail()).text.contains("Mon 18 Jan 2027, 17:00 KST"));
}

#[test]
fn the_stand_in_declines_a_trade() {
    let app = App::start();
    let game = duel(&app);
    let [proposer, addressee] = game.in_turn();
    let hand = addressee.state()["view"]["hand"].clone();
    proposer.play_any("offer");
    app.work();
    app.pass(Span::days(3));
    assert_eq!((timeouts(&app, &game), &addressee.state()["view"]["hand"]), (1, &hand));
    proposer.page().expect(200, &format!("{} declines", addressee.name));
}

#[test]
fn unsealing_does_not_restart_the_clock() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [caller, second] = game.in_turn();
    caller.play_any("discard");
    let first = deadline(&app, second).unwrap();
    second.play_any("discard");
    app.pass(Span::days(2));
    for player in [second, caller] {
        player.play("unseal");
        assert_eq!(deadline(&app, player), Some(first));
    }
}

#[test]
fn after_three_timeouts_the_bot_keeps_the_seat_until_one_click() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let (ada, bo) = (&game.players[0], &game.players[1]);
    let keep_up = || {
        while bo.is_awaited() && !ada.is_awaited() && ada.page().forms("Take my seat back").is_empty() {
            bo.play_any("");
        }
    };
    for missed in 1..=3 {
        keep_up();
        app.mail();
        app.pass(Span::days(3));
        assert_eq!(timeouts(&app, &game), missed);
    }
    let told = to(ada, app.mail()).pop().unwrap();
    let page = ada.browser.get(&link_in(&told, "/s/")).expect(200, "A bot is keeping your seat");
    assert!(page.move_forms().is_empty() && bo.is_awaited());
    let page = page.press("Take my seat back").expect(200, "takes the seat back");
    assert!(page.forms("Take my seat back").is_empty());
}

#[test]
fn a_table_whose_players_all_vanish_reaches_its_end() {
    for (name, options) in [("antidote", &["placebo=true", "romance=true"][..]), ("chuzhak", &[])] {
        let app = App::start();
        let game = app.table(name, &["Ada", "Bo", "Cy"], 0, options);
        for _ in 0..30 {
            app.pass(Span::days(3));
        }
        assert!(
            matches!(table::public_view(&app.service, &game.table).unwrap().position.ledger.stage, Stage::Finished(_)),
            "{name}"
        );
        let mail = app.mail();
        assert_eq!(
            mail.iter().filter(|mail| mail.subject.starts_with("Game over")).count(),
            3,
            "{:?}",
            subjects(&mail)
        );
    }
}

#[test]
fn with_no_deadline_nobody_times_out_and_the_others_hear_once_that_they_may_vote() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=none"]);
    let [silent, other] = game.in_turn();
    app.pass(Span::days(6));
    assert_eq!(only(app.mail()).recipient, silent.address);
    app.pass(Span::days(1));
    let mail = only(app.mail());
    assert_eq!((&mail.recipient, mail.subject.starts_with("Let a bot step in?")), (&other.address, true));
    app.pass(Span::days(400));
    assert_eq!((app.mail().len(), timeouts(&app, &game)), (0, 0));
}

#[test]
fn a_vacation_stops_the_clock_for_as_long_as_it_lasts() {
    let app = App::start();
    let game = duel(&app);
    let [mover, other] = game.in_turn();
    let (first, browser) = (deadline(&app, mover).unwrap(), app.sign_in(&mover.address));
    let leave = browser.get("/account").form("Start my vacation").set("days", "10");
    leave.submit();
    leave.submit().expect(200, "Your clocks are stopped");
    assert_eq!(deadline(&app, mover), Some(first + Span::days(10)));
    other.page().expect(200, "on vacation until");
    app.pass(Span::days(4));
    assert_eq!((app.mail().len(), timeouts(&app, &game)), (0, 0));
    browser.get("/account").press("I am back").expect(200, "Days left this year: 41");
    assert_eq!(deadline(&app, mover), Some(first + Span::days(4)));
}

#[test]
fn a_question_put_during_a_vacation_is_timed_from_its_end() {
    let app = App::start();
    let game = duel(&app);
    let [mover, other] = game.in_turn();
    app.sign_in(&other.address).get("/account").form("Start my vacation").set("days", "5").submit();
    mover.play_any("discard");
    assert_eq!(deadline(&app, other), Some(app.service.now() + Span::days(5 + 3)));
}

#[test]
fn vacations_are_limited() {
    let app = App::start();
    let ada = app.sign_in("ada@example.org");
    let leave = |days| ada.get("/account").form("Start my vacation").set("days", days).submit();
    for days in ["22", "0", "-1", "many"] {
        leave(days).expect(422, "from 1 to 21 days");
    }
    for _ in 0..2 {
        leave("21").expect(200, "stopped until");
        app.pass(Span::days(21));
    }
    leave("4").expect(422, "from 1 to 3 days");
}

#[test]
fn downtime_moves_deadlines_back_and_a_quick_restart_does_not() {
    let app = App::start();
    let game = duel(&app);
    let [mover] = game.in_turn();
    let first = deadline(&app, mover).unwrap();
    app.restart_after(Span::seconds(20));
    assert_eq!(deadline(&app, mover), Some(first));
    app.restart_after(Span::days(5));
    assert_eq!((deadline(&app, mover), timeouts(&app, &game)), (Some(first + Span::days(5)), 0));
    mover.page().expect(200, "The server was down");
    app.pass(Span::days(3));
    assert_eq!(timeouts(&app, &game), 1);
}

#[test]
fn nobody_times_out_while_their_turn_mail_cannot_be_sent() {
    let app = App::start();
    app.sink.set_down(true);
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [mover] = game.in_turn();
    app.work();
    for _ in 0..8 {
        app.pass(Span::days(1));
    }
    app.sink.set_down(false);
    app.pass(Span::hours(1));
    assert!(only(app.mail()).subject.starts_with("Your turn"));
    assert_eq!((timeouts(&app, &game), deadline(&app, mover)), (0, Some(app.service.now() + Span::days(3))));
}

#[test]
fn the_host_can_nudge_once_a_day() {
    let app = App::start();
    let (ada, lobby) = super::lobby(&app, "antidote");
    let seat = app.browser().get(&super::invite(&app, &lobby, "bo@example.org")).press("Take my seat").url;
    let mut page = ada.get(&lobby.url).press("Start the game");
    if page.heading() == "Your turn" {
        page = page.move_at_random(&mut rand::rng());
    }
    app.mail();
    let nudge = page.form("Nudge those who are awaited");
    nudge.submit();
    assert!(nudge.submit().forms("Nudge those who are awaited").is_empty());
    assert_eq!(link_in(&only(app.mail()), "/s/"), seat);
    app.pass(Span::days(1));
    nudge.submit();
    only(app.mail());
}

#[test]
fn unsealing_after_ones_own_deadline_leaves_a_moment_to_choose() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [caller, second, away] = game.in_turn();
    app.sign_in(&away.address).get("/account").press("Start my vacation");
    caller.play_any("discard");
    second.play_any("discard");
    app.pass(Span::days(4));
    second.play("unseal");
    app.pass(Span::minutes(14));
    assert_eq!(timeouts(&app, &game), 0);
    app.pass(Span::minutes(1));
    assert_eq!(timeouts(&app, &game), 1);
}
