//! Mail is charged to whoever caused it, and nothing that a player presses stops their own clock.

use turnpost::engine::Span;
use turnpost::mail::Arrival;
use turnpost::service::actions::{AccountAction, AccountKey, SeatAction};
use turnpost::service::{Caller, Motion, SeatToken, outbox, table};

use super::{addressed_to, app, first_turn, only, take_replies};
use crate::seasons::Club;
use crate::support::{App, Game, Options, Player, act};
use crate::transport::sink::Received;

/// As `docs/hosting.md` gives it.
const EXTRAS_AN_HOUR: usize = 20;

fn with_daily_limit(limit: u32) -> App {
    let mut options = Options { mail: Box::new(take_replies), ..Options::default() };
    options.policy.daily_mail_limit = limit.try_into().ok();
    App::with(options)
}

fn ask_for_link(app: &App, address: &str) {
    app.browser().get("/sign-in").form("Mail me a link").set("address", address).submit();
}

fn as_owner(app: &App, player: &Player) -> Caller {
    act::signed_in(&app.service, &player.address)
}

/// Each mail has the chance to go before the next press. Gives the last link.
fn replace_link(app: &App, player: &Player, mut token: SeatToken, times: usize) -> SeatToken {
    for _ in 0..times {
        token = act::seat_after(SeatAction::ReplaceLink.perform(&app.service, &token, &as_owner(app, player)).unwrap());
        app.send_mail();
    }
    token
}

fn unsubscribe_and_undo(app: &App, player: &Player) {
    for subscribed in [false, true] {
        AccountAction::SetSubscribed(subscribed)
            .perform(&app.service, AccountKey::Own, &as_owner(app, player))
            .unwrap();
    }
}

#[test]
fn replacing_a_link_in_a_loop_spends_an_allowance_and_the_last_link_still_comes() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    let [first] = game.in_turn();
    let last = replace_link(&app, first, first.token.clone(), 60);
    assert_eq!(app.mail().len(), EXTRAS_AN_HOUR);
    app.pass(Span::hours(1));
    only(app.mail()).says(&last.path());
}

#[test]
fn so_does_unsubscribing_and_undoing_it() {
    let app = app();
    let games: Vec<Game> = (0..8).map(|_| app.table("chuzhak", &["Ada"], 1, &[])).collect();
    app.mail();
    for _ in 0..12 {
        unsubscribe_and_undo(&app, &games[0].players[0]);
        app.send_mail();
    }
    assert_eq!(app.mail().len(), EXTRAS_AN_HOUR);
    app.pass(Span::hours(1));
    assert_eq!(app.mail().len(), games.len());
}

#[test]
fn a_spent_allowance_delays_neither_a_rivals_turn_nor_anothers_whisper() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    let [first, second, third] = game.in_turn();
    let listener = second.seat().to_string().parse().ok();
    let discard = first.legal("discard");
    let token = replace_link(&app, first, first.token.clone(), EXTRAS_AN_HOUR);
    app.mail();
    act::say(&app.service, &token, listener, "psst").unwrap();
    app.pass(Span::minutes(2));
    assert_eq!(app.mail().len(), 0);
    act::say(&app.service, &third.token, listener, "hello").unwrap();
    app.pass(Span::minutes(2));
    only(app.mail()).says("hello");

    let decision = table::seat_view(&app.service, &token).unwrap().position().decision().unwrap();
    act::play(&app.service, &token, &decision, &discard).unwrap();
    assert_eq!(addressed_to(second, &app.mail()).len(), 1);
}

#[test]
fn one_account_gets_half_of_the_daily_limit_at_most_and_still_gets_its_turn_mail() {
    let app = with_daily_limit(20);
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=none"]);
    let [first, second] = game.in_turn();
    app.mail();
    app.pass(Span::days(2));
    replace_link(&app, second, second.token.clone(), 30);
    assert_eq!(app.mail().len(), 10);
    ask_for_link(&app, "new@example.org");
    first.play_any("discard");
    let mail = app.mail();
    assert_eq!((mail.len(), addressed_to(second, &mail).len()), (2, 1));
}

#[test]
fn a_player_whose_own_games_spend_their_share_gains_no_time_by_it() {
    let app = with_daily_limit(20);
    let deadlines = ["deadline=none"; 10].into_iter().chain(["deadline=1h"]);
    let mut games = Vec::new();
    for deadline in deadlines {
        // The operator pays for a table's first mail, so Ada moves before that goes.
        let game = app.table("antidote", &["Ada"], 1, &[deadline]);
        let token = &game.players[0].token;
        let view = table::seat_view(&app.service, token).unwrap();
        let text = view.position().observation.menu().legal_moves().remove(0);
        act::play(&app.service, token, &view.position().decision().unwrap(), &text).unwrap();
        app.pass(Span::minutes(5));
        games.push(game);
    }
    assert_eq!(app.mail().len(), 10);
    app.pass(Span::hours(1));
    let ledger = table::public_view(&app.service, &games[10].table).unwrap().position.ledger;
    assert_eq!(ledger.seats[0].timeouts_in_a_row, 1);
}

