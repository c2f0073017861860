//! Seasons, as their organisers and players use them.

mod damage;
mod draw;
mod files;
mod organising;
mod players;
mod races;
mod scoring;
mod seating;
mod steps;
mod trust;
mod whole_seasons;

use serde_json::Value;
use turnpost::service::actions::NewSeasonAction;
use turnpost::service::lobby::Setup;
use turnpost::service::seasons::SeasonPlan;
use turnpost::service::{Caller, SeasonId};

use crate::support::{App, Game, Page, Player, address};
use crate::transport::sink::Received;

/// A season in play, as `new-season` makes it. Olga organises it, and does not play.
pub struct Club {
    pub id: SeasonId,
    pub games: Vec<Game>,
}

impl Club {
    /// Of players called P1, P2 and so on.
    pub fn start(app: &App, game: &str, players: usize, seats: u8, games_each: usize) -> Club {
        Club::organised_by("Olga", app, game, players, seats, games_each)
    }

    fn organised_by(organiser: &str, app: &App, game: &str, players: usize, seats: u8, games_each: usize) -> Club {
        let options = [("turns".to_owned(), "4".to_owned())];
        let setup = Setup::new(game, if game == "antidote" { &options } else { &[] }).unwrap();
        Club::of(organiser, app, SeasonPlan::new(setup.named("Spring").unwrap(), seats, games_each).unwrap(), players)
    }

    fn of(organiser: &str, app: &App, plan: SeasonPlan, players: usize) -> Club {
        let player = |number| (format!("P{number}"), address(&format!("P{number}")).parse().ok());
        let (roster, organiser) = ((1..=players).map(player).collect::<Vec<_>>(), address(organiser).parse().unwrap());
        let action = NewSeasonAction::Ready { plan, players: roster, organiser: Some(organiser) };
        let season = action.perform(&app.service, &Caller::OPERATOR).unwrap();
        Club { id: season.id, games: season.tables.into_iter().map(|table| app.game(table.id, table.seats)).collect() }
    }

    pub fn path(&self) -> String {
        format!("/seasons/{}", self.id)
    }

    pub fn manage(&self, app: &App) -> Page {
        app.sign_in(&address("Olga")).get(&format!("{}/manage", self.path()))
    }

    fn state(&self, app: &App) -> Value {
        app.browser().get(&format!("/api/v1{}", self.path())).json()
    }

    /// A player's games played and points.
    fn line(&self, app: &App, name: &str) -> (u64, f64) {
        line(&self.state(app), name)
    }

    fn seats_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Player> {
        self.games.iter().flat_map(|game| &game.players).filter(move |player| player.name == name)
    }
}

fn line(state: &Value, name: &str) -> (u64, f64) {
    let line = state["standings"].as_array().unwrap().iter().find(|line| line["name"] == name).unwrap();
    (line["played"].as_u64().unwrap(), line["points"].as_f64().unwrap())
}

/// Checks a season's export with the real command, and gives what it prints.
#[track_caller]
fn verify(app: &App, path: &str) -> String {
    let export = app.browser().get(&format!("{path}/export.json")).body;
    let verified = app.scratch.run_with_input(&["verify", "-"], export.as_bytes());
    assert_eq!(verified.status, Some(0), "{}", verified.err);
    verified.out
}

/// Fills in the organiser's form. With an empty address, the bot plays on.
pub fn replace(manage: &Page, name: &str, address: &str) -> Page {
    let option = manage
        .body
        .split("<option value=\"")
        .find(|option| option.contains(&format!("\">{name}")) && option.starts_with(|c: char| c.is_ascii_digit()));
    let id = option.unwrap().split('"').next().unwrap();
    manage.form("Replace this player").set("id", id).set("address", address).set("sure", "yes").submit()
}

fn recipients(mail: &[Received], subject: &str) -> Vec<String> {
    let mut all: Vec<_> = mail
        .iter()
        .filter(|mail| mail.subject.contains(subject))
        .map(|mail| mail.recipient.replace("@example.org", ""))
        .collect();
    all.sort();
    all
}
