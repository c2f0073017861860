//! What a season's actions cost, and how long they keep a move at some other table waiting.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use turnpost::service::actions::NewSeasonAction;
use turnpost::service::lobby::Setup;
use turnpost::service::seasons::{self, SeasonPlan};
use turnpost::service::{Caller, SeasonId};
use turnpost::store;

use crate::game::{Game, Length};
use crate::http::Client;
use crate::site::Site;

const MOST_PLAYERS: usize = 200;
const GAMES_EACH: usize = 24;
const BETWEEN_MOVES: Duration = Duration::from_millis(25);
const ORGANISER: &str = "olga@example.org";

/// At a tenth of the largest season, and at the largest.
pub fn measure(site: &Site, database: &str) {
    for players in [MOST_PLAYERS / 10, MOST_PLAYERS] {
        println!("{database}: a season of {} tables, with its mail going out", players * GAMES_EACH / 2);
        let id = amid_moves(site, "start, by `new-season`", || start(site, players));
        let (cookie, csrf) = site.sign_in(ORGANISER);
        let press = |id: &SeasonId, name: &str, button: &str| {
            amid_moves(site, name, || {
                let mut client = Client::connect(&site.server.address).with_cookie(&cookie);
                client.post_form(&format!("/seasons/{id}/manage"), &format!("do={button}&sure=yes&csrf={csrf}"));
                while !site.service.database().read(store::seasons::with_pending).unwrap().is_empty() {
                    std::thread::sleep(Duration::from_millis(10));
                }
            });
        };
        press(&id, "pause", "pause");
        press(&id, "close", "close");
        press(&id, "open the next", "next");
        let next = seasons::overview(&site.service, &id, None, None).unwrap().next.unwrap();
        press(&next, "start the next", "start");
        assert_eq!(seasons::overview(&site.service, &next, None, None).unwrap().running, players * GAMES_EACH / 2);
    }
}

fn start(site: &Site, players: usize) -> SeasonId {
    let plan = SeasonPlan::new(Setup::new("antidote", &[]).unwrap().named("League").unwrap(), 2, GAMES_EACH).unwrap();
    let player = |number| (format!("Player {number}"), format!("player{number}@example.org").parse().ok());
    let action =
        NewSeasonAction::Ready { plan, players: (0..players).map(player).collect(), organiser: ORGANISER.parse().ok() };
    action.perform(&site.service, &Caller::OPERATOR).unwrap().id
}

/// Prints how long the work takes. The moves go on until its mail has gone too.
fn amid_moves<T>(site: &Site, name: &str, work: impl FnOnce() -> T) -> T {
    let games = [0, 1, 2].map(|seed| Game::deal(&site.service).rehearse(&site.service, Length::Events(1500), seed));
    let is_working = AtomicBool::new(true);
    std::thread::scope(|scope| {
        let moving = scope.spawn(|| {
            let mut asked = Instant::now();
            let mut longest = Duration::ZERO;
            let mut client = Client::connect(&site.server.address);
            let mut go_on = || {
                longest = longest.max(asked.elapsed());
                std::thread::sleep(BETWEEN_MOVES);
                asked = Instant::now();
                is_working.load(Ordering::Relaxed)
            };
            for game in &games {
                game.play(&mut client, &mut go_on);
            }
            longest
        });
        let started = Instant::now();
        let done = work();
        let seconds = started.elapsed().as_secs_f64();
        site.wait_for_mail();
        assert!(!moving.is_finished(), "the moves last as long as the measurement");
        is_working.store(false, Ordering::Relaxed);
        println!("  {name:<24}{seconds:>7.2} s, and a move waits up to {} ms", moving.join().unwrap().as_millis());
        done
    })
}
