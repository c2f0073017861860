//! Pausing, abandoning, and voting a silent seat to the bot.

use turnpost::engine::Span;
use turnpost::service::table;

use super::{only, to};
use crate::support::{App, Page, Player};

fn agree(player: &Player, motion: &str) -> Page {
    let page = player.page().follow("Pause, leave");
    match motion {
        "pause" => page.press("Agree to pause"),
        "abandon" => page.confirm("Agree to abandon"),
        _ => page.press("Agree to the bot"),
    }
}

#[test]
fn all_must_agree_to_pause_and_any_one_can_resume() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let [mover, other] = game.in_turn();
    let deadline = || table::seat_view(&app.service, &mover.token).unwrap().deadline();
    let first = deadline().unwrap();
    app.mail();
    agree(other, "pause").expect(200, &format!("Yet to agree: {}", mover.name));
    app.pass(Span::hours(1));
    assert_eq!((only(app.mail()).recipient, deadline()), (mover.address.clone(), Some(first)));
    mover.page().press("Agree to pause").expect(200, "The table is paused");
    assert_eq!(only(app.mail()).recipient, other.address);
    app.pass(Span::days(20));
    assert!(app.mail().is_empty() && deadline().is_none());
    other.page().press("End the pause");
    assert_eq!(deadline(), Some(first + Span::days(20)));
    assert_eq!(only(app.mail()).recipient, mover.address);
}

#[test]
fn a_pause_ends_by_itself() {
    let app = App::start();
    let game = app.table("antidote", &["Ada"], 2, &[]);
    agree(&game.players[0], "pause").expect(200, "The table is paused");
    app.pass(Span::days(30));
    game.players[0].page().expect(200, "The pause ends").expect(200, "Move by");
}

#[test]
fn a_withdrawn_vote_does_not_count() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let (ada, bo) = (&game.players[0], &game.players[1]);
    agree(ada, "abandon").press("Withdraw my agreement");
    agree(bo, "abandon");
    assert_eq!(ada.state()["status"], "playing");
    let page = agree(ada, "abandon").expect(200, "The table is abandoned");
    assert!(page.move_forms().is_empty());
    for player in [ada, bo] {
        let state = player.state();
        assert!(state["status"] == "abandoned" && state["decision"].is_null() && state["legal_moves"][0].is_null());
    }
}

#[test]
fn with_no_deadline_the_others_can_vote_a_silent_seat_to_the_bot() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &["deadline=none"]);
    let [silent, second, third] = game.in_turn();
    app.pass(Span::days(6));
    assert!(!second.page().text().contains("silent for over a week"));
    app.pass(Span::days(1));
    app.mail();
    assert!(!silent.page().text().contains("silent for over a week"));
    agree(second, "replace");
    assert!(silent.is_awaited());
    agree(third, "replace");
    assert!(!silent.is_awaited());
    only(to(silent, app.mail()));
    silent.page().press("Take my seat back").expect(200, "takes the seat back");
}

#[test]
fn votes_start_afresh_when_the_last_holdout_leaves() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo", "Cy"], 0, &[]);
    let [ada, bo, cy] = [0, 1, 2].map(|place| &game.players[place]);
    agree(ada, "abandon");
    agree(bo, "abandon");
    super::options_as_owner(&app, cy).form("Leave the table").set("sure", "yes").submit();
    agree(ada, "abandon").expect(200, "Yet to agree: Bo");
    agree(bo, "abandon").expect(200, "The table is abandoned");
}
