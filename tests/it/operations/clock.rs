//! A clock that is wrong for a while destroys nothing.

use turnpost::engine::{Span, Time};
use turnpost::service::actions::SeatAction;
use turnpost::service::{Motion, table};

use crate::support::{App, Game, Player, act};

const JUMP: Span = Span::days(40);

fn go_back(app: &App, span: Span) {
    app.restart_after(span.times(-1));
}

fn time_left(app: &App, player: &Player) -> Span {
    table::seat_view(&app.service, &player.token).unwrap().deadline().unwrap() - app.service.now()
}

fn last_time(app: &App, game: &Game) -> Time {
    table::public_view(&app.service, &game.table).unwrap().position.ledger.last_time()
}

fn pause(app: &App, game: &Game) {
    game.players.iter().for_each(|player| act::support(&app.service, &player.token, Motion::Pause).unwrap());
}

#[test]
fn what_expires_counts_only_the_time_that_the_server_ran() {
    for comes_back in [true, false] {
        let app = App::start();
        let ada = app.sign_in("ada@example.org");
        let guest = app.browser().get("/").press("Play now against bots").url;
        let lobby = ada.get("/new/antidote").press("Make the table").url;
        let paused = app.table("antidote", &["Bo", "Cy"], 0, &["deadline=7d"]);
        pause(&app, &paused);
        app.pass(Span::days(10));
        app.mail();
        app.restart_after(JUMP);
        if comes_back {
            go_back(&app, JUMP);
        }
        let alive = || {
            let is_paused = paused.players[0].page().text().contains("is paused");
            [app.browser().get(&guest).status == 200, ada.get(&lobby).url == lobby, is_paused]
        };
        app.pass(Span::days(19));
        assert_eq!((alive(), app.mail().len()), ([true; 3], 0));
        app.pass(Span::days(1));
        assert_eq!(alive(), [false; 3]);
    }
}

#[test]
fn a_jump_that_is_taken_back_leaves_deadlines_sign_ins_and_the_logs_dates_as_they_were() {
    for jump in [JUMP, Span::days(400), JUMP.times(-1)] {
        let app = App::start();
        let ada = app.sign_in("ada@example.org");
        let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=1d"]);
        let [first, second] = game.in_turn();
        app.work();
        app.pass(Span::hours(4));
        app.restart_after(jump);
        assert_eq!(time_left(&app, first), Span::hours(20));
        go_back(&app, jump);
        assert_eq!(time_left(&app, first), Span::hours(20));
        first.play_any("discard");
        assert_eq!((time_left(&app, second), last_time(&app, &game)), (Span::days(1), app.service.now()));
        ada.get("/account").expect(200, "ada@example.org");
    }
}

#[test]
fn a_move_made_under_a_wrong_clock_still_brings_its_mail_and_its_deadline() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=1d"]);
    let [first, second] = game.in_turn();
    app.mail();
    app.restart_after(JUMP);
    first.play_any("discard");
    go_back(&app, JUMP);
    assert_eq!(app.mail().iter().map(|mail| &mail.recipient).collect::<Vec<_>>(), [&second.address]);
    assert_eq!(time_left(&app, second), Span::days(1));
    pause(&app, &game);
    app.pass(Span::days(2));
    act::at_seat(&app.service, &first.token, SeatAction::Resume).unwrap();
    assert_eq!(time_left(&app, second), Span::days(1));
}

#[test]
fn a_week_of_downtime_is_no_week_of_silence() {
    let app = App::start();
    app.table("antidote", &["Ada", "Bo"], 0, &["deadline=none"]);
    app.mail();
    app.restart_after(JUMP);
    app.pass(Span::days(6));
    assert_eq!(app.mail().len(), 0);
    app.pass(Span::days(1));
    assert_eq!(app.mail().len(), 1);
}

#[test]
fn a_jump_makes_no_held_mail_late_whoever_meets_it_first() {
    for moves_first in [false, true] {
        let app = App::start();
        let game = app.table("chuzhak", &["Ada", "Bo"], 0, &["deadline=1d"]);
        let [mover] = game.in_turn();
        mover.play_any("start");
        app.jump(JUMP);
        if moves_first {
            mover.play_any("move");
        }
        app.send_mail();
        app.work();
        go_back(&app, JUMP);
        assert_eq!(time_left(&app, mover), Span::days(1));
        assert_eq!(last_time(&app, &game) > app.service.now(), moves_first);
    }
}

#[test]
fn a_pause_is_given_back_whole_while_the_logs_dates_are_ahead() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=1h"]);
    let [first, second] = game.in_turn();
    app.restart_after(Span::hours(4));
    first.play_any("discard");
    go_back(&app, Span::hours(4));
    pause(&app, &game);
    app.pass(Span::hours(6));
    act::at_seat(&app.service, &first.token, SeatAction::Resume).unwrap();
    assert_eq!(time_left(&app, second), Span::hours(1));
}

#[test]
fn a_vacation_outlasts_a_wrong_clock() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=1d"]);
    let [first, second] = game.in_turn();
    app.sign_in(&second.address).get("/account").press("Start my vacation");
    app.restart_after(JUMP);
    first.play_any("discard");
    go_back(&app, JUMP);
    assert_eq!(time_left(&app, second), Span::days(7 + 1));
}

#[test]
fn a_seasons_pause_moves_with_its_tables() {
    let app = App::start();
    let club = crate::seasons::Club::start(&app, "antidote", 2, 2, 1);
    club.manage(&app).press("Pause the season");
    app.restart_after(JUMP);
    assert!(club.manage(&app).forms("Pause the season").is_empty());
    app.pass(Span::days(30));
    assert_eq!(club.manage(&app).forms("Pause the season").len(), 1);
}
