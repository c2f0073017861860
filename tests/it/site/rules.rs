//! The rules of actions hold whichever edge builds them, so these tests build them directly.

use turnpost::engine::{BotKind, Seat};
use turnpost::service::actions::{OperatorAction, SeasonAction, SeatAction, TableAction};
use turnpost::service::lobby::Setup;
use turnpost::service::users::{self, Session};
use turnpost::service::{Account, Caller, Client, Error, Motion, Outcome, Submission, table};

use super::lobby;
use crate::seasons::Club;
use crate::support::{App, Browser, act};

fn account_of(app: &App, browser: &Browser) -> Account {
    let cookies = browser.cookies();
    let session = cookies.split("; ").find_map(|cookie| cookie.strip_prefix("turnpost_session=")).unwrap();
    users::visitor(&app.service, &Session(session.to_owned())).unwrap().unwrap()
}

fn signed_in(app: &App, address: &str) -> Caller {
    Caller::signed_in(account_of(app, &app.sign_in(address)))
}

fn form() -> Submission {
    act::form_from(Client::at(None))
}

fn refusal_id(result: Result<Outcome, Error>) -> String {
    match result {
        Err(Error::Refused(refusal)) => refusal.id.to_string(),
        Err(error) => panic!("{error}"),
        Ok(_) => panic!("it was allowed"),
    }
}

#[test]
fn a_forwarded_link_cannot_give_a_seat_away() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let ada = &game.players[0];
    let events = game.events();
    let substitute = SeatAction::AskSubstitute("eve@example.org".to_owned());
    let strangers = [Caller::ANONYMOUS, signed_in(&app, "bo@example.org")];

    for action in [
        SeatAction::Resign,
        SeatAction::ReplaceLink,
        SeatAction::KeepSeat,
        SeatAction::Rematch { starts_itself: false },
        substitute,
    ] {
        for stranger in &strangers {
            assert!(matches!(action.perform(&app.service, &ada.token, stranger), Err(Error::NotOwner)));
        }
    }
    assert_eq!(game.events(), events);
    assert!(SeatAction::Resign.perform(&app.service, &ada.token, &signed_in(&app, &ada.address)).is_ok());
}

#[test]
fn a_seat_with_no_account_cannot_be_handed_on() {
    let app = App::start();
    let setup = Setup::new("antidote", &[]).unwrap();
    let (_, seats) = act::new_table(&app.service, &setup, &[("Ada".to_owned(), None)], &[BotKind::Strong]).unwrap();
    let ask = SeatAction::AskSubstitute("eve@example.org".to_owned());
    let asked = ask.perform(&app.service, seats[0].token.as_ref().unwrap(), &signed_in(&app, "bo@example.org"));
    assert_eq!(refusal_id(asked), "not-possible-now");
}

#[test]
fn a_host_an_organiser_and_the_operator_each_keep_to_their_own_actions() {
    let app = App::start();
    let (browser, page) = lobby(&app, "antidote");
    let table = page.url.split('/').nth_back(1).unwrap().parse().unwrap();
    let host = Caller::signed_in(account_of(&app, &browser));
    let organiser = signed_in(&app, "olga@example.org");
    let season = Club::start(&app, "antidote", 4, 4, 1).id;
    let callers = [Caller::ANONYMOUS, host, organiser, Caller::OPERATOR];
    let allowed = |perform: &dyn Fn(&Caller) -> Result<(), Error>| {
        callers.each_ref().map(|caller| match perform(caller) {
            Ok(()) => true,
            Err(Error::NotOwner) => false,
            Err(error) => panic!("{error}"),
        })
    };
    let at_table = |action: TableAction| allowed(&|caller| action.perform(&app.service, &table, caller).map(drop));

    assert_eq!(at_table(TableAction::AddBot(BotKind::Strong)), [false, true, false, false]);
    assert_eq!(at_table(TableAction::RenewLink(Seat::FIRST)), [false, false, false, true]);
    assert_eq!(at_table(TableAction::Abandon), [false, false, false, true]);
    let pause = SeasonAction::SetPaused(true);
    assert_eq!(allowed(&|caller| pause.perform(&app.service, &season, caller).map(drop)), [false, false, true, false]);
    let block = OperatorAction::SetBlocked { address: "eve@example.org".parse().unwrap(), blocked: true };
    assert_eq!(allowed(&|caller| block.perform(&app.service, caller).map(drop)), [false, false, false, true]);
}

#[test]
fn a_form_that_cannot_be_undone_needs_its_box_ticked() {
    let app = App::start();
    let game = app.table("antidote", &["Ada"], 1, &[]);
    let ada = &game.players[0];
    let unticked = signed_in(&app, &ada.address).with_form(Submission { is_confirmed: false, ..form() });
    let events = game.events();

    for action in [SeatAction::Resign, SeatAction::Vote { motion: Motion::Abandon, in_favour: true }] {
        assert_eq!(refusal_id(action.perform(&app.service, &ada.token, &unticked)), "error-not-confirmed");
    }
    assert_eq!(game.events(), events);
}

#[test]
fn a_form_that_would_act_twice_acts_once_and_needs_its_nonce() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let token = &game.players[0].token;
    let say =
        |form| SeatAction::Say("Hello".to_owned()).perform(&app.service, token, &Caller::ANONYMOUS.with_form(form));
    let remarks = || table::seat_view(&app.service, token).unwrap().talk.len();

    assert_eq!(refusal_id(say(Submission { nonce: None, ..form() })), "error-old-form");
    assert_eq!(remarks(), 0);

    let shown_once = form();
    say(shown_once.clone()).unwrap();
    say(shown_once).unwrap();
    assert_eq!(remarks(), 1);
    say(form()).unwrap();
    assert_eq!(remarks(), 2);
}
