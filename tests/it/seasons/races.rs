//! A season's actions against the mailer, a deletion and a renaming, all at once. Only PostgreSQL runs them side by side.

use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, Ordering};

use turnpost::mail::Mailer;
use turnpost::service::actions::{AccountAction, AccountKey, SeasonAction};
use turnpost::service::{SeasonId, seasons};

use super::Club;
use crate::support::{App, act};

const ROUNDS: usize = 4;

/// Runs them together while two mailers and a worker keep going. A deadlock would fail one of them.
fn race(app: &App, racers: &[&(dyn Fn() + Sync)]) {
    let is_racing = AtomicBool::new(true);
    let start = Barrier::new(racers.len());
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut mailer = Mailer::new(app.mail_settings.clone(), &app.service).unwrap();
                while is_racing.load(Ordering::SeqCst) {
                    mailer.step(&app.service).unwrap();
                    seasons::advance_all(&app.service).unwrap();
                }
            });
        }
        let run = |racer: &&(dyn Fn() + Sync)| {
            start.wait();
            racer();
        };
        let running: Vec<_> = racers.iter().map(|racer| scope.spawn(move || run(racer))).collect();
        let ended: Vec<_> = running.into_iter().map(|thread| thread.join()).collect();
        is_racing.store(false, Ordering::SeqCst);
        assert!(ended.iter().all(Result::is_ok));
    });
}

#[test]
fn no_action_deadlocks_with_the_mailer_or_loses_a_deletion_or_a_new_name() {
    let app = App::start();
    let mut season: SeasonId = Club::start(&app, "chuzhak", 2 * ROUNDS + 2, 2, 8).id;
    let olga = act::signed_in(&app.service, "olga@example.org");
    for round in 1..=ROUNDS {
        let organise = |action: SeasonAction| drop(action.perform(&app.service, &season, &olga).unwrap());
        let rename = |name: String| {
            let caller = act::signed_in(&app.service, "p10@example.org");
            AccountAction::SetProfile { name, zone: "Asia/Seoul".to_owned() }
                .perform(&app.service, AccountKey::Own, &caller)
                .unwrap();
        };
        let delete =
            |number: usize| drop(act::delete_account(&app.service, &format!("p{number}@example.org")).unwrap());
        let pause_and_close = || {
            [SeasonAction::SetPaused(true), SeasonAction::SetPaused(false), SeasonAction::Close]
                .into_iter()
                .for_each(organise)
        };

        race(&app, &[&pause_and_close, &|| rename(format!("Before{round}")), &|| delete(2 * round)]);
        while seasons::advance_all(&app.service).unwrap() > 0 {}
        race(
            &app,
            &[&|| organise(SeasonAction::OpenNext), &|| rename(format!("After{round}")), &|| delete(2 * round + 1)],
        );
        while seasons::advance_all(&app.service).unwrap() > 0 {}

        for gone in [format!("before{round}"), format!("p{}@", 2 * round), format!("p{}@", 2 * round + 1)] {
            assert_eq!(app.scratch.tables_holding(&gone), [""; 0], "{gone}");
        }
        let ownerless = "SELECT name AS text FROM seats WHERE account_id IS NULL AND (name <> '' OR NOT vacated) \
                         UNION SELECT name FROM entrants WHERE name <> '' AND account_id NOT IN (SELECT id FROM accounts)";
        assert_eq!(app.scratch.texts(ownerless), [""; 0]);
        season = seasons::overview(&app.service, &season, None, None).unwrap().next.unwrap();
        SeasonAction::Start.perform(&app.service, &season, &olga).unwrap();
        while seasons::advance_all(&app.service).unwrap() > 0 {}
    }
}