#[test]
fn a_spent_allowance_does_not_keep_a_rival_from_hearing_that_their_clock_runs_again() {
    let app = app();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [first, second] = game.in_turn();
    for player in &game.players {
        act::support(&app.service, &player.token, Motion::Pause).unwrap();
    }
    let token = replace_link(&app, second, second.token.clone(), EXTRAS_AN_HOUR);
    app.mail();
    act::at_seat(&app.service, &token, SeatAction::Resume).unwrap();
    only(addressed_to(first, &app.mail())).says("ends the pause").says("Your clock runs again");
}

#[test]
fn a_limit_that_two_players_mail_has_met_stops_a_clock() {
    let app = app();
    let games = ["Ada", "Bo"].map(|name| app.table("chuzhak", &[name], 1, &["deadline=1h"]));
    let mail = app.mail();
    for game in &games {
        app.receive(addressed_to(&game.players[0], &mail)[0].answered_by("bounce-our-daily-limit"));
    }
    app.pass(Span::hours(1));
    assert_eq!(games[1].players[0].state()["view"]["step"], "start");
}

#[test]
fn leaving_a_table_gives_none_of_the_daily_limit_back() {
    let app = with_daily_limit(10);
    let games: Vec<Game> = (0..9).map(|number| app.table("chuzhak", &[&format!("P{number}")], 1, &[])).collect();
    assert_eq!(app.mail().len(), 9);
    act::delete_account(&app.service, &games[0].players[0].address).unwrap();
    app.table("chuzhak", &["Bo"], 1, &[]);
    assert_eq!(app.mail().len(), 0);
}

#[test]
fn a_seasons_backlog_delays_neither_another_table_nor_a_deferred_sign_in() {
    let app = app();
    let (game, _) = first_turn(&app, "antidote");
    app.sink.answer("RCPT TO:<new", "451 4.7.1 Greylisted");
    ask_for_link(&app, "new@example.org");
    app.work();
    app.sink.accept_all();
    Club::start(&app, "chuzhak", 30, 2, 1);
    app.skip(Span::seconds(5));
    let [first, second, third] = game.in_turn();
    first.play_any("discard");
    let order: Vec<String> = app.mail().into_iter().map(|mail| mail.recipient).collect();
    assert_eq!((order.len(), order[0].as_str()), (33, "new@example.org"));
    assert!(order[..4].contains(&second.address) && order[..4].contains(&third.address), "{order:?}");
}

#[test]
fn nothing_that_a_player_presses_at_their_deadline_wins_them_time() {
    type Trick = fn(&App, &Player, &Received);
    let tricks: [Trick; 3] = [
        |app, player, _| unsubscribe_and_undo(app, player),
        |app, player, _| {
            for muted in [true, false] {
                act::at_seat(&app.service, &player.token, SeatAction::SetMuted(muted)).unwrap();
            }
        },
        |app, _, call| assert_eq!(app.receive(call.answered_by("bounce-our-daily-limit")), Arrival::Bounce),
    ];
    for trick in tricks {
        let app = app();
        let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &["deadline=1h"]);
        let call = only(app.mail());
        let [first] = game.in_turn();
        app.skip(Span::minutes(59));
        trick(&app, first, &call);
        // The mailer is slow, so whatever was queued is still there at the deadline.
        app.skip(Span::minutes(1));
        table::run_timers(&app.service).unwrap();
        assert!(!first.is_awaited());
    }
}

#[test]
fn sign_ins_to_addresses_that_are_refused_are_no_outage() {
    let app = app();
    app.sink.answer("RCPT TO:<bad", "554 5.7.1 Access denied");
    ask_for_link(&app, "bad1@example.org");
    ask_for_link(&app, "bad2@example.org");
    app.work();
    assert!(!outbox::is_mail_held(&app.service).unwrap());
}

#[test]
fn pausing_a_season_is_limited_and_uses_up_none_of_the_players_own_pauses() {
    let app = app();
    let club = Club::start(&app, "antidote", 2, 2, 1);
    let manage = club.manage(&app);
    for _ in 0..18 {
        (0..3).for_each(|_| drop(manage.press("Pause the season").press("End the pause")));
        assert_eq!(manage.press("Pause the season").status, 429);
        // The server is down meanwhile, so no deadline passes.
        app.restart_after(Span::days(1));
    }
    for player in &club.games[0].players {
        act::support(&app.service, &player.token, Motion::Pause).unwrap();
    }
    assert!(table::public_view(&app.service, &club.games[0].table).unwrap().position.ledger.paused);
}
