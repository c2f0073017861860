//! Costs that must not grow with what one person, or anyone, can make.

use std::collections::BTreeSet;

use turnpost::engine::{BotKind, Span};
use turnpost::service::actions::SeatAction;
use turnpost::service::lobby::Setup;
use turnpost::service::{Caller, Client, table};

use crate::support::{App, Game, Page, act};

/// Each waits on Ada.
fn tables(app: &App, count: usize) -> Vec<Game> {
    (0..count).map(|_| app.table("antidote", &["Ada"], 1, &[])).collect()
}

#[test]
fn home_the_feed_and_the_api_list_every_table_once_across_their_pages() {
    let app = App::start();
    let all: BTreeSet<String> = tables(&app, 105).iter().map(|game| game.players[0].token.to_string()).collect();
    let ada = app.sign_in("ada@example.org");
    let feed = ada.get("/account").href("/feed/");
    let api = ada.with_header("authorization", &format!("Bearer {}", feed.rsplit('/').next().unwrap()));
    let sizes = |first: Page, next: &dyn Fn(&Page) -> Option<Page>| {
        let pages: Vec<Page> = std::iter::successors(Some(first), next).collect();
        assert!(all.iter().all(|token| pages.iter().filter(|page| page.body.contains(token)).count() == 1));
        Vec::from_iter(pages.iter().map(|page| all.iter().filter(|token| page.body.contains(*token)).count()))
    };
    let more = |page: &Page| page.text().contains("More tables").then(|| page.follow("More tables"));
    assert_eq!(sizes(ada.get("/"), &more), [20, 20, 20, 20, 20, 5]);
    let next = |page: &Page| Some(ada.get(page.body.split(r#"rel="next" href=""#).nth(1)?.split('"').next()?));
    assert_eq!(sizes(ada.get(&feed), &next), [50, 50, 5]);
    assert_eq!(sizes(api.get("/api/v1/waiting"), &|page| Some(api.get(page.json()["next"].as_str()?))), [100, 5]);
    assert_eq!(ada.get("/?from=4000000000").status, 200);
}

#[test]
fn deleting_an_account_reaches_more_tables_than_one_step_takes() {
    let app = App::start();
    let games = tables(&app, 60);
    let account = app.sign_in("ada@example.org").get("/account");
    account.form("Delete my account").set("sure", "yes").submit().expect(200, "has been deleted");
    for game in games {
        let position = table::public_view(&app.service, &game.table).unwrap().position;
        assert!(position.names[0].is_empty() && position.ledger.seats[0].held_by_bot);
        assert_eq!(game.players[0].page().status, 404);
    }
}

#[test]
fn a_persons_deadline_fires_before_any_table_of_bots_is_played() {
    let app = App::start();
    let setup = Setup::new("antidote", &[("rounds".to_owned(), "3".to_owned())]).unwrap();
    let bots = [(); 3].map(|()| act::new_table(&app.service, &setup, &[], &[BotKind::Random; 7]).unwrap().0);
    let events =
        || bots.each_ref().map(|id| table::public_view(&app.service, id).unwrap().position.ledger.entries.len());
    let game = app.table("antidote", &["Ada", "Bo"], 0, &["deadline=1h"]);
    app.send_mail();
    app.skip(Span::hours(1));
    let (before, at_first) = (game.events(), events());
    assert_eq!(table::run_timers(&app.service).unwrap(), 1);
    assert!(game.events() > before && events() == at_first);
    table::run_timers(&app.service).unwrap();
    assert_eq!(events().iter().zip(at_first).filter(|(now, before)| **now > *before).count(), 1);
}

#[test]
fn a_crowd_of_readers_is_served_in_turn() {
    let app = App::start();
    let game = app.table("antidote", &["Ada"], 3, &[]);
    app.play_out(&game);
    let position = || app.browser().get(&format!("/t/{}/history/{}", game.table, game.events() - 1));
    let first = position().expect(200, "Ada");
    std::thread::scope(|scope| (0..40).for_each(|_| _ = scope.spawn(|| assert_eq!(position().body, first.body))));
}

#[test]
fn one_client_can_have_only_so_many_forms_remembered() {
    let app = App::start();
    let game = app.table("antidote", &["Ada", "Bo"], 0, &[]);
    let order = || {
        let caller = Caller::ANONYMOUS.with_form(act::form_from(Client::at(None)));
        SeatAction::Order("order decline".to_owned()).perform(&app.service, &game.players[0].token, &caller)
    };
    assert_eq!((0..1010).filter(|_| order().is_ok()).count(), 1000);
    assert_eq!(app.scratch.texts("SELECT fingerprint AS text FROM sent_forms").len(), 1000);
}

#[test]
fn more_exports_than_are_held_at_once_all_arrive_whole() {
    let app = App::start();
    let game = app.table("antidote", &["Ada"], 6, &[]);
    app.play_out(&game);
    let export = || app.browser().get(&format!("/t/{}/export.json", game.table));
    let first = export();
    assert!(first.body.len() > 64 * 1024 && first.json()["status"] == "finished");
    std::thread::scope(|scope| (0..20).for_each(|_| _ = scope.spawn(|| assert_eq!(export().body, first.body))));
}
